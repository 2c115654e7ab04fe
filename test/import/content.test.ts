import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { creatures, LOOT, useSmallRealms } from './small-world.ts';

const CONDITION = 'condition_entry type value1 value2 flags';

describe.skipIf(!hasMariaDb)("importing CMaNGOS's spells, items, quests and places", () => {
  const realms = useSmallRealms();
  const importRows = (tables) => realms.importRows('cmangos', tables);

  test("the client's tables, in any language", async () => {
    const { atlas } = await importRows({ skill_fishing_base_level: ['entry skill', [12, 55]] });
    expect(atlas.table('realm').emulator).toBe('CMaNGOS');
    expect(atlas.find('maps', 36)).toEqual({ id: 36, name: 'Höhle', kind: 'dungeon' });
    expect(atlas.table('areas')).toMatchObject([
      { name: 'Weald', exploreBit: 7, level: 5, team: 'alliance', fishingSkill: 55 },
      { name: '小池', zone: 12, fishingSkill: 55 },
    ]);
    expect(atlas.find('factionTemplates', 14)).toMatchObject({ enemies: [5], friends: [14] });
    expect(atlas.attitude(14, 1)).toBe('hostile');
    expect(atlas.table('factions')).toEqual([
      {
        id: 72,
        name: 'Keep',
        slot: 19,
        parent: 469,
        starts: [
          { races: 1, classes: 0, points: 3100, flags: 17 },
          { races: 0xb2, classes: 0, points: -42000, flags: 0 },
        ],
      },
    ]);
    expect(atlas.table('skills')).toEqual([{ id: 6, name: 'Cold', category: 7 }]);
    expect(atlas.table('abilities')[0]).toMatchObject({ spell: 10, classes: 0x80, yellowAt: 30, greyAt: 60 });
    expect(atlas.table('talents')).toEqual([
      {
        id: 1,
        classes: 0x80,
        tree: 2,
        row: 2,
        column: 1,
        ranks: [20, 21],
        requires: { talent: 9, points: 5 },
      },
    ]);
    expect(atlas.table('locks')).toEqual([{ id: 43, ways: [{ key: 3 }, { type: 1, skill: 75 }] }]);
  });

  test('spells have their points rolled out and their indexes looked up', async () => {
    const { atlas } = await importRows({
      spell_template: [
        {
          Id: 10,
          SpellName1: 'Sleet',
          CastingTimeIndex: 2,
          DurationIndex: 2,
          rangeIndex: 4,
          Effect1: 6,
          EffectApplyAuraName1: 33,
          EffectBasePoints1: -41,
          EffectBaseDice1: 1,
          EffectDieSides1: 1,
          Effect3: 2,
          EffectBasePoints3: 17,
          EffectBaseDice3: 1,
          EffectDieSides3: 3,
          EffectRadiusIndex3: 3,
        },
        {
          Id: 11,
          CastingTimeIndex: 2,
          Attributes: 2,
          Reagent2: 5,
          ReagentCount2: 3,
          Totem1: 6,
          RequiresSpellFocus: 1,
          EquippedItemClass: 2,
          EquippedItemSubClassMask: 8,
        },
        {
          Id: 12,
          DurationIndex: 1,
          powerType: 2 ** 32 - 2,
          Effect1: 6,
          EffectApplyAuraName1: 107,
          EffectItemType1: 4,
        },
      ],
      spell_affect: ['entry effectId SpellFamilyMask', [12, 0, String(2n ** 63n + 1n)]],
      spell_threat: ['entry Threat', [11, 99]],
      spell_target_position: ['id target_map target_position_x', [11, 36, 7]],
    });
    expect(atlas.table('spells')).toMatchObject([
      {
        name: 'Sleet',
        castMs: 1500,
        durationMs: 5000,
        minRangeYards: 5,
        maxRangeYards: 30,
        effects: [
          { aura: 33, points: [-40, -40] },
          { kind: 2, points: [18, 20], radiusYards: 8, slot: 2 },
        ],
      },
      {
        castMs: 2000,
        reagents: [{ id: 5, count: 3 }],
        tools: [6],
        focus: 1,
        equipment: { class: 2, subclasses: 8 },
        threat: 99,
        destination: { map: 36, x: 7 },
      },
      { durationMs: -1, powerType: -2, effects: [{ item: 0, affects: [1, 2 ** 31] }] },
    ]);
  });

  test('ranks run through abilities, talents and the database, and a loop ends', async () => {
    const { atlas } = await importRows({
      spell_template: ['Id', [10], [11], [12], [21], [30], [50]],
      spell_chain: ['spell_id prev_spell', [12, 11], [50, 51], [51, 50]],
    });
    expect(atlas.table('spells').map(({ firstRank, rank }) => `${firstRank}/${rank}`)).toEqual([
      '10/1',
      '10/2',
      '10/3',
      '20/2',
      '30/1',
      '51/64',
    ]);
  });

  test('items', async () => {
    const { atlas } = await importRows({
      spell_template: [{ Id: 20 }, { Id: 30, Category: 11, CategoryRecoveryTime: 1000, RecoveryTime: 9000 }],
      item_template: [
        {
          entry: 1,
          stat_type1: 7,
          stat_value1: 2,
          stat_type4: 5,
          stat_value4: 3,
          AllowableClass: 0x80,
          AllowableRace: -1,
          RequiredSkill: 6,
          RequiredSkillRank: 50,
          bonding: 2,
          MaxDurability: 20,
          fire_res: 4,
          dmg_min2: 1,
          dmg_max2: 2,
          dmg_type2: 4,
          ammo_type: 2,
          startquest: 9,
        },
        {
          entry: 2,
          AllowableClass: 32767,
          spellid_1: 20,
          spelltrigger_1: 1,
          spellid_2: 30,
          spellcharges_2: -1,
          spellcategorycooldown_2: -1,
        },
      ],
      item_required_target: ['entry type targetEntry', [2, 2, 7]],
    });
    const [gear, food] = atlas.table('items');
    expect(gear).toMatchObject({
      attributes: { stamina: 2, intellect: 3 },
      classes: 0x80,
      requiredSkill: { id: 6, level: 50 },
      binds: 'onEquip',
      durability: 20,
      resistances: [0, 4, 0, 0, 0, 0],
      extraDamage: [{ school: 4, damage: [1, 2] }],
      ammunition: 2,
      startsQuest: 9,
    });
    expect([gear.races, food.classes, food.resistances]).toEqual([undefined, undefined, undefined]);
    expect(food).toMatchObject({ equipSpells: [20], targets: [{ creature: 7, dead: true }] });
    expect(food.use).toEqual({
      spell: 30,
      slot: 1,
      consumed: true,
      cooldownMs: 0,
      category: 11,
      categoryCooldownMs: 1000,
    });
  });

  test('loot keeps its groups, quest drops, references and conditions', async () => {
    const others = {
      skinning: 'skinning',
      pickpocketing: 'pickpocket',
      gameobject: 'gameObject',
      item: 'item',
      disenchant: 'disenchant',
      fishing: 'fishing',
    };
    const { atlas, leftOut } = await importRows({
      item_template: ['entry', [1], [2], [3]],
      conditions: [CONDITION, [9, 6, 67]],
      creature_loot_template: [
        LOOT,
        [1, 1, 0, 1, 1, 1],
        [1, 2, -40, 0, 1, 3],
        [1, 3, 50, 0, 1, 1, 9],
        [1, 404, 50, 0, 1, 1],
        [1, 500, 5, 0, -600, 2],
      ],
      reference_loot_template: [LOOT, [600, 1, 25, 0, 1, 1], [600, 2, 0, 0, 1, 1]],
      ...Object.fromEntries(
        Object.keys(others).map((kind, i) => [`${kind}_loot_template`, [LOOT, [i, 1, 100, 0, 1, 1]]]),
      ),
      gameobject_template: ['entry type data0 data1', [80, 3, 43, 2], [81, 0, 0, 43]],
    });
    expect(atlas.find('creatureLoot', 1).drops).toEqual([
      { id: 1, reference: false, percent: 0, group: 1, count: [1, 1], questOnly: false },
      { id: 2, reference: false, percent: 40, group: 0, count: [1, 3], questOnly: true },
      {
        id: 3,
        reference: false,
        percent: 50,
        group: 0,
        count: [1, 1],
        questOnly: false,
        condition: { kind: 'team', team: 'horde' },
      },
      { id: 600, reference: true, percent: 5, group: 0, count: [2, 2], questOnly: false },
    ]);
    expect(atlas.find('referenceLoot', 600).drops).toMatchObject([{ id: 1, percent: 25 }]);
    expect(Object.values(others).map((name) => atlas.table(`${name}Loot`)[0].id)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(atlas.table('gameObjects').map(({ lock, loot }) => [lock, loot])).toEqual([
      [43, 2],
      [43, undefined],
    ]);
    expect(leftOut).toMatchObject({
      'drops of an unknown item': 1,
      'drops with an impossible chance or count': 1,
    });
  });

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
      { action: 1, text: 'Begin', scripted: true },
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
      },
    ]);
  });

  test("a new character has its outfit, its skills' spells, and figures for every level", async () => {
    const { atlas, leftOut } = await importRows({
      spell_template: ['Id Category', [10], [20], [30, 11]],
      item_template: [
        'entry class subclass stackable BuyCount spellid_1',
        [1, 2],
        [2, 0, 5, 20, 5, 30],
        [3, 6, 0, 200, 200],
      ],
      playercreateinfo: [
        'race class map position_x position_y position_z orientation',
        [1, 8, 0, 1, 2, 3, 4],
        [1, 4],
      ],
      playercreateinfo_spell: ['race class Spell', [1, 8, 30], [1, 8, 404], [1, 4, 12]],
      playercreateinfo_skills: ['skill raceMask classMask', [6, 0, 0x80]],
      playercreateinfo_item: ['race class itemid amount', [1, 8, 2, 7]],
      player_classlevelstats: ['class level basehp basemana', [8, 1, 30, 100], [8, 3, 50, 140]],
      player_levelstats: ['race class level str agi sta inte spi', [1, 8, 1, 1, 2, 3, 4, 5], [1, 8, 3, 6]],
      player_xp_for_level: ['lvl xp_for_next_level', [1, 400], [3, 1400]],
    });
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
    expect(leftOut['pairs of race and class with no first level']).toBe(1);
  });
});
