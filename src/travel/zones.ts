import type { Atlas } from '../atlas/atlas.ts';
import type { Area } from '../atlas/content.ts';
import { CHUNKS_PER_TILE } from '../atlas/geometry.ts';
import { type Place, TILE_YARDS } from '../atlas/space.ts';
import { remembered } from '../runtime/remembered.ts';

const CHUNK_YARDS = TILE_YARDS / CHUNKS_PER_TILE;
const zonesOf = remembered((_: Atlas) => new Map<number, Area | undefined>());

/** The zone that a place lies in: an `Area` that is part of no other. */
export function zoneAt(atlas: Atlas, place: Place): Area | undefined {
  const zones = zonesOf(atlas);
  const key =
    (place.map * 2048 + Math.floor(place.x / CHUNK_YARDS)) * 2048 + Math.floor(place.y / CHUNK_YARDS);
  if (!zones.has(key)) {
    const area = atlas.areaAt(place);
    zones.set(key, area?.zone ? atlas.find('areas', area.zone) : area);
  }
  return zones.get(key);
}
