import { nextErrandsObjective } from './errands.ts';
import type { Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { chooseHuntingGround, choosePrey } from './prey.ts';
import { atALoss, nextLooseEnd, nextUpkeep } from './routine.ts';
import { wayBack } from './upkeep/trip.ts';

export function nextGrindObjective(
  mind: Mind,
  { untilLevel }: { untilLevel?: number },
): Objective | 'finished' {
  const looseEnd = nextLooseEnd(mind);
  if (looseEnd) return looseEnd;
  if (untilLevel !== undefined && mind.client.view.self.level >= untilLevel)
    return nextErrandsObjective(mind);
  return nextUpkeep(mind) ?? nextHunt(mind) ?? atALoss(mind);
}

function nextHunt(mind: Mind): Objective | undefined {
  const prey = choosePrey(mind);
  if (prey) return { type: 'hunt', subject: prey.guid };
  const place = chooseHuntingGround(mind) ?? wayBack(mind);
  return place && { type: 'scout', subject: spotOf(place), place };
}
