import { greyLevel } from '../../../src/atlas/levels.ts';
import { fallDamageShare } from '../../../src/protocol/movement-constants.ts';

const MAX_ARMOR_REDUCTION = 0.75;

/** Of a creature's blow from behind, by its skill less the victim's defence. Those below 30 are partly spared. */
export const dazePercent = (victimLevel: number, skillLead: number): number =>
  Math.min(40, Math.min(20, 0.65 * victimLevel + 0.5) + 0.2 * skillLead);

/** That so much damage breaks a root or a fear. */
export const breakingChance = (damage: number, level: number): number =>
  damage / Math.max(50, 25 * level - 150);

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

/** How much nearer a player and a walking creature can come before the player looks around again. */
const CLOSING_YARDS = 25;

/** From how far a creature might come to notice its prey before then; 0 if it never does. */
export const heedYardsOf = (baseYards: number, creatureLevel: number, preyLevel: number): number =>
  baseYards === 0 ? 0 : aggroRadiusYards(baseYards, creatureLevel, preyLevel) + CLOSING_YARDS;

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
