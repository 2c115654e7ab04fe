import type { ItemCount } from '../../atlas/content.ts';
import type { Mind } from '../memory.ts';
import { planIn } from './materials.ts';
import { lackOf } from './purchases.ts';

/** What its plan has yet to seek in the field or to buy. A step ends when the bags hold enough, however it came. */
export const materialsLacking = (mind: Mind): ItemCount[] =>
  (planIn(mind)?.steps ?? []).flatMap((step) => {
    const until = step.kind === 'seek' || step.kind === 'buy' ? step.until : undefined;
    return until && lackOf(mind, until) > 0 ? { id: until.id, count: lackOf(mind, until) } : [];
  });
