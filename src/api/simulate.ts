import { z } from 'zod';
import type { Notice } from '../../actors/notice.ts';
import type { Report } from '../../harness/sim/report.ts';
import type { ClassName, RaceName } from '../atlas/classes.ts';
import { violationLine } from '../cli/report-lines.ts';
import type { Script } from '../scripts/load-scripts.ts';
import { checked, scriptsOption } from './checked.ts';
import type { ActivityChoice } from './types.ts';

const DEFAULT_SECONDS = 600;

type Keys = Record<string, unknown>;

interface Character extends Keys {
  name?: string;
  class?: ClassName;
  spec?: string;
  race?: RaceName;
  level?: number;
}

/** The keys of a scenario file, written as they are there: see docs/scenario-files.md. */
export interface Scenario {
  party: (Character & { count?: number; activity?: ActivityChoice })[];
  /** Simulated time, such as `90s`; `10m` by default. */
  for?: string;
  seed?: number;
  worldSeed?: number;
  atlas?: string;
  creatures?: 'own' | 'none';
  grouped?: boolean;
  humans?: (Character & { name: string; steps?: (string | Keys)[] })[];
  enemies?: Keys[];
  objects?: Keys[];
  obstacles?: Keys[];
  events?: ({ do: string } & Keys)[];
  expect?: ({ that: string } & Keys)[];
}

export interface SimulateOptions {
  scripts?: Script[];
  /** A file to record the run to. */
  record?: string;
}

export interface SimulationReport extends Report {
  /** A line for each expectation that was not met, each violation and each error that a bot reported. */
  problems: string[];
  /** Each Objective that failed, in order. */
  failures: { bot: string; objective: string; reason: string }[];
  /** What the log would have said. */
  notices: Notice[];
}

/**
 * Runs a scenario, or a scenario file, on the embedded realm as fast as it goes, and judges it by the realm's
 * books. The same scenario gives the same run. It rejects if a bot crashes.
 *
 * @example
 * const { problems } = await simulate({ party: [{ activity: 'grind' }], expect: [{ that: 'kills', atLeast: 1 }] });
 * expect(problems).toEqual([]);
 */
export async function simulate(
  scenario: Scenario | string,
  options: SimulateOptions = {},
): Promise<SimulationReport> {
  const { scripts, record } = checked(options, 'the options', {
    scripts: scriptsOption,
    record: z.string().optional(),
  });
  const [{ ScenarioFile }, { DEFAULT_SEED, openWorld }, { loadScripts }, { labelOf, Recorder }] =
    await Promise.all([
      import('../cli/scenario-file.ts'),
      import('../cli/world.ts'),
      import('../scripts/load-scripts.ts'),
      import('../recording/recorder.ts'),
    ]);
  const file = typeof scenario === 'string' ? await ScenarioFile.read(scenario) : ScenarioFile.of(scenario);
  const repertoire = await loadScripts(scripts);
  const {
    atlas: path,
    worldSeed = DEFAULT_SEED,
    seed = DEFAULT_SEED,
    for: seconds = DEFAULT_SECONDS,
  } = file.settings;
  const atlas = await openWorld({ atlas: path, worldSeed }, 1);
  const opened = new Set([atlas]);
  const notices: Notice[] = [];
  const failures: SimulationReport['failures'] = [];
  const onNotice = (notice: Notice): void => void notices.push(notice);
  let recorder: InstanceType<typeof Recorder> | undefined;
  try {
    const world = { atlas, worldSeed: path === undefined ? worldSeed : null };
    const prepared = await file.prepare(world, record && `${record}.atlas`, repertoire);
    opened.add(prepared.atlas);
    if (record) {
      const from = { atlas: prepared.atlas === atlas ? path : prepared.atlas.path, worldSeed, bots: 1 };
      recorder = new Recorder({
        atlas: labelOf(prepared.atlas, from, repertoire.scripts),
        file: record,
        onNotice,
      });
    }
    const report = await prepared.run({
      seed,
      seconds,
      recorder,
      onNotice,
      onFailure: (bot, { objective, reason }) => failures.push({ bot, objective, reason }),
    });
    const problems = [
      // Its last line is the count.
      ...file.describe(report.expectations).slice(0, -1),
      ...report.violations.map(violationLine),
      ...notices.flatMap(({ bot, level, text }) => (level === 'error' ? `${bot}: ${text}` : [])),
    ];
    return { problems, failures, notices, ...report };
  } finally {
    for (const one of opened) one.close();
    await recorder?.close();
  }
}
