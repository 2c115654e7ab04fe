import { gridOf, type Place, TILES_PER_SIDE, tileKey } from '../space.ts';

/**
 * An atlas's navmesh in outline. A region is a connected piece of one tile, some 67 yards across, with an anchor
 * to walk to. A district is the regions that are connected within a tile, and a land all that are connected.
 */
export interface Regions {
  /** By `tileKey`: its first region, and the one after its last. */
  tiles: Map<number, [first: number, end: number]>;
  /** For each region. */
  tile: Int32Array;
  district: Int32Array;
  /** Lands are numbered by their size, the largest first. */
  land: Int32Array;
  /** x, y and z for each. */
  anchors: Float32Array;
  /** For each, the low and the high x, then y, then z. */
  boxes: Int16Array;
  /** For each region, and one more. */
  firstEdge: Int32Array;
  /** For each edge: where it leads, and the three measures of its `Way`. */
  neighbours: Int32Array;
  ways: Uint16Array;
}

/** How far from the navmesh a place may be. */
const OFF_MESH_YARDS = 40;
/** A mesh stops short of walls, and only roughly follows the ground. */
const SLACK_YARDS = 2;

export const anchorOf = ({ tile, anchors }: Regions, region: number): Place => ({
  map: Math.floor(tile[region] / TILES_PER_SIDE ** 2),
  x: anchors[3 * region],
  y: anchors[3 * region + 1],
  z: anchors[3 * region + 2],
});

/** −1 if they are not neighbours. */
export function edgeBetween({ firstEdge, neighbours }: Regions, from: number, to: number): number {
  for (let edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++)
    if (neighbours[edge] === to) return edge;
  return -1;
}

/** What is beyond the map's edge is in its last tile, so that no search is longer than the map. */
export const gridOnMap = (coordinate: number): number =>
  Math.min(Math.max(gridOf(coordinate), 0), TILES_PER_SIDE - 1);

function boxesNear({ tiles, boxes }: Regions, { map, x, y, z }: Place, yards: number): [number, number][] {
  const found: [region: number, gapYards: number][] = [];
  const gap = (at: number, value: number): number => Math.max(boxes[at] - value, value - boxes[at + 1], 0);
  for (let gridX = gridOnMap(x + yards); gridX <= gridOnMap(x - yards); gridX++) {
    for (let gridY = gridOnMap(y + yards); gridY <= gridOnMap(y - yards); gridY++) {
      const [first, end] = tiles.get(tileKey(map, gridX, gridY)) ?? [0, 0];
      for (let region = first, at = 6 * first; region < end; region++, at += 6) {
        if (gap(at, x) <= yards && gap(at + 2, y) <= yards)
          found.push([region, gap(at, x) + gap(at + 2, y) + gap(at + 4, z)]);
      }
    }
  }
  return found;
}

/**
 * The regions that a place may lie in, or be `withinYards` of, by their boxes alone, the likeliest first. Only the navmesh can tell
 * which it is, but this loads nothing.
 */
export function regionsAt(regions: Regions, place: Place, withinYards = 0): number[] {
  const { land, anchors } = regions;
  let found = boxesNear(regions, place, SLACK_YARDS);
  if (withinYards > 0 || !found.some(([, gapYards]) => gapYards <= SLACK_YARDS))
    found = boxesNear(regions, place, Math.max(OFF_MESH_YARDS, withinYards));
  const leastYards = found.reduce(
    (least, [, gapYards]) => Math.min(least, gapYards),
    Number.POSITIVE_INFINITY,
  );
  const squaredTo = (region: number): number =>
    (anchors[3 * region] - place.x) ** 2 +
    (anchors[3 * region + 1] - place.y) ** 2 +
    (4 * (anchors[3 * region + 2] - place.z)) ** 2;
  return found
    .filter(([, gapYards]) => gapYards <= Math.max(leastYards + SLACK_YARDS, withinYards))
    .map(([region]) => region)
    .sort((a, b) => land[a] - land[b] || squaredTo(a) - squaredTo(b));
}
