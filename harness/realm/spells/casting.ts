import { AuraInterrupt, CastInterrupt, hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { CastFailure, CastFlag, CastStatus } from '../../../src/protocol/constants/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { consume } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { runAura } from './aura-ticks.ts';
import { type AppliedAura, removeAuras } from './auras.ts';
import { announcementOf, type Cast, type Intent, targetOf } from './cast.ts';
import {
  breaksOnMoving,
  cooldownsOf,
  costTo,
  isPaidInPower,
  lateRefusalOf,
  refusalOf,
} from './cast-checks.ts';
import { launch } from './launching.ts';

/** Each blow sets a cast back by less than the one before. */
const SETBACKS_MS = [1000, 800, 600, 400, 200];
const CHANNEL_SHORTENED_BY_BLOWS = 0x4000;

function refuse({ caster, spell }: Intent, reason: CastRefusal): void {
  caster.record({ kind: 'castRefused', spell: spell.id, reason });
  caster.send('SMSG_CAST_RESULT', {
    spell: spell.id,
    status: CastStatus.failed,
    reason: CastFailure[reason],
  });
}

/** Ends a spell that onlookers have seen begin. */
function fail(intent: Intent, reason: CastRefusal): void {
  const { caster, spell } = intent;
  caster.broadcast('SMSG_SPELL_FAILURE', {
    caster: caster.guid,
    spell: spell.id,
    reason: CastFailure[reason],
  });
  caster.broadcast('SMSG_SPELL_FAILED_OTHER', { caster: caster.guid, spell: spell.id });
  refuse(intent, reason);
}

function pay(intent: Intent): void {
  const { caster, spell, item } = intent;
  const { nowMs } = caster.world;
  const cost = !item && isPaidInPower(spell) ? costTo(caster, spell) : 0;
  if (cost > 0) caster.addPower(spell.powerType, -cost);
  if (cost > 0 && spell.powerType === PowerType.mana) caster.spentManaAtMs = nowMs;
  for (const [key, durationMs] of cooldownsOf(intent)) {
    if (durationMs <= 0) continue;
    caster.readyAtMs ??= new Map();
    caster.readyAtMs.set(key, nowMs + durationMs);
  }
}

function runUntil(intent: Intent, endsAtMs: number, channelling: boolean, setbacks = 0): void {
  const { caster } = intent;
  const { clock } = caster.world;
  caster.cast?.timer.cancel();
  const timer = clock.after(endsAtMs - clock.nowMs, () => (channelling ? finishChannel : finishCast)(intent));
  caster.cast = { intent, channelling, endsAtMs, timer, setbacks };
}

function goOff(intent: Intent): void {
  const { caster, spell, target, item } = intent;
  pay(intent);
  caster.record(
    item
      ? { kind: 'usedItem', item: item.template.id }
      : { kind: 'cast', spell: spell.id, target: target?.guid ?? 0 },
  );
  caster.send('SMSG_CAST_RESULT', { spell: spell.id, status: CastStatus.ok });
  const hit = launch(intent);
  if (item?.template.use?.consumed && caster instanceof Player) consume(caster, item, 1);
  if (!hasAttribute(spell, SpellAttribute.channelled)) return;
  if (!hit || !target?.alive || !caster.alive) {
    closeChannel(intent);
    return;
  }
  runUntil(intent, caster.world.nowMs + spell.durationMs, true);
  caster.send('MSG_CHANNEL_START', { spell: spell.id, durationMs: spell.durationMs });
  caster.set(UnitField.channelSpell, spell.id);
  caster.setGuid(UnitField.channelTarget, target.guid);
}

function finishCast(intent: Intent): void {
  const { caster } = intent;
  caster.cast = undefined;
  caster.swingReadyAtMs = caster.world.nowMs + caster.baseSwingMs;
  const refusal = lateRefusalOf(intent);
  if (refusal) fail(intent, refusal);
  else goOff(intent);
}

const isOfChannel =
  ({ caster, spell }: Intent) =>
  (aura: AppliedAura): boolean =>
    aura.spell === spell && aura.caster === caster;

function closeChannel(intent: Intent): void {
  const { caster, target } = intent;
  caster.cast?.timer.cancel();
  caster.cast = undefined;
  caster.send('MSG_CHANNEL_UPDATE', { remainingMs: 0 });
  caster.set(UnitField.channelSpell, 0);
  caster.setGuid(UnitField.channelTarget, 0);
  removeAuras(caster, isOfChannel(intent));
  if (target) removeAuras(target, isOfChannel(intent));
}

function finishChannel(intent: Intent): void {
  const { caster, target } = intent;
  [...caster.auras, ...(target?.auras ?? [])].filter(isOfChannel(intent)).forEach(runAura);
  if (caster.cast) closeChannel(intent);
}

function interrupt(caster: Unit): void {
  const { cast } = caster;
  if (cast?.channelling) {
    caster.record({ kind: 'channelBroken', spell: cast.intent.spell.id });
    closeChannel(cast.intent);
  } else if (cast) {
    cast.timer.cancel();
    caster.cast = undefined;
    caster.globalReadyAtMs = 0;
    fail(cast.intent, 'interrupted');
  }
}

/** Starts a spell that has passed its checks. */
export function beginCast(intent: Intent): void {
  const { caster, spell } = intent;
  const { nowMs } = caster.world;
  interrupt(caster);
  if (spell.globalCooldownMs > 0) caster.globalReadyAtMs = nowMs + spell.globalCooldownMs;
  caster.broadcast('SMSG_SPELL_START', {
    ...announcementOf(intent),
    flags: CastFlag.start,
    castTimeMs: spell.castMs,
  });
  if (hasAttribute(spell, SpellAttribute.nextSwing)) caster.nextSwing = spell;
  else if (spell.castMs > 0) runUntil(intent, nowMs + spell.castMs, false);
  else goOff(intent);
}

export function requestCast(intent: Intent): void {
  const refusal = refusalOf(intent);
  if (refusal) refuse(intent, refusal);
  else beginCast(intent);
}

/** Lets a spell that waits for the next swing take its place. Says whether one did. */
export function castWithSwing(caster: Unit, target: Unit): boolean {
  const spell = caster.nextSwing;
  if (!spell) return false;
  caster.nextSwing = undefined;
  const intent = { caster, spell, target };
  const refusal = lateRefusalOf(intent);
  if (refusal) fail(intent, refusal);
  else goOff(intent);
  return !refusal;
}

export function dropNextSwing(caster: Unit): void {
  const spell = caster.nextSwing;
  caster.nextSwing = undefined;
  if (spell) fail({ caster, spell, target: undefined }, 'interrupted');
}

/** A blow lengthens a player's cast, never past its full time, and shortens a channel. */
function setBack({ intent, channelling, endsAtMs, setbacks }: Cast): void {
  const { caster, spell } = intent;
  const { nowMs } = caster.world;
  const setbackMs = SETBACKS_MS[Math.min(setbacks, SETBACKS_MS.length - 1)];
  if (channelling && spell.channelInterruptFlags & CHANNEL_SHORTENED_BY_BLOWS) {
    const remainingMs = Math.max(0, endsAtMs - setbackMs - nowMs);
    runUntil(intent, nowMs + remainingMs, true, setbacks + 1);
    caster.send('MSG_CHANNEL_UPDATE', { remainingMs });
  } else if (channelling && spell.channelInterruptFlags & AuraInterrupt.damage) interrupt(caster);
  else if (!channelling && spell.interruptFlags & CastInterrupt.pushBack) {
    const delayMs = Math.min(setbackMs, nowMs + spell.castMs - endsAtMs);
    runUntil(intent, endsAtMs + delayMs, false, setbacks + 1);
    caster.send('SMSG_SPELL_DELAYED', { caster: caster.guid, delayMs });
  }
}

export const casting: Rules = {
  requests: {
    CMSG_CAST_SPELL(player, { spell: id, targets }) {
      const spell = player.spells.has(id) ? player.world.atlas.find('spells', id) : undefined;
      if (!spell || hasAttribute(spell, SpellAttribute.passive)) player.violate('unknown_spell');
      else requestCast({ caster: player, spell, target: targetOf(player, spell, targets) });
    },
    CMSG_CANCEL_CAST(player, { spell }) {
      if (player.nextSwing?.id === spell) dropNextSwing(player);
      else if (player.cast?.intent.spell.id === spell) interrupt(player);
    },
    CMSG_CANCEL_CHANNELLING(player) {
      if (player.cast?.channelling) interrupt(player);
    },
  },
  events: {
    departing: interrupt,
    evaded: interrupt,
    died(unit) {
      interrupt(unit);
      for (const { cast } of unit.watchers) {
        if (cast?.channelling && cast.intent.target === unit) closeChannel(cast.intent);
      }
    },
    damaged({ cast, isPlayer }, striker) {
      if (cast && striker && isPlayer) setBack(cast);
    },
    aurasChanged(unit) {
      if (unit.cast && unit.isStunned) interrupt(unit);
    },
    moved(player, name) {
      const { cast } = player;
      if (!cast) return;
      const { spell } = cast.intent;
      const turned = name === 'MSG_MOVE_SET_FACING' && cast.channelling;
      if (
        player.isMoving
          ? breaksOnMoving(spell)
          : turned && spell.channelInterruptFlags & AuraInterrupt.turning
      ) {
        interrupt(player);
      }
    },
  },
};
