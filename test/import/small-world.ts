import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { escape as quote } from 'mysql2';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Atlas } from '../../src/atlas/atlas.ts';
import { importAtlas } from '../../src/atlas/import/import-atlas.ts';
import { parseColumns } from '../../src/atlas/import/tables/columns.ts';
import { type MariaDb, startMariaDb } from '../support/mariadb.ts';
import { writeDataFolder } from './small-data-folder.ts';

/** What a column holds where a row does not say. */
const DEFAULTS = { patch_max: 10, build_max: 5875, spawnMask: 1 };

// Numbers are of an unlikely type, since the import must not depend on it.
function declare(table, column) {
  if (
    /^(name|subname|SpellName1|Title|word|option_text|Text|male_text|ScriptName|script_name)$/i.test(column)
  )
    return 'TEXT';
  if (/^(SpellFamilyMask|c138|c107)$/.test(column)) return 'BIGINT UNSIGNED';
  return `DECIMAL(20, 5) DEFAULT ${DEFAULTS[column] ?? (table.endsWith('_mod') ? -1 : 0)}`;
}

/**
 * The part of an emulator's schema that is read, holding these rows. A table's rows are objects, or lists after
 * a line of column names.
 */
export function worldSql(emulator, tables = {}) {
  const schema = readFileSync(join(import.meta.dirname, 'schemas', `${emulator}.txt`), 'utf8');
  const creations = schema
    .trim()
    .split('\n')
    .map((line) => {
      const [table, ...columns] = parseColumns(line).flatMap(({ name, parts }) => parts ?? name);
      return `CREATE TABLE ${table} (${columns.map((name) => `\`${name}\` ${declare(table, name)}`)}) ENGINE=MyISAM;`;
    });
  const insertions = Object.entries(tables).flatMap(([table, rows]) =>
    rows
      .filter((row) => typeof row !== 'string')
      .map((row) => {
        const fields = Array.isArray(row)
          ? row.map((value, i) => [rows[0].split(' ')[i], value])
          : Object.entries(row);
        return `INSERT INTO ${table} SET ${fields.map(([name, value]) => `\`${name}\` = ${quote(value)}`)};`;
      }),
  );
  return [...creations, ...insertions].join('\n');
}

/** Call in a `describe`: gives its tests a MariaDB, and ways to make and import small realms on it. */
export function useSmallRealms() {
  let folder: string;
  let mariadb: MariaDb;
  let realms = 0;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'botsys-import-'));
    mariadb = await startMariaDb();
    await mariadb.load('settings', 'SET GLOBAL sync_frm = 0');
  });
  afterAll(async () => {
    await mariadb?.stop();
    rmSync(folder, { recursive: true });
  });

  const load = (sql) => mariadb.load(`world${++realms}`, sql);
  const newFolder = () => mkdtempSync(join(folder, 'realm-'));
  const dataFolder = (emulator, changes = {}) => writeDataFolder(newFolder(), emulator, changes);
  async function open(options) {
    const out = join(newFolder(), 'realm.atlas');
    const summary = await importAtlas({ ...options, out });
    const atlas = Atlas.open(out);
    onTestFinished(() => atlas.close());
    return { ...summary, atlas, out };
  }
  const optionsFor = async (emulator, tables = {}) => ({
    serverData: dataFolder(emulator),
    databaseUrl: await load(worldSql(emulator, tables)),
  });
  const importRows = async (emulator, tables = {}) => open(await optionsFor(emulator, tables));
  return { load, newFolder, dataFolder, open, optionsFor, importRows };
}

const MULTIPLIERS = 'Health Power Armor Damage Experience Strength Agility Stamina Intellect'.split(' ');

/** CMaNGOS's rows for these creatures, each given as an entry or as the columns that matter. */
export const creatures = (...rows) => ({
  creature_model_info: ['modelid SpeedWalk SpeedRun', [900, 2, 1]],
  creature_template: rows.map((row) => ({
    DisplayId2: 900,
    MinLevel: 1,
    UnitClass: 1,
    ...Object.fromEntries(MULTIPLIERS.map((name) => [`${name}Multiplier`, 1])),
    ...(typeof row === 'number' ? { Entry: row } : row),
  })),
});

export const LOOT = 'entry item ChanceOrQuestChance groupid mincountOrRef maxcount condition_id';
