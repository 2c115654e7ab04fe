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
  readyAtMs: number;
}

/** The carried item that heals or gives mana at once: a ready one first, then a free one, then the strongest. */
export function findPotion({ view, atlas, nowMs }: Witness, effect: number): Potion | undefined {
  let best: (Potion & { merit: number }) | undefined;
  for (const { guid, item: owned } of carriedSlots(view)) {
    const item = owned && atlas?.find('items', owned.entry);
    if (!item?.use?.consumed || item.requiredLevel > view.self.level) continue;
    const spell = atlas?.find('spells', item.use.spell);
    const gives = spell?.effects.some(
      ({ kind, misc }) => kind === effect && (kind !== Effect.energize || misc === PowerType.mana),
    );
    if (!spell || !gives || spell.castMs > 0) continue;
    const readyAtMs = Math.max(
      view.cooldowns.get(spell.id) ?? 0,
      view.cooldowns.get(-item.use.category) ?? 0,
    );
    const isConjured = item.sellCopper === 0;
    const merit = (readyAtMs <= nowMs ? 2000 : 0) + (isConjured ? 1000 : 0) + item.level;
    if (!best || merit > best.merit) best = { guid, spell, isConjured, readyAtMs, merit };
  }
  return best;
}
