import { bearing, distance, type Point, pathLength, stepFrom } from '../../../src/atlas/space.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { startAttack } from '../combat/melee.ts';
import { mayAttack } from '../combat/sides.ts';
import { draped, halt } from '../creatures/steering.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import { COMBAT_REACH_YARDS, MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import { carry } from '../movement/carrying.ts';
import { displace } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import type { CastCheck } from '../spells/spell-rules.ts';
import { hasEffect } from '../spells/traits.ts';
import { groundAhead } from './footing.ts';

// CMaNGOS's figures.
const CHARGE_SPEED = 27;
/** The way to the target may be this many times the spell's range. */
const MAX_DETOUR = 1.5;

function wayTo(caster: Unit, target: Unit): Point[] | undefined {
  target.settle();
  const spot = stepFrom(target, bearing(target, caster), COMBAT_REACH_YARDS);
  const { points } = caster.world.navigation.findPath(caster.map, caster, spot);
  return distance(points.at(-1) ?? caster, target) <= MELEE_RANGE_YARDS ? points : undefined;
}

const mayCharge: CastCheck = ({ caster, spell, target }) => {
  if (!target || !hasEffect(spell, Effect.charge)) return undefined;
  if (caster.isHeld) return 'rooted';
  const points = wayTo(caster, target);
  if (!points) return 'noPath';
  return pathLength(points) > MAX_DETOUR * spell.maxRangeYards ? 'outOfRange' : undefined;
};

/** The spells by which a character crosses ground at once: the charges, and Blink. */
export const dashes: Rules = {
  spells: {
    checks: [mayCharge],
    effects: {
      [Effect.charge]({ caster, target, spell }) {
        if (!(caster instanceof Player)) return;
        if (target instanceof Creature) halt(target);
        const points = wayTo(caster, target);
        if (points) carry(caster, draped(caster, points), spell.speed || CHARGE_SPEED, target);
        if (mayAttack(caster, target)) startAttack(caster, target);
      },
      [Effect.leap]({ caster }, _, { radiusYards }) {
        if (!(caster instanceof Player) || caster.mover?.ride) return;
        const { map, facing } = caster;
        displace(caster, { ...groundAhead(caster, facing, radiusYards), map, facing });
      },
    },
  },
};
