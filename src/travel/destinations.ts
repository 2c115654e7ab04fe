import type { Atlas } from '../atlas/atlas.ts';
import type { Area } from '../atlas/content.ts';
import { type Place, TILE_YARDS, TILES_PER_SIDE } from '../atlas/space.ts';
import { NpcFlag } from '../protocol/constants/objects.ts';
import { remembered } from '../runtime/remembered.ts';
import { suggest } from '../runtime/suggest.ts';
import { placeOf } from './passages.ts';
import { zoneAt } from './zones.ts';

/** Of each rank of a zone's places. */
const MOST_PLACES = 24;
export const EDGE_YARDS = Math.floor((TILE_YARDS * TILES_PER_SIDE) / 2);

/** The places that a name may mean, in ranks: any of the first is better than any of the next. */
export type Whereabouts = Place[][];

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}-]/gu, '');

const fewOf = (places: Place[]): Place[] =>
  places.filter((_, i) => i % Math.ceil(places.length / MOST_PLACES) === 0).map(placeOf);

const placesByArea = remembered((atlas: Atlas) =>
  remembered((area: Area): Whereabouts => {
    const isIn = (place: Place): boolean =>
      place.map === area.map && (area.zone ? atlas.areaAt(place) : zoneAt(atlas, place)) === area;
    const spawns = atlas.table('creatureSpawns').filter(isIn);
    const keepers = (flags: number): Place[] =>
      spawns.filter(({ entry }) => (atlas.find('creatures', entry)?.npcFlags ?? 0) & flags);
    const town = keepers(NpcFlag.innkeeper | NpcFlag.flightMaster);
    return [town, atlas.table('graveyards').filter(isIn), spawns].map(fewOf);
  }),
);

/** Its inns and flight masters; or else its graveyards, or wherever anything lives. */
export const placesIn = (atlas: Atlas, area: Area): Whereabouts => placesByArea(atlas)(area);

/** `MAP,X,Y,Z`. */
export function parsePlace(text: string): Place | undefined {
  const words = text.trim().split(/\s*,\s*|\s+/);
  const [map, x, y, z] = words.map(Number);
  const isPlace =
    words.length === 4 && /^\d+$/.test(words[0]) && words.every((word) => /^-?\d*\.?\d+$/.test(word));
  return isPlace && [x, y, z].every((yards) => Math.abs(yards) <= EDGE_YARDS) ? { map, x, y, z } : undefined;
}

/** `MAP,X,Y,Z`, or the name of a teleport, a zone, an area or a flight point. Or else a line that says why it is none. */
export function placesNamed(atlas: Atlas, text: string): Whereabouts | string {
  const place = parsePlace(text);
  if (place) return atlas.find('maps', place.map) ? [[place]] : `the atlas has no map ${place.map}`;
  const wanted = bare(text);
  const isMeant = ({ name }: { name: string }): boolean => bare(name) === wanted;
  const [teleports, areas, nodes] = [
    atlas.table('teleports'),
    atlas.table('areas'),
    atlas.table('taxiNodes'),
  ];
  const area = areas.find((each) => !each.zone && isMeant(each)) ?? areas.find(isMeant);
  const ranks = [
    teleports.filter(isMeant).map(placeOf),
    ...(area ? placesIn(atlas, area) : []),
    nodes.filter(isMeant).map(placeOf),
  ].filter((places) => places.length > 0);
  if (ranks.length > 0) return ranks;
  if (area) return `the atlas knows of no place in ${area.name}`;
  const names = [...teleports, ...areas, ...nodes].map(({ name }) => name);
  const advice = suggest(text, names) ?? 'a place is written MAP,X,Y,Z';
  return `the atlas has no teleport, zone or flight point named ${text}; ${advice}`;
}
