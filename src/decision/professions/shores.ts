import type { Atlas } from '../../atlas/atlas.ts';
import type { Area } from '../../atlas/content.ts';
import { CELLS_PER_TILE, LiquidKind, type Terrain } from '../../atlas/geometry.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { gridEdge, gridOf, type Place, TILE_YARDS, tileKey } from '../../atlas/space.ts';
import { chunkOf, cornerHeight, liquidAt, liquidKindAt } from '../../atlas/terrain-cells.ts';
import { remembered } from '../../runtime/remembered.ts';

const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
/** The servers drop the bobber 10 to 20 yards off, within a quarter of a radian of straight ahead. */
const CASTS = [10, 15, 20].flatMap((yards) => [0, -0.24, 0.24].map((turn) => ({ yards, turn })));
/** vMaNGOS wants water that could be swum in. */
const LEAST_DEPTH_YARDS = 1.6;
/** Wading is allowed, and swimming is not: a gnome swims in 0.75 yards. */
const MOST_WADING_YARDS = 0.4;
const HIGHEST_BANK_YARDS = 4;
const STEEPEST_CELL_YARDS = 3;
const DIRECTIONS = 16;
const NEAR_CELLS = 3;

/** Somewhere to stand and fish. */
export interface Shore extends Place {
  facing: number;
  area: Area;
}

/** The surface of the water over a cell; -Infinity where there is none. */
function waterAt(terrain: Terrain, row: number, column: number): number {
  const isWater = liquidKindAt(terrain, row, column) & (LiquidKind.water | LiquidKind.ocean);
  return (isWater ? liquidAt(terrain, row, column) : undefined) ?? Number.NEGATIVE_INFINITY;
}

/** The depth of the shallowest water that a cast could land in; 0 if any cast could miss the water. */
function depthOfCasts(terrain: Terrain, row: number, column: number, facing: number): number {
  const feet = cornerHeight(terrain, row, column);
  let least = Number.POSITIVE_INFINITY;
  for (const { yards, turn } of CASTS) {
    // Rows run down x, and columns down y.
    const toRow = Math.round(row - (Math.cos(facing + turn) * yards) / CELL_YARDS);
    const toColumn = Math.round(column - (Math.sin(facing + turn) * yards) / CELL_YARDS);
    const level = waterAt(terrain, toRow, toColumn);
    if (Math.abs(feet - level) > HIGHEST_BANK_YARDS) return 0;
    least = Math.min(least, level - cornerHeight(terrain, toRow, toColumn));
    if (least < LEAST_DEPTH_YARDS) return 0;
  }
  return least;
}

function isFooting(terrain: Terrain, row: number, column: number): boolean {
  const feet = cornerHeight(terrain, row, column);
  const slope = Math.hypot(
    cornerHeight(terrain, row + 1, column) - cornerHeight(terrain, row - 1, column),
    cornerHeight(terrain, row, column + 1) - cornerHeight(terrain, row, column - 1),
  );
  return waterAt(terrain, row, column) - feet < MOST_WADING_YARDS && slope < 2 * STEEPEST_CELL_YARDS;
}

function isNearWater(terrain: Terrain, row: number, column: number): boolean {
  for (let down = row - NEAR_CELLS; down <= row + NEAR_CELLS; down += NEAR_CELLS) {
    for (let across = column - NEAR_CELLS; across <= column + NEAR_CELLS; across += NEAR_CELLS)
      if (waterAt(terrain, down, across) > cornerHeight(terrain, down, across)) return true;
  }
  return false;
}

const areasByBit = atlasIndex(
  (atlas) => new Map(atlas.table('areas').map((area) => [`${area.map} ${area.exploreBit}`, area])),
);

/** The best of each chunk. */
function survey(atlas: Atlas, map: number, gridX: number, gridY: number): Shore[] {
  const terrain = atlas.ground(map, gridX, gridY)?.terrain;
  if (!terrain?.liquid || !terrain.areas) return [];
  const best = new Map<number, { depth: number; shore: Shore }>();
  for (let row = 1; row < CELLS_PER_TILE; row++) {
    for (let column = 1; column < CELLS_PER_TILE; column++) {
      if (!isNearWater(terrain, row, column) || !isFooting(terrain, row, column)) continue;
      const chunk = chunkOf(row, column);
      const area = areasByBit(atlas).get(`${map} ${terrain.areas[terrain.areas.length === 1 ? 0 : chunk]}`);
      for (let direction = 0; area && direction < DIRECTIONS; direction++) {
        const facing = (2 * Math.PI * direction) / DIRECTIONS;
        const depth = depthOfCasts(terrain, row, column, facing);
        if (depth <= (best.get(chunk)?.depth ?? 0)) continue;
        const [x, y] = [gridEdge(gridX) - row * CELL_YARDS, gridEdge(gridY) - column * CELL_YARDS];
        best.set(chunk, { depth, shore: { map, x, y, z: cornerHeight(terrain, row, column), facing, area } });
      }
    }
  }
  return [...best.values()].map(({ shore }) => shore);
}

const surveyed = remembered((_: Atlas) => new Map<number, Shore[]>());

/** The shores in the tile of each place, and in the eight around it. Water inside a building is not seen. */
export function shoresAround(atlas: Atlas, places: Place[]): Shore[] {
  const found = new Map<number, Shore[]>();
  for (const { map, x, y } of places) {
    for (const gridX of [-1, 0, 1].map((step) => gridOf(x) + step)) {
      for (const gridY of [-1, 0, 1].map((step) => gridOf(y) + step)) {
        const key = tileKey(map, gridX, gridY);
        const shores = surveyed(atlas).get(key) ?? survey(atlas, map, gridX, gridY);
        surveyed(atlas).set(key, shores);
        found.set(key, shores);
      }
    }
  }
  return [...found.values()].flat();
}
