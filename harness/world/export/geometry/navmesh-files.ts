import { NavFlag } from '../../../../src/atlas/geometry.ts';
import { type Generator, NAVMESH_MAGIC } from '../../../../src/atlas/import/geometry/navmesh-file.ts';
import { TILE_YARDS } from '../../../../src/atlas/space.ts';
import {
  DETOUR_VERSION,
  MAX_POLYGONS_PER_TILE,
  type Marking,
  MESH_ORIGIN,
  widenTile,
} from '../../../../wasm/detour-tile.ts';
import { bytesOf, f32, u32 } from './bytes.ts';

const USES_LIQUIDS = 1;

/** A `.mmap` file: where a map's tiles begin, their size, and how many there may be. */
export const meshFile = (tileCount: number): Buffer =>
  bytesOf([
    f32(MESH_ORIGIN, 0, MESH_ORIGIN, TILE_YARDS, TILE_YARDS),
    u32(Math.max(1, tileCount), MAX_POLYGONS_PER_TILE),
  ]);

/** A `.mmtile` file, marked as `generator` would have. */
export function navmeshFile(navmesh: Uint8Array, { versions, markings }: Generator): Buffer {
  const markingOfFlag: Marking[] = [];
  for (const [name, flag] of Object.entries(NavFlag)) {
    [markingOfFlag[flag]] = markings[name as keyof typeof NavFlag];
  }
  const tile = widenTile(navmesh, (flag) => markingOfFlag[flag]);
  return bytesOf([NAVMESH_MAGIC, u32(DETOUR_VERSION, versions[0], tile.length, USES_LIQUIDS), tile]);
}
