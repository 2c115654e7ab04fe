import { expect, test, vi } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { testWorld } from '../support/worlds.ts';

const countListeners = () =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;

test('a simulation whose fleet cannot start leaves no port open', async () => {
  const atlas = await testWorld(1);
  const roster = generateRoster({ atlas, bots: 1, seed: 1, activity: { type: 'idle' } });
  const tapsFor = () => {
    throw new Error('no taps');
  };
  const before = countListeners();
  await expect(Simulation.start({ atlas, roster, seed: 1, link: 'tcp', tapsFor })).rejects.toThrow('no taps');
  await vi.waitFor(() => expect(countListeners()).toBeLessThanOrEqual(before));
});
