import type { Guid } from '../../protocol/guid.ts';

/** Who does what in a fight, so that no two do the same. Plain data. */
export interface Duties {
  controls: { by: Guid; foe: Guid }[];
}
