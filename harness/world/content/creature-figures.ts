import { type Creature, CreatureRank, CreatureType, type Range } from '../../../src/atlas/content.ts';
import { curve } from './curve.ts';
import { Faction } from './factions.ts';

// The emulators' class-level figures; docs/generated-world.md gives their source.

/** Of a creature of the warrior class, from level 1. */
const HEALTH = [
  42, 55, 71, 86, 102, 120, 137, 156, 176, 198, 222, 247, 273, 300, 328, 356, 386, 417, 449, 484, 521, 562,
  605, 651, 699, 750, 800, 853, 905, 955, 1006, 1057, 1110, 1163, 1220, 1277, 1336, 1395, 1459, 1524, 1585,
  1651, 1716, 1782, 1848, 1919, 1990, 2062, 2138, 2215, 2292, 2371, 2453, 2533, 2614, 2699, 2784, 2871, 2961,
  3052, 3144, 3237, 3331,
];
/** The mean of a swing. */
const DAMAGE = [
  1.6, 2.3, 3.3, 4.5, 6.0, 8.0, 10.4, 12.0, 13.8, 15.2, 17.2, 19.7, 21.4, 23.6, 25.7, 27.2, 29.1, 30.5, 32.4,
  34.2, 35.5, 37.2, 38.5, 40.1, 41.7, 43.0, 44.7, 46.0, 47.6, 49.4, 50.6, 52.2, 53.5, 55.0, 56.5, 57.9, 59.7,
  61.3, 63.2, 65.2, 68.3, 72.6, 77.4, 83.8, 88.0, 89.8, 92.0, 93.9, 96.1, 98.4, 100.3, 102.8, 104.7, 107.1,
  109.4, 111.5, 113.9, 116.1, 118.4, 120.9, 123.2, 125.5, 127.7,
];
/** vMaNGOS allows no creature less than 1. */
const ARMOR = [
  1, 1, 25, 60, 103, 156, 221, 297, 386, 492, 518, 552, 585, 619, 653, 688, 722, 755, 789, 822, 858, 892, 925,
  959, 992, 1026, 1061, 1093, 1127, 1160, 1194, 1229, 1261, 1296, 1328, 1434, 1546, 1661, 1785, 1914, 2049,
  2193, 2343, 2502, 2668, 2723, 2776, 2828, 2883, 2936, 2988, 3043, 3096, 3148, 3201, 3256, 3308, 3361, 3414,
  3466, 3521, 3574, 3625,
];
/** Of the paladin class. */
const MANA = curve({ 1: 60, 4: 104, 10: 191, 20: 490, 30: 852, 40: 1283, 50: 1807, 63: 2620 });
/** The game's ordinary creatures outgrow their class's health: this is their median multiple of it. */
export const TOUGHNESS = curve({ 15: 1, 25: 1.02, 30: 1.1, 35: 1.11, 40: 1.15, 45: 1.24, 50: 1.3 });
const DAMAGE_SPREAD = 0.14;
export const TOP_CREATURE_LEVEL = HEALTH.length;

/** Every creature's health and mana must be a multiple of these: vMaNGOS has one curve for them all. */
export const usualHealth = (level: number): number => HEALTH[Math.min(level, TOP_CREATURE_LEVEL) - 1];
export const usualMana = (level: number): number => Math.round(MANA(level));
export const usualDamage = (level: number): number => DAMAGE[level - 1];

/** Multiples of the usual figures. */
export type Might = Record<'health' | 'damage' | 'armor' | 'mana', number>;

const PALADIN_HEALTH = curve({ 1: 0.98, 10: 0.94, 41: 0.8 });
const MAGE_HEALTH = curve({ 1: 0.95, 10: 0.9, 41: 0.7 });
const MAGE_MANA = curve({ 10: 2, 20: 2.45, 30: 2.55, 60: 2.36 });

/** The three classes that creatures have, and the two ranks that are stronger. */
export const MIGHTS = {
  warrior: (): Might => ({ health: 1, damage: 1, armor: 1, mana: 0 }),
  paladin: (level: number): Might => ({ health: PALADIN_HEALTH(level), damage: 0.93, armor: 0.83, mana: 1 }),
  mage: (level: number): Might => ({
    health: MAGE_HEALTH(level),
    damage: 0.74,
    armor: 0.54,
    mana: MAGE_MANA(level),
  }),
  elite: (): Might => ({ health: 3, damage: 1.7, armor: 1, mana: 0 }),
  guard: (): Might => ({ health: 2, damage: 2, armor: 1, mana: 0 }),
};

/** The emulators' usual 8 yards a second, as their tables spell it. */
export const RUN_SPEED = 7 * 1.14286;
const DisplayId = { folk: 49, beast: 901 } as const;

export function creature(
  id: number,
  name: string,
  [low, high]: Range,
  more: Partial<Creature>,
  might = MIGHTS.warrior(),
): Creature {
  const scaled = (usual: (level: number) => number, times: number): Range => [
    Math.round(usual(low) * times),
    Math.round(usual(high) * times),
  ];
  const damage = (level: number, spread: number): number =>
    Math.max(1, Math.round(usualDamage(level) * might.damage * (1 + spread)));
  return {
    id,
    name,
    displayId: more.type === CreatureType.humanoid ? DisplayId.folk : DisplayId.beast,
    level: [low, high],
    rank: CreatureRank.normal,
    type: CreatureType.beast,
    factionTemplate: Faction.neutral,
    npcFlags: 0,
    unitFlags: 0,
    health: scaled(usualHealth, might.health * TOUGHNESS(low)),
    mana: scaled(usualMana, might.mana),
    damage: [damage(low, -DAMAGE_SPREAD), damage(high, DAMAGE_SPREAD)],
    swingMs: 2000,
    armor: Math.ceil(ARMOR[high - 1] * might.armor),
    walkSpeed: 2.5,
    runSpeed: RUN_SPEED,
    aggroYards: 0,
    experienceRate: 1,
    copper: [0, 0],
    loot: 0,
    spells: [],
    ...more,
  };
}
