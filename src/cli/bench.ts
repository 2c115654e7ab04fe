import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Figures } from '../../harness/sim/bench/parts/parts.ts';
import type { WireOptions, WireReport } from '../../harness/sim/bench/wire.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { describeCosts, describeParts, describeRealSize, rounded } from './bench-tables.ts';
import * as flags from './flags.ts';
import { printable } from './table.ts';
import {
  cacheFolder,
  DEFAULT_BOTS,
  DEFAULT_SEED,
  openWorld,
  type WorldOptions,
  withWorldOptions,
} from './world.ts';

const DEFAULT_SIZES = [100, 1000];
const SCATTERED_BOTS = 1000;
const DEFAULT_SECONDS = 60;
const PARTS_SIZES = [DEFAULT_BOTS, 500];
/** The simulation covers this many times the span of a wire run. */
const SIM_SPANS = 30;

interface BenchOptions extends WorldOptions {
  bots?: number;
  crowd?: number;
  for?: number;
  realSize?: boolean;
  parts?: boolean;
  json?: boolean;
}

type Common = Omit<WireOptions, 'atlasPath' | 'bots'>;

interface Outcome {
  report: object;
  lines: string[];
  wireRuns: WireReport[];
}

async function measureCosts(options: BenchOptions, common: Common): Promise<Outcome> {
  const sizes = options.bots ? [options.bots] : DEFAULT_SIZES;
  if ((options.crowd ?? 0) > sizes[0]) throw new InputError(`--crowd is more than the ${sizes[0]} bots`);
  const { benchWire } = await import('../../harness/sim/bench/wire.ts');
  const { benchSim } = await import('../../harness/sim/bench/sim.ts');
  const wireRuns: WireReport[] = [];
  for (const bots of sizes) {
    const atlas = await openWorld(options, bots);
    atlas.close();
    wireRuns.push(
      await benchWire({ ...common, atlasPath: atlas.path as string, bots, crowd: options.crowd }),
    );
  }
  const seconds = SIM_SPANS * common.seconds;
  common.onProgress?.(`${DEFAULT_BOTS} bots: simulating ${seconds} s`);
  const atlas = await openWorld(options, DEFAULT_BOTS);
  const sim = await benchSim(atlas, DEFAULT_BOTS, seconds, common.seed).finally(() => atlas.close());
  return { report: { wire: wireRuns.at(-1), wireRuns, sim }, lines: describeCosts(wireRuns, sim), wireRuns };
}

/** In the cache, since the system's temporary folder may be in memory. It goes when the process does. */
function makeScratchFolder(): string {
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    const folder = mkdtempSync(resolve(cacheFolder(), 'bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
    return folder;
  } catch (error) {
    throw new InputError(`cannot write in ${cacheFolder()}: ${messageOf(error)}`);
  }
}

const ownCommand = (): string[] => [process.execPath, ...process.execArgv, process.argv[1]];

async function measureRealSize({ bots = SCATTERED_BOTS }: BenchOptions, common: Common): Promise<Outcome> {
  const { benchRealSize } = await import('../../harness/sim/bench/real-size/real-size.ts');
  const report = await benchRealSize({
    ...common,
    bots,
    atlasPath: join(makeScratchFolder(), 'real-size.atlas'),
    command: ownCommand(),
  });
  return { report, lines: describeRealSize(report), wireRuns: [report.wire] };
}

async function measureParts(options: BenchOptions, common: Common): Promise<Outcome> {
  const { benchParts } = await import('../../harness/sim/bench/parts/parts.ts');
  const { worldSeed = DEFAULT_SEED } = options;
  const given = { ...common, worldSeed, command: ownCommand(), scratchFolder: makeScratchFolder() };
  const parts: Figures[] = [];
  for (const bots of options.bots ? [options.bots] : PARTS_SIZES)
    parts.push(await benchParts({ ...given, bots }));
  return { report: { parts }, lines: describeParts(parts), wireRuns: [] };
}

async function runBench(options: BenchOptions): Promise<void> {
  const common = { seconds: options.for ?? DEFAULT_SECONDS, seed: DEFAULT_SEED, onProgress: console.error };
  const measure = options.parts ? measureParts : options.realSize ? measureRealSize : measureCosts;
  const { report, lines, wireRuns } = await measure(options, common);
  const machine = `${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, Node ${process.version}`;
  const round = (_: string, value: unknown): unknown => (typeof value === 'number' ? rounded(value) : value);
  console.log(options.json ? JSON.stringify({ machine, ...report }, round) : [...lines, machine].join('\n'));
  for (const { bots, lapses } of wireRuns.filter((run) => run.lapses.length > 0)) {
    console.error(printable(`botsys: the figures for ${bots} bots do not stand: ${lapses.join('; ')}`));
    process.exitCode = 1;
  }
}

export function addBenchCommand(program: Command): void {
  const realSize = new Option(
    '--real-size',
    "scatter the bots over a world of a real realm's size; needs 3.5 GB of disk",
  );
  withWorldOptions(program.command('bench'))
    .description('measure what a bot costs; a run that falls behind the clock fails')
    .option('--bots <N>', `how many (default: ${DEFAULT_SIZES.join(', then ')})`, flags.botCount)
    .option('--crowd <N>', 'how many of them stroll in one town (default: a twentieth)', flags.slotCount)
    .option('--for <TIME>', `how long to measure each (default: ${DEFAULT_SECONDS}s)`, flags.durationSeconds)
    .addOption(realSize.conflicts(['atlas', 'worldSeed', 'crowd']))
    .addOption(
      new Option(
        '--parts',
        'time each part by itself: the bake, paths, the kernel, replay, start and the gateway',
      ).conflicts(['atlas', 'crowd', 'realSize']),
    )
    .option('--json', 'print the report in JSON')
    .action(runBench);
}
