import type { DoorOpener } from '../../../src/atlas/content.ts';
import { crossesDoor, doorsAlong, doorsOn } from '../../../src/atlas/doors.ts';
import type { Point } from '../../../src/atlas/space.ts';
import { GameObjectFlag, GameObjectState } from '../../../src/protocol/constants/game-objects.ts';
import { GameObjectField, ObjectField } from '../../../src/protocol/update-fields.ts';
import type { Body } from '../entities/body.ts';
import type { GameObject } from '../entities/game-object.ts';
import type { Instance } from '../instances/instance.ts';
import type { Rules } from '../rules.ts';

/** One who is in a doorway as its door shuts has done nothing wrong. */
export const SHUTTING_MS = 1500;

const isShut = (door: GameObject | undefined, forMs = 0): boolean =>
  door?.get(GameObjectField.state) === GameObjectState.ready && door.world.nowMs - door.movedAtMs >= forMs;

/** Whether a door that has been shut for some time lies on the straight way from a body to a point. */
export function isBarred(body: Body, to: Point, forMs = 0): boolean {
  const { instance, world } = body;
  if (!instance) return false;
  return doorsOn(world.atlas, instance.map).some(
    (door) => isShut(instance.doors.get(door.spawn.id), forMs) && crossesDoor(world.physics, door, body, to),
  );
}

export function isBarredAlong({ instance, world }: Body, points: Point[]): boolean {
  if (!instance) return false;
  const doors = doorsAlong(world.physics, doorsOn(world.atlas, instance.map), points);
  return doors.some(({ spawn }) => isShut(instance.doors.get(spawn.id)));
}

/** Works a door, a lever or the like, or lets it go back to how it began. */
export function setInUse(object: GameObject, isInUse: boolean): void {
  const isOpen = isInUse !== (object.spawn.startsOpen ?? false);
  object.setFlag(GameObjectField.flags, GameObjectFlag.inUse, isInUse);
  object.set(GameObjectField.state, isOpen ? GameObjectState.active : GameObjectState.ready);
  object.movedAtMs = object.world.nowMs;
}

function openDoor(door: GameObject, seconds: number): void {
  if (!isShut(door)) return;
  const startsOpen = door.spawn.startsOpen ?? false;
  setInUse(door, !startsOpen);
  if (!startsOpen && Number.isFinite(seconds)) door.after(1000 * seconds, () => setInUse(door, false));
}

function openAll(instance: Instance | undefined, by: DoorOpener['by'], id: number): void {
  for (const door of instance?.doors.values() ?? []) {
    const opener = door.spawn.openers?.find((each) => each.by === by && each.id === id);
    if (opener) openDoor(door, opener.openSeconds);
  }
}

/** Doors that a lever or a death opens. */
export const doors: Rules = {
  events: {
    objectUsed: (_, { instance, spawn }) => openAll(instance, 'use', spawn.id),
    died(unit) {
      if (!unit.player) openAll(unit.instance, 'death', unit.get(ObjectField.entry));
    },
  },
};
