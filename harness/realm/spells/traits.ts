import type { Spell } from '../../../src/atlas/spells.ts';

export const Family = { mage: 3, warlock: 5, druid: 7, rogue: 8, hunter: 9, paladin: 10 } as const;

export const fitsFamily = (spell: Spell, family: number, bits: number): boolean =>
  spell.family === family && ((spell.familyBits?.[0] ?? 0) & bits) !== 0;

export const hasEffect = ({ effects }: Spell, kind: number): boolean =>
  effects.some((effect) => effect.kind === kind);
