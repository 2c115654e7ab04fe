import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exportWorld } from '../../harness/world/export/export-world.ts';
import { EMULATORS } from '../../harness/world/export/rows.ts';
import { Unused } from '../../harness/world/export/tables/idle-scripts.ts';
import { Marker } from '../../harness/world/export/tables/scaffolding.ts';
import { kindOnVmangos } from '../../harness/world/export/tables/spells.ts';
import { asPlayed } from '../../harness/world/quests/flaws.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { emptyContent } from '../../src/atlas/content.ts';
import { importAtlas } from '../../src/atlas/import/import-atlas.ts';
import { bonusToList } from '../../src/atlas/spell-bonus.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { hasMariaDb, type MariaDb, startMariaDb } from '../support/mariadb.ts';
import { wholeWorld } from '../support/worlds.ts';

const ONE_CHAIN = 50;

/** The rows that only keep a server running; docs/export.md lists them. */
const SCAFFOLDING = {
  maps: ({ id }) => id === Marker.map,
  areaTriggers: ({ map }) => map === Marker.map,
  areas: ({ id }) => id === Marker.area,
  abilities: ({ spell }) => spell === 0,
  spells: ({ id }) => id === Unused.spell,
  quests: ({ id }) => id === Unused.quest,
};

/** CMaNGOS works out no share of spell power by itself, so it is told each one. */
const withBonuses = (spell) => ({
  ...spell,
  effects: spell.effects.map((effect) => {
    const bonus = bonusToList(spell, effect);
    return bonus ? { ...effect, bonus } : effect;
  }),
});

const withPlainHeals = (spell) => ({
  ...spell,
  effects: spell.effects.map((effect) => ({ ...effect, kind: kindOnVmangos(spell, effect) })),
});

/** A database's `FLOAT` gives six digits, and SQL keeps no order. */
function asStored(value, key = '') {
  if (typeof value === 'number') return Number.isInteger(value) ? value : Number(value.toPrecision(6));
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value)) {
    const names = Object.keys(value).sort();
    return Object.fromEntries(names.map((name) => [name, asStored(value[name], name)]));
  }
  const rows = value.map((row) => asStored(row));
  const isUnordered = ['table', 'offers', 'drops', 'items', 'spells', 'attackers'].includes(key);
  const sortKey = (row) => `${row.id} ${JSON.stringify(row)}`;
  return isUnordered ? rows.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)) : rows;
}

describe.skipIf(!hasMariaDb || !hasEmulatorFiles)(
  'export, load and import (needs MariaDB and ../shared)',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'botsys-export-'));
    let server: MariaDb;
    let generated: Atlas;
    beforeAll(async () => {
      [server, generated] = await Promise.all([startMariaDb(), wholeWorld(1, ONE_CHAIN)]);
    });
    afterAll(async () => {
      generated?.close();
      await server?.stop();
      rmSync(folder, { recursive: true });
    });

    describe.each(EMULATORS)('%s', (emulator) => {
      const out = join(folder, emulator);
      let sql: string;
      let url: string;
      let imported: Atlas;
      beforeAll(async () => {
        await exportWorld(generated, emulator, out);
        sql = readFileSync(join(out, 'world.sql'), 'utf8');
        const sample = readFileSync(emulatorFile('sample-realm', emulator, 'world.sql'), 'utf8');
        // Twice, since that must do no harm.
        url = await server.load(emulator, sample + sql + sql);
        const atlas = join(out, 'realm.atlas');
        const { leftOut } = await importAtlas({
          serverData: join(out, 'data'),
          databaseUrl: url,
          out: atlas,
        });
        expect(leftOut).toEqual({});
        imported = Atlas.open(atlas);
        return () => imported.close();
      });

      test.each(Object.keys(emptyContent()))('%s come back as they were', (name) => {
        const back = imported.table(name).filter((row) => !SCAFFOLDING[name]?.(row));
        for (const menu of name === 'gossipMenus' ? back : [])
          menu.options = menu.options.filter(({ text }) => text !== 'unused');
        const played = asPlayed(generated);
        const asTold = emulator === 'cmangos' ? withBonuses : withPlainHeals;
        const sent = name === 'spells' ? played.table(name).map(asTold) : played.table(name);
        const expected = name === 'origins' ? sent.map((row) => ({ ...row, starts: [row.starts[0]] })) : sent;
        // vMaNGOS keeps no levels for an instance.
        const kept =
          name === 'instances' && emulator === 'vmangos' ? sent.map(({ levels, ...row }) => row) : expected;
        expect(asStored(back, 'table')).toEqual(asStored(kept, 'table'));
      });

      test.runIf(emulator === 'cmangos')(
        'each continent has a way in that asks nothing, or nobody could log in',
        () => {
          const open = imported
            .table('areaTriggers')
            .filter(({ teleport }) => teleport && !teleport.condition);
          expect(new Set(open.map(({ teleport }) => teleport.map))).toEqual(new Set([0, 1]));
        },
      );

      const spawnsIn = async (database) => {
        const reader = await createConnection(url.replace(/\w+$/, database));
        const [[{ count }]] = await reader
          .query('SELECT COUNT(*) AS count FROM creature')
          .finally(() => reader.end());
        return count;
      };

      test('a database with another world is left whole, even by a client that carries on', async () => {
        const [real, before] = [`real_${emulator}`, asPlayed(generated).table('creatureSpawns').length];
        const own = emulator === 'cmangos' ? ['spawn_group', 'db_version'] : ['map_template'];
        const copies = ['creature', 'creature_template', ...own].map(
          (table) => `CREATE TABLE ${table} AS SELECT * FROM ${emulator}.${table};`,
        );
        await server.load(real, `${copies.join('')} UPDATE creature_template SET subname = NULL`);

        await expect(server.load(`${real}_1`, `USE ${real}; ${sql}`)).rejects.toThrow(/holds another world/);
        const pastTheError = sql.replace(/^SET SESSION sql_mode.*$/m, '');
        await expect(server.load(`${real}_2`, `USE ${real}; ${pastTheError}`)).rejects.toThrow(/READ ONLY/);
        expect(await spawnsIn(real)).toBe(before);
      });

      test('the other emulator’s database is left whole', async () => {
        const other = `not_${emulator}`;
        const tables = `CREATE TABLE creature (id INT); CREATE TABLE creature_template (entry INT, subname TEXT);
        INSERT INTO creature VALUES (1);`;
        await expect(server.load(other, tables + sql)).rejects.toThrow(/doesn't exist/);
        expect(await spawnsIn(other)).toBe(1);
      });

      test('the experience of each level, the fees and the terrain’s areas come back', () => {
        const figuresOf = (atlas) => ({
          ...asStored({ ...atlas.table('realm'), source: '', emulator: '' }),
          areas: atlas.table('teleports').map((place) => atlas.areaAt(place).id),
        });
        expect(figuresOf(imported)).toEqual(figuresOf(generated));
      });
    });
  },
);
