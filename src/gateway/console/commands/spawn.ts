import { z } from 'zod';
import type { Assignment } from '../../../../machines/activities/catalog.ts';
import { ClassId, type ClassName, RACE_NAMES } from '../../../atlas/classes.ts';
import { MAX_LEVEL } from '../../../atlas/levels.ts';
import { counted } from '../../counting.ts';
import { MOST_SPAWNED_AT_ONCE } from '../../operations.ts';
import { badRequest } from '../../refusal.ts';
import { hostsOwn, liveOf } from '../../subject.ts';
import { activity, optional, selection, value } from '../arguments.ts';
import { type Argument, defineCommand } from '../command.ts';
import { someOf, typing } from '../presentation.ts';
import { line, toned } from '../result.ts';

const ACCOUNTS_BETWEEN_REPORTS = 25;

/** Among so many words of the form key=value, it may be written as one too. */
const namedActivity = (): Argument<Assignment> => ({
  ...activity(),
  read: ([first, ...rest], ...others) =>
    activity().read([{ ...first, text: first.text.replace(/^activity=/i, '') }, ...rest], ...others),
});

const spawn = defineCommand({
  name: 'spawn',
  summary: 'Adds bots to the fleet, for good',
  details:
    'On your own realm it takes accounts that are not playing, and has the console make any more that it needs.',
  examples: ['spawn 10', 'spawn 2 class=mage spec=frost grind', 'spawn 5 level=16 dungeon'],
  changes: true,
  arguments: {
    count: value('N', `how many, up to ${MOST_SPAWNED_AT_ONCE}`, z.int().min(1).max(MOST_SPAWNED_AT_ONCE)),
    assignment: optional(namedActivity()),
  },
  options: {
    class: z
      .enum(Object.keys(ClassId) as ClassName[])
      .optional()
      .describe('their class'),
    spec: z.string().toLowerCase().optional().describe('their spec, such as frost'),
    race: z.enum(RACE_NAMES).optional().describe('their race'),
    side: z.enum(['alliance', 'horde']).optional().describe('their side'),
    level: z
      .int()
      .min(1)
      .max(MAX_LEVEL)
      .optional()
      .describe('with the usual spells and gear; embedded realm only'),
  },
  async run({ subject, emit }, { count, assignment, ...traits }) {
    const { entries, accountsMade, remarks } = await hostsOwn(subject, 'operations').spawn(
      count,
      { activity: assignment, ...traits },
      (done, total) => {
        if (done % ACCOUNTS_BETWEEN_REPORTS === 0)
          emit({ data: [], blocks: [line(`${done} of ${total} accounts made`)] });
      },
    );
    const { fleet } = liveOf(subject);
    const bots = entries.map(({ name, class: className, spec, race }) => ({
      name,
      class: className,
      spec,
      race,
    }));
    const made = accountsMade > 0 ? `, with ${counted(accountsMade, 'new account')}` : '';
    return {
      data: { bots, accountsMade, fleet: fleet.bots.size },
      blocks: [
        line(
          toned('good', 'Spawned'),
          ' ',
          ...someOf(bots.map(({ name }) => name)),
          `${made}; the fleet has ${fleet.bots.size}`,
        ),
        ...(fleet.loader.describe().paused ? [line('They log in after ', typing('loader resume'))] : []),
        ...remarks.map((remark) => line(toned('muted', remark))),
      ],
    };
  },
});

const despawn = defineCommand({
  name: 'despawn',
  summary: 'Logs spawned bots out, and leaves them out of the next start',
  examples: ['despawn Alda', 'despawn all'],
  changes: true,
  arguments: { bots: selection() },
  async run({ subject }, { bots }) {
    const gone = await hostsOwn(subject, 'operations').despawn(bots.map(({ name }) => name));
    if (gone.length === 0) throw badRequest('no bot that matches is a spawned one; logout keeps any bot out');
    const undoing = toned('muted', '; until botsys stops, login takes that back');
    return {
      data: { bots: gone },
      blocks: [line(toned('good', 'Despawning'), ' ', ...someOf(gone), undoing)],
    };
  },
});

export const spawnCommands = [spawn, despawn];
