import { type Command, Option } from 'commander';
import { counted } from '../gateway/counting.ts';
import type { ReplayOptions, ReplayResult } from '../recording/replay.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import type { InspectOptions } from './inspect-replay.ts';
import { printable } from './table.ts';
import { stoppableBySignal } from './until-stopped.ts';

function describe({
  firstDifference: first,
  frames,
  bots,
  mode,
  crashes,
  endsEarly,
  changes,
}: ReplayResult): string[] {
  const notes = [
    ...crashes.map(
      ({ bot, atSeconds, error, reproduced }) =>
        `${bot} crashed at ${atSeconds} s, and ${reproduced ? 'does so again' : 'does not now'}: ${error}`,
    ),
    ...(endsEarly ? [`the recording is ${endsEarly}, and was replayed up to there`] : []),
  ];
  const what = mode === 'exact' ? 'every packet sent' : 'every world view';
  if (!first)
    return [
      `identical: ${what} by ${counted(bots, 'bot')} in ${frames} frames (${(frames * FRAME_MS) / 1000} s)`,
      ...notes,
    ];
  return [
    `${first.bot} first differs in frame ${first.frame}, at ${first.atSeconds} s`,
    `  recorded  ${first.recorded}`,
    `  replayed  ${first.replayed}`,
    ...(first.charts ? [`  in        ${first.charts.join(' > ')}`] : []),
    ...notes,
    ...changes,
    ...(mode === 'exact' && changes.length > 0
      ? ['--mode view checks the packets alone, whatever has changed']
      : []),
  ];
}

type ReplayFlags = ReplayOptions & Partial<InspectOptions> & { json?: boolean; inspect?: boolean };

async function inspect(
  file: string,
  { host = flags.LOOPBACK, port = 0, mode, bot, atlas, script }: ReplayFlags,
): Promise<void> {
  if (mode === 'view')
    throw new InputError('--inspect runs the statecharts, so it cannot be used with --mode view');
  const runUntilStopped = stoppableBySignal();
  const { inspectReplay } = await import('./inspect-replay.ts');
  await inspectReplay(file, { host, port, bot, atlas, script }, runUntilStopped);
}

async function runReplay(file: string, options: ReplayFlags): Promise<void> {
  if (options.inspect) return inspect(file, options);
  if (options.host !== undefined || options.port !== undefined)
    throw new InputError('--host and --port are for --inspect');
  const { replay } = await import('../api/replay.ts');
  const result = await replay(file, { scripts: options.script, ...options });
  console.log(options.json ? JSON.stringify(result) : describe(result).map(printable).join('\n'));
  if (result.endsEarly === 'damaged')
    throw new InputError(`the recording ${file} is damaged after frame ${result.frames}`);
  if (!result.identical) process.exitCode = 1;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('run a recording again with no server, and compare; a difference fails the run')
    .argument('<FILE>', 'written by --record, or by the flight recorder')
    .option(
      '--mode <MODE>',
      'exact runs the statecharts; view only checks the world view',
      flags.oneOf(['exact', 'view']),
      'exact',
    )
    .option('--bot <NAME>', 'replay this bot alone')
    .option('--atlas <FILE>', 'in place of the atlas that the recording names', flags.path)
    .option('--script <FILE>', 'a script that it was made with, which is run; may be repeated', flags.paths)
    .option('--json', 'print the result in JSON')
    .addOption(new Option('--inspect', 'open it in the inspector, with a scrubber').conflicts('json'))
    .option('--port <P>', "with --inspect, the page's port (default: a free one)", flags.port)
    .option('--host <H>', `with --inspect, the address to listen on (default: ${flags.LOOPBACK})`, flags.host)
    .action(runReplay);
}
