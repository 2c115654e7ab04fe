import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type ImportOptions, importAtlas } from '../../src/atlas/import/import-atlas.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { botsys, expectBadInput, scratchFolder } from '../cli/botsys.ts';
import { freePort, hasMariaDb } from '../support/mariadb.ts';
import { dbcFile, terrainFile } from './small-data-folder.ts';
import { creatures, useSmallRealms, worldSql } from './small-world.ts';

test('an import replaces no file but an atlas', async () => {
  const folder = scratchFolder({ 'mangosd.conf': 'DataDir = "."', 'old.atlas': 'BOTATLAS old', empty: '' });
  const importTo = (name) => importAtlas({ serverData: folder, databaseUrl: '', out: join(folder, name) });
  await expect(importTo('mangosd.conf')).rejects.toThrow('another kind of file is there');
  await expect(importTo('.')).rejects.toThrow('cannot write the atlas');
  for (const name of ['old.atlas', 'empty', 'new.atlas'])
    await expect(importTo(name)).rejects.toThrow('the database URL');
});

describe.skipIf(!hasMariaDb)('an import', () => {
  const realms = useSmallRealms();
  let good: Omit<ImportOptions, 'out'>;
  beforeAll(async () => {
    good = await realms.optionsFor('cmangos', {
      ...creatures(1, { Entry: 2, DisplayId2: 0 }),
      creature: ['guid id', [1, 1]],
    });
  });
  const changedUrl = (part) => ({ databaseUrl: Object.assign(new URL(good.databaseUrl), part).href });

  /** Stands before the database, and hangs up on a client whenever `drops` says so of what it sends. */
  async function relay(drops, password = undefined) {
    let connections = 0;
    const server = createServer((client) => {
      const nth = ++connections;
      const database = connect(Number(new URL(good.databaseUrl).port), '127.0.0.1');
      database.pipe(client);
      client.on('data', (bytes) => (drops(String(bytes), nth) ? client.destroy() : database.write(bytes)));
      client.on('close', () => database.destroy());
      for (const socket of [client, database]) socket.on('error', () => {});
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    return {
      ...changedUrl({ port: server.address().port, ...(password && { password }) }),
      connections: () => connections,
    };
  }

  test('shows its progress, and gives the same bytes for the same input', async () => {
    const progress = [];
    const first = await realms.open({ ...good, onProgress: (step) => progress.push(step) });
    const second = await realms.open(good);
    expect(readFileSync(first.out).equals(readFileSync(second.out))).toBe(true);
    const steps = progress.filter(({ stage }) => stage === 'database');
    expect(steps.map(({ done }) => done)).toEqual([...Array(steps[0].total + 1).keys()]);
    expect(progress.at(-1)).toEqual({ stage: 'tiles', done: 1, total: 1 });
  });

  test('ends with what it found and left out', async () => {
    const args = ['import', '--server-data', good.serverData];
    const env = { BOTSYS_DB: good.databaseUrl };
    const { status, stdout } = await botsys(args, { env });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /\n1 +creature spawns\n.*\n1 +left out: creatures with no model\n.*wrote realm.atlas from CMaNGOS\n$/s,
    );
    expect(JSON.parse((await botsys([...args, '--json'], { env })).stdout).found.creatures).toBe(1);
    expectBadInput(
      await botsys([...args, '--patch', '4'], { env }),
      /CMaNGOS, which has no content for patch 1\.6\n/,
    );
  });

  test('outlasts a connection that drops twice', async () => {
    const { databaseUrl, connections } = await relay(
      (sent, nth) => nth < 3 && sent.includes('FROM item_template'),
    );
    const { found, leftOut } = await realms.open({ ...good, databaseUrl });
    expect([found.creatures, leftOut['creatures with no model'], connections()]).toEqual([1, 1, 3]);
  });

  describe('with bad input gives one line and leaves the old atlas', () => {
    async function refusalOf(options) {
      const outFolder = realms.newFolder();
      const out = join(outFolder, 'old.atlas');
      writeFileSync(out, 'BOTATLAS old');
      const error = await importAtlas({ ...good, out, ...options }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/\n|hunter2|p@ss|p%40ss/);
      expect([readdirSync(outFolder), readFileSync(out, 'utf8')]).toEqual([['old.atlas'], 'BOTATLAS old']);
      return error.message;
    }

    test.each([
      ['dbc/Talent.dbc', null, /Talent.dbc: it is missing/],
      ['dbc/Map.dbc', dbcFile(125, []), /Map.dbc: it has 125 columns/],
      ['dbc/Map.dbc', dbcFile(42, [[0]]).subarray(0, 99), /Map.dbc: it is cut short/],
      ['dbc/Map.dbc', dbcFile(42, [[0]], 8), /Map.dbc: its header is damaged/],
      ['maps/0003232.map', terrainFile().subarray(0, 50), /0003232.map: it is cut short/],
    ])('a faulty %s', async (name, bytes, message) => {
      expect(await refusalOf({ serverData: realms.dataFolder('cmangos', { [name]: bytes }) })).toMatch(
        message,
      );
    });

    test('a missing or empty folder', async () => {
      expect(await refusalOf({ serverData: join(realms.newFolder(), 'nowhere') })).toMatch(
        /nowhere: it is missing/,
      );
      expect(await refusalOf({ serverData: realms.newFolder() })).toMatch(/Map.dbc: it is missing/);
    });

    test('a folder and a database of different emulators', async () => {
      const names = { cmangos: 'CMaNGOS', vmangos: 'vMaNGOS', zero: 'MaNGOS Zero' };
      for (const database of Object.keys(names)) {
        const databaseUrl = await realms.load(
          worldSql(database, database === 'vmangos' ? { map_template: ['entry', [0]] } : {}),
        );
        for (const folder of Object.keys(names).filter((name) => name !== database)) {
          expect(await refusalOf({ databaseUrl, serverData: realms.dataFolder(folder) })).toMatch(
            new RegExp(`extracted for ${names[folder]}, but the database .* belongs to ${names[database]}$`),
          );
        }
      }
    });

    test.each([
      (url) => url.replace('mysql://', ''),
      (url) => url.replace('mysql', 'postgres'),
      (url) => url.replace(/\/world\d+/, ''),
      (url) => url.replace(/reader:.*@/, 'reader:12/hunter2@'),
      (url) => url.replace(/reader:.*@/, 'reader:hunter2%@'),
    ])('a malformed URL (%#)', async (spoil) => {
      expect(await refusalOf({ databaseUrl: spoil(good.databaseUrl) })).toMatch(/URL must be mysql:/);
    });

    test('a wrong password, which is tried once', async () => {
      const { databaseUrl, connections } = await relay(() => false, 'hunter2');
      expect(await refusalOf({ databaseUrl })).toMatch(/Access denied for user 'reader'/);
      expect(connections()).toBe(1);
    });

    test('a wrong name or port', async () => {
      expect(await refusalOf(changedUrl({ pathname: '/wrold' }))).toMatch(/Unknown database 'wrold'/);
      expect(await refusalOf(changedUrl({ port: await freePort() }))).toMatch(/^cannot open .*ECONNREFUSED/);
    });

    test.each([
      ['in a query', (sent) => sent.includes('FROM item_template')],
      ['as it opens', () => true],
    ])('a connection that keeps dropping %s', async (_when, drops) => {
      const { databaseUrl, connections } = await relay(drops);
      expect(await refusalOf({ databaseUrl })).toMatch(
        /^lost the connection to the database .* after 3 tries/,
      );
      expect(connections()).toBe(3);
    });

    test.each([
      [
        'of characters',
        'CREATE TABLE characters (guid INT)',
        /not the world database of a current CMaNGOS, vMaNGOS or MaNGOS Zero/,
      ],
      [
        'that lacks a column',
        `${worldSql('cmangos')} ALTER TABLE creature DROP spawndist`,
        /read creature in .*'spawndist'/,
      ],
      [
        'that lacks a table',
        `${worldSql('cmangos')} DROP TABLE pool_pool`,
        /read pool_pool in .*doesn't exist/,
      ],
      [
        'with a shorter table',
        'CREATE TABLE map_template (entry INT, patch INT)',
        /map_template in .*too few columns/,
      ],
    ])('a database %s', async (_what, sql, message) => {
      expect(await refusalOf({ databaseUrl: await realms.load(sql) })).toMatch(message);
    });
  });
});
