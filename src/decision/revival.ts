import { flatDistance, type Point, pointOf } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { NpcFlag } from '../protocol/constants/objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { deathsWithin, type Mind } from './memory.ts';

const SICKNESS_FROM_LEVEL = 11;
/** Long enough for three corpse runs with their growing delays. */
const STREAK_MS = 480_000;
const HEALER_SEARCH_YARDS = 2000;

/** Whether going back to the corpse keeps ending in another. The healer costs less while it brings no sickness. */
export const prefersSpiritHealer = (mind: Mind): boolean =>
  deathsWithin(mind, STREAK_MS).length >= (mind.client.view.self.level < SICKNESS_FROM_LEVEL ? 2 : 3);

/** 0 if there is none. */
export function spiritHealerInView({ view }: Client): Guid {
  for (const unit of view.units.values()) if (unit.npcFlags & NpcFlag.spiritHealer) return unit.guid;
  return 0;
}

export function spiritHealerSpawn({ atlas, mover, view }: Client): Point | undefined {
  const [nearest] = atlas
    .spawnsNear(mover.place(), HEALER_SEARCH_YARDS)
    .filter(({ entry }) => (atlas.find('creatures', entry)?.npcFlags ?? 0) & NpcFlag.spiritHealer)
    .sort((a, b) => flatDistance(a, view.self) - flatDistance(b, view.self));
  return nearest && pointOf(nearest);
}
