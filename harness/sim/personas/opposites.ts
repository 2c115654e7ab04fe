import { completeEntry, generateRoster, type RosterEntry } from '../../../actors/roster.ts';
import { AVERAGE, TRAIT_NAMES, type Trait } from '../../../src/decision/persona/persona.ts';
import type { Sketch } from '../../../src/decision/persona/sketch.ts';
import type { Breach } from '../checkers/checker.ts';
import { cpuSecondsSince } from '../report.ts';
import { Simulation, type SimulationOptions } from '../simulation.ts';
import { type Conduct, ConductTally } from './conduct.ts';

const LOOK_SECONDS = 10;

interface OppositesOptions extends Omit<SimulationOptions, 'roster' | 'onDeed'> {
  /** An even number. */
  bots: number;
  /** Those in which the halves differ. In the rest, all are average. */
  traits: readonly Trait[];
  seconds: number;
  everySeconds: number;
  onInterim?(report: OppositesReport): void;
}

export interface OppositesReport {
  seed: number;
  simulatedSeconds: number;
  cpuSeconds: number;
  violations: Breach[];
  /** Of the half whose traits are 0, and of the half whose traits are 1. */
  low: Conduct;
  high: Conduct;
}

/** With no tastes, and average in every trait that is not given. */
export const onlyTraits = (traits: Sketch['traits']): Sketch => ({
  traits: { ...Object.fromEntries(TRAIT_NAMES.map((trait) => [trait, AVERAGE])), ...traits },
  tastes: { activities: {}, professions: {}, zones: {} },
});

/** Each bot has a twin of its race, class and spec in the other half. Twins are neighbours, so neither half logs in first. */
function twinsFor({ atlas, bots, seed, traits }: OppositesOptions): RosterEntry[] {
  const activity = { type: 'auto' } as const;
  const models = generateRoster({ atlas, seed, activity, bots });
  return models.map(({ account, password, name }, seat) => {
    const { class: className, race, spec } = models[Math.floor(seat / 2)];
    const persona = onlyTraits(Object.fromEntries(traits.map((trait) => [trait, seat % 2])));
    return completeEntry(
      { account, password, name, class: className, race, spec, persona },
      { atlas, activity },
    );
  });
}

/** Lets bots of opposite traits live side by side under `auto`, and compares them. */
export async function compareOpposites(options: OppositesOptions): Promise<OppositesReport> {
  const { seed, seconds, everySeconds, startLevel = 1, onInterim } = options;
  const start = process.cpuUsage();
  const roster = twinsFor(options);
  const tallies = [0, 1].map(
    (half) =>
      new ConductTally(
        roster.flatMap(({ name }, seat) => (seat % 2 === half ? name : [])),
        startLevel,
      ),
  );
  const simulation: Simulation = await Simulation.start({
    ...options,
    roster,
    onDeed: (deed) => {
      for (const tally of tallies) tally.noteDeed(deed, simulation.realm.stage);
    },
  });
  const report = (): OppositesReport => {
    const { violations, seconds: simulatedSeconds } = simulation;
    const [low, high] = tallies.map((tally) => tally.conduct(simulation.realm.books(), simulatedSeconds));
    return { seed, simulatedSeconds, cpuSeconds: cpuSecondsSince(start), violations, low, high };
  };
  try {
    for (let reportAt = everySeconds, played = 0; played < seconds; played += LOOK_SECONDS) {
      if (played >= reportAt) {
        onInterim?.(report());
        reportAt += everySeconds;
      }
      await simulation.run(Math.min(LOOK_SECONDS, seconds - played));
      for (const bot of simulation.fleet.bots.values())
        tallies.find(({ names }) => names.has(bot.name))?.noteActivity(bot.summary().activity);
    }
    return report();
  } finally {
    simulation.close();
  }
}
