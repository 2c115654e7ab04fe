import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

const HOURS = Number(process.env.SOAK_HOURS ?? 0);
const BOTS = Number(process.env.SOAK_BOTS ?? 50);

async function megabytesInUse() {
  setFlagsFromString('--expose-gc');
  // Buffers are freed by another thread, a little after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    runInNewContext('gc')();
    await sleep(200);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 2 ** 18) / 4;
}

test.skipIf(HOURS < 4)(
  'memory is flat over SOAK_HOURS, with the flight recorder on',
  { timeout: 0 },
  async () => {
    const atlas = await testWorld(1, BOTS);
    const label = labelOf(atlas, { worldSeed: 1, bots: BOTS });
    const recorder = new Recorder({ atlas: label, flightFolder: scratchFolder(), onNotice: () => {} });
    const roster = generateRoster({ bots: BOTS, seed: 1, atlas, activity: { type: 'grind' } });
    const simulation = await Simulation.start({ atlas, roster, seed: 1, recorder });
    const hourly = [];
    for (let hour = 1; hour <= HOURS; hour++) {
      await simulation.run(3600);
      hourly.push(await megabytesInUse());
      const kills = simulation.realm.books().reduce((sum, book) => sum + book.kills, 0);
      console.log(
        `hour ${hour}: ${hourly.at(-1)} MB, ${kills} kills, ${simulation.violations.length} violations`,
      );
    }
    simulation.close();
    await recorder.close();
    expect(Math.max(...hourly.slice(2))).toBeLessThan(hourly[1] * 1.05);
    expect(simulation.violations).toEqual([]);
  },
);
