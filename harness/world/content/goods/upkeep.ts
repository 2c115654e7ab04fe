import type { RepairRates } from '../../../../src/atlas/content.ts';
import { curve } from '../curve.ts';

const TOP_ITEM_LEVEL = 100;
/** Of a one-handed weapon, by item level. Armour's lags two levels behind. */
const RATE = curve({ 1: 1, 5: 1, 6: 2, 10: 3, 18: 5, 22: 6, 28: 8, 31: 9, 39: 17, 100: 139 });
const ARMOR_LAG = 2;
/** The share of that rate for each subclass of weapon, and then of armour. */
const WEAPON_SHARES = [
  1, 1.5, 1, 1, 1, 1.5, 1.5, 1, 1.5, 0, 1.5, 1, 1.5, 1, 1, 0.75, 1, 1.5, 1.5, 0.75, 0.25,
];
const ARMOR_SHARES = [0, 1, 1, 1, 1, 0, 1.15, 0];

const ratesAt = (level: number, shares: number[]): number[] =>
  shares.map((share) => share && Math.max(1, Math.floor(share * Math.floor(RATE(level)))));

export const REPAIR: RepairRates = {
  byLevel: Array.from({ length: TOP_ITEM_LEVEL + 1 }, (_, level) =>
    level === 0 ? [] : [...ratesAt(level, WEAPON_SHARES), ...ratesAt(level - ARMOR_LAG, ARMOR_SHARES)],
  ),
  byQuality: [0.6, 0.8, 1, 1.25, 2.5, 3],
};

export const BANK_SLOT_COPPER = [1000, 10_000, 100_000, 250_000, 500_000, 1_000_000];
