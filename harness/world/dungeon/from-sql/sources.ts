import { DataFolder } from '../../../../src/atlas/import/data-folder.ts';
import type { LeaveOut, Sources } from '../../../../src/atlas/import/emulator.ts';
import { cmangos } from '../../../../src/atlas/import/emulators/cmangos.ts';
import { zeros } from '../../../../src/atlas/import/emulators/view-parts.ts';
import { zero } from '../../../../src/atlas/import/emulators/zero.ts';
import { Tables, type Views } from '../../../../src/atlas/import/tables/tables.ts';
import { type Schema, SqlFiles } from './sql-files.ts';

const SPAWN = 'guid id map position_x position_y position_z orientation spawntimesecsmin spawntimesecsmax';
const POINT = 'Point PositionX PositionY PositionZ WaitTime';
const STEP = 'id command datalong datalong2 buddy_entry';

const tablesWith = (columns: string, tables: string): Schema =>
  Object.fromEntries(tables.split(/\s+/).map((table) => [table, columns]));

/** An instance file leaves out the columns whose defaults will do, which are these. */
const SPAWN_TABLES: Schema = {
  creature: `${SPAWN} spawnMask=1 spawndist MovementType`,
  gameobject: `${SPAWN} spawnMask=1`,
  gameobject_addon: 'guid state=-1',
  creature_movement: `Id ${POINT}`,
  creature_movement_template: `Entry PathId ${POINT}`,
  waypoint_path: `PathId ${POINT}`,
  creature_linking_template: 'entry map master_entry flag search_range',
  spawn_group: 'Id Type MaxCount Flags WorldState WorldStateExpression RespawnOverrideMin RespawnOverrideMax',
  spawn_group_spawn: 'Id Guid SlotId=-1',
  spawn_group_entry: 'Id Entry MinCount MaxCount Chance',
  spawn_group_formation: 'Id PathId MovementType',
  ...tablesWith('guid pool_entry chance', 'pool_creature pool_gameobject'),
  ...tablesWith('id pool_entry chance', 'pool_creature_template pool_gameobject_template'),
  pool_pool: 'pool_id mother_pool chance',
  ...tablesWith(
    STEP,
    'dbscripts_on_go_use dbscripts_on_go_template_use dbscripts_on_event dbscripts_on_creature_death',
  ),
  ...tablesWith(
    '',
    `creature_linking creature_spawn_entry gameobject_spawn_entry creature_conditional_spawn spawn_group_squad
      pool_template game_event_creature game_event_gameobject`,
  ),
};

const CREATURE_TABLES: Schema = {
  script_binding: 'type bind',
  ...tablesWith(
    '',
    `creature_template creature_template_classlevelstats creature_template_spells creature_spells creature_ai_scripts
      gameobject_template instance_template areatrigger_teleport spell_threat spell_proc_event spell_bonus_data
      spell_facing`,
  ),
};

const CREATURE_VIEWS: Views = {
  ...zero.views(0),
  // MaNGOS Zero's table of models holds nothing that an atlas keeps, so it need not be given.
  creature_model_info: {
    from: 'creature_template',
    columns: { modelid: 'ModelId1', ...zeros('SpeedWalk SpeedRun') },
  },
};

export interface SqlSources extends Sources {
  files: SqlFiles;
}

/** An instance file of CMaNGOS's database. */
export async function openSpawns(path: string, leaveOut: LeaveOut): Promise<SqlSources> {
  const files = await SqlFiles.read([path], SPAWN_TABLES);
  return { files, leaveOut, tables: new Tables(files, new DataFolder(''), '', cmangos.views(0)) };
}

/** Files of MaNGOS Zero's database, and the folder of the game's own tables if there is one. */
export async function openCreatures(paths: string[], dbcFolder = ''): Promise<SqlSources> {
  const files = await SqlFiles.read(paths, CREATURE_TABLES);
  // They hold the whole game, and what is wrong with the rest of it does not matter here.
  return {
    files,
    leaveOut: () => {},
    tables: new Tables(files, new DataFolder(dbcFolder), '', CREATURE_VIEWS),
  };
}
