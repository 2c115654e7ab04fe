import type { Assignment } from '../../machines/activities/catalog.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { dungeonNamed, dungeonsOf } from '../decision/dungeon/directory.ts';
import { placesNamed } from '../travel/destinations.ts';
import { advice } from './console/pairs.ts';
import { badRequest } from './refusal.ts';

/** Says which place of an Activity the atlas lacks. No schema knows, and a bot would only give up its work. */
export function unknownPlaceIn(atlas: Atlas, assignment: Assignment): string | undefined {
  if (assignment.type === 'travel' && assignment.to !== undefined) {
    const { to } = assignment;
    if (typeof to !== 'string')
      return atlas.find('maps', to.map) ? undefined : `the atlas has no map ${to.map}`;
    const found = placesNamed(atlas, to);
    return typeof found === 'string' ? found : undefined;
  }
  if (assignment.type === 'dungeon' && assignment.dungeon !== undefined) {
    const { dungeon } = assignment;
    if (dungeonNamed(atlas, dungeon)) return undefined;
    const names = dungeonsOf(atlas).map(({ name }) => name);
    return `no one dungeon is named ${dungeon}${advice(String(dungeon), names)}`;
  }
  const zone = assignment.type === 'grind' || assignment.type === 'quest' ? assignment.zone : undefined;
  return zone === undefined || atlas.find('areas', zone) ? undefined : `the atlas has no zone ${zone}`;
}

export function refuseUnknownPlaces({ atlas }: { atlas: Atlas }, assignment: Assignment): void {
  const unknown = unknownPlaceIn(atlas, assignment);
  if (unknown) throw badRequest(unknown);
}
