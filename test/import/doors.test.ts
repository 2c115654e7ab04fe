import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { useSmallRealms } from './small-world.ts';

const STEP = 'id command datalong datalong2';
const OBJECTS = {
  gameobject_template: ['entry type data0 data2', [1, 0, 0, 0], [2, 1, 0, 0], [3, 10, 0, 77], [4, 0, 1, 0]],
};
/** Three doors, a lever, an altar that sends event 77, and a door whose template starts open. */
const SPAWNS = [
  [1, 1, 0],
  [2, 1, 50],
  [3, 1, 100],
  [4, 2, 45],
  [5, 3, 0],
  [6, 4, 0],
];
const placed = (...states) => [
  `guid id position_x${states.length > 0 ? ' state' : ''}`,
  ...SPAWNS.map((row, i) => [...row, ...states.slice(i, i + 1)]),
];

describe.skipIf(!hasMariaDb)('importing doors', () => {
  const realms = useSmallRealms();
  async function doorsIn(emulator, tables) {
    const { atlas } = await realms.importRows(emulator, { ...OBJECTS, ...tables });
    return atlas
      .table('gameObjectSpawns')
      .flatMap(({ id, openers = [], startsOpen }) => [
        ...openers.map((opener) => `${id}: ${opener.by} ${opener.id} for ${opener.openSeconds}`),
        ...(startsOpen ? [`${id}: open`] : []),
      ]);
  }

  test('from CMaNGOS', async () => {
    const doors = await doorsIn('cmangos', {
      gameobject: placed(),
      gameobject_addon: ['guid state', [3, 0], [6, -1]],
      dbscripts_on_go_use: [STEP, [4, 11, 1, 0], [4, 12, 3, 0], [4, 11, 404, 0]],
      dbscripts_on_go_template_use: [`${STEP} buddy_entry`, [2, 11, 0, 60, 1]],
      dbscripts_on_event: [STEP, [77, 11, 3, 300]],
      dbscripts_on_creature_death: [STEP, [9, 11, 3, 900]],
    });
    expect(doors).toEqual([
      '1: use 4 for 15',
      '2: use 4 for 60',
      '3: death 9 for 900',
      '3: use 5 for 300',
      '3: open',
      '6: open',
    ]);
  });

  test('from vMaNGOS', async () => {
    const doors = await doorsIn('vmangos', {
      map_template: ['entry patch c3 name', [0, 0, 0, 'Heath']],
      gameobject: placed(1, 0, 1, 1, 1, 1),
      gameobject_scripts: [`${STEP} target_type target_param1`, [4, 11, 1, 0, 0, 0], [4, 11, 0, 9, 11, 1]],
      creature_ai_events: ['id creature_id event_type action2_script', [1, 9, 6, 50], [2, 8, 4, 50]],
      creature_ai_scripts: [STEP, [50, 11, 3, 900]],
    });
    expect(doors).toEqual(['1: use 4 for 3', '2: use 4 for 9', '2: open', '3: death 9 for 900']);
  });

  test('from MaNGOS Zero', async () => {
    const doors = await doorsIn('zero', {
      gameobject: placed(1, 1, 1, 1, 1, 1),
      db_scripts: [`script_type ${STEP}`, [6, 4, 11, 1, 20], [4, 9, 11, 2, 0], [0, 4, 11, 3, 0]],
    });
    expect(doors).toEqual(['1: use 4 for 20', '2: death 9 for 15']);
  });
});
