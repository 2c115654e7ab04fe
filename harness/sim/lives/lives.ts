import type { Breach } from '../checkers/checker.ts';
import { cpuSecondsSince } from '../report.ts';
import { Simulation, type SimulationOptions } from '../simulation.ts';
import { type Life, LifeTally } from './life.ts';

const LOOK_SECONDS = 30;

interface LivesOptions extends SimulationOptions {
  toLevel: number;
  seconds: number;
  isSound(quest: number): boolean;
  onLife?(life: Life): void;
}

export interface LivesReport {
  seed: number;
  cpuSeconds: number;
  violations: Breach[];
  lives: Life[];
}

/** Lets each bot of a roster live until it has a level. It then logs out, so that it costs no more. */
export async function liveLives(options: LivesOptions): Promise<LivesReport> {
  const { atlas, roster, seed, toLevel, seconds, isSound, onLife } = options;
  const start = process.cpuUsage();
  const living = new Map(roster.map(({ name }) => [name, new LifeTally(atlas, isSound)]));
  const lives: Life[] = [];
  const simulation = await Simulation.start(options);
  try {
    const { realm, fleet } = simulation;
    while (living.size > 0 && simulation.seconds < seconds) {
      await simulation.run(LOOK_SECONDS);
      for (const book of realm.books()) {
        const [tally, bot] = [living.get(book.name), book.name.toLowerCase()];
        if (!tally) continue;
        const activity = fleet.bots.get(bot)?.summary().activity ?? '';
        tally.look(book, simulation.seconds / 3600, activity, realm.stage.openQuests(book.name));
        if (book.level < toLevel && simulation.seconds < seconds) continue;
        const life = tally.close(book);
        lives.push(life);
        onLife?.(life);
        living.delete(book.name);
        fleet.loader.bench(bot);
      }
    }
    return { seed, cpuSeconds: cpuSecondsSince(start), violations: simulation.violations, lives };
  } finally {
    simulation.close();
  }
}
