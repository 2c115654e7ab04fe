import { availableParallelism, cpus } from 'node:os';
import type { Command } from 'commander';
import type { WireReport } from '../../harness/sim/bench/wire.ts';
import * as flags from './flags.ts';
import { printable, table } from './table.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const DEFAULT_SIZES = [100, 1000];
const DEFAULT_SECONDS = 60;
/** The simulation covers this many times the span of a wire run. */
const SIM_SPANS = 30;

interface BenchOptions extends WorldOptions {
  bots?: number;
  for?: number;
  json?: boolean;
}

const WIRE_LABELS: Record<Exclude<keyof WireReport, 'lapses' | 'seconds'>, string> = {
  bots: 'bots over TCP',
  microsPerBotSecond: 'CPU, µs per bot-second',
  kilobytesPerBot: 'live memory, KB per bot',
  residentKilobytesPerBot: 'resident memory, KB per bot',
  peakResidentMegabytes: 'whole process at its peak, MB',
  frameP99Ms: 'frame p99, ms',
  longestFrameMs: 'longest frame, logins included, ms',
  killsPerBotHour: 'kills per bot-hour',
  packetsInPerBotSecond: 'packets in per bot-second',
  packetsOutPerBotSecond: 'packets out per bot-second',
  bytesInPerBotSecond: 'bytes in per bot-second',
  bytesOutPerBotSecond: 'bytes out per bot-second',
  loginSeconds: 'logging all in, s',
  realmMicrosPerBotSecond: "the realm's CPU, µs per bot-second",
  violations: 'violations',
};

/** No measurement here is good to more than three digits. */
const rounded = (value: number): number => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

const toJson = (report: object): string =>
  JSON.stringify(report, (_, value) => (typeof value === 'number' ? rounded(value) : value));

/** A row for each label, and a column for each report. */
function columns<Name extends string>(
  labels: Record<Name, string>,
  reports: Record<Name, number>[],
): string[] {
  const names = Object.keys(labels) as Name[];
  return table(names.map((name) => [labels[name], ...reports.map((report) => rounded(report[name]))]));
}

async function runBench(options: BenchOptions): Promise<void> {
  const [{ benchWire }, { benchSim }] = await Promise.all([
    import('../../harness/sim/bench/wire.ts'),
    import('../../harness/sim/bench/sim.ts'),
  ]);
  const seconds = options.for ?? DEFAULT_SECONDS;
  const wireRuns: WireReport[] = [];
  for (const bots of options.bots ? [options.bots] : DEFAULT_SIZES) {
    const atlas = await openWorld(options, bots);
    atlas.close();
    const atlasPath = atlas.path as string;
    wireRuns.push(
      await benchWire({ atlasPath, bots, seconds, seed: DEFAULT_SEED, onProgress: console.error }),
    );
  }
  console.error(`${DEFAULT_BOTS} bots: simulating ${SIM_SPANS * seconds} s`);
  const sim = await benchSim(
    await openWorld(options, DEFAULT_BOTS),
    DEFAULT_BOTS,
    SIM_SPANS * seconds,
    DEFAULT_SEED,
  );

  const machine = `${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, Node ${process.version}`;
  const lines = [
    ...columns(WIRE_LABELS, wireRuns),
    `sim: ${rounded(sim.botSecondsPerCpuSecond)} bot-seconds per CPU-second, realm included`,
    machine,
  ];
  console.log(options.json ? toJson({ machine, wire: wireRuns.at(-1), wireRuns, sim }) : lines.join('\n'));
  for (const { bots, lapses } of wireRuns.filter((run) => run.lapses.length > 0)) {
    console.error(printable(`botsys: the figures for ${bots} bots do not stand: ${lapses.join('; ')}`));
    process.exitCode = 1;
  }
}

export function addBenchCommand(program: Command): void {
  withWorldOptions(program.command('bench'))
    .description('measure what a bot costs; a run that falls behind the clock fails')
    .option('--bots <N>', `how many (default: ${DEFAULT_SIZES.join(', then ')})`, flags.botCount)
    .option('--for <TIME>', `how long to measure each (default: ${DEFAULT_SECONDS}s)`, flags.durationSeconds)
    .option('--json', 'print the report in JSON')
    .action(runBench);
}
