import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DestinationStream, Logger } from 'pino';
import { loadToken } from '../../gateway/token.ts';
import { noteBotsRunning } from '../../operator/running-bots.ts';
import { InputError, messageOf } from '../../runtime/input-error.ts';
import { Store } from '../../store/store.ts';
import { createLog } from './log.ts';
import { linesToStderr, logFile } from './log-file.ts';

export type LogPlace = 'file' | 'stderr' | 'nowhere';

const LOGS: Record<LogPlace, (folder: string) => DestinationStream> = {
  file: (folder: string) => logFile(join(folder, 'botsys.log')),
  stderr: linesToStderr,
  nowhere: () => ({ write() {} }),
};

/** Creates the folder if need be. Call `release` once the store is closed. */
export function openDataFolder(
  folder: string,
  logsTo: LogPlace,
  onStoreFailure: (error: Error) => void,
): { token: string; log: Logger; store: Store; release(): void } {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const token = loadToken(folder, process.env.BOTSYS_TOKEN);
    // It keeps a second process out, before that could write over the first one's note or log.
    const store = Store.open(folder, onStoreFailure);
    return { store, token, log: createLog(LOGS[logsTo](folder), token), release: noteBotsRunning(folder) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot use ${folder} as the data folder: ${messageOf(error)}`);
  }
}
