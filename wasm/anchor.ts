import type { Point } from '../src/atlas/space.ts';

/** A point on the mesh. Its polygon is good only until the next window opens. */
export interface Anchor extends Point {
  polygon: number;
}
