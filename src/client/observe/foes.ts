import { hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import { isInCombat } from '../units.ts';
import type { Unit, WorldView } from '../world-view.ts';
import type { Witness } from './witness.ts';

/** One that is fighting the character's group. */
export interface Foe {
  sinceMs: number;
  /** Whom it was last seen to be after. It keeps this while it is stunned, or casts at a friend. */
  victim: Guid;
  turnedAtMs: number;
  /** Those that it has been seen to cast. Replaced when it grows. */
  spells: readonly number[] | undefined;
  /** An estimate for each member and pet: see `threat.ts`. */
  threat: Map<Guid, number>;
}

/** Another's cast or channel that is under way. */
export interface SeenCast {
  spell: number;
  /** 0 if it names no unit. */
  target: Guid;
  endsAtMs: number;
  isChannel: boolean;
}

export function isMember({ self, group }: WorldView, guid: Guid): boolean {
  if (guid === self.guid) return true;
  if (group) for (const member of group.members) if (member.guid === guid) return true;
  return false;
}

/** A member of the group, or a member's pet or totem. */
export const isOurs = (view: WorldView, guid: Guid): boolean =>
  isMember(view, view.units.get(guid)?.owner || guid);

export function addFoe({ view, nowMs }: Witness, guid: Guid): Foe {
  view.foes ??= new Map();
  const known = view.foes.get(guid);
  if (known) return known;
  const foe: Foe = { sinceMs: nowMs, victim: 0, turnedAtMs: nowMs, spells: undefined, threat: new Map() };
  view.foes.set(guid, foe);
  view.changed |= Fact.foes;
  return foe;
}

export function forgetFoe(view: WorldView, guid: Guid): void {
  if (view.foes?.delete(guid)) view.changed |= Fact.foes;
}

/** After a change to a creature. `hasTurned` is whether its auras or flags were part of it. */
export function reviewFoe(witness: Witness, unit: Unit, hasTurned: boolean): void {
  const { view } = witness;
  const { guid, target } = unit;
  if (!view.group) view.foes = undefined;
  else if (unit.health === 0 || !isInCombat(unit) || unit.owner) forgetFoe(view, guid);
  else if (target !== 0 && isOurs(view, target)) {
    const foe = addFoe(witness, guid);
    if (hasTurned || foe.victim !== target) view.changed |= Fact.foes;
    if (foe.victim !== target) foe.turnedAtMs = witness.nowMs;
    foe.victim = target;
  } else if (target !== 0 && guidKind(target) !== 'creature') forgetFoe(view, guid);
  else if (hasTurned && view.foes?.has(guid)) view.changed |= Fact.foes;
}

export function setCast(view: WorldView, caster: Unit, cast: SeenCast | undefined): void {
  if (!cast && !caster.cast) return;
  caster.cast = cast;
  if (view.foes?.has(caster.guid)) view.changed |= Fact.foes;
  else if (isMember(view, caster.guid)) view.changed |= Fact.group;
}

export function castBegun(
  { view, nowMs }: Witness,
  caster: Guid,
  spell: number,
  target: Guid,
  ms: number,
): void {
  const unit = view.units.get(caster);
  if (unit && ms > 0) setCast(view, unit, { spell, target, endsAtMs: nowMs + ms, isChannel: false });
}

export function castFailed({ view }: Witness, caster: Guid, spell: number): void {
  const unit = view.units.get(caster);
  if (unit?.cast?.spell === spell) setCast(view, unit, undefined);
}

/** Only the caster is told that a channel has begun. */
export function castReleased({ view, atlas, nowMs }: Witness, caster: Guid, id: number, target: Guid): void {
  const unit = view.units.get(caster);
  if (!unit) return;
  const spell = atlas?.find('spells', id);
  const foe = view.foes?.get(caster);
  if (foe && !foe.spells?.includes(id)) foe.spells = [...(foe.spells ?? []), id];
  if (spell && hasAttribute(spell, SpellAttribute.channelled) && spell.durationMs > 0)
    setCast(view, unit, { spell: id, target, endsAtMs: nowMs + spell.durationMs, isChannel: true });
  else if (unit.cast?.spell === id) setCast(view, unit, undefined);
}
