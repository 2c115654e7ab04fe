import type { DbcView, SqlView, Views } from '../tables/tables.ts';

export const dbc = (name: string, width: number, layout: string): DbcView => ({
  file: `${name}.dbc`,
  width,
  layout,
});

/** The rows of one query for each number from `first` to `last`: numbered columns, turned into rows. */
export const stacked = (first: number, last: number, query: (n: number) => string): string =>
  `(${Array.from({ length: last - first + 1 }, (_, i) => query(first + i)).join(' UNION ALL ')}) stacked`;

/** Columns that an emulator lacks, and whose absence means what 0 does. */
export const zeros = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, '0']));

export const absent = (tables: string): Views =>
  Object.fromEntries(tables.split(/\s+/).map((name) => [name, 'absent']));

/** The same view of several tables. */
export const each = (tables: string, view: (table: string) => SqlView): Views =>
  Object.fromEntries(tables.split(/\s+/).map((table) => [table, view(table)]));

export const LOOT_TABLES =
  'creature skinning pickpocketing gameobject item disenchant fishing reference'.replace(
    /\w+/g,
    '$&_loot_template',
  );
