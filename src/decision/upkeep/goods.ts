import type { Atlas } from '../../atlas/atlas.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { isConjured, isForQuests } from '../../atlas/item-rules.ts';
import { isMeal } from '../../atlas/spell-traits.ts';
import { Aura, appliesAura, Effect, EffectTarget, type Spell, type SpellEffect } from '../../atlas/spells.ts';
import { ItemFlag } from '../../protocol/constants/items.ts';
import { PowerType } from '../../protocol/constants/objects.ts';
import { remembered } from '../../runtime/remembered.ts';

/** The cooldown that potions share, and that a healthstone or a bandage does not. */
const POTION_CATEGORY = 4;
const BANDAGE_MECHANIC = 16;

export const Quality = { poor: 0, uncommon: 2, rare: 3, epic: 4 } as const;
/** A count of lots is one byte on the wire. */
export const MOST_LOTS = 255;

export type Use = 'food' | 'drink' | 'healingPotion' | 'manaPotion' | 'bandage' | 'hearthstone' | 'mount';

const MEALS: [Use, number][] = [
  ['drink', Aura.powerRegeneration],
  ['food', Aura.healthRegeneration],
];

const USES: [Use, (effect: SpellEffect, use: NonNullable<Item['use']>) => boolean][] = [
  ['healingPotion', ({ kind }, { category }) => kind === Effect.heal && category === POTION_CATEGORY],
  [
    'manaPotion',
    ({ kind, misc }, { category }) =>
      kind === Effect.energize && misc === PowerType.mana && category === POTION_CATEGORY,
  ],
  ['hearthstone', ({ kind, targets }) => kind === Effect.teleport && targets.includes(EffectTarget.home)],
  ['mount', ({ aura }) => aura === Aura.mounted],
];

const usesIn = remembered((atlas: Atlas) =>
  remembered(({ use }: Item): Use | undefined => {
    const spell = use && atlas.find('spells', use.spell);
    if (!use || !spell) return undefined;
    if (use.consumed && isMeal(spell)) return MEALS.find(([, aura]) => appliesAura(spell, aura))?.[0];
    if (use.consumed && spell.mechanic === BANDAGE_MECHANIC) return 'bandage';
    return USES.find(([, test]) => spell.effects.some((effect) => test(effect, use)))?.[0];
  }),
);

/** What an item is good for, going by its spell. */
export const useOf = (atlas: Atlas, item: Item): Use | undefined => item.use && usesIn(atlas)(item);

/** The percentage that a mount's spell adds; 0 for any other spell. */
export const mountSpeedOf = (spell: Spell | undefined): number =>
  spell?.effects.find(({ aura }) => aura === Aura.mountedSpeed)?.points[0] ?? 0;

const madeBySpells = atlasIndex((atlas) => {
  const spells = atlas.table('spells');
  const ofDeaths = spells.flatMap(({ effects }) => effects.filter(({ aura }) => aura === Aura.itemOnDeath));
  const reagents = new Set(spells.flatMap(({ reagents = [] }) => reagents.map(({ id }) => id)));
  return {
    tools: new Set(spells.flatMap(({ tools }) => tools ?? [])),
    shards: new Set(ofDeaths.flatMap(({ item }) => (item && reagents.has(item) ? item : []))),
  };
});

/** What one spell makes of a dying enemy and another uses up. Some quests' items are made that way too. */
export const shardsIn = (atlas: Atlas): ReadonlySet<number> => madeBySpells(atlas).shards;

export const isShard = (atlas: Atlas, { id }: Item): boolean => shardsIn(atlas).has(id);

/** What could not be had again: it goes to the bank, and is never sold or destroyed. */
export const isKeepsake = (item: Item): boolean =>
  item.quality >= Quality.epic || (item.sellCopper === 0 && item.binds === 'onPickup' && !isConjured(item));

/** Some spell needs it to be carried. */
export const isTool = (atlas: Atlas, { id }: Item): boolean => madeBySpells(atlas).tools.has(id);

/** Never sold or destroyed, and carried unless it is for a quest that is not in the log. */
export function isPrecious(atlas: Atlas, item: Item): boolean {
  const use = useOf(atlas, item);
  return (
    use === 'hearthstone' ||
    use === 'mount' ||
    isForQuests(item) ||
    item.class === ItemClass.key ||
    ((item.flags ?? 0) & ItemFlag.indestructible) !== 0 ||
    isTool(atlas, item)
  );
}

const itemsOf = (atlas: Atlas, ids: number[]): Item[] =>
  [...new Set(ids)].flatMap((id) => atlas.find('items', id) ?? []);

/** All that some vendor sells with no condition. */
export const soldItems = atlasIndex((atlas) =>
  itemsOf(
    atlas,
    atlas
      .table('vendors')
      .flatMap(({ wares }) => wares.flatMap(({ item, condition }) => (condition ? [] : item))),
  ),
);

/** What a player could buy or loot, which leaves out a database's test and staff items. */
export const obtainableItems = atlasIndex((atlas) => {
  const drops = (['creatureLoot', 'gameObjectLoot', 'referenceLoot'] as const)
    .flatMap((name) => atlas.table(name))
    .flatMap((table) => table.drops.flatMap(({ id, reference }) => (reference ? [] : id)));
  return itemsOf(atlas, [...soldItems(atlas).map(({ id }) => id), ...drops]);
});
