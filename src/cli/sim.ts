import type { Command } from 'commander';
import type { Notice } from '../../actors/notice.ts';
import type { Report } from '../../harness/sim/report.ts';
import type { Verdict } from '../../harness/sim/scenario/verdict.ts';
import { tuneCollector } from '../runtime/collector.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { commandFor, PARTY_FLAGS, type SimOptions } from './sim/options.ts';
import { describeReport } from './sim/report.ts';
import { printable } from './table.ts';
import {
  DEFAULT_BOTS,
  DEFAULT_SEED,
  openWorld,
  withLinksOption,
  withTacticsOption,
  withWorldOptions,
} from './world.ts';

const DEFAULT_SECONDS = 600;
/** A run ends by itself, long before this. */
const DUNGEON_SECONDS = 3 * 3600;
/** The last 220 s of a run are kept for faults to end and for bots to get over them. */
const SHORTEST_FAULTY_RUN_SECONDS = 240;

async function runOnce(
  options: SimOptions & { worldSeed: number },
): Promise<Report & { expectations?: Verdict[] }> {
  const [{ simulate }, { generateRoster }, { loadScripts }, { labelOf, Recorder }] = await Promise.all([
    import('../../harness/sim/report.ts'),
    import('../../actors/roster.ts'),
    import('../scripts/load-scripts.ts'),
    import('../recording/recorder.ts'),
  ]);
  const { uncoordinated, dungeon } = options;
  const repertoire = await loadScripts(options.script);
  const { activities, assignmentSchema } = repertoire;
  if (!Object.hasOwn(activities, options.activity))
    throw new InputError(
      `there is no Activity ${options.activity}; there is ${Object.keys(activities).join(', ')}`,
    );
  const activity = assignmentSchema.safeParse({
    type: options.activity,
    ...(uncoordinated && { uncoordinated }),
    ...(dungeon && { dungeon }),
  }).data;
  if (!activity)
    throw new InputError(`${options.activity} needs other parameters; a scenario file can give them`);
  const profiles = (await import('./profile-file.ts')).readProfileFiles(
    options.profile ?? [],
    repertoire.profiles,
  );
  const atlas = await openWorld(options, options.bots);
  if (activity.type === 'dungeon')
    (await import('./sim/dungeons.ts')).checkDungeon(atlas, dungeon, options.level);
  const worldSeed = options.atlas === undefined ? options.worldSeed : null;
  const scenario = await options.scenario?.prepare(
    { atlas, worldSeed },
    options.record && `${options.record}.atlas`,
    repertoire,
  );
  const played = scenario?.atlas ?? atlas;
  // Under faults, trouble is the point.
  const onNotice = ({ bot, level, text }: Notice): void => {
    if (level !== 'info' && !options.faults) console.error(printable([bot, text].filter(Boolean).join(': ')));
  };
  const label = labelOf(
    played,
    played === atlas ? options : { ...options, atlas: played.path },
    repertoire.scripts,
  );
  const recorder = new Recorder({ atlas: label, file: options.record, onNotice });
  const run = {
    seed: options.seed,
    link: options.link,
    seconds: options.for,
    faultsFor: options.faults ? options.for : undefined,
    repertoire,
    recorder,
    onNotice,
  };
  try {
    if (scenario) return await scenario.run(run);
    const personas = options.personas ? {} : undefined;
    const [tried] = options.class || options.spec || !options.profile ? [] : profiles;
    const roster = generateRoster({
      ...options,
      ...(tried && { class: tried.class, spec: tried.spec }),
      profiles,
      atlas,
      activity,
    });
    return await simulate({
      ...run,
      atlas,
      roster,
      personas,
      talk: personas && {},
      worldSeed,
      startLevel: options.level,
    });
  } finally {
    for (const opened of new Set([atlas, played])) opened.close();
    await recorder.close();
  }
}

