import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { withShells } from '../../harness/world/dungeon/dungeon.ts';
import { buildDungeon, dungeonFromSql } from '../../harness/world/dungeon/from-sql/build-dungeon.ts';
import { SqlFiles } from '../../harness/world/dungeon/from-sql/sql-files.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { distance, pathLength } from '../../src/atlas/space.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { testWorld, WORLD_CACHE } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';

const folder = mkdtempSync(join(tmpdir(), 'botsys-sql-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const UNUSED =
  `ModelId2 ModelId3 ModelId4 Family NpcFlags UnitFlags ExtraFlags CreatureTypeFlags MeleeBaseAttackTime
  SpeedWalk SpeedRun MinLootGold MaxLootGold LootId SkinningLootId PickpocketLootId DamageSchool ResistanceHoly
  ResistanceFire ResistanceNature ResistanceFrost ResistanceShadow ResistanceArcane SchoolImmuneMask KillCredit1
  KillCredit2 GossipMenuId UnitClass MinLevelMana MaxLevelMana Armor HealthMultiplier PowerMultiplier
  ArmorMultiplier SpellListId`.split(/\s+/);
const template = (entry, name, health, immunities) =>
  `(${entry}, ${name}, 1, 900, 1, 7, 14, 15, ${health}, ${health}, 20, 30, 2, ${immunities}, ${UNUSED.map(() => 0)})`;
const ACTIONS = [1, 2, 3].flatMap((n) => [`action${n}_type`, `action${n}_param1`, `action${n}_param2`]);
const FIREBALL = 133;
const NO_SUCH_SPELL = 29_999;

const CREATURES = file(
  'creatures.sql',
  `/*!40101 SET NAMES utf8 */;
LOCK TABLES creature_template WRITE;
INSERT INTO creature_template (Entry, Name, ModelId1, FactionAlliance, Rank, CreatureType, MinLevel, MaxLevel,
  MinLevelHealth, MaxLevelHealth, MinMeleeDmg, MaxMeleeDmg, DamageMultiplier, MechanicImmuneMask, ${UNUSED}) VALUES
${template(501, "'Delver'", 900, 0)}, ${template(502, '"Lamp; bearer"', 800, 0)},
${template(503, String.raw`'Old Mor\'gath -- the @Deep'`, 1500, 0xfff)};
INSERT INTO creature_ai_scripts (id, creature_id, event_type, event_flags, event_param1, event_param2, event_param3,
  event_param4, ${ACTIONS}) VALUES (1, 503, 0, 1, 1000, 2000, 5000, 6000, 11, ${FIREBALL}, 1, 11, ${NO_SUCH_SPELL}, 1, 0, 0, 0);
INSERT INTO areatrigger_teleport (id, target_map, target_position_x, target_position_y, target_position_z,
  target_orientation) VALUES (1, 600, 30, 5, -10, 3.14);`,
);

const SPAWN_COLUMNS =
  '(`guid`, `id`, `map`, `position_x`, `position_y`, `position_z`, `orientation`, `spawntimesecsmin`, `spawntimesecsmax`, `spawndist`, `MovementType`)';
// It crosses three tiles' borders, and its boss stands 20 yards straight over a pack.
const SPAWNS = `SET @CGUID := 0; -- the world's own spawns have these ids too
INSERT INTO creature_movement (id, point, PositionX, PositionY, PositionZ, waittime) VALUES
(@CGUID+1, 1, -20, 5, -12, 0), (@CGUID+1, 2, -50, 5, -20, 0), (@CGUID+1, 3, -50, -30, -20, 4000), (@CGUID+1, 4, -50, 5, -20, 0);
INSERT INTO creature_linking (guid, master_guid, flag) VALUES (@CGUID+2, @CGUID+1, 515);
INSERT INTO creature ${SPAWN_COLUMNS} VALUES
(@CGUID+1, 501, 600, -20, 5, -12, 0, 7200, 7200, 0, 2), # leads
(@CGUID+2, 501, 600, -18, 7, -12, 0, 7200, 7200, 0, 0),
(@CGUID+3, 0, 600, -50, -60, -20, 0, 7200, 7200, 3, 1),
(@CGUID+4, 502, 600, -44, -62, -20, 0, 7200, 7200, 0, 0),
(@CGUID+5, 503, 600, -50, -60, 0, 0, 7200, 7200, 0, 0),
(@CGUID+6, 501, 600, -50, -20, -20, 0, 7200, 7200, 0, 0),
(@CGUID+7, 501, 600, 900, 900, 0, 0, 7200, 7200, 0, 0),
(@CGUID+8, 404, 600, -50, -25, -20, 0, 7200, 7200, 0, 0);
UPDATE creature SET spawnMask = 0 WHERE guid = @CGUID+6;
INSERT INTO creature_spawn_entry (guid, entry) SELECT guid, 501 FROM creature WHERE id = 0;
INSERT INTO creature_spawn_entry (guid, entry) VALUES (@CGUID+3, 502);
INSERT INTO spawn_group (Id, Name, Type, MaxCount, WorldState, Flags) VALUES (1, 'One of two', 0, 1, 0, 1);
INSERT INTO spawn_group_spawn (Id, Guid) VALUES (1, @CGUID+3), (1, @CGUID+4);
DELETE FROM creature_addon WHERE guid = 1;
INSERT INTO creature_addon (guid, emote) VALUES (@CGUID+1, 0)`;
const inputs = { spawns: file('600_sunken_stair.sql', SPAWNS), creatures: [CREATURES] };

describe('a dungeon from SQL files', () => {
  const built = dungeonFromSql(inputs);

  test('has their creatures, patrols, links and pools, and says what it lacks', async () => {
    const [{ rows }, summary] = await built;
    expect(summary).toMatchObject({
      map: 600,
      name: 'Sunken Stair',
      level: 15,
      bosses: [{ id: 503, name: "Old Mor'gath -- the @Deep" }],
      unreachable: [],
      unknown: { spells: [FIREBALL, NO_SUCH_SPELL], factionTemplates: [900] },
      unread: ['creature_addon'],
    });
    expect(summary.leftOut).toEqual({
      'creature spawns that only a script calls up': 1,
      'creature spawns with no template': 1,
      'creature spawns of another wing': 1,
    });
    const [leader, follower, either, other] = rows.creatureSpawns;
    expect(leader.patrol.map(({ waitMs }) => waitMs)).toEqual([0, 0, 4000, 0]);
    expect(follower.patrol).toEqual(leader.patrol);
    expect(either).toMatchObject({ entry: 501, otherEntries: [502], wanderYards: 3 });
    expect(rows.creatureLinks).toMatchObject([
      { spawn: follower.id, leader: leader.id, follows: true },
      { spawn: other.id, leader: either.id, helps: true },
    ]);
    expect(rows.spawnPools).toMatchObject([{ limit: 1, members: [{ id: either.id }, { id: other.id }] }]);
    expect(rows.creatures[1]).toMatchObject({ name: 'Lamp; bearer', health: [800, 800], damage: [40, 60] });
  });

  test('keeps them in their places, with a floor between storeys and a way up', async () => {
    const [dungeon, { movedYards }] = await built;
    const atlas = Atlas.inMemory({ content: {}, ...withShells({ models: [], tiles: [] }, [dungeon]) });
    const [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
    const [, , below, , boss] = dungeon.rows.creatureSpawns;
    const wayIn = { ...dungeon.wayIn, map: 600 };
    expect(movedYards).toBeLessThan(2);
    expect(distance(boss, { x: -50, y: -60, z: 0 })).toBeLessThan(2);
    expect(physics.lineOfSight(600, { ...below, z: below.z + 2 }, { ...boss, z: boss.z + 2 })).toBe(false);
    for (const goal of [...dungeon.rows.creatureSpawns, ...dungeon.waysOut])
      expect(mishapOn(physics, wayIn, navigation.findPath(600, wayIn, goal).points, goal)).toBeUndefined();
    const [toPack, toBoss] = [below, boss].map((goal) =>
      pathLength(navigation.findPath(600, wayIn, goal).points),
    );
    expect(toBoss, 'the ramp is no short cut').toBeGreaterThan(toPack);
  });

  test("takes spells from an atlas, and the place of a world's own dungeons", async () => {
    const game = await testWorld(1);
    game.close();
    const out = join(folder, 'stair.atlas');
    const world = { worldSeed: 1, bots: 1, cacheFolder: WORLD_CACHE };
    const { unknown } = await buildDungeon({ ...inputs, atlas: game.path, world, out });
    expect(unknown.spells).toEqual([NO_SUCH_SPELL]);
    const atlas = Atlas.open(out);
    expect(dungeonsOf(atlas)).toMatchObject([{ map: 600, entrances: [{ map: 0 }, { map: 1 }] }]);
    expect(atlas.find('creatureTactics', 503).casts).toMatchObject([
      { spell: FIREBALL, repeatMs: [5000, 6000] },
    ]);
    for (const table of ['spells', 'creatureSpawns', 'spawnPools', 'factions']) {
      const ids = atlas.table(table).map(({ id }) => id);
      expect(new Set(ids).size, table).toBe(ids.length);
    }
    atlas.close();
  });

  test('guesses a way in where no portal is named', async () => {
    const noPortals = file('bare.sql', SPAWNS.replaceAll(' 600,', ' 601,'));
    const [{ wayIn, rows }, summary] = await dungeonFromSql({ ...inputs, spawns: noPortals, bosses: [502] });
    expect(summary).toMatchObject({ isWayInGuessed: true, unreachable: [], bosses: [{ id: 502 }] });
    expect(Math.min(...rows.creatureSpawns.map((spawn) => distance(spawn, wayIn)))).toBeGreaterThan(45);
  });
});

describe('bad input', () => {
  const spawns = (text) => ({ spawns: file('bad.sql', text) });
  test.each([
    ['a missing file', () => ({ spawns: join(folder, 'none.sql') }), /none.sql: it is missing$/],
    ['an empty file', () => spawns(''), /bad.sql inserts no row into creature$/],
    ['an open quote', () => spawns(`${SPAWNS};\nSELECT 'oh`), /bad.sql:21: ' is never closed$/],
    [
      'an unset variable',
      () => spawns(SPAWNS.replace('SET @CGUID', 'SET @GUID')),
      /bad.sql:2: @CGUID has not/,
    ],
    ['a short row', () => spawns(SPAWNS.replace(', 515', '')), /bad.sql:4: 2 values for 3 columns$/],
    [
      'unnamed columns',
      () => spawns('INSERT INTO creature VALUES (1)'),
      /:1: the rows of creature do not name/,
    ],
    ['a continent', () => spawns(SPAWNS.replaceAll(' 600,', ' 1,')), /on map 1, which is no instance$/],
    ['a word for a position', () => spawns(SPAWNS.replace('-44', "'west'")), /a position is off the map/],
    ['a far waypoint', () => spawns(SPAWNS.replace('-30', '-9000')), /more than 3000 yards across/],
    ['no boss', () => spawns(SPAWNS.replace('503', '501')), /name some with --bosses$/],
    ['an absent boss', () => ({ bosses: [7] }), /--bosses names 7/],
    ['a far way in', () => ({ wayIn: { x: 5000, y: 0, z: 0 } }), /within 250 yards of the way in$/],
    ['no templates', () => ({ creatures: [inputs.spawns] }), /no row into creature_template$/],
    [
      "another emulator's templates",
      () => ({ creatures: [file('other.sql', 'INSERT INTO creature_template (entry) VALUES (501)')] }),
      /cannot read creature_template in .*other.sql: no such column/,
    ],
    ['a folder with no tables', () => ({ dbc: folder }), /\.dbc: it is missing$/],
  ])('%s gets one line, and writes nothing', async (_, change, line) => {
    const out = join(folder, 'never.atlas');
    const error = await buildDungeon({ ...inputs, ...change(), out }).catch((thrown) => thrown);
    expect(error.message).toMatch(line);
    expect(error).toBeInstanceOf(InputError);
    expect(existsSync(out)).toBe(false);
  });
});

test("MySQL's quoting is read as MySQL reads it", async () => {
  const path = file(
    'quotes.sql',
    String.raw`SET @A = 2; SET @b := @a + 1;
    INSERT IGNORE INTO t (v) VALUES ('it''s'), ("say ""no"" ''"), ('a\\'), ('/* # */'), (1--@B), (NULL);`,
  );
  const files = await SqlFiles.read([path], { t: '' });
  expect((await files.query('SELECT v FROM t', 't')).flat()).toEqual([
    "it's",
    `say "no" ''`,
    'a\\',
    '/* # */',
    4,
    null,
  ]);
  files.close();
});
