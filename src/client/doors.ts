import type { Spawn } from '../atlas/content.ts';
import { crossesDoor, type Door, doorsAlong, doorsOn } from '../atlas/doors.ts';
import { distance, type Point } from '../atlas/space.ts';
import { GameObjectState } from '../protocol/constants/game-objects.ts';
import { guidKind } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import type { WorldObject } from './world-view.ts';

const SAME_SPOT_YARDS = 1;

/** What stands at an object's spawn, if that is in view. A server may give it any guid. */
export function objectAt({ view }: Client, spawn: Spawn): WorldObject | undefined {
  for (const object of view.objects.values()) {
    const isThere = object.entry === spawn.entry && distance(object, spawn) <= SAME_SPOT_YARDS;
    if (isThere && guidKind(object.guid) === 'gameObject') return object;
  }
  return undefined;
}

/** Undefined while the door is out of view. */
export function isShut(client: Client, spawn: Spawn): boolean | undefined {
  const door = objectAt(client, spawn);
  return door && door.state === GameObjectState.ready;
}

/** One that is seen to be shut, on the straight way between two pairs of feet. */
export function shutDoorBetween(client: Client, from: Point, to: Point): Door | undefined {
  for (const door of doorsOn(client.atlas, client.view.map))
    if (crossesDoor(client.physics, door, from, to) && isShut(client, door.spawn)) return door;
  return undefined;
}

/** The first on a path that is seen to be shut. */
export const shutDoorAlong = (client: Client, points: readonly Point[]): Door | undefined =>
  doorsAlong(client.physics, doorsOn(client.atlas, client.view.map), points).find(({ spawn }) =>
    isShut(client, spawn),
  );
