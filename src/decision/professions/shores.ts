import type { Atlas } from '../../atlas/atlas.ts';
import type { Area } from '../../atlas/content.ts';
import { CELLS_PER_TILE, CHUNKS_PER_TILE, LiquidKind, type Terrain } from '../../atlas/geometry.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { gridEdge, gridOf, type Place, TILE_YARDS, tileKey } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';

const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
const CELLS_PER_CHUNK = CELLS_PER_TILE / CHUNKS_PER_TILE;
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

const heightAt = ({ heights, base, scale }: Terrain, row: number, column: number): number =>
  base + (heights.length > 0 ? scale * heights[row * (CELLS_PER_TILE + 1) + column] : 0);

const chunkAt = (row: number, column: number): number =>
  CHUNKS_PER_TILE * Math.floor(row / CELLS_PER_CHUNK) + Math.floor(column / CELLS_PER_CHUNK);

/** The surface of the water over a cell; -Infinity where there is none. */
function waterAt({ liquid }: Terrain, row: number, column: number): number {
  if (!liquid) return Number.NEGATIVE_INFINITY;
  const down = row - liquid.row;
  const across = column - liquid.column;
  const isCovered = down >= 0 && down < liquid.rows && across >= 0 && across < liquid.columns;
  if (!isCovered || !(liquid.kinds[chunkAt(row, column)] & (LiquidKind.water | LiquidKind.ocean)))
    return Number.NEGATIVE_INFINITY;
  return liquid.levels[liquid.levels.length === 1 ? 0 : down * liquid.columns + across];
}

/** The depth of the shallowest water that a cast could land in; 0 if any cast could miss the water. */
function depthOfCasts(terrain: Terrain, row: number, column: number, facing: number): number {
  const feet = heightAt(terrain, row, column);
  let least = Number.POSITIVE_INFINITY;
  for (const { yards, turn } of CASTS) {
    // Rows run down x, and columns down y.
    const toRow = Math.round(row - (Math.cos(facing + turn) * yards) / CELL_YARDS);
    const toColumn = Math.round(column - (Math.sin(facing + turn) * yards) / CELL_YARDS);
    const level = waterAt(terrain, toRow, toColumn);
    if (Math.abs(feet - level) > HIGHEST_BANK_YARDS) return 0;
    least = Math.min(least, level - heightAt(terrain, toRow, toColumn));
    if (least < LEAST_DEPTH_YARDS) return 0;
  }
  return least;
}

function isFooting(terrain: Terrain, row: number, column: number): boolean {
  const feet = heightAt(terrain, row, column);
  const slope = Math.hypot(
    heightAt(terrain, row + 1, column) - heightAt(terrain, row - 1, column),
    heightAt(terrain, row, column + 1) - heightAt(terrain, row, column - 1),
  );
  return waterAt(terrain, row, column) - feet < MOST_WADING_YARDS && slope < 2 * STEEPEST_CELL_YARDS;
}

function isNearWater(terrain: Terrain, row: number, column: number): boolean {
  for (let down = row - NEAR_CELLS; down <= row + NEAR_CELLS; down += NEAR_CELLS) {
    for (let across = column - NEAR_CELLS; across <= column + NEAR_CELLS; across += NEAR_CELLS)
      if (waterAt(terrain, down, across) > heightAt(terrain, down, across)) return true;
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
      const chunk = chunkAt(row, column);
      const area = areasByBit(atlas).get(`${map} ${terrain.areas[terrain.areas.length === 1 ? 0 : chunk]}`);
      for (let direction = 0; area && direction < DIRECTIONS; direction++) {
        const facing = (2 * Math.PI * direction) / DIRECTIONS;
        const depth = depthOfCasts(terrain, row, column, facing);
        if (depth <= (best.get(chunk)?.depth ?? 0)) continue;
        const [x, y] = [gridEdge(gridX) - row * CELL_YARDS, gridEdge(gridY) - column * CELL_YARDS];
        best.set(chunk, { depth, shore: { map, x, y, z: heightAt(terrain, row, column), facing, area } });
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
