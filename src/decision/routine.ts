import { corpseToLoot } from './loot.ts';
import { nextFavour } from './market/favours.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { nextProvision } from './party/provisions.ts';
import { nextPetCare } from './pet-care.ts';
import { nextHandiwork } from './professions/handiwork.ts';
import { corpseToSkin, nodeOnTheWay } from './professions/pickings.ts';
import { needsRecovery } from './recovery.ts';
import { isTooWeakToFight } from './revival.ts';
import { findRescue, isAloneInInstance, isCutOff } from './stranded.ts';
import { isUntidy } from './upkeep/chores.ts';
import { nextErrand } from './upkeep/trip.ts';

// What every Activity in the open world does around its own work.

/** What is left over from the last piece of work. It comes even before finishing. */
export function nextLooseEnd(mind: Mind): Objective | undefined {
  if (isAloneInInstance(mind.client) && !isAvoided(mind, 'breakOut', 0) && findRescue(mind.client))
    return { type: 'breakOut', subject: 0 };
  const corpse = corpseToLoot(mind);
  return corpse ? { type: 'collect', subject: corpse.guid } : corpseToSkin(mind);
}

/** What makes the character fit for the next piece of work: bags, pet, rest, buffs, and unless it `isInAHurry` its trades and a trip to town. */
export function nextUpkeep(mind: Mind, isInAHurry = false): Objective | undefined {
  if (isUntidy(mind)) return { type: 'tidy', subject: 0 };
  if (isTooWeakToFight(mind.client)) return { type: 'wait', subject: 0 };
  const care = nextFavour(mind) ?? nextPetCare(mind) ?? nextProvision(mind);
  if (care) return care;
  if (needsRecovery(mind) && !isAvoided(mind, 'recover', 0)) return { type: 'recover', subject: 0 };
  return isInAHurry ? undefined : (nextHandiwork(mind) ?? nodeOnTheWay(mind) ?? nextErrand(mind, 'thrifty'));
}

/** The upkeep of one who goes with others. Finding a new pet is a journey of its own. */
export function nextCare(mind: Mind): Objective | undefined {
  const upkeep = nextUpkeep(mind, true);
  return upkeep?.type === 'seekBeast' || upkeep?.type === 'tame' ? undefined : upkeep;
}

/** With no work within reach. */
export function atALoss(mind: Mind): Objective {
  const isTrapped = !isAvoided(mind, 'breakOut', 0) && isCutOff(mind.client, mind.client.view.self);
  return { type: isTrapped ? 'breakOut' : 'wait', subject: 0 };
}
