import { type Command, Option } from 'commander';
import type { SpecsReport } from '../../harness/sim/specs/measure-specs.ts';
import type { Showing } from '../../harness/sim/specs/trial.ts';
import type { ClassName } from '../atlas/classes.ts';
import { tuneCollector } from '../runtime/collector.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { printable, table } from './table.ts';
import { DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const DEFAULT_SECONDS = 7200;

interface SpecsFlags extends WorldOptions {
  class?: ClassName;
  profile?: string[];
  level?: number;
  for?: number;
  seed: number;
  drills?: boolean;
  json?: boolean;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function rowOf(showing: Showing, control: Showing | undefined): (string | number)[] {
  const refused = Object.values(showing.refusedCasts).reduce((sum, count) => sum + count, 0);
  const times = (ratio: number): string => (control && Number.isFinite(ratio) ? `${ratio.toFixed(2)}x` : '');
  return [
    showing.class,
    showing.spec,
    showing.level,
    Math.round(showing.killsPerHour),
    times(showing.killsPerHour / (control?.killsPerHour ?? 0)),
    tenths(showing.secondsPerKill),
    Math.round(showing.damagePerSecond),
    times(showing.damagePerSecond / (control?.damagePerSecond ?? 0)),
    tenths(showing.deathsPerHour),
    tenths((100 * refused) / (showing.casts + refused || 1)),
    Math.round(showing.stalledSeconds),
    showing.violations.length,
  ];
}

function describe(
  { showings, controls, violations, lines, unfired }: SpecsReport,
  withDrills: boolean,
): string[] {
  const heads = [
    'class',
    'spec',
    'level',
    'kills/h',
    'on weapon',
    's/kill',
    'damage/s',
    'on weapon',
    'deaths/h',
    'refused %',
    'stalled s',
    'violations',
  ];
  const controlOf = (showing: Showing): Showing | undefined =>
    controls.find(
      (control) =>
        control.class === showing.class && control.spec === showing.spec && control.level === showing.level,
    );
  return [
    ...table([heads, ...showings.map((showing) => rowOf(showing, controlOf(showing)))]),
    ...violations.map(({ bot, rule }) => `violation in a drill by ${bot}: ${rule}`),
    `${lines - unfired.length} of ${lines} lines fired${withDrills ? '' : '; --drills tries the rest, and lists those that are left'}`,
    ...(withDrills ? unfired.map((line) => printable(`not fired: ${line}`)) : []),
  ];
}

async function runSpecs(options: SpecsFlags): Promise<void> {
  const [{ measureSpecs, TRIAL_LEVELS }, { BUILT_IN }, { readProfileFiles }, { BOTS_PER_CHAIN }] =
    await Promise.all([
      import('../../harness/sim/specs/measure-specs.ts'),
      import('../../profiles/catalog.ts'),
      import('./profile-file.ts'),
      import('../../harness/world/plots.ts'),
    ]);
  const offered = options.profile ? readProfileFiles(options.profile) : BUILT_IN;
  const profiles = offered.filter((profile) => (options.class ?? profile.class) === profile.class);
  if (profiles.length === 0) throw new InputError(`none of those profiles is for a ${options.class}`);
  tuneCollector();
  // Each has a zone to itself, so that it is measured and not its rivals.
  const atlas = await openWorld(options, profiles.length * BOTS_PER_CHAIN);
  const report = await measureSpecs({
    atlas,
    profiles,
    levels: options.level ? [options.level] : TRIAL_LEVELS,
    seconds: options.for ?? DEFAULT_SECONDS,
    seed: options.seed,
    drills: options.drills === true,
    onProgress: console.error,
  }).finally(() => atlas.close());
  console.log(options.json ? JSON.stringify(report) : describe(report, options.drills === true).join('\n'));
  if ([report, ...report.showings, ...report.controls].some(({ violations }) => violations.length > 0))
    process.exitCode = 1;
}

export function addSpecsCommand(program: Command): void {
  withWorldOptions(program.command('specs'))
    .description('measure how well each profile plays on the embedded realm; a violation fails the run')
    .option('--class <C>', 'only the profiles of this class', flags.className)
    .option('--profile <FILE>', 'your own, in place of the built-in ones; may be repeated', flags.paths)
    .option('--level <L>', 'only from this level (default: 10, 30 and 60)', flags.level)
    .option('--for <TIME>', 'simulated time at each level (default: 2h)', flags.durationSeconds)
    .option('--seed <S>', "the seed of the bots' and the realm's dice", flags.seed, DEFAULT_SEED)
    .addOption(
      new Option('--drills', 'also stage mishaps, and list the lines that never fire').conflicts('atlas'),
    )
    .option('--json', 'print the report in JSON')
    .action(runSpecs);
}
