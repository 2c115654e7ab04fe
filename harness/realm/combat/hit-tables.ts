import { between, type Random } from '../../../src/runtime/random.ts';

// The chances of an attack, in percent, as vMaNGOS has them.

export type Outcome = 'miss' | 'dodge' | 'parry' | 'glancing' | 'block' | 'critical' | 'crushing' | 'hit';
/** In the order in which they take their share of one roll. What is left is a plain hit. */
type Table = [outcome: Outcome, percent: number][];

export interface Attacker {
  level: number;
  /** A player, or one's pet: its swings may glance, and never crush. */
  tame: boolean;
  skill: number;
  hitPercent: number;
  critPercent: number;
  dualWields?: boolean;
}

/** A chance of 0 means that it cannot defend itself in that way, whatever the skills. */
export interface Defender {
  level: number;
  isPlayer: boolean;
  tame: boolean;
  defence: number;
  dodgePercent: number;
  parryPercent: number;
  blockPercent: number;
}

export const SKILL_PER_LEVEL = 5;
export const PERCENT_PER_SKILL = 0.04;
const DUAL_WIELD_MISS_PERCENT = 19;
/** A creature whose defence is further than this above the skill is much harder to hit. */
const SKILL_CLIFF = 10;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
const capOf = ({ level }: { level: number }): number => level * SKILL_PER_LEVEL;
/** Creatures below level 10 defend themselves poorly. */
const prowessOf = ({ isPlayer, level }: Defender): number => (isPlayer ? 1 : Math.min(1, level / 10));

export function missPercent(attacker: Attacker, victim: Defender): number {
  const gap = victim.defence - attacker.skill;
  const perPoint = victim.isPlayer ? PERCENT_PER_SKILL : gap > SKILL_CLIFF ? 0.2 : 0.1;
  const base = 5 + (attacker.dualWields ? DUAL_WIELD_MISS_PERCENT : 0) + gap * perPoint;
  const hit = gap > SKILL_CLIFF && attacker.hitPercent > 0 ? attacker.hitPercent - 1 : attacker.hitPercent;
  return clamp(base * prowessOf(victim) - hit, 0, 60);
}

export function critPercent(attacker: Attacker, victim: Defender): number {
  const lead = attacker.skill - victim.defence;
  const cappedLead = Math.min(attacker.skill, capOf(attacker)) - victim.defence;
  const change = victim.isPlayer || lead > 0 ? lead * PERCENT_PER_SKILL : cappedLead * 0.2;
  return Math.max(0, attacker.critPercent + change);
}

function avoidance(attacker: Attacker, victim: Defender): Record<'dodge' | 'parry' | 'block', number> {
  const gap = capOf(victim) - attacker.skill;
  const cappedGap = capOf(victim) - Math.min(attacker.skill, capOf(attacker));
  const change = gap * (victim.isPlayer ? PERCENT_PER_SKILL : 0.1);
  const parryChange = victim.isPlayer ? change : cappedGap * (cappedGap > SKILL_CLIFF ? 0.6 : 0.2);
  const adjusted = (base: number, by: number): number =>
    base > 0 ? Math.max(0, base + by) * prowessOf(victim) : 0;
  return {
    dodge: adjusted(victim.dodgePercent, change),
    parry: adjusted(victim.parryPercent, parryChange),
    block: adjusted(victim.blockPercent, victim.isPlayer ? change : Math.min(0, change)),
  };
}

export function swingTable(attacker: Attacker, victim: Defender): Table {
  const { dodge, parry, block } = avoidance(attacker, victim);
  const glancing = clamp(10 + 2 * (victim.defence - Math.min(attacker.skill, capOf(attacker))), 0, 40);
  const lead = capOf(attacker) - Math.min(victim.defence, capOf(victim));
  return [
    ['miss', missPercent(attacker, victim)],
    ['dodge', dodge],
    ['parry', parry],
    ['glancing', attacker.tame && !victim.tame ? glancing : 0],
    ['block', block],
    ['critical', critPercent(attacker, victim)],
    ['crushing', !attacker.tame && lead >= 15 ? 2 * lead - 15 : 0],
  ];
}

/** Whether an ability or a shot is critical takes a second roll. */
export function abilityTable(attacker: Attacker, victim: Defender): Table {
  const { dodge, parry, block } = avoidance(attacker, victim);
  return [
    ['miss', missPercent(attacker, victim)],
    ['dodge', dodge],
    ['parry', parry],
    ['block', block],
  ];
}

export function rollOn(random: Random, table: Table): Outcome {
  let roll = between(random, 0, 100);
  for (const [outcome, percent] of table) {
    roll -= percent;
    if (roll < 0) return outcome;
  }
  return 'hit';
}

/** The least and most of its damage that a glancing swing keeps. Those who use wands keep less. */
export function glancingShare(skillGap: number, usesWands: boolean): [low: number, high: number] {
  return [
    clamp(1.3 - 0.05 * skillGap - (usesWands ? 0.7 : 0), 0.01, usesWands ? 0.6 : 0.91),
    clamp(1.2 - 0.03 * skillGap - (usesWands ? 0.3 : 0), 0.2, 0.99),
  ];
}

/** `resistedShare` counts for a spell that is resisted whole or not at all. */
export function spellHitPercent(levelGap: number, atPlayer: boolean, bonus = 0, resistedShare = 0): number {
  const base = levelGap < 3 ? 96 - levelGap : 94 - (levelGap - 2) * (atPlayer ? 7 : 11);
  return clamp((base + bonus) * (1 - resistedShare), 1, 99);
}

/** What resistance stops on average. A creature has some more for each of `levelsAbove` the caster. */
export function resistedShare(resistance: number, casterLevel: number, levelsAbove = 0): number {
  const innate = Math.trunc((8 * levelsAbove * casterLevel) / 63);
  return clamp(((resistance + innate) * 0.15) / casterLevel, 0, 0.75);
}
