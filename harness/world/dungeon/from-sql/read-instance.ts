import {
  type CreatureLink,
  type CreatureSpawn,
  type GameObject,
  type GameObjectSpawn,
  GameObjectType,
  type SpawnPool,
} from '../../../../src/atlas/content.ts';
import { TARGET_COLUMNS, targetOf } from '../../../../src/atlas/import/content/codes.ts';
import { readCreatures } from '../../../../src/atlas/import/content/creatures.ts';
import { withDoors } from '../../../../src/atlas/import/content/doors.ts';
import { readGameObjects } from '../../../../src/atlas/import/content/game-objects.ts';
import { readLinks } from '../../../../src/atlas/import/content/links.ts';
import { readPools } from '../../../../src/atlas/import/content/pools.ts';
import { readSpawnGroups } from '../../../../src/atlas/import/content/spawn-groups.ts';
import { readCreatureSpawns, readGameObjectSpawns } from '../../../../src/atlas/import/content/spawns.ts';
import type { LeaveOut } from '../../../../src/atlas/import/emulator.ts';
import { zero } from '../../../../src/atlas/import/emulators/zero.ts';
import { byId } from '../../../../src/atlas/import/rows.ts';
import { InputError } from '../../../../src/runtime/input-error.ts';
import { groupBy } from '../../../../src/runtime/lists.ts';
import { CONTINENTS } from '../../plots.ts';
import type { Pose } from '../../zone/shapes.ts';
import type { Bestiary } from './cast.ts';
import { withQuotas } from './quotas.ts';
import type { SqlSources } from './sources.ts';

const EVERY_SPELL = { has: () => true };
const MOST_SPAWNS = 3000;
/** These would move, or cast spells that nothing here reads. */
const WORKS: number[] = [
  GameObjectType.trap,
  GameObjectType.lift,
  GameObjectType.ship,
  GameObjectType.spellCaster,
];

/** What the files say of a map. */
export interface Survey extends Bestiary {
  map: number;
  /** Where the portals into it lead. */
  arrivals: Pose[];
  maxPlayers?: number;
  gameObjects: GameObject[];
  creatureSpawns: CreatureSpawn[];
  gameObjectSpawns: GameObjectSpawn[];
  /** Among those spawns that are kept. */
  linksOf(spawns: CreatureSpawn[]): Promise<CreatureLink[]>;
  poolsOf(creatureSpawns: CreatureSpawn[], gameObjectSpawns: GameObjectSpawn[]): Promise<SpawnPool[]>;
}

async function mapOf({ tables, files }: SqlSources): Promise<number> {
  const rows = await tables.rows('creature', 'map');
  const [[map] = []] = [...groupBy(rows, (row) => row.map)].sort((a, b) => b[1].length - a[1].length);
  if (map === undefined) throw new InputError(`${files.name} inserts no row into creature`);
  if (!Number.isInteger(map) || map < CONTINENTS.length || map > 999)
    throw new InputError(`${files.name} puts its creatures on map ${map}, which is no instance`);
  if (rows.length > MOST_SPAWNS)
    throw new InputError(`${files.name} has ${rows.length} creatures, and a dungeon may have ${MOST_SPAWNS}`);
  return map;
}

function inert(spawns: GameObjectSpawn[], objects: GameObject[], leaveOut: LeaveOut): GameObjectSpawn[] {
  const templates = byId(objects);
  return spawns.filter(({ entry }) => {
    const works = WORKS.includes(templates.get(entry)?.type ?? 0);
    if (works) leaveOut('traps, lifts and other objects that move or cast');
    return !works;
  });
}

export async function readInstance(spawns: SqlSources, world: SqlSources): Promise<Survey> {
  const map = await mapOf(spawns);
  if (!world.files.filled.has('creature_template'))
    throw new InputError(`${world.files.name} inserts no row into creature_template`);
  const bestiary = await readCreatures(world, EVERY_SPELL, await zero.readFigures(world.tables));
  const gameObjects = await readGameObjects(world);
  const groups = await readSpawnGroups(spawns);
  const setting = { maps: new Map([[map, map]]), groups };
  const creatureSpawns = await readCreatureSpawns(spawns, {
    ...setting,
    templates: byId(bestiary.creatures),
  });
  if (creatureSpawns.length === 0)
    throw new InputError(
      `no creature of ${spawns.files.name} stands there always and is in ${world.files.name}`,
    );
  const placed = await readGameObjectSpawns(spawns, { ...setting, templates: byId(gameObjects) });
  const portals = await world.tables.rows('areatrigger_teleport', `id ${TARGET_COLUMNS}`);
  const limits = await world.tables.rows('instance_template', 'map maxPlayers');
  return {
    ...bestiary,
    map,
    arrivals: portals.map(targetOf).filter((target) => target.map === map),
    maxPlayers: limits.find((row) => row.map === map)?.maxPlayers,
    gameObjects,
    creatureSpawns: await withQuotas(spawns, creatureSpawns, groups),
    gameObjectSpawns: inert(await withDoors(spawns, placed, gameObjects), gameObjects, spawns.leaveOut),
    linksOf: (kept) => readLinks(spawns, kept, groups),
    poolsOf: (creatureSpawns, gameObjectSpawns) =>
      readPools(spawns, { creatureSpawns, gameObjectSpawns }, groups),
  };
}
