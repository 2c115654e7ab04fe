import { fstatSync, openSync, renameSync } from 'node:fs';
import { type DestinationStream, destination } from 'pino';

/** Lines are written off the frame loop, and dropped while this much is waiting. */
const MAX_UNWRITTEN_BYTES = 8 * 2 ** 20;
const MAX_FILE_BYTES = 64 * 2 ** 20;
const STDERR = 2;

function linesTo(fd: number): ReturnType<typeof destination> {
  const lines = destination({ dest: fd, sync: false, maxLength: MAX_UNWRITTEN_BYTES });
  // A full disk must not stop the bots.
  lines.on('error', () => {});
  return lines;
}

export const linesToStderr = (): DestinationStream => linesTo(STDERR);

/** Appends to `path`. A file that is full becomes `PATH.previous`, so weeks of running take twice that at most. */
export function logFile(path: string, maxBytes = MAX_FILE_BYTES): DestinationStream {
  const open = (): number => openSync(path, 'a', 0o600);
  const first = open();
  let lines = linesTo(first);
  let bytes = fstatSync(first).size;
  const turnOver = (): void => {
    bytes = 0;
    try {
      renameSync(path, `${path}.previous`);
      const full = lines;
      lines = linesTo(open());
      full.end();
    } catch {
      // The old file goes on taking the lines, until the next try.
    }
  };
  return {
    write(line) {
      if (bytes >= maxBytes) turnOver();
      bytes += Buffer.byteLength(line);
      lines.write(line);
    },
  };
}
