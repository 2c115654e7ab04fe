import type { Atlas } from '../atlas/atlas.ts';
import type { Area } from '../atlas/content.ts';
import { atlasIndex } from '../atlas/indexes.ts';
import type { Place } from '../atlas/space.ts';
import { InputError } from '../runtime/input-error.ts';
import { listsOf } from '../runtime/lists.ts';
import { suggest } from '../runtime/suggest.ts';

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

const areasByWord = atlasIndex((atlas) =>
  listsOf<string, Area>((add) => {
    for (const area of atlas.table('areas'))
      for (const word of [`${area.id}`, area.name.toLowerCase()]) add(word, area);
  }),
);

/** The zones that the operator means by a name or an id under `key`. A part of one is refused, since bots choose whole ones. */
export function zonesNamed(atlas: Atlas, typed: string, key: string): number[] {
  const named = areasByWord(atlas).get(typed.toLowerCase()) ?? [];
  const whole = named.filter(({ zone }) => zone === 0);
  if (whole.length > 0) return whole.map(({ id }) => id);
  const hint = named[0]
    ? `it is part of ${atlas.find('areas', named[0].zone)?.name}`
    : suggest(
        typed,
        atlas.table('areas').flatMap(({ name, zone }) => (zone === 0 ? name : [])),
      );
  throw new InputError(`${key}: this world has no zone ${typed}${hint ? `; ${hint}` : ''}`);
}
