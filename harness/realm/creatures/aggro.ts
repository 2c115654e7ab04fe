import { UnitField } from '../../../src/protocol/update-fields.ts';
import { isHiddenFrom } from '../classes/detection.ts';
import { aggroRadiusYards, heedYardsOf } from '../combat/formulas.ts';
import { attitudeOf, mayAttack } from '../combat/sides.ts';
import { addThreat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import { COMBAT_REACH_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { UNSETTLED_YARDS } from '../sight/grid.ts';

const WIDEST_AGGRO_YARDS = 50;
const MAX_AGGRO_HEIGHT_YARDS = 3 + 2 * COMBAT_REACH_YARDS;
/** vMaNGOS's default. CMaNGOS's is 5 yards beyond the two creatures' reach. */
const ASSIST_YARDS = 10;
export const ASSIST_DELAY_MS = 1500;
/** vMaNGOS's default for the cry of one that runs past, from edge to edge. */
const PASSING_YARDS = 5 + 0.8;

const isAlert = (creature: Creature): boolean =>
  creature.template.aggroYards > 0 &&
  creature.alive &&
  !creature.owner &&
  !creature.isStunned &&
  !creature.fight &&
  !creature.returning &&
  creature.calmUntilMs <= creature.world.nowMs;

const radiusOf = ({ template, level }: Creature, prey: Unit): number =>
  aggroRadiusYards(template.aggroYards, level, prey.level);

function notices(creature: Creature, prey: Unit): boolean {
  return (
    creature.yardsTo(prey) <= radiusOf(creature, prey) &&
    Math.abs(creature.z - prey.z) <= MAX_AGGRO_HEIGHT_YARDS &&
    attitudeOf(creature, prey) === 'hostile' &&
    mayAttack(prey, creature) &&
    !isHiddenFrom(creature, prey) &&
    creature.hasLineOfSightTo(prey)
  );
}

/** Those of its own kind within some yards that are free to help it. */
export function helpersOf(caller: Creature, yards: number): Creature[] {
  const faction = caller.get(UnitField.factionTemplate);
  return caller.world.grid
    .near(caller, yards + UNSETTLED_YARDS)
    .filter((other) => other instanceof Creature)
    .filter((other) => isAlert(other) && other.get(UnitField.factionTemplate) === faction)
    .filter((other) => other.yardsTo(caller) <= yards && other.hasLineOfSightTo(caller));
}

/** Those close by join in after a moment. They call nobody in their turn. */
export function callForHelp(caller: Creature, foe: Unit): void {
  for (const other of helpersOf(caller, caller.template.helpYards ?? ASSIST_YARDS)) {
    caller.world.clock.after(ASSIST_DELAY_MS, () => {
      if (isAlert(other)) addThreat(other, foe, 0, 'called');
    });
  }
}

/** Those whom a chase passes join in at once, and call their own neighbours. */
export function rouseInPassing(caller: Creature, foe: Unit): void {
  for (const other of helpersOf(caller, caller.template.helpYards ?? PASSING_YARDS)) addThreat(other, foe, 0);
}

/** Those that notice an escorted creature go for it. */
export function lookOutFor(charge: Creature): void {
  for (const other of charge.world.grid.near(charge, WIDEST_AGGRO_YARDS)) {
    if (other instanceof Creature && isAlert(other) && notices(other, charge)) addThreat(other, charge, 0);
  }
}

export const aggro: Rules = {
  events: {
    looked(player, bodies) {
      player.lurkers = [];
      for (const body of bodies) {
        if (!(body instanceof Creature)) continue;
        const yards = heedYardsOf(body.template.aggroYards, body.level, player.level);
        if ((body.x - player.x) ** 2 + (body.y - player.y) ** 2 <= yards * yards) player.lurkers.push(body);
      }
    },
    pulse(player) {
      if (!player.alive) return;
      const { pet } = player;
      for (const lurker of player.lurkers) {
        if (!isAlert(lurker)) continue;
        if (notices(lurker, player)) addThreat(lurker, player, 0);
        else if (pet?.alive && notices(lurker, pet)) addThreat(lurker, pet, 0);
      }
    },
    engaged(creature, foe, cause) {
      if (cause !== 'called' && !creature.owner) callForHelp(creature, foe);
    },
  },
};
