import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { creatures, useSmallRealms } from './small-world.ts';

const STEP = 'id delay command datalong datalong2 datalong3 buddy_entry';
const OPTION = 'menu_id id option_id option_text action_menu_id action_script_id option_broadcast_text';
const at = (x) => ({ x, y: 0, z: 0, waitMs: 0 });

describe.skipIf(!hasMariaDb)('what scripts do for quests', () => {
  const realms = useSmallRealms();
  const objectivesIn = async (emulator, tables) =>
    (await realms.importRows(emulator, tables)).atlas.table('quests').map(({ objectives }) => objectives[0]);

  test('a talk is the shortest way to an option that completes, credits or gives', async () => {
    const objectives = await objectivesIn('cmangos', {
      ...creatures(
        { Entry: 1, GossipMenuId: 10 },
        { Entry: 2, GossipMenuId: 20 },
        { Entry: 3, GossipMenuId: 30 },
      ),
      creature: ['guid id', [1, 1], [2, 2]],
      item_template: ['entry', [70]],
      broadcast_text: ['Id Text', [5, 'As it is sent']],
      gossip_menu: ['entry script_id', [12, 3]],
      gossip_menu_option: [
        OPTION,
        [10, 0, 1, 'Round again', 10],
        [10, 1, 1, 'As it is stored', 11, 0, 5],
        [11, 0, 1, 'Done', 0, 1],
        [11, 1, 1, 'Give', 0, 2],
        [11, 2, 1, 'Open', 12],
        [20, 0, 1, 'Farewell', -1],
        [30, 0, 1, 'Nobody stands here', 0, 4],
      ],
      dbscripts_on_gossip: [STEP, [1, 0, 45, 9], [2, 0, 17, 70, 1], [3, 0, 8, 404], [4, 0, 7, 5]],
      dbscripts_on_relay: [STEP, [9, 0, 45, 9], [9, 0, 7, 1]],
      quest_template: [
        'entry SpecialFlags ReqCreatureOrGOId1 ReqCreatureOrGOCount1 ReqItemId1 ReqItemCount1',
        [1, 2],
        [2, 0, 0, 0, 70, 1],
        [3, 0, 404, 1],
        [4, 0, 2, 1],
        [5, 2],
      ],
    });
    const talk = (last) => ({ creature: 1, options: ['As it is sent', last] });
    expect(objectives).toEqual([
      { kind: 'talk', ...talk('Done') },
      { kind: 'item', id: 70, count: 1, talk: talk('Give') },
      { kind: 'creature', id: 404, count: 1, slot: 0, talk: talk('Open') },
      { kind: 'creature', id: 2, count: 1, slot: 0, talk: { creature: 2, options: ['Farewell'] } },
      { kind: 'event' },
    ]);
  });

  test('an escort ends where its credit is given, and a script that only waits is no escort', async () => {
    const objectives = await objectivesIn('cmangos', {
      ...creatures(1, 2, { Entry: 3, ScriptName: 'own' }, 4),
      creature_questrelation: ['id quest', [1, 1], [1, 2], [2, 3], [3, 4], [4, 5]],
      quest_template: ['entry SpecialFlags StartScript', [1, 2, 1], [2, 2, 2], [3, 2, 3], [4, 2], [5, 2]],
      dbscripts_on_quest_start: [
        STEP,
        [1, 0, 20, 2, 7, 2],
        [1, 0, 22, 250],
        [2, 0, 20, 2, 0, 0, 99],
        [2, 9000, 7, 2],
        [3, 0, 20, 2],
        [3, 60_000, 7, 3],
      ],
      waypoint_path: ['PathId Point PositionX ScriptId', [7, 1, 10], [7, 2, 20, 8], [7, 3, 30]],
      creature_movement_template: ['Entry Point PositionX', [1, 1, 1], [2, 1, 40]],
      dbscripts_on_creature_movement: [STEP, [8, 0, 7, 1, 60]],
      script_waypoint: ['Entry Point PositionX', [3, 1, 50], [4, 1, 60]],
    });
    const escort = (creature, ...xs) => ({ kind: 'escort', creature, path: xs.map(at), ambushes: [] });
    expect(objectives).toEqual([
      { ...escort(1, 10, 20), withinYards: 60, factionTemplate: 250 },
      { kind: 'event', waitMs: 9000 },
      escort(2, 40),
      escort(3, 50),
      { kind: 'event' },
    ]);
  });

  test('an item that may be used only on the wanted creature is to be used on it', async () => {
    const [objective] = await objectivesIn('cmangos', {
      ...creatures(1),
      spell_template: ['Id', [40]],
      item_template: ['entry spellid_1', [70, 40]],
      item_required_target: ['entry type targetEntry', [70, 1, 1]],
      quest_template: ['entry SrcItemId ReqCreatureOrGOId1 ReqCreatureOrGOCount1', [1, 70, 1, 5]],
    });
    expect(objective).toEqual({ kind: 'creature', id: 1, count: 5, slot: 0, spell: 40, item: 70 });
  });

  test('MaNGOS Zero keeps all scripts in one table, with delays in seconds', async () => {
    const objectives = await objectivesIn('zero', {
      quest_template: ['entry SpecialFlags StartScript', [1, 2, 1], [2, 2, 2]],
      db_scripts: ['script_type id delay command datalong', [0, 1, 15, 7, 1], [1, 2, 0, 7, 2]],
    });
    expect(objectives).toEqual([{ kind: 'event', waitMs: 15_000 }, { kind: 'event' }]);
  });
});
