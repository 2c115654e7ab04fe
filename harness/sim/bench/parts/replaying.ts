import { stat } from 'node:fs/promises';
import { generateRoster } from '../../../../actors/roster.ts';
import { Atlas } from '../../../../src/atlas/atlas.ts';
import { labelOf, Recorder } from '../../../../src/recording/recorder.ts';
import { replayRecording } from '../../../../src/recording/replay.ts';
import { Simulation } from '../../simulation.ts';
import { stopwatch } from '../timing.ts';
import type { Figures, PartsOptions } from './parts.ts';

/** A replay of the views alone is the decoder and its handlers, with no chart and no socket. */
export async function timeReplay(
  atlas: Atlas,
  file: string,
  { bots, seed, seconds }: PartsOptions,
): Promise<Figures> {
  const path = atlas.path as string;
  const recorder = new Recorder({ atlas: labelOf(atlas, { atlas: path, bots }), file, onNotice: () => {} });
  const roster = generateRoster({ bots, seed, atlas, activity: { type: 'auto' } });
  // All at once, so that each plays for the whole span.
  const simulation = await Simulation.start({ atlas, roster, seed, recorder, loginsPerSecond: 20 * bots });
  await simulation.run(seconds);
  const packets = simulation.fleet.traffic().received;
  simulation.close();
  await recorder.close();

  const replayMicros = async (mode: 'view' | 'exact'): Promise<number> => {
    const elapsedMs = stopwatch();
    const { identical } = await replayRecording(file, { mode }, async () => Atlas.open(path));
    if (!identical) throw new Error(`the ${mode} replay of ${bots} bots differs from its recording`);
    return 1000 * elapsedMs();
  };
  return {
    'a recording, bytes per bot-second': (await stat(file)).size / (bots * seconds),
    'decoding it into world views, µs a packet': (await replayMicros('view')) / packets,
    'replaying it, µs per bot-second': (await replayMicros('exact')) / (bots * seconds),
  };
}
