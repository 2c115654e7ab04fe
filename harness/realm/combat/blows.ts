import type { Spell } from '../../../src/atlas/spells.ts';
import { between } from '../../../src/runtime/random.ts';
import type { Unit } from '../entities/unit.ts';
import { type Outcome, rollMelee } from './formulas.ts';

export type Hand = 'mainHand' | 'offHand' | 'ranged';

/** One swing, or one spell's arrival or tick, once its outcome is known. */
export interface Blow {
  attacker: Unit;
  victim: Unit;
  /** Missing for a plain swing. */
  spell?: Spell;
  /** Missing for a spell that uses no weapon. */
  hand?: Hand;
  outcome: Outcome | 'block' | 'resist' | 'immune' | 'evade';
  /** The damage that got through, or the healing. */
  amount: number;
  helpful?: boolean;
  periodic?: boolean;
  triggered?: boolean;
}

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
