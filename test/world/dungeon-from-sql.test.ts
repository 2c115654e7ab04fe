import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { withShells } from '../../harness/world/dungeon/dungeon.ts';
import { buildDungeon, dungeonFromSql } from '../../harness/world/dungeon/from-sql/build-dungeon.ts';
import { withoutFalseDoors } from '../../harness/world/dungeon/from-sql/doors.ts';
import { SqlFiles } from '../../harness/world/dungeon/from-sql/sql-files.ts';
import { generateWorld } from '../../harness/world/load-world.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { distance, pathLength } from '../../src/atlas/space.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { LockType } from '../../src/protocol/constants/game-objects.ts';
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
const template = (entry, name, health, immunities, faction = 900) =>
  `(${entry}, ${name}, 1, ${faction}, 1, 7, 14, 15, ${health}, ${health}, 20, 30, 2, ${immunities}, ${UNUSED.map(() => 0)})`;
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
${template(503, String.raw`'Old Mor\'gath -- the @Deep'`, 1500, 0xfff)},
${template(504, "'Rover'", 1400, 0xfff)}, ${template(505, "'Recluse'", 1300, 0xfff)},
${template(506, "'Turncoat'", 1200, 0xfff, Faction.human)};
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

  test('of the top level has quests that pay', async () => {
    const [dungeon] = await built;
    const { content } = await generateWorld({ worldSeed: 1, bots: 1, cacheFolder: WORLD_CACHE }, [
      { ...dungeon, level: 60 },
    ]);
    const quests = content.quests.filter(({ players }) => players === dungeon.players);
    expect(quests.map(({ level, reward }) => [level, reward.experience])).toEqual([
      [60, 8250],
      [60, 9900],
    ]);
  });

  test('guesses a way in where no portal is named', async () => {
    const noPortals = file('bare.sql', SPAWNS.replaceAll(' 600,', ' 601,'));
    const [{ wayIn, rows }, summary] = await dungeonFromSql({ ...inputs, spawns: noPortals, bosses: [502] });
    expect(summary).toMatchObject({ isWayInGuessed: true, unreachable: [], bosses: [{ id: 502 }] });
    expect(Math.min(...rows.creatureSpawns.map((spawn) => distance(spawn, wayIn)))).toBeGreaterThan(45);
  });
});

describe('a dungeon with doors, pools and wings', () => {
  const DATA = Array.from({ length: 24 }, (_, i) => `data${i}`);
  const objects = file(
    'objects.sql',
    `INSERT INTO gameobject_template (entry, type, displayId, name, faction, flags, size, mingold, maxgold, ${DATA})
    VALUES (1, 0, 1, 'Gate', 0, 34, 1, 0, 0, ${DATA.map(() => 0)}), (2, 1, 1, 'Lever', 0, 0, 1, 0, 0, ${DATA.map(() => 0)});
    INSERT INTO areatrigger_teleport (id, target_map, target_position_x, target_position_y, target_position_z,
      target_orientation) VALUES (2, 600, 900, 880, 0, 0);`,
  );
  // One corridor along y = 5, which ends in a ring.
  const creatures = [
    [501, -160],
    [0, -200],
    [0, -204],
    [0, -208],
    [504, -240],
    [504, -280],
    [505, -320],
    [501, -324],
    [506, -360],
    [501, 900, 900],
  ];
  const ring = [
    [-160, 5],
    [-160, 65],
    [-100, 65],
    [-100, 5],
  ];
  const doors = { leverFirst: [-10, 0], leverBehind: [-50, -60], onRing: [-130, -120], noLever: [-80] };
  const placed = Object.values(doors).flatMap((xs, i) =>
    xs.map((x, lever) => [10 * i + 1 + lever, 1 + lever, x]),
  );
  const spawns = file(
    '600_gated.sql',
    `INSERT INTO creature ${SPAWN_COLUMNS} VALUES
    ${creatures.map(([entry, x, y = 5], i) => `(${i + 1}, ${entry}, 600, ${x}, ${y}, -10, 0, 7200, 7200, 0, ${i ? 0 : 2})`)};
    INSERT INTO creature_movement (id, point, PositionX, PositionY, PositionZ) VALUES
    ${ring.map(([x, y], i) => `(1, ${i + 1}, ${x}, ${y}, -10)`)};
    INSERT INTO spawn_group (Id) VALUES (1);
    INSERT INTO spawn_group_spawn (Id, Guid) VALUES (1, 2), (1, 3), (1, 4);
    INSERT INTO spawn_group_entry (Id, Entry, MinCount, MaxCount) VALUES (1, 501, 0, 2), (1, 502, 0, 1), (1, 503, 1, 1);
    INSERT INTO pool_template (entry, max_limit) VALUES (1, 1), (2, 1);
    INSERT INTO pool_creature (guid, pool_entry, chance) VALUES (5, 1, 0), (6, 1, 0), (7, 2, 20), (8, 2, 0);
    INSERT INTO gameobject (guid, id, map, position_x, position_y, position_z) VALUES
    ${placed.map(([guid, entry, x]) => `(${guid}, ${entry}, 600, ${x}, 5, -10)`)};
    INSERT INTO dbscripts_on_go_use (id, command, datalong) VALUES (2, 11, 1), (12, 11, 11), (22, 11, 21);`,
  );
  const built = dungeonFromSql({ spawns, creatures: [CREATURES, objects] });

  test('keeps only the door that a party can open and has to', async () => {
    const [{ rows }, { leftOut }] = await built;
    expect(rows.gameObjectSpawns.filter(({ entry }) => entry === 1)).toMatchObject([{ x: -10 }]);
    expect(leftOut).toMatchObject({
      'doors that open only from behind': 1,
      'doors with a way round them': 1,
      "doors that take a key or the server's own code": 1,
    });
  });

  test.each([
    [{ key: 7 }, 0],
    [{ type: LockType.pick, skill: 1 }, 0],
    [{ type: LockType.quickOpen, skill: 0 }, 1],
  ])('of a door whose lock takes %o, %i is kept', (way, count) => {
    const furnishings = {
      creatureSpawns: [],
      gameObjectSpawns: [{ id: 1, entry: 1 }],
      gameObjects: [{ id: 1, type: 0, lock: 1 }],
      locks: [{ id: 1, ways: [way] }],
    };
    expect(withoutFalseDoors(furnishings, {}, () => {})).toHaveLength(count);
  });

  test("fills a group's spawns with as many of each creature as it asks for", async () => {
    const [{ rows }] = await built;
    const mayBe = rows.creatureSpawns
      .slice(1, 4)
      .map(({ entry, otherEntries = [] }) => [entry, ...otherEntries].join());
    expect(mayBe.sort()).toEqual(['501', '501,502', '503']);
  });

  test('counts a boss that is always in one of several places, and neither a rare nor a friendly one', async () => {
    const [, { bosses, dormant }] = await built;
    expect(bosses).toMatchObject([{ id: 504 }, { id: 503 }]);
    expect(dormant).toEqual([{ id: 506, name: 'Turncoat' }]);
  });

  test('says where its other wings are entered', async () => {
    expect((await built)[1].otherWings).toEqual([{ x: 900, y: 880, z: 0 }]);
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
