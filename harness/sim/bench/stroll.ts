import { defineActivity } from '../../../machines/activities/activity.ts';
import { relocate } from '../../../machines/objectives/relocate.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { spotOf } from '../../../src/decision/objective.ts';
import { chance, pick } from '../../../src/runtime/random.ts';

const TOWN_YARDS = 50;
const TALKING_YARDS = 4;

/** Keeps a town crowded. Left to `auto`, its bots would be gone in a minute. */
export const stroll = defineActivity({
  id: 'stroll',
  description: 'Walks from one tradesman of its town to another, and stands a while with each.',
  objectives: { relocate },
  notes: (): { counters?: Place[] } => ({}),
  next({ client: { atlas }, view, random }, _, notes) {
    notes.counters ??= atlas
      .spawnsNear({ map: view.map, x: view.self.x, y: view.self.y, z: view.self.z }, TOWN_YARDS)
      .filter(({ entry }) => atlas.find('creatures', entry)?.npcFlags);
    if (notes.counters.length === 0 || chance(random, 0.5)) return { type: 'wait' };
    const { x, y, z } = pick(random, notes.counters);
    return { type: 'relocate', subject: spotOf({ x, y, z }), place: { x, y, z }, withinYards: TALKING_YARDS };
  },
});
