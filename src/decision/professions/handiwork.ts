import { type Item, ItemClass } from '../../atlas/content.ts';
import { type Profession, ProfessionSkill, taughtBy } from '../../atlas/professions.ts';
import type { Spell } from '../../atlas/spells.ts';
import { carriedSlots, countOf, freeSlots, hasTool } from '../../client/inventory.ts';
import { isInCombat } from '../../client/units.ts';
import type { WorldView } from '../../client/world-view.ts';
import { isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { isKeepsake, isPrecious } from '../upkeep/goods.ts';
import { canUse, ownerOf, skillIn } from '../upkeep/owner.ts';
import { practisedBy } from './calling.ts';
import { gainByEnchanting, takesEnchantment } from './equipment.ts';
import { planIn } from './materials.ts';
import { originsOf, scrapOf } from './yields.ts';

// What a character does with its professions wherever it stands, under any Activity.

export const hasMaterialsFor = ({ client: { view } }: Mind, { reagents = [], tools = [] }: Spell): boolean =>
  reagents.every(({ id, count }) => countOf(view, id) >= count) && tools.every((tool) => hasTool(view, tool));

/** Changes when anything is used up or made. */
export function fortuneIn({ items }: WorldView): number {
  let stamp = 0;
  for (const { entry, count } of items.values())
    stamp = (stamp + Math.imul(Math.imul(entry, entry + 7919), count)) | 0;
  return stamp;
}

function reading(mind: Mind, professions: readonly Profession[]): Objective | undefined {
  const { atlas, view } = mind.client;
  for (const { guid, item: owned } of carriedSlots(view)) {
    const book = owned && atlas.find('items', owned.entry);
    if (book?.class !== ItemClass.recipe || !book.use || isAvoided(mind, 'make', guid)) continue;
    const isOwnTrade = professions.some(({ skill }) => skill === book.requiredSkill?.id);
    const taught = isOwnTrade && taughtBy(atlas, book);
    if (taught && !view.spells.has(taught) && canUse(ownerOf(mind), book))
      return {
        type: 'make',
        subject: guid,
        cast: { spell: book.use.spell, target: view.self.guid, item: guid },
      };
  }
  return undefined;
}

/** What it would otherwise sell, for a point of skill or for a material that it uses. */
function disenchanting(mind: Mind, { skill, disenchanting: art }: Profession): Objective | undefined {
  const { atlas, view } = mind.client;
  if (!art || !view.spells.has(art.spell.id) || freeSlots(mind.client) === 0) return undefined;
  const isScrap = (item: Item | undefined): boolean => item !== undefined && scrapOf(item) !== 0;
  if (!carriedSlots(view).some(({ item }) => item && isScrap(atlas.find('items', item.entry))))
    return undefined;
  const belongings = new Belongings(mind);
  const isWorthIt = (item: Item): boolean =>
    (skillIn(view, skill) ?? 0) < art.greyAt ||
    [...belongings.needs.keys()].some((id) =>
      originsOf(atlas)
        .get(id)
        ?.scraps.some(({ from }) => from === scrapOf(item)),
    );
  const thing = belongings
    .carriedTo('sell')
    .find(
      ({ item, guid }) =>
        isScrap(item) &&
        !isKeepsake(item) &&
        !isPrecious(atlas, item) &&
        !isAvoided(mind, 'disenchant', guid) &&
        isWorthIt(item),
    );
  return thing && { type: 'disenchant', subject: thing.guid, spell: art.spell.id };
}

/** What it wears, with materials that it has and that no plan counts on. */
function enchanting(mind: Mind, { recipes }: Profession): Objective | undefined {
  const { view } = mind.client;
  if (planIn(mind)) return undefined;
  const known = recipes.filter(
    ({ enchantment, spell }) =>
      enchantment &&
      view.spells.has(spell.id) &&
      !isAvoided(mind, 'make', spell.id) &&
      hasMaterialsFor(mind, spell),
  );
  const worn = known.length > 0 ? new Belongings(mind).worn : [];
  for (const { spell } of known.reverse()) {
    const piece = worn.find(
      (thing) => thing && takesEnchantment(spell, thing.item) && gainByEnchanting(mind, spell, thing) > 0,
    );
    if (piece)
      return {
        type: 'make',
        subject: spell.id,
        cast: { spell: spell.id, target: view.self.guid, onItem: piece.guid },
      };
  }
  return undefined;
}

/** Reading a recipe, disenchanting, or enchanting its gear. */
export function nextHandiwork(mind: Mind): Objective | undefined {
  const professions = practisedBy(mind);
  const { view, mover } = mind.client;
  if (professions.length === 0 || isInCombat(view.self) || mover.isSwimming) return undefined;
  const enchanter = professions.find(({ skill }) => skill === ProfessionSkill.enchanting);
  return (
    reading(mind, professions) ??
    (enchanter && (disenchanting(mind, enchanter) ?? enchanting(mind, enchanter)))
  );
}
