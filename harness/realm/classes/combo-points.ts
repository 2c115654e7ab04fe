import { Effect, hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

const MAX_POINTS = 5;
const POINTS_BYTE = 1;
/** A dodge opens Overpower by giving the warrior a combo point for this long. */
const OVERPOWER_MS = 4000;

const pointsOn = (player: Player, target: Unit | undefined): number =>
  target && player.comboTarget === target ? player.byte(PlayerField.bytes3, POINTS_BYTE) : 0;

/** As on the servers, the field goes on naming the last target when no points are left. */
function setPoints(player: Player, target: Unit | undefined, points: number): void {
  player.comboTarget = points > 0 ? target : undefined;
  player.setPacked(PlayerField.bytes3, POINTS_BYTE, Math.max(0, Math.min(MAX_POINTS, points)));
  if (target) player.setGuid(PlayerField.comboTarget, target.guid);
}

const clearPoints = (player: Player): void => setPoints(player, undefined, 0);

function addPoints(player: Player, target: Unit, points: number): void {
  if (target.alive) setPoints(player, target, pointsOn(player, target) + points);
}

function dropPointsOn(unit: Unit): void {
  for (const player of unit.watchers) {
    if (player === unit || player.comboTarget === unit) clearPoints(player);
  }
}

/** vMaNGOS takes a rogue's or a druid's points as soon as it selects somebody else. */
function loseOnSelecting(player: Player, selected: Unit | undefined): void {
  if (selected && selected !== player.comboTarget && player.className !== 'warrior') clearPoints(player);
}

export const comboPoints: Rules = {
  events: {
    // They are taken at once, so that a point which the finisher itself earns is the first of the next.
    castReleased(intent) {
      const { caster, spell, target, triggered } = intent;
      if (triggered || !(caster instanceof Player && hasAttribute(spell, SpellAttribute.finisher))) return;
      intent.comboPoints = pointsOn(caster, target);
      clearPoints(caster);
    },
    castFinished({ caster, target, comboPoints, triggered }, hit) {
      if (hit || triggered || !comboPoints || !target || !(caster instanceof Player)) return;
      addPoints(caster, target, comboPoints);
    },
    struck({ attacker, victim, outcome }) {
      if (outcome !== 'dodge' || !(attacker instanceof Player && attacker.className === 'warrior')) return;
      addPoints(attacker, victim, 1);
      attacker.overpowerTimer?.cancel();
      attacker.overpowerTimer = attacker.world.clock.after(OVERPOWER_MS, () => clearPoints(attacker));
    },
    selected: loseOnSelecting,
    died: dropPointsOn,
    evaded: dropPointsOn,
    departing: dropPointsOn,
  },
  spells: {
    checks: [
      ({ caster, spell, target }) => {
        if (!(caster instanceof Player && hasAttribute(spell, SpellAttribute.finisher))) return undefined;
        if (pointsOn(caster, target) > 0) return undefined;
        return caster.className === 'warrior' ? 'casterAuraState' : 'noComboPoints';
      },
    ],
    effects: {
      [Effect.comboPoints]({ caster, target }, points) {
        if (caster instanceof Player && target !== caster) addPoints(caster, target, points);
      },
    },
  },
};
