import type { ClassName } from '../../../src/atlas/classes.ts';
import type { Attributes } from '../../../src/atlas/content.ts';

/** What the servers keep in code, and not in their database, about turning attributes into figures. */
export interface ClassRates {
  power: 'mana' | 'rage' | 'energy';
  attackPower(level: number, attributes: Attributes): number;
  healthPerSecond(spirit: number): number;
  manaPerTick(spirit: number): number;
}

const plate: ClassRates['attackPower'] = (level, { strength }) => level * 3 + strength * 2 - 20;
const nimble: ClassRates['attackPower'] = (level, { strength, agility }) =>
  level * 2 + strength + agility - 20;
const cloth: ClassRates['attackPower'] = (_, { strength }) => strength - 10;

function rates(
  power: ClassRates['power'],
  attackPower: ClassRates['attackPower'],
  [healthPerSpirit, flatHealth]: [number, number],
  [manaPerSpirit, flatMana]: [number, number] = [0, 0],
): ClassRates {
  return {
    power,
    attackPower,
    healthPerSecond: (spirit) => Math.max(0, spirit * healthPerSpirit + flatHealth),
    manaPerTick: (spirit) => spirit * manaPerSpirit + flatMana,
  };
}

export const CLASS_RATES: Record<ClassName, ClassRates> = {
  warrior: rates('rage', plate, [1.26, -22.6]),
  paladin: rates('mana', plate, [0.25, 0], [0.2, 15]),
  hunter: rates('mana', nimble, [0.43, -5.5], [0.2, 15]),
  rogue: rates('energy', nimble, [0.84, -13]),
  priest: rates('mana', cloth, [0.15, 1.4], [0.25, 12.5]),
  shaman: rates('mana', (level, { strength }) => (level + strength) * 2 - 20, [0.28, -3.6], [0.2, 17]),
  mage: rates('mana', cloth, [0.11, 1], [0.25, 12.5]),
  warlock: rates('mana', cloth, [0.12, 1.5], [0.2, 15]),
  druid: rates('mana', (_, { strength }) => strength * 2 - 20, [0.11, 1], [0.2, 15]),
};
