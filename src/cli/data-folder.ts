import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DestinationStream, Logger } from 'pino';
import { loadToken } from '../gateway/token.ts';
import { noteBotsRunning } from '../operator/running-bots.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { Store } from '../store/store.ts';
import { createLog } from './log.ts';
import { linesTo, logFile } from './log-file.ts';

const STDERR = 2;

/** Creates the folder if need be. The log is DATA/botsys.log when `logToFile`, or else standard error. */
export function openDataFolder(
  folder: string,
  logToFile: boolean,
  onStoreFailure: (error: Error) => void,
): { token: string; log: Logger; store: Store } {
  let lines: DestinationStream;
  let store: Store;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // First, since it is what keeps a second process out.
    store = Store.open(folder, onStoreFailure);
    noteBotsRunning(folder);
    lines = logToFile ? logFile(join(folder, 'botsys.log')) : linesTo(STDERR);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot use ${folder} as the data folder: ${messageOf(error)}`);
  }
  const token = loadToken(folder, process.env.BOTSYS_TOKEN);
  return { store, token, log: createLog(lines, token) };
}
