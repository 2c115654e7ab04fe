import { escape as quote } from 'mysql2';

const numbered = (names, last, first = 1) =>
  names
    .split(/\s+/)
    .flatMap((name) => Array.from({ length: last - first + 1 }, (_, i) => name + (first + i)))
    .join(' ');

const SPAWN =
  'guid id map spawnMask position_x position_y position_z orientation spawntimesecsmin spawntimesecsmax';
const POINT = 'Point PositionX PositionY PositionZ WaitTime';
const LOOT = 'entry item ChanceOrQuestChance groupid mincountOrRef maxcount condition_id';

const creature = (Entry, rest) => ({
  Entry,
  DisplayId2: 900,
  MinLevel: 1,
  MaxLevel: 1,
  UnitClass: 1,
  Detection: 18,
  DamageVariance: 0.4,
  ...Object.fromEntries(
    ['Health', 'Power', 'Armor', 'Damage', 'Experience', 'Strength', 'Agility', 'Stamina', 'Intellect'].map(
      (name) => [`${name}Multiplier`, 1],
    ),
  ),
  ...rest,
});
const spawn = (guid, id, rest) => ({ guid, id, spawnMask: 1, spawntimesecsmin: 60, ...rest });

/** The part of CMaNGOS's schema that is read: each table's columns, then its rows, by place or by name. */
const TABLES = {
  db_version: ['version', ['Small world']],
  spell_template: [
    `Id School SpellName1 Category Mechanic DmgClass Stances spellLevel maxLevel Attributes AttributesEx
    ${numbered('AttributesEx', 4, 2)} powerType manaCost ManaCostPercentage CastingTimeIndex DurationIndex
    rangeIndex speed RecoveryTime CategoryRecoveryTime StartRecoveryTime InterruptFlags AuraInterruptFlags
    ChannelInterruptFlags ${numbered(
      `Effect EffectApplyAuraName EffectBasePoints EffectBaseDice EffectDieSides EffectRealPointsPerLevel
      EffectImplicitTargetA EffectImplicitTargetB EffectRadiusIndex EffectAmplitude EffectMiscValue
      EffectItemType EffectTriggerSpell`,
      3,
    )}`,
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
    { Id: 11, CastingTimeIndex: 2, Attributes: 2 },
    { Id: 12, DurationIndex: 1, powerType: 2 ** 32 - 2 },
    { Id: 20 },
    { Id: 21 },
    { Id: 30, Category: 11, CategoryRecoveryTime: 1000, RecoveryTime: 9000 },
    { Id: 40, Effect1: 36, EffectTriggerSpell1: 11, spellLevel: 8 },
    { Id: 41, Effect1: 36, EffectTriggerSpell1: 12 },
    { Id: 50 },
    { Id: 51 },
  ],
  spell_chain: ['spell_id prev_spell', [12, 11], [50, 51], [51, 50]],
  npc_trainer: ['entry spell reqlevel', [4, 40, 0], [4, 10, 1]],
  npc_trainer_template: ['entry spell reqlevel', [9, 41, 14]],
  item_template: [
    `entry class subclass name displayid Quality InventoryType ItemLevel RequiredLevel stackable maxcount
    ContainerSlots BuyCount BuyPrice SellPrice dmg_min1 dmg_max1 delay armor ${numbered('stat_type stat_value', 10)}
    ${numbered('spellid_ spelltrigger_ spellcharges_ spellcooldown_ spellcategory_ spellcategorycooldown_', 5)}`,
    { entry: 1, class: 2, BuyCount: 1, stat_type1: 7, stat_value1: 2, stat_type4: 5, stat_value4: 3 },
    {
      entry: 2,
      subclass: 5,
      stackable: 20,
      BuyCount: 5,
      spellid_1: 20,
      spelltrigger_1: 1,
      spellid_2: 30,
      spellcharges_2: -1,
      spellcooldown_2: 0,
      spellcategorycooldown_2: -1,
    },
    { entry: 3, class: 6, stackable: 200, BuyCount: 200 },
  ],
  creature_template: [
    `Entry Name Faction ${numbered('DisplayId', 4)} Rank CreatureType NpcFlags UnitFlags ExtraFlags StaticFlags1
    MeleeBaseAttackTime SpeedWalk SpeedRun Detection ExperienceMultiplier MinLootGold MaxLootGold LootId SpellList
    MinLevel MaxLevel UnitClass MinLevelHealth MaxLevelHealth MinLevelMana MaxLevelMana MinMeleeDmg MaxMeleeDmg
    MeleeAttackPower Armor HealthMultiplier PowerMultiplier ArmorMultiplier DamageMultiplier DamageVariance
    StrengthMultiplier AgilityMultiplier StaminaMultiplier IntellectMultiplier TrainerType TrainerClass
    TrainerTemplateId`,
    creature(1, {
      MaxLevel: 2,
      HealthMultiplier: 2,
      DamageMultiplier: 2,
      SpeedRun: 2,
      LootId: 1,
      MaxLevelHealth: 9,
    }),
    creature(2, {
      MinLevel: 7,
      MaxLevel: 8,
      MinLevelHealth: 70,
      MaxLevelHealth: 80,
      HealthMultiplier: 5,
      Armor: 33,
      MinMeleeDmg: 4,
      MaxMeleeDmg: 6,
      MeleeAttackPower: 14,
      SpellList: 77,
    }),
    creature(3, { StaticFlags1: 0x26, ExtraFlags: 2, LootId: 1, MinLootGold: 5 }),
    creature(4, { UnitClass: 8, PowerMultiplier: 2, TrainerClass: 8, TrainerTemplateId: 9 }),
    creature(5, { DisplayId2: 0 }),
  ],
  creature_template_classlevelstats: [
    'Class Level BaseHealthExp0 BaseMana BaseDamageExp0 BaseMeleeAttackPower BaseArmor Strength Agility Stamina Intellect',
    [1, 1, 10, 0, 5, 34, 50, 20, 10, 21, 0],
    [1, 2, 20, 0, 10, 48, 60, 20, 10, 22, 0],
    [8, 1, 10, 100, 5, 0, 0, 14, 0, 0, 22],
  ],
  creature_model_info: ['modelid SpeedWalk SpeedRun', [900, 2, 1]],
  creature_template_spells: [`entry setId ${numbered('spell', 10)}`, [1, 0, 10, 404], [1, 1, 11]],
  creature_spell_list: ['Id Position SpellId', [77, 0, 12]],
  creature: [
    `${SPAWN} spawndist MovementType`,
    spawn(1, 1, { MovementType: 1, spawndist: 6, position_x: -8800.25, spawntimesecsmax: 90 }),
    spawn(2, 1, { MovementType: 2, spawndist: 6 }),
    spawn(3, 1, { MovementType: 4 }),
    ...[4, 5, 6, 7].map((guid) => spawn(guid, 0)),
    spawn(8, 1),
    spawn(20, 1),
    spawn(21, 1),
    spawn(22, 1, { map: 777 }),
    spawn(23, 5),
    spawn(24, 1, { spawnMask: 0 }),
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
  creature_spawn_entry: ['guid entry', [4, 2], [4, 3]],
  creature_conditional_spawn: ['Guid EntryAlliance EntryHorde', [6, 0, 4]],
  game_event_creature: ['guid event', [8, -1], [20, 1]],
  spawn_group: [
    'Id Type WorldState WorldStateExpression RespawnOverrideMin RespawnOverrideMax',
    [1, 0, 0, 0, 5, 6],
    [2, 0, 1234],
    [3, 1],
    [4, 0],
  ],
  spawn_group_spawn: ['Id Guid SlotId', [1, 5, 0], [2, 21, -1], [3, 4, -1], [4, 7, -1]],
  spawn_group_entry: ['Id Entry Chance', [1, 1, 10], [1, 3, 0], [3, 80, 0]],
  spawn_group_squad: ['Id SquadId Guid Entry', [4, 1, 7, 2]],
  spawn_group_formation: ['Id PathId MovementType', [1, 60, 2]],
  creature_loot_template: [
    LOOT,
    [1, 1, 0, 1, 1, 1],
    [1, 2, -40, 0, 1, 3],
    [1, 3, 50, 0, 1, 1, 9],
    [1, 404, 50, 0, 1, 1],
    [1, 500, 5, 0, -600, 2],
  ],
  reference_loot_template: [LOOT, [600, 1, 25, 0, 1, 1], [600, 2, 0, 0, 1, 1]],
  gameobject_template: [`entry type name displayId ${numbered('data', 23, 0)}`, [80, 3, 'Crate', 7, 43]],
  gameobject: [SPAWN, spawn(4, 0), spawn(5, 80)],
  gameobject_spawn_entry: ['guid entry'],
  game_event_gameobject: ['guid event', [5, 2]],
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
  game_graveyard_zone: ['id', [4], [4]],
  world_safe_locs: ['id map x y z', [4, 0, 1, 2, 3], [5]],
};

const TEXT_COLUMN = /^(name|SpellName1|version)$/i;

export const smallWorldSql = Object.entries(TABLES)
  .flatMap(([table, [list, ...rows]]) => {
    const columns = list.split(/\s+/);
    const declared = columns.map(
      (name) => `\`${name}\` ${TEXT_COLUMN.test(name) ? 'TEXT' : 'DECIMAL(20, 5)'}`,
    );
    const values = (row) => columns.map((name, i) => quote(row[Array.isArray(row) ? i : name]));
    return [
      `CREATE TABLE ${table} (${declared}) ENGINE=MyISAM;`,
      ...rows.map((row) => `INSERT INTO ${table} VALUES (${values(row)});`),
    ];
  })
  .join('\n');
