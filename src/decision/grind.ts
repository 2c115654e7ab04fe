import { distance, type Place } from '../atlas/space.ts';
import { zoneAt } from '../travel/zones.ts';
import { nextErrandsObjective } from './errands.ts';
import { groundsFor } from './grounds.ts';
import { avoidsAny, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { chooseHuntingGround, choosePrey } from './prey.ts';
import { because, weigh } from './reasoning.ts';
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
  return because('another zone has prey for it', nextMove(mind, zone)) ?? atALoss(mind);
}

function nextHunt(mind: Mind, zone: number | undefined): Objective | undefined {
  const { atlas, mover } = mind.client;
  const isInZone = (place: Place): boolean => zone === undefined || zoneAt(atlas, place)?.id === zone;
  if (!isInZone(mover.place())) return undefined;
  const prey = choosePrey(mind);
  const hunt = because('it sees prey that it can take on', prey && { type: 'hunt', subject: prey.guid });
  if (hunt) return hunt;
  const place = chooseHuntingGround(mind, isInZone);
  return (
    because('the atlas has prey nearby', place && { type: 'scout', subject: spotOf(place), place }) ??
    because('it left prey behind to go to town', zone === undefined && wayBack(mind))
  );
}

/** To the nearest zone with prey, unless the prey here has only to come back. */
function nextMove(mind: Mind, zone: number | undefined): Objective | undefined {
  const { atlas, mover } = mind.client;
  const here = mover.place();
  const grounds = groundsFor(mind, zone);
  weigh('zone', grounds, ({ zone: id, seconds: price }) => ({ id, price }));
  const ground = bestOf(grounds, ({ seconds }) => -seconds);
  if (!ground || (ground.zone === zoneAt(atlas, here)?.id && avoidsAny(mind, 'scout'))) return undefined;
  const { place } = ground;
  const isThere = place.map === here.map && distance(place, here) <= 2 * CAMP_YARDS;
  if (isThere && ground.zone === zoneAt(atlas, here)?.id) return undefined;
  // A camp by the border is seen from the zone next door.
  return { type: 'voyage', subject: spotOf(place), place, rangeYards: isThere ? 5 : CAMP_YARDS };
}
