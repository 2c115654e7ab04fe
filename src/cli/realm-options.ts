import type { Command } from 'commander';
import { DEFAULT_FILE, DEFAULTS } from './defaults.ts';
import * as flags from './flags.ts';

/** The flags of `start` that say which realm and whose bots. Each overrides its key in the config. */
export const withRealmOptions = (command: Command): Command =>
  command
    .option('--config <FILE>', `settings and accounts (default: ${DEFAULT_FILE})`, flags.path)
    .option('--data <DIR>', `the folder for the bots' passwords (default: ${DEFAULTS.data})`, flags.path)
    .option('--realm <HOST:PORT>', "your emulator's logon server", flags.realmAddress)
    .option('--atlas <FILE>', 'its atlas, as written by botsys import', flags.path);
