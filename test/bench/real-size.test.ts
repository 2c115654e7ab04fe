import { expect, test } from 'vitest';
import { generateRealSize, REAL_SIZE } from '../../harness/sim/bench/real-size/world.ts';
import { exportWorld } from '../../harness/world/export/export-world.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { gridOf } from '../../src/atlas/space.ts';
import { layoutAt } from '../../wasm/detour-tile.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { follow, isAt } from '../wasm/scenery.ts';

test('the world of real size has its rows and its polygons, and is walked from tile to tile', async () => {
  const size = { ...REAL_SIZE, tiles: 4, creatureSpawns: 140, gameObjectSpawns: 100 };
  const source = await generateRealSize(size);
  const atlas = Atlas.inMemory({ ...source, models: [...source.models] });
  const { tiles, ...tables } = size;
  for (const [name, rows] of Object.entries(tables)) {
    expect(new Set(atlas.table(name).map(({ id }) => id)).size, name).toBe(rows);
  }
  expect(atlas.tiles()).toHaveLength(tiles);
  const [{ map, gridX, gridY }] = atlas.tiles();
  expect(layoutAt(new DataView(atlas.navmesh(map, gridX, gridY).buffer), 0).polygons.count).toBeGreaterThan(
    8000,
  );

  // Its rows go to an emulator's tables when `import` is timed.
  const rows = Atlas.inMemory({ content: { ...source.content, quests: [] }, models: [], tiles: [] });
  await expect(exportWorld(rows, 'cmangos', scratchFolder())).resolves.toBeUndefined();

  const [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
  const [from, to] = atlas.table('graveyards').filter((graveyard) => graveyard.map === map);
  expect(gridOf(to.y)).not.toBe(gridOf(from.y));
  const { status, points } = navigation.findPath(map, from, to);
  expect(status).toBe('complete');
  expect(isAt(follow(physics, physics.createBody(), map, points).at(-1), to)).toBe(true);
});
