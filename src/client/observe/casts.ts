import { healthAt } from '../../atlas/levels.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { DamageClass, Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { CastFailure } from '../../protocol/constants/spells.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { UnitField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import { hasAura, healthShare, yardsTo } from '../units.ts';
import type { Unit, WorldView } from '../world-view.ts';
import { attacked, foundOutOfReach, missed, struckBy } from './blows.ts';
import { hearRefusal } from './dealings.ts';
import { castBegun, castFailed, castReleased } from './foes.ts';
import { coolDown, noteUse } from './known-spells.ts';
import { petCast } from './pet.ts';
import { noteFavour } from './social.ts';
import { countCast, countDamage, countHealing } from './threat.ts';
import { noteGoodTurn, noteLoot, noteWindfall } from './windfalls.ts';
import type { Observations, Witness } from './witness.ts';

/** How late the end of a cast may be before it is given up. */
export const CAST_GRACE_MS = 3000;
/** What a cast cost is only in the next update, and the next choice must know it. */
const AFTER_CAST_MS = 100;
/** What an ability took at a swing, vMaNGOS tells an update later still. */
const AFTER_SWING_MS = 350;
/** The longest flight of a missile, and its victim's answer. */
const MISSILE_MS = 2500;
/** What talents and gear may make of a spell's own figure; with a critical hit too, where waiting costs little. */
const MOST_DAMAGE = { far: 1.4, near: 2.6 };
const SHORT_FLIGHT_MS = 500;
/** The servers let no missile fly less. */
const LEAST_FLIGHT_YARDS = 5;
/** The most that the character's clock gains on the server's, in catching up after a stall. */
const NOT_READY_MS = 1000;

function endCast(view: WorldView, spell: number, failure: number | undefined): void {
  if (view.queuedSwing?.spell === spell) view.queuedSwing = undefined;
  else if (view.cast?.spell === spell) {
    view.cast = undefined;
    view.castFailure = failure;
  }
  view.changed |= Fact.cast;
}

function expectEnd({ view, nowMs }: Witness, spell: number, inMs: number): void {
  if (view.cast?.spell !== spell) return;
  view.cast.overdueAtMs = nowMs + inMs + CAST_GRACE_MS;
  view.changed |= Fact.cast;
}

/** A busy server takes a cast up late, and its global cooldown runs from then. */
function begun(witness: Witness, id: number, castTimeMs: number): void {
  const { view, atlas, nowMs } = witness;
  const cooldownMs = view.cast?.spell === id && atlas?.find('spells', id)?.globalCooldownMs;
  if (cooldownMs) view.globalCooldownEndsAtMs = Math.max(view.globalCooldownEndsAtMs, nowMs + cooldownMs);
  expectEnd(witness, id, castTimeMs);
}

/** The servers may leave a change at the edge of sight untold, so a creature that looks well may be a corpse. */
function doubtTarget(witness: Witness, spell: number): void {
  const { cast, attackers, self } = witness.view;
  if (cast?.spell === spell && cast.target !== self.guid && !attackers.has(cast.target))
    attacked(witness, cast.target, true);
}

function tookEffect({ view, atlas }: Witness, { caster, spell }: { caster: Guid; spell: number }): void {
  if (caster !== view.self.guid) return;
  view.fruitlessCasts.delete(spell);
  // A channel works through the spell that it triggers.
  const channel = view.cast && atlas?.find('spells', view.cast.spell);
  if (channel?.effects.some((effect) => effect.triggerSpell === spell))
    view.fruitlessCasts.delete(channel.id);
}

function fired({ view, nowMs }: Witness, spell: Spell): void {
  // A wand's shot holds up every spell until the next is due.
  if (spell.damageClass === DamageClass.magic)
    view.globalCooldownEndsAtMs = nowMs + view.fields[UnitField.rangedAttackTimeMs];
  if (view.shooting) view.shooting.firedAtMs = nowMs;
}

function mayKill({ atlas }: Witness, { effects }: Spell, target: Unit, flightMs: number): boolean {
  const creature = atlas?.find('creatures', target.entry);
  const damage = effects.find(({ kind }) => kind === Effect.schoolDamage)?.points[1] ?? 0;
  return (
    !!creature &&
    healthShare(target) * healthAt(creature, target.level) <
      damage * MOST_DAMAGE[flightMs < SHORT_FLIGHT_MS ? 'near' : 'far']
  );
}

function released(witness: Witness, spell: Spell, { hits }: ServerMessage<'SMSG_SPELL_GO'>): void {
  const { view, atlas, nowMs } = witness;
  const { aim, shows } = traitsOf(spell);
  const target = view.units.get(hits[0]);
  const fruitless = view.fruitlessCasts.get(spell.id);
  // Of an aura that is only renewed, nothing more will be heard.
  if (!shows || (target && hasAura(witness, target, spell.id))) view.fruitlessCasts.delete(spell.id);
  else if (fruitless) fruitless.lastAtMs = nowMs;
  if (aim === 'enemy' && spell.speed > 0) {
    view.provoked = { target: view.selection, untilMs: nowMs + MISSILE_MS };
    // Another cast would be wasted, or refused.
    const flightMs = target
      ? (1000 * Math.max(yardsTo(witness, target), LEAST_FLIGHT_YARDS)) / spell.speed
      : 0;
    if (target && mayKill(witness, spell, target, flightMs))
      view.settledAtMs = nowMs + flightMs + 2 * AFTER_CAST_MS;
  }
  if (hasAttribute(spell, SpellAttribute.autoRepeat)) fired(witness, spell);
  noteUse(witness, spell);
  const use = view.cast?.spell === spell.id ? atlas?.find('items', view.cast.item)?.use : undefined;
  if (use) coolDown(witness, spell.id, use.cooldownMs, use.category, use.categoryCooldownMs);
}

function stopShooting({ view }: Witness): void {
  view.shooting = undefined;
  view.changed |= Fact.cast;
}

export const castObservations: Observations = {
  SMSG_CAST_RESULT(witness, { spell, reason }) {
    const { view, nowMs } = witness;
    if (reason === undefined) return;
    if (reason === CastFailure.lineOfSight || reason === CastFailure.outOfRange) foundOutOfReach(witness);
    if (reason === CastFailure.badTarget || reason === CastFailure.targetDead) doubtTarget(witness, spell);
    if (reason === CastFailure.notReady && (view.cooldowns.get(spell) ?? 0) <= nowMs)
      coolDown(witness, spell, NOT_READY_MS);
    if (view.shooting?.spell === spell) view.shooting = undefined;
    // What the server knew and the view did not is usually in the next update.
    view.settledAtMs = nowMs + 2 * AFTER_CAST_MS;
    // A cast that fails at its end is first said to be interrupted, and only then why.
    if (!view.cast && view.castFailure === CastFailure.interrupted) view.castFailure = reason;
    endCast(view, spell, reason);
  },
  SMSG_SPELL_START(witness, { caster, spell, castTimeMs, targets }) {
    const { view, nowMs } = witness;
    if (view.group) castBegun(witness, caster, spell, targets.unit ?? 0, castTimeMs);
    if (caster === view.self.guid) begun(witness, spell, castTimeMs);
    else if (caster === view.selection && castTimeMs > 0) {
      view.enemyCast = { caster, endsAtMs: nowMs + castTimeMs };
      view.changed |= Fact.target;
    }
  },
  SMSG_SPELL_DELAYED({ view }, { caster, delayMs }) {
    const seen = view.group && view.units.get(caster)?.cast;
    if (seen) seen.endsAtMs += delayMs;
    if (caster === view.self.guid && view.cast) view.cast.overdueAtMs += delayMs;
  },
  SMSG_SPELL_GO(witness, message) {
    const { view, atlas, nowMs } = witness;
    if (view.group) {
      castReleased(witness, message.caster, message.spell, message.targets.unit ?? 0);
      countCast(witness, message);
    }
    if (message.targets.unit === view.self.guid) noteFavour(witness, message.caster, message.spell);
    if (message.caster === view.petBar?.pet) petCast(witness, message.spell);
    if (message.caster !== view.self.guid) {
      if (view.windfalls) noteGoodTurn(witness, message);
      return;
    }
    missed(witness, message);
    const settlingMs = view.queuedSwing?.spell === message.spell ? AFTER_SWING_MS : AFTER_CAST_MS;
    view.settledAtMs = Math.max(view.settledAtMs, nowMs + settlingMs);
    const spell = atlas?.find('spells', message.spell);
    if (spell) released(witness, spell, message);
    if (spell && hasAttribute(spell, SpellAttribute.channelled))
      expectEnd(witness, spell.id, spell.durationMs);
    else endCast(view, message.spell, undefined);
  },
  SMSG_SPELL_FAILED_OTHER(witness, { caster, spell }) {
    const { view } = witness;
    if (view.group) castFailed(witness, caster, spell);
    if (caster === view.self.guid) endCast(view, spell, CastFailure.interrupted);
    else if (caster === view.enemyCast?.caster) view.enemyCast = undefined;
  },
  MSG_CHANNEL_UPDATE({ view, atlas, nowMs }, { remainingMs }) {
    const spell = view.cast && atlas?.find('spells', view.cast.spell);
    if (remainingMs > 0 || !spell || !hasAttribute(spell, SpellAttribute.channelled)) return;
    // If its target's death has ended it, that is told a moment later.
    view.settledAtMs = nowMs + 2 * AFTER_CAST_MS;
    endCast(view, spell.id, undefined);
  },
  SMSG_CANCEL_AUTO_REPEAT: stopShooting,
  SMSG_SPELLLOGMISS: missed,
  SMSG_SPELLHEALLOG(witness, message) {
    tookEffect(witness, message);
    if (witness.view.group)
      countHealing(witness, message.caster, message.target, message.amount, message.spell);
  },
  SMSG_PERIODICAURALOG(witness, message) {
    tookEffect(witness, message);
    if (!witness.view.group) return;
    const { caster, target, spell, ticks } = message;
    for (const { kind, amount } of ticks) {
      if (kind === 'damage' || kind === 'damagePercent') countDamage(witness, caster, target, amount, spell);
      else if (kind === 'heal' || kind === 'healPercent')
        countHealing(witness, caster, target, amount, spell);
    }
  },
  SMSG_SPELLNONMELEEDAMAGELOG(witness, message) {
    if (witness.view.group)
      countDamage(witness, message.caster, message.target, message.damage, message.spell);
    if (message.target === witness.view.self.guid) struckBy(witness, message.caster);
    if (message.damage === 0 || message.caster !== witness.view.self.guid) return;
    tookEffect(witness, message);
    attacked(witness, message.target, false);
  },
  SMSG_ITEM_PUSH_RESULT(witness, { player, item, created }) {
    const { view, atlas } = witness;
    if (player !== view.self.guid) return;
    if (!created) noteLoot(witness, item);
    for (const id of view.fruitlessCasts.keys()) {
      if (atlas?.find('spells', id)?.effects.some((effect) => effect.item === item))
        view.fruitlessCasts.delete(id);
    }
  },
  SMSG_INVENTORY_CHANGE_FAILURE({ view }, { error }) {
    if (error === 0) return;
    hearRefusal({ view });
    if (view.cast?.item) endCast(view, view.cast.spell, CastFailure.itemNotReady);
    view.lootRefused = true;
    view.changed |= Fact.loot;
  },
  SMSG_RESURRECT_REQUEST(witness, { caster }) {
    const { view } = witness;
    if (guidKind(caster) === 'player') noteWindfall(witness, { kind: 'helped', by: caster });
    view.raisedBy = caster;
    view.changed |= Fact.life;
  },
};
