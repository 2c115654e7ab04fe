import { type CreatureSpawn, GameObjectType, type Spawn } from '../../../src/atlas/content.ts';
import { flatDistance, type Place } from '../../../src/atlas/space.ts';
import { pick } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import type { Instance } from '../instances/instance.ts';
import type { Cell } from '../sight/grid.ts';
import type { World } from '../world.ts';

/** Of a grid cell, and a little more. */
const DIAGONAL_YARDS = 75;
/** The range of sight, from anywhere in the same cell. */
const POPULATED_YARDS = 100 + DIAGONAL_YARDS;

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

/** By grid cell, the spawns that a player might yet bring to life from there. In a busy land there are none. */
const dormant = new WeakMap<Cell, { creatures: CreatureSpawn[]; objects: Spawn[] }>();

/** Takes out of a list those within range of a place, and drops those that have come to life since it was made. */
function takeNear<Kind extends Spawn>(spawns: Kind[], place: Place, { spawned }: World): Kind[] {
  const near: Kind[] = [];
  let left = 0;
  for (const spawn of spawns) {
    if (spawned.has(spawn)) continue;
    if (flatDistance(spawn, place) <= POPULATED_YARDS) near.push(spawn);
    else spawns[left++] = spawn;
  }
  spawns.length = left;
  return near;
}

/** Brings to life the spawns around a player on a continent that nobody has come near before. */
export function populateAround({ world, place, cell = [] }: Player): void {
  const yards = POPULATED_YARDS + DIAGONAL_YARDS;
  const left = dormant.get(cell) ?? {
    creatures: world.atlas.spawnsNear(place, yards),
    objects: world.grid.gameObjectSpawns.near(place, yards),
  };
  dormant.set(cell, left);
  // A vacant one that is drawn later is brought to life by its pool.
  populate(world, takeNear(left.creatures, place, world), takeNear(left.objects, place, world));
}

/** All at once, since links and levers reach across it. */
export function populateInstance(instance: Instance): void {
  const { world } = instance;
  const isHere = ({ map }: Spawn): boolean => map === instance.map;
  const objectSpawns = world.atlas.table('gameObjectSpawns').filter(isHere);
  populate(world, world.atlas.table('creatureSpawns').filter(isHere), objectSpawns, instance);
}
