import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Area } from '../../../src/atlas/content.ts';
import { CHUNKS_PER_TILE } from '../../../src/atlas/geometry.ts';
import { TILE_YARDS } from '../../../src/atlas/space.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { Body } from '../entities/body.ts';

const CHUNK_YARDS = TILE_YARDS / CHUNKS_PER_TILE;
const CHUNKS_PER_SIDE = 64 * CHUNKS_PER_TILE;

const areasByChunk = remembered((_: Atlas) => new Map<number, Area | undefined>());
const chunkOf = (yards: number): number => Math.floor(CHUNKS_PER_SIDE / 2 - yards / CHUNK_YARDS);

/** As `Atlas.areaAt`, which reads a tile each time, but asked once for each chunk of terrain. */
export function areaOf(body: Body): Area | undefined {
  const { atlas } = body.world;
  const areas = areasByChunk(atlas);
  const key = (body.map * CHUNKS_PER_SIDE + chunkOf(body.x)) * CHUNKS_PER_SIDE + chunkOf(body.y);
  const known = areas.get(key);
  if (known || areas.has(key)) return known;
  const area = atlas.areaAt(body);
  areas.set(key, area);
  return area;
}

export function zoneOf(body: Body): number {
  const area = areaOf(body);
  return area?.zone || (area?.id ?? 0);
}
