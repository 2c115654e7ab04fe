// npm run bench:inspector -- --bots 5000 --active 300
import { availableParallelism, cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import * as flags from '../../../dist/src/cli/flags.js';
import { table } from '../../../dist/src/cli/table.js';
import { spaced } from '../../../dist/src/runtime/spaced.js';
import { timeQueries, weighStalledClients } from './gateway-figures.js';
import { costViews, timeChanges, timeLoads } from './page-figures.js';
import { startRuntime } from './runtime.js';

const PARTS = ['loads', 'changes', 'queries', 'cpu', 'stalled'];

const program = new Command('bench:inspector')
  .description('measure what watching costs, in Chromium; build first')
  .option('--bots <N>', 'how many are online', flags.botCount, 1000)
  .option('--active <N>', 'how many of them run auto, while the rest idle', flags.slotCount, 200)
  .option('--for <TIME>', 'the length of each window of CPU', flags.durationSeconds, 15)
  .option('--rounds <N>', 'windows for each view', flags.botCount, 3)
  .option('--samples <N>', 'of each query; a fifth as many changes', flags.botCount, 200)
  .addOption(new Option('--only <PART...>', 'measure only these').choices(PARTS).default(PARTS))
  .option(
    '--embedded',
    'play on the embedded realm, which keeps in step with bots that fall behind the clock',
  )
  .option('--atlas <FILE>', 'use this atlas, rather than a generated world')
  .option('--no-webgl', 'leave the 3D view blank; with no GPU, drawing it takes the cores from the bots')
  .option('--json', 'print the report in JSON')
  .parse();
const { bots, active, for: seconds, rounds, samples, only, embedded, atlas, webgl, json } = program.opts();
if (active >= bots) program.error('--active must leave one bot idle');
const programs = await runnerImport(fileURLToPath(new URL('../../support/programs.ts', import.meta.url)));
const executablePath = programs.module.findChromium();
if (!executablePath) program.error('Chromium is not on the PATH; set BOTSYS_CHROMIUM');
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

console.error(`${bots} bots: logging in`);
const runtime = await startRuntime({ bots, active, embedded, atlas });
const browser = await chromium.launch({
  executablePath,
  args: [webgl ? '--enable-unsafe-swiftshader' : '--disable-3d-apis'],
});
const stage = { browser, ...runtime };
const [busy, idle] = await stage.ask('ends');
await sleep(1000 * seconds);

const views = {
  fleet: 'view=fleet',
  map: `view=map&bot=${busy}`,
  chart: `view=bot&bot=${busy}`,
  follow: `view=bot&bot=${busy}&main=follow`,
};
const inTable = { hash: `view=fleet&q=name%3D${idle}`, selector: 'tbody tr' };
const inChart = { hash: `view=bot&bot=${idle}`, selector: '.lane[aria-label^="Activity"] strong' };

const measures = {
  loads: async () => [{ usable: 'fleet', ...(await timeLoads(stage, idle, rounds)) }],
  changes: async () => [
    { shownIn: 'table', ...(await timeChanges(stage, idle, inTable, samples / 5)) },
    { shownIn: 'chart', ...(await timeChanges(stage, idle, inChart, samples / 5)) },
  ],
  queries: async () => [
    { query: '/api/bots', ...(await timeQueries(stage, '/api/bots', samples)) },
    { query: '/api/bots/:name', ...(await timeQueries(stage, `/api/bots/${busy}`, samples)) },
  ],
  cpu: () => costViews(stage, views, { bots, seconds, rounds }),
  stalled: () => weighStalledClients(stage),
};

const rounded = (value) => (typeof value === 'number' ? Math.round(100 * value) / 100 : value);
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, Chromium ${browser.version()}`;
const report = { machine, bots, active, webgl };
for (const part of only) {
  console.error(`${bots} bots: measuring ${part}`);
  await stage.ask('lap');
  const rows = await measures[part]();
  const { frameSeconds, wallSeconds, longestTurnMs } = await stage.ask('lap');
  report[part] = { rows, online: await stage.ask('online') };
  // The windows of CPU are laps themselves, and give their own.
  if (part !== 'cpu') Object.assign(report[part], { pace: frameSeconds / wallSeconds, longestTurnMs });
  if (json) continue;
  const { online, pace } = report[part];
  const lines = table([
    Object.keys(rows[0]).map((key) => spaced(key).replace(/(\d)ms/, '$1 ms')),
    ...rows.map((row) => Object.values(row).map(rounded)),
  ]);
  console.log(
    `${lines.join('\n')}\n${online} online${pace ? `, at ${rounded(pace)} of the clock's pace; the gateway's longest turn took ${Math.round(longestTurnMs)} ms` : ''}\n`,
  );
}
console.log(json ? JSON.stringify(report, (_, value) => rounded(value)) : machine);
await browser.close();
process.exit();
