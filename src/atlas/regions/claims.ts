import type { TilePolygons } from '../../../wasm/mesh-polygons.ts';
import { MinHeap } from '../../runtime/min-heap.ts';
import { NavFlag } from '../geometry.ts';
import { distance, interpolate, type Point } from '../space.ts';
import { effortOf, NO_WAY, type Way } from './way.ts';

/** No part of a region is further than this from its anchor. */
const REACH_YARDS = 110;

/** How a polygon is come to from its region's anchor. */
interface Claim {
  region: number;
  /** To the middle of the edge by which it is entered. */
  way: Way;
  gate: [Point, Point] | undefined;
  /** The last corner that the way bends round, and how far along the way that is. */
  bend: Point;
  bendYards: number;
  isFinal: boolean;
}

const sideOf = (from: Point, to: Point, { x, y }: Point): number =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

/** Gives each polygon of a tile to the anchor that is the least effort away on foot. */
export class Claims {
  readonly #polygons: TilePolygons;
  readonly #claims: (Claim | undefined)[];
  readonly #heap = new MinHeap();

  constructor(polygons: TilePolygons) {
    this.#polygons = polygons;
    this.#claims = new Array(polygons.count).fill(undefined);
  }

  /** −1 if it has none. */
  regionOf(polygon: number): number {
    return this.#claims[polygon]?.region ?? -1;
  }

  stake(region: number, polygon: number, bend: Point): void {
    this.#claims[polygon] = { region, way: NO_WAY, gate: undefined, bend, bendYards: 0, isFinal: false };
    this.#heap.push(0, polygon);
  }

  /** From its region's anchor to a point of a polygon. */
  wayTo(polygon: number, point: Point): Way {
    return this.#onTo(polygon, point).way;
  }

  spread(): void {
    const polygons = this.#polygons;
    while (this.#heap.size > 0) {
      const polygon = this.#heap.pop();
      const claim = this.#claims[polygon] as Claim;
      if (claim.isFinal) continue;
      claim.isFinal = true;
      for (let corner = 0; corner < polygons.cornersOf(polygon); corner++) {
        const next = polygons.neighbour(polygon, corner);
        const rival = this.#claims[next < 0 ? polygon : next];
        if (rival?.isFinal) continue;
        const gate: [Point, Point] = [polygons.corner(polygon, corner), polygons.corner(polygon, corner + 1)];
        const offer = this.#onTo(polygon, interpolate(gate[0], gate[1], 0.5));
        const effort = effortOf(offer.way);
        if (offer.way.yards > REACH_YARDS || (rival && effortOf(rival.way) <= effort)) continue;
        offer.gate = gate;
        this.#claims[next] = offer;
        this.#heap.push(Math.round(16 * effort), next);
      }
    }
  }

  /** A way from the middle of one edge to the next would zigzag, so it bends only where it would miss the gate. */
  #onTo(polygon: number, point: Point): Claim {
    let { region, way, gate, bend, bendYards } = this.#claims[polygon] as Claim;
    if (gate && sideOf(bend, point, gate[0]) * sideOf(bend, point, gate[1]) > 0) {
      const [a, b] = gate;
      const isFirst = distance(bend, a) + distance(a, point) < distance(bend, b) + distance(b, point);
      bendYards += distance(bend, isFirst ? a : b);
      bend = isFirst ? a : b;
    }
    const yards = bendYards + distance(bend, point);
    const further = Math.max(0, yards - way.yards);
    const surface = this.#polygons.surfaceOf(polygon);
    way = {
      yards,
      wetYards: Math.min(yards, way.wetYards + (surface === NavFlag.water ? further : 0)),
      steepYards: Math.min(yards, way.steepYards + (surface === NavFlag.steep ? further : 0)),
    };
    return { region, way, gate, bend, bendYards, isFinal: false };
  }
}
