import { isDeepStrictEqual } from 'node:util';
import type { RosterEntry } from '../../../actors/roster.ts';
import { someOf } from '../../gateway/console/presentation.ts';
import { wordsOf } from '../../gateway/console/result.ts';
import { inBatches, inSlices } from '../../gateway/console/slices.ts';
import type { KeyNote } from '../../gateway/operations.ts';
import type { Settings } from '../settings.ts';
import { checkPlaces } from './check-places.ts';
import { keyOf } from './register.ts';
import type { Plan } from './reload-parts.ts';
import type { Run } from './run.ts';

/** What can change in a bot while it plays, with the key that it is reported under. */
const AMENDABLE = {
  activity: ['activity', 'another Activity'],
  profile: ['profiles', 'another profile'],
  spec: ['accounts', 'another spec'],
  masters: ['accounts', 'other masters'],
  persona: ['accounts', 'another persona'],
  password: ['accounts', 'another password'],
  isOwn: ['accounts', 'a change of whether it is listed'],
} as const;

const namesOf = (entries: RosterEntry[]): string =>
  someOf(entries.map(({ name }) => name))
    .map(wordsOf)
    .join('');

const note = (key: string, text: string, entries: RosterEntry[]): KeyNote[] =>
  entries.length > 0 ? [{ key, text: `${text}: ${namesOf(entries)}` }] : [];

/** Compares the fleet with the roster that a start would have. Nobody is taken off it, or made somebody else. */
export async function planRoster(next: Settings, { fleet, venue, register }: Run): Promise<Plan> {
  checkPlaces(fleet.surroundings.atlas, next);
  const wanted = await venue.rosterFor(next);
  const unwanted = new Map(fleet.roster.map((entry) => [keyOf(entry), entry]));
  const [added, recast]: RosterEntry[][] = [[], []];
  const amended = new Map<RosterEntry, string[]>();
  await inSlices(wanted, (entry) => {
    const playing = unwanted.get(keyOf(entry));
    unwanted.delete(keyOf(entry));
    if (!playing) (fleet.bots.has(entry.name.toLowerCase()) ? recast : added).push(entry);
    else if (playing.name !== entry.name || playing.class !== entry.class || playing.race !== entry.race)
      recast.push(playing);
    else {
      const fields = (Object.keys(AMENDABLE) as (keyof typeof AMENDABLE)[]).filter(
        (field) => !isDeepStrictEqual(playing[field], entry[field]),
      );
      if (fields.length > 0) amended.set(entry, fields);
    }
  });
  const amendedIn = (field: string): RosterEntry[] =>
    [...amended].flatMap(([entry, fields]) => (fields.includes(field) ? entry : []));
  return {
    changed: [
      ...Object.entries(AMENDABLE).flatMap(([field, [key, text]]) => note(key, text, amendedIn(field))),
      ...note('bots', 'added', added),
    ],
    needRestart: [
      ...note('bots', 'no longer on the roster', [...unwanted.values()]),
      ...note('accounts', 'another character or account', recast),
    ],
    async apply() {
      await inBatches([...amended.keys()], (batch) => {
        if (!fleet.isStopping) for (const entry of batch) fleet.amend(entry);
      });
      await inSlices(added, (entry) => {
        if (fleet.isStopping) return;
        register.note(entry);
        fleet.add([entry]);
      });
    },
  };
}
