import type { Guid } from '../../protocol/guid.ts';

/** One member is to put one foe out of the fight, and to keep it so. */
export interface Control {
  by: Guid;
  foe: Guid;
  /** The first rank of the spell. */
  spell: number;
}

/** One member is to stop what one foe is casting. */
export interface Interrupt {
  by: Guid;
  foe: Guid;
}

/** One healer is to heal one member before the other healers do. */
export interface Ward {
  by: Guid;
  member: Guid;
}

/** Who does what in a fight, so that no two do the same. Plain data. */
export interface Duties {
  controls: Control[];
  interrupts?: Interrupt[];
  wards?: Ward[];
  /** Who has ready a raising that can be cast in a fight. */
  rebirth?: Guid;
}
