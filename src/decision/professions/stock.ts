import type { ItemCount } from '../../atlas/content.ts';
import type { Mind } from '../memory.ts';
import { type Belonging, Belongings } from '../upkeep/belongings.ts';
import { thingsToPartWith } from '../upkeep/surplus.ts';
import { planIn } from './materials.ts';
import { lackOf } from './purchases.ts';
import { originsOf } from './yields.ts';

// What a character would ask of other players, and what it could offer them.

/** What its plan has yet to seek in the field or to buy. A step ends when the bags hold enough, however it came. */
export const materialsLacking = (mind: Mind): ItemCount[] =>
  (planIn(mind)?.steps ?? []).flatMap((step) => {
    const until = step.kind === 'seek' || step.kind === 'buy' ? step.until : undefined;
    return until && lackOf(mind, until) > 0 ? { id: until.id, count: lackOf(mind, until) } : [];
  });

/** The materials and crafted goods that it would otherwise sell to a vendor. */
export const goodsToSpare = (mind: Mind, belongings = new Belongings(mind)): Belonging[] =>
  thingsToPartWith(mind, belongings).filter(
    ({ item }) => originsOf(mind.client.atlas).has(item.id) && item.binds !== 'onPickup',
  );
