import { rmSync, writeFileSync } from 'node:fs';

/** Writes a file that lasts until the result is called, or else as long as the process. */
export function writePassingNote(path: string, text: string): () => void {
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(path, { force: true });
  };
  writeFileSync(path, text);
  process.on('exit', remove);
  return remove;
}
