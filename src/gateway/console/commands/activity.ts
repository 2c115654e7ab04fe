import type { BotActor } from '../../../../actors/bot-actor.ts';
import type { Request } from '../../../../actors/duty.ts';
import type { Reply } from '../../../../actors/state-manager.ts';
import { EXPLANATIONS } from '../../orders.ts';
import { liveOf } from '../../subject.ts';
import { activity, selection } from '../arguments.ts';
import { type Context, defineCommand } from '../command.ts';
import { assignmentText, someOf, tally } from '../presentation.ts';
import { line, type Result, toned } from '../result.ts';
import { inBatches } from '../slices.ts';

const REPLIES_LISTED = 100;

async function order({ subject, log }: Context, bots: BotActor[], request: Request): Promise<Result> {
  const { fleet } = liveOf(subject);
  const replies: (Reply & { name: string })[] = [];
  await inBatches(bots, (batch) => {
    for (const { name } of batch) replies.push({ name, ...fleet.control({ ...request, bot: name }) });
  });
  const accepted = replies.filter((reply) => reply.accepted).map(({ name }) => name);
  const refusals = replies.filter((reply) => !reply.accepted);
  const refused = tally(refusals.map(({ reason }) => reason));
  log.info({ ...request, accepted: accepted.length, refused }, 'ordered');
  const done = request.command === 'cancel' ? 'Cancelled' : `Ordered ${assignmentText(request.activity)}`;
  const blocks = Object.entries(EXPLANATIONS).flatMap(([reason, explanation]) => {
    const names = refusals.filter((reply) => reply.reason === reason).map(({ name }) => name);
    if (names.length === 0) return [];
    return line(
      toned('bad', 'Refused: '),
      names.length > 1 ? 'each of ' : '',
      ...someOf(names),
      ` ${explanation}`,
    );
  });
  if (accepted.length > 0) blocks.unshift(line(toned('good', done), ' for ', ...someOf(accepted)));
  return {
    data: {
      matched: bots.length,
      accepted: accepted.length,
      refused,
      bots: replies.slice(0, REPLIES_LISTED),
    },
    blocks,
    // Among many, one that was idle already is as it was wanted.
    failed: accepted.length === 0 || refusals.some(({ reason }) => reason !== 'nothing_to_cancel'),
  };
}

export const start = defineCommand({
  name: 'start',
  summary: 'Gives an Activity to bots that are idle',
  examples: ['start activity=idle quest'],
  changes: true,
  arguments: { bots: selection(), activity: activity() },
  run: (context, { bots, activity }) => order(context, bots, { command: 'start', activity }),
});

export const replace = defineCommand({
  name: 'replace',
  summary: 'Gives bots an Activity in place of the one that they have',
  details: 'auto hands them back to the decision engine.',
  examples: ['replace class=mage level<10 grind untilLevel=10', 'replace all auto'],
  changes: true,
  arguments: { bots: selection(), activity: activity() },
  run: (context, { bots, activity }) => order(context, bots, { command: 'replace', activity }),
});

export const cancel = defineCommand({
  name: 'cancel',
  summary: "Ends bots' Activity, which leaves them idle",
  examples: ['cancel activity=travel'],
  changes: true,
  arguments: { bots: selection() },
  run: (context, { bots }) => order(context, bots, { command: 'cancel' }),
});
