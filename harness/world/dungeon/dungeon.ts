import type { AtlasSource } from '../../../src/atlas/atlas.ts';
import type { AreaTrigger, Condition, Content, Range, Team } from '../../../src/atlas/content.ts';
import type { Tile } from '../../../src/atlas/geometry.ts';
import { levelFrom } from '../../../src/atlas/import/content/conditions.ts';
import type { Point } from '../../../src/atlas/space.ts';
import type { Rows } from '../tables.ts';
import { type Pose, placementOf } from '../zone/shapes.ts';
import type { Zone } from '../zones.ts';
import { type Gate, gatesFor } from './gates.ts';
import type { DungeonGround } from './ground.ts';

/** Beyond those of the zones, and of ids that the game does not have. */
const FIRST = { area: 6000, exploreBit: 1500, trigger: 14_000, teleport: 2000 };
/** Room for each dungeon's triggers and teleports: two ways out, and an entrance for each team and chain. */
const IDS_PER_DUNGEON = 40;
const TRIGGER_YARDS = 3;
/** As the game's dungeons admit characters who are well below their creatures. */
const ADMITTED_LEVELS_BELOW = 7;

const SHARED_TABLES = [
  'creatures',
  'creatureTactics',
  'spells',
  'gameObjects',
  'locks',
  'factions',
  'factionTemplates',
] as const;

/** A dungeon that is ready to be given a place in a world. */
export interface Dungeon extends DungeonGround {
  map: number;
  name: string;
  /** Decides the zones that its entrances stand in. */
  level: number;
  /** Of the characters that it suits. */
  levels: Range;
  players: number;
  wayIn: Pose;
  /** Two, since each team may need its own. */
  waysOut: Point[];
  bosses: number[];
  /** What lives in it. */
  rows: Rows;
}

const only = (team: Team): Condition => ({ kind: 'team', team });

function triggersOf({ map, levels, wayIn, waysOut }: Dungeon, gates: Gate[]): Omit<AreaTrigger, 'id'>[] {
  const grown = levelFrom(Math.max(1, levels[0] - ADMITTED_LEVELS_BELOW));
  const entrances = gates.map(({ trigger, zone: { team } }) => {
    const condition: Condition = team ? { kind: 'all', of: [grown, only(team)] } : grown;
    return { ...trigger, radiusYards: TRIGGER_YARDS, teleport: { ...wayIn, map, condition } };
  });
  const exits = gates
    .filter(({ zone }) => zone.chain === 0)
    .map(({ before, zone: { team } }, i) => ({
      ...waysOut[i],
      map,
      radiusYards: TRIGGER_YARDS,
      teleport: { ...before, ...(team && { condition: only(team) }) },
    }));
  return [...entrances, ...exits];
}

/** A trigger leads to one place, so those who leave, and the dead, come out in the first chain. */
function placesOf(dungeon: Dungeon, index: number, zones: Zone[]): Rows {
  const { map, name, level, levels, players, bosses } = dungeon;
  const gates = gatesFor(level, zones);
  const area = FIRST.area + index;
  const firstId = index * IDS_PER_DUNGEON;
  const areaTriggers = triggersOf(dungeon, gates).map((trigger, i) => ({
    ...trigger,
    id: FIRST.trigger + firstId + i,
  }));
  const entrances = areaTriggers.slice(0, gates.length).map(({ id }) => id);
  const { z: _, ...ghostEntrance } = gates[0].trigger;
  return {
    maps: [{ id: map, name, kind: 'dungeon' }],
    areas: [{ id: area, name, map, zone: 0, exploreBit: FIRST.exploreBit + index, level: 0, flags: 0 }],
    areaTriggers,
    instances: [{ id: map, players, entrances, bosses, levels, ghostEntrance }],
    graveyardLinks: gates
      .filter(({ zone }) => zone.chain === 0)
      .map(({ zone: { id, team } }) => ({ graveyard: id, from: 'area', id: area, ...(team && { team }) })),
    teleports: gates.map(({ before: { facing: _, ...place } }, i) => ({
      ...place,
      id: FIRST.teleport + firstId + i,
      name: `dungeon${level}-${i + 1}`,
    })),
  };
}

/** The world and a real dungeon may both have one of the game's ids, for the same thing. The world's row stays. */
function newTo(world: Content, rows: Rows): Rows {
  const fresh = SHARED_TABLES.map((name) => {
    const taken = new Set(world[name].map(({ id }) => id));
    return [name, (rows[name] ?? []).filter(({ id }) => !taken.has(id))];
  });
  return { ...rows, ...Object.fromEntries(fresh) };
}

export const dungeonRows = (dungeons: Dungeon[], zones: Zone[], world: Content): Rows[] =>
  dungeons.flatMap((dungeon, index) => [placesOf(dungeon, index, zones), newTo(world, dungeon.rows)]);

type Geometry = Pick<AtlasSource, 'models' | 'tiles'>;

export function withShells(world: Geometry, dungeons: DungeonGround[]): Geometry {
  function* tiles(): Iterable<Tile> {
    yield* world.tiles;
    for (const [index, dungeon] of dungeons.entries()) {
      const placements = [placementOf(world.models.length + index, { x: 0, y: 0, z: 0, facing: 0 })];
      const areas = Uint16Array.of(FIRST.exploreBit + index);
      for (const { terrain, ...tile } of dungeon.tiles)
        yield { ...tile, ground: { terrain: { ...terrain, areas }, placements } };
    }
  }
  return { models: [...world.models, ...dungeons.map(({ model }) => model)], tiles: tiles() };
}
