import type { Command } from 'commander';
import type { Trip, TripsReport } from '../../../harness/sim/trips.ts';
import { sumOf } from '../../decision/upkeep/scores.ts';
import { tuneCollector } from '../../runtime/collector.ts';
import * as flags from '../flags.ts';
import { violationLine } from '../report-lines.ts';
import { table } from '../table.ts';
import { DEFAULT_SEED, openWorld, type WorldOptions, withLinksOption, withWorldOptions } from '../world.ts';
import { placeText } from './route-words.ts';

const TARGET = { arrivedShare: 0.995, overPlanned: 1.3 };

interface TripsOptions extends WorldOptions {
  trips: number;
  bots: number;
  levels?: { from: number; to: number };
  seed: number;
  json?: boolean;
}

const rounded = (value: number): number => Number(value.toFixed(3));

function figuresOf(trips: Trip[]) {
  const arrived = trips.filter(({ miss }) => !miss);
  const meanOf = (valueIn: (trip: Trip) => number): number =>
    rounded(sumOf(arrived, valueIn) / (arrived.length || 1));
  return {
    trips: trips.length,
    arrived: arrived.length,
    plannedSeconds: meanOf(({ plannedSeconds }) => plannedSeconds),
    seconds: meanOf(({ seconds }) => seconds),
    overPlanned: meanOf(({ seconds, plannedSeconds }) => seconds / plannedSeconds),
    deaths: sumOf(trips, ({ deaths }) => deaths),
  };
}

async function summarise({ trips, planningMs, ...rest }: TripsReport) {
  const { percentile } = await import('../../../harness/sim/bench/timing.ts');
  const means = [...new Set(trips.flatMap(({ by }) => by))].sort();
  return {
    ...figuresOf(trips),
    byMeans: Object.fromEntries(
      means.map((each) => [each, figuresOf(trips.filter(({ by }) => by.includes(each)))]),
    ),
    planningMs: { median: rounded(percentile(planningMs, 0.5)), p99: rounded(percentile(planningMs, 0.99)) },
    ...rest,
    each: trips,
  };
}

function describe(summary: Awaited<ReturnType<typeof summarise>>): string[] {
  const { byMeans, planningMs, passedOver, marooned, violations, each, cpuSeconds } = summary;
  const rows = Object.entries({ 'any means': summary, ...byMeans }).map(([means, figures]) => [
    means,
    figures.trips,
    figures.arrived,
    Math.round(figures.plannedSeconds),
    Math.round(figures.seconds),
    Number(figures.overPlanned.toFixed(2)),
    figures.deaths,
  ]);
  return [
    ...table([
      ['planned with', 'trips', 'arrived', 'planned s', 'actual s', 'actual / planned', 'deaths'],
      ...rows,
    ]),
    ...each.flatMap(({ bot, level, from, to, miss }) =>
      miss ? `missed by ${bot} (level ${level}), from ${placeText(from)} to ${placeText(to)}: ${miss}` : [],
    ),
    ...violations.map(violationLine),
    `places drawn and passed over: ${passedOver.unreachable} that no way leads to, ${passedOver.too_dangerous} too dangerous`,
    `bots with no route to anywhere, put back at home: ${marooned}`,
    `planning: median ${planningMs.median} ms, p99 ${planningMs.p99} ms; ${violations.length} violations; ${cpuSeconds.toFixed(1)} s of CPU`,
  ];
}

async function runCheck(options: TripsOptions): Promise<void> {
  const [{ runTrips }, { generateRoster }] = await Promise.all([
    import('../../../harness/sim/trips.ts'),
    import('../../../actors/roster.ts'),
  ]);
  const { trips, seed, levels = { from: 10, to: 60 } } = options;
  const bots = Math.min(options.bots, trips);
  tuneCollector();
  // A world for more bots has more chains of zones, which no way joins.
  const atlas = await openWorld(options, 1);
  try {
    const roster = generateRoster({ atlas, seed, bots, activity: { type: 'idle' } });
    const summary = await summarise(await runTrips({ atlas, roster, seed, trips, levels }));
    console.log(options.json ? JSON.stringify(summary) : describe(summary).join('\n'));
    const isMet = summary.arrived >= TARGET.arrivedShare * trips && summary.overPlanned <= TARGET.overPlanned;
    if (!isMet || summary.violations.length > 0) process.exitCode = 1;
  } finally {
    atlas.close();
  }
}

export function addTripsCommand(program: Command): void {
  withLinksOption(withWorldOptions(program.command('trips')))
    .description(
      'send bots to random places on the embedded realm; fails unless 99.5% arrive, in 1.3 times the planned time',
    )
    .option('--trips <N>', 'how many in all', flags.wholeNumber(1, 100_000), 100)
    .option('--bots <N>', 'how many travel at once', flags.botCount, 25)
    .option('--levels <BAND>', 'their levels, drawn at random (default: 10-60)', flags.levelBand)
    .option('--seed <S>', 'the seed of the places and the dice', flags.seed, DEFAULT_SEED)
    .option('--json', 'print the report, with each trip, in JSON')
    .action(runCheck);
}
