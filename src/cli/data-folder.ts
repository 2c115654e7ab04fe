import { mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { destination, type Logger, pino } from 'pino';
import { loadToken } from '../gateway/token.ts';
import { noteBotsRunning } from '../operator/running-bots.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';

import { Store } from '../store/store.ts';

const STDERR = 2;
/** Lines are written off the frame loop, and dropped while this much is waiting. */
const MAX_UNWRITTEN_LOG_BYTES = 8 * 1024 * 1024;

/** Creates the folder if need be. The log is DATA/botsys.log when `logToFile`, or else standard error. */
export function openDataFolder(
  folder: string,
  logToFile: boolean,
  onStoreFailure: (error: Error) => void,
): { token: string; log: Logger; store: Store } {
  let fd = STDERR;
  let store: Store;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // First, since it is what keeps a second process out.
    store = Store.open(folder, onStoreFailure);
    noteBotsRunning(folder);
    if (logToFile) fd = openSync(join(folder, 'botsys.log'), 'a', 0o600);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot use ${folder} as the data folder: ${messageOf(error)}`);
  }
  const lines = destination({ dest: fd, sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES });
  // A full disk must not stop the bots.
  lines.on('error', () => {});
  return { store, token: loadToken(folder, process.env.BOTSYS_TOKEN), log: pino({ base: undefined }, lines) };
}