async function runSim(options: SimOptions): Promise<void> {
  if (options.faults && options.for < SHORTEST_FAULTY_RUN_SECONDS)
    throw new InputError(
      `--faults needs --for ${SHORTEST_FAULTY_RUN_SECONDS / 60}m or more, to leave the bots time to recover`,
    );
  const isForDungeons = options.activity === 'dungeon';
  const stray = !isForDungeons && (['dungeon', 'uncoordinated'] as const).find((flag) => options[flag]);
  if (stray) throw new InputError(`--${stray} needs --activity dungeon`);
  const { describeRuns } = await import('./sim/dungeons.ts');
  const reports: Report[] = [];
  tuneCollector();
  for (let run = 0; run < options.runs; run++) {
    const seed = options.seed + run;
    const record = options.record && options.runs > 1 ? `${options.record}.${seed}` : options.record;
    const one = { ...options, seed, record, worldSeed: (options.worldSeed ?? DEFAULT_SEED) + run };
    const advice = `to reproduce: ${commandFor(one)}`;
    const report = await runOnce(one).catch((error) => {
      if (!(error instanceof InputError)) console.error(advice);
      throw error;
    });
    reports.push(report);
    if (options.json) console.log(JSON.stringify(report));
    else if (isForDungeons && options.runs > 1) console.error(`run ${run + 1} of ${options.runs} is over`);
    else console.log(describeReport(report));
    const { violations, expectations = [] } = report;
    for (const line of options.scenario?.describe(expectations) ?? [])
      (options.json ? console.error : console.log)(printable(line));
    if (violations.length === 0 && expectations.every(({ met }) => met)) continue;
    console.error(advice);
    process.exitCode = 1;
  }
  if (!options.json && (isForDungeons || reports.some(({ dungeons }) => dungeons.length > 0)))
    console.log(describeRuns(reports).join('\n'));
}

/** The file's settings, under those of the flags that were typed. */
async function withScenario(path: string, options: SimOptions, command: Command): Promise<SimOptions> {
  const isTyped = (flag: string): boolean => command.getOptionValueSource(flag) === 'cli';
  const stray = PARTY_FLAGS.find(isTyped);
  if (stray) throw new InputError(`--${stray} cannot be used with a scenario; its party says that`);
  if (!options.personas)
    throw new InputError('--no-personas cannot be used with a scenario; its party says that');
  const scenario = await (await import('./scenario-file.ts')).ScenarioFile.read(path);
  const { atlas, worldSeed, seed = options.seed, for: seconds = options.for } = scenario.settings;
  return {
    ...options,
    ...(!isTyped('atlas') && !isTyped('worldSeed') && { atlas, worldSeed }),
    ...(!isTyped('seed') && { seed }),
    ...(!isTyped('for') && { for: seconds }),
    // The landmarks are those of a world of one zone.
    bots: 1,
    scenario,
  };
}

export function addSimCommand(program: Command): void {
  withTacticsOption(withLinksOption(withWorldOptions(program.command('sim'))))
    .description('run bots on the embedded realm as fast as it goes, and report; a violation fails the run')
    .argument(
      '[SCENARIO.yaml]',
      'a set-up with expectations, as in docs/scenario-files.md; flags override it',
    )
    .option('--bots <N>', 'how many', flags.botCount, DEFAULT_BOTS)
    .option('--activity <NAME>', 'what they do', flags.kebabCase, 'auto')
    .option(
      '--for <TIME>',
      'simulated time, such as 90s, 20m or 8h (default: 10m; 3h for dungeon)',
      flags.durationSeconds,
    )
    .option('--class <C>', 'make them all of this class', flags.className)
    .option('--spec <S>', 'make them all of this spec', flags.kebabCase)
    .option(
      '--profile <FILE>',
      'a profile of your own, which all play unless --class or --spec is given; may be repeated',
      flags.paths,
    )
    .option('--script <FILE>', 'a script of your own, as in docs/scripting.md; may be repeated', flags.paths)
    .option('--level <L>', 'create them at this level', flags.level, 1)
    .option('--seed <S>', "the seed of the bots' and the realm's dice", flags.seed, DEFAULT_SEED)
    .option('--link <KIND>', 'memory, or tcp in lockstep', flags.oneOf(['memory', 'tcp']), 'memory')
    .option('--runs <N>', 'repeat, adding one to both seeds each time', flags.wholeNumber(1, 10_000), 1)
    .option('--faults', 'delay, split and drop connections, send bad packets, and crash and restart things')
    .option(
      '--dungeon <NAME>',
      "with --activity dungeon: its name or its map's id (default: one for their level)",
    )
    .option(
      '--uncoordinated',
      'with --activity dungeon: a control, with no pulls, marks, threat sense or waiting',
    )
    .option(
      '--no-personas',
      'make every bot plain and silent; in a scenario they are, unless it gives them personas',
    )
    .option('--record <FILE>', 'record the run, for botsys replay; with --runs, to FILE.SEED', flags.path)
    .option('--json', 'print a report in JSON, one a line')
    .action(async (path: string | undefined, typed: SimOptions, command: Command) => {
      const options = {
        ...typed,
        for: typed.for ?? (typed.activity === 'dungeon' ? DUNGEON_SECONDS : DEFAULT_SECONDS),
      };
      await runSim(path === undefined ? options : await withScenario(path, options, command));
    });
}
