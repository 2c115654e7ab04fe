import {
  Aura,
  coversSchool,
  DamageClass,
  Effect,
  EffectTarget,
  hasAttribute,
  type Spell,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { SpellMiss } from '../../../src/protocol/constants/spells.ts';
import { chance } from '../../../src/runtime/random.ts';
import { attributeOf } from '../characters/attributes.ts';
import { spellCriticalPercent } from '../characters/class-rates.ts';
import { attackerOf, defenderOf, type Hand } from '../combat/blows.ts';
import {
  type Attacker,
  abilityTable,
  critPercent,
  resistedShare,
  rollOn,
  SKILL_PER_LEVEL,
  spellHitPercent,
} from '../combat/hit-tables.ts';
import { factorAgainst, isImmune, isImmuneToMechanic, resistanceAgainst } from '../combat/mitigation.ts';
import { areOpposed } from '../combat/sides.ts';
import { handOf, PHYSICAL, weaponOf } from '../combat/weapons.ts';
import { Player } from '../entities/player.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import type { Impact } from './effects.ts';
import { modified } from './modifiers.ts';

const FROST = 4;
const PET_SPELL_CRIT_PERCENT = 5;
/** By the `misc` of the class script: what a mage's talent adds against a frozen target. */
const SHATTER_PERCENTS: Partial<Record<number, number>> = { 849: 10, 910: 20, 911: 30, 912: 40, 913: 50 };
const BINARY_AURAS: number[] = [
  Aura.decreaseSpeed,
  Aura.fear,
  Aura.stun,
  Aura.pacify,
  Aura.root,
  Aura.silence,
  Aura.disarm,
  Aura.resistance,
  Aura.damageTaken,
];

/** These neither harm nor heal at once. */
const INDIRECT: number[] = [
  Effect.comboPoints,
  Effect.threat,
  Effect.taunt,
  Effect.trigger,
  Effect.energize,
  Effect.createItem,
  Effect.dispel,
  Effect.dispelMechanic,
  Effect.interrupt,
];

/** Only such a spell can be critical, or lessened by a block. A script may be either. */
const hasDirectEffect = ({ effects }: Spell): boolean =>
  effects.some(
    ({ kind, aura, targets }) =>
      aura === 0 &&
      !INDIRECT.includes(kind) &&
      !(kind === Effect.dummy && targets[0] === EffectTarget.caster),
  );

/** A wand's bolt is of the wand's school. */
export const schoolOf = (caster: Unit, spell: Spell): number =>
  hasAttribute(spell, SpellAttribute.autoRepeat)
    ? (weaponOf(caster, 'ranged').item?.damageSchool ?? spell.school)
    : spell.school;

/** Magic that hinders its target is resisted whole or not at all. */
export const isBinary = ({ damageClass, school, effects }: Spell): boolean =>
  damageClass === DamageClass.magic &&
  school !== PHYSICAL &&
  effects.some(({ kind, aura }) => kind === Effect.interrupt || BINARY_AURAS.includes(aura));

const mechanicResistance = (target: Unit, mechanic = 0): number =>
  mechanic && target.auraTotal(Aura.mechanicResistance, (misc) => misc === mechanic);

const isFrozen = (unit: Unit): boolean =>
  [Aura.root, Aura.stun].some((kind) => unit.partsOf(kind).some(({ aura }) => aura.spell.school === FROST));

function magicCritPercent({ caster, target, spell }: Impact, hostile: boolean): number {
  if (spell.school === PHYSICAL) return 0;
  const ofSchool = coversSchool(spell.school);
  let percent =
    caster instanceof Player
      ? spellCriticalPercent(caster.rates, caster.level, attributeOf(caster, 'intellect'))
      : PET_SPELL_CRIT_PERCENT;
  percent += caster.auraTotal(Aura.spellCritical) + caster.auraTotal(Aura.schoolCritical, ofSchool);
  if (!hostile) return percent;
  for (const { effect } of caster.partsOf(Aura.classScript)) {
    if (SHATTER_PERCENTS[effect.misc] && isFrozen(target)) percent += SHATTER_PERCENTS[effect.misc] ?? 0;
  }
  return percent + target.auraTotal(Aura.attackerSpellCritChance, ofSchool);
}

/** A wild creature's spells are never critical. */
function rollCritical(impact: Impact, percent: number, bonus: number): void {
  const { caster, target, spell } = impact;
  if (!caster.player || !hasDirectEffect(spell) || hasAttribute(spell, SpellAttribute.neverCritical)) return;
  if (!chance(caster.world.random, modified(caster, spell, SpellModifier.critical, percent) / 100)) return;
  const extra = modified(caster, spell, SpellModifier.criticalBonus, 100 * bonus) / 100;
  impact.factor = (1 + extra) * factorAgainst(caster, Aura.critPercentVersus, target);
}

function rollMagic(impact: Impact, hostile: boolean): number {
  const { caster, target, spell } = impact;
  if (hostile && !hasAttribute(spell, SpellAttribute.alwaysHits)) {
    const bonus =
      modified(caster, spell, SpellModifier.hit, 0) +
      caster.auraTotal(Aura.spellHit) +
      target.auraTotal(Aura.attackerSpellHitChance, coversSchool(spell.school)) -
      mechanicResistance(target, spell.mechanic);
    const share = isBinary(spell)
      ? resistedShare(resistanceAgainst(caster, target, spell.school), caster.level)
      : 0;
    const percent = spellHitPercent(target.level - caster.level, target.isPlayer, bonus, share);
    if (!chance(caster.world.random, percent / 100)) return SpellMiss.resist;
  }
  rollCritical(impact, magicCritPercent(impact, hostile), 0.5);
  return SpellMiss.none;
}

function strikerOf({ caster, target, spell }: Impact, hand: Hand): Attacker {
  const striker = attackerOf(caster, target, hand);
  const usesWeapon = spell.equipment || (spell.maxRangeYards > 0 && spell.maxRangeYards <= MELEE_RANGE_YARDS);
  if (!usesWeapon) striker.skill = caster.level * SKILL_PER_LEVEL;
  striker.hitPercent += modified(caster, spell, SpellModifier.hit, 0);
  if (hasAttribute(spell, SpellAttribute.alwaysHits)) striker.hitPercent = 100;
  return striker;
}

/** A shot can only miss or be blocked. Most blocks only lessen the damage. */
function rollAbility(impact: Impact, hand: Hand): number {
  const { caster, target, spell } = impact;
  const { random } = caster.world;
  const [striker, defender] = [strikerOf(impact, hand), defenderOf(target, caster)];
  const isSure = hasAttribute(spell, SpellAttribute.unavoidable);
  if (isSure || hand === 'ranged') defender.dodgePercent = defender.parryPercent = 0;
  if (isSure || schoolOf(caster, spell) !== PHYSICAL) defender.blockPercent = 0;
  const outcome = target.isStanding ? rollOn(random, abilityTable(striker, defender)) : 'hit';
  if (outcome === 'miss' || outcome === 'dodge' || outcome === 'parry') return SpellMiss[outcome];
  if (outcome === 'block' && hasAttribute(spell, SpellAttribute.blockedWhole)) return SpellMiss.block;
  const resistance = mechanicResistance(target, spell.mechanic);
  if (resistance > 0 && chance(random, resistance / 100)) return SpellMiss.resist;
  impact.blocked = outcome === 'block' && hasDirectEffect(spell);
  const percent = target.isStanding ? critPercent(striker, defender) : 100;
  rollCritical(impact, percent, spell.damageClass === DamageClass.magic ? 0.5 : 1);
  return SpellMiss.none;
}

function shrugsOff(target: Unit, mechanic: number | undefined): boolean {
  const resistance = mechanicResistance(target, mechanic);
  return (
    isImmuneToMechanic(target, mechanic) || (resistance > 0 && chance(target.world.random, resistance / 100))
  );
}

/** Decides one impact: gives its `SpellMiss`, drops the effects that are shrugged off, and makes it critical if it is. */
export function roll(impact: Impact): number {
  const { caster, target, spell } = impact;
  const hostile = areOpposed(caster, target);
  if (hostile && target.evades) return SpellMiss.evade;
  if (isImmune(target, spell, hostile)) return SpellMiss.immune;
  if (hostile) impact.effects = impact.effects.filter(({ mechanic }) => !shrugsOff(target, mechanic));
  if (impact.effects.length === 0) return SpellMiss.immune;
  const hand = handOf(spell);
  if (hand) return hostile ? rollAbility(impact, hand) : SpellMiss.none;
  return spell.damageClass === DamageClass.magic ? rollMagic(impact, hostile) : SpellMiss.none;
}
