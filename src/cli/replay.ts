import type { Command } from 'commander';
import type { ReplayOptions, ReplayResult } from '../recording/replay.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { InputError } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { printable } from './table.ts';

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
      `identical: ${what} by ${bots} bot${bots === 1 ? '' : 's'} in ${frames} frames (${(frames * FRAME_MS) / 1000} s)`,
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

async function runReplay(
  file: string,
  options: ReplayOptions & { atlas?: string; json?: boolean },
): Promise<void> {
  const { replay } = await import('../index.ts');
  const result = await replay(file, options);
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
    .option('--json', 'print the result in JSON')
    .action(runReplay);
}
