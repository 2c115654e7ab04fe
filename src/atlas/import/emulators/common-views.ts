import type { DbcView, SqlView, Views } from '../tables/tables.ts';

export const dbc = (name: string, width: number, layout: string): DbcView => ({
  file: `${name}.dbc`,
  width,
  layout,
});

/** The rows of one query for each number from `first` to `last`: numbered columns, turned into rows. */
export const stacked = (first: number, last: number, query: (n: number) => string): string =>
  `(${Array.from({ length: last - first + 1 }, (_, i) => query(first + i)).join(' UNION ALL ')}) stacked`;

/** Columns that an emulator lacks, and whose absence means what 0 does. */
export const zeros = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, '0']));

export const absent = (tables: string): Views =>
  Object.fromEntries(tables.split(/\s+/).map((name) => [name, 'absent']));

/** SQL for a `CreatureCast`'s target, from the codes that scripts and event tables use for one. */
export const targetOf = (code: string, enemies: string, friends: string): string =>
  `CASE WHEN ${code} = 0 THEN 'self' WHEN ${code} = 1 THEN 'victim' WHEN ${code} IN (${enemies}) THEN 'enemy'
    WHEN ${code} IN (${friends}) THEN 'friend' ELSE 'other' END`;

export const scriptTarget = (code: string): string => targetOf(code, '2, 3, 4, 5', '14, 15, 16, 17, 18, 19');

/** The layouts of client tables that vMaNGOS keeps in its database, after their id. */
export const Layout = {
  faction: 'slot races:1-4 classes:1-4 points:1-4 flags:1-4 parent name:text',
  factionTemplate: 'faction -1 groups friendlyGroups hostileGroups enemies:1-4 friends:1-4',
  areaTrigger: 'map x:float y:float z:float radius:float length:float width:float height:float facing:float',
  taxiNode: 'map x:float y:float z:float name:text hordeMount allianceMount',
  spellHead: `School Category -1 Dispel Mechanic Attributes AttributesEx AttributesEx2 AttributesEx3 AttributesEx4
    Stances StancesNot Targets TargetCreatureType RequiresSpellFocus CasterAuraState TargetAuraState
    CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags ChannelInterruptFlags
    procFlags procChance procCharges maxLevel -1 spellLevel DurationIndex powerType manaCost manaCostPerlevel
    manaPerSecond -1 rangeIndex speed:float -1 StackAmount Totem:1-2 Reagent:1-8 ReagentCount:1-8
    EquippedItemClass EquippedItemSubClassMask EquippedItemInventoryTypeMask Effect:1-3 EffectDieSides:1-3
    EffectBaseDice:1-3 -3 EffectRealPointsPerLevel:1-3:float EffectBasePoints:1-3`,
  spellEffects: `EffectMechanic:1-3 EffectImplicitTargetA:1-3 EffectImplicitTargetB:1-3 EffectRadiusIndex:1-3
    EffectApplyAuraName:1-3 EffectAmplitude:1-3 EffectMultipleValue:1-3:float EffectChainTarget:1-3
    EffectItemType:1-3:unsigned EffectMiscValue:1-3 EffectTriggerSpell:1-3 EffectPointsPerComboPoint:1-3:float -5
    SpellName1:text`,
  spellTail:
    'MaxTargetLevel SpellFamilyName SpellFamilyFlags:wide MaxAffectedTargets DmgClass PreventionType',
};

/** The client's tables, which are the same whichever emulator extracted them. */
export const CLIENT_FILES: Views = {
  AreaTable: dbc('AreaTable', 25, 'id map zone exploreBit flags -5 level name:text team'),
  AreaTrigger: dbc('AreaTrigger', 10, `id ${Layout.areaTrigger}`),
  // Race, class, sex and outfit are a byte each.
  CharStartOutfit: dbc('CharStartOutfit', 41, 'id wearer items:1-12'),
  ChrRaces: dbc('ChrRaces', 29, 'id -1 factionTemplate -1 male female'),
  Faction: dbc('Faction', 37, `id ${Layout.faction}`),
  FactionTemplate: dbc('FactionTemplate', 14, `id ${Layout.factionTemplate}`),
  Lock: dbc('Lock', 33, 'id kinds:1-8 subjects:1-8 skills:1-8'),
  Map: dbc('Map', 42, 'id -1 kind -1 name:text'),
  SkillLine: dbc('SkillLine', 22, 'id category -1 name:text'),
  SkillLineAbility: dbc(
    'SkillLineAbility',
    15,
    'id skill spell races classes -2 skillNeeded nextRank learning greyAt yellowAt',
  ),
  SpellCastTimes: dbc('SpellCastTimes', 4, 'id ms -1 leastMs'),
  SpellDuration: dbc('SpellDuration', 4, 'id ms'),
  SpellRadius: dbc('SpellRadius', 4, 'id yards:float'),
  SpellRange: dbc('SpellRange', 22, 'id min:float max:float'),
  Talent: dbc('Talent', 21, 'id tab row column ranks:1-5 -4 requiredTalent -2 requiredRank -3 requiredSpell'),
  TalentTab: dbc('TalentTab', 15, 'id -11 classes tree'),
  TaxiNodes: dbc('TaxiNodes', 16, `id ${Layout.taxiNode}`),
  TaxiPath: dbc('TaxiPath', 4, 'id from to copper'),
  TaxiPathNode: dbc('TaxiPathNode', 9, '-1 path index map x:float y:float z:float flags delay'),
  TransportAnimation: dbc('TransportAnimation', 7, '-1 id atMs x:float y:float z:float'),
};

