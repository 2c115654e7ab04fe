import type { Content, CreatureSpawn, Spawn } from './content.ts';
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

/** A few dozen times and no patrol serve nearly all spawns. A list each would be half of the table's objects. */
function shareLists(spawns: (Spawn & Partial<CreatureSpawn>)[]): void {
  const times = new Map<string, Spawn['respawnSeconds']>();
  const noPatrol: CreatureSpawn['patrol'] = [];
  for (const spawn of spawns) {
    const key = spawn.respawnSeconds.join();
    spawn.respawnSeconds = times.get(key) ?? spawn.respawnSeconds;
    times.set(key, spawn.respawnSeconds);
    if (spawn.patrol?.length === 0) spawn.patrol = noPatrol;
  }
}

/** The table with one shape for all its rows, in which a field that is absent is `undefined`. */
export function withLikeRows(name: keyof Content, table: unknown): unknown {
  if (!BUSY_TABLES.includes(name) || !Array.isArray(table)) return table;
  const rows = table.map(copierOf(table));
  if (name === 'spells') {
    const copy = copierOf(rows.flatMap(({ effects }: Spell) => effects));
    for (const spell of rows) spell.effects = spell.effects.map(copy);
  }
  if (name === 'creatureSpawns' || name === 'gameObjectSpawns') shareLists(rows);
  return rows;
}
