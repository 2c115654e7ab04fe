import { boundsOf } from '../../../wasm/kernel-tile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { CELLS_PER_TILE, type Terrain, type TilePlace } from '../../atlas/geometry.ts';
import { gridEdge, TILE_YARDS, tileKey } from '../../atlas/space.ts';
import { cornerHeight, liquidAt, liquidKindAt } from '../../atlas/terrain-cells.ts';
import { remembered } from '../../runtime/remembered.ts';
import { inTurn } from '../turns.ts';
import {
  Prop,
  RELIEF_BYTES,
  RELIEF_CELLS,
  RELIEF_CORNERS,
  type Relief,
  reliefIn,
  type SheetPlace,
} from './sheet-formats.ts';

/** The square of a relief's cells that one tile fills. */
interface Patch {
  top: number;
  left: number;
  cells: number;
}

const MOST_CLUTTER = 255;

function sampleTerrain(
  { heights, levels, liquids }: Relief,
  { top, left, cells }: Patch,
  terrain: Terrain,
): void {
  const stride = CELLS_PER_TILE / cells;
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      heights[(top + row) * RELIEF_CORNERS + left + column] = cornerHeight(
        terrain,
        row * stride,
        column * stride,
      );
      if (row === cells || column === cells || !terrain.liquid) continue;
      const middleRow = row * stride + (stride >> 1);
      const middleColumn = column * stride + (stride >> 1);
      const level = liquidAt(terrain, middleRow, middleColumn);
      if (level === undefined) continue;
      const cell = (top + row) * RELIEF_CELLS + left + column;
      levels[cell] = level;
      liquids[cell] = liquidKindAt(terrain, middleRow, middleColumn);
    }
  }
}

function sampleTile(atlas: Atlas, relief: Relief, patch: Patch, { map, gridX, gridY }: TilePlace): void {
  const { top, left, cells } = patch;
  const rowOf = (x: number): number => ((gridEdge(gridX) - x) / TILE_YARDS) * cells;
  const columnOf = (y: number): number => ((gridEdge(gridY) - y) / TILE_YARDS) * cells;
  const { terrain, placements = [] } = atlas.ground(map, gridX, gridY) ?? {};
  if (terrain) sampleTerrain(relief, patch, terrain);
  else {
    // The outline of the navmesh is all that there is to go by.
    const { tiles, boxes, anchors } = atlas.regions;
    const [first, end] = tiles.get(tileKey(map, gridX, gridY)) ?? [0, 0];
    const within = (line: number): number => Math.min(cells, Math.max(0, Math.round(line)));
    for (let region = first; region < end; region++) {
      const [lowX, highX, lowY, highY] = boxes.subarray(6 * region);
      for (let row = within(rowOf(highX)); row <= within(rowOf(lowX)); row++) {
        const start = (top + row) * RELIEF_CORNERS + left;
        relief.heights.fill(
          anchors[3 * region + 2],
          start + within(columnOf(highY)),
          start + within(columnOf(lowY)) + 1,
        );
      }
    }
  }
  for (const { origin } of placements) {
    const row = Math.floor(rowOf(origin.x));
    const column = Math.floor(columnOf(origin.y));
    if (Math.min(row, column) < 0 || Math.max(row, column) >= cells) continue;
    const cell = (top + row) * RELIEF_CELLS + left + column;
    relief.clutter[cell] = Math.min(MOST_CLUTTER, relief.clutter[cell] + 1);
  }
}

/** It reads a tile at a time, past the bots' caches, for as long as it is wanted. */
export async function reliefOf(
  atlas: Atlas,
  sheet: SheetPlace,
  isWanted: () => boolean,
): Promise<Uint8Array> {
  const buffer = new ArrayBuffer(RELIEF_BYTES);
  const relief = reliefIn(buffer);
  relief.heights.fill(Number.NaN);
  const side = 2 ** sheet.level;
  const cells = RELIEF_CELLS / side;
  for (let at = 0; at < side ** 2 && isWanted(); at++) {
    const [down, across] = [Math.floor(at / side), at % side];
    const tile = { map: sheet.map, gridX: sheet.row * side + down, gridY: sheet.column * side + across };
    await inTurn(() => sampleTile(atlas, relief, { top: down * cells, left: across * cells, cells }, tile));
  }
  return new Uint8Array(buffer);
}

const modelBoundsOf = remembered((_: Atlas) => new Map<number, Float32Array>());

export async function propsOf(atlas: Atlas, tile: TilePlace, isWanted: () => boolean): Promise<Uint8Array> {
  const placements = (await inTurn(() => atlas.ground(tile.map, tile.gridX, tile.gridY)))?.placements ?? [];
  const known = modelBoundsOf(atlas);
  const learn = (id: number): void => {
    const model = known.has(id) ? undefined : atlas.model(id);
    if (model) known.set(id, boundsOf(model));
  };
  const props = new Float32Array(placements.length * Prop.floats);
  for (const [index, { model, basis, origin }] of placements.entries()) {
    if (!known.has(model) && isWanted()) await inTurn(() => learn(model));
    props.set([model, ...basis, origin.x, origin.y, origin.z], index * Prop.floats);
    props.set(known.get(model) ?? [], index * Prop.floats + Prop.low);
  }
  return new Uint8Array(props.buffer);
}
