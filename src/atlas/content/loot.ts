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
