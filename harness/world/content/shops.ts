import { type Item, ItemClass, type Team, type Vendor, type Ware } from '../../../src/atlas/content.ts';
import { type Shop, shopId } from './creature-ids.ts';
import { COMMON_GEAR } from './goods/gear.ts';
import { DRINKS, FOODS, HEALING_POTIONS, MANA_POTIONS } from './goods/provisions.ts';
import { ARROWS, BAGS, BULLETS, DARTS, HATCHETS, QUIVERS } from './goods/supplies.ts';
import type { Stage } from './stages.ts';

/** As in the game, potions are scarce. */
const SCARCE = { stock: 3, restockSeconds: 7200 };
/** A smith has the gear of its zone and of the one before. */
const TIERS_ON_SALE = 2;

export const waresOf = (items: Item[], terms: Partial<Ware> = {}): Ware[] =>
  items.map(({ id }) => ({ item: id, ...terms }));

/** What the shops of one zone's town sell: nothing that its characters are too young for. */
export function shopsOf({ index, levels: [, topLevel] }: Stage, team?: Team): Vendor[] {
  const fitting = (...lists: Item[][]): Item[] =>
    lists.flat().filter((item) => item.requiredLevel <= topLevel);
  const tiers = COMMON_GEAR.filter(({ level }) => level <= topLevel).slice(-TIERS_ON_SALE);
  const gear = (itemClass: number): Item[] =>
    tiers.flatMap(({ items }) => items).filter((item) => item.class === itemClass);
  const wares: Record<Shop, Ware[]> = {
    innkeeper: waresOf(fitting(FOODS.bread, DRINKS)),
    grocer: waresOf(fitting(...Object.values(FOODS), DRINKS)),
    trader: [
      ...waresOf(fitting(ARROWS, BULLETS, DARTS, HATCHETS, QUIVERS, [BAGS[0]])),
      ...waresOf(fitting(HEALING_POTIONS, MANA_POTIONS), SCARCE),
    ],
    weaponsmith: waresOf(gear(ItemClass.weapon)),
    armourer: waresOf(gear(ItemClass.armor)),
  };
  return Object.entries(wares).map(([shop, own]) => ({ id: shopId(shop as Shop, index, team), wares: own }));
}
