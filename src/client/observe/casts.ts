import { hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { VictimState } from '../../protocol/constants/combat.ts';
import { CastFailure, SpellMiss } from '../../protocol/constants/spells.ts';
import type { Guid } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import { placeNow } from '../units.ts';
import type { WorldView } from '../world-view.ts';
import { petCast } from './pet.ts';
import type { Observations, Witness } from './witness.ts';

/** How late the end of a cast may be before it is given up. */
export const CAST_GRACE_MS = 3000;
/** What a cast cost is only in the next update, and the next choice must know it. */
const AFTER_CAST_MS = 100;
const EVADE_MEMORY_MS = 10_000;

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

function foundOutOfReach(witness: Witness): void {
  const { view, nowMs } = witness;
  const target = view.units.get(view.selection);
  if (target && !placeNow(witness, target).spline) view.outOfReachAtMs = nowMs;
  view.changed |= Fact.cast;
}

function attacked({ view, nowMs }: Witness, victim: Guid, evaded: boolean): void {
  const unit = view.units.get(victim);
  if (!unit) return;
  const earlier = nowMs - unit.evadedAtMs < EVADE_MEMORY_MS ? unit.evades : 0;
  unit.evades = evaded ? earlier + 1 : 0;
  if (!evaded) return;
  unit.evadedAtMs = nowMs;
  view.changed |= Fact.target;
}

function missed(
  witness: Witness,
  { caster, misses }: { caster: Guid; misses: { target: Guid; reason: number }[] },
): void {
  if (caster !== witness.view.self.guid) return;
  for (const { target, reason } of misses) attacked(witness, target, reason === SpellMiss.evade);
}

function tookEffect({ view, atlas }: Witness, { caster, spell }: { caster: Guid; spell: number }): void {
  if (caster !== view.self.guid) return;
  view.fruitlessCasts.delete(spell);
  // A channel works through the spell that it triggers.
  const channel = view.cast && atlas?.find('spells', view.cast.spell);
  if (channel?.effects.some((effect) => effect.triggerSpell === spell))
    view.fruitlessCasts.delete(channel.id);
}

function stopSwinging({ view }: Witness): void {
  view.swingingAt = 0;
  view.queuedSwing = undefined;
  view.changed |= Fact.cast;
}

function changeSpells({ view, atlas }: Witness, removed: number[], learnt: number[]): void {
  for (const id of removed) view.spells.delete(id);
  for (const id of learnt) view.spells.add(id);
  const spells = [...view.spells].flatMap((id) => atlas?.find('spells', id) ?? []);
  view.bestRanks = new Map(
    spells.sort((a, b) => a.rank - b.rank).map(({ firstRank, id }) => [firstRank, id]),
  );
}

function coolDown(
  { view, nowMs }: Witness,
  spell: number,
  forMs: number,
  category = 0,
  categoryMs = 0,
): void {
  if (forMs > 0) view.cooldowns.set(spell, nowMs + forMs);
  if (categoryMs > 0) view.cooldowns.set(-category, nowMs + categoryMs);
}

export const castObservations: Observations = {
  SMSG_INITIAL_SPELLS(witness, { spells, cooldowns }) {
    changeSpells(
      witness,
      [...witness.view.spells],
      spells.map(({ spell }) => spell),
    );
    for (const { spell, remainingMs, category, categoryRemainingMs } of cooldowns) {
      coolDown(witness, spell, remainingMs, category, categoryRemainingMs);
    }
  },
  SMSG_LEARNED_SPELL: (witness, { spell }) => changeSpells(witness, [], [spell]),
  SMSG_SUPERCEDED_SPELL: (witness, { oldSpell, newSpell }) => changeSpells(witness, [oldSpell], [newSpell]),
  SMSG_REMOVED_SPELL: (witness, { spell }) => changeSpells(witness, [spell], []),
  SMSG_SPELL_COOLDOWN(witness, { guid, cooldowns }) {
    if (guid !== witness.view.self.guid) return;
    for (const { spell, remainingMs } of cooldowns) coolDown(witness, spell, remainingMs);
  },
  SMSG_CLEAR_COOLDOWN({ view }, { guid, spell }) {
    if (guid === view.self.guid) view.cooldowns.delete(spell);
  },

  SMSG_CAST_RESULT(witness, { spell, reason }) {
    if (reason === undefined) return;
    if (reason === CastFailure.lineOfSight || reason === CastFailure.outOfRange) foundOutOfReach(witness);
    endCast(witness.view, spell, reason);
  },
  SMSG_SPELL_START(witness, { caster, spell, castTimeMs }) {
    if (caster === witness.view.self.guid) expectEnd(witness, spell, castTimeMs);
  },
  SMSG_SPELL_DELAYED({ view }, { caster, delayMs }) {
    if (caster === view.self.guid && view.cast) view.cast.overdueAtMs += delayMs;
  },
  SMSG_SPELL_GO(witness, message) {
    const { view, atlas, nowMs } = witness;
    if (message.caster === view.petBar?.pet) petCast(witness, message.spell);
    if (message.caster !== view.self.guid) return;
    missed(witness, message);
    view.globalCooldownEndsAtMs = Math.max(view.globalCooldownEndsAtMs, nowMs + AFTER_CAST_MS);
    const spell = atlas?.find('spells', message.spell);
    // The server sends no word of ordinary cooldowns: the client is expected to know them.
    if (spell) coolDown(witness, spell.id, spell.cooldownMs, spell.category, spell.categoryCooldownMs);
    if (spell && hasAttribute(spell, SpellAttribute.channelled))
      expectEnd(witness, spell.id, spell.durationMs);
    else endCast(view, message.spell, undefined);
  },
  SMSG_SPELL_FAILED_OTHER({ view }, { caster, spell }) {
    if (caster === view.self.guid) endCast(view, spell, CastFailure.interrupted);
  },
  MSG_CHANNEL_UPDATE({ view, atlas }, { remainingMs }) {
    const spell = view.cast && atlas?.find('spells', view.cast.spell);
    if (remainingMs === 0 && spell && hasAttribute(spell, SpellAttribute.channelled))
      endCast(view, spell.id, undefined);
  },
  SMSG_SPELLLOGMISS: missed,
  SMSG_SPELLHEALLOG: tookEffect,
  SMSG_PERIODICAURALOG: tookEffect,
  SMSG_SPELLNONMELEEDAMAGELOG(witness, message) {
    if (message.damage === 0 || message.caster !== witness.view.self.guid) return;
    tookEffect(witness, message);
    attacked(witness, message.target, false);
  },
  SMSG_ITEM_PUSH_RESULT({ view, atlas }, { player, item }) {
    if (player !== view.self.guid) return;
    for (const id of view.fruitlessCasts.keys()) {
      if (atlas?.find('spells', id)?.effects.some((effect) => effect.item === item))
        view.fruitlessCasts.delete(id);
    }
  },
  SMSG_INVENTORY_CHANGE_FAILURE({ view }, { error }) {
    if (error === 0) return;
    if (view.cast?.fromItem) endCast(view, view.cast.spell, CastFailure.itemNotReady);
    view.lootRefused = true;
    view.changed |= Fact.loot;
  },

  SMSG_ATTACKERSTATEUPDATE(witness, { attacker, victim, victimState }) {
    if (attacker === witness.view.self.guid) attacked(witness, victim, victimState === VictimState.evade);
  },
  SMSG_ATTACKSTOP(witness, { attacker, victim }) {
    const { self, swingingAt } = witness.view;
    if (attacker === self.guid && (victim === swingingAt || victim === 0)) stopSwinging(witness);
  },
  SMSG_ATTACKSWING_NOTINRANGE: foundOutOfReach,
  SMSG_ATTACKSWING_DEADTARGET: stopSwinging,
  SMSG_ATTACKSWING_CANT_ATTACK: stopSwinging,
  SMSG_CANCEL_COMBAT: stopSwinging,
};
