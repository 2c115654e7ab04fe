import { distance, interpolate, type Point } from '../../../src/atlas/space.ts';
import type { Solids } from './solids.ts';

/** A little over half a body's width: any surface under this square may be what carries it. */
const REACH_YARDS = 0.35;
const FOOTING_YARDS = 0.5;
const HOVER_YARDS = 2;
/** A swimmer's feet are well under the surface, but liquid is mapped in cells wider than a body. */
const SHORE_YARDS = 1;
/** How far a bending fall can stray from the line between two of its packets. */
const BRUSH_YARDS = 1;

export function isSupported(solids: Solids, map: number, { x, y, z }: Point, hovers: boolean): boolean {
  if (Math.abs(z - solids.terrainHeight(map, x, y)) <= FOOTING_YARDS) return true;
  const footing = solids.footing(map, {
    x,
    y,
    z: z + FOOTING_YARDS,
    reachYards: REACH_YARDS,
    wallEdges: true,
  });
  return z - footing <= (hovers ? HOVER_YARDS : FOOTING_YARDS) || !solids.isCharted(map, x, y);
}

/** How far a point is under the highest liquid near it: negative above it, −∞ where there is none. */
function depthOf(solids: Solids, map: number, { x, y, z }: Point): number {
  let level = -Infinity;
  for (let north = -SHORE_YARDS; north <= SHORE_YARDS; north += 2 * SHORE_YARDS) {
    for (let west = -SHORE_YARDS; west <= SHORE_YARDS; west += 2 * SHORE_YARDS) {
      level = Math.max(level, solids.liquidLevel(map, x + north, y + west));
    }
  }
  return level - z;
}

/** The atlas knows liquid only as a part of terrain, so where there is none a swimmer is believed. */
export const isInLiquid = (solids: Solids, map: number, point: Point): boolean =>
  depthOf(solids, map, point) > 0 || Number.isNaN(solids.terrainHeight(map, point.x, point.y));

export const isOnLiquid = (solids: Solids, map: number, point: Point, hovers: boolean): boolean =>
  Math.abs(depthOf(solids, map, point)) <= (hovers ? HOVER_YARDS : FOOTING_YARDS);

/** Whether a fall between two points came near anything that could have slowed it. */
export function brushesSurface(solids: Solids, map: number, from: Point, to: Point): boolean {
  const samples = Math.max(1, Math.ceil(distance(from, to) / BRUSH_YARDS));
  for (let i = samples; i >= 0; i--) {
    const point = interpolate(from, to, i / samples);
    const shaft = {
      x: point.x,
      y: point.y,
      z: point.z + BRUSH_YARDS,
      reachYards: BRUSH_YARDS,
      wallEdges: true,
    };
    const footing = solids.footing(map, shaft);
    if (Math.max(footing - point.z, depthOf(solids, map, point)) >= -BRUSH_YARDS) return true;
  }
  return !solids.isCharted(map, to.x, to.y);
}
