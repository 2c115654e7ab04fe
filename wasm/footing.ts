import { NavFlag } from '../src/atlas/geometry.ts';
import type { Point } from '../src/atlas/space.ts';
import type { Anchor } from './anchor.ts';
import type { MeshQuery } from './mesh-query.ts';

/** How far a corner of a path may lie from the mesh, to rounding. */
const CORNER_YARDS = { flat: 0.1, height: 2 };

/** Small questions about the dry ground of one area. It is good only until the navigation is next asked anything. */
export class Footing {
  readonly #query: MeshQuery;

  /** @internal Users' compilers are kept from recast-navigation's types, which TypeScript 7 refuses. */
  constructor(query: MeshQuery) {
    this.#query = query;
  }

  /** The ground at a corner of a path. */
  atCorner(corner: Point): Anchor | undefined {
    return this.#query.nearest(corner, CORNER_YARDS.flat, CORNER_YARDS.height);
  }

  /** Of the floors straight above or below a point, the nearest. */
  under(point: Point): Anchor | undefined {
    const floors = this.#query.stackAt(point, NavFlag.ground);
    return floors.sort((a, b) => Math.abs(a.z - point.z) - Math.abs(b.z - point.z))[0];
  }

  /** Where a straight walk ends, if no wall, drop, steep slope or water is in its way. The height of `to` is ignored. */
  walk(from: Anchor, to: Point): Anchor | undefined {
    return this.#query.cast(from, to, NavFlag.ground);
  }
}
