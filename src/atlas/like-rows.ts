import type { Content } from './content.ts';
import type { Spell } from './spells.ts';

// A file leaves out a row's absent fields, so its spells come in a hundred shapes. V8 reads a field quickly only where
// it has met no more than four.

/** The tables whose rows are read in every fight and every decision. */
const BUSY_TABLES: readonly (keyof Content)[] = [
  'spells',
  'items',
  'creatures',
  'creatureSpawns',
  'gameObjects',
  'gameObjectSpawns',
  'quests',
];

/** Copies a row into one literal with the fields of all. Built a field at a time, so large an object is a hash table. */
function copierOf<Row extends object>(rows: Row[]): (row: Row) => Row {
  const fields = new Set<string>();
  for (const row of rows) for (const field in row) fields.add(field);
  const names = Array.from(fields, (field) => JSON.stringify(field));
  return new Function('row', `return { ${names.map((name) => `${name}: row[${name}]`)} }`) as never;
}

/** A longer list is seldom met twice. */
const MOST_SHARED_LENGTH = 8;

/** Rows that hold the same small list or object get one between them. Apart, those are most of a table's objects. */
function shareParts(rows: Record<string, unknown>[]): void {
  for (const field of Object.keys(rows[0] ?? {}).filter((name) => name !== 'effects')) {
    const parts = new Map<string, unknown>();
    for (const row of rows) {
      const part = row[field];
      if (typeof part !== 'object' || (Array.isArray(part) && part.length > MOST_SHARED_LENGTH)) continue;
      const key = JSON.stringify(part);
      if (parts.has(key)) row[field] = parts.get(key);
      else parts.set(key, part);
    }
  }
}

/** The table with one shape for all its rows, in which a field that is absent is `undefined`. */
export function withLikeRows(name: keyof Content, table: unknown): unknown {
  if (!BUSY_TABLES.includes(name) || !Array.isArray(table)) return table;
  const rows = table.map(copierOf(table));
  shareParts(rows);
  if (name === 'spells') {
    const copy = copierOf(rows.flatMap(({ effects }: Spell) => effects));
    for (const spell of rows) spell.effects = spell.effects.map(copy);
    shareParts(rows.flatMap(({ effects }) => effects));
  }
  return rows;
}
