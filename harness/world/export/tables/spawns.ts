import type {
  Content,
  CreatureSpawn,
  GameObject,
  Lock,
  Spawn,
  Waypoint,
} from '../../../../src/atlas/content.ts';
import { EVERY_PATCH, type Mapping, type Row, type Tables, unexportable } from '../rows.ts';
import { position } from './places.ts';

const LockKind = { key: 1, skill: 2 } as const;
const Movement = { stand: 0, wander: 1, patrol: 2 } as const;
/** At a waypoint: keep facing the way it came. */
const ANY_FACING = 100;
const AT_REST = { animprogress: 100, state: 1 };

const spawnColumns = (spawn: Spawn): Row => ({
  guid: spawn.id,
  id: spawn.entry,
  ...position(spawn),
  orientation: spawn.facing,
  spawntimesecsmin: spawn.respawnSeconds[0],
  spawntimesecsmax: spawn.respawnSeconds[1],
  'spawnMask|': 1,
  ...EVERY_PATCH,
});

export const waypointColumns = ({ x, y, z, waitMs }: Waypoint, i: number): Row => ({
  point: i + 1,
  'PositionX|position_x': x,
  'PositionY|position_y': y,
  'PositionZ|position_z': z,
  orientation: ANY_FACING,
  waittime: waitMs,
});

function movementOf({ patrol, wanderYards }: CreatureSpawn): number {
  if (patrol.length > 0) return Movement.patrol;
  return wanderYards > 0 ? Movement.wander : Movement.stand;
}

const lockRow = ({ id, ways }: Lock): Row => ({
  id,
  kinds: ways.map((way) => ('key' in way ? LockKind.key : LockKind.skill)),
  subjects: ways.map((way) => ('key' in way ? way.key : way.type)),
  skills: ways.map((way) => ('key' in way ? 0 : way.skill)),
});

const objectRow = ({ id, name, type, displayId, flags, data, lock, loot }: GameObject): Row => ({
  entry: [lock, loot].some((named) => named && !data.includes(named))
    ? unexportable(`object ${id}, whose data do not name its lock and loot`)
    : id,
  '|patch': 0,
  name,
  type,
  displayId,
  flags: flags ?? 0,
  size: 1,
  ...Object.fromEntries(data.map((value, i) => [`data${i}`, value])),
});

/** A follower has its leader's patrol in an atlas, and none of its own on a server. */
function creatureRows({ creatureSpawns, creatureLinks }: Content): Tables {
  const followers = new Set(creatureLinks.filter(({ follows }) => follows).map(({ spawn }) => spawn));
  return {
    creature: creatureSpawns.map((spawn) => ({
      ...spawnColumns(spawn),
      'spawndist|wander_distance': spawn.wanderYards,
      'MovementType|movement_type': followers.has(spawn.id) ? Movement.stand : movementOf(spawn),
      '|health_percent': 100,
      '|mana_percent': 100,
    })),
    creature_movement: creatureSpawns
      .filter(({ id }) => !followers.has(id))
      .flatMap(({ id, patrol }) => patrol.map((stop, i) => ({ id, ...waypointColumns(stop, i) }))),
  };
}

const objectRows = ({ gameObjects, gameObjectSpawns, locks }: Content): Tables => ({
  'Lock.dbc': locks.map(lockRow),
  gameobject_template: gameObjects.map(objectRow),
  'GameObjectDisplayInfo.dbc': [...new Set(gameObjects.map(({ displayId }) => displayId))].map((id) => ({
    id,
    name: 'object',
  })),
  gameobject: gameObjectSpawns.map((spawn) => ({
    ...spawnColumns(spawn),
    rotation2: Math.sin(spawn.facing / 2),
    rotation3: Math.cos(spawn.facing / 2),
    '|animprogress': AT_REST.animprogress,
    '|state': AT_REST.state,
  })),
  // CMaNGOS crashes if this table is empty.
  'gameobject_addon|': gameObjectSpawns.map(({ id }) => ({ guid: id, ...AT_REST })),
});

export const spawns: Mapping = (content) => ({ ...creatureRows(content), ...objectRows(content) });
