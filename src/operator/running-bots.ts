import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// An account has one session, so a command that logs a bot in would throw out the one that is playing.

const pathIn = (dataFolder: string): string => join(dataFolder, 'start.pid');

export function noteBotsRunning(dataFolder: string): void {
  writeFileSync(pathIn(dataFolder), `${process.pid}\n`);
  process.once('exit', () => rmSync(pathIn(dataFolder), { force: true }));
}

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
