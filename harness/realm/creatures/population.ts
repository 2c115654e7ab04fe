import { type CreatureSpawn, GameObjectType, type Spawn } from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { pick } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Instance } from '../instances/instance.ts';
import type { World } from '../world.ts';

/** The range of sight, and the diagonal of a grid cell. */
const POPULATED_YARDS = 175;

/** A new object for a spawn, which the caller puts in the world. */
export function objectOfSpawn(world: World, spawn: Spawn, instance?: Instance): GameObject | undefined {
  const { entry, otherEntries } = spawn;
  const template = world.atlas.find(
    'gameObjects',
    otherEntries ? pick(world.random, [entry, ...otherEntries]) : entry,
  );
  (instance ?? world).spawned.add(spawn);
  // A lift is a `Vessel`.
  if (!template || world.atlas.find('lifts', template.id)) return undefined;
  const object = new GameObject(world, template, spawn);
  object.instance = instance;
  if (template.type === GameObjectType.door) instance?.doors.set(spawn.id, object);
  return object;
}

function populate(
  world: World,
  creatureSpawns: CreatureSpawn[],
  objectSpawns: Spawn[],
  instance?: Instance,
): void {
  const { atlas, grid } = world;
  const { spawned, vacant, creatures } = instance ?? world;
  for (const spawn of creatureSpawns) {
    const template =
      !spawned.has(spawn) && !vacant.creature.has(spawn.id) && atlas.find('creatures', spawn.entry);
    if (!template) continue;
    spawned.add(spawn);
    const creature = new Creature(world, template, spawn);
    creature.instance = instance;
    creatures.set(creature.guid, creature);
    grid.file(creature);
  }
  for (const spawn of objectSpawns) {
    const object =
      !spawned.has(spawn) && !vacant.gameObject.has(spawn.id) && objectOfSpawn(world, spawn, instance);
    if (object) grid.file(object);
  }
}

/** Brings to life the spawns around a place on a continent that nobody has come near before. */
export function populateAround(world: World, place: Place): void {
  const objectSpawns = world.grid.gameObjectSpawns.near(place, POPULATED_YARDS);
  populate(world, world.atlas.spawnsNear(place, POPULATED_YARDS), objectSpawns);
}

/** All at once, since links and levers reach across it. */
export function populateInstance(instance: Instance): void {
  const { world } = instance;
  const isHere = ({ map }: Spawn): boolean => map === instance.map;
  const objectSpawns = world.atlas.table('gameObjectSpawns').filter(isHere);
  populate(world, world.atlas.table('creatureSpawns').filter(isHere), objectSpawns, instance);
}
