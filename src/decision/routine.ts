import { corpseToLoot } from './loot.ts';
import { nextFavour } from './market/favours.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { nextProvision } from './party/provisions.ts';
import { nextPetCare } from './pet-care.ts';
import { nextHandiwork } from './professions/handiwork.ts';
import { corpseToSkin, nodeOnTheWay } from './professions/pickings.ts';
import { because } from './reasoning.ts';
import { needsRecovery } from './recovery.ts';
import { isTooWeakToFight } from './revival.ts';
import { findRescue, isAloneInInstance, isCutOff } from './stranded.ts';
import { isUntidy } from './upkeep/chores.ts';
import { nextErrand } from './upkeep/trip.ts';

// What every Activity in the open world does around its own work.

/**
 * What is left over from the last piece of work. It comes even before finishing.
 *
 * @example const chore = nextLooseEnd(bot) ?? nextUpkeep(bot);
 */
export function nextLooseEnd(mind: Mind): Objective | undefined {
  if (isAloneInInstance(mind.client) && !isAvoided(mind, 'breakOut', 0) && findRescue(mind.client))
    return because('it is alone in an instance', { type: 'breakOut', subject: 0 });
  return nextLooting(mind) ?? because('it has a corpse to skin', corpseToSkin(mind));
}

export function nextLooting(mind: Mind): Objective | undefined {
  const corpse = corpseToLoot(mind);
  return because('it has a corpse to loot', corpse && { type: 'collect', subject: corpse.guid });
}

export const nextTidying = (mind: Mind): Objective | undefined =>
  because('its gear, bags or talents need seeing to', isUntidy(mind) && { type: 'tidy', subject: 0 });

/**
 * What makes the character fit for the next piece of work: bags, pet, rest, buffs, and unless it `isInAHurry` its trades and a trip to town.
 *
 * @example const chore = nextLooseEnd(bot) ?? nextUpkeep(bot);
 */
export function nextUpkeep(mind: Mind, isInAHurry = false): Objective | undefined {
  const care =
    nextTidying(mind) ??
    because('it is too weak to fight', isTooWeakToFight(mind.client) && { type: 'wait', subject: 0 }) ??
    because('it has a favour to ask or do', nextFavour(mind)) ??
    because('its pet needs care', nextPetCare(mind)) ??
    because('its party needs provisions', nextProvision(mind)) ??
    because(
      'it needs a rest or a buff',
      needsRecovery(mind) && !isAvoided(mind, 'recover', 0) && { type: 'recover', subject: 0 },
    );
  if (care || isInAHurry) return care;
  return (
    because('it has something to make', nextHandiwork(mind)) ??
    because('a herb or a vein is near', nodeOnTheWay(mind)) ??
    because('a trip to town is worth the walk', nextErrand(mind, 'thrifty'))
  );
}

/** The upkeep of one who goes with others. Finding a new pet is a journey of its own. */
export function nextCare(mind: Mind): Objective | undefined {
  const upkeep = nextUpkeep(mind, true);
  return upkeep?.type === 'seekBeast' || upkeep?.type === 'tame' ? undefined : upkeep;
}

/** With no work within reach. */
export function atALoss(mind: Mind): Objective {
  const isTrapped = !isAvoided(mind, 'breakOut', 0) && isCutOff(mind.client, mind.client.view.self);
  return because('it has no work within reach', { type: isTrapped ? 'breakOut' : 'wait', subject: 0 });
}
