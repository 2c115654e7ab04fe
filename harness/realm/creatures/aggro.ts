import { UnitField } from '../../../src/protocol/update-fields.ts';
import { aggroRadiusYards } from '../combat/formulas.ts';
import { addThreat, attitudeOf, mayAttack } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import { COMBAT_REACH_YARDS } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

/** How much nearer a player and a walking creature can come before the player looks around again. */
const CLOSING_YARDS = 25;
/** How far a walking creature can be from where it was last settled. */
const UNSETTLED_YARDS = 5;
const MAX_AGGRO_HEIGHT_YARDS = 3 + 2 * COMBAT_REACH_YARDS;
/** vMaNGOS's default. CMaNGOS's is 5 yards beyond the two creatures' reach. */
const ASSIST_YARDS = 10;
const ASSIST_DELAY_MS = 1500;

const isAlert = (creature: Creature): boolean =>
  creature.template.aggroYards > 0 &&
  creature.alive &&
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
    creature.hasLineOfSightTo(prey)
  );
}

/** Its own kind close by join in after a moment. They call nobody in their turn. */
function callForHelp(caller: Creature, foe: Unit): void {
  const { grid, clock } = caller.world;
  const { helpYards = ASSIST_YARDS } = caller.template;
  const faction = caller.get(UnitField.factionTemplate);
  for (const other of grid.near(caller, helpYards + UNSETTLED_YARDS)) {
    if (!(other instanceof Creature && isAlert(other)) || other.get(UnitField.factionTemplate) !== faction)
      continue;
    if (other.yardsTo(caller) > helpYards || !other.hasLineOfSightTo(caller)) continue;
    clock.after(ASSIST_DELAY_MS, () => {
      if (isAlert(other)) addThreat(other, foe, 0, 'called');
    });
  }
}

export const aggro: Rules = {
  events: {
    looked(player, bodies) {
      player.lurkers = [];
      for (const body of bodies) {
        if (!(body instanceof Creature) || body.template.aggroYards === 0) continue;
        const yards = radiusOf(body, player) + CLOSING_YARDS;
        if ((body.x - player.x) ** 2 + (body.y - player.y) ** 2 <= yards * yards) player.lurkers.push(body);
      }
    },
    pulse(player) {
      if (!player.alive) return;
      for (const lurker of player.lurkers)
        if (isAlert(lurker) && notices(lurker, player)) addThreat(lurker, player, 0);
    },
    engaged(creature, foe, cause) {
      if (cause !== 'called') callForHelp(creature, foe);
    },
  },
};
