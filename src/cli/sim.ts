import type { Command } from 'commander';
import type { Notice } from '../../actors/notice.ts';
import type { Report } from '../../harness/sim/report.ts';
import type { ClassName } from '../atlas/classes.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { printable, table } from './table.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const DEFAULT_SECONDS = 600;
/** The last 220 s of a run are kept for faults to end and for bots to get over them. */
const SHORTEST_FAULTY_RUN_SECONDS = 240;
const VIOLATIONS_SHOWN = 10;

interface SimOptions extends WorldOptions {
  bots: number;
  activity: string;
  for: number;
  class?: ClassName;
  spec?: string;
  level: number;
  seed: number;
  link: 'memory' | 'tcp';
  runs: number;
  faults?: boolean;
  record?: string;
  json?: boolean;
}

function describe({
  seed,
  worldSeed,
  simulatedSeconds,
  cpuSeconds,
  digest,
  violations,
  faults,
  bots,
}: Report): string {
  const rows = bots.map((bot) => [
    bot.name,
    bot.class,
    bot.level,
    bot.kills,
    bot.deaths,
    bot.copper,
    bot.stalledSeconds,
  ]);
  const world = worldSeed === null ? '' : `, world seed ${worldSeed}`;
  return [
    ...table([['name', 'class', 'level', 'kills', 'deaths', 'copper', 'stalled s'], ...rows]),
    ...violations
      .slice(0, VIOLATIONS_SHOWN)
      .map(
        ({ bot, rule, atSeconds, detail }) =>
          `violation at ${atSeconds} s by ${bot || 'the fleet'}: ${rule}${detail ? ` (${detail})` : ''}`,
      ),
    `seed ${seed}${world}: ${simulatedSeconds} s in ${cpuSeconds} s of CPU, ${faults ? `${faults.length} faults, ` : ''}${violations.length} violations, digest ${digest.slice(0, 16)}`,
  ].join('\n');
}

/** The command line that runs one of the runs alone. */
function commandFor({ bots, activity, level, link, faults, atlas, ...options }: SimOptions): string {
  const given = {
    bots,
    activity,
    for: `${options.for}s`,
    class: options.class,
    spec: options.spec,
    level,
    seed: options.seed,
    'world-seed': atlas ? undefined : options.worldSeed,
    atlas,
    link,
  };
  const quoted = (value: string): string =>
    /^[\w./-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
  const words = Object.entries(given).flatMap(([flag, value]) =>
    value === undefined ? [] : `--${flag} ${quoted(`${value}`)}`,
  );
  return ['botsys sim', ...words, ...(faults ? ['--faults'] : [])].join(' ');
}

async function runOnce(options: SimOptions & { worldSeed: number }): Promise<Report> {
  const [{ simulate }, { generateRoster }, { activities, assignmentSchema }, { labelOf, Recorder }] =
    await Promise.all([
      import('../../harness/sim/report.ts'),
      import('../../actors/roster.ts'),
      import('../../machines/activities/catalog.ts'),
      import('../recording/recorder.ts'),
    ]);
  const activity = assignmentSchema.safeParse({ type: options.activity }).data;
  if (!activity)
    throw new InputError(
      `there is no Activity ${options.activity}; there is ${Object.keys(activities).join(', ')}`,
    );
  const atlas = await openWorld(options, options.bots);
  const roster = generateRoster({ ...options, atlas, activity });
  // Under faults, trouble is the point.
  const onNotice = ({ bot, level, text }: Notice): void => {
    if (level !== 'info' && !options.faults) console.error(printable([bot, text].filter(Boolean).join(': ')));
  };
  const recorder = new Recorder({ atlas: labelOf(atlas, options), file: options.record, onNotice });
  try {
    return await simulate({
      atlas,
      roster,
      seed: options.seed,
      worldSeed: options.atlas === undefined ? options.worldSeed : null,
      link: options.link,
      startLevel: options.level,
      seconds: options.for,
      faultsFor: options.faults ? options.for : undefined,
      recorder,
      onNotice,
    });
  } finally {
    atlas.close();
    await recorder.close();
  }
}

async function runSim(options: SimOptions): Promise<void> {
  if (options.faults && options.for < SHORTEST_FAULTY_RUN_SECONDS)
    throw new InputError(
      `--faults needs --for ${SHORTEST_FAULTY_RUN_SECONDS / 60}m or more, to leave the bots time to recover`,
    );
  for (let run = 0; run < options.runs; run++) {
    const seed = options.seed + run;
    const record = options.record && options.runs > 1 ? `${options.record}.${seed}` : options.record;
    const one = { ...options, seed, record, worldSeed: (options.worldSeed ?? DEFAULT_SEED) + run };
    const advice = `to reproduce: ${commandFor(one)}`;
    const report = await runOnce(one).catch((error) => {
      if (!(error instanceof InputError)) console.error(advice);
      throw error;
    });
    console.log(options.json ? JSON.stringify(report) : describe(report));
    if (report.violations.length === 0) continue;
    console.error(advice);
    process.exitCode = 1;
  }
}

export function addSimCommand(program: Command): void {
  withWorldOptions(program.command('sim'))
    .description('run bots on the embedded realm as fast as it goes, and report; a violation fails the run')
    .option('--bots <N>', 'how many', flags.botCount, DEFAULT_BOTS)
    .option('--activity <NAME>', 'what they do', flags.kebabCase, 'grind')
    .option('--for <TIME>', 'simulated time, such as 90s, 20m or 8h (default: 10m)', flags.durationSeconds)
    .option('--class <C>', 'make them all of this class', flags.className)
    .option('--spec <S>', 'make them all of this spec', flags.kebabCase)
    .option('--level <L>', 'create them at this level', flags.level, 1)
    .option('--seed <S>', "the seed of the bots' and the realm's dice", flags.seed, DEFAULT_SEED)
    .option('--link <KIND>', 'memory, or tcp in lockstep', flags.oneOf(['memory', 'tcp']), 'memory')
    .option('--runs <N>', 'repeat, adding one to both seeds each time', flags.wholeNumber(1, 10_000), 1)
    .option('--faults', 'delay, split and drop connections, send bad packets, and crash and restart things')
    .option('--record <FILE>', 'record the run, for botsys replay; with --runs, to FILE.SEED', flags.path)
    .option('--json', 'print a report in JSON, one a line')
    .action((options: SimOptions) => runSim({ ...options, for: options.for ?? DEFAULT_SECONDS }));
}
