import type { Attitude } from '../../../src/atlas/factions.ts';
import { UNATTACKABLE, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Creature } from '../entities/creature.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

/** How far another's threat must pass the victim's before a creature turns. */
const OVERTAKE = { inMelee: 1.1, atRange: 1.3 };
const THREAT_PER_HEALING = 0.5;

export const attitudeOf = (unit: Unit, other: Unit): Attitude =>
  unit.world.atlas.attitude(unit.get(UnitField.factionTemplate), other.get(UnitField.factionTemplate));

/** Fights are between a player and a creature: never between two of a kind. */
export const mayAttack = (attacker: Unit, victim: Unit): boolean =>
  attacker.isPlayer !== victim.isPlayer &&
  victim.alive &&
  victim.cell !== undefined &&
  (victim.get(UnitField.flags) & UNATTACKABLE) === 0 &&
  (attacker.foes.has(victim) || attitudeOf(attacker, victim) !== 'friendly');

/** Puts both in combat. Only a creature keeps count of threat. */
export function addThreat(
  unit: Unit,
  foe: Unit,
  threat: number,
  cause: 'provoked' | 'called' = 'provoked',
): void {
  if (!(unit instanceof Creature && foe.isPlayer)) return;
  if (unit.returning || !unit.alive || !foe.alive || !foe.cell) return;
  unit.foes.set(foe, (unit.foes.get(foe) ?? 0) + threat);
  foe.foes.set(unit, 0);
  unit.setFlag(UnitField.flags, UnitFlag.inCombat, true);
  foe.setFlag(UnitField.flags, UnitFlag.inCombat, true);
  if (!unit.fight) unit.world.events.emit('engaged', unit, foe, cause);
}

/** Those who fight the healed share a grudge against the healer. */
export function addHealingThreat(healer: Unit, healed: Unit, points: number): void {
  for (const foe of healed.foes.keys())
    addThreat(foe, healer, (points * THREAT_PER_HEALING) / healed.foes.size);
}

export function topThreat(creature: Creature): Unit | undefined {
  const { victim, foes } = creature;
  const held = victim && foes.get(victim);
  let top = held === undefined ? undefined : victim;
  let most = held ?? -1;
  for (const [foe, threat] of foes) {
    if (threat <= most) continue;
    const margin = creature.yardsTo(foe) <= MELEE_RANGE_YARDS ? OVERTAKE.inMelee : OVERTAKE.atRange;
    if (held !== undefined && threat <= held * margin) continue;
    top = foe;
    most = threat;
  }
  return top;
}

function forget(unit: Unit, foe: Unit): void {
  unit.foes.delete(foe);
  if (unit.inCombat) return;
  unit.setFlag(UnitField.flags, UnitFlag.inCombat, false);
  unit.send('SMSG_CANCEL_COMBAT', {});
}

export function leaveCombat(unit: Unit): void {
  for (const foe of unit.foes.keys()) {
    forget(foe, unit);
    forget(unit, foe);
  }
}

export const threat: Rules = { events: { died: leaveCombat, departing: leaveCombat } };
