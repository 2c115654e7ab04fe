import {
  Aura,
  AuraInterrupt,
  EffectTarget,
  hasAttribute,
  type Spell,
  SpellAttribute,
  type SpellEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { AURA_SLOTS, FIRST_HARMFUL_AURA_SLOT, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import { areOpposed } from '../combat/sides.ts';
import { FORM_BYTE, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { AuraIndex } from './aura-index.ts';
import { modified } from './modifiers.ts';
import { displaces, hasOneTarget, isOutranked } from './stacking.ts';

const SlotFlags = { cancellable: 0x9, other: 0x8 };
export const NO_SLOT = -1;

/** Why an aura came off. */
export type AuraEnd =
  'expired' | 'cancelled' | 'dispelled' | 'broken' | 'spent' | 'replaced' | 'death' | 'removed';

export interface AuraPart {
  readonly aura: AppliedAura;
  readonly effect: SpellEffect;
  /** As worked out when it was applied, for all its stacks; a shield's run down. */
  points: number;
  nextTickAtMs: number;
}

export interface AppliedAura {
  readonly spell: Spell;
  readonly caster: Unit;
  readonly bearer: Unit;
  readonly parts: AuraPart[];
  readonly harmful: boolean;
  /** `NO_SLOT` for a passive, and for one that found every slot taken. */
  readonly slot: number;
  readonly appliedAtMs: number;
  readonly durationMs: number;
  endsAtMs: number;
  stacks: number;
  /** 0 for one that is never used up. */
  charges: number;
  /** When it can next be set off. */
  procReadyAtMs: number;
  /** Until it comes off. */
  active: boolean;
  timer: Timer | undefined;
}

export type Rolled = Pick<AuraPart, 'effect' | 'points'>;

function showInSlot({ bearer, slot, spell, caster, stacks, charges, active }: AppliedAura): void {
  if (slot === NO_SLOT) return;
  const flags = slot < FIRST_HARMFUL_AURA_SLOT ? SlotFlags.cancellable : SlotFlags.other;
  bearer.set(UnitField.auras + slot, active ? spell.id : 0);
  bearer.setPacked(UnitField.auraFlags, slot, active ? flags : 0, 4);
  bearer.setPacked(UnitField.auraLevels, slot, active ? caster.level : 0);
  // Charges are shown as stacks are.
  bearer.setPacked(UnitField.auraStacks, slot, active ? Math.min(255, stacks * Math.max(1, charges) - 1) : 0);
}

function sendDuration({ bearer, slot, endsAtMs }: AppliedAura): void {
  if (slot === NO_SLOT) return;
  const remainingMs = Number.isFinite(endsAtMs) ? endsAtMs - bearer.world.nowMs : -1;
  bearer.send('SMSG_UPDATE_AURA_DURATION', { slot, remainingMs });
}

/** Tells the other subjects, once some auras have been put on or taken off. */
export function settleAuras(unit: Unit): void {
  const formerForm = unit.form;
  const form = unit.partsOf(Aura.shapeshift)[0]?.effect.misc ?? 0;
  unit.setPacked(UnitField.bytes1, FORM_BYTE, form);
  unit.world.events.emit('aurasChanged', unit);
  if (form !== formerForm) unit.world.events.emit('formChanged', unit, formerForm);
}

/** The list is replaced, not changed, so that it is safe to remove auras while walking it. */
export function takeOff(aura: AppliedAura, end: AuraEnd): void {
  if (!aura.active) return;
  const { bearer, spell } = aura;
  const { spellTables, events } = bearer.world;
  const list = bearer.auras.includes(aura) ? 'auras' : 'passives';
  aura.active = false;
  aura.timer?.cancel();
  bearer[list] = bearer[list].filter((other) => other !== aura);
  bearer.auraIndex?.remove(aura);
  showInSlot(aura);
  for (const part of aura.parts) {
    for (const handler of spellTables.auras.get(part.effect.aura) ?? []) handler.removed?.(aura, part, end);
    spellTables.scripts.get(spell.firstRank)?.removed?.(aura, part, end);
  }
  events.emit('auraRemoved', aura, end);
}

export function removeAura(aura: AppliedAura, end: AuraEnd = 'removed'): void {
  if (!aura.active) return;
  takeOff(aura, end);
  settleAuras(aura.bearer);
}

export function removeAuras(
  unit: Unit,
  test: (aura: AppliedAura) => boolean,
  end: AuraEnd = 'removed',
): void {
  if (!unit.auras.some(test)) return;
  for (const aura of unit.auras.filter(test)) takeOff(aura, end);
  settleAuras(unit);
}

function freeSlot(bearer: Unit, harmful: boolean): number {
  const end = harmful ? AURA_SLOTS : FIRST_HARMFUL_AURA_SLOT;
  for (let slot = harmful ? FIRST_HARMFUL_AURA_SLOT : 0; slot < end; slot++) {
    if (bearer.get(UnitField.auras + slot) === 0) return slot;
  }
  return NO_SLOT;
}

/** With no regard to what is there already. `settleAuras` must follow. */
export function putOn(
  bearer: Unit,
  caster: Unit,
  spell: Spell,
  rolled: Rolled[],
  { list, durationMs = -1, stacks = 1 }: { list: 'auras' | 'passives'; durationMs?: number; stacks?: number },
): AppliedAura {
  const { nowMs, spellTables, events } = bearer.world;
  const harmful =
    hasAttribute(spell, SpellAttribute.harmful) ||
    areOpposed(caster, bearer) ||
    spell.effects.every(({ targets }) => targets[0] === EffectTarget.enemy);
  const isHidden = list === 'passives' || (caster === bearer && hasAttribute(spell, SpellAttribute.passive));
  const charges = spell.proc?.charges ?? 0;
  const aura: AppliedAura = {
    spell,
    caster,
    bearer,
    parts: [],
    harmful,
    slot: isHidden ? NO_SLOT : freeSlot(bearer, harmful),
    appliedAtMs: nowMs,
    durationMs,
    endsAtMs: durationMs < 0 ? Number.POSITIVE_INFINITY : nowMs + durationMs,
    stacks,
    charges: charges && modified(caster, spell, SpellModifier.charges, charges),
    procReadyAtMs: 0,
    active: true,
    timer: undefined,
  };
  for (const { effect, points } of rolled)
    aura.parts.push({ aura, effect, points: points * stacks, nextTickAtMs: 0 });
  bearer[list] = [...bearer[list], aura];
  bearer.auraIndex ??= new AuraIndex();
  bearer.auraIndex.add(aura);
  showInSlot(aura);
  sendDuration(aura);
  if (spell.auraInterruptFlags & AuraInterrupt.standing) bearer.setStandState(StandState.sit);
  for (const part of aura.parts) {
    for (const handler of spellTables.auras.get(part.effect.aura) ?? []) handler.applied?.(aura, part);
    spellTables.scripts.get(spell.firstRank)?.applied?.(aura, part);
  }
  events.emit('auraApplied', aura);
  return aura;
}

function keepToOneTarget(aura: AppliedAura): void {
  const { caster, spell } = aura;
  if (!caster.isPlayer || !aura.harmful || !hasOneTarget(spell)) return;
  caster.soleAuras ??= new Map();
  const former = caster.soleAuras.get(spell.firstRank);
  caster.soleAuras.set(spell.firstRank, aura);
  if (former) removeAura(former);
}

/** It takes the place of what it does not stack with, but for a higher rank; one that stacks with itself gains a stack. */
export function applyAura(
  bearer: Unit,
  caster: Unit,
  spell: Spell,
  rolled: Rolled[],
  durationMs = spell.durationMs,
): void {
  if (isOutranked(spell, caster, bearer)) return;
  let stacks = 1;
  for (const old of bearer.auras) {
    if (!displaces(spell, caster, old)) continue;
    if (old.spell === spell) stacks = Math.min(old.stacks + 1, spell.maxStacks || 1);
    takeOff(old, 'replaced');
  }
  const aura = putOn(bearer, caster, spell, rolled, { list: 'auras', durationMs, stacks });
  settleAuras(bearer);
  keepToOneTarget(aura);
}

/** Starts its time again. */
export function refreshAura(aura: AppliedAura): void {
  if (!aura.active || aura.durationMs < 0) return;
  aura.endsAtMs = aura.bearer.world.nowMs + aura.durationMs;
  sendDuration(aura);
}

export function spendCharge(aura: AppliedAura): void {
  if (!aura.active || aura.charges === 0) return;
  if (--aura.charges === 0) removeAura(aura, 'spent');
  else showInSlot(aura);
}

function interruptAuras(unit: Unit, cause: number): void {
  removeAuras(unit, ({ spell }) => (spell.auraInterruptFlags & cause) !== 0, 'broken');
}

const outlastsDeath = ({ spell }: AppliedAura): boolean =>
  hasAttribute(spell, SpellAttribute.survivesDeath) || hasAttribute(spell, SpellAttribute.passive);

export const auras: Rules = {
  requests: {
    CMSG_CANCEL_AURA(player, { spell: id }) {
      removeAuras(
        player,
        ({ spell, harmful, slot }) =>
          spell.id === id &&
          !harmful &&
          slot !== NO_SLOT &&
          !hasAttribute(spell, SpellAttribute.uncancellable),
        'cancelled',
      );
    },
  },
  events: {
    arrived: (player) => player.auras.forEach(sendDuration),
    departing: (player) => removeAuras(player, ({ caster }) => !caster.player),
    damaged: (victim) => interruptAuras(victim, AuraInterrupt.damage),
    stoodUp: (unit) => interruptAuras(unit, AuraInterrupt.standing),
    moved(player) {
      if (player.isMoving) interruptAuras(player, AuraInterrupt.movement);
    },
    died: (unit) => removeAuras(unit, (aura) => !outlastsDeath(aura), 'death'),
  },
};
