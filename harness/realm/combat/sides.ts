import type { Attitude } from '../../../src/atlas/factions.ts';
import { UNATTACKABLE } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';

export const attitudeOf = (unit: Unit, other: Unit): Attitude =>
  unit.world.atlas.attitude(unit.get(UnitField.factionTemplate), other.get(UnitField.factionTemplate));

const playersMayFight = (attacker: Player, victim: Player): boolean =>
  attacker.team !== victim.team && victim.isFlaggedForPvp;

/** A pet or a totem is on its owner's side. Wild creatures fight each other only if one is escorted. */
export function areOpposed(attacker: Unit, victim: Unit): boolean {
  const [ours, theirs] = [attacker.player, victim.player];
  if (ours === theirs && (attacker === victim || ours || !(attacker.isEscorted || victim.isEscorted)))
    return false;
  if (ours && theirs) return playersMayFight(ours, theirs);
  return attacker.foes.has(victim) || attitudeOf(attacker, victim) !== 'friendly';
}

export const mayAttack = (attacker: Unit, victim: Unit): boolean =>
  victim.alive &&
  victim.cell !== undefined &&
  (victim.get(UnitField.flags) & UNATTACKABLE) === 0 &&
  areOpposed(attacker, victim);
