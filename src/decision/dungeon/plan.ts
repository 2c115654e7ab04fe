import type { Point } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';

export interface Pull {
  puller: Guid;
  target: Guid;
  /** Where the puller waits for its target to be in reach, and strikes from. */
  from: Point;
  /** Those that are expected to come, in the order that they are to die. */
  foes: Guid[];
}

/** The step of a run that a party is at. Plain data. */
export interface Plan {
  /** `rest` is any wait at the camp, `regroup` one for members that are dead or far away. */
  step: 'advance' | 'rest' | 'pull' | 'fight' | 'operate' | 'regroup';
  /** Where the party stands or is bound for, and where it holds its fights: clear of all that it has yet to pull. */
  camp: Point;
  /** It stays through the fight that it brings. A fight that nobody asked for has none. */
  pull?: Pull;
  /** For `operate`: who is to use which door or lever, by its spawn. */
  operate?: { by: Guid; spawn: number };
  /** What the guide tells the party. */
  remark?: string;
}
