import { bearing } from '../../../src/atlas/space.ts';
import { Effect, type Spell, type SpellEffect } from '../../../src/atlas/spells.ts';
import { SpellHitFlag } from '../../../src/protocol/constants/spells.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { store } from '../characters/inventory.ts';
import { weaponDamage } from '../combat/blows.ts';
import { harm, heal, mitigate } from '../combat/damage.ts';
import { Player } from '../entities/player.ts';
import { isPower, type Unit } from '../entities/unit.ts';
import { knockBack } from '../movement/orders.ts';
import { applyAura } from './auras.ts';
import type { Intent } from './cast.ts';

/** A spell arriving at one of its targets. */
export interface Impact {
  caster: Unit;
  target: Unit;
  spell: Spell;
  effects: SpellEffect[];
  /** 1, or what a critical hit multiplies damage and healing by. */
  factor: number;
  /** Missing where a spell is put on a unit without a cast. */
  intent?: Intent;
}

function pointsOf({ caster, spell }: Impact, { points, pointsPerLevel }: SpellEffect): number {
  const levels = Math.max(0, Math.min(caster.level, spell.maxLevel || caster.level) - spell.level);
  return integerBetween(caster.world.random, ...points) + Math.trunc(levels * pointsPerLevel);
}

function damage({ caster, target, spell, factor }: Impact, points: number): void {
  const { damage, absorbed } = mitigate(caster, target, points * factor, spell.school);
  target.broadcast('SMSG_SPELLNONMELEEDAMAGELOG', {
    target: target.guid,
    caster: caster.guid,
    spell: spell.id,
    damage,
    school: spell.school,
    absorbed,
    resisted: 0,
    periodic: false,
    blocked: 0,
    hitFlags: factor > 1 ? SpellHitFlag.critical : 0,
  });
  harm(target, damage, caster);
}

const strike = (impact: Impact, points: number): void => damage(impact, weaponDamage(impact.caster) + points);

const EFFECTS: Partial<Record<number, (impact: Impact, points: number, effect: SpellEffect) => void>> = {
  [Effect.schoolDamage]: damage,
  [Effect.weaponDamage]: strike,
  [Effect.weaponDamageNoSchool]: strike,
  [Effect.heal]({ caster, target, spell, factor }, points) {
    const amount = Math.max(0, Math.round(points * factor));
    const log = { target: target.guid, caster: caster.guid, spell: spell.id, amount, critical: factor > 1 };
    target.broadcast('SMSG_SPELLHEALLOG', log);
    heal(target, amount, caster);
  },
  [Effect.energize]({ caster, target, spell }, amount, { misc: powerType }) {
    if (!isPower(powerType) || amount < 0) return;
    const log = { target: target.guid, caster: caster.guid, spell: spell.id, powerType, amount };
    target.broadcast('SMSG_SPELLENERGIZELOG', log);
    target.addPower(powerType, amount);
  },
  [Effect.createItem]({ target }, count, effect) {
    const item = target.world.atlas.find('items', effect.item);
    if (!item || !(target instanceof Player)) return;
    store(target, item, Math.max(1, Math.min(count, item.stackSize)), 'created');
  },
  [Effect.stuck]({ caster }) {
    if (caster instanceof Player) caster.world.events.emit('stuck', caster);
  },
  // Both speeds are in tenths of a yard a second.
  [Effect.knockBack]({ caster, target }, points, { misc }) {
    if (target instanceof Player) knockBack(target, bearing(caster, target), misc / 10, points / 10);
  },
};

export function applyEffects(impact: Impact, durationMs?: number): void {
  const { caster, target, spell, effects } = impact;
  const wasAlive = target.alive;
  const parts = [];
  for (const effect of effects) {
    if (target.alive !== wasAlive) return;
    const points = pointsOf(impact, effect);
    if (effect.aura !== 0) parts.push({ effect, points, nextTickAtMs: 0 });
    else EFFECTS[effect.kind]?.(impact, points, effect);
  }
  if (parts.length > 0 && target.alive === wasAlive) applyAura(target, caster, spell, parts, durationMs);
}

/** Puts a spell on a unit without a cast, as the servers do with the few that they know by id. */
export function bestow(target: Unit, id: number, durationMs?: number, caster = target): void {
  const spell = target.world.atlas.find('spells', id);
  if (spell) applyEffects({ caster, target, spell, effects: spell.effects, factor: 1 }, durationMs);
}
