import { groupBy } from '../../../runtime/lists.ts';
import type { GossipOption } from '../../content.ts';
import { Effect, type Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

const COLUMNS = 'id delay command datalong datalong2 x y z buddy relay successScript walks pathId sharedPath';

/** `buddy` says that another creature or object does it, and `delay` is in milliseconds. */
export type Step = Row<typeof COLUMNS>;

/** The three emulators agree on the commands up to 22. The others are vMaNGOS's. */
export const Command = {
  completeQuest: 7,
  creditKill: 8,
  summon: 10,
  cast: 15,
  giveItem: 17,
  setFaction: 22,
  endMapEvent: 62,
  creditTalk: 83,
} as const;

const QUEST_COMPLETE_EFFECT = 16;

/** The steps of a script, with those of the scripts that it starts. */
type StepsOf = (script: number) => Step[];

export type Scripts = Record<'quest_start' | 'gossip' | 'creature_movement' | 'relay', StepsOf>;

export async function readScripts({ tables }: Sources): Promise<Scripts> {
  const read = async (event: keyof Scripts): Promise<Map<number, Step[]>> =>
    groupBy(await tables.rows(`dbscripts_on_${event}`, COLUMNS), (step) => step.id);
  const relays = await read('relay');
  const following =
    (scripts: Map<number, Step[]>): StepsOf =>
    (script) => {
      const steps = [...((script && scripts.get(script)) || [])];
      // Scripts may start each other in a ring.
      const seen = new Set([0]);
      for (const { relay, delay, buddy } of steps) {
        if (seen.has(relay)) continue;
        seen.add(relay);
        for (const step of relays.get(relay) ?? [])
          steps.push({ ...step, delay: delay + step.delay, buddy: buddy || step.buddy });
      }
      return steps;
    };
  return {
    quest_start: following(await read('quest_start')),
    gossip: following(await read('gossip')),
    creature_movement: following(await read('creature_movement')),
    relay: following(relays),
  };
}

export interface Outcome extends Pick<GossipOption, 'completes' | 'credits' | 'gives'> {
  /** It counts as a kill of whichever creature runs it. */
  creditsItself?: true;
}

/** What a script does for a character's quests, by its commands or by the spells that it casts. */
export function outcomeOf(steps: Step[], spells: Map<number, Spell>): Outcome {
  const first = (command: number): Step | undefined => steps.find((step) => step.command === command);
  const effects = steps.flatMap(
    ({ command, datalong }) => (command === Command.cast && spells.get(datalong)?.effects) || [],
  );
  const gift = first(Command.giveItem);
  const made = effects.find(({ kind, item }) => kind === Effect.createItem && item);
  const credit = first(Command.creditKill);
  return sparse({
    completes:
      first(Command.completeQuest)?.datalong ??
      effects.find(({ kind }) => kind === QUEST_COMPLETE_EFFECT)?.misc,
    credits: credit?.datalong,
    gives: gift
      ? { id: gift.datalong, count: gift.datalong2 }
      : made && { id: made.item, count: Math.max(1, made.points[0]) },
    creditsItself: credit?.datalong === 0 || first(Command.creditTalk) !== undefined,
  });
}
