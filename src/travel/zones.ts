import type { Atlas } from '../atlas/atlas.ts';
import type { Area } from '../atlas/content.ts';
import { atlasIndex } from '../atlas/indexes.ts';
import type { Place } from '../atlas/space.ts';

const zonesOfInstances = atlasIndex((atlas) => {
  const isInstance = (map: number): boolean => atlas.find('maps', map)?.kind !== 'continent';
  return new Map(
    atlas.table('areas').flatMap((area) => (!area.zone && isInstance(area.map) ? [[area.map, area]] : [])),
  );
});

/** The zone that a place lies in: an `Area` that is part of no other. A dungeon with no terrain is all one zone. */
export function zoneAt(atlas: Atlas, place: Place): Area | undefined {
  const area = atlas.areaAt(place) ?? zonesOfInstances(atlas).get(place.map);
  return area?.zone ? atlas.find('areas', area.zone) : area;
}
