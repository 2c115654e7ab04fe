import type { Point } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';

/** The step of a run that a party is at. Plain data. */
export interface Plan {
  step: 'advance' | 'rest' | 'pull' | 'fight' | 'operate' | 'regroup';
  /** Where the party stands, and where it holds its fights: clear of all that it has yet to pull. */
  camp: Point;
  /** `foes` are those that are expected to come, in the order that they are to die. */
  pull?: { puller: Guid; target: Guid; from: Point; foes: Guid[] };
}
