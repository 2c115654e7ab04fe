import { surfaceOf } from '../../../../wasm/detour-tile.ts';
import { TilePolygons } from '../../../../wasm/mesh-polygons.ts';
import { NavFlag } from '../../../atlas/geometry.ts';
import { gridEdge, type Point } from '../../../atlas/space.ts';

/** A piece of navmesh, in the world's coordinates. */
export interface Polygon {
  /** A `NavFlag`. */
  surface: number;
  corners: Point[];
  /** Bit n is set if nothing lies beyond the edge that begins at corner n. */
  walls: number;
  low: Point;
  high: Point;
}

function polygonOf(surface: number, corners: Point[], walls: number): Polygon {
  const [low, high] = [{ ...corners[0] }, { ...corners[0] }];
  for (const corner of corners) {
    for (const axis of ['x', 'y', 'z'] as const) {
      low[axis] = Math.min(low[axis], corner[axis]);
      high[axis] = Math.max(high[axis], corner[axis]);
    }
  }
  return { surface, corners, walls, low, high };
}

/** Those that a path may lead over, and the lava and slime that it may not. */
export function polygonsOf(navmesh: Uint8Array, gridX: number, gridY: number): Polygon[] {
  const tile = new TilePolygons(navmesh, gridX, gridY);
  const polygons: Polygon[] = [];
  for (let index = 0; index < tile.count; index++) {
    if (!tile.surfaceOf(index)) continue;
    const corners: Point[] = [];
    let walls = 0;
    for (let corner = 0; corner < tile.cornersOf(index); corner++) {
      const { x, y, z } = tile.corner(index, corner);
      corners.push({ x: x + gridEdge(gridX + 1), y: y + gridEdge(gridY + 1), z });
      if (tile.neighbour(index, corner) < 0 && tile.borderSide(index, corner) < 0) walls |= 1 << corner;
    }
    polygons.push(polygonOf(tile.surfaceOf(index), corners, walls));
  }
  const harmful = surfaceOf(navmesh, NavFlag.harmful);
  for (let first = 0; first < harmful.length; first += 9) {
    const corners = [first, first + 3, first + 6].map((at) => ({
      x: harmful[at],
      y: harmful[at + 1],
      z: harmful[at + 2],
    }));
    polygons.push(polygonOf(NavFlag.harmful, corners, 0));
  }
  return polygons;
}
