import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

const isPackaged = (file: string): boolean => file.split(/[\\/]/).includes('node_modules');

/** From the working folder, if it lies within that. */
export function shortPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith(`..${sep}`) || isAbsolute(path) ? file : path;
}

function digestOf(file: string): string {
  try {
    return createHash('sha256').update(readFileSync(file)).digest('hex');
  } catch {
    return '';
  }
}

/** The files that scripts were loaded from, as they were then. Installed packages are not among them. */
export class ScriptFiles {
  readonly #digests = new Map<string, string>();
  readonly #targets = new Map<string, string>();

  get haveChanged(): boolean {
    return (
      [...this.#targets].some(([path, file]) => !existsSync(path) || realpathSync(path) !== file) ||
      [...this.#digests].some(([file, digest]) => digestOf(file) !== digest)
    );
  }

  /** The file that a script's path leads to. A link that comes to lead elsewhere is a change too. */
  follow(path: string): string {
    const file = realpathSync(path);
    this.#targets.set(path, file);
    return file;
  }

  has(file: string): boolean {
    return this.#digests.has(file);
  }

  /** Returns one digest of a script and of those of the files that are new, wherever they lie. */
  add(script: string, loaded: string[]): string {
    const added = [script, ...loaded.filter((file) => !this.#digests.has(file) && !isPackaged(file))];
    for (const file of added) this.#digests.set(file, digestOf(file));
    const digests = [...new Set(added)].map((file) => this.#digests.get(file));
    return createHash('sha256').update(digests.sort().join()).digest('hex').slice(0, 16);
  }

  /** The innermost line of an error's stack that is in one of them. The loader keeps each line where it was. */
  placeOf(error: unknown): string | undefined {
    const stack = error instanceof Error ? (error.stack ?? '').replaceAll('\\', '/') : '';
    for (const frame of stack.split('\n')) {
      for (const file of this.#digests.keys()) {
        const [, after] = frame.split(`${file.replaceAll('\\', '/')}:`);
        const line = Number.parseInt(after, 10);
        if (line) return `${shortPath(file)}:${line}`;
      }
    }
    return undefined;
  }
}
