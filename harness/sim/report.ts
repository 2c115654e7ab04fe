import type { RosterEntry } from '../../actors/roster.ts';
import type { Breach } from './checkers/checker.ts';
import type { Fault } from './faults/faults.ts';
import { Simulation, type SimulationOptions } from './simulation.ts';

/** What `sim --json` prints. Every figure about a bot comes from the realm's books. */
export interface Report {
  seed: number;
  /** Null on an imported atlas. */
  worldSeed: number | null;
  simulatedSeconds: number;
  cpuSeconds: number;
  digest: string;
  violations: Breach[];
  /** With `--faults`, each one that was injected. */
  faults?: Fault[];
  bots: {
    name: string;
    class: string;
    spec: string;
    level: number;
    kills: number;
    deaths: number;
    questsDone: number;
    copper: number;
    stalledSeconds: number;
    skills: Record<string, number>;
  }[];
  dungeons: never[];
}

export function cpuSecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export async function simulate(
  options: SimulationOptions & {
    seconds: number;
    worldSeed: number | null;
    /** Runs the simulation, in place of `seconds` of plain frames. */
    play?(simulation: Simulation): Promise<void>;
  },
): Promise<Report> {
  const simulation = await Simulation.start(options);
  try {
    const start = process.cpuUsage();
    const hasEnded = ({ name, activity }: RosterEntry): boolean =>
      activity.type === 'travel' && simulation.fleet.assignedTo(name).type === 'idle';
    // Faults replace Activities at random, and are judged at the end.
    const isDone = (): boolean => !simulation.faults && options.roster.every(hasEnded);
    await (options.play ? options.play(simulation) : simulation.run(options.seconds, isDone));
    const { realm, fleet } = simulation;
    return {
      seed: options.seed,
      worldSeed: options.worldSeed,
      simulatedSeconds: simulation.seconds,
      cpuSeconds: Math.round(cpuSecondsSince(start) * 1000) / 1000,
      digest: simulation.digest,
      violations: simulation.violations,
      faults: simulation.faults?.injected,
      bots: realm.books().map((book) => {
        const { name, level, kills, deaths, questsDone, copper } = book;
        const bot = fleet.bots.get(name.toLowerCase());
        const spec = bot?.summary().spec ?? '';
        // Only a bot with work to do can stall.
        const stalledSeconds =
          bot && fleet.assignedTo(name).type === 'idle' ? 0 : Math.round(book.stalledSeconds);
        return {
          name,
          class: book.class,
          spec,
          level,
          kills,
          deaths,
          questsDone,
          copper,
          stalledSeconds,
          skills: book.skills,
        };
      }),
      dungeons: [],
    };
  } finally {
    simulation.close();
  }
}
