import type { SqlView, Views } from '../tables/tables.ts';
import { absent, dbc, stacked, zeros } from './view-parts.ts';

/** SQL for a `CreatureCast`'s target, from the codes that scripts and event tables use for one. */
const castTarget = (code: string, enemies: string, friends: string): string =>
  `CASE WHEN ${code} = 0 THEN 'self' WHEN ${code} = 1 THEN 'victim' WHEN ${code} IN (${enemies}) THEN 'enemy'
    WHEN ${code} IN (${friends}) THEN 'friend' ELSE 'other' END`;

export const scriptTarget = (code: string): string =>
  castTarget(code, '2, 3, 4, 5', '14, 15, 16, 17, 18, 19');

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
    target: `IF(code IN (6, 12) AND event_type IN (14, 15, 16), 'friend', ${castTarget('code', '2, 3, 4, 5, 8, 9, 16, 17, 18', 'NULL')})`,
  },
};

/** A quest is worth experience in proportion to the money that it pays at the highest level. */
export const EXPERIENCE_FROM_MONEY = `CASE WHEN QuestLevel = 0 THEN 0
  WHEN QuestLevel BETWEEN 1 AND 60 THEN CEIL(RewMoneyMaxLevel / 0.6)
  WHEN QuestLevel BETWEEN 61 AND 64 THEN CEIL(RewMoneyMaxLevel / (1.2 * (QuestLevel - 60)))
  ELSE CEIL(RewMoneyMaxLevel / 6) END`;

/** The older way to mark a beast as tameable, turned into the static flag. */
export const TAMEABLE = `IF(CreatureTypeFlags & 1, ${0x10}, 0)`;

/** An option that names a broadcast text is sent with that text in place of its own. */
export const gossipOptions = (key: string, text: string): SqlView => ({
  columns: {
    option_text: `COALESCE((SELECT NULLIF(${text}, '') FROM broadcast_text WHERE broadcast_text.${key} = option_broadcast_text
      AND option_broadcast_text > 0 LIMIT 1), option_text)`,
  },
});

/** The steps that open a door, from a query for each cause of a script. No door stays open under `leastSeconds`. */
export const doorScripts = (
  causes: Record<string, string>,
  doorEntry: string,
  leastSeconds: number,
): SqlView => ({
  from: `(${Object.entries(causes)
    .map(
      ([cause, from]) => `SELECT '${cause}' cause, id, command, datalong door, ${doorEntry} doorEntry,
        GREATEST(datalong2, ${leastSeconds}) openSeconds FROM ${from}`,
    )
    .join(' UNION ALL ')}) steps`,
  where: 'command = 11',
});

export const OLD_POINT = {
  PositionX: 'position_x',
  PositionY: 'position_y',
  PositionZ: 'position_z',
  PathId: '0',
  ScriptId: 'script_id',
};

/** What vMaNGOS and MaNGOS Zero share, mostly because CMaNGOS has moved on from it. */
export const OLDER_VIEWS: Views = {
  ...absent(`spawn_group spawn_group_entry spawn_group_formation spawn_group_spawn spawn_group_squad waypoint_path
    creature_conditional_spawn gameobject_spawn_entry playercreateinfo_skills instance_encounters`),
  world_safe_locs: dbc('WorldSafeLocs', 14, 'id map x:float y:float z:float'),
  gameobject_states: { from: 'gameobject' },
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
        castFlags_${n} & 8 ranged,
        1000 * delayInitialMin_${n} InitialMin, 1000 * delayInitialMax_${n} InitialMax,
        1000 * delayRepeatMin_${n} RepeatMin, 1000 * delayRepeatMax_${n} RepeatMax
        FROM creature_spells WHERE spellId_${n} > 0`,
    ),
    columns: { target: scriptTarget('code') },
  },
};

export const OLD_TRAINER_COLUMNS = zeros('ReqAbility1 ReqAbility2 ReqAbility3 condition_id');
export const OLD_GRAVEYARD_COLUMNS = { ghost_loc: 'ghost_zone', link_kind: '0' };
