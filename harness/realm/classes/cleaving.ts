import { MIN_MELEE_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import { pick } from '../../../src/runtime/random.ts';
import type { Blow } from '../combat/blows.ts';
import type { Unit } from '../entities/unit.ts';
import { trigger } from '../spells/launching.ts';
import type { SpellScript } from '../spells/spell-rules.ts';
import { enemiesNear } from '../spells/targets.ts';

const bystandersOf = ({ attacker, victim }: Blow): Unit[] =>
  enemiesNear(attacker, attacker, MIN_MELEE_RANGE_YARDS).filter((unit) => unit !== victim);

/** The script of an aura that deals each blow again, by the spell `id`, to another enemy in reach. */
export const cleaveWith = (id: number): SpellScript => ({
  mayProc: (_, blow) => blow.amount > 0 && !blow.triggered && bystandersOf(blow).length > 0,
  proc({ bearer }, _, blow) {
    trigger(bearer, id, pick(bearer.world.random, bystandersOf(blow)), { points: [blow.amount] });
  },
});
