import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { nextPetCare } from './pet-care.ts';
import { because } from './reasoning.ts';
import { needsRest } from './recovery.ts';
import { nextLooting, nextTidying } from './routine.ts';
import { nextErrand } from './upkeep/trip.ts';

export function nextErrandsObjective(mind: Mind): Objective | 'finished' {
  const chore = nextLooting(mind) ?? nextTidying(mind);
  if (chore) return chore;
  // What a pet needs shows only while it is out. Finding a new one is no errand.
  const petCare = nextPetCare(mind);
  if (petCare?.type === 'callPet' || petCare?.type === 'tendPet')
    return because('its pet needs care', petCare);
  if (needsRest(mind) && !isAvoided(mind, 'recover', 0))
    return because('it needs a rest', { type: 'recover', subject: 0 });
  return because('it has business in town', nextErrand(mind, 'thorough')) ?? 'finished';
}
