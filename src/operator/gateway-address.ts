import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePassingNote } from './passing-note.ts';

const pathIn = (dataFolder: string): string => join(dataFolder, 'gateway.json');

/** For `botsys console`, which cannot know a port that was picked. */
export const noteGatewayAddress = (dataFolder: string, url: string): (() => void) =>
  writePassingNote(pathIn(dataFolder), `${JSON.stringify({ url, pid: process.pid })}\n`);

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
