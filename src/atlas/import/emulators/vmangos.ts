import type { Emulator } from '../emulator.ts';
import { PATCHES } from '../patches.ts';
import type { SqlView, Views } from '../tables/tables.ts';
import { CLIENT_FILES, Layout } from './client-files.ts';
import {
  doorScripts,
  gossipOptions,
  OLD_GRAVEYARD_COLUMNS,
  OLD_POINT,
  OLD_TRAINER_COLUMNS,
  OLDER_VIEWS,
  scriptTarget,
} from './shared-views.ts';
import { absent, each, LOOT_TABLES, stacked, zeros } from './view-parts.ts';
import { CREATURE_COLUMNS, ITEM_COLUMNS } from './vmangos-columns.ts';
import { readVmangosFigures } from './vmangos-figures.ts';

const BUILD = 5875;
const IN_BUILD = `${BUILD} BETWEEN build_min AND build_max`;

/** Of each thing's rows, the newest that is not newer than the realm. */
const newest = (table: string, key: string, column: 'patch' | 'build', limit: number): SqlView => ({
  from: table,
  where: `(${key}, ${column}) IN (SELECT ${key}, MAX(${column}) FROM ${table} WHERE ${column} <= ${limit} GROUP BY ${key})`,
});

const ofBuild = (table: string, key: string, layout: string): SqlView => ({
  ...newest(table, key, 'build', BUILD),
  layout,
});

/** What the other emulators read from the client's files. */
const CLIENT_TABLES: Views = {
  ...CLIENT_FILES,
  ...absent('CharStartOutfit spell_affect spell_bonus_data spell_facing'),
  AreaTable: { from: 'area_template', layout: 'id map zone exploreBit flags level name team' },
  AreaTrigger: ofBuild('areatrigger_template', 'id', `id -1 ${Layout.areaTrigger}`),
  Faction: ofBuild('faction', 'id', `id -1 ${Layout.faction}`),
  FactionTemplate: ofBuild('faction_template', 'id', `id -1 ${Layout.factionTemplate}`),
  SkillLineAbility: {
    from: 'skill_line_ability',
    where: `build = ${BUILD}`,
    layout: 'id -1 skill spell races classes skillNeeded nextRank learning greyAt yellowAt trainingPoints',
  },
  TaxiNodes: ofBuild('taxi_nodes', 'id', `id -1 ${Layout.taxiNode}`),
  spell_template: ofBuild(
    'spell_template',
    'entry',
    `Id -1 ${Layout.spellHead} -3 ${Layout.spellEffects} -7 ManaCostPercentage StartRecoveryCategory
      StartRecoveryTime -1 ${Layout.spellTail}`,
  ),
  spell_extras: ofBuild('spell_template', 'entry', 'Id -79 effectBonusCoefficient:1-3 -66 Custom'),
  ...each(
    `spell_chain spell_threat spell_target_position spell_proc_event spell_learn_spell
    playercreateinfo_spell`,
    () => ({
      where: IN_BUILD,
    }),
  ),
  ...each('npc_trainer npc_trainer_template', () => ({ where: IN_BUILD, columns: OLD_TRAINER_COLUMNS })),
};

/** The steps that summon, cast or flee. DISTINCT makes the database index them for a join; the table has no key. */
const SCRIPT_STEPS = `(SELECT DISTINCT id script, command, datalong, target_type, data_flags
  FROM creature_ai_scripts WHERE command IN (10, 15, 47)) steps`;

const CREATURE_TABLES: Views = {
  creature_model_info: ofBuild('creature_display_info_addon', 'display_id', 'modelid -3 SpeedWalk SpeedRun'),
  creature_spawn_entry: {
    from: stacked(2, 5, (n) => `SELECT guid, id${n} entry FROM creature WHERE id${n} > 0`),
  },
  // A group has every flag that any member has. 1 walks together, 2 fights together, 48 revives on an evade.
  creature_linking: {
    from: `(SELECT guid, master_guid, flag FROM creature_linking UNION ALL
      SELECT member_guid, leader_guid, IF(shared & 1, 512, 0) | IF(shared & 2, 3, 0) | IF(shared & 48, 4, 0)
      FROM creature_groups JOIN (SELECT leader_guid, BIT_OR(flags) shared FROM creature_groups GROUP BY leader_guid) led
      USING (leader_guid)) linked`,
  },
  creature_ai_scripts: {
    from: stacked(
      1,
      3,
      (n) => `SELECT events.*, ${n} slot, command, datalong subject, target_type, data_flags
        FROM creature_ai_events events JOIN ${SCRIPT_STEPS} ON script = action${n}_script`,
    ),
    columns: {
      action: "CASE command WHEN 15 THEN 'cast' WHEN 47 THEN 'flee' ELSE 'summon' END",
      // Type 0 is whoever the event found, which for most events is the victim.
      target: `CASE WHEN data_flags & 4 OR target_type = 6 THEN 'self' WHEN target_type > 0 THEN ${scriptTarget('target_type')}
        WHEN event_type IN (14, 15, 16) THEN 'friend' ELSE 'victim' END`,
    },
  },
  // It launches every ship that has a template; `transports` only corrects the time of a round.
  transports: {
    from: '(SELECT DISTINCT entry FROM gameobject_template) ships LEFT JOIN transports USING (entry)',
  },
  item_required_target: { columns: { targetEntry: 'target_entry' } },
};

