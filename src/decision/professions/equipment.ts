import type { Item } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { recipesOf } from '../../atlas/professions.ts';
import type { Spell } from '../../atlas/spells.ts';
import type { Mind } from '../memory.ts';
import type { Belonging, Belongings } from '../upkeep/belongings.ts';
import { bestOf } from '../upkeep/scores.ts';

/** Whether an enchanting spell would take on an item. */
export function takesEnchantment({ equipment, level }: Spell, item: Item): boolean {
  const has = (mask: number, bit: number): boolean => mask === 0 || (mask & (1 << bit)) !== 0;
  return (
    item.level >= level &&
    item.class === equipment?.class &&
    has(equipment.subclasses, item.subclass) &&
    has(equipment.inventoryTypes, item.inventoryType)
  );
}

/** By `Enchantment`, the skill at which its recipe turns grey: the measure of how good it is. */
const gradesOf = atlasIndex(
  (atlas) => new Map([...recipesOf(atlas).values()].map(({ enchantment, greyAt }) => [enchantment, greyAt])),
);

/** How much better than what an item has an enchanting spell is. What came of no recipe is left alone. */
export function gainByEnchanting(
  { client: { atlas, view } }: Mind,
  spell: Spell,
  { guid }: Belonging,
): number {
  const present = view.items.get(guid)?.enchantment;
  const grade = present ? (gradesOf(atlas).get(present) ?? Number.POSITIVE_INFINITY) : 0;
  return (gradesOf(atlas).get(recipesOf(atlas).get(spell.id)?.enchantment) ?? 0) - grade;
}

/** What to enchant: the worn piece that would gain most, or else anything that would lose nothing. */
export function thingToEnchant(
  mind: Mind,
  { worn, carried }: Belongings,
  spell: Spell,
): Belonging | undefined {
  const fits = (thing: Belonging | undefined): thing is Belonging =>
    thing !== undefined && takesEnchantment(spell, thing.item);
  const gainOf = (thing: Belonging): number => gainByEnchanting(mind, spell, thing);
  const best = bestOf(worn.filter(fits), gainOf);
  return best && gainOf(best) >= 0 ? best : carried.find(fits);
}
