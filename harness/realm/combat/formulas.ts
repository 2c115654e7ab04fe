import { greyLevel } from '../../../src/atlas/levels.ts';
import { fallDamageShare } from '../../../src/protocol/movement-constants.ts';
import { between, chance, type Random } from '../../../src/runtime/random.ts';

export type Outcome = 'miss' | 'dodge' | 'parry' | 'glancing' | 'critical' | 'crushing' | 'hit';

/** What the tables know of either side. Weapon skill and defence are taken to be at their cap for the level. */
export interface Fighter {
  readonly level: number;
  readonly isPlayer: boolean;
  readonly critPercent: number;
  readonly dodgePercent: number;
  readonly parryPercent: number;
}

const SKILL_PER_LEVEL = 5;
const PERCENT_PER_SKILL = 0.04;
const MAX_ARMOR_REDUCTION = 0.75;

function meleeMissPercent(skillGap: number, victim: Fighter): number {
  if (victim.isPlayer || skillGap <= 0) return 5 + skillGap * PERCENT_PER_SKILL;
  return skillGap > 10 ? 6 + (skillGap - 10) * 0.6 : 5 + skillGap * 0.1;
}

/** One roll over the whole table. A player cannot dodge from behind, and nobody can parry from there. */
export function rollMelee(
  random: Random,
  attacker: Fighter,
  victim: Fighter,
  { fromBehind, helpless, ability }: { fromBehind: boolean; helpless: boolean; ability: boolean },
): Outcome {
  const skillGap = (victim.level - attacker.level) * SKILL_PER_LEVEL;
  const avoidance = skillGap * (victim.isPlayer || skillGap < 0 ? PERCENT_PER_SKILL : 0.1);
  let roll = between(random, 0, 100);
  const takes = (percent: number): boolean => {
    roll -= Math.max(0, percent);
    return roll < 0;
  };
  if (takes(meleeMissPercent(skillGap, victim))) return 'miss';
  if (!helpless && !(fromBehind && victim.isPlayer) && takes(victim.dodgePercent + avoidance)) return 'dodge';
  if (!helpless && !fromBehind && victim.parryPercent > 0 && takes(victim.parryPercent + avoidance)) {
    return 'parry';
  }
  if (!ability && !victim.isPlayer && victim.level > 10 && takes(10 + skillGap * 2)) return 'glancing';
  if (takes(attacker.critPercent - skillGap * (victim.isPlayer ? PERCENT_PER_SKILL : 0.2))) return 'critical';
  if (!ability && !attacker.isPlayer && skillGap <= -15 && takes(-skillGap * 2 - 15)) return 'crushing';
  return 'hit';
}

export const DAMAGE_FACTOR: Record<Outcome, number> = {
  miss: 0,
  dodge: 0,
  parry: 0,
  glancing: 0.75,
  critical: 2,
  crushing: 1.5,
  hit: 1,
};

export function spellMissPercent(caster: Fighter, victim: Fighter): number {
  const gap = victim.level - caster.level;
  const percent = gap > 2 ? 6 + (gap - 2) * (victim.isPlayer ? 7 : 11) : 4 + gap;
  return Math.min(100, Math.max(1, percent));
}

export const isResisted = (random: Random, caster: Fighter, victim: Fighter): boolean =>
  chance(random, spellMissPercent(caster, victim) / 100);

/** Of a creature's blow from behind. Those below level 30 are partly spared. */
export function dazePercent(attacker: Fighter, victim: Fighter): number {
  const skillGap = (attacker.level - victim.level) * SKILL_PER_LEVEL;
  return Math.min(40, Math.min(20, 0.65 * victim.level + 0.5) + 0.2 * skillGap);
}

export function afterArmor(damage: number, armor: number, attackerLevel: number): number {
  const reduction = Math.min(MAX_ARMOR_REDUCTION, armor / (armor + 400 + 85 * attackerLevel));
  return Math.max(1, damage * (1 - reduction));
}

/** In tenths, as on the wire. Dealing a blow gives three times what taking it does. */
export function rageFrom(damage: number, level: number, role: 'dealt' | 'taken'): number {
  const conversion = 0.0091107836 * level * level + 3.225598133 * level + 4.2652911;
  return Math.floor((damage / conversion) * (role === 'dealt' ? 75 : 25));
}

/** A yard further for each level that the creature has over its prey, up to 25; never under 5 yards. */
export const aggroRadiusYards = (baseYards: number, creatureLevel: number, preyLevel: number): number =>
  baseYards === 0 ? 0 : Math.max(5, baseYards + Math.min(25, creatureLevel - preyLevel));

/** The levels at which the gap that would bring experience to nothing grows by one; it starts at 5. */
const ZERO_GAP_STEPS = [8, 10, 12, 16, 20, 20, 30, 40, 45, 50, 55, 60];

export function killExperience(level: number, victimLevel: number): number {
  const base = level * 5 + 45;
  const gap = level - victimLevel;
  if (gap <= 0) return base * (1 + 0.05 * Math.min(4, -gap));
  if (victimLevel <= greyLevel(level)) return 0;
  return base * (1 - gap / (5 + ZERO_GAP_STEPS.filter((step) => level >= step).length));
}

export const fallDamage = (yards: number, maxHealth: number): number =>
  Math.floor(fallDamageShare(yards) * maxHealth);
