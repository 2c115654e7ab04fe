import type { ItemCount, Range } from '../content.ts';

export const byId = <T extends { id: number }>(things: T[]): Map<number, T> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** The last row of each key. */
export const keyBy = <T>(rows: T[], keyOf: (row: T) => number): Map<number, T> =>
  new Map(rows.map((row) => [keyOf(row), row]));

/** The ids of a list of columns that are filled in. */
export const given = (ids: number[]): number[] => ids.filter((id) => id > 0);

export const distinct = <T>(values: T[]): T[] => [...new Set(values)];

/** Pairs a list of id columns with a list of count columns. */
export const counted = (ids: number[], counts: number[]): ItemCount[] =>
  ids.map((id, i) => ({ id, count: counts[i] })).filter(({ id, count }) => id > 0 && count > 0);

/** Where the server raises a greatest value to the least. */
export const rangeOf = (least: number, most: number): Range => [least, Math.max(least, most)];

type Sparse<Fields> = { [Name in keyof Fields]?: Exclude<Fields[Name], 0 | false | '' | undefined> };

/** Keeps only the fields that say something: not 0, false, or a list of nothing but zeros. */
export function sparse<Fields extends object>(fields: Fields): Sparse<Fields> {
  const kept: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (Array.isArray(value) ? value.some(Boolean) : value) kept[name] = value;
  }
  return kept as Sparse<Fields>;
}
