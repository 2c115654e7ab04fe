import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../../runtime/input-error.ts';

const causeOf = (error: unknown): string =>
  (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'it is missing' : messageOf(error);

/** The folder that an emulator's `DataDir` names. Whatever goes wrong in it is told with the file's path. */
export class DataFolder {
  constructor(readonly path: string) {}

  /** Sorted, so that the same folder always gives the same atlas. */
  async list(folder = ''): Promise<string[]> {
    const path = join(this.path, folder);
    try {
      return (await readdir(path)).sort();
    } catch (error) {
      throw new InputError(`cannot read the folder ${path}: ${causeOf(error)}`);
    }
  }

  async read<T>(folder: string, name: string, parse: (bytes: Buffer) => T): Promise<T> {
    const path = join(this.path, folder, name);
    try {
      return parse(await readFile(path));
    } catch (error) {
      throw new InputError(`cannot import ${path}: ${causeOf(error)}`);
    }
  }
}
