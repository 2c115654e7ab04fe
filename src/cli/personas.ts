import type { Command } from 'commander';
import type { Conduct } from '../../harness/sim/personas/conduct.ts';
import type { OppositesReport } from '../../harness/sim/personas/opposites.ts';
import { TRAIT_NAMES, type Trait } from '../decision/persona/persona.ts';
import { tuneCollector } from '../runtime/collector.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { closingLines, percent } from './report-lines.ts';
import { table } from './table.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const HOUR_SECONDS = 3600;

interface PersonasFlags extends WorldOptions {
  bots: number;
  trait?: Trait[];
  level: number;
  for?: number;
  every?: number;
  seed: number;
  json?: boolean;
}

const ROWS: Record<string, (conduct: Conduct) => string> = {
  'levels an hour': ({ levels }) => levels.toFixed(2),
  'quests an hour': ({ quests }) => quests.toFixed(1),
  'kills an hour': ({ kills }) => kills.toFixed(1),
  'skill points an hour': ({ skillPoints }) => skillPoints.toFixed(1),
  'groups joined an hour': ({ groups }) => groups.toFixed(2),
  "prey's level less its own": ({ preyLevel }) => preyLevel.toFixed(2),
  'health as a fight begins': ({ healthAtOutset }) => percent(healthAtOutset),
  'deaths an hour': ({ deaths }) => deaths.toFixed(2),
  'lines an hour': ({ lines }) => lines.toFixed(1),
  'emotes an hour': ({ emotes }) => emotes.toFixed(1),
  stalled: ({ stalled }) => percent(stalled),
};

function describe({ low, high, violations, simulatedSeconds, cpuSeconds }: OppositesReport): string {
  const types = Object.keys({ ...low.activities, ...high.activities }).sort();
  return [
    ...table([
      [`after ${(simulatedSeconds / HOUR_SECONDS).toFixed(1)} hours`, 'traits at 0', 'traits at 1'],
      ...types.map((type) => [
        `time on ${type}`,
        percent(low.activities[type]),
        percent(high.activities[type]),
      ]),
      ...Object.entries(ROWS).map(([label, figure]) => [label, figure(low), figure(high)]),
    ]),
    ...closingLines(violations, cpuSeconds),
  ].join('\n');
}

async function runPersonas(options: PersonasFlags): Promise<void> {
  const { bots, seed } = options;
  if (bots % 2 !== 0) throw new InputError(`--bots (${bots}) must be even, to make two halves`);
  const { compareOpposites } = await import('../../harness/sim/personas/opposites.ts');
  const text = options.json ? JSON.stringify : describe;
  tuneCollector();
  const atlas = await openWorld(options, bots);
  const report = await compareOpposites({
    atlas,
    seed,
    bots,
    traits: options.trait ?? TRAIT_NAMES,
    talk: {},
    startLevel: options.level,
    seconds: options.for ?? HOUR_SECONDS,
    everySeconds: options.every ?? HOUR_SECONDS,
    onInterim: (interim) => console.error(`${text(interim)}\n`),
  }).finally(() => atlas.close());
  console.log(text(report));
  if (report.violations.length > 0) process.exitCode = 1;
}

const traits = (typed: string, earlier: Trait[] = []): Trait[] => [
  ...earlier,
  flags.oneOf(TRAIT_NAMES)(typed),
];

export function addPersonasCommand(program: Command): void {
  withWorldOptions(program.command('personas'))
    .description('compare bots of opposite traits on the embedded realm; a violation fails the run')
    .option('--bots <N>', 'how many, half at each end', flags.botCount, DEFAULT_BOTS)
    .option('--trait <NAME>', 'let them differ in this alone; may be repeated (default: all)', traits)
    .option('--level <L>', 'create them at this level', flags.level, 1)
    .option('--for <TIME>', 'simulated time (default: 1h)', flags.durationSeconds)
    .option(
      '--every <TIME>',
      'print the figures so far to stderr this often (default: 1h)',
      flags.durationSeconds,
    )
    .option('--seed <S>', "the seed of the bots' and the realm's dice", flags.seed, DEFAULT_SEED)
    .option('--json', 'print the reports in JSON')
    .action(runPersonas);
}
