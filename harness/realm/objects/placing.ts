import type { Spawn, GameObject as Template } from '../../../src/atlas/content.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { GameObjectField, UnitField } from '../../../src/protocol/update-fields.ts';
import { between } from '../../../src/runtime/random.ts';
import { drawAgain } from '../creatures/pools.ts';
import { objectOfSpawn } from '../creatures/population.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import type { Site } from '../instances/instance.ts';
import { closeLoot, lootersOf } from '../loot/looting.ts';
import { conceal, reveal } from '../sight/visibility.ts';
import type { World } from '../world.ts';

/** Height aside. */
export const objectsNear = ({ grid }: World, place: Site, yards: number): GameObject[] =>
  grid.near(place, yards).filter((body) => body instanceof GameObject);

/** Puts an object in the world for a character. It is removed after `lifeMs`, unless its timer is set anew. */
export function summonObject(owner: Player, template: Template, pose: Pose, lifeMs: number): GameObject {
  const { world } = owner;
  const spawn: Spawn = { id: world.nextSummonedId(), entry: template.id, respawnSeconds: [0, 0], ...pose };
  const object = new GameObject(world, template, spawn);
  object.owner = owner;
  object.instance = owner.instance;
  object.setGuid(GameObjectField.createdBy, owner.guid);
  object.set(GameObjectField.level, owner.level);
  object.set(GameObjectField.factionTemplate, owner.get(UnitField.factionTemplate));
  if (Number.isFinite(lifeMs)) object.after(lifeMs, () => removeObject(object));
  reveal(object);
  return object;
}

/** Takes it out of the world for good. */
export function removeObject(object: GameObject): void {
  const looters = lootersOf(object);
  conceal(object);
  for (const looter of looters) closeLoot(looter);
  object.timer?.cancel();
}

function growAgain({ world, spawn, instance, population }: GameObject): void {
  if (instance?.isClosed) return;
  const drawn = drawAgain(world, population.vacant, spawn.id);
  if (drawn) population.spawned.delete(spawn);
  const spawns = drawn?.flatMap((id) => world.atlas.find('gameObjectSpawns', id) ?? []) ?? [spawn];
  for (const each of spawns) {
    const object = objectOfSpawn(world, each, instance);
    if (object) reveal(object);
  }
}

/** After its respawn time it is back, or another of its pool is. */
export function useUp(object: GameObject): void {
  const { world, spawn, owner } = object;
  if (!object.cell) return;
  object.broadcast('SMSG_GAMEOBJECT_DESPAWN_ANIM', { guid: object.guid });
  removeObject(object);
  if (!owner)
    world.clock.after(1000 * between(world.random, ...spawn.respawnSeconds), () => growAgain(object));
}
