import type { Atlas } from '../atlas/atlas.ts';
import { foeLevelOf, templateOfTeam } from '../atlas/regions/foes.ts';
import { deadlinessOf } from '../atlas/regions/walker.ts';
import { distance, type Place } from '../atlas/space.ts';
import { aggroYardsAt, MAX_AGGRO_YARDS } from '../decision/danger.ts';
import type { Traveller } from './traveller.ts';

/** Room for a stroll. */
const MARGIN_YARDS = 8;

/** Whether what would set upon a traveller, once it had come within some yards of a place, would kill it. */
export function isLair(
  atlas: Atlas,
  { team, level }: Pick<Traveller, 'team' | 'level'>,
  place: Place,
  withinYards: number,
): boolean {
  const own = templateOfTeam(atlas.table('races'), atlas.table('factionTemplates'), team)?.id ?? 0;
  let deadly = 0;
  for (const spawn of atlas.spawnsNear(place, MAX_AGGRO_YARDS + MARGIN_YARDS)) {
    const creature = atlas.find('creatures', spawn.entry);
    if (!creature || !foeLevelOf(creature) || atlas.attitude(creature.factionTemplate, own) !== 'hostile')
      continue;
    const reachYards = aggroYardsAt(creature.aggroYards, creature.level[1] - level) + MARGIN_YARDS;
    if (distance(spawn, place) + withinYards < reachYards)
      deadly += deadlinessOf(foeLevelOf(creature) - level);
  }
  return deadly >= deadlinessOf(Number.POSITIVE_INFINITY);
}
