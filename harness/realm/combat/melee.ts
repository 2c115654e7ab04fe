import { Aura, Effect, hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { MELEE_ARC_RADIANS } from '../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { SwingError } from '../books/deeds.ts';
import { MELEE_RANGE_YARDS, Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { castWithSwing, dropNextSwing } from '../spells/casting.ts';
import { mayAttack } from './sides.ts';
import { strike } from './strike.ts';
import { dualWields, swingMsOf } from './weapons.ts';

/** How soon a swing that could not be made is tried again. */
const RETRY_MS = 100;
/** The servers keep the two hands this far apart. */
const BETWEEN_HANDS_MS = 200;
/** In `interruptFlags`: a spell that takes the place of a swing. */
const RESTARTS_SWINGS = 0x8;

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

const nextSwingAtMs = (unit: Unit): number =>
  dualWields(unit) ? Math.min(unit.swingReadyAtMs, unit.offHandReadyAtMs) : unit.swingReadyAtMs;

function awaitSwing(unit: Unit, leastMs: number): void {
  const waitMs = Math.max(leastMs, unit.extraAttacks > 0 ? 0 : nextSwingAtMs(unit) - unit.world.nowMs);
  unit.swingTimer?.cancel();
  unit.swingTimer = unit.world.clock.after(waitMs, swing, unit);
}

function swingOneHand(attacker: Unit, victim: Unit): void {
  const { nowMs } = attacker.world;
  const isExtra = attacker.extraAttacks > 0;
  if (isExtra || nowMs >= attacker.swingReadyAtMs) {
    attacker.swingReadyAtMs = nowMs + swingMsOf(attacker, 'mainHand');
    attacker.offHandReadyAtMs = Math.max(attacker.offHandReadyAtMs, nowMs + BETWEEN_HANDS_MS);
    if (!castWithSwing(attacker, victim)) strike(attacker, victim);
    // Counted off afterwards, so that an extra attack cannot earn another.
    if (isExtra) attacker.extraAttacks = Math.max(0, attacker.extraAttacks - 1);
  } else {
    attacker.offHandReadyAtMs = nowMs + swingMsOf(attacker, 'offHand');
    attacker.swingReadyAtMs = Math.max(attacker.swingReadyAtMs, nowMs + BETWEEN_HANDS_MS);
    strike(attacker, victim, 'offHand');
  }
}

function swing(attacker: Unit): void {
  const { victim, world } = attacker;
  if (!victim) return;
  if (!mayAttack(attacker, victim)) {
    stopAttack(attacker);
    return;
  }
  const isDue = attacker.extraAttacks > 0 || world.nowMs >= nextSwingAtMs(attacker);
  if (isDue && !attacker.cast && !attacker.shooting && attacker.maySwing) {
    noteError(attacker, victim, obstacleTo(attacker, victim));
    if (!attacker.swingError) swingOneHand(attacker, victim);
  }
  if (attacker.victim === victim) awaitSwing(attacker, RETRY_MS);
}

export function startAttack(attacker: Unit, victim: Unit): void {
  if (attacker.victim === victim) return;
  attacker.swingTimer?.cancel();
  attacker.victim = victim;
  attacker.swingError = undefined;
  attacker.setGuid(UnitField.target, victim.guid);
  attacker.record({ kind: 'attackStarted', target: victim.guid });
  attacker.broadcast('SMSG_ATTACKSTART', { attacker: attacker.guid, victim: victim.guid });
  attacker.swingTimer = attacker.world.clock.after(0, swing, attacker);
}

export function stopAttack(attacker: Unit): void {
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

/** A parry takes two fifths off the wait for the next swing, but leaves at least a fifth. */
function hastenAfterParry(unit: Unit): void {
  const fifthMs = swingMsOf(unit, 'mainHand') / 5;
  const leftMs = unit.swingReadyAtMs - unit.world.nowMs;
  if (leftMs <= fifthMs || !unit.victim) return;
  unit.swingReadyAtMs = unit.world.nowMs + Math.max(fifthMs, leftMs - 2 * fifthMs);
  awaitSwing(unit, 0);
}

export const melee: Rules = {
  requests: {
    CMSG_SET_SELECTION(player, { target }) {
      const body = target === player.guid ? player : player.sight.find(target);
      player.setGuid(UnitField.target, target);
      player.world.events.emit('selected', player, body instanceof Unit ? body : undefined);
    },
    CMSG_ATTACKSTOP: (player) => stopAttack(player),
    CMSG_ATTACKSWING(player, { target }) {
      const victim = player.unitNamed(target);
      if (victim && player.alive && !player.hasAura(Aura.mounted) && mayAttack(player, victim)) {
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
  spells: {
    effects: {
      [Effect.extraAttacks]({ target }, count) {
        if (target.extraAttacks > 0) return;
        target.extraAttacks = count;
        if (target.victim) awaitSwing(target, 0);
      },
    },
  },
  events: {
    died: disengage,
    departing: disengage,
    evaded: disengage,
    struck({ victim, outcome, spell }) {
      if (outcome === 'parry' && !spell) hastenAfterParry(victim);
    },
    castFinished({ caster, spell, triggered }) {
      if (triggered) return;
      if (spell.interruptFlags & RESTARTS_SWINGS && !hasAttribute(spell, SpellAttribute.keepsSwingTimers)) {
        caster.swingReadyAtMs = caster.world.nowMs + swingMsOf(caster, 'mainHand');
        caster.offHandReadyAtMs = caster.world.nowMs + swingMsOf(caster, 'offHand');
      }
      if (caster.isPlayer && hasAttribute(spell, SpellAttribute.stopsAttack)) stopAttack(caster);
    },
  },
};
