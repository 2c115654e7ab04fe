import { freeSlots, slotsFor } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import type { Belonging, Belongings } from '../upkeep/belongings.ts';
import { thingsToSell } from '../upkeep/errands.ts';
import { useOf } from '../upkeep/goods.ts';
import { bestOf } from '../upkeep/scores.ts';
import { materialsOf, planIn } from './materials.ts';

/** Of the bag slots, the most that the raw materials of one batch may fill. */
const SHARE_OF_BAGS = 0.3;
/** For tools, for what else comes of a kill or a vein, and for what is made. */
const SLOTS_TO_WORK_IN = 4;

/** What it could do without to make room: odd stacks of food, drink and potions, and materials for later. */
function dispensables(mind: Mind, belongings: Belongings): Belonging[] {
  const { atlas } = mind.client;
  const planned = new Set(planIn(mind)?.needs.map(({ id }) => id));
  const materials = materialsOf(mind);
  const kept = belongings.carriedTo('keep');
  return kept.filter((thing) => {
    const { item } = thing;
    if (planned.has(item.id) || belongings.needs.get(item.id)?.isVital || item.sellCopper === 0) return false;
    if (materials.includes(item)) return true;
    const use = item.stackSize > 1 && useOf(atlas, item);
    const alike = use ? kept.filter((other) => useOf(atlas, other.item) === use) : [thing];
    return thing !== bestOf(alike, (other) => other.count * (other.item.level + 1));
  });
}

/** Has the next vendor take what it could do without. */
export function shedLoad(mind: Mind, belongings: Belongings): void {
  const { upkeep } = mind.memory;
  const still = belongings.carried.filter(({ guid }) => upkeep.shed?.includes(guid));
  upkeep.shed = [...still, ...dispensables(mind, belongings)].map(({ guid }) => guid);
}

/** The slots that it could fill with more raw materials. */
export function roomForMaterials(mind: Mind, belongings: Belongings): number {
  const materials = materialsOf(mind);
  const odds = dispensables(mind, belongings).filter(({ item }) => !materials.includes(item));
  const slots = freeSlots(mind.client) + thingsToSell(mind, belongings).length + odds.length;
  return Math.max(1, Math.min(slots - SLOTS_TO_WORK_IN, SHARE_OF_BAGS * slotsFor(mind.client).length));
}
