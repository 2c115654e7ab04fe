import { gridEdge, TILE_YARDS } from '../../src/atlas/space.ts';
import { normaliseTile } from '../../wasm/detour-tile.ts';

const BORDER = 0x8000;
/** A square's corners in Detour's order, as steps along world y and x, each with the side that follows it. */
const CORNERS = [
  { at: [0, 0], towards: [-1, 0], side: 4 },
  { at: [0, 1], towards: [0, 1], side: 2 },
  { at: [1, 1], towards: [1, 0], side: 0 },
  { at: [1, 0], towards: [0, -1], side: 6 },
];

/**
 * A navmesh tile of level squares, `side` to a side. Each floor has a height, and gives the `NavFlag` at a
 * world x and y, or 0 for no square. Floors are not joined to each other.
 */
export function gridMesh(gridX, gridY, side, floors) {
  const size = TILE_YARDS / side;
  const [lowX, lowY] = [gridEdge(gridX + 1), gridEdge(gridY + 1)];
  const squares = floors
    .flatMap(({ z, flagAt }) =>
      Array.from({ length: side * side }, (_, i) => {
        const [u, v] = [i % side, Math.floor(i / side)];
        return { u, v, z, flag: flagAt(lowX + (v + 0.5) * size, lowY + (u + 0.5) * size) };
      }),
    )
    .filter(({ flag }) => flag);
  const numbers = new Map(squares.map(({ u, v, z }, i) => [`${u} ${v} ${z}`, i + 1]));
  const count = squares.length;
  const polygons = 100 + 48 * count;
  const details = polygons + (32 + 48) * count;
  const triangles = details + 12 * count;
  const bytes = Buffer.alloc(triangles + 8 * count);
  const header = [0x444e4156, 7, 0, 0, 0, 0, count, 4 * count, 4 * count, count, 0, 2 * count, 0, 0, count];
  const measures = [1.6, 0.5, 1, lowY, -100, lowX, lowY + TILE_YARDS, 100, lowX + TILE_YARDS, 1];
  bytes.set(new Uint8Array(Uint32Array.from(header).buffer));
  bytes.set(new Uint8Array(Float32Array.from(measures).buffer), 60);
  for (const [i, { u, v, z, flag }] of squares.entries()) {
    const polygon = polygons + 32 * i;
    for (const [n, corner] of CORNERS.entries()) {
      const vertex = 100 + 12 * (4 * i + n);
      bytes.writeFloatLE(lowY + (u + corner.at[0]) * size, vertex);
      bytes.writeFloatLE(z, vertex + 4);
      bytes.writeFloatLE(lowX + (v + corner.at[1]) * size, vertex + 8);
      bytes.writeUInt16LE(4 * i + n, polygon + 4 + 2 * n);
      const next = [u + corner.towards[0], v + corner.towards[1]];
      const isOutside = next.some((step) => step < 0 || step >= side);
      const neighbour = isOutside ? BORDER | corner.side : (numbers.get(`${next.join(' ')} ${z}`) ?? 0);
      bytes.writeUInt16LE(neighbour, polygon + 16 + 2 * n);
    }
    bytes.set([flag, 0, 4], polygon + 28);
    bytes.writeUInt32LE(2 * i, details + 12 * i + 4);
    bytes[details + 12 * i + 9] = 2;
    bytes.set([0, 1, 2, 0b000101, 0, 2, 3, 0b010100], triangles + 8 * i);
  }
  return { map: 0, gridX, gridY, navmesh: normaliseTile(bytes, gridX, gridY, (_, flags) => flags) };
}
