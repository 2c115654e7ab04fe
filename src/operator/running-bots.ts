import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePassingNote } from './passing-note.ts';

// An account has one session, so a command that logs a bot in would throw out the one that is playing.

const pathIn = (dataFolder: string): string => join(dataFolder, 'start.pid');

export const noteBotsRunning = (dataFolder: string): (() => void) =>
  writePassingNote(pathIn(dataFolder), `${process.pid}\n`);

/** Words for the `botsys start` that is using a data folder, if one is. */
export function runningBots(dataFolder: string): string | undefined {
  try {
    const pid = Number(readFileSync(pathIn(dataFolder), 'utf8'));
    if (!(pid > 0) || pid === process.pid) return undefined;
    process.kill(pid, 0);
    return `botsys start is running (process ${pid}, by ${pathIn(dataFolder)})`;
  } catch {
    return undefined;
  }
}
