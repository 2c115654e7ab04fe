import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const pathIn = (dataFolder: string): string => join(dataFolder, 'gateway.json');

/** For `botsys console`, which cannot know a port that was picked. */
export function noteGatewayAddress(dataFolder: string, url: string): void {
  writeFileSync(pathIn(dataFolder), `${JSON.stringify({ url, pid: process.pid })}\n`);
  process.once('exit', () => rmSync(pathIn(dataFolder), { force: true }));
}

/** A process that was killed leaves its note behind, and its port may be another program's by now. */
export function gatewayAddressIn(dataFolder: string): URL | undefined {
  try {
    const { url, pid } = JSON.parse(readFileSync(pathIn(dataFolder), 'utf8'));
    process.kill(pid, 0);
    return new URL(url);
  } catch {
    return undefined;
  }
}
