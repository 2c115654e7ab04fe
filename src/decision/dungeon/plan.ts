import type { Point } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';

export interface Pull {
  puller: Guid;
  target: Guid;
  /** Where the puller strikes from. If its target is not in reach there, it walks on until it is, or is noticed. */
  from: Point;
  /** The target is on its way to `from`, and is waited for. */
  isAmbush?: true;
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
  /** The coming pull. `mana` is the share of a healer's pool that such a fight has lately cost, with a reserve. */
  next?: { foes: number; isBoss?: true; mana: number };
  /** For `operate`: who is to use which door, lever or chest. */
  operate?: { by: Guid; object: Guid; atMs: number };
  /** What the guide tells the party. */
  remark?: string;
}
