import {
  CELLS_PER_TILE,
  CHUNKS_PER_TILE,
  type Liquid,
  LiquidKind,
  type Model,
  type Terrain,
  type TilePlace,
} from '../../../src/atlas/geometry.ts';
import { tilesUnder } from '../../../src/atlas/import/geometry/placing.ts';
import { flatAt } from '../../../src/atlas/import/geometry/terrain-file.ts';
import { gridEdge } from '../../../src/atlas/space.ts';
import { bakeTile } from '../bake.ts';
import { boxAround } from '../export/geometry/hierarchy.ts';
import { CELL_YARDS, chunkOf } from '../zone/cells.ts';
import { type Cavern, type Post, STEP_YARDS } from './cavern.ts';
import { shellOf } from './shell.ts';

export const GROUND_SOURCE = import.meta.url;

/** Terrain is what names a place's area and holds its lava, so a dungeon has some, this far under its floors. */
const BEDROCK_YARDS = 30;

interface DungeonTile extends TilePlace {
  terrain: Terrain;
  navmesh?: Uint8Array;
}

/** All that is solid in a dungeon, in the coordinates of its map. */
export interface DungeonGround {
  model: Model;
  tiles: DungeonTile[];
}

function lavaIn(basins: Post[], gridX: number, gridY: number, bedrock: number): Liquid | undefined {
  const surfaces = new Map<number, number>();
  const linesBy = (yards: number, grid: number): number[] =>
    [-STEP_YARDS, STEP_YARDS]
      .map((aside) => Math.floor((gridEdge(grid) - yards - aside) / CELL_YARDS))
      .filter((line) => line >= 0 && line < CELLS_PER_TILE);
  for (const { x, y, lava } of basins) {
    for (const row of linesBy(x, gridX))
      for (const column of linesBy(y, gridY)) surfaces.set(row * CELLS_PER_TILE + column, lava as number);
  }
  if (surfaces.size === 0) return undefined;
  const kinds = new Uint8Array(CHUNKS_PER_TILE ** 2);
  const levels = new Float32Array(CELLS_PER_TILE ** 2).fill(bedrock - 1);
  for (const [cell, level] of surfaces) {
    kinds[chunkOf(cell)] = LiquidKind.magma;
    levels[cell] = level;
  }
  return { kinds, row: 0, column: 0, rows: CELLS_PER_TILE, columns: CELLS_PER_TILE, levels };
}

/** The tiles that a cavern reaches into, without their navmeshes. */
function tilesOf(cavern: Cavern, map: number): DungeonTile[] {
  const posts = [...cavern.values()].flat();
  const box = boxAround(posts);
  const bedrock = Math.floor(box.low.z) - BEDROCK_YARDS;
  const basins = posts.filter(({ z, lava }) => lava !== undefined && z <= lava);
  return [...tilesUnder(map, box)].map(({ gridX, gridY }) => {
    const liquid = lavaIn(basins, gridX, gridY, bedrock);
    const terrain = {
      ...flatAt(bedrock),
      holes: new Uint16Array(),
      ...(liquid && { liquid }),
    };
    return { map, gridX, gridY, terrain };
  });
}

export async function bakeCavern(cavern: Cavern, map: number): Promise<DungeonGround> {
  const { model, surfaces } = shellOf(cavern);
  const tiles = tilesOf(cavern, map);
  for (const tile of tiles) tile.navmesh = await bakeTile(surfaces, tile, tile.terrain.base);
  return { model, tiles };
}