/** Its delays are seconds. Commands 20 and 60 start waypoints, 39 another script, and 61 a map event. */
const script = (from: string): SqlView => ({
  from,
  columns: {
    delay: '1000 * delay',
    buddy: 'target_type > 0 AND data_flags & 2',
    relay: 'IF(command = 39, datalong, 0)',
    successScript: 'IF(command = 61, dataint2, 0)',
    walks: 'command = 60 OR command = 20 AND datalong = 2',
    pathId: 'IF(command = 60 AND datalong = 3, dataint2, 0)',
    sharedPath: 'command = 60 AND datalong = 3',
  },
});

const SCRIPT_TABLES: Views = {
  dbscripts_on_quest_start: script('quest_start_scripts'),
  dbscripts_on_gossip: script('gossip_scripts'),
  dbscripts_on_creature_movement: script('creature_movement_scripts'),
  dbscripts_on_relay: script('generic_scripts'),
  door_scripts: doorScripts(
    {
      spawn: 'gameobject_scripts',
      event: 'event_scripts',
      death: `(SELECT creature_id id, command, datalong, datalong2, target_type, target_param1
        FROM creature_ai_scripts steps JOIN creature_ai_events
        ON steps.id IN (action1_script, action2_script, action3_script) WHERE event_type = 6 AND command = 11) deaths`,
    },
    // Target 11 is the nearest object of an entry.
    'IF(target_type = 11, target_param1, 0)',
    3,
  ),
  shared_paths: { from: 'creature_movement_special', columns: { ...OLD_POINT, PathId: 'id' } },
  gossip_menu_option: gossipOptions('entry', 'male_text'),
};

function views(patch: number): Views {
  const inPatch = `${patch} BETWEEN patch_min AND patch_max`;
  const ofPatch = (table: string, key: string): SqlView => newest(table, key, 'patch', patch);
  const allowed = `item NOT IN (SELECT entry FROM forbidden_items
    WHERE after_or_before = 0 AND patch <= ${patch} OR after_or_before = 1 AND patch >= ${patch})`;
  const spawn = {
    // The server takes an impossible range of patches to mean all of them.
    otherPatch: `NOT (${inPatch} OR patch_min > patch_max OR patch_max >= ${PATCHES.length})`,
    spawnMask: 'NOT (spawn_flags & 2)',
  };
  const map = ofPatch('map_template', 'entry');
  const patchFits = `CASE value2 WHEN 0 THEN ${patch} = value1 WHEN 1 THEN ${patch} >= value1 ELSE ${patch} <= value1 END`;
  return {
    ...OLDER_VIEWS,
    ...CLIENT_TABLES,
    ...CREATURE_TABLES,
    ...SCRIPT_TABLES,
    db_version: { from: 'DUAL', columns: { version: `'patch ${PATCHES[patch]}'` } },
    Map: { ...map, layout: 'id -2 kind -6 name' },
    instance_template: {
      ...map,
      layout: 'map -1 parent -2 maxPlayers reset_delay ghostEntranceMap ghostEntranceX ghostEntranceY',
      columns: zeros('levelMin levelMax'),
    },
    item_template: { ...ofPatch('item_template', 'entry'), columns: ITEM_COLUMNS },
    quest_template: ofPatch('quest_template', 'entry'),
    gameobject_template: ofPatch('gameobject_template', 'entry'),
    creature_template: { ...ofPatch('creature_template', 'entry'), columns: CREATURE_COLUMNS },
    creature_template_spells: { ...ofPatch('creature_template', 'entry'), columns: { spell1: 'spell_id1' } },
    pet_levelstats: {
      columns: {
        creature_entry: 'entry',
        hp: 'health',
        str: 'strength',
        agi: 'agility',
        sta: 'stamina',
        inte: 'intellect',
        spi: 'spirit',
      },
    },
    petcreateinfo_spell: { where: inPatch },
    creature_onkill_reputation: ofPatch('creature_onkill_reputation', 'creature_id'),
    creature: { columns: { ...spawn, spawndist: 'wander_distance', MovementType: 'movement_type' } },
    gameobject: { columns: spawn },
    ...each(LOOT_TABLES, () => ({ where: `${inPatch} AND (mincountOrRef < 0 OR ${allowed})` })),
    ...each('npc_vendor npc_vendor_template', () => ({ where: allowed })),
    ...each(
      `creature_questrelation creature_involvedrelation gameobject_questrelation gameobject_involvedrelation
        pool_template pool_creature pool_gameobject pool_creature_template pool_gameobject_template`,
      () => ({ where: inPatch }),
    ),
    ...each('areatrigger_tavern game_event_quest', () => ({ where: `patch_min <= ${patch}` })),
    areatrigger_teleport: {
      ...ofPatch('areatrigger_teleport', 'id'),
      columns: {
        ...zeros('required_item required_item2 required_quest_done'),
        condition_id: 'required_condition',
      },
    },
    game_graveyard_zone: { where: inPatch, columns: OLD_GRAVEYARD_COLUMNS },
    // A test of the patch, type 24, becomes the condition that always holds, or its reverse.
    conditions: {
      columns: {
        type: 'IF(type = 24, 0, type)',
        flags: `IF(type = 24, (flags & 1) ^ (NOT ${patchFits}), flags)`,
      },
    },
  };
}

export const vmangos: Emulator = {
  name: 'vMaNGOS',
  ownTable: 'map_template',
  dbcFolder: `${BUILD}/dbc`,
  hasPatches: true,
  views,
  readFigures: readVmangosFigures,
};
