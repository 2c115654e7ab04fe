import type { Range } from '../../content.ts';
import type { Figures } from '../emulator.ts';

/** A creature at one level. */
export interface Stats {
  health: number;
  mana: number;
  armor: number;
  damage: Range;
}

export function levelsOf({ MinLevel, MaxLevel }: { MinLevel: number; MaxLevel: number }): Range {
  const lowest = MinLevel || 1;
  return [lowest, Math.max(lowest, MaxLevel)];
}

export function figuresBetween(
  level: Range,
  statsAt: (level: number, end: 'lowest' | 'highest') => Stats,
): Figures {
  const low = statsAt(level[0], 'lowest');
  const high = statsAt(level[1], 'highest');
  return {
    level,
    health: [low.health, high.health],
    mana: [low.mana, high.mana],
    damage: [low.damage[0], high.damage[1]],
    armor: high.armor,
  };
}
