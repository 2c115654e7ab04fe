import type { Config } from './config.ts';
import { LOOPBACK } from './flags.ts';
import { DEFAULT_BOTS, DEFAULT_SEED } from './world.ts';

// Every command's help needs these, so this file loads no schema.

export const DEFAULT_FILE = 'botsys.yaml';

export const DEFAULTS = {
  bots: DEFAULT_BOTS,
  port: 8470,
  host: LOOPBACK,
  data: '.botsys',
  seed: DEFAULT_SEED,
  speed: 1,
  /** As on all three emulators. 0 is no limit, there and here. */
  playerLimit: 100,
  freeSlots: 10,
  loginsPerSecond: 10,
  /** In seconds. */
  drain: 60,
  flightRecorder: true,
  accountPrefix: 'BOT',
  activity: { type: 'auto' } as NonNullable<Config['activity']>,
  accounts: [] as NonNullable<Config['accounts']>,
};
