import type { Client } from '../client/client.ts';
import { canSee, healthShare, playersIn, yardsTo } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { isAvoided, type Mind } from './memory.ts';

const HEALING_YARDS = 30;

/** Whoever is most hurt, of the character and those of its group that are near. */
export function neediestFriend(client: Client): Unit {
  const { self, group, units } = client.view;
  let neediest = self;
  for (const { guid } of group?.members ?? []) {
    const unit = units.get(guid);
    if (unit?.health && healthShare(unit) < healthShare(neediest) && yardsTo(client, unit) < HEALING_YARDS)
      neediest = unit;
  }
  return neediest;
}

/** A player of its own side who lies dead in sight, and has not been offered a resurrection lately. */
export function fallenFriend(mind: Mind): Unit | undefined {
  const { client } = mind;
  const { view, atlas } = client;
  for (const unit of playersIn(view)) {
    if (unit.health > 0) continue;
    const isFriend = atlas.attitude(view.self.factionTemplate, unit.factionTemplate) === 'friendly';
    if (isFriend && !isAvoided(mind, 'recover', unit.guid) && canSee(client, unit)) return unit;
  }
  return undefined;
}
