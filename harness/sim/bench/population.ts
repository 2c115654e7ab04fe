import { generatedEntry, type RosterEntry } from '../../../actors/roster.ts';
import type { Assignment } from '../../../machines/activities/catalog.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { ClassId, RaceId, teamOf } from '../../../src/atlas/classes.ts';
import { MAX_LEVEL } from '../../../src/atlas/levels.ts';
import { startsAt } from '../../../src/atlas/starts.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { dungeonsOf } from '../../../src/decision/dungeon/directory.ts';
import { PARTY_SIZE } from '../../../src/protocol/constants/group.ts';
import { groupBy } from '../../../src/runtime/lists.ts';
import { stroll } from './stroll.ts';

const PARTIES_PER_HUNDRED = 2;
const TOWNSFOLK_SHARE = 0.05;
const TOWNSFOLK_LEVEL = 12;
/** Its multiples fill the span from 0 to 1 evenly, however few are taken. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface PopulationOptions {
  bots: number;
  seed: number;
  /** How many stroll in one town. */
  crowd?: number;
  /** All are of level 1 and grind where the atlas starts them: for a world with no zones, in which `auto` finds no work. */
  areAllNew?: boolean;
}

/** With no `home`, the realm picks one. */
type Inhabitant = RosterEntry & { home?: Pose };

/** The young outnumber the old, as on any realm: two in five are under level 10, and one in five is 40 or more. */
const levelAt = (index: number): number => Math.ceil(MAX_LEVEL * (((index + 1) * GOLDEN_RATIO) % 1) ** 2);

/** Each kind is spread evenly, a party at a time, so that those who log in first are a fair sample of all. */
function mingled(inhabitants: Inhabitant[]): Inhabitant[] {
  const ranked = [...groupBy(inhabitants, ({ activity }) => activity.type)].flatMap(([type, alike]) => {
    const together = type === 'dungeon' ? PARTY_SIZE : 1;
    return alike.map((inhabitant, index) => ({
      inhabitant,
      rank: (index - (index % together)) / alike.length,
    }));
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ inhabitant }) => inhabitant);
}

/** The same shares at every size, so that runs can be compared. Both processes of a run derive it. */
export function populationOf(atlas: Atlas, options: PopulationOptions): Inhabitant[] {
  const { bots, seed, crowd = Math.round(TOWNSFOLK_SHARE * bots), areAllNew } = options;
  const entryAt = (index: number, type: Assignment['type']): RosterEntry =>
    generatedEntry(index, { atlas, seed, activity: { type } as Assignment });
  const innOf = ({ race, class: className }: RosterEntry, level: number, turn: number): Pose | undefined => {
    const origin = atlas.origin(RaceId[race], ClassId[className]);
    const inns = origin ? startsAt(atlas, origin, level) : [];
    return inns[turn % inns.length];
  };
  if (areAllNew) return Array.from({ length: bots }, (_, index) => entryAt(index, 'grind'));

  const dungeons = dungeonsOf(atlas);
  const parties = dungeons.length > 0 ? Math.floor((PARTIES_PER_HUNDRED * (bots - crowd)) / 95) : 0;
  let [townsfolk, town]: [number, Pose | undefined] = [0, undefined];
  const inhabitants = Array.from({ length: bots }, (_, index): Inhabitant => {
    const party = Math.floor(index / PARTY_SIZE);
    if (party < parties) {
      const member = entryAt(index, 'dungeon');
      const [least, most] = dungeons[party % dungeons.length].levels;
      const level = Math.min(MAX_LEVEL, Math.round((least + most) / 2));
      return { ...member, level, home: innOf(member, level, party >> 1) };
    }
    const entry = entryAt(index, 'auto');
    // The town is one team's, unless so many are wanted that the other's must come too.
    const mustJoin = crowd - townsfolk >= bots - index;
    if (townsfolk >= crowd || (teamOf(RaceId[entry.race]) === 'horde' && !mustJoin))
      return { ...entry, level: levelAt(index) };
    townsfolk++;
    town ??= innOf(entry, TOWNSFOLK_LEVEL, 0);
    return { ...entry, level: TOWNSFOLK_LEVEL, home: town, activity: { type: stroll.id } as Assignment };
  });
  return mingled(inhabitants);
}
