import type { Command } from 'commander';
import type { Life } from '../../harness/sim/lives/life.ts';
import type { LivesReport } from '../../harness/sim/lives/lives.ts';
import type { ClassName } from '../atlas/classes.ts';
import { tuneCollector } from '../runtime/collector.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { closingLines, percent } from './report-lines.ts';
import { table } from './table.ts';
import { DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const ONE_OF_EACH_CLASS = 9;
const DEFAULT_SECONDS = 24 * 3600;
const LEVELLING = ['auto', 'quest', 'grind'] as const;

interface LivesFlags extends WorldOptions {
  bots: number;
  activity: (typeof LEVELLING)[number];
  class?: ClassName;
  level: number;
  toLevel: number;
  for?: number;
  seed: number;
  personas: boolean;
  json?: boolean;
}

const percentOf = (part: number, whole: number): string => (whole ? percent(part / whole) : '');

const rowOf = (life: Life): (string | number)[] => [
  life.class,
  life.level,
  life.hours.toFixed(1),
  life.kills,
  life.deaths,
  percentOf(life.stalledSeconds, 3600 * life.hours),
  life.done,
  life.inLog,
  percentOf(life.done, life.accepted),
  percentOf(life.doneOfOpen, life.open),
];

const describe = ({ lives, violations, cpuSeconds }: LivesReport): string[] => [
  ...table([
    ['class', 'level', 'hours', 'kills', 'deaths', 'stalled', 'quests', 'in log', 'of taken', 'of open'],
    ...lives.map(rowOf),
  ]),
  ...closingLines(violations, cpuSeconds),
];

async function runLives(options: LivesFlags): Promise<void> {
  const { bots, level, toLevel, seed } = options;
  if (toLevel <= level) throw new InputError(`--to-level (${toLevel}) must be above --level (${level})`);
  const [{ liveLives }, { generateRoster }, { flawOf }] = await Promise.all([
    import('../../harness/sim/lives/lives.ts'),
    import('../../actors/roster.ts'),
    import('../../harness/world/quests/flaws.ts'),
  ]);
  tuneCollector();
  const atlas = await openWorld(options, bots);
  const report = await liveLives({
    atlas,
    seed,
    toLevel,
    personas: options.personas ? {} : undefined,
    talk: options.personas ? {} : undefined,
    roster: generateRoster({ ...options, atlas, activity: { type: options.activity } }),
    startLevel: level,
    seconds: options.for ?? DEFAULT_SECONDS,
    // Nothing tells which of a real realm's quests are broken.
    isSound: (quest) => atlas.table('realm').emulator !== undefined || !flawOf(quest),
    onLife: (life) => console.error(`${life.name}: level ${life.level} in ${life.hours.toFixed(1)} hours`),
  }).finally(() => atlas.close());
  console.log(options.json ? JSON.stringify(report) : describe(report).join('\n'));
  if (report.violations.length > 0 || report.lives.some((life) => life.level < toLevel)) process.exitCode = 1;
}

export function addLivesCommand(program: Command): void {
  withWorldOptions(program.command('lives'))
    .description(
      'measure how bots level on the embedded realm; a violation or a level not reached fails the run',
    )
    .option('--bots <N>', 'how many; they take the classes in turn', flags.botCount, ONE_OF_EACH_CLASS)
    .option('--activity <NAME>', LEVELLING.join(', '), flags.oneOf(LEVELLING), 'auto')
    .option('--class <C>', 'make them all of this class', flags.className)
    .option('--level <L>', 'create them at this level', flags.level, 1)
    .option('--to-level <L>', 'the level to reach', flags.level, 20)
    .option('--for <TIME>', 'the simulated time that they have (default: 24h)', flags.durationSeconds)
    .option('--seed <S>', "the seed of the bots' and the realm's dice", flags.seed, DEFAULT_SEED)
    .option('--no-personas', 'make every bot plain and silent')
    .option('--json', 'print the report in JSON')
    .action(runLives);
}
