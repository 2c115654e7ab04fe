import { type Condition, type Range, ReputationRank } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { given } from '../rows.ts';
import { TEAM_OF_FACTION } from './codes.ts';

const REVERSED = 0x1;
const ABOUT_THE_OTHER_PARTY = 0x2;
/** Conditions share their parts, and an atlas writes each out in full, so a tree's size needs a bound. */
const MOST_PARTS = 200;
const HIGHEST_LEVEL = 255;

const ALWAYS: Condition = { kind: 'all', of: [] };
const NEVER: Condition = { kind: 'any', of: [] };
const UNKNOWN: Condition = { kind: 'unknown' };

/** The condition that a column names: nothing where it always holds. */
export type ConditionOf = (id: number) => Condition | undefined;

export const neverHolds = (condition: Condition | undefined): boolean => condition === NEVER;

function not(of: Condition): Condition {
  if (of === ALWAYS || of === NEVER) return of === ALWAYS ? NEVER : ALWAYS;
  return of === UNKNOWN ? of : { kind: 'not', of };
}

function joined(kind: 'all' | 'any', parts: Condition[]): Condition {
  const neutral = kind === 'all' ? ALWAYS : NEVER;
  const of = parts.filter((part) => part !== neutral);
  if (of.includes(not(neutral))) return not(neutral);
  return of.length > 1 ? { kind, of } : (of[0] ?? neutral);
}

/** Those of `parts` that are given, as one condition; nothing if there are none. */
export function combined(kind: 'all' | 'any', parts: (Condition | 0 | undefined)[]): Condition | undefined {
  const present = parts.filter((part) => typeof part === 'object');
  return present.length > 0 ? joined(kind, present) : undefined;
}

export const levelFrom = (level: number): Condition => ({ kind: 'level', range: [level, HIGHEST_LEVEL] });

const item = (where: 'carried' | 'worn' | 'carriedOrBanked', id: number, count: number): Condition => ({
  kind: 'item',
  id,
  count,
  where,
});

const reputation = (faction: number, ranks: Range): Condition => ({ kind: 'reputation', faction, ranks });

/** By type. The three emulators agree on these, and differ on the rest. */
const SIMPLE: Partial<Record<number, (first: number, second: number) => Condition>> = {
  0: () => ALWAYS,
  1: (id) => ({ kind: 'aura', id }),
  2: (id, count) => item('carried', id, count),
  3: (id) => item('worn', id, 1),
  4: (id, outside) => (outside ? not({ kind: 'area', id }) : { kind: 'area', id }),
  5: (faction, rank) => reputation(faction, [rank, ReputationRank.exalted]),
  6: (faction) => (TEAM_OF_FACTION[faction] ? { kind: 'team', team: TEAM_OF_FACTION[faction] } : UNKNOWN),
  7: (id, level) => ({ kind: 'skill', id, level }),
  8: (id) => ({ kind: 'quest', id, state: 'rewarded' }),
  9: (id, state) => ({
    kind: 'quest',
    id,
    state: (['taken', 'unfinished', 'finished'] as const)[state] ?? 'taken',
  }),
  12: (id) => ({ kind: 'event', id }),
  14: (races, classes) => ({ kind: 'raceAndClass', races, classes }),
  15: (level, test) => (test === 1 ? levelFrom(level) : { kind: 'level', range: [test ? 1 : level, level] }),
  17: (id, lacks) => (lacks ? not({ kind: 'spell', id }) : { kind: 'spell', id }),
  19: (id) => ({ kind: 'quest', id, state: 'available' }),
  22: (id) => ({ kind: 'quest', id, state: 'untouched' }),
  23: (id, count) => item('carriedOrBanked', id, count),
  26: (id) => ({ kind: 'holiday', id }),
  29: (id, level) =>
    joined('all', [level > 1 ? { kind: 'skill', id, level: 1 } : ALWAYS, not({ kind: 'skill', id, level })]),
  30: (faction, rank) => reputation(faction, [ReputationRank.hated, rank]),
};

const COMPOUND: Partial<Record<number, (parts: Condition[]) => Condition>> = {
  [-1]: (parts) => joined('all', parts),
  [-2]: (parts) => joined('any', parts),
  [-3]: ([part = UNKNOWN]) => not(part),
};

function sizeOf(condition: Condition): number {
  const parts = 'of' in condition ? [condition.of].flat() : [];
  return parts.reduce((size, part) => size + sizeOf(part), 1);
}

export async function readConditions({ tables }: Sources): Promise<ConditionOf> {
  const conditions = new Map<number, Condition>();
  const find = (id: number): Condition => conditions.get(id) ?? UNKNOWN;
  // The servers demand that a condition's parts have lower ids than its own, so they are read before it.
  for (const row of await tables.rows('conditions', 'condition_entry type value:1-4 flags')) {
    const read =
      COMPOUND[row.type]?.(given(row.value).map(find)) ?? SIMPLE[row.type]?.(row.value[0], row.value[1]);
    const condition =
      !read || row.flags & ABOUT_THE_OTHER_PARTY || sizeOf(read) > MOST_PARTS ? UNKNOWN : read;
    conditions.set(row.condition_entry, row.flags & REVERSED ? not(condition) : condition);
  }
  return (id) => (id && find(id) !== ALWAYS ? find(id) : undefined);
}
