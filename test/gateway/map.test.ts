import { expect, test } from 'vitest';
import { gridOf } from '../../src/atlas/space.ts';
import { cornerHeight } from '../../src/atlas/terrain-cells.ts';
import { reliefOf } from '../../src/gateway/map/relief.ts';
import { Prop, RELIEF_CORNERS, reliefIn } from '../../src/gateway/map/sheet-formats.ts';
import { topics } from '../../src/gateway/topics/catalog.ts';
import { whereaboutsOf, wishOf } from '../../src/inspector/map/whereabouts.ts';
import { served } from './served.ts';

test("every level of the relief is the atlas's own ground, and reading it loads nothing for the bots", async () => {
  const { ask, atlas, bot, names, simulation } = await served();
  const { self, map } = bot(names[0]).client.view;
  const [gridX, gridY] = [gridOf(self.x), gridOf(self.y)];
  const { terrain, placements } = atlas.ground(map, gridX, gridY);
  const { physics, navigation } = simulation.fleet.surroundings;
  const loads = () => [physics.cache.loads, navigation.cache.loads];
  const before = loads();

  for (const level of [0, 1, 2, 3]) {
    const response = await ask(`/api/maps/${map}/relief/${level}/${gridX >> level}/${gridY >> level}`);
    const { heights, liquids } = reliefIn(await response.arrayBuffer());
    const cornerOf = (grid, cell) => ((grid % 2 ** level) * 128 + cell) >> level;
    const height = heights[cornerOf(gridX, 40) * RELIEF_CORNERS + cornerOf(gridY, 88)];
    expect(height).toBeCloseTo(cornerHeight(terrain, 40, 88), 3);
    expect(liquids.some(Boolean)).toBe(true);
    expect(heights.some(Number.isNaN)).toBe(level > 0);
  }
  const props = new Float32Array(await (await ask(`/api/maps/${map}/props/${gridX}/${gridY}`)).arrayBuffer());
  expect(props).toHaveLength(placements.length * Prop.floats);
  const tops = atlas.model(placements[0].model).vertices.filter((_, at) => at % 3 === 2);
  expect(props[Prop.high + 2]).toBe(Math.max(...tops));
  const { areas } = await (await ask(`/api/maps/${map}`)).json();
  expect(areas).toContainEqual(expect.objectContaining({ name: atlas.areaAt({ ...self, map }).name }));
  expect(loads()).toEqual(before);

  expect(await (await ask('/api/maps/9999')).json()).toMatchObject({ error: 'unknown_map' });
  expect((await ask(`/api/maps/${map}/relief/4/0/0`)).status).toBe(400);

  // With no terrain, the navmesh says where there is ground. A sheet that nobody wants any more is given up.
  const bare = atlas.altered({ tiles: [{ map, gridX, gridY, ground: { placements: [] } }] });
  const sheet = { map, level: 0, row: gridX, column: gridY };
  const hasGround = async (isWanted) =>
    !reliefIn((await reliefOf(bare, sheet, isWanted)).buffer).heights.every(Number.isNaN);
  expect(await hasGround(() => true)).toBe(true);
  expect(await hasGround(() => false)).toBe(false);
});

test('bots see each thing once between them, and looking leaves them as they were', async () => {
  const { subject, bot, names, untilFighting } = await served({ bots: 3, activity: { type: 'grind' } });
  await untilFighting(names[0]);
  const { view } = bot(names[0]).client;
  const [attacker] = view.attackers;
  const states = () => structuredClone(names.map((name) => bot(name).client.state.view));
  const before = states();
  const read = (topic, parameters) => topics[topic].open(subject, parameters).read();

  const together = read('vicinity', { map: view.map, bots: [...names, 'Nobody'] });
  const own = read('surroundings', { bot: names[0] });
  read('intent', { bot: names[0] });

  expect(Object.values(together.bots).map(({ name }) => name)).toEqual(names);
  expect(Object.values(together.units).filter(({ kind }) => kind === 'player')).toEqual([]);
  expect(together.units[attacker]).toEqual(own.units[attacker]);
  expect(own.units[attacker]).toMatchObject({ kind: 'creature', inCombat: true });
  expect(read('vicinity', { map: view.map + 1, bots: names })).toEqual({ bots: {}, units: {}, objects: {} });
  expect(states()).toEqual(before);
});

test('the copies of a dungeon are shown one at a time', () => {
  const maps = [
    { id: 0, kind: 'continent' },
    { id: 36, kind: 'dungeon' },
  ];
  const row = (name, map, party, session = 'inWorld') => [name, { name, party, session, position: { map } }];
  const rows = Object.fromEntries([
    ...[row('a', 36, 1), row('b', 36, 2), row('c', 36, 1), row('alone', 36)],
    ...[row('d', 0, 2), row('e', 0, 3), row('away', 0, undefined, 'offline')],
  ]);
  const shown = (route) => whereaboutsOf(maps, rows, wishOf(route)).bots.map(({ name }) => name);
  expect(shown({})).toEqual(['a', 'c']);
  expect(shown({ map: '36', copy: '2' })).toEqual(['b']);
  expect(shown({ bot: 'Alone', map: '0', copy: '1' })).toEqual(['alone']);
  expect(shown({ map: '0' })).toEqual(['d', 'e']);
  expect(shown({ map: 'nowhere', bot: 'constructor' })).toEqual(['a', 'c']);
});
