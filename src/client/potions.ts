import { isConjured } from '../atlas/item-rules.ts';
import { Effect, type Spell } from '../atlas/spells.ts';
import { PowerType } from '../protocol/constants/objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { consumablesOf } from './inventory.ts';
import type { Witness } from './observe/witness.ts';

interface Potion {
  guid: Guid;
  spell: Spell;
  /** It cost nothing, as a healthstone does. */
  isConjured: boolean;
  level: number;
  readyAtMs: number;
}

/** The carried items that heal, or give mana, at once, and do their user no harm. */
export function potionsOf(witness: Witness, effect: number): Potion[] {
  const { cooldowns } = witness.view;
  return consumablesOf(witness).flatMap(({ guid, item, spell }) => {
    const gives = spell.effects.some(
      ({ kind, misc }) => kind === effect && (kind !== Effect.energize || misc === PowerType.mana),
    );
    if (!gives || spell.castMs > 0 || spell.effects.some(({ kind }) => kind === Effect.schoolDamage))
      return [];
    const readyAtMs = Math.max(cooldowns.get(spell.id) ?? 0, cooldowns.get(-(item.use?.category ?? 0)) ?? 0);
    return { guid, spell, isConjured: isConjured(item), level: item.level, readyAtMs };
  });
}

/** Of those that are ready, a free one, or else the strongest. */
export const findPotion = (witness: Witness, effect: number): Potion | undefined =>
  potionsOf(witness, effect)
    .filter(({ readyAtMs }) => readyAtMs <= witness.nowMs)
    .sort((a, b) => Number(b.isConjured) - Number(a.isConjured) || b.level - a.level)[0];
