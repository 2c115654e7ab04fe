import { distance, type Place } from '../atlas/space.ts';
import { zoneAt } from '../travel/zones.ts';
import { nextErrandsObjective } from './errands.ts';
import { groundsFor } from './grounds.ts';
import { avoidsAny, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { chooseHuntingGround, choosePrey } from './prey.ts';
import { atALoss, nextLooseEnd, nextUpkeep } from './routine.ts';
import { bestOf } from './upkeep/scores.ts';
import { wayBack } from './upkeep/trip.ts';

/** Near enough to see a camp, and too far for it to notice. */
const CAMP_YARDS = 60;

export function nextGrindObjective(
  mind: Mind,
  { untilLevel, zone }: { untilLevel?: number; zone?: number },
): Objective | 'finished' {
  const looseEnd = nextLooseEnd(mind);
  if (looseEnd) return looseEnd;
  if (untilLevel !== undefined && mind.client.view.self.level >= untilLevel)
    return nextErrandsObjective(mind);
  const next = nextUpkeep(mind) ?? nextHunt(mind, zone);
  if (next) return next;
  if (zone !== undefined && groundsFor(mind, zone).length === 0) return 'finished';
  return nextMove(mind, zone) ?? atALoss(mind);
}

function nextHunt(mind: Mind, zone: number | undefined): Objective | undefined {
  const { atlas, mover } = mind.client;
  const isInZone = (place: Place): boolean => zone === undefined || zoneAt(atlas, place)?.id === zone;
  if (!isInZone(mover.place())) return undefined;
  const prey = choosePrey(mind);
  if (prey) return { type: 'hunt', subject: prey.guid };
  const place = chooseHuntingGround(mind, isInZone);
  if (place) return { type: 'scout', subject: spotOf(place), place };
  return zone === undefined ? wayBack(mind) : undefined;
}

/** To the nearest zone with prey, unless the prey here has only to come back. */
function nextMove(mind: Mind, zone: number | undefined): Objective | undefined {
  const { atlas, mover } = mind.client;
  const here = mover.place();
  const ground = bestOf(groundsFor(mind, zone), ({ seconds }) => -seconds);
  if (!ground || (ground.zone === zoneAt(atlas, here)?.id && avoidsAny(mind, 'scout'))) return undefined;
  const { place } = ground;
  const isThere = place.map === here.map && distance(place, here) <= 2 * CAMP_YARDS;
  if (isThere && ground.zone === zoneAt(atlas, here)?.id) return undefined;
  // A camp by the border is seen from the zone next door.
  return { type: 'voyage', subject: spotOf(place), place, rangeYards: isThere ? 5 : CAMP_YARDS };
}
