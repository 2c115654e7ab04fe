import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { LOOT, useSmallRealms } from './small-world.ts';

const CONDITION = 'condition_entry type value1 value2 flags';

describe.skipIf(!hasMariaDb)("importing CMaNGOS's spells, items and characters", () => {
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
      // As in the client's file, its tree has the same place as another.
      { id: 3, classes: 0x80, tree: 1, row: 0, column: 0, ranks: [22] },
    ]);
    expect(atlas.table('enchantments')).toEqual([
      { id: 283, effects: [{ kind: 1, amount: 20, spell: 8233 }] },
    ]);
    expect(atlas.table('shapes')).toEqual([
      { id: 1, creatureType: 1 },
      { id: 17, isStance: true },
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

  test('a rank has the procs and threat of its first rank, unless it has its own', async () => {
    const { atlas } = await importRows({
      spell_template: [
        'Id procFlags procChance AttributesServerside',
        [10, 4, 50, 8],
        [11, 4, 60, 0],
        [12, 0, 101, 0],
      ],
      spell_proc_event: ['entry procFlags procEx Cooldown SpellFamilyMask1', [10, 0x14, 2, 3000, 8]],
      spell_threat: ['entry Threat multiplier', [10, 20, 1], [11, 40, 1.5]],
      spell_facing: ['entry facingcasterflag', [11, 1]],
    });
    const [first, second, other] = atlas.table('spells');
    const limits = { flags: 0x14, charges: 0, outcomes: 2, cooldownMs: 3000, familyBits: [8, 0] };
    expect([first.proc, second.proc, other.proc]).toEqual([
      { ...limits, percent: 50 },
      { ...limits, percent: 60 },
      undefined,
    ]);
    expect([first.threat, first.threatFactor, second.threat, second.threatFactor]).toEqual([
      20,
      undefined,
      40,
      1.5,
    ]);
    expect([first.fromBehind, first.facesTarget, second.facesTarget]).toEqual([true, undefined, true]);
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
