import type { Guid } from '../../protocol/guid.ts';

/** One member is to put one foe out of the fight, and to keep it so. */
export interface Control {
  by: Guid;
  foe: Guid;
  /** The first rank of the spell. */
  spell: number;
}

/** Who does what in a fight, so that no two do the same. Plain data. */
export interface Duties {
  controls: Control[];
  /** Who is to stop the next cast of each foe that casts. */
  interrupts?: { by: Guid; foe: Guid }[];
}
