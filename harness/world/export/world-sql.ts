import mysql from 'mysql2';
import { isDbc } from './dbc-files.ts';
import { placed, VMANGOS_LAYOUTS } from './layouts.ts';
import { type Emulator, nameOn, type Row, type Value } from './rows.ts';
import { OWN_TITLE } from './tables/creatures.ts';

const { escape: quote, escapeId } = mysql;

/** A test realm has a few dozen creatures and spawns; a real one has tens of thousands. */
const MOST_FOREIGN_ROWS = 50;
/** Keeps each statement far below the smallest `max_allowed_packet` in use. */
const ROWS_PER_INSERT = 500;
/** Shown as a bad `sql_mode`: that fails in words with no stored routine, but only up to a comma. */
const REFUSAL = 'botsys: this database holds another world and is left as it was';

/**
 * The session is read-only until the database is seen to be the right emulator's, with next to nothing in it
 * but an earlier export. So even a client that carries on after an error, as `SOURCE` does, destroys nothing.
 */
const guard = (emulator: Emulator): string => `SET SESSION TRANSACTION READ ONLY;
SET @is_spare = FALSE;
SET @is_spare = (SELECT COUNT(*) FROM creature_template WHERE NOT subname <=> ${quote(OWN_TITLE)})
  + (SELECT COUNT(*) FROM creature
     WHERE id NOT IN (SELECT entry FROM creature_template WHERE subname = ${quote(OWN_TITLE)}))
  + (SELECT COUNT(*) FROM ${nameOn(emulator, 'spawn_group|map_template')} WHERE FALSE) <= ${MOST_FOREIGN_ROWS};
SET SESSION sql_mode = IF(@is_spare, 'NO_ENGINE_SUBSTITUTION', ${quote(REFUSAL)});
SET @access = CONCAT('SET SESSION TRANSACTION READ ', IF(@is_spare, 'WRITE', 'ONLY'));
PREPARE grant_access FROM @access;
EXECUTE grant_access;
SET NAMES utf8mb4;
`;

const numbered = (row: Row): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(row).flatMap(([name, value]) =>
      Array.isArray(value) ? value.map((each, i) => [`${name}${i + 1}`, each]) : [[name, value]],
    ),
  );

function insert(emulator: Emulator, table: string, rows: Row[]): string {
  const statement = (columns: string, values: string[][]): string =>
    `INSERT INTO ${escapeId(table)}${columns} VALUES\n${values.map((row) => `(${row})`).join(',\n')};\n`;
  const layout = emulator === 'vmangos' && VMANGOS_LAYOUTS[table];
  if (layout) {
    const inOrder = (row: Row): string[] => {
      const values = Array<string>(layout.width).fill('0');
      for (const { column, value } of placed(table, layout, row)) values[column] = quote(value);
      return values;
    };
    return statement('', rows.map(inOrder));
  }
  const named = rows.map(numbered);
  const columns = [...new Set(named.flatMap(Object.keys))];
  return statement(
    ` (${escapeId(columns)})`,
    named.map((row) => columns.map((column) => (column in row ? quote(row[column]) : 'DEFAULT'))),
  );
}

/** Replaces the rows of each table that is named, also where it is named with none. */
export function* worldSql(all: Map<string, Row[]>, emulator: Emulator, source: string): Iterable<string> {
  yield `-- A world for ${emulator}, written by botsys export: ${quote(source)}.\n`;
  yield guard(emulator);
  if (emulator === 'cmangos') yield `UPDATE db_version SET version = ${quote(source)};\n`;
  // The guard knows a spawn by its template, so wherever a load is cut off, no spawn may be left without one.
  yield 'DELETE FROM creature;\n';
  const tables = [...all].filter(([table]) => !isDbc(table));
  for (const [table, rows] of tables) {
    yield `DELETE FROM ${escapeId(table)};\n`;
    for (let i = 0; i < rows.length; i += ROWS_PER_INSERT) {
      yield insert(emulator, table, rows.slice(i, i + ROWS_PER_INSERT));
    }
  }
}
