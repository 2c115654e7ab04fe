import type { Navigation } from '../../wasm/navigation.ts';
import type { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Network } from '../runtime/link.ts';

/** What all the bots of a process share. */
export interface Surroundings {
  readonly atlas: Atlas;
  readonly physics: Physics;
  readonly navigation: Navigation;
  readonly network: Network;
  /** Takes one route from what this frame has time for, if any is left. */
  readonly mayPlan: () => boolean;
  /** How far the frames are behind the wall clock, where the server keeps its own time. */
  readonly behindMs?: () => number;
}
