import { type Item, ItemClass, type ItemCount, type QuestReward } from '../../../src/atlas/content.ts';
import { chance, pick } from '../../../src/runtime/random.ts';
import { Renown } from '../content/factions.ts';
import { COMMON_GEAR, UNCOMMON_GEAR } from '../content/goods/gear.ts';
import { bestFor, FIRST_OWN_ID, Slot } from '../content/goods/item-parts.ts';
import { DRINKS, FOODS, HEALING_POTIONS } from '../content/goods/provisions.ts';
import type { Desk } from './desk.ts';
import { copperOf, experienceOf, SIZES, type Size } from './figures.ts';
import { FIRST_REWARD } from './ids.ts';

/** How often a quest pays in gear. Of the rest, most pay in money. */
const GEAR_CHANCES: Record<Size, number> = {
  word: 0,
  errand: 0,
  light: 0.1,
  ordinary: 0.3,
  hard: 1,
  heroic: 1,
};
const MONEY_CHANCE = 0.75;
/** Gear that anybody may wear at the quest's level would be better than the game's: its item level is the quest's. */
const LEVELS_BEHIND = 3;
const MOST_CHOICES = 5;
const SUIT_SLOTS: number[] = [
  Slot.head,
  Slot.shoulders,
  Slot.chest,
  Slot.waist,
  Slot.legs,
  Slot.feet,
  Slot.wrists,
  Slot.hands,
];

export const renownOf = ({ zone }: Desk): number => Renown[zone.team ?? 'neutral'];

/** One piece of each kind of armour for one slot, or some weapons, or some trimmings: one of each sort. */
function gearChoices(desk: Desk, level: number): Item[] {
  const fits = ({ level: needed }: { level: number }): boolean =>
    needed <= Math.max(1, level - LEVELS_BEHIND);
  const { items } = UNCOMMON_GEAR.findLast(fits) ?? COMMON_GEAR.findLast(fits) ?? COMMON_GEAR[0];
  const shelfOf = ({ class: itemClass, inventoryType }: Item): number =>
    itemClass === ItemClass.weapon ? -1 : SUIT_SLOTS.includes(inventoryType) ? inventoryType : 0;
  const shelf = shelfOf(pick(desk.random, items));
  let left = items.filter((each) => shelfOf(each) === shelf);
  const chosen: Item[] = [];
  while (chosen.length < MOST_CHOICES && left.length > 0) {
    const next = pick(desk.random, left);
    chosen.push(next);
    left = left.filter(
      (each) => each.subclass !== next.subclass || each.inventoryType !== next.inventoryType,
    );
  }
  return chosen.sort((a, b) => a.id - b.id);
}

/** As the game's rewards are: bound at once, and with no level to reach. */
const awarded = (desk: Desk, gear: Item): ItemCount => ({
  id: desk.library.share({
    ...gear,
    id: FIRST_REWARD + gear.id - FIRST_OWN_ID,
    name: `Well-earned ${gear.name.replace(/^\S+ /, '')}`,
    requiredLevel: 0,
    binds: 'onPickup',
  }),
  count: 1,
});

function provisions(desk: Desk, level: number): ItemCount[] {
  const [goods, count] = pick(desk.random, [
    [FOODS.bread, 5],
    [DRINKS, 5],
    [HEALING_POTIONS, 2],
  ] as const);
  return [{ id: bestFor(goods, level).id, count }];
}

export function rewardOf(desk: Desk, level: number, size: Size): QuestReward {
  const paysGear = chance(desk.random, GEAR_CHANCES[size]);
  const paysMoney = chance(desk.random, paysGear ? 1 - MONEY_CHANCE : MONEY_CHANCE);
  return {
    experience: experienceOf(level, size),
    reputation: [{ faction: renownOf(desk), points: SIZES[size].reputation }],
    ...(paysMoney && { copper: copperOf(level, size) }),
    ...(paysGear && { choices: gearChoices(desk, level).map((gear) => awarded(desk, gear)) }),
    ...(!paysGear && !paysMoney && size !== 'word' && { items: provisions(desk, level) }),
  };
}
