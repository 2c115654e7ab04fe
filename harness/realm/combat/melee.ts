import { Aura } from '../../../src/atlas/spells.ts';
import { HitInfo, VictimState } from '../../../src/protocol/constants/combat.ts';
import { PowerType, StandState } from '../../../src/protocol/constants/objects.ts';
import { MELEE_ARC_RADIANS } from '../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import type { SwingError } from '../books/deeds.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { castWithSwing, dropNextSwing } from '../spells/casting.ts';
import { bestow } from '../spells/effects.ts';
import { rollBlow, weaponDamage } from './blows.ts';
import { harm, mitigate, PHYSICAL } from './damage.ts';
import { DAMAGE_FACTOR, dazePercent, type Outcome, rageFrom } from './formulas.ts';
import { addThreat, mayAttack } from './threat.ts';

/** How soon a swing that could not be made is tried again. */
const RETRY_MS = 100;
/** The servers know it by id. */
const DAZE_SPELL = 1604;

const REPORTS: Record<Outcome | 'evade', [hitInfo: number, victimState: number]> = {
  evade: [HitInfo.miss, VictimState.evade],
  miss: [HitInfo.miss, VictimState.unaffected],
  dodge: [0, VictimState.dodge],
  parry: [0, VictimState.parry],
  glancing: [HitInfo.affectsVictim | HitInfo.glancing, VictimState.hit],
  critical: [HitInfo.affectsVictim | HitInfo.critical, VictimState.hit],
  crushing: [HitInfo.affectsVictim | HitInfo.crushing, VictimState.hit],
  hit: [HitInfo.affectsVictim, VictimState.hit],
};

function swingMsOf(unit: Unit): number {
  const haste = (unit.auraTotal(Aura.meleeHaste) + unit.auraTotal(Aura.attackSpeed)) / 100;
  return haste >= 0 ? unit.baseSwingMs / (1 + haste) : unit.baseSwingMs * (1 - haste);
}

function strike(attacker: Unit, victim: Unit): void {
  const outcome = victim.evades ? 'evade' : rollBlow(attacker, victim, false);
  const points = outcome === 'evade' ? 0 : weaponDamage(attacker) * DAMAGE_FACTOR[outcome];
  const { damage, absorbed } = mitigate(attacker, victim, points, PHYSICAL);
  const [hitInfo, victimState] = REPORTS[outcome];
  attacker.broadcast('SMSG_ATTACKERSTATEUPDATE', {
    hitInfo: absorbed > 0 ? hitInfo | HitInfo.absorb : hitInfo,
    attacker: attacker.guid,
    victim: victim.guid,
    damage,
    parts: [{ school: PHYSICAL, exactDamage: damage, damage, absorbed, resisted: 0 }],
    victimState,
    spell: 0,
    blocked: 0,
  });
  if (outcome === 'evade') attacker.record({ kind: 'evadedBlow', target: victim.guid });
  attacker.addPower(PowerType.rage, rageFrom(damage, attacker.level, 'dealt'));
  victim.addPower(PowerType.rage, rageFrom(damage, victim.level, 'taken'));
  addThreat(attacker, victim, 0);
  harm(victim, damage, attacker);
  const mayDaze = damage > 0 && victim.isPlayer && victim.alive && !victim.faces(attacker, Math.PI);
  if (mayDaze && chance(attacker.world.random, dazePercent(attacker, victim) / 100))
    bestow(victim, DAZE_SPELL, undefined, attacker);
}

function obstacleTo(attacker: Unit, victim: Unit): SwingError | undefined {
  if (attacker.yardsTo(victim) > MELEE_RANGE_YARDS) return 'outOfRange';
  return attacker.isPlayer && !attacker.faces(victim, MELEE_ARC_RADIANS) ? 'badFacing' : undefined;
}

/** Each error is told once. Like CMaNGOS, the realm says nothing of range: a client must judge that itself. */
function noteError(attacker: Unit, victim: Unit, reason: SwingError | undefined): void {
  if (reason && reason !== attacker.swingError) {
    attacker.record({ kind: 'swingError', target: victim.guid, reason });
    if (reason === 'badFacing') attacker.send('SMSG_ATTACKSWING_BADFACING', {});
  }
  attacker.swingError = reason;
}

function swing(attacker: Unit): void {
  const { victim, world } = attacker;
  if (!victim) return;
  if (!mayAttack(attacker, victim)) {
    stopAttack(attacker);
    return;
  }
  const isFree = world.nowMs >= attacker.swingReadyAtMs && !attacker.cast && !attacker.isStunned;
  if (isFree) noteError(attacker, victim, obstacleTo(attacker, victim));
  const swings = isFree && !attacker.swingError;
  if (swings) attacker.swingReadyAtMs = world.nowMs + swingMsOf(attacker);
  const waitMs = Math.max(RETRY_MS, attacker.swingReadyAtMs - world.nowMs);
  attacker.swingTimer = world.clock.after(waitMs, () => swing(attacker));
  if (swings && !castWithSwing(attacker, victim)) strike(attacker, victim);
}

export function startAttack(attacker: Unit, victim: Unit): void {
  if (attacker.victim === victim) return;
  attacker.swingTimer?.cancel();
  attacker.victim = victim;
  attacker.swingError = undefined;
  attacker.setGuid(UnitField.target, victim.guid);
  attacker.record({ kind: 'attackStarted', target: victim.guid });
  attacker.broadcast('SMSG_ATTACKSTART', { attacker: attacker.guid, victim: victim.guid });
  attacker.swingTimer = attacker.world.clock.after(0, () => swing(attacker));
}

function stopAttack(attacker: Unit): void {
  const { victim } = attacker;
  if (!attacker.isPlayer) attacker.setGuid(UnitField.target, 0);
  dropNextSwing(attacker);
  if (!victim) return;
  attacker.victim = undefined;
  attacker.swingTimer?.cancel();
  attacker.broadcast('SMSG_ATTACKSTOP', {
    attacker: attacker.guid,
    victim: victim.guid,
    attackerDead: false,
  });
}

/** Ends its own swings, and those at it. */
function disengage(unit: Unit): void {
  stopAttack(unit);
  for (const other of [...unit.watchers, ...unit.foes.keys()]) if (other.victim === unit) stopAttack(other);
}

export const melee: Rules = {
  requests: {
    CMSG_SET_SELECTION: (player, { target }) => player.setGuid(UnitField.target, target),
    CMSG_ATTACKSTOP: stopAttack,
    CMSG_ATTACKSWING(player, { target }) {
      const victim = player.unitNamed(target);
      if (victim && player.alive && mayAttack(player, victim)) {
        player.setStandState(StandState.stand);
        startAttack(player, victim);
        return;
      }
      player.record({ kind: 'swingError', target, reason: 'badTarget' });
      player.send('SMSG_ATTACKSTOP', {
        attacker: player.guid,
        victim: victim?.guid ?? 0,
        attackerDead: false,
      });
    },
  },
  events: { died: disengage, departing: disengage, evaded: disengage },
};
