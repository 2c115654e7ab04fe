import { generateRoster } from '../../../actors/roster.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { Simulation } from '../simulation.ts';
import { cpuMs } from './frame-meter.ts';

export interface SimReport {
  bots: number;
  simulatedSeconds: number;
  /** The realm's CPU included. */
  botSecondsPerCpuSecond: number;
}

/** Runs bots and the realm in this process, as fast as they go. Logins and compilation are counted too. */
export async function benchSim(
  atlas: Atlas,
  bots: number,
  seconds: number,
  seed: number,
): Promise<SimReport> {
  const roster = generateRoster({ bots, seed, atlas, activity: { type: 'auto' } });
  const simulation = await Simulation.start({ atlas, roster, seed, personas: {}, talk: {} });
  try {
    const startMs = cpuMs();
    await simulation.run(seconds);
    const simulatedSeconds = simulation.seconds;
    return {
      bots,
      simulatedSeconds,
      botSecondsPerCpuSecond: (1000 * bots * simulatedSeconds) / (cpuMs() - startMs),
    };
  } finally {
    simulation.close();
  }
}
