/** World coordinates in yards: x points north, y west and z up. Facing is in radians from x towards y. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface Place extends Point {
  map: number;
}

export const TILE_YARDS = 1600 / 3;
export const TILES_PER_SIDE = 64;
const FULL_TURN = 2 * Math.PI;

/** The grid row of an x, or column of a y. Both count down as the coordinate grows. */
export const gridOf = (coordinate: number): number =>
  Math.floor(TILES_PER_SIDE / 2 - coordinate / TILE_YARDS);

/** The highest x of a grid row, or y of a column. */
export const gridEdge = (grid: number): number => (TILES_PER_SIDE / 2 - grid) * TILE_YARDS;

export const tileKey = (map: number, gridX: number, gridY: number): number =>
  (map * TILES_PER_SIDE + gridX) * TILES_PER_SIDE + gridY;

export const tileKeyAt = ({ map, x, y }: Place): number => tileKey(map, gridOf(x), gridOf(y));

export const pointOf = ({ x, y, z }: Point): Point => ({ x, y, z });

export const flatDistance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/**
 * In yards, through the air.
 *
 * @example distance(bot.view.self, post) < 4
 */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);

/** The facing, from 0 to 2π, that looks from one point at another. */
export function bearing(from: Point, to: Point): number {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return angle < 0 ? angle + FULL_TURN : angle;
}

/** The smaller angle between two facings, from 0 to π. */
export function turnBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % FULL_TURN;
  return turn > Math.PI ? FULL_TURN - turn : turn;
}

export const stepFrom = (from: Point, facing: number, yards: number): Point => ({
  x: from.x + Math.cos(facing) * yards,
  y: from.y + Math.sin(facing) * yards,
  z: from.z,
});

export const interpolate = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

/** Points come in so many shapes that reading a coordinate costs more than the sums, so each is read once. */
function yardsOffLeg(x: number, y: number, fromX: number, fromY: number, toX: number, toY: number): number {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.sqrt((fromX + dx * share - x) ** 2 + (fromY + dy * share - y) ** 2);
}

/** From a point to a straight leg, height aside. */
export const yardsToLeg = (point: Point, from: Point, to: Point): number =>
  yardsOffLeg(point.x, point.y, from.x, from.y, to.x, to.y);

/** To the nearest of a path's legs; infinite if it has none. */
export function yardsToPath({ x, y }: Point, points: readonly Point[]): number {
  let yards = Number.POSITIVE_INFINITY;
  for (let i = 1; i < points.length; i++)
    yards = Math.min(yards, yardsOffLeg(x, y, points[i - 1].x, points[i - 1].y, points[i].x, points[i].y));
  return yards;
}

export function pathLength(points: readonly Point[]): number {
  let yards = 0;
  for (let i = 1; i < points.length; i++) yards += distance(points[i - 1], points[i]);
  return yards;
}

/** The point `yards` along a path, or its end. */
export function pointAlong(points: readonly Point[], yards: number): Point {
  let left = yards;
  for (let i = 1; i < points.length; i++) {
    const leg = distance(points[i - 1], points[i]);
    if (left < leg) return interpolate(points[i - 1], points[i], left / leg);
    left -= leg;
  }
  return pointOf(points[points.length - 1]);
}
