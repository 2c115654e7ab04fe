import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { LOOT, useSmallRealms } from './small-world.ts';

describe.skipIf(!hasMariaDb)('importing', () => {
  const realms = useSmallRealms();
  const idsIn = (atlas, table) => atlas.table(table).map(({ id }) => id);

  describe('vMaNGOS', () => {
    const base = {
      map_template: ['entry patch c3 name', [0, 0, 0, 'Heath'], [36, 8, 1, 'Den']],
      creature_display_info_addon: ['display_id c4 c5', [900, 1, 2]],
    };
    const creature = (entry, rest = {}) => ({
      entry,
      display_id1: 900,
      level_min: 1,
      unit_class: 1,
      ...rest,
    });
    const importRows = (tables) => realms.importRows('vmangos', { ...base, ...tables });

    test('each patch has its own content', async () => {
      const options = await realms.optionsFor('vmangos', {
        ...base,
        item_template: ['entry patch name', [1, 0, 'Old'], [1, 5, 'New'], [2], [3], [4], [5, 9]],
        forbidden_items: ['entry patch after_or_before', [2, 6, 0], [3, 4, 1]],
        creature_template: [creature(1, { npc_flags: 4 }), creature(2, { patch: 7 })],
        creature: ['guid id patch_min patch_max', [1, 1, 0, 4], [2, 1, 5, 10], [3, 1, 9, 2]],
        conditions: ['condition_entry type value1 value2 flags', [1, 24, 5, 1], [2, 24, 5, 1, 1]],
        creature_loot_template: [
          `${LOOT} patch_max`,
          [1, 1, 5, 0, 1, 1, 0, 4],
          [1, 2, 5, 0, 1, 1],
          [1, 3, 5, 0, 1, 1],
          [1, 4, 5, 0, 1, 1, 1],
        ],
        npc_vendor: ['entry item condition_id', [1, 2], [1, 4, 2], [1, 3]],
        quest_template: ['entry patch RewXP', [1, 0, 100], [1, 10, 200], [2, 5]],
        creature_questrelation: ['id quest patch_min', [1, 1, 5]],
        areatrigger_template: ['id', [1]],
        areatrigger_teleport: ['id patch target_map', [1, 8, 36]],
        areatrigger_tavern: ['id patch_min', [1, 5]],
      });
      const contentAt = async (patch) => {
        const { atlas, source } = await realms.open({ ...options, patch });
        const { teleport, tavern } = atlas.find('areaTriggers', 1);
        return {
          source,
          ...Object.fromEntries(
            ['maps', 'items', 'creatures', 'creatureSpawns', 'quests'].map((table) => [
              table,
              idsIn(atlas, table),
            ]),
          ),
          name: atlas.find('items', 1).name,
          drops: atlas.find('creatureLoot', 1).drops.map(({ id, condition }) => condition ?? id),
          wares: atlas.find('vendors', 1).wares.map(({ item, condition }) => condition ?? item),
          quest: [atlas.find('quests', 1).reward.experience, atlas.find('quests', 1).givers.length],
          trigger: [teleport?.map, tavern],
        };
      };
      expect(await contentAt('1.6')).toEqual({
        source: 'vMaNGOS: patch 1.6',
        maps: [0],
        items: [1, 2, 3, 4],
        creatures: [1],
        creatureSpawns: [1, 3],
        quests: [1],
        name: 'Old',
        drops: [1, 2],
        wares: [2, 4],
        quest: [100, 0],
        trigger: [undefined, undefined],
      });
      expect(await contentAt(undefined)).toEqual({
        source: 'vMaNGOS: patch 1.12',
        maps: [0, 36],
        items: [1, 2, 3, 4, 5],
        creatures: [1, 2],
        creatureSpawns: [2, 3],
        quests: [1, 2],
        name: 'New',
        drops: [3, 4],
        wares: [3],
        quest: [200, 1],
        trigger: [36, true],
      });
    });

    test("the client's tables are read by position, at the newest build up to 5875, with their mods", async () => {
      const spell = {
        entry: 10,
        build: 5464,
        name: 'Sleet',
        c19: 2,
        c33: 25,
        c62: 6,
        c77: 9,
        c95: 108,
        c107: String(2n ** 62n + 3n),
        c134: 1500,
        c138: String(2n ** 53n + 1n),
        c140: 1,
      };
      const { atlas } = await importRows({
        spell_template: [
          { entry: 10, build: 4222, name: 'Older' },
          spell,
          { entry: 10, build: 6005, name: 'Newer' },
        ],
        spell_mod: ['Id manaCost', [10, 30], [404, 1]],
        spell_effect_mod: ['Id EffectIndex EffectBasePoints', [10, 0, -5], [10, 3, 1]],
        skill_line_ability: ['id build c2 c3 c9 c10', [1, 5875, 6, 10, 60, 30], [1, 5464, 7]],
        faction: ['id c2 c19 name', [72, -1, 469, 'Keep']],
        faction_template: ['id c2 c4 c6 c7', [14, 72, 8, 1, 5]],
        taxi_nodes: ['id c3 name c7', [1, 5, 'Roost', 2224]],
        area_template: ['entry c2 c5 name c7', [13, 12, 9, 'Pond', 4]],
      });
      expect(atlas.table('spells')).toMatchObject([
        {
          name: 'Sleet',
          castMs: 1500,
          cost: 30,
          globalCooldownMs: 1500,
          damageClass: 1,
          familyBits: [1, 2 ** 21],
          effects: [{ aura: 108, points: [-5, -5], affects: [3, 2 ** 30] }],
        },
      ]);
      expect(atlas.table('abilities')).toMatchObject([{ skill: 6, spell: 10, greyAt: 60, yellowAt: 30 }]);
      expect(atlas.table('factions')).toMatchObject([{ name: 'Keep', slot: -1, parent: 469 }]);
      expect(atlas.table('factionTemplates')).toMatchObject([
        { faction: 72, groups: 8, hostileGroups: 1, enemies: [5] },
      ]);
      expect(atlas.table('taxiNodes')).toMatchObject([{ name: 'Roost', x: 5, teams: ['horde'] }]);
      expect(atlas.table('areas')).toMatchObject([{ name: 'Pond', zone: 12, level: 9, team: 'horde' }]);
    });

    test('creatures, their groups and their scripts', async () => {
      const multipliers = {
        health_multiplier: 1.5,
        mana_multiplier: 2,
        armor_multiplier: 2,
        damage_multiplier: 2,
        damage_variance: 0.25,
      };
      const { atlas } = await importRows({
        creature_classlevelstats: [
          'class level melee_damage health mana agility armor',
          [1, 1, 4, 40, 10, 11, 20],
          [1, 2, 8, 60, 20, 12, 30],
        ],
        creature_template: [
          creature(1, { level_max: 2, spell_list_id: 5, ...multipliers }),
          creature(2, { level_min: 3, detection_range: 18, flags_extra: 0x20000, ...multipliers }),
        ],
        spell_template: ['entry', [10], [11]],
        creature_spells: [
          'entry spellId_8 castTarget_8 delayInitialMin_8 delayRepeatMax_8',
          [5, 10, 15, 2, 9],
        ],
        creature_ai_events: [
          'id creature_id event_type event_param1 action1_script action3_script',
          [1, 1, 2, 15, 7, 8],
        ],
        creature_ai_scripts: ['id command datalong data_flags', [7, 47], [8, 15, 11, 4], [8, 0, 99]],
        creature: ['guid id id3 movement_type spawn_flags', [1, 1, 2, 2], [2, 1], [3, 1], [4, 1, 0, 0, 2]],
        creature_movement: ['id point position_x', [1, 1, 7]],
        creature_groups: ['leader_guid member_guid flags', [1, 1, 0], [1, 2, 1], [1, 3, 2]],
      });
      expect(atlas.table('creatures')).toMatchObject([
        { health: [60, 90], mana: [20, 40], damage: [6, 20], armor: 72, runSpeed: 14 },
        { health: [180, 180], aggroYards: 0 },
      ]);
      expect(atlas.find('creatureTactics', 1)).toMatchObject({
        fleesAtPercent: 15,
        casts: [
          { spell: 10, target: 'friend', firstMs: [2000, 2000], repeatMs: [0, 9000] },
          { spell: 11, when: 'hurt', target: 'self' },
        ],
      });
      expect(atlas.table('creatureSpawns')).toMatchObject([
        { otherEntries: [2] },
        { patrol: [{ x: 7 }] },
        { id: 3 },
      ]);
      expect(atlas.table('creatureLinks')).toEqual(
        [2, 3].map((spawn) => ({
          spawn,
          leader: 1,
          helps: true,
          calls: true,
          follows: true,
          revives: false,
        })),
      );
    });
  });

  describe('MaNGOS Zero', () => {
    const importRows = (tables) =>
      realms.importRows('zero', { creature_model_info: ['modelid', [900]], ...tables });
    const creature = (Entry, rest = {}) => ({ Entry, ModelId1: 900, MinLevel: 1, UnitClass: 1, ...rest });

    test('a proc’s cooldown is counted in seconds, and bonuses have a table', async () => {
      const { atlas } = await realms.importRows('zero', {
        spell_proc_event: ['entry procFlags Cooldown', [10, 4, 3]],
        spell_bonus_data: ['entry direct_bonus dot_bonus', [10, 0.75, 0.25]],
      });
      expect(atlas.find('spells', 10)).toMatchObject({
        proc: { cooldownMs: 3000 },
        effects: [{ bonus: 0.75 }],
      });
    });

    test("spells and safe places come from the client's files", async () => {
      const { atlas, source } = await importRows({
        db_version: ['version structure content', [22, 4, 9], [22, 4, 31], [21, 9, 99]],
        game_graveyard_zone: ['id ghost_zone', [4, 12]],
      });
      expect(source).toMatch(/^MaNGOS Zero: 22\b.*\b31\b/);
      expect(atlas.table('spells')).toMatchObject([
        {
          name: 'Grésil',
          school: 4,
          attributes: [2 ** 31, 0, 0, 0, 0],
          castMs: 1500,
          speed: 28,
          globalCooldownMs: 1500,
          family: 3,
          familyBits: [32, 1],
          damageClass: 1,
          effects: [{ points: [18, 20], pointsPerLevel: 0.5 }],
        },
        { rank: 2, effects: [{ points: [-41, -41], misc: -2, affects: [2 ** 31, 0] }] },
        { effects: [{ triggerSpell: 10 }] },
      ]);
      expect(atlas.table('graveyards')).toEqual([{ id: 4, map: 0, x: 1, y: 2, z: 3 }]);
    });

    test('creatures, and spawns that are disabled', async () => {
      const figures = {
        MinLevelHealth: 70,
        MaxLevelHealth: 70,
        HealthMultiplier: 2.5,
        MinMeleeDmg: 4,
        MaxMeleeDmg: 6,
        DamageMultiplier: 2,
      };
      const { atlas } = await importRows({
        creature_template_classlevelstats: ['Level Class BaseHealthExp0', [1, 1, 41]],
        creature_template: [
          creature(1, { ...figures, ArmorMultiplier: 1, FactionAlliance: 14 }),
          creature(2, { ...figures, ExtraFlags: 0x40 }),
        ],
        script_binding: ['type bind', [0, 2], [1, 1]],
        creature: ['guid id spawntimesecs', [1, 1, 300], [2, 1], [3, 2]],
        disables: ['sourceType entry flags data', [8, 1, 1, 2], [8, 2]],
      });
      expect(atlas.table('creatures')).toMatchObject([
        { health: [102, 102], damage: [8, 12], factionTemplate: 14, aggroYards: 20, experienceRate: 1 },
        { health: [70, 70], experienceRate: 0 },
      ]);
      expect(atlas.table('creatures').map(({ scripted }) => scripted)).toEqual([undefined, true]);
      expect(atlas.table('creatureSpawns')).toMatchObject([{ id: 1, respawnSeconds: [300, 300] }]);
    });

    test('quest relations are one table, and some conditions are reversed by type', async () => {
      const { atlas } = await importRows({
        creature_template: [creature(1)],
        gameobject_template: ['entry', [1]],
        quest_template: ['entry', [1], [2]],
        disables: ['sourceType entry', [1, 2]],
        quest_relations: ['actor entry quest role', [0, 1, 1, 0], [1, 1, 1, 1], [2, 2, 1]],
        conditions: ['condition_entry type value1 value2', [1, 16, 5, 1]],
        areatrigger_teleport: ['id condition_id', [1, 1]],
      });
      expect(atlas.table('quests')).toMatchObject([
        {
          givers: [{ kind: 'creature', id: 1 }],
          enders: [{ kind: 'gameObject', id: 1 }],
          objectives: [{ kind: 'explore', triggers: [2] }],
        },
      ]);
      expect(atlas.find('areaTriggers', 1).teleport.condition).toMatchObject({
        kind: 'not',
        of: { kind: 'item', id: 5 },
      });
    });
  });
});
