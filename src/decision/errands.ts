import { corpseToLoot } from './loot.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { nextPetCare } from './pet-care.ts';
import { needsRest } from './recovery.ts';
import { isUntidy } from './upkeep/chores.ts';
import { nextErrand } from './upkeep/trip.ts';

export function nextErrandsObjective(mind: Mind): Objective | 'finished' {
  const corpse = corpseToLoot(mind);
  if (corpse) return { type: 'collect', subject: corpse.guid };
  if (isUntidy(mind)) return { type: 'tidy', subject: 0 };
  // What a pet needs shows only while it is out. Finding a new one is no errand.
  const petCare = nextPetCare(mind);
  if (petCare?.type === 'callPet' || petCare?.type === 'tendPet') return petCare;
  if (needsRest(mind) && !isAvoided(mind, 'recover', 0)) return { type: 'recover', subject: 0 };
  return nextErrand(mind, 'thorough') ?? 'finished';
}
