import type { FactionTemplate, Race, Range, WorldMap } from '../content.ts';
import type { DataFolder } from './data-folder.ts';
import { type DbcRow, type DbcShape, readDbc } from './dbc-file.ts';

/** A row of SkillLineAbility.dbc. A mask of 0 allows every race or class. */
export interface Ability {
  skill: number;
  spell: number;
  races: number;
  classes: number;
  skillNeeded: number;
  nextRank: number;
  comesWithSkill: boolean;
}

/** What the import takes from the DBC files, which are the same whichever emulator extracted them. */
export interface ClientTables {
  maps: WorldMap[];
  factionTemplates: FactionTemplate[];
  races: Race[];
  outfits: { race: number; class: number; items: number[] }[];
  abilities: Ability[];
  /** The spells of each talent, by rank. */
  talents: number[][];
  castMs: Map<number, number>;
  durationMs: Map<number, number>;
  radiusYards: Map<number, number>;
  rangeYards: Map<number, Range>;
}

const MAP_KINDS = ['continent', 'dungeon', 'raid', 'battleground'] as const;
const ENDLESS = -1;

const given = (ids: number[]): number[] => ids.filter((id) => id > 0);

export async function readClientTables(folder: DataFolder): Promise<ClientTables> {
  const table = <T>(name: string, shape: DbcShape, read: (row: DbcRow) => T): Promise<T[]> =>
    folder.read('dbc', `${name}.dbc`, (bytes) => readDbc(bytes, shape).map(read));
  const lookup = async <T>(
    name: string,
    columns: number,
    read: (row: DbcRow) => T,
  ): Promise<Map<number, T>> =>
    new Map(await table(name, { columns }, (row) => [row.int(0), read(row)] as const));

  return {
    maps: await table('Map', { columns: 42 }, (row) => ({
      id: row.int(0),
      name: row.text(4),
      kind: MAP_KINDS[row.int(2)] ?? 'continent',
    })),
    factionTemplates: await table('FactionTemplate', { columns: 14 }, (row) => ({
      id: row.int(0),
      faction: row.int(1),
      groups: row.int(3),
      friendlyGroups: row.int(4),
      hostileGroups: row.int(5),
      enemies: given(row.ints(6, 4)),
      friends: given(row.ints(10, 4)),
    })),
    races: await table<Race>('ChrRaces', { columns: 29 }, (row) => ({
      id: row.int(0),
      factionTemplate: row.int(2),
      displayIds: [row.int(4), row.int(5)],
    })),
    // Race, class, sex and outfit are a byte each, and share the second word.
    outfits: await table('CharStartOutfit', { columns: 41, leastRowBytes: 152 }, (row) => ({
      race: row.int(1) & 0xff,
      class: (row.int(1) >> 8) & 0xff,
      items: given(row.ints(2, 12)),
    })),
    abilities: await table('SkillLineAbility', { columns: 15 }, (row) => ({
      skill: row.int(1),
      spell: row.int(2),
      races: row.int(3),
      classes: row.int(4),
      skillNeeded: row.int(7),
      nextRank: row.int(8),
      comesWithSkill: row.int(9) !== 0,
    })),
    talents: await table('Talent', { columns: 21 }, (row) => given(row.ints(4, 5))),
    castMs: await lookup('SpellCastTimes', 4, (row) => Math.max(row.int(1), row.int(3))),
    durationMs: await lookup('SpellDuration', 4, (row) =>
      row.int(1) === ENDLESS ? ENDLESS : Math.abs(row.int(1)),
    ),
    radiusYards: await lookup('SpellRadius', 4, (row) => row.float(1)),
    rangeYards: await lookup<Range>('SpellRange', 22, (row) => [row.float(1), row.float(2)]),
  };
}
