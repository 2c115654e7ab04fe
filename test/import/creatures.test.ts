import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { creatures, LOOT, useSmallRealms } from './small-world.ts';

const POINT = 'Point PositionX PositionY PositionZ WaitTime';

describe.skipIf(!hasMariaDb)("importing CMaNGOS's creatures and spawns", () => {
  const realms = useSmallRealms();
  const importRows = (tables) => realms.importRows('cmangos', tables);

  test("a creature's figures come from its class and level, or else from its template", async () => {
    const { atlas, leftOut } = await importRows({
      ...creatures(
        {
          Entry: 1,
          MaxLevel: 2,
          HealthMultiplier: 2,
          DamageMultiplier: 2,
          DamageVariance: 0.4,
          SpeedRun: 2,
          Detection: 18,
          MaxLevelHealth: 9,
          MeleeBaseAttackTime: null,
        },
        {
          Entry: 2,
          MinLevel: 7,
          MaxLevel: 8,
          MinLevelHealth: 70,
          MaxLevelHealth: 80,
          HealthMultiplier: 5,
          Armor: 33,
          MinMeleeDmg: 4,
          MaxMeleeDmg: 6,
          MeleeAttackPower: 14,
        },
        { Entry: 4, UnitClass: 8, PowerMultiplier: 2, DamageVariance: 0.4 },
        { Entry: 5, DisplayId2: 0 },
      ),
      creature_template_classlevelstats: [
        'Class Level BaseHealthExp0 BaseMana BaseDamageExp0 BaseMeleeAttackPower BaseArmor Strength Agility Stamina Intellect',
        [1, 1, 10, 0, 5, 34, 50, 20, 10, 21, 0],
        [1, 2, 20, 0, 10, 48, 60, 20, 10, 22, 0],
        [8, 1, 10, 100, 5, 0, 0, 14, 0, 0, 22],
      ],
    });
    expect(atlas.table('creatures')).toMatchObject([
      {
        health: [80, 120],
        damage: [10, 28],
        armor: 60,
        swingMs: 2000,
        displayId: 900,
        walkSpeed: 5,
        runSpeed: 14,
        aggroYards: 18,
      },
      { health: [70, 80], damage: [5, 7], armor: 33 },
      { mana: [200, 200], damage: [5, 7] },
    ]);
    expect(leftOut['creatures with no model']).toBe(1);
  });

  test('flags make a creature peaceful, immune and worth nothing; details are there only if set', async () => {
    const { atlas } = await importRows({
      ...creatures(
        { Entry: 1, StaticFlags1: 0x26, ExtraFlags: 2, Detection: 18, LootId: 1, MinLootGold: 5 },
        { Entry: 2, SkinningLootId: 7, ResistanceFrost: 75, KillCredit2: 1, ScriptName: 'boss' },
      ),
      creature_onkill_reputation: [
        {
          creature_id: 2,
          RewOnKillRepFaction2: 72,
          RewOnKillRepValue2: 5,
          MaxStanding2: 4,
          TeamDependent: 1,
        },
      ],
    });
    const [peaceful, detailed] = atlas.table('creatures');
    expect(peaceful).toMatchObject({
      aggroYards: 0,
      unitFlags: 0x100,
      experienceRate: 0,
      loot: 0,
      copper: [0, 0],
    });
    const details = Object.entries(detailed).filter(([name]) => peaceful[name] === undefined);
    expect(Object.fromEntries(details)).toEqual({
      skinningLoot: 7,
      resistances: [0, 0, 0, 75, 0, 0],
      credits: [1],
      scripted: true,
      reputation: [{ faction: 72, points: 5, maxRank: 4, team: 'horde' }],
    });
  });

  test('tactics come from spell lists and events', async () => {
    const { atlas } = await importRows({
      ...creatures({ Entry: 1, SpellList: 77 }, 2, 3),
      spell_template: ['Id', [10], [11], [12]],
      creature_spell_targeting: ['Id Type', [100, 1]],
      creature_spell_list: [
        'Id Position SpellId TargetId InitialMin InitialMax RepeatMin RepeatMax',
        [77, 0, 10, 100, 1, 2, 3, 4],
        [77, 1, 404],
        [200, 0, 11, 1],
      ],
      creature_ai_scripts: [
        'id creature_id event_type event_flags event_param1 event_param3 event_param4 action2_type action2_param1 action2_param2',
        [1, 1, 2, 1, 30, 5, 6, 11, 11, 0],
        [2, 1, 11, 0, 0, 0, 0, 11, 12, 0],
        [3, 1, 2, 0, 15, 0, 0, 25],
        [4, 1, 4, 0, 0, 0, 0, 12, 2],
      ],
    });
    expect(atlas.find('creatureTactics', 1)).toEqual({
      id: 1,
      casts: [
        { spell: 10, when: 'fighting', target: 'enemy', firstMs: [1, 2], repeatMs: [3, 4] },
        { spell: 11, when: 'hurt', target: 'self', firstMs: [0, 0], repeatMs: [5, 6], healthPercent: 30 },
        { spell: 12, when: 'spawn', target: 'self', firstMs: [0, 0], repeatMs: [0, 0] },
      ],
      fleesAtPercent: 15,
      summons: [2],
    });
    expect(atlas.table('creatures').map(({ spells }) => spells)).toEqual([[10, 11], [11], []]);
    expect(atlas.find('creatureTactics', 3)).toBeUndefined();
  });

  test('only what stands there on an ordinary day is a spawn', async () => {
    const { atlas, leftOut } = await importRows({
      ...creatures(1),
      creature: ['guid id map spawnMask', [8, 1], [20, 1], [21, 1], [22, 1, 777], [23, 5], [24, 1, 0, 0]],
      game_event_creature: ['guid event', [8, -1], [20, 1]],
      spawn_group: ['Id WorldState', [2, 1234]],
      spawn_group_spawn: ['Id Guid', [2, 21]],
      gameobject_template: ['entry', [80]],
      gameobject: ['guid id spawntimesecsmin', [21, 80, 60], [5, 80, -60]],
    });
    expect(atlas.table('creatureSpawns')).toMatchObject([{ id: 8 }]);
    expect(atlas.table('gameObjectSpawns')).toMatchObject([{ id: 21, respawnSeconds: [60, 60] }]);
    expect(leftOut).toMatchObject({
      'creature spawns that appear only during an event': 1,
      'creature spawns that wait for a world state': 1,
      'creature spawns that only a script calls up': 1,
      'creature spawns on an unknown map': 1,
      'creature spawns with no template': 1,
      'object spawns that only a script calls up': 1,
    });
  });

  test('a spawn with no entry takes it from its list, its group, its side or its squad', async () => {
    const { atlas } = await importRows({
      ...creatures(1, 2, 3, 4),
      creature: ['guid', [4], [5], [6], [7]],
      creature_spawn_entry: ['guid entry', [4, 2], [4, 3], [4, 404]],
      creature_conditional_spawn: ['Guid EntryAlliance EntryHorde', [6, 0, 4]],
      spawn_group: ['Id RespawnOverrideMin RespawnOverrideMax', [1, 5, 6], [4]],
      spawn_group_spawn: ['Id Guid', [1, 5], [4, 7]],
      spawn_group_entry: ['Id Entry Chance', [1, 1, 10], [1, 3, 0]],
      spawn_group_squad: ['Id SquadId Guid Entry', [4, 1, 7, 2]],
    });
    const spawns = atlas.table('creatureSpawns');
    expect(spawns.map(({ entry, otherEntries = [] }) => [entry, ...otherEntries])).toEqual([
      [2, 3],
      [3, 1],
      [4],
      [2],
    ]);
    expect(spawns[1].respawnSeconds).toEqual([5, 6]);
  });

  test("a spawn wanders, or walks its own path, its entry's, its formation's or its leader's", async () => {
    const { atlas } = await importRows({
      ...creatures(1),
      creature: [
        'guid id MovementType spawndist',
        [1, 1, 1, 6],
        [2, 1, 2, 6],
        [3, 1, 4],
        [4, 1],
        [5, 1, 1, 6],
      ],
      creature_movement: [`Id ${POINT}`, [2, 2, 20], [2, 1, 10, 0, 0, 500]],
      creature_movement_template: [
        `Entry PathId ${POINT}`,
        [1, 0, 1, 1],
        [1, 0, 2, 2],
        [1, 0, 3, 3],
        [1, 1, 1, 99],
      ],
      waypoint_path: [`PathId ${POINT}`, [60, 1, 7], [60, 2, 8]],
      spawn_group: ['Id', [1]],
      spawn_group_spawn: ['Id Guid', [1, 4]],
      spawn_group_formation: ['Id PathId MovementType', [1, 60, 2]],
      creature_linking: ['guid master_guid flag', [5, 2, 0x200]],
      script_waypoint: [`Entry ${POINT}`, [1, 1, 4, 5, 6, 7]],
    });
    const spawns = atlas.table('creatureSpawns');
    expect(spawns.map((spawn) => spawn.wanderYards)).toEqual([6, 0, 0, 0, 0]);
    expect(spawns.map((spawn) => spawn.patrol.map(({ x }) => x))).toEqual([
      [],
      [10, 20],
      [1, 2, 3, 2],
      [7, 8],
      [10, 20],
    ]);
    expect(spawns[1].patrol[0].waitMs).toBe(500);
    expect(atlas.table('scriptedPaths')).toEqual([{ id: 1, points: [{ x: 4, y: 5, z: 6, waitMs: 7 }] }]);
  });

  test('links tie spawns, entries within a range, and groups', async () => {
    const { atlas, leftOut } = await importRows({
      ...creatures(1, 2, 3),
      creature: ['guid id position_x', [1, 1, 0], [2, 1, 100], [3, 2, 95], [4, 3], [5, 3], [6, 3]],
      creature_linking: ['guid master_guid flag', [1, 2, 0x2], [2, 404, 0x1], [4, 1, 0x10]],
      creature_linking_template: ['entry map master_entry flag search_range', [2, 0, 1, 0x5, 20]],
      spawn_group: ['Id Flags', [1, 1]],
      spawn_group_spawn: ['Id Guid SlotId', [1, 4, -1], [1, 5, 1], [1, 6, 0]],
      spawn_group_formation: ['Id', [1]],
    });
    const told = ({ spawn, leader, ...ties }) =>
      `${spawn} to ${leader}: ${Object.keys(ties).filter((tie) => ties[tie])}`;
    expect(atlas.table('creatureLinks').map(told)).toEqual([
      '1 to 2: calls',
      '3 to 2: helps,revives',
      '5 to 6: helps,calls,follows',
      '4 to 6: helps,calls',
    ]);
    expect(leftOut['links to a leader that is not spawned']).toBe(1);
  });

  test('pools hold spawns and other pools, and so does a group with a limit', async () => {
    const { atlas } = await importRows({
      ...creatures(1),
      creature: ['guid id', [1, 1], [2, 1]],
      gameobject_template: ['entry', [80]],
      gameobject: ['guid id', [1, 80], [2, 80], [3, 80]],
      pool_template: ['entry max_limit', [1, 1], [2, 1], [3, 2], [4, 1]],
      pool_gameobject: ['guid pool_entry chance', [3, 1, 40], [404, 4]],
      pool_creature_template: ['id pool_entry', [1, 2]],
      pool_pool: ['pool_id mother_pool chance', [1, 3, 25], [4, 3]],
      spawn_group: ['Id Type MaxCount', [9, 1, 1], [10, 0, 0]],
      spawn_group_spawn: ['Id Guid', [9, 1], [9, 2], [10, 1], [10, 2]],
    });
    const both = (kind) => [1, 2].map((id) => ({ kind, id, percent: 0 }));
    expect(atlas.table('spawnPools')).toEqual([
      { id: 1, limit: 1, members: [{ kind: 'gameObject', id: 3, percent: 40 }] },
      { id: 2, limit: 1, members: both('creature') },
      { id: 3, limit: 2, members: [{ kind: 'pool', id: 1, percent: 25 }] },
      { id: 0x100_0009, limit: 1, members: both('gameObject') },
    ]);
  });

  test("an instance's bosses are its encounters, or else those that look the part", async () => {
    const { atlas } = await importRows({
      ...creatures(
        1,
        2,
        { Entry: 3, Rank: 3 },
        { Entry: 4, Rank: 1, LootId: 4 },
        { Entry: 5, Rank: 1, LootId: 5 },
        { Entry: 6, Rank: 1, LootId: 4 },
      ),
      creature: ['guid id map', [3, 3, 43], [4, 4, 43], [5, 5, 43], [6, 6, 43], [7, 6, 43], [8, 3, 36]],
      item_template: [{ entry: 1, bonding: 1, InventoryType: 5 }],
      creature_loot_template: [LOOT, [4, 1, 100, 0, -9, 1], [5, 1, 2, 0, 1, 1]],
      reference_loot_template: [LOOT, [9, 1, 0, 1, 1, 1]],
      instance_encounters: ['entry creditType creditEntry', [70, 0, 1], [71, 0, 2], [72, 1, 3]],
      instance_dungeon_encounters: ['Id MapId EncounterIndex', [70, 36, 5], [71, 36, 0], [72, 36, 1]],
      instance_template: ['map levelMin levelMax maxPlayers ghostEntranceX', [36, 10, 20, 5, 7]],
      areatrigger_teleport: ['id target_map', [1, 36], [3, 36]],
    });
    expect(atlas.table('instances')).toEqual([
      {
        id: 36,
        players: 5,
        entrances: [1],
        bosses: [2, 1],
        levels: [10, 20],
        ghostEntrance: { map: 0, x: 7, y: 0 },
      },
      { id: 43, players: 0, entrances: [], bosses: [3, 4] },
    ]);
  });
});
