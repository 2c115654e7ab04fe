import type { Command } from 'commander';
import { DEFAULT_FILE, DEFAULTS } from './defaults.ts';
import * as flags from './flags.ts';
import type { StartFlags } from './settings.ts';
import { stoppableBySignal } from './until-stopped.ts';
import { withLinksOption, withTacticsOption, withWorldOptions } from './world.ts';

// Commander is given no defaults, since they would hide the file's values.
const orElse = (text: string, fallback: string | number): string => `${text} (default: ${fallback})`;

export function addStartCommand(program: Command): void {
  const command = program
    .command('start')
    .description('run the bots and the gateway, on the embedded realm unless --realm is given')
    .option('--config <FILE>', orElse('settings and accounts; flags override it', DEFAULT_FILE), flags.path)
    .option(
      '--bots <N>',
      orElse('how many bots', `${DEFAULTS.bots}, or every listed account`),
      flags.botCount,
    )
    .option('--port <P>', orElse("the gateway's port; 0 picks one", DEFAULTS.port), flags.port)
    .option('--host <H>', orElse('the address that the gateway listens on', DEFAULTS.host), flags.host)
    .option(
      '--data <DIR>',
      orElse('the folder for the store, the token and the log', DEFAULTS.data),
      flags.path,
    )
    .option('--seed <S>', orElse("the seed of the bots' choices", DEFAULTS.seed), flags.seed)
    .option('--speed <X>', 'run the embedded realm X times as fast as the clock', flags.speed)
    .option('--profile <FILE>', 'a profile of your own; may be repeated', flags.paths)
    .option('--script <FILE>', 'a script of your own, as in docs/scripting.md; may be repeated', flags.paths)
    .option('--record <FILE>', 'record every bot, for botsys replay', flags.path)
    .option(
      '--drain <TIME>',
      orElse('how long a shutdown waits for logouts', `${DEFAULTS.drain}s`),
      flags.durationSeconds,
    )
    .option('--realm <HOST:PORT>', "your emulator's logon server; needs --atlas", flags.realmAddress);
  withTacticsOption(withLinksOption(withWorldOptions(command))).action(async (given: StartFlags) => {
    const runUntilStopped = stoppableBySignal();
    const { serve } = await import('./running/serve.ts');
    await serve(given, runUntilStopped);
  });
}
