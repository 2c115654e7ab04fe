import type { ClassName } from '../../../src/atlas/classes.ts';
import type { Attributes } from '../../../src/atlas/content.ts';

type Power = (level: number, attributes: Attributes) => number;
type Line = [perPoint: number, flat: number];
/** How much agility gives one percent, at levels 1 and 60. */
type Agility = [first: number, last: number];

/** What the servers keep in code, and not in their database, about turning attributes into figures. */
export interface ClassRates {
  power: 'mana' | 'rage' | 'energy';
  attackPower: Power;
  rangedAttackPower: Power;
  /** Of spirit, every two seconds. */
  health: Line;
  mana: Line;
  /** What it has of both critical blows and dodges with no agility. */
  basePercent: number;
  agilityPerCritical: Agility;
  agilityPerDodge: Agility;
  /** The percent with no intellect, and the intellect that gives one more: at level 0, and added by each level. */
  spellCritical: [base: number, intellect: number, perLevel: number];
  usesWands: boolean;
}

const plate: Power = (level, { strength }) => level * 3 + strength * 2 - 20;
const nimble: Power = (level, { strength, agility }) => level * 2 + strength + agility - 20;
const marksman: Power = (level, { agility }) => level + agility - 10;

const agility = (first: number, last: number) => ({
  agilityPerCritical: [first, last] as Agility,
  agilityPerDodge: [first, last] as Agility,
});

const USUAL = {
  power: 'mana',
  rangedAttackPower: (_, { agility }) => agility - 10,
  mana: [0.2, 15],
  basePercent: 0,
  ...agility(4.6, 20),
  spellCritical: [0, 0, 10],
  usesWands: false,
} satisfies Partial<ClassRates>;

const CLOTH = {
  ...USUAL,
  attackPower: (_, { strength }) => strength - 10,
  usesWands: true,
} satisfies Partial<ClassRates>;

export const CLASS_RATES: Record<ClassName, ClassRates> = {
  warrior: {
    ...USUAL,
    ...agility(3.9, 20),
    power: 'rage',
    attackPower: plate,
    rangedAttackPower: marksman,
    health: [1.26, -22.6],
  },
  paladin: {
    ...USUAL,
    attackPower: plate,
    health: [0.25, 0],
    basePercent: 0.7,
    spellCritical: [3.7, 14.77, 0.65],
  },
  hunter: {
    ...USUAL,
    attackPower: nimble,
    rangedAttackPower: (level, { agility }) => (level + agility) * 2 - 10,
    health: [0.43, -5.5],
    agilityPerCritical: [3.5, 53],
    agilityPerDodge: [1.8, 26.5],
  },
  rogue: {
    ...USUAL,
    power: 'energy',
    attackPower: nimble,
    rangedAttackPower: marksman,
    health: [0.84, -13],
    agilityPerCritical: [2.2, 29],
    agilityPerDodge: [1.1, 14.5],
  },
  priest: {
    ...CLOTH,
    ...agility(11, 20),
    health: [0.15, 1.4],
    mana: [0.25, 12.5],
    basePercent: 3,
    spellCritical: [2.97, 10.03, 0.82],
  },
  shaman: {
    ...USUAL,
    attackPower: (level, { strength }) => (level + strength) * 2 - 20,
    health: [0.28, -3.6],
    mana: [0.2, 17],
    basePercent: 1.7,
    spellCritical: [3.54, 11.51, 0.8],
  },
  mage: {
    ...CLOTH,
    ...agility(12.9, 20),
    health: [0.11, 1],
    mana: [0.25, 12.5],
    basePercent: 3.2,
    spellCritical: [3.7, 14.77, 0.65],
  },
  warlock: {
    ...CLOTH,
    ...agility(8.4, 20),
    health: [0.12, 1.5],
    basePercent: 2,
    spellCritical: [3.18, 11.3, 0.82],
  },
  druid: {
    ...USUAL,
    attackPower: (_, { strength }) => strength * 2 - 20,
    health: [0.11, 1],
    basePercent: 0.9,
    spellCritical: [3.33, 12.41, 0.79],
  },
};

export const fromSpirit = ([perPoint, flat]: Line, spirit: number): number =>
  Math.max(0, spirit * perPoint + flat);

export const percentFromAgility = ([first, last]: Agility, level: number, points: number): number =>
  points / (first + ((last - first) * (level - 1)) / 59);

export function spellCriticalPercent(
  { spellCritical }: ClassRates,
  level: number,
  intellect: number,
): number {
  const [base, atFirst, perLevel] = spellCritical;
  return base + intellect / (atFirst + perLevel * level);
}
