import type { Spawn } from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { pick } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { World } from '../world.ts';

/** The range of sight, and the diagonal of a grid cell. */
const POPULATED_YARDS = 175;

/** A new object for a spawn, which the caller puts in the world. */
export function objectOfSpawn(world: World, spawn: Spawn): GameObject | undefined {
  const { entry, otherEntries } = spawn;
  const template = world.atlas.find(
    'gameObjects',
    otherEntries ? pick(world.random, [entry, ...otherEntries]) : entry,
  );
  world.spawned.add(spawn);
  // A lift is a `Vessel`.
  return template && !world.atlas.find('lifts', template.id)
    ? new GameObject(world, template, spawn)
    : undefined;
}

/** Brings to life the spawns around a place that nobody has come near before. */
export function populateAround(world: World, place: Place): void {
  const { atlas, grid, spawned, vacant } = world;
  for (const spawn of atlas.spawnsNear(place, POPULATED_YARDS)) {
    const template =
      !spawned.has(spawn) && !vacant.creature.has(spawn.id) && atlas.find('creatures', spawn.entry);
    if (!template) continue;
    spawned.add(spawn);
    const creature = new Creature(world, template, spawn);
    world.creatures.set(creature.guid, creature);
    grid.file(creature);
  }
  for (const spawn of grid.gameObjectSpawns.near(place, POPULATED_YARDS)) {
    const object = !spawned.has(spawn) && !vacant.gameObject.has(spawn.id) && objectOfSpawn(world, spawn);
    if (object) grid.file(object);
  }
}
