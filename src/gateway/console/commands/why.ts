import { type Explanation, explain } from '../../../../actors/bot-reasons.ts';
import type { Agenda } from '../../../decision/words/agenda.ts';
import type { Comparison } from '../../../decision/words/contests.ts';
import { formatClock } from '../../../runtime/duration.ts';
import { spaced } from '../../../runtime/spaced.ts';
import { formulaOf } from '../../bot/formula.ts';
import { oneBot } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { type Block, facts, heading, line, type Span, table, toned } from '../result.ts';

const STEPS_SHOWN = 6;
const FAILURES_SHOWN = 5;

const ranked = (name: string, place: number): Span => (place === 0 ? toned('live', name) : name);

const comparisonBlocks = ({ title, measure, candidates }: Comparison): Block[] => [
  table(
    [title, 'Price', ''],
    candidates.map(({ name, price, isAtLeast }, place) =>
      price === undefined
        ? [name, '', toned('muted', 'ruled out')]
        : [ranked(name, place), Math.round(price), toned('muted', isAtLeast ? 'or more' : '')],
    ),
  ),
  line(toned('muted', `The cheapest wins: ${measure}.`)),
];

function agendaBlocks(agenda: Agenda | undefined): Block[] {
  if (!agenda?.steps.length) return [];
  const rows = agenda.steps
    .slice(0, STEPS_SHOWN)
    .map(({ what, of = '', done, count }) => [what, count ? `${done}/${count}` : '', toned('muted', of)]);
  return [table([agenda.title, '', ''], rows)];
}

function reviewBlocks({ activity }: Explanation): Block[] {
  const options = activity?.options ?? [];
  const rows = options.map(({ what, score, worth, factors }, place) => [
    ranked(what, place),
    score.toFixed(2),
    toned('muted', formulaOf(worth, factors)),
  ]);
  return rows.length > 0 ? [table(["auto's last review", 'Score', ''], rows)] : [];
}

function setbackBlocks({ failures, questsAside }: Explanation): Block[] {
  const rows = [
    ...questsAside.map(({ name, reason, untilMs }) => [
      name,
      spaced(reason),
      untilMs ? `until ${formatClock(untilMs)}` : 'given up',
    ]),
    ...failures
      .slice(0, FAILURES_SHOWN)
      .map(({ objective, reason, atMs }) => [spaced(objective), spaced(reason), `at ${formatClock(atMs)}`]),
  ];
  return rows.length > 0 ? [table(['Setback', 'Reason', 'When'], rows)] : [];
}

export const why = defineCommand({
  name: 'why',
  summary: 'Says why a bot does what it does, and what it chose that over',
  arguments: { bot: oneBot() },
  run({ subject }, { bot }) {
    const data = explain(bot, subject.live?.fleet);
    const { absence, objective, activity } = data;
    const headline = absence ? 'no Objective' : (objective?.aim ?? 'between two Objectives');
    return {
      data,
      blocks: [
        heading({ bot: bot.name, class: bot.mind.profile.class }, `: ${headline}`),
        facts({
          Because: absence ?? objective?.reason,
          Since: objective?.sinceMs === undefined ? undefined : formatClock(objective.sinceMs),
          'Broke off': objective?.interrupted && spaced(objective.interrupted),
          'Not because': objective?.passed.length ? toned('muted', objective.passed.join('; ')) : null,
          Activity: activity && `${activity.type}: ${activity.reason}`,
        }),
        ...(objective?.comparisons.flatMap(comparisonBlocks) ?? []),
        ...agendaBlocks(data.agenda),
        ...reviewBlocks(data),
        ...setbackBlocks(data),
      ],
    };
  },
});