/** Each action of an EventAI row. Event 29 is a timer that runs in a fight too. */
export const EVENT_ACTIONS: SqlView = {
  from: stacked(
    1,
    3,
    (n) => `SELECT *, ${n} slot, action${n}_type type, action${n}_param1 subject, action${n}_param2 code
      FROM creature_ai_scripts WHERE action${n}_type IN (11, 12, 25, 32)`,
  ),
  columns: {
    event_type: 'IF(event_type = 29, 0, event_type)',
    action: "CASE type WHEN 11 THEN 'cast' WHEN 25 THEN 'flee' ELSE 'summon' END",
    // Codes 6 and 12 are whoever the event found.
    target: `IF(code IN (6, 12) AND event_type IN (14, 15, 16), 'friend', ${targetOf('code', '2, 3, 4, 5, 8, 9, 16, 17, 18', 'NULL')})`,
  },
};

/** A quest is worth experience in proportion to the money that it pays at the highest level. */
export const EXPERIENCE_FROM_MONEY = `CASE WHEN QuestLevel = 0 THEN 0
  WHEN QuestLevel BETWEEN 1 AND 60 THEN CEIL(RewMoneyMaxLevel / 0.6)
  WHEN QuestLevel BETWEEN 61 AND 64 THEN CEIL(RewMoneyMaxLevel / (1.2 * (QuestLevel - 60)))
  ELSE CEIL(RewMoneyMaxLevel / 6) END`;

const OLD_POINT = {
  PositionX: 'position_x',
  PositionY: 'position_y',
  PositionZ: 'position_z',
  PathId: '0',
};

/** What vMaNGOS and MaNGOS Zero share, mostly because CMaNGOS has moved on from it. */
export const OLDER_VIEWS = {
  ...absent(`spawn_group spawn_group_entry spawn_group_formation spawn_group_spawn spawn_group_squad waypoint_path
    creature_conditional_spawn gameobject_spawn_entry playercreateinfo_skills instance_encounters`),
  world_safe_locs: dbc('WorldSafeLocs', 14, 'id map x:float y:float z:float'),
  creature_movement: { columns: OLD_POINT },
  creature_movement_template: { columns: OLD_POINT },
  script_waypoint: {
    columns: {
      Point: 'pointid',
      PositionX: 'location_x',
      PositionY: 'location_y',
      PositionZ: 'location_z',
      PathId: '0',
    },
  },
  creature_spell_list: {
    from: stacked(
      1,
      8,
      (n) => `SELECT entry Id, ${n} Position, spellId_${n} SpellId, castTarget_${n} code,
        1000 * delayInitialMin_${n} InitialMin, 1000 * delayInitialMax_${n} InitialMax,
        1000 * delayRepeatMin_${n} RepeatMin, 1000 * delayRepeatMax_${n} RepeatMax
        FROM creature_spells WHERE spellId_${n} > 0`,
    ),
    columns: { target: scriptTarget('code') },
  },
} satisfies Views;

export const OLD_TRAINER_COLUMNS = zeros('ReqAbility1 ReqAbility2 ReqAbility3 condition_id');
export const OLD_GRAVEYARD_COLUMNS = { ghost_loc: 'ghost_zone', link_kind: '0' };

/** The same view of several tables. */
export const each = (tables: string, view: (table: string) => SqlView): Views =>
  Object.fromEntries(tables.split(/\s+/).map((table) => [table, view(table)]));

export const LOOT_TABLES =
  'creature skinning pickpocketing gameobject item disenchant fishing reference'.replace(
    /\w+/g,
    '$&_loot_template',
  );
