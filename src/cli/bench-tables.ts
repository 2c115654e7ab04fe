import type { Figures } from '../../harness/sim/bench/parts/parts.ts';
import type { RealSizeReport } from '../../harness/sim/bench/real-size/real-size.ts';
import type { WalkersReport } from '../../harness/sim/bench/real-size/walkers-process.ts';
import type { SimReport } from '../../harness/sim/bench/sim.ts';
import type { TileRates } from '../../harness/sim/bench/tile-rates.ts';
import type { WireReport } from '../../harness/sim/bench/wire.ts';
import { table } from './table.ts';

const TILE_LABELS: Record<keyof TileRates, string> = {
  tileLoadsPerSecond: 'tile loads a second',
  tileReloadsPerSecond: 'tile reloads a second',
  navmeshMegabytes: 'navmesh in memory, MB',
  collisionMegabytes: 'collision in memory, MB',
};

const WIRE_LABELS: Record<Exclude<keyof WireReport, 'lapses' | 'seconds' | 'violationsByRule'>, string> = {
  bots: 'bots over TCP',
  microsPerBotSecond: 'CPU, µs per bot-second',
  kilobytesPerBot: 'live memory, KB per bot',
  residentKilobytesPerBot: 'resident memory, KB per bot',
  peakResidentMegabytes: 'whole process at its peak, MB',
  frameP99Ms: 'frame p99, ms',
  longestFrameMs: 'longest frame, logins included, ms',
  reactionP50Ms: 'reaction to an attack, median ms',
  reactionP99Ms: 'reaction to an attack, p99 ms',
  reactions: 'attacks timed',
  putOffPercent: 'time spent waiting to think, %',
  killsPerBotHour: 'kills per bot-hour',
  botsInParties: 'bots in parties at the end',
  packetsInPerBotSecond: 'packets in per bot-second',
  packetsOutPerBotSecond: 'packets out per bot-second',
  bytesInPerBotSecond: 'bytes in per bot-second',
  bytesOutPerBotSecond: 'bytes out per bot-second',
  ...TILE_LABELS,
  loginSeconds: 'logging all in, s',
  realmMicrosPerBotSecond: "the realm's CPU, µs per bot-second",
  violations: 'violations',
};

const WALKER_LABELS: Record<keyof WalkersReport, string> = {
  walkers: 'walkers',
  microsPerWalkerSecond: 'CPU, µs per walker-second',
  peakResidentMegabytes: 'whole process at its peak, MB',
  frameP99Ms: 'frame p99, ms of CPU',
  longestFrameMs: 'longest frame, ms of CPU',
  pathsPerWalkerSecond: 'paths per walker-second',
  heldPercent: 'turns held, %',
  ...TILE_LABELS,
};

/** No measurement here is good to more than three digits. */
export const rounded = (value: number): number =>
  value >= 100 ? Math.round(value) : Number(value.toPrecision(3));

/** A row for each label, and a column for each report. */
function columns<Name extends string>(
  labels: Record<Name, string>,
  reports: Record<Name, number>[],
): string[] {
  const names = Object.keys(labels) as Name[];
  return table(names.map((name) => [labels[name], ...reports.map((report) => rounded(report[name]))]));
}

const describeWire = (runs: WireReport[]): string[] => [
  ...columns(WIRE_LABELS, runs),
  ...runs.flatMap(({ bots, violationsByRule }) =>
    Object.entries(violationsByRule).map(([rule, count]) => `${bots} bots broke ${rule} ${count} times`),
  ),
];

export const describeCosts = (wireRuns: WireReport[], sim: SimReport): string[] => [
  ...describeWire(wireRuns),
  `sim: ${rounded(sim.botSecondsPerCpuSecond)} bot-seconds per CPU-second, realm included`,
];

export const describeParts = (sizes: Figures[]): string[] =>
  table(Object.keys(sizes[0]).map((label) => [label, ...sizes.map((figures) => rounded(figures[label]))]));

export const describeRealSize = ({
  world,
  startSeconds,
  wire,
  walkers,
  routes,
}: RealSizeReport): string[] => [
  `${world.tiles} tiles in ${rounded(world.atlasMegabytes)} MB: start is ready in ${rounded(startSeconds)} s`,
  '',
  ...describeWire([wire]),
  '',
  ...columns(WALKER_LABELS, walkers),
  '',
  `${routes.routes} routes between the continents, over ${routes.regions} regions: planned in a median of ${rounded(routes.medianMs)} ms, p99 ${rounded(routes.p99Ms)} ms`,
];
