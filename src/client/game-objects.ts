import { GameObjectFlag } from '../protocol/constants/game-objects.ts';
import { type Guid, guidKind } from '../protocol/guid.ts';
import { standStill } from './actions.ts';
import type { Client } from './client.ts';
import type { WorldObject, WorldView } from './world-view.ts';

/** The game objects in view of which `test` holds. */
export function gameObjectsIn(view: WorldView, test: (object: WorldObject) => boolean): WorldObject[] {
  const found: WorldObject[] = [];
  for (const object of view.objects.values()) {
    if (guidKind(object.guid) === 'gameObject' && test(object)) found.push(object);
  }
  return found;
}

/** Whether a player's client would let it be clicked. */
export const isUsable = ({ flags }: WorldObject): boolean =>
  (flags & (GameObjectFlag.inUse | GameObjectFlag.notUsable)) === 0;

/** A click on something that no spell has to open. */
export function clickObject(client: Client, guid: Guid): void {
  standStill(client);
  client.view.lootRefused = false;
  client.send('CMSG_GAMEOBJ_USE', { guid });
}
