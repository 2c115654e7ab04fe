import type { Team } from './content/measures.ts';

export const ClassId = {
  warrior: 1,
  paladin: 2,
  hunter: 3,
  rogue: 4,
  priest: 5,
  shaman: 7,
  mage: 8,
  warlock: 9,
  druid: 11,
} as const;

export type ClassName = keyof typeof ClassId;

export const RaceId = {
  human: 1,
  orc: 2,
  dwarf: 3,
  'night-elf': 4,
  undead: 5,
  tauren: 6,
  gnome: 7,
  troll: 8,
} as const;

export type RaceName = keyof typeof RaceId;

export const RACE_NAMES = Object.keys(RaceId) as RaceName[];

const CLASSES_BY_ID = new Map(Object.entries<number>(ClassId).map(([name, id]) => [id, name as ClassName]));

export const classNameOf = (id: number): ClassName | undefined => CLASSES_BY_ID.get(id);

export const raceNameOf = (id: number): RaceName | undefined =>
  RACE_NAMES.find((name) => RaceId[name] === id);

const ALLIANCE: number[] = [RaceId.human, RaceId.dwarf, RaceId['night-elf'], RaceId.gnome];

export const teamOf = (race: number): Team => (ALLIANCE.includes(race) ? 'alliance' : 'horde');
