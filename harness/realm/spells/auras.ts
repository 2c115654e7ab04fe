import {
  Aura,
  AuraInterrupt,
  hasAttribute,
  type Spell,
  type SpellEffect,
} from '../../../src/atlas/spells.ts';
import { StandState, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { AURA_SLOTS, FIRST_HARMFUL_AURA_SLOT, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

const AuraAttribute = { harmful: 0x4000000, uncancellable: 0x80000000 };
const SURVIVES_DEATH = [3, 0x100000] as const;
const SlotFlags = { cancellable: 0x9, other: 0x8 };
const FORM_BYTE = 2;

/** Why an aura came off. */
export type AuraEnd =
  'expired' | 'cancelled' | 'dispelled' | 'broken' | 'spent' | 'replaced' | 'death' | 'removed';

export interface AuraPart {
  readonly effect: SpellEffect;
  /** As rolled when it was applied; a shield's run down. */
  points: number;
  nextTickAtMs: number;
}

export interface AppliedAura {
  readonly spell: Spell;
  readonly caster: Unit;
  readonly bearer: Unit;
  readonly parts: AuraPart[];
  readonly slot: number;
  readonly endsAtMs: number;
  timer: Timer | undefined;
}

const isHarmful = ({ slot }: AppliedAura): boolean => slot >= FIRST_HARMFUL_AURA_SLOT;
const formOf = (parts: AuraPart[]): number | undefined =>
  parts.find(({ effect }) => effect.aura === Aura.shapeshift)?.effect.misc;

export const currentForm = (unit: Unit): number => unit.byte(UnitField.bytes1, FORM_BYTE);

function showInSlot({ bearer, slot, spell, caster }: AppliedAura, shown: boolean): void {
  const flags = slot < FIRST_HARMFUL_AURA_SLOT ? SlotFlags.cancellable : SlotFlags.other;
  bearer.set(UnitField.auras + slot, shown ? spell.id : 0);
  bearer.setPacked(UnitField.auraFlags, slot, shown ? flags : 0, 4);
  bearer.setPacked(UnitField.auraLevels, slot, shown ? caster.level : 0);
}

function changed(unit: Unit): void {
  unit.setFlag(UnitField.flags, UnitFlag.stunned, unit.isStunned || unit.logoutTimer !== undefined);
  unit.setPacked(UnitField.bytes1, FORM_BYTE, formOf(unit.auras.flatMap(({ parts }) => parts)) ?? 0);
  unit.world.events.emit('aurasChanged', unit);
}

/** The list is replaced, not changed, so that it is safe to remove auras while walking it. */
function takeOff(unit: Unit, test: (aura: AppliedAura) => boolean): boolean {
  if (!unit.auras.some(test)) return false;
  for (const aura of unit.auras.filter(test)) {
    aura.timer?.cancel();
    showInSlot(aura, false);
  }
  unit.auras = unit.auras.filter((aura) => !test(aura));
  return true;
}

export function removeAuras(unit: Unit, test: (aura: AppliedAura) => boolean): void {
  if (takeOff(unit, test)) changed(unit);
}

function sendDuration({ bearer, slot, endsAtMs }: AppliedAura): void {
  const remainingMs = Number.isFinite(endsAtMs) ? endsAtMs - bearer.world.nowMs : -1;
  bearer.send('SMSG_UPDATE_AURA_DURATION', { slot, remainingMs });
}

/** It replaces any rank of itself, though each caster's harm is its own; and a form replaces a form. */
export function applyAura(
  bearer: Unit,
  caster: Unit,
  spell: Spell,
  parts: AuraPart[],
  durationMs = spell.durationMs,
): void {
  const harmful = caster.isPlayer !== bearer.isPlayer || (spell.attributes[0] & AuraAttribute.harmful) !== 0;
  takeOff(
    bearer,
    (old) =>
      (old.spell.firstRank === spell.firstRank && (!harmful || old.caster === caster)) ||
      (formOf(parts) !== undefined && formOf(old.parts) !== undefined),
  );
  const end = harmful ? AURA_SLOTS : FIRST_HARMFUL_AURA_SLOT;
  let slot = harmful ? FIRST_HARMFUL_AURA_SLOT : 0;
  while (slot < end && bearer.get(UnitField.auras + slot) !== 0) slot++;
  if (slot < end) {
    const endsAtMs = durationMs < 0 ? Number.POSITIVE_INFINITY : bearer.world.nowMs + durationMs;
    const aura: AppliedAura = { spell, caster, bearer, parts, slot, endsAtMs, timer: undefined };
    bearer.auras = [...bearer.auras, aura];
    showInSlot(aura, true);
    sendDuration(aura);
    if (spell.auraInterruptFlags & AuraInterrupt.standing) bearer.setStandState(StandState.sit);
    bearer.world.events.emit('auraApplied', aura);
  }
  changed(bearer);
}

function interruptAuras(unit: Unit, cause: number): void {
  removeAuras(unit, ({ spell }) => (spell.auraInterruptFlags & cause) !== 0);
}

export const auras: Rules = {
  requests: {
    CMSG_CANCEL_AURA(player, { spell: id }) {
      removeAuras(
        player,
        (aura) =>
          aura.spell.id === id &&
          !isHarmful(aura) &&
          !(aura.spell.attributes[0] & AuraAttribute.uncancellable),
      );
    },
  },
  events: {
    arrived: (player) => player.auras.forEach(sendDuration),
    departing: (player) => removeAuras(player, ({ caster }) => !caster.isPlayer),
    damaged: (victim) => interruptAuras(victim, AuraInterrupt.damage),
    stoodUp: (unit) => interruptAuras(unit, AuraInterrupt.standing),
    moved(player) {
      if (player.isMoving) interruptAuras(player, AuraInterrupt.movement);
    },
    died: (unit) =>
      removeAuras(
        unit,
        ({ spell, parts }) => !hasAttribute(spell, SURVIVES_DEATH) && formOf(parts) === undefined,
      ),
  },
};
