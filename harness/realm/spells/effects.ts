import { Aura, Effect, type Spell, type SpellEffect } from '../../../src/atlas/spells.ts';
import type { Unit } from '../entities/unit.ts';
import { applyAura, type Rolled } from './auras.ts';
import type { Intent } from './cast.ts';
import { durationOf, pointsOf } from './points.ts';
import { damageDone, healingDone } from './spell-damage.ts';

/** These pass an aura on to others, so one that names no aura does nothing. */
const SPREADING: number[] = [Effect.groundAura, Effect.partyAura, Effect.petAura];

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
  /** What is left of it, further along a chain. */
  share?: number;
  /** How many others the spell is for, where that is more than one. */
  targetCount?: number;
  blocked?: boolean;
  /** The damage or healing that it has done. */
  amount?: number;
}

/** What one of its effects is worth, with the word of the spell's script. */
export function pointsIn(impact: Impact, effect: SpellEffect): number {
  const { caster, spell, intent } = impact;
  const points =
    intent?.points?.[spell.effects.indexOf(effect)] ?? pointsOf(caster, spell, effect, intent?.comboPoints);
  return caster.world.spellTables.scripts.get(spell.firstRank)?.points?.(impact, points, effect) ?? points;
}

/** What ticks keeps the bonuses that its caster had when it was put on. */
function rolledFor(impact: Impact, effect: SpellEffect, points: number): Rolled {
  const harms = effect.aura === Aura.periodicDamage || effect.aura === Aura.periodicLeech;
  if (harms) return { effect, points: damageDone(impact, points, effect) };
  return { effect, points: effect.aura === Aura.periodicHeal ? healingDone(impact, points, effect) : points };
}

function run(impact: Impact, handlesAuras: boolean, durationMs?: number): void {
  const { caster, target, spell, effects, intent } = impact;
  const { spellTables } = caster.world;
  const scripted = spellTables.scripts.get(spell.firstRank)?.effects;
  const wasAlive = target.alive;
  const rolled: Rolled[] = [];
  // Auras go on last, so that a blow does not break what comes with it; a killing blow must find this one there.
  const claim = effects.find(({ aura }) => aura === Aura.itemOnDeath);
  const goesFirst = claim && effects.every((effect) => effect === claim || effect.aura === 0);
  const lastsMs = (): number => durationMs ?? durationOf(caster, spell, intent?.comboPoints);
  if (goesFirst)
    applyAura(target, caster, spell, [{ effect: claim, points: pointsIn(impact, claim) }], lastsMs());
  for (const effect of effects) {
    // A spell that it lets off may be for the caster, so it does not need the target alive.
    if (target.alive !== wasAlive && effect.kind !== Effect.trigger) continue;
    if (goesFirst && effect === claim) continue;
    const points = pointsIn(impact, effect);
    const handler = scripted?.[effect.kind] ?? spellTables.effects.get(effect.kind);
    if (effect.aura !== 0 && !(handlesAuras && handler)) rolled.push(rolledFor(impact, effect, points));
    else if (effect.aura !== 0 || !SPREADING.includes(effect.kind)) handler?.(impact, points, effect);
  }
  if (rolled.length > 0 && target.alive === wasAlive) applyAura(target, caster, spell, rolled, lastsMs());
}

/** Does what a spell does to one target. */
export const runEffects = (impact: Impact, durationMs?: number): void => run(impact, true, durationMs);

/** As `runEffects`, but every aura goes straight on the target, even one meant for a party or the ground. */
export const applyEffects = (impact: Impact, durationMs?: number): void => run(impact, false, durationMs);

/** Puts a spell on a unit without a cast, as the servers do with the few that they know by id. */
export function bestow(target: Unit, id: number, durationMs?: number, caster = target): void {
  const spell = target.world.atlas.find('spells', id);
  if (spell) runEffects({ caster, target, spell, effects: spell.effects, factor: 1 }, durationMs);
}
