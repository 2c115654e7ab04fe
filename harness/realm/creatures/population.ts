import type { GameObject, Spawn } from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { ObjectType } from '../../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { Body } from '../entities/body.ts';
import { Creature } from '../entities/creature.ts';
import type { World } from '../world.ts';

/** The range of sight, and the diagonal of a grid cell. */
const POPULATED_YARDS = 175;
const GAME_OBJECT_READY = 1;

export function gameObjectAt(world: World, template: GameObject, spawn: Spawn): Body {
  const guid = makeGuid('gameObject', spawn.id, template.id);
  const body = new Body(world, guid, ObjectType.gameObject, template.id);
  body.putAt(spawn);
  body.set(GameObjectField.displayId, template.displayId);
  body.set(GameObjectField.type, template.type);
  body.set(GameObjectField.state, GAME_OBJECT_READY);
  for (const [index, value] of [spawn.x, spawn.y, spawn.z, spawn.facing].entries()) {
    body.setFloat(GameObjectField.position + index, value);
  }
  return body;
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
    const template =
      !spawned.has(spawn) && !vacant.gameObject.has(spawn.id) && atlas.find('gameObjects', spawn.entry);
    if (!template) continue;
    spawned.add(spawn);
    grid.file(gameObjectAt(world, template, spawn));
  }
}
