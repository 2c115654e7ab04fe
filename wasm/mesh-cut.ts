import { TILE_YARDS } from '../src/atlas/space.ts';
import { Header, type Layout, Polygon } from './detour-tile.ts';
import { type Cached, ENTRY_BYTES } from './tile-cache.ts';

const PIECE_BITS = 8;
export const POLYGONS_PER_PIECE = 2 ** PIECE_BITS;
/** Polygons are sorted by their cell, in a grid of 32 × 32 over the tile. */
const CELL_BITS = 10;
const INDEX_BITS = 16;

/** On the level, in world coordinates. */
export interface Area {
  lowX: number;
  lowY: number;
  highX: number;
  highY: number;
}

export const overlap = (a: Area, b: Area): boolean =>
  a.lowX <= b.highX && a.highX >= b.lowX && a.lowY <= b.highY && a.highY >= b.lowY;

/** The polygons from `first` to `end` of a cut's order, and the area that they cover. */
export interface Part extends Area {
  first: number;
  end: number;
}

/** How a tile's polygons are dealt into compact parts, each small enough to be one piece. */
export interface Cut extends Cached {
  order: Uint16Array;
  parts: Part[];
}

/** A tile in Detour's memory. The layout's offsets are addresses. */
export interface WholeTile {
  heap: DataView;
  header: number;
  layout: Layout;
}

export const EMPTY_CUT: Cut = { bytes: ENTRY_BYTES, order: new Uint16Array(), parts: [] };

/** A polygon's seat names its part, and its place in that part. */
export const partOfSeat = (seat: number): number => seat >> PIECE_BITS;
export const placeOfSeat = (seat: number): number => seat & (POLYGONS_PER_PIECE - 1);

/** Fills in the seat of each of the tile's polygons. */
export function findSeats({ order, parts }: Cut, seats: Uint32Array): void {
  parts.forEach(({ first, end }, part) => {
    for (let i = first; i < end; i++) seats[order[i]] = (part << PIECE_BITS) | (i - first);
  });
}

export const cornerOf = ({ heap, layout }: WholeTile, polygon: number, corner: number): number =>
  layout.vertices.at(heap.getUint16(polygon + Polygon.vertices + 2 * corner, true));

function areaOf(tile: WholeTile, polygons: Uint16Array): Area {
  const { heap, layout } = tile;
  let [lowX, lowY, highX, highY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < polygons.length; i++) {
    const polygon = layout.polygons.at(polygons[i]);
    for (let corner = heap.getUint8(polygon + Polygon.vertexCount) - 1; corner >= 0; corner--) {
      const vertex = cornerOf(tile, polygon, corner);
      const x = heap.getFloat32(vertex + 8, true);
      const y = heap.getFloat32(vertex, true);
      if (x < lowX) lowX = x;
      if (x > highX) highX = x;
      if (y < lowY) lowY = y;
      if (y > highY) highY = y;
    }
  }
  return { lowX, lowY, highX, highY };
}

/** Each number of a row or column, with a zero put between its bits. Interleaved, near cells have near numbers. */
const SPREAD = Uint16Array.from({ length: 2 ** (CELL_BITS / 2) }, (_, line) =>
  Number.parseInt(line.toString(2), 4),
);

const lineOf = (yards: number): number =>
  SPREAD[Math.min(Math.max(Math.floor((yards * SPREAD.length) / TILE_YARDS), 0), SPREAD.length - 1)];

/** For each polygon its cell, above its index; sorted. */
function sortedByCell(tile: WholeTile): Uint32Array {
  const { heap, header, layout } = tile;
  const lowX = heap.getFloat32(header + Header.low + 8, true);
  const lowY = heap.getFloat32(header + Header.low, true);
  const keys = new Uint32Array(layout.polygons.count);
  for (let index = 0; index < keys.length; index++) {
    const polygon = layout.polygons.at(index);
    // Halfway along a diagonal is near enough to the centre.
    const a = cornerOf(tile, polygon, 0);
    const b = cornerOf(tile, polygon, heap.getUint8(polygon + Polygon.vertexCount) >> 1);
    const x = (heap.getFloat32(a + 8, true) + heap.getFloat32(b + 8, true)) / 2;
    const y = (heap.getFloat32(a, true) + heap.getFloat32(b, true)) / 2;
    keys[index] = (((lineOf(x - lowX) << 1) | lineOf(y - lowY)) << INDEX_BITS) | index;
  }
  return keys.sort();
}

/** Halves a tile, along x and y in turn, until its parts are small enough. */
export function cutTile(tile: WholeTile): Cut {
  const keys = sortedByCell(tile);
  const order = new Uint16Array(keys);
  const parts: Part[] = [];
  const divide = (first: number, end: number, bit: number): void => {
    if (end - first > POLYGONS_PER_PIECE) {
      // What is crowded into one cell, as a tower's floors are, is taken as it comes.
      let middle = bit < INDEX_BITS ? first + POLYGONS_PER_PIECE : first;
      while (bit >= INDEX_BITS && middle < end && !(keys[middle] & (1 << bit))) middle++;
      divide(first, middle, bit - 1);
      divide(middle, end, bit - 1);
    } else if (end > first) {
      const { lowX, lowY, highX, highY } = areaOf(tile, order.subarray(first, end));
      parts.push({ first, end, lowX, lowY, highX, highY });
    }
  };
  divide(0, order.length, INDEX_BITS + CELL_BITS - 1);
  return { bytes: ENTRY_BYTES * (1 + parts.length) + order.byteLength, order, parts };
}
