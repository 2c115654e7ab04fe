import { Aura, type Spell, type SpellEffect, SpellModifier } from '../../../src/atlas/spells.ts';
import { SpellHitFlag } from '../../../src/protocol/constants/spells.ts';
import { blockValueOf } from '../combat/blows.ts';
import { harm, heal } from '../combat/damage.ts';
import {
  absorb,
  afterVulnerability,
  dither,
  factorDone,
  resistedOf,
  throughArmor,
} from '../combat/mitigation.ts';
import { addHealingThreat } from '../combat/threat.ts';
import { handOf, PHYSICAL } from '../combat/weapons.ts';
import { isPower, type Unit } from '../entities/unit.ts';
import type { Impact } from './effects.ts';
import { modified } from './modifiers.ts';
import { bonusFrom, coefficientOf, healingPowerOf, spellPowerOf } from './spell-power.ts';
import { isBinary, schoolOf } from './spell-rolls.ts';

type Source = Pick<Impact, 'caster' | 'target' | 'spell'>;

const talentFor = (effect: SpellEffect | undefined): number =>
  effect?.aura ? SpellModifier.periodicPoints : SpellModifier.damage;

/** Damage with all that its caster adds. Without an effect it gains nothing from spell power. */
export function damageDone({ caster, target, spell }: Source, points: number, effect?: SpellEffect): number {
  const school = schoolOf(caster, spell);
  const bonus =
    effect && school !== PHYSICAL ? bonusFrom(caster, spell, effect, spellPowerOf(caster, school)) : 0;
  const done = (points + bonus) * factorDone(caster, target, school, handOf(spell));
  return Math.max(0, modified(caster, spell, talentFor(effect), done));
}

/** Damage after its target's auras. A blow with a weapon gets all of their flat amounts. */
export function damageTaken({ caster, target, spell }: Source, points: number, effect?: SpellEffect): number {
  const school = schoolOf(caster, spell);
  const hand = effect?.aura ? undefined : handOf(spell);
  const isFlat = hand || !effect || !target.hasAura(Aura.damageTaken);
  return afterVulnerability(target, points, school, isFlat ? 1 : coefficientOf(spell, effect), hand);
}

/** Deals damage that its caster's bonuses are already in, or do not apply to. Says how much got through. */
export function inflict(impact: Impact, points: number): number {
  const { caster, target, spell, factor } = impact;
  const school = schoolOf(caster, spell);
  const dealt = dither(caster.world.random, throughArmor(caster, target, points * factor, school));
  const blocked = impact.blocked ? Math.min(dealt, blockValueOf(target)) : 0;
  const resisted = isBinary(spell) ? 0 : resistedOf(caster, target, dealt - blocked, school);
  const absorbed = absorb(caster, target, dealt - blocked - resisted, school);
  const damage = dealt - blocked - resisted - absorbed;
  target.broadcast('SMSG_SPELLNONMELEEDAMAGELOG', {
    target: target.guid,
    caster: caster.guid,
    spell: spell.id,
    damage,
    school,
    absorbed,
    resisted,
    periodic: false,
    blocked,
    hitFlags: factor > 1 ? SpellHitFlag.critical : 0,
  });
  impact.amount = (impact.amount ?? 0) + damage;
  harm(target, damage, caster, true, spell);
  return damage;
}

/** Says how much got through. */
export function dealSpellDamage(impact: Impact, points: number, effect?: SpellEffect): number {
  const done = damageDone(impact, points, effect) * (impact.share ?? 1);
  return inflict(impact, damageTaken(impact, done, effect));
}

export function healingDone({ caster, spell }: Source, points: number, effect?: SpellEffect): number {
  const bonus = effect ? bonusFrom(caster, spell, effect, healingPowerOf(caster)) : 0;
  return modified(
    caster,
    spell,
    talentFor(effect),
    (points + bonus) * caster.auraFactor(Aura.healingDonePercent),
  );
}

export function healingTaken({ target, spell }: Source, points: number, effect?: SpellEffect): number {
  const flat = target.auraTotal(Aura.healingTaken);
  const bonus = flat && effect ? flat * coefficientOf(spell, effect) : 0;
  return Math.max(0, points + bonus) * target.auraFactor(Aura.healingTakenPercent);
}

export function healWith(impact: Impact, points: number, effect?: SpellEffect): void {
  const { caster, target, spell, factor, share = 1 } = impact;
  const amount = Math.round(
    healingTaken(impact, healingDone(impact, points, effect) * share, effect) * factor,
  );
  const log = { target: target.guid, caster: caster.guid, spell: spell.id, amount, critical: factor > 1 };
  target.broadcast('SMSG_SPELLHEALLOG', log);
  impact.amount = (impact.amount ?? 0) + amount;
  heal(target, amount, caster, spell);
}

export function energize(caster: Unit, target: Unit, spell: Spell, powerType: number, amount: number): void {
  if (!isPower(powerType) || amount < 0 || target.maxPower(powerType) === 0) return;
  const log = { target: target.guid, caster: caster.guid, spell: spell.id, powerType, amount };
  target.broadcast('SMSG_SPELLENERGIZELOG', log);
  target.addPower(powerType, amount);
  addHealingThreat(caster, target, amount, spell);
}

/** Takes as much of a power as there is, if it is the one that the unit uses. Says how much that was. */
export function drain(target: Unit, powerType: number, points: number): number {
  if (target.powerType !== powerType) return 0;
  const drained = Math.max(0, Math.min(points, target.power(powerType)));
  target.addPower(powerType, -drained);
  return drained;
}
