import type { Emulator } from '../emulator.ts';
import type { Views } from '../tables/tables.ts';
import { CLIENT_FILES } from './client-files.ts';
import { readCmangosFigures } from './cmangos-figures.ts';
import {
  doorScripts,
  EVENT_ACTIONS,
  EXPERIENCE_FROM_MONEY,
  gossipOptions,
  TAMEABLE,
} from './shared-views.ts';
import { absent, each, zeros } from './view-parts.ts';

const VIEWS: Views = {
  ...CLIENT_FILES,
  ...absent('spell_mod spell_effect_mod spell_bonus_data'),
  // Its flag for "from behind" becomes vMaNGOS's.
  spell_extras: { from: 'spell_template', columns: { Custom: `IF(AttributesServerside & 8, ${0x40}, 0)` } },
  creature_template_spells: { where: 'setId = 0' },
  creature: { columns: zeros('otherPatch') },
  gameobject: { columns: zeros('otherPatch') },
  creature_template: {
    columns: {
      // A creature with no list named has the one that is numbered after it.
      SpellList: 'IF(SpellList > 0, SpellList, Entry * 100)',
      StaticFlags1: `StaticFlags1 | ${TAMEABLE}`,
    },
  },
  creature_spell_list: {
    from: `(SELECT list.*, targeting.Type FROM creature_spell_list list
      LEFT JOIN creature_spell_targeting targeting ON targeting.Id = list.TargetId) joined`,
    columns: {
      ranged: 'Flags & 2',
      target: `CASE WHEN Type = 1 THEN 'enemy' WHEN Type = 2 OR TargetId IN (3, 4) THEN 'friend'
        WHEN TargetId = 1 THEN 'victim' WHEN TargetId IN (0, 2) THEN 'self' ELSE 'other' END`,
    },
  },
  creature_ai_scripts: EVENT_ACTIONS,
  quest_template: { columns: { RewXP: EXPERIENCE_FROM_MONEY } },
  gossip_menu_option: gossipOptions('Id', 'Text'),
  shared_paths: { from: 'waypoint_path' },
  // Command 20 changes how a creature moves, and its kinds 2 to 4 follow a path. 32 resumes one; 45 starts a script.
  ...each(
    'dbscripts_on_quest_start dbscripts_on_gossip dbscripts_on_creature_movement dbscripts_on_relay',
    () => ({
      columns: {
        buddy: 'buddy_entry',
        relay: 'IF(command = 45, datalong, 0)',
        successScript: '0',
        walks: 'command = 20 AND datalong IN (2, 3, 4) OR command = 32 AND datalong = 0',
        pathId: 'IF(command = 20, datalong2, 0)',
        sharedPath: 'command = 20 AND datalong3 & 2',
      },
    }),
  ),
  door_scripts: doorScripts(
    {
      spawn: 'dbscripts_on_go_use',
      object: 'dbscripts_on_go_template_use',
      event: 'dbscripts_on_event',
      death: 'dbscripts_on_creature_death',
    },
    'buddy_entry',
    15,
  ),
  gameobject_states: { from: 'gameobject_addon', where: 'state >= 0' },
  instance_encounters: {
    from: 'instance_encounters JOIN instance_dungeon_encounters ON Id = entry',
    where: 'creditType = 0',
  },
};

/** CMaNGOS classic. */
export const cmangos: Emulator = {
  name: 'CMaNGOS',
  ownTable: 'spawn_group',
  dbcFolder: 'dbc',
  hasPatches: false,
  views: () => VIEWS,
  readFigures: readCmangosFigures,
};
