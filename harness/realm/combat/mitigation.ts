import { CreatureType } from '../../../src/atlas/content.ts';
import { Aura, coversSchool, type Spell, SpellModifier } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { fraction, type Random } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import { removeAura } from '../spells/auras.ts';
import { modified } from '../spells/modifiers.ts';
import type { Hand } from './blows.ts';
import { harm } from './damage.ts';
import { afterArmor } from './formulas.ts';
import { resistedShare } from './hit-tables.ts';
import { damageFactor, PHYSICAL, weaponOf } from './weapons.ts';

/** Resistance stops a tick a tenth as often as a direct hit. */
const TICK_RESISTANCE = 0.1;

/** Rounds up as often as the fraction says, so that small percentages are not lost on small blows. */
export const dither = (random: Random, points: number): number => Math.floor(points + fraction(random));

export function creatureTypeOf(unit: Unit): number {
  if (unit instanceof Creature) return unit.template.type;
  return unit.world.atlas.find('shapes', unit.form)?.creatureType ?? CreatureType.humanoid;
}

/** The product of a unit's auras of one kind that name the victim's type of creature. */
export const factorAgainst = (attacker: Unit, kind: number, victim: Unit): number =>
  attacker.auraFactor(kind, (mask) => (mask & (1 << (creatureTypeOf(victim) - 1))) !== 0);

/** What the attacker's auras multiply a blow by. */
export const factorDone = (attacker: Unit, victim: Unit, school: number, hand?: Hand): number =>
  damageFactor(attacker, school, hand && weaponOf(attacker, hand).item) *
  factorAgainst(attacker, Aura.damageDoneVersus, victim);

/** A blow after the victim's auras. `share` is how much of their flat amounts it gets. */
export function afterVulnerability(
  victim: Unit,
  points: number,
  school: number,
  share = 1,
  hand?: Hand,
): number {
  const ofSchool = coversSchool(school);
  const ofHand = hand
    ? victim.auraTotal(hand === 'ranged' ? Aura.rangedDamageTaken : Aura.meleeDamageTaken)
    : 0;
  const flat = share * victim.auraTotal(Aura.damageTaken, ofSchool) + ofHand;
  return Math.max(0, points + flat) * victim.auraFactor(Aura.damageTakenPercent, ofSchool);
}

/** Armour is the resistance to the physical school. */
export function resistanceAgainst(attacker: Unit, victim: Unit, school: number): number {
  const pierced = attacker.auraTotal(Aura.targetResistance, coversSchool(school));
  return Math.max(0, (victim.get(UnitField.armor + school) | 0) + pierced);
}

export function throughArmor(attacker: Unit, victim: Unit, points: number, school: number): number {
  if (school !== PHYSICAL || points <= 0) return points;
  return afterArmor(points, resistanceAgainst(attacker, victim, PHYSICAL), attacker.level);
}

/** A spell loses none, or one to three quarters: here the two that are nearest to the average. */
export function resistedOf(
  attacker: Unit,
  victim: Unit,
  points: number,
  school: number,
  tick = false,
): number {
  if (school === PHYSICAL || attacker === victim) return 0;
  const levelsAbove = victim.isPlayer ? 0 : victim.level - attacker.level;
  const share = resistedShare(resistanceAgainst(attacker, victim, school), attacker.level, levelsAbove);
  if (share === 0) return 0;
  return Math.floor((points * dither(attacker.world.random, 4 * share * (tick ? TICK_RESISTANCE : 1))) / 4);
}

const SHIELDS = [Aura.absorb, Aura.manaShield];
const SPLITS = [Aura.splitDamageFlat, Aura.splitDamagePercent];

/** Hands a part of a blow to those who are linked to its victim, and gives how much that was. */
function passOn(attacker: Unit, victim: Unit, points: number, school: number): number {
  let left = points;
  for (const kind of SPLITS) {
    for (const { aura, effect, points: amount } of victim.partsOf(kind)) {
      if (aura.caster === victim || !aura.caster.alive || !coversSchool(school)(effect.misc)) continue;
      const share = Math.min(
        left,
        kind === Aura.splitDamageFlat ? amount : Math.floor((left * amount) / 100),
      );
      left -= share;
      harm(aura.caster, share, attacker, false);
    }
  }
  return points - left;
}

/** Uses up the victim's shields against one blow, and passes a share of the rest to whoever is linked to it. */
export function absorb(attacker: Unit, victim: Unit, points: number, school: number): number {
  let absorbed = 0;
  for (const kind of SHIELDS) {
    for (const shield of victim.partsOf(kind)) {
      const { aura, effect } = shield;
      if (!coversSchool(school)(effect.misc)) continue;
      const manaEach =
        kind === Aura.manaShield
          ? modified(victim, aura.spell, SpellModifier.multiplier, effect.multiplier ?? 0)
          : 0;
      const affordable = manaEach > 0 ? Math.floor(victim.power(PowerType.mana) / manaEach) : points;
      const taken = Math.max(0, Math.min(shield.points, points - absorbed, affordable));
      victim.addPower(PowerType.mana, -Math.round(taken * manaEach));
      shield.points -= taken;
      absorbed += taken;
      if (shield.points <= 0) removeAura(aura, 'spent');
    }
  }
  return absorbed + passOn(attacker, victim, points - absorbed, school);
}

export function isImmuneToSchool(unit: Unit, school: number): boolean {
  const ofSchool = coversSchool(school);
  if (unit instanceof Creature && ofSchool(unit.template.immuneSchools ?? 0)) return true;
  return unit.partsOf(Aura.schoolImmunity).some(({ effect }) => ofSchool(effect.misc));
}

export function isImmuneToMechanic(unit: Unit, mechanic = 0): boolean {
  if (mechanic === 0) return false;
  if (unit instanceof Creature && (unit.template.immuneMechanics ?? 0) & (1 << (mechanic - 1))) return true;
  return unit.hasAura(Aura.mechanicImmunity, mechanic);
}

/** Immunity to a school keeps off only what an enemy casts. */
export const isImmune = (unit: Unit, spell: Spell, hostile: boolean): boolean =>
  unit.isImmuneTo(spell) ||
  isImmuneToMechanic(unit, spell.mechanic) ||
  (!!spell.dispel && unit.hasAura(Aura.dispelImmunity, spell.dispel)) ||
  (hostile && isImmuneToSchool(unit, spell.school));
