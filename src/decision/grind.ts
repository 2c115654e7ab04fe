import { nextErrandsObjective } from './errands.ts';
import { corpseToLoot } from './loot.ts';
import { isAvoided, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { nextPetCare } from './pet-care.ts';
import { chooseHuntingGround, choosePrey } from './prey.ts';
import { needsRest, nextPreparation } from './recovery.ts';
import { isTooWeakToFight } from './revival.ts';
import { findRescue, isAloneInInstance, isCutOff } from './stranded.ts';
import { isUntidy } from './upkeep/chores.ts';
import { nextErrand, wayBack } from './upkeep/trip.ts';

export function nextGrindObjective(
  mind: Mind,
  { untilLevel }: { untilLevel?: number },
): Objective | 'finished' {
  if (isAloneInInstance(mind.client) && !isAvoided(mind, 'breakOut', 0) && findRescue(mind.client))
    return { type: 'breakOut', subject: 0 };
  const corpse = corpseToLoot(mind);
  if (corpse) return { type: 'collect', subject: corpse.guid };
  if (untilLevel !== undefined && mind.client.view.self.level >= untilLevel)
    return nextErrandsObjective(mind);
  if (isUntidy(mind)) return { type: 'tidy', subject: 0 };
  if (isTooWeakToFight(mind.client)) return { type: 'wait', subject: 0 };
  const petCare = nextPetCare(mind);
  if (petCare) return petCare;
  if ((needsRest(mind) || nextPreparation(mind)) && !isAvoided(mind, 'recover', 0))
    return { type: 'recover', subject: 0 };
  const errand = nextErrand(mind, 'thrifty');
  if (errand) return errand;
  const prey = choosePrey(mind);
  if (prey) return { type: 'hunt', subject: prey.guid };
  const place = chooseHuntingGround(mind) ?? wayBack(mind);
  if (place) return { type: 'scout', subject: spotOf(place), place };
  const isTrapped = !isAvoided(mind, 'breakOut', 0) && isCutOff(mind.client, mind.client.view.self);
  return { type: isTrapped ? 'breakOut' : 'wait', subject: 0 };
}
