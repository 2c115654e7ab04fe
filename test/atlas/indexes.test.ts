import { expect, onTestFinished, test, vi } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { atlasIndex } from '../../src/atlas/indexes.ts';
import { testWorld } from '../support/worlds.ts';

test('a fleet builds each index as it prepares, and never again', async () => {
  const build = vi.fn((atlas) => atlas.table('quests').length);
  const questCountOf = atlasIndex(build);
  const atlas = await testWorld();
  const roster = generateRoster({ bots: 1, seed: 1, atlas, activity: { type: 'idle' } });
  const simulation = await Simulation.start({ atlas, roster, seed: 1 });
  onTestFinished(() => simulation.close());
  expect(build).not.toHaveBeenCalled();
  simulation.fleet.prepare();
  expect(build).toHaveBeenCalledOnce();
  expect(questCountOf(atlas)).toBeGreaterThan(0);
  expect(build).toHaveBeenCalledOnce();
});
