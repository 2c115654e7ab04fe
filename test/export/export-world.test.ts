import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { exportWorld } from '../../harness/world/export/export-world.ts';
import { tablesFor } from '../../harness/world/export/rows.ts';
import { factions } from '../../harness/world/export/tables/factions.ts';
import { worldSql } from '../../harness/world/export/world-sql.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { botsys, expectBadInput, scratchFolder } from '../cli/botsys.ts';
import { worldSource } from '../support/worlds.ts';

const { content } = await worldSource();

/** With no geometry, which is slow to write and has its own tests. */
function worldWhere(alter = (_) => {}) {
  const altered = structuredClone(content);
  alter(altered);
  return Atlas.inMemory({ content: altered, models: [], tiles: [] });
}

test.each([
  ['a field', (world) => world.items.push({ ...world.items[0], id: 7, novelties: [1] }), /items\.novelties/],
  [
    'a field deep in a row',
    (world) => Object.assign(world.spells[0].effects[0], { novelty: 2 }),
    /spells\.effects\.novelty/,
  ],
  ['a table', (world) => world.scriptedPaths.push({ id: 1 }), /cannot write scriptedPaths/],
  ['a lesson with no trainer', (world) => world.trainers.shift(), /no trainer offers/],
  ['a spell with no timer', (world) => world.creatureTactics.pop(), /not those of its tactics/],
  [
    'health off the curve',
    (world) => Object.assign(world.creatures[0], { health: [10, 999] }),
    /does not grow/,
  ],
])('content that is not exported stops the export: %s', async (_, alter, cause) => {
  const out = scratchFolder();
  await expect(exportWorld(worldWhere(alter), 'vmangos', out)).rejects.toThrow(cause);
  expect(readdirSync(out)).toEqual([]);
});

test('an earlier export is replaced, and the user’s own files beside it are kept', async () => {
  const out = scratchFolder();
  await exportWorld(worldWhere(), 'cmangos', out);
  writeFileSync(join(out, 'mangosd.conf'), 'mine');
  await exportWorld(worldWhere(), 'vmangos', out);
  expect(['data/dbc', 'data/5875/dbc'].map((path) => existsSync(join(out, path)))).toEqual([false, true]);
  expect(readdirSync(out).sort()).toEqual(['.botsys-export', 'data', 'mangosd.conf', 'world.sql']);
});

test('only monsters answer a call for help', () => {
  const templates = tablesFor('vmangos', [factions(content)]).get('faction_template') ?? [];
  expect(templates.filter(({ flags }) => flags).map(({ id }) => id)).toEqual([Faction.monster]);
});

test('a name with two sides gives each emulator its own', () => {
  const rows = { 'a|b': [{ same: 1, 'left|right': 2, '|only': 3 }], 'c|': [{ same: 4 }] };
  expect(Object.fromEntries(tablesFor('cmangos', [rows]))).toEqual({
    a: [{ same: 1, left: 2 }],
    c: [{ same: 4 }],
  });
  expect(Object.fromEntries(tablesFor('vmangos', [rows]))).toEqual({ b: [{ same: 1, right: 2, only: 3 }] });
});

test('text stays text in the SQL', () => {
  const sql = [...worldSql(new Map([['t', [{ name: "Orm's \\');" }]]]), 'cmangos', 'a\nDROP')].join('');
  expect(sql).toContain(String.raw`('Orm\'s \\\');')`);
  expect(sql).not.toContain('\nDROP');
});

test('the command refuses a folder that is not an export, and an unknown emulator', async () => {
  const out = scratchFolder({ 'world.sql': 'mine' });
  expectBadInput(await botsys(['export', '--for', 'CMaNGOS', '--out', out]), /not an earlier export/);
  expect([readdirSync(out), readFileSync(join(out, 'world.sql'), 'utf8')]).toEqual([['world.sql'], 'mine']);
  expectBadInput(await botsys(['export', '--for', 'zero', '--out', out]), /cmangos, vmangos/);
});
