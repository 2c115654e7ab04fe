import { flatDistance, type Point, pointOf } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { NpcFlag } from '../protocol/constants/objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { type Mind, recentDeathsNear } from './memory.ts';

const DEATHS_BEFORE_GIVING_UP = 3;
const HEALER_SEARCH_YARDS = 2000;

/** Whether the place of the last death keeps killing the character. */
export function prefersSpiritHealer(mind: Mind): boolean {
  const last = mind.memory.deaths.at(-1);
  return last !== undefined && recentDeathsNear(mind, last.place) >= DEATHS_BEFORE_GIVING_UP;
}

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
