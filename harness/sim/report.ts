import type { RosterEntry } from '../../actors/roster.ts';
import { isBuiltIn } from '../../machines/activities/catalog.ts';
import type { Run, Wipe } from '../realm/instances/run-log.ts';
import type { Breach } from './checkers/checker.ts';
import { type Fault, RECOVERY_MS } from './faults/faults.ts';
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
  dungeons: DungeonReport[];
}

export type DungeonReport = Omit<Run, 'id' | 'wipes' | 'bossFight'> & { wipes: number; wipeCauses: Wipe[] };

/** These end by themselves, as a script's may. */
const FINITE = ['travel', 'dungeon'];

export function cpuSecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

async function playOut(simulation: Simulation, seconds: number): Promise<void> {
  const { roster, faults } = simulation;
  const canEnd = roster.every(({ activity }) => FINITE.includes(activity.type) || !isBuiltIn(activity.type));
  const hasEnded = ({ name }: RosterEntry): boolean => simulation.fleet.assignedTo(name).type === 'idle';
  if (!faults) {
    await simulation.run(seconds, () => canEnd && roster.every(hasEnded));
    return;
  }
  // Faults give a bot that has finished its Activity again, so the realm's word counts as well.
  const isCleared = (): boolean => {
    const cleared = simulation.runs.flatMap((run) => (run.cleared ? run.members : []));
    return roster.every(({ name }) => cleared.includes(name));
  };
  const isOver = (): boolean =>
    canEnd &&
    simulation.nowMs % 1000 === 0 &&
    (isCleared() || (simulation.runs.length > 0 && roster.every(hasEnded)));
  if (!(await simulation.run(seconds, isOver))) return;
  faults.cease();
  await simulation.run(
    seconds - simulation.seconds,
    () => simulation.nowMs > faults.calmSinceMs + RECOVERY_MS + 1000,
  );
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
    await (options.play ? options.play(simulation) : playOut(simulation, options.seconds));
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
          bot && !fleet.repertoire.activities[fleet.assignedTo(name).type]?.isWork
            ? 0
            : Math.round(book.stalledSeconds);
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
      dungeons: simulation.runs.map(({ id: _id, bossFight: _fight, wipes, seconds, ...run }) => ({
        ...run,
        wipes: wipes.length,
        seconds: Math.round(seconds),
        wipeCauses: wipes,
      })),
    };
  } finally {
    simulation.close();
  }
}
