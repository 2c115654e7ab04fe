import { Effect, type Spell } from '../atlas/spells.ts';
import { PowerType } from '../protocol/constants/objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { carriedSlots } from './inventory.ts';
import type { Witness } from './observe/witness.ts';

export interface Potion {
  guid: Guid;
  spell: Spell;
  /** It cost nothing, as a healthstone does. */
  isConjured: boolean;
  level: number;
  readyAtMs: number;
}

/** The carried items that heal, or give mana, at once. */
export function potionsOf({ view, atlas }: Witness, effect: number): Potion[] {
  return carriedSlots(view).flatMap(({ guid, item: owned }) => {
    const item = owned && atlas?.find('items', owned.entry);
    if (!item?.use?.consumed || item.requiredLevel > view.self.level) return [];
    const spell = atlas?.find('spells', item.use.spell);
    const gives = spell?.effects.some(
      ({ kind, misc }) => kind === effect && (kind !== Effect.energize || misc === PowerType.mana),
    );
    if (!spell || !gives || spell.castMs > 0) return [];
    const readyAtMs = Math.max(
      view.cooldowns.get(spell.id) ?? 0,
      view.cooldowns.get(-item.use.category) ?? 0,
    );
    return { guid, spell, isConjured: item.sellCopper === 0, level: item.level, readyAtMs };
  });
}

/** Of those that are ready, a free one, or else the strongest. */
export const findPotion = (witness: Witness, effect: number): Potion | undefined =>
  potionsOf(witness, effect)
    .filter(({ readyAtMs }) => readyAtMs <= witness.nowMs)
    .sort((a, b) => Number(b.isConjured) - Number(a.isConjured) || b.level - a.level)[0];
