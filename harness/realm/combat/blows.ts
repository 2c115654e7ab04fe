import { between } from '../../../src/runtime/random.ts';
import type { Unit } from '../entities/unit.ts';
import { type Outcome, rollMelee } from './formulas.ts';

export const weaponDamage = ({ world, damage }: Unit): number => between(world.random, damage[0], damage[1]);

/** Any blow that lands on someone seated is critical. */
export function rollBlow(attacker: Unit, victim: Unit, ability: boolean): Outcome {
  if (!victim.isStanding) return 'critical';
  return rollMelee(attacker.world.random, attacker, victim, {
    fromBehind: !victim.faces(attacker, Math.PI),
    helpless: victim.cast !== undefined || victim.isStunned,
    ability,
  });
}
