import type { Command } from 'commander';
import type { Report } from '../../harness/sim/report.ts';
import type { ClassName } from '../atlas/classes.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { table } from './table.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const DEFAULT_SECONDS = 600;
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
  json?: boolean;
}

function describe({
  seed,
  worldSeed,
  simulatedSeconds,
  cpuSeconds,
  digest,
  violations,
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
      .map(({ bot, rule, atSeconds }) => `violation at ${atSeconds} s by ${bot}: ${rule}`),
    `seed ${seed}${world}: ${simulatedSeconds} s in ${cpuSeconds} s of CPU, ${violations.length} violations, digest ${digest.slice(0, 16)}`,
  ].join('\n');
}

async function runSim(options: SimOptions): Promise<void> {
  const [{ simulate }, { generateRoster }, { activities, assignmentSchema }] = await Promise.all([
    import('../../harness/sim/report.ts'),
    import('../../actors/roster.ts'),
    import('../../machines/activities/catalog.ts'),
  ]);
  const activity = assignmentSchema.safeParse({ type: options.activity }).data;
  if (!activity)
    throw new InputError(
      `there is no Activity ${options.activity}; there is ${Object.keys(activities).join(', ')}`,
    );
  for (let run = 0; run < options.runs; run++) {
    const seed = options.seed + run;
    const worldSeed = (options.worldSeed ?? DEFAULT_SEED) + run;
    const atlas = await openWorld({ atlas: options.atlas, worldSeed }, options.bots);
    const report = await simulate({
      atlas,
      roster: generateRoster({ ...options, seed, atlas, activity }),
      seed,
      worldSeed: options.atlas === undefined ? worldSeed : null,
      link: options.link,
      startLevel: options.level,
      seconds: options.for,
      onNotice: ({ bot, level, text }) => level !== 'info' && console.error(`${bot}: ${text}`),
    });
    atlas.close();
    console.log(options.json ? JSON.stringify(report) : describe(report));
    if (report.violations.length > 0) process.exitCode = 1;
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
    .option('--json', 'print a report in JSON, one a line')
    .action((options: SimOptions) => runSim({ ...options, for: options.for ?? DEFAULT_SECONDS }));
}
