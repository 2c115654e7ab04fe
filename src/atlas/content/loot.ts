import type { Condition } from './conditions.ts';
import type { Range } from './measures.ts';

export interface Drop {
  /** An item, or with `reference` a table of `referenceLoot` that is rolled `count[1]` times. */
  id: number;
  reference: boolean;
  /** 0 within a group shares out what the group's other drops leave. */
  percent: number;
  /** At most one drop of a group falls; 0 for none. */
  group: number;
  count: Range;
  questOnly: boolean;
  condition?: Condition;
}

export interface LootTable {
  id: number;
  drops: Drop[];
}

/** From 0 to 1, for one roll of a table. */
export function chanceOfDrop({ percent, group }: Drop, { drops }: LootTable): number {
  if (percent > 0 || group === 0) return Math.min(percent, 100) / 100;
  const fellows = drops.filter((drop) => drop.group === group);
  const left = fellows.reduce((share, drop) => share - drop.percent / 100, 1);
  return Math.max(left, 0) / fellows.filter((drop) => drop.percent === 0).length;
}
