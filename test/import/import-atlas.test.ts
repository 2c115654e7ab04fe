import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Atlas } from '../../src/atlas/atlas.ts';
import { NavFlag } from '../../src/atlas/geometry.ts';
import { type ImportOptions, type ImportSummary, importAtlas } from '../../src/atlas/import/import-atlas.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { freePort, hasMariaDb, type MariaDb, startMariaDb } from '../support/mariadb.ts';
import { dbcFile, navmeshFile, terrainFile, writeDataFolder } from './small-data-folder.ts';
import { smallWorldSql } from './small-world.ts';

describe.skipIf(!hasMariaDb)('importing a small realm', () => {
  const progress = [];
  let folder: string;
  let mariadb: MariaDb;
  let good: ImportOptions;
  let summary: ImportSummary;
  let atlas: Atlas;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'botsys-import-'));
    mariadb = await startMariaDb();
    good = {
      serverData: writeDataFolder(join(folder, 'data')),
      databaseUrl: await mariadb.load('world', smallWorldSql),
      out: join(folder, 'small.atlas'),
    };
    summary = await importAtlas({ ...good, onProgress: (step) => progress.push(step) });
    atlas = Atlas.open(good.out);
  });

  afterAll(async () => {
    atlas?.close();
    await mariadb?.stop();
    rmSync(folder, { recursive: true });
  });

  test('the summary counts what was found, and what was left out and why', () => {
    expect(summary.source).toBe('CMaNGOS: Small world');
    expect(summary.found).toMatchObject({
      creatures: 4,
      creatureSpawns: 8,
      terrainTiles: 2,
      navmeshTiles: 2,
    });
    expect(summary.leftOut).toEqual({
      '.map files that are no tile of a known map': 1,
      '.mmtile files that are no tile of a known map': 1,
      'creatures with no model': 1,
      'creature spawns that appear only during an event': 1,
      'creature spawns that wait for a world state': 1,
      'creature spawns that only a script calls up': 1,
      'creature spawns on an unknown map': 1,
      'creature spawns with no template': 1,
      'object spawns that appear only during an event': 1,
      'drops that fall only under a condition': 1,
      'drops of an unknown item': 1,
      'drops with an impossible chance or count': 1,
      'pairs of race and class with no first level': 1,
      "trainers' offers that teach no known spell": 1,
    });
    expect(progress.at(-1)).toEqual({ stage: 'tiles', done: 3, total: 3 });
  });

  test('the same input gives the same bytes', async () => {
    const out = join(folder, 'again.atlas');
    await importAtlas({ ...good, out });
    expect(readFileSync(out).equals(readFileSync(good.out))).toBe(true);
  });

  test('a tile may have terrain, a navmesh or both, and each polygon has one flag', () => {
    expect(atlas.ground(0, 32, 32).terrain.base).toBe(40);
    expect([atlas.navmesh(0, 32, 32), atlas.ground(36, 30, 30)]).toEqual([undefined, undefined]);
    const tile = atlas.navmesh(0, 32, 31);
    const { ground, steep, water, harmful } = NavFlag;
    const flagsAt = 100 + 3 * 12 + 28;
    expect([0, 1, 2, 3, 4].map((i) => tile[flagsAt + 32 * i])).toEqual([
      ground,
      steep,
      water,
      harmful,
      ground,
    ]);
  });

  test('maps, factions, objects and graveyards', () => {
    expect(atlas.find('maps', 36)).toEqual({ id: 36, name: 'Höhle', kind: 'dungeon' });
    expect(atlas.find('factionTemplates', 14)).toMatchObject({ enemies: [5], friends: [14] });
    expect(atlas.attitude(14, 1)).toBe('hostile');
    expect(atlas.find('gameObjects', 80).data[0]).toBe(43);
    expect(atlas.table('gameObjectSpawns')).toMatchObject([{ id: 4, entry: 80 }]);
    expect(atlas.table('graveyards')).toEqual([{ id: 4, map: 0, x: 1, y: 2, z: 3 }]);
  });

  test('spells have their points rolled out and their indexes looked up', () => {
    expect(atlas.find('spells', 10)).toMatchObject({
      name: 'Sleet',
      castMs: 1500,
      durationMs: 5000,
      minRangeYards: 5,
      maxRangeYards: 30,
      effects: [
        { aura: 33, points: [-40, -40] },
        { kind: 2, points: [18, 20], radiusYards: 8 },
      ],
    });
    expect(atlas.find('spells', 11).castMs).toBe(2000);
    expect(atlas.find('spells', 12)).toMatchObject({ durationMs: -1, powerType: -2 });
  });

  test('ranks run through abilities, talents and the database', () => {
    const ranking = (id) => `${atlas.find('spells', id).firstRank}/${atlas.find('spells', id).rank}`;
    expect([10, 11, 12, 21, 30].map(ranking)).toEqual(['10/1', '10/2', '10/3', '20/2', '30/1']);
  });

  test("lessons are what a class trainer's spells teach", () => {
    expect(atlas.table('lessons')).toEqual([
      { class: 8, spell: 11, level: 8 },
      { class: 8, spell: 12, level: 14 },
    ]);
  });

  test('an item is used through its first spell that is meant for use', () => {
    expect(atlas.find('items', 1).attributes).toEqual({ stamina: 2, intellect: 3 });
    expect(atlas.find('items', 2).use).toEqual({
      spell: 30,
      slot: 1,
      consumed: true,
      cooldownMs: 0,
      category: 11,
      categoryCooldownMs: 1000,
    });
  });

  test("a creature's figures come from its class and level, or else from its template", () => {
    expect(atlas.find('creatures', 1)).toMatchObject({
      health: [80, 120],
      damage: [10, 28],
      armor: 60,
      swingMs: 2000,
      displayId: 900,
      walkSpeed: 5,
      runSpeed: 14,
      aggroYards: 18,
      spells: [10],
    });
    expect(atlas.find('creatures', 2)).toMatchObject({
      health: [70, 80],
      damage: [5, 7],
      armor: 33,
      spells: [12],
    });
    expect(atlas.find('creatures', 4)).toMatchObject({ mana: [200, 200], damage: [5, 7] });
  });

  test('flags make a creature peaceful, immune and worth nothing', () => {
    expect(atlas.find('creatures', 3)).toMatchObject({
      aggroYards: 0,
      unitFlags: 0x100,
      experienceRate: 0,
      loot: 0,
      copper: [0, 0],
    });
  });

  test('a spawn with no entry takes it from its list, its group, its side or its squad', () => {
    expect([4, 5, 6, 7].map((id) => atlas.find('creatureSpawns', id).entry)).toEqual([2, 3, 4, 2]);
    expect([1, 2, 5].map((id) => atlas.find('creatureSpawns', id).respawnSeconds)).toEqual([
      [60, 90],
      [60, 60],
      [5, 6],
    ]);
  });

  test("a spawn wanders, or walks its own path, its entry's or its formation's", () => {
    const spawns = [1, 2, 3, 5].map((id) => atlas.find('creatureSpawns', id));
    expect(spawns.map((spawn) => spawn.wanderYards)).toEqual([6, 0, 0, 0]);
    expect(spawns.map((spawn) => spawn.patrol.map(({ x }) => x))).toEqual([
      [],
      [10, 20],
      [1, 2, 3, 2],
      [7, 8],
    ]);
    expect([spawns[0].x, spawns[1].patrol[0].waitMs]).toEqual([-8800.25, 500]);
  });

  test('loot keeps its groups, quest drops and references', () => {
    expect(atlas.find('creatureLoot', 1).drops).toEqual([
      { id: 1, reference: false, percent: 0, group: 1, count: [1, 1], questOnly: false },
      { id: 2, reference: false, percent: 40, group: 0, count: [1, 3], questOnly: true },
      { id: 600, reference: true, percent: 5, group: 0, count: [2, 2], questOnly: false },
    ]);
    expect(atlas.find('referenceLoot', 600).drops).toMatchObject([{ id: 1, percent: 25 }]);
  });

  test("a new character has its outfit, its skills' spells, and figures for every level", () => {
    const { starts, spells, items, levels } = atlas.origin(1, 8);
    expect(starts).toEqual([{ map: 0, x: 1, y: 2, z: 3, facing: 4 }]);
    expect(spells).toEqual([30, 10]);
    expect(items.map(({ id, count }) => `${count} of ${id}`)).toEqual([
      '1 of 1',
      '4 of 2',
      '200 of 3',
      '7 of 2',
    ]);
    expect(levels[1]).toEqual({
      strength: 1,
      agility: 2,
      stamina: 3,
      intellect: 4,
      spirit: 5,
      health: 30,
      mana: 100,
    });
    expect(levels[2]).toMatchObject({ strength: 6, health: 50 });
    expect(atlas.table('realm').experienceToNext).toEqual([400, 500, 1400]);
  });

  describe('bad input gives one line and leaves the old atlas', () => {
    async function refusalOf(options) {
      const outFolder = mkdtempSync(join(folder, 'out-'));
      const out = join(outFolder, 'old.atlas');
      writeFileSync(out, 'old');
      const error = await importAtlas({ ...good, out, ...options }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/\n|hunter2|p@ss|p%40ss/);
      expect([readdirSync(outFolder), readFileSync(out, 'utf8')]).toEqual([['old.atlas'], 'old']);
      return error.message;
    }

    test.each([
      ['dbc/Talent.dbc', null, /Talent.dbc: it is missing/],
      ['dbc/Map.dbc', dbcFile(125, []), /Map.dbc: it has 125 columns/],
      ['dbc/Map.dbc', dbcFile(42, [[0]]).subarray(0, 99), /Map.dbc: it is cut short/],
      ['maps/0003232.map', terrainFile().subarray(0, 50), /0003232.map: it is cut short/],
      ['maps/0003232.map', terrainFile({ version: 'z1.5' }), /0003232.map: its terrain version is "z1.5"/],
      ['mmaps/0363030.mmtile', navmeshFile().subarray(0, 150), /0363030.mmtile: it is cut short/],
      ['mmaps/0363030.mmtile', navmeshFile([1], 6), /0363030.mmtile: its navmesh version is 6/],
      ['5875/dbc/Map.dbc', null, /belongs to vMaNGOS/],
      ['maps/t_0_32_32.tile', Buffer.from('MNG0'), /belongs to MaNGOS Zero/],
    ])('a faulty %s', async (name, bytes, message) => {
      const serverData = writeDataFolder(mkdtempSync(join(folder, 'data-')), { [name]: bytes });
      expect(await refusalOf({ serverData })).toMatch(message);
    });

    test('a missing or empty folder', async () => {
      expect(await refusalOf({ serverData: join(folder, 'nowhere') })).toMatch(/nowhere: it is missing/);
      const serverData = writeDataFolder(join(folder, 'unbaked'));
      rmSync(join(serverData, 'mmaps'), { recursive: true });
      expect(await refusalOf({ serverData })).toMatch(/mmaps: it is missing/);
      mkdirSync(join(serverData, 'mmaps'));
      expect(await refusalOf({ serverData })).toMatch(/has no .mmtile tiles/);
    });

    test.each([
      (url) => url.replace('mysql://', ''),
      (url) => url.replace('mysql', 'postgres'),
      (url) => url.replace('/world', ''),
      (url) => url.replace(/reader:.*@/, 'reader:12/hunter2@'),
      (url) => url.replace(/reader:.*@/, 'reader:hunter2%@'),
    ])('a malformed URL (%#)', async (spoil) => {
      expect(await refusalOf({ databaseUrl: spoil(good.databaseUrl) })).toMatch(/URL must be mysql:/);
    });

    test('a wrong password, name or port', async () => {
      const changed = (part) => ({ databaseUrl: Object.assign(new URL(good.databaseUrl), part).href });
      expect(await refusalOf(changed({ password: 'hunter2' }))).toMatch(/Access denied for user 'reader'/);
      expect(await refusalOf(changed({ pathname: '/wrold' }))).toMatch(/Unknown database 'wrold'/);
      expect(await refusalOf(changed({ port: await freePort() }))).toMatch(/ECONNREFUSED/);
    });

    test.each([
      ['characters', 'CREATE TABLE characters (guid INT)', /is not the world database/],
      ['zero', 'CREATE TABLE db_scripts (id INT)', /belongs to MaNGOS Zero/],
      ['older', `${smallWorldSql} ALTER TABLE creature DROP spawndist`, /read creature in .*'spawndist'/],
    ])('the wrong database: %s', async (name, sql, message) => {
      expect(await refusalOf({ databaseUrl: await mariadb.load(name, sql) })).toMatch(message);
    });
  });
});
