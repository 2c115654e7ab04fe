import type { ModelStatus } from '../../../model/language-model.ts';
import { formatClock } from '../../../runtime/duration.ts';
import { counted } from '../../counting.ts';
import { loaderOf } from '../../orders.ts';
import type { Subject } from '../../subject.ts';
import { defineCommand } from '../command.ts';
import { joined, tally, typing } from '../presentation.ts';
import { facts, type Span, type Text, toned } from '../result.ts';
import { inSlices } from '../slices.ts';

const REALMS: Record<Subject['kind'], string> = {
  embedded: 'the embedded realm',
  emulator: 'an emulator',
  replay: 'a replay',
};

/** Each count leads to its bots. */
const linksTo = (field: string, counts: Record<string, number>): Span[] =>
  joined(
    Object.entries(counts).map(([value, count]) => typing(`bots ${field}=${value}`, `${count} ${value}`)),
    ', ',
  );

function loaderText({
  paused,
  strained,
  connected,
  wanted,
  queued,
  state,
}: ReturnType<typeof loaderOf>): Text {
  const counts = `${connected} connected of ${wanted} wanted${queued > 0 ? `, ${queued} in the queue` : ''}`;
  const halt = state !== 'open' ? state : paused ? 'paused' : strained && 'the core is not keeping up';
  return halt ? [toned('live', halt), `; ${counts}`] : counts;
}

function modelText({ name, trouble, outcomes, spent: { perDay }, limits }: ModelStatus): Text {
  const lines = Object.values(outcomes).reduce((a, b) => a + b);
  const { calls, tokens } = limits.perDay;
  const text = `${name} worded ${outcomes.worded} of ${counted(lines, 'line')}; in the last day, ${perDay.calls} of ${calls} calls and ${perDay.tokens} of ${tokens} tokens`;
  return trouble ? [toned('bad', trouble), `; ${text}`] : text;
}

function levelsOf(levels: number[]): { lowest: number; mean: number; highest: number } | null {
  if (levels.length === 0) return null;
  return {
    lowest: levels.reduce((a, b) => Math.min(a, b)),
    mean: Math.round((10 * levels.reduce((a, b) => a + b)) / levels.length) / 10,
    highest: levels.reduce((a, b) => Math.max(a, b)),
  };
}

export const status = defineCommand({
  name: 'status',
  summary: 'Sums up the fleet',
  async run({ subject }) {
    const { kind, nowMs, live, clock } = subject;
    const bots = await inSlices(subject.bots.values(), (bot) => bot.summary());
    const playing = bots.filter(({ session }) => session === 'inWorld');
    const data = {
      kind,
      nowMs,
      paused: clock?.isPaused ?? false,
      bots: bots.length,
      inWorld: playing.length,
      sessions: tally(bots.map(({ session }) => session)),
      activities: tally(playing.map(({ activity }) => activity)),
      levels: levelsOf(playing.map(({ level }) => level)),
      parties: live ? live.fleet.parties.all.size : null,
      loader: live ? loaderOf(live.fleet) : null,
      model: live?.host.model?.describe() ?? null,
      totals: live ? structuredClone(live.fleet.chronicle.totals) : null,
    };
    const { levels, loader, totals } = data;
    const { inWorld: _, ...away } = data.sessions;
    const summary = facts({
      Realm: [
        `${REALMS[kind]}, at ${formatClock(nowMs)}`,
        ...(data.paused ? [', ', toned('live', 'paused')] : []),
      ],
      Bots: `${playing.length} of ${bots.length} in the world`,
      Away: playing.length < bots.length ? linksTo('session', away) : null,
      Activities: levels && linksTo('activity', data.activities),
      Levels: levels && `${levels.lowest} to ${levels.highest}, mean ${levels.mean}`,
      Parties: data.parties || null,
      Loader: loader && loaderText(loader),
      Model: data.model && modelText(data.model),
      'So far':
        totals &&
        `${totals.experience} experience, ${counted(totals.deaths, 'death')}, ${counted(totals.stalls, 'stall')}, ${totals.crashes} crashed`,
    });
    return { data, blocks: [summary] };
  },
});
