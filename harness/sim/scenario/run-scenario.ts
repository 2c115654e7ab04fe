import type { Atlas } from '../../../src/atlas/atlas.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { type Report, simulate } from '../report.ts';
import { EVENTS } from './events.ts';
import { EXPECTATIONS } from './expectations.ts';
import type { ScenarioWorld } from './names.ts';
import { Play } from './play.ts';
import { blaming, type Scenario, type TimedEvent } from './scenario.ts';
import { Script } from './script.ts';
import { Judge, type Verdict } from './verdict.ts';

type ScenarioOptions = Omit<Parameters<typeof simulate>[0], 'atlas' | 'roster' | 'startLevel' | 'play'>;

export interface ScenarioReport extends Report {
  /** What the logins and the set-up took. Every other time counts from their end. */
  setUpSeconds: number;
  expectations: Verdict[];
}

export interface PreparedScenario {
  /** As the scenario alters it. */
  atlas: Atlas;
  /** Sets it up, runs it for `seconds`, and judges it by the realm's books. Once only. */
  run(options: Omit<ScenarioOptions, 'worldSeed'>): Promise<ScenarioReport>;
}

async function perform(play: Play, scenario: Scenario, seconds: number): Promise<Verdict[]> {
  const bots = play.plan.bots.map(({ entry }) => entry.name);
  const judges = (scenario.expect ?? []).flatMap(({ that, when, who = bots, ...values }, index) =>
    who.map(
      (name) =>
        new Judge(
          ['expect', index],
          name,
          blaming(['expect', index], () => EXPECTATIONS[that].claim(play, name, values as never)),
          when,
        ),
    ),
  );
  const scripts = play.humans.map((human, index) => new Script(play, human, play.plan.humans[index]));
  const events = [...(scenario.events ?? []).entries()].sort(([, a], [, b]) => a.when - b.when);
  const mishaps: Verdict[] = [];

  const missed = ([index, event]: [number, TimedEvent], cause: string): void => {
    const expected = `at ${event.when} s, the event ${event.do} happens`;
    mishaps.push({
      path: ['events', index],
      expected,
      met: false,
      found: `that ${cause}`,
      atSeconds: play.seconds,
    });
  };
  const happen = (due: [number, TimedEvent]): void => {
    const { do: verb, who = bots, ...values } = due[1];
    try {
      for (const name of who) EVENTS[verb].happen(play, name, values as never);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      missed(due, error.message);
    }
    play.reread();
  };
  const frame = (): undefined => {
    // What falls due while faults have the realm or botsys down waits for them to come back.
    while (events[0]?.[1].when <= play.seconds && play.isUp) happen(events.splice(0, 1)[0]);
    for (const script of scripts) script.frame();
    for (const judge of judges) judge.look(play.seconds, false);
  };
  frame();
  await play.run(seconds, frame);
  for (const judge of judges) judge.look(play.seconds, true);
  for (const due of events) missed(due, 'the run ended');
  return [
    ...mishaps,
    ...scripts.map((script) => script.verdict()),
    ...judges.flatMap(({ verdict }) => verdict ?? []),
  ];
}

async function run(play: Play, scenario: Scenario, options: ScenarioOptions): Promise<ScenarioReport> {
  let expectations: Verdict[] = [];
  const report = await simulate({
    ...play.optionsWith(options),
    async play(simulation) {
      try {
        await play.begin(simulation);
        expectations = await perform(play, scenario, options.seconds);
      } finally {
        for (const human of play.humans) human.stop();
      }
    },
  });
  const humans = new Set(play.plan.humans.map(({ entry }) => entry.name));
  const setUpMs = Math.round((report.simulatedSeconds - play.seconds) * 1000);
  const fromSecondZero = <Timed extends { atSeconds: number }>(timed: Timed): Timed => ({
    ...timed,
    atSeconds: (Math.round(timed.atSeconds * 1000) - setUpMs) / 1000,
  });
  return {
    ...report,
    simulatedSeconds: play.seconds,
    violations: report.violations.map(fromSecondZero),
    faults: report.faults?.map(fromSecondZero),
    bots: report.bots.filter(({ name }) => !humans.has(name)),
    setUpSeconds: setUpMs / 1000,
    expectations,
  };
}

/**
 * Works out a scenario's characters, places and atlas. A recording needs that atlas again: see `Play.prepare`.
 *
 * @example
 * const scenario = { party: [{ activity: { type: 'grind' } }], expect: [{ that: 'kills', atLeast: 1, when: 'end' }] };
 * const prepared = await prepareScenario(scenario, { atlas, worldSeed: 1 });
 * const { expectations } = await prepared.run({ seed: 1, seconds: 120 });
 */
export async function prepareScenario(
  scenario: Scenario,
  world: ScenarioWorld,
  atlasFile?: string,
): Promise<PreparedScenario> {
  const play = await Play.prepare(scenario, world, atlasFile);
  return {
    atlas: play.atlas,
    run: (options) => run(play, scenario, { ...options, worldSeed: world.worldSeed }),
  };
}
