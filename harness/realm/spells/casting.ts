import {
  Aura,
  AuraInterrupt,
  CastInterrupt,
  hasAttribute,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { CastFlag, CastStatus } from '../../../src/protocol/constants/spells.ts';
import { chance } from '../../../src/runtime/random.ts';
import { expend } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { announcementOf, type Cast, type Intent, intentOf } from './cast.ts';
import { cutShort, refuse, refuseLate } from './cast-answers.ts';
import { refusalOf, standingRefusalOf } from './cast-checks.ts';
import { breaksOnMoving } from './caster-checks.ts';
import { finishChannel, openChannel } from './channels.ts';
import { startCooldown } from './cooldowns.ts';
import { pay } from './costs.ts';
import { closeChannel, interruptCast, isOfChannel } from './interrupting.ts';
import { launch } from './launching.ts';
import { modified } from './modifiers.ts';
import { startShooting } from './shooting.ts';
import { castMsOf } from './timing.ts';

/** Each blow sets a cast back by less than the one before. */
const SETBACKS_MS = [1000, 800, 600, 400, 200];
const CHANNEL_SHORTENED_BY_BLOWS = 0x4000;

function goOff(intent: Intent): void {
  const { caster, spell, target, item } = intent;
  pay(intent);
  if (!hasAttribute(spell, SpellAttribute.cooldownOnEvent)) startCooldown(caster, spell, item);
  caster.record(
    item
      ? { kind: 'usedItem', item: item.template.id }
      : { kind: 'cast', spell: spell.id, target: target?.guid ?? 0 },
  );
  caster.send('SMSG_CAST_RESULT', { spell: spell.id, status: CastStatus.ok });
  const reached = launch(intent);
  if (item && caster instanceof Player) expend(caster, item);
  if (hasAttribute(spell, SpellAttribute.channelled)) openChannel(intent, reached);
}

/** Says whether it went off. */
function goOffIfAble(intent: Intent): boolean {
  const refusal = standingRefusalOf(intent, true);
  if (refusal === 'targetDead') cutShort(intent, 'targetDied');
  else if (refusal) refuseLate(intent, refusal);
  else goOff(intent);
  return !refusal;
}

function finishCast(intent: Intent): void {
  intent.caster.cast = undefined;
  goOffIfAble(intent);
}

/** Starts a spell that has passed its checks. */
export function beginCast(intent: Intent): void {
  const { caster, spell } = intent;
  const { clock, events } = caster.world;
  const waitsForSwing = hasAttribute(spell, SpellAttribute.nextSwing);
  if (waitsForSwing) dropNextSwing(caster);
  else interruptCast(caster, 'cancelled');
  const lengthMs = castMsOf(caster, spell);
  intent.beganAtMs = clock.nowMs;
  if (spell.globalCooldownMs > 0) caster.globalReadyAtMs = clock.nowMs + spell.globalCooldownMs;
  events.emit('castBegan', intent);
  caster.broadcast('SMSG_SPELL_START', { castTimeMs: lengthMs, ...announcementOf(intent, CastFlag.start) });
  if (waitsForSwing) caster.nextSwing = spell;
  else if (lengthMs === 0) goOff(intent);
  else {
    const timer = clock.after(lengthMs, finishCast, intent);
    const endsAtMs = clock.nowMs + lengthMs;
    caster.cast = { intent, channelling: false, lengthMs, endsAtMs, timer, setbacks: 0, reached: [] };
  }
}

export function requestCast(intent: Intent): void {
  const { caster, spell } = intent;
  if (caster instanceof Player) {
    caster.casts++;
    if (hasAttribute(spell, SpellAttribute.autoRepeat)) {
      startShooting(caster, intent);
      return;
    }
  }
  const refusal = refusalOf(intent);
  if (refusal) refuse(intent, refusal);
  else beginCast(intent);
}

/** Lets a spell that waits for the next swing take its place. Says whether one did. */
export function castWithSwing(caster: Unit, target: Unit): boolean {
  const spell = caster.nextSwing;
  caster.nextSwing = undefined;
  return spell !== undefined && goOffIfAble({ caster, spell, target });
}

export function dropNextSwing(caster: Unit): void {
  const spell = caster.nextSwing;
  caster.nextSwing = undefined;
  if (spell)
    cutShort(
      { caster, spell, target: undefined },
      caster.victim?.alive === false ? 'targetDied' : 'cancelled',
    );
}

function moveEnd(cast: Cast, byMs: number): void {
  const { intent, channelling } = cast;
  const { clock } = intent.caster.world;
  cast.timer.cancel();
  cast.setbacks++;
  cast.endsAtMs = Math.max(clock.nowMs, cast.endsAtMs + byMs);
  cast.timer = clock.after(cast.endsAtMs - clock.nowMs, () =>
    channelling ? finishChannel(intent.caster) : finishCast(intent),
  );
}

function keepsFocus({ caster, spell }: Intent): boolean {
  const percent =
    modified(caster, spell, SpellModifier.pushBack, 100) - 100 + caster.auraTotal(Aura.resistPushBack);
  return percent > 0 && chance(caster.world.random, percent / 100);
}

/** A blow lengthens a player's cast, never past its full time, and shortens a channel. */
function setBack(cast: Cast): void {
  const { intent, channelling, lengthMs, endsAtMs, setbacks } = cast;
  const { caster, spell } = intent;
  const { nowMs } = caster.world;
  const setbackMs = SETBACKS_MS[Math.min(setbacks, SETBACKS_MS.length - 1)];
  if (channelling && spell.channelInterruptFlags & CHANNEL_SHORTENED_BY_BLOWS) {
    if (keepsFocus(intent)) return;
    moveEnd(cast, -setbackMs);
    caster.send('MSG_CHANNEL_UPDATE', { remainingMs: cast.endsAtMs - nowMs });
  } else if (channelling && spell.channelInterruptFlags & AuraInterrupt.damage) interruptCast(caster);
  else if (!channelling && spell.interruptFlags & CastInterrupt.pushBack && !keepsFocus(intent)) {
    const delayMs = Math.min(setbackMs, nowMs + lengthMs - endsAtMs);
    moveEnd(cast, delayMs);
    caster.send('SMSG_SPELL_DELAYED', { caster: caster.guid, delayMs });
  }
}

export const casting: Rules = {
  requests: {
    CMSG_CAST_SPELL(player, { spell: id, targets }) {
      const spell = player.spells.has(id) ? player.world.atlas.find('spells', id) : undefined;
      if (!spell || hasAttribute(spell, SpellAttribute.passive)) player.violate('unknown_spell');
      else requestCast(intentOf(player, spell, targets));
    },
    CMSG_CANCEL_CAST(player, { spell }) {
      if (player.nextSwing?.id === spell) dropNextSwing(player);
      else if (player.cast?.intent.spell.id === spell) interruptCast(player, 'cancelled');
    },
    CMSG_CANCEL_CHANNELLING(player) {
      if (player.cast?.channelling) interruptCast(player, 'cancelled');
    },
  },
  events: {
    departing: (player) => interruptCast(player),
    evaded: (creature) => interruptCast(creature),
    // As on the servers, a cast ends as soon as its target dies.
    died(unit) {
      interruptCast(unit);
      for (const other of [...unit.watchers, ...unit.foes.keys()]) {
        if (other.cast?.intent.target === unit) interruptCast(other, 'targetDied');
      }
    },
    damaged({ cast, isPlayer }, striker) {
      if (cast && striker && isPlayer) setBack(cast);
    },
    auraRemoved(aura, end) {
      const { cast } = aura.caster;
      if (
        cast?.channelling &&
        end !== 'expired' &&
        isOfChannel(cast, aura) &&
        cast.reached.includes(aura.bearer)
      )
        closeChannel(aura.caster);
    },
    moved(player, name) {
      const { cast } = player;
      if (!cast) return;
      const { spell } = cast.intent;
      const turned = name === 'MSG_MOVE_SET_FACING' && cast.channelling;
      const breaks = player.isMoving
        ? breaksOnMoving(spell, cast.lengthMs)
        : turned && spell.channelInterruptFlags & AuraInterrupt.turning;
      if (breaks) interruptCast(player, 'moved');
    },
  },
};
