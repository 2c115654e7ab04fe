import type { Atlas } from '../../atlas/atlas.ts';
import { chanceOfDrop, type Item, type LootTable } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { type Recipe, recipesOf, resourceNodes } from '../../atlas/professions.ts';

/** Rarer than this, a drop is luck and not a supply. */
const LEAST_AMOUNT = 0.004;

/** How many of a material come, on average, of one creature, node, area's catch or scrap. */
export interface Yield {
  from: number;
  amount: number;
}

interface Origins {
  kills: Yield[];
  skins: Yield[];
  nodes: Yield[];
  catches: Yield[];
  scraps: Yield[];
  recipes: Recipe[];
}

/** Items that disenchant alike count as one material, whose id is their loot table's, negated. 0 for the rest. */
export const scrapOf = ({ disenchantLoot }: Item): number => (disenchantLoot ? -disenchantLoot : 0);

/** The average of each material in a loot table, with the tables that it refers to. */
function gaugeLoot(
  atlas: Atlas,
  materials: Set<number>,
): (table: LootTable | undefined) => Map<number, number> {
  const known = new Map<LootTable | undefined, Map<number, number>>();
  return function amountsIn(table) {
    const amounts = known.get(table) ?? new Map<number, number>();
    if (!table || known.has(table)) return amounts;
    // Set first, so that a table which refers to itself ends.
    known.set(table, amounts);
    const add = (id: number, amount: number) => amounts.set(id, (amounts.get(id) ?? 0) + amount);
    for (const drop of table.drops) {
      const { id, count } = drop;
      if (drop.questOnly || drop.condition) continue;
      if (drop.reference) {
        const rolls = chanceOfDrop(drop, table) * count[1];
        for (const [each, amount] of [...amountsIn(atlas.find('referenceLoot', id))])
          add(each, amount * rolls);
        continue;
      }
      const item = atlas.find('items', id);
      for (const each of [materials.has(id) ? id : 0, item ? scrapOf(item) : 0])
        if (each !== 0) add(each, (chanceOfDrop(drop, table) * (count[0] + count[1])) / 2);
    }
    return amounts;
  };
}

/** By material, all that it comes of, vendors aside. */
export const originsOf = atlasIndex((atlas) => {
  const origins = new Map<number, Origins>();
  const of = (id: number): Origins => {
    if (!origins.has(id))
      origins.set(id, { kills: [], skins: [], nodes: [], catches: [], scraps: [], recipes: [] });
    return origins.get(id) as Origins;
  };
  const recipes = [...recipesOf(atlas).values()];
  const amountsIn = gaugeLoot(
    atlas,
    new Set(recipes.flatMap(({ reagents }) => reagents.map(({ id }) => id))),
  );
  const note = (
    kind: Exclude<keyof Origins, 'recipes'>,
    from: number,
    table: LootTable | undefined,
  ): void => {
    for (const [id, amount] of amountsIn(table))
      if (amount >= LEAST_AMOUNT) of(id)[kind].push({ from, amount });
  };
  for (const recipe of recipes) {
    const product = recipe.product && atlas.find('items', recipe.product.item);
    if (product) for (const id of [product.id, scrapOf(product)]) if (id !== 0) of(id).recipes.push(recipe);
  }
  for (const { id, loot, skinningLoot = 0 } of atlas.table('creatures')) {
    note('kills', id, atlas.find('creatureLoot', loot));
    note('skins', id, atlas.find('skinningLoot', skinningLoot));
  }
  for (const { object } of resourceNodes(atlas).values())
    note('nodes', object.id, atlas.find('gameObjectLoot', object.loot ?? 0));
  for (const table of atlas.table('fishingLoot')) note('catches', table.id, table);
  for (const table of atlas.table('disenchantLoot')) note('scraps', -table.id, table);
  return origins;
});
