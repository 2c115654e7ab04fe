import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { fleetOf } from './fleet.ts';
import { wholeWorld } from './worlds.ts';

export const CRASH_MS = 30_000;
export const ORDER_MS = 50_000;

/** All that the views show of a bot. */
export const stateOf = (bot) => JSON.stringify([bot.detail(), bot.client.nowMs]);

async function play() {
  const file = join(scratchFolder(), 'run.rec');
  const atlas = await wholeWorld(1);
  const recorder = new Recorder({ atlas: labelOf(atlas, { worldSeed: 1, bots: 1 }), file, onNotice() {} });
  const tap = ({ name }) => ({
    ordered() {
      if (world.simulation.nowMs === CRASH_MS && name === world.names[1]) throw new InjectedFault('boom');
    },
  });
  const world = await fleetOf({ atlas, recorder, tap, bots: 2, activity: { type: 'grind' } });
  const { simulation, names, bot } = world;
  const { fleet } = simulation;
  /** Of the first bot, by time. */
  const states = new Map();
  await world.run(80, () => {
    const { nowMs } = simulation;
    if (nowMs % 1000 === 0) states.set(nowMs, stateOf(bot(names[0])));
    if (nowMs === CRASH_MS - 50) bot(names[1]).tell({ type: 'overrule' });
    if (nowMs === ORDER_MS - 50)
      bot(names[1]).tell({ type: 'assign', mandate: { id: 'rest', assignment: { type: 'idle' } } });
    if (nowMs === 70_000) fleet.loader.dismiss(names[1].toLowerCase(), 60_000);
  });
  simulation.close();
  await recorder.close();
  return { bytes: readFileSync(file), names, states };
}

let playing: ReturnType<typeof play> | undefined;

/** Eighty seconds of two bots that grind. The second crashes, logs in again, is told to idle, and logs out. */
export async function recordedRun() {
  playing ??= play();
  const run = await playing;
  const file = join(scratchFolder(), 'run.rec');
  writeFileSync(file, run.bytes);
  return { file, ...run };
}
