import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { creatures, useSmallRealms } from './small-world.ts';

const CONDITION = 'condition_entry type value1 value2 flags';

describe.skipIf(!hasMariaDb)("importing CMaNGOS's quests, services and places", () => {
  const realms = useSmallRealms();
  const importRows = (tables) => realms.importRows('cmangos', tables);

  test('conditions nest, and one that loops, is missing or grows without end is unknown', async () => {
    const doubling = Array.from({ length: 60 }, (_, i) => [100 + i, -1, i ? 99 + i : 1, i ? 99 + i : 2]);
    const { atlas } = await importRows({
      conditions: [
        CONDITION,
        [1, 15, 20, 2],
        [2, 8, 7, 0, 1],
        [3, -2, 1, 2],
        [4, -3, 4],
        [5, 42],
        [6, 29, 6, 75],
        ...doubling,
      ],
      quest_template: ['entry RequiredCondition', [1, 3], [2, 4], [3, 5], [4, 404], [5, 6], [6, 159]],
    });
    const [nested, looping, strange, missing, below, huge] = atlas
      .table('quests')
      .map((quest) => quest.condition);
    expect(nested).toEqual({
      kind: 'any',
      of: [
        { kind: 'level', range: [1, 20] },
        { kind: 'not', of: { kind: 'quest', id: 7, state: 'rewarded' } },
      ],
    });
    expect([looping, strange, missing]).toEqual(Array(3).fill({ kind: 'unknown' }));
    expect(below.of).toEqual([
      { kind: 'skill', id: 6, level: 1 },
      { kind: 'not', of: { kind: 'skill', id: 6, level: 75 } },
    ]);
    expect(JSON.stringify(huge).length).toBeLessThan(10_000);
  });

  test('a quest has its givers, enders, objectives and reward', async () => {
    const { atlas } = await importRows({
      ...creatures(1),
      gameobject_template: ['entry', [80]],
      item_template: ['entry startquest', [3, 1]],
      quest_template: [
        {
          entry: 1,
          Title: 'Errand',
          Method: 2,
          QuestLevel: 5,
          MinLevel: 3,
          MaxLevel: 255,
          ZoneOrSort: 12,
          RequiredRaces: 77,
          SpecialFlags: 3,
          LimitTime: 60,
          SrcItemId: 3,
          ReqCreatureOrGOId1: 1,
          ReqCreatureOrGOCount1: 8,
          ReqCreatureOrGOId3: -80,
          ReqCreatureOrGOCount3: 1,
          ReqSpellCast3: 10,
          ReqItemId2: 3,
          ReqItemCount2: 4,
          RewOrReqMoney: -50,
          RewMoneyMaxLevel: 270,
          RewChoiceItemId1: 3,
          RewChoiceItemCount1: 1,
          RewRepFaction1: 72,
          RewRepValue1: 25,
        },
        { entry: 2, QuestLevel: 62, SpecialFlags: 2, RewMoneyMaxLevel: 240, RewOrReqMoney: 9 },
      ],
      creature_questrelation: ['id quest', [1, 1], [404, 1]],
      gameobject_involvedrelation: ['id quest', [80, 1]],
      areatrigger_involvedrelation: ['id quest', [2, 1]],
      game_event_quest: ['quest event', [2, 6]],
    });
    expect(atlas.find('quests', 1)).toEqual({
      id: 1,
      name: 'Errand',
      level: 5,
      minLevel: 3,
      zone: 12,
      races: 77,
      repeatable: true,
      limitSeconds: 60,
      givenItem: { id: 3, count: 1 },
      givers: [
        { kind: 'creature', id: 1 },
        { kind: 'item', id: 3 },
      ],
      enders: [{ kind: 'gameObject', id: 80 }],
      objectives: [
        { kind: 'creature', id: 1, count: 8, slot: 0 },
        { kind: 'gameObject', id: 80, count: 1, slot: 2, spell: 10 },
        { kind: 'item', id: 3, count: 4 },
        { kind: 'explore', triggers: [2] },
        { kind: 'copper', count: 50 },
      ],
      reward: { experience: 450, choices: [{ id: 3, count: 1 }], reputation: [{ faction: 72, points: 25 }] },
    });
    expect(atlas.find('quests', 2)).toMatchObject({
      instant: true,
      event: 6,
      objectives: [{ kind: 'event' }],
      reward: { experience: 100, copper: 9 },
    });
  });

  test('a quest follows any one of its forerunners, or all of a negative group', async () => {
    const { atlas } = await importRows({
      quest_template: [
        'entry PrevQuestId NextQuestId ExclusiveGroup NextQuestInChain',
        [1, 0, 3, 1, 3],
        [2, 0, 3, 1],
        [3],
        [4, 3, 6, -4],
        [5, -3, 6, -4],
        [6],
        [7, 4],
        [8, 404],
      ],
    });
    const quests = atlas.table('quests');
    expect(quests.map((quest) => quest.after)).toEqual([
      undefined,
      undefined,
      [[1], [2]],
      [[3]],
      [[-3]],
      [[4, 5]],
      [[4]],
      undefined,
    ]);
    expect(quests[0]).toMatchObject({ excludes: [2], next: 3 });
    expect(quests[3].excludes).toBeUndefined();
  });

  test('trainers, their lessons, vendors and gossip', async () => {
    const { atlas, leftOut } = await importRows({
      ...creatures(
        { Entry: 4, NpcFlags: 0x14, TrainerClass: 8, TrainerTemplateId: 9, VendorTemplateId: 9 },
        { Entry: 5, TrainerClass: 1, TrainerTemplateId: 9, VendorTemplateId: 9 },
      ),
      spell_template: [
        'Id Effect1 EffectTriggerSpell1 spellLevel',
        [11],
        [12],
        [40, 36, 11, 8],
        [41, 36, 12],
      ],
      spell_chain: ['spell_id req_spell', [12, 30]],
      npc_trainer: ['entry spell spellcost', [4, 40, 100], [4, 11]],
      npc_trainer_template: [
        'entry spell reqlevel reqskill reqskillvalue ReqAbility1',
        [9, 41, 14, 6, 50, 11],
      ],
      item_template: ['entry', [1], [2]],
      npc_vendor: ['entry item slot maxcount incrtime', [4, 2, 1, 3, 600], [4, 404]],
      npc_vendor_template: ['entry item', [9, 1]],
      gossip_menu_option: [
        'menu_id id option_id option_text action_menu_id action_script_id',
        [7, 1, 1, 'Go on', 8],
        [7, 0, 1, 'Begin', -1, 5],
      ],
    });
    expect(atlas.table('trainers')).toEqual([
      {
        id: 4,
        kind: 'class',
        class: 8,
        offers: [
          { spell: 40, teaches: 11, copper: 100, level: 8 },
          {
            spell: 41,
            teaches: 12,
            copper: 0,
            level: 14,
            skill: { id: 6, level: 50 },
            requiredSpells: [11, 30],
          },
        ],
      },
    ]);
    expect(atlas.table('lessons')).toEqual([
      { class: 8, spell: 11, level: 8 },
      { class: 8, spell: 12, level: 14 },
    ]);
    expect(atlas.table('vendors')).toEqual([
      { id: 4, wares: [{ item: 2, stock: 3, restockSeconds: 600 }, { item: 1 }] },
    ]);
    expect(atlas.find('gossipMenus', 7).options).toEqual([
      { action: 1, text: 'Begin', closes: true, scripted: true },
      { action: 1, text: 'Go on', nextMenu: 8 },
    ]);
    expect(leftOut).toMatchObject({
      "trainers' offers that teach no known spell": 1,
      'wares that are an unknown item': 1,
    });
  });

  test('portals, taverns and graveyards', async () => {
    const { atlas } = await importRows({
      areatrigger_teleport: [
        'id target_map target_position_z required_level required_item required_item2',
        [1, 36, 9, 10, 5, 6],
      ],
      areatrigger_tavern: ['id', [2]],
      world_safe_locs: ['id map x y z', [4, 0, 1, 2, 3], [5]],
      game_graveyard_zone: ['id ghost_loc link_kind faction', [4, 12, 0, 469], [4, 36, 1], [404]],
      game_tele: ['id name map position_x', [1, 'Home', 0, 5]],
    });
    const key = (id) => ({ kind: 'item', id, count: 1, where: 'carried' });
    const condition = {
      kind: 'all',
      of: [
        { kind: 'level', range: [10, 255] },
        { kind: 'any', of: [key(5), key(6)] },
      ],
    };
    expect(atlas.find('areaTriggers', 1)).toEqual({
      id: 1,
      map: 0,
      x: 1,
      y: 2,
      z: 3,
      radiusYards: 5,
      teleport: { map: 36, x: 0, y: 0, z: 9, facing: 0, condition },
    });
    expect(atlas.find('areaTriggers', 2)).toMatchObject({
      tavern: true,
      box: { length: 4, width: 6, height: 8, facing: 1.5 },
    });
    expect(atlas.table('graveyards')).toEqual([{ id: 4, map: 0, x: 1, y: 2, z: 3 }]);
    expect(atlas.table('graveyardLinks')).toEqual([
      { graveyard: 4, from: 'area', id: 12, team: 'alliance' },
      { graveyard: 4, from: 'map', id: 36 },
    ]);
    expect(atlas.table('teleports')).toEqual([{ id: 1, name: 'Home', map: 0, x: 5, y: 0, z: 0 }]);
  });

  test('flights, ships and lifts', async () => {
    const { atlas } = await importRows({
      gameobject_template: ['entry type data0 data1 data2', [81, 15, 8, 30, 1], [82, 11], [83, 15, 8]],
      transports: ['entry period', [81, 300_000]],
      gameobject: [
        'guid id orientation rotation2 rotation3',
        [5, 82, 2, 0, 0],
        [6, 82, 2, -Math.sin(1), Math.cos(1)],
      ],
    });
    expect(atlas.table('taxiNodes')).toMatchObject([
      { name: 'Roost', x: 5, teams: ['alliance'] },
      { teams: ['alliance', 'horde'] },
    ]);
    expect(atlas.table('taxiPaths')).toMatchObject([
      { id: 7, from: 1, to: 2, copper: 50, points: [{ x: 5 }, { x: 9 }] },
    ]);
    expect(atlas.table('ships')).toMatchObject([
      {
        id: 81,
        periodMs: 300_000,
        speed: 30,
        acceleration: 1,
        points: [{ stopMs: 60_000 }, { jumps: true }, { map: 1, jumps: true }],
      },
    ]);
    expect(atlas.table('lifts')).toMatchObject([
      {
        id: 82,
        frames: [
          { atMs: 0, z: 0 },
          { atMs: 5000, z: 30 },
        ],
        headings: [{ spawn: 6, radians: expect.closeTo(-2) }],
      },
    ]);
  });
});
