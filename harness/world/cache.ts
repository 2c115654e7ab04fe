import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { openSections } from '../../src/atlas/atlas-file.ts';
import { InputError, messageOf } from '../../src/runtime/input-error.ts';

const UNUSED_MS = 30 * 24 * 3600_000;
/** Drafts that a crash has left behind included. Nothing else in the folder is touched. */
const CACHED_NAME =
  /^(ground-[\da-f]+\.navmesh|world-\d+-\d+(start)?-[\da-f]+\.atlas)(\.[\da-f-]{36}(\.\d+\.partial)?)?$/;

/** An atlas checks a section only as it reads it, which would be in mid-run. */
function isIntact(path: string): boolean {
  try {
    const sections = openSections(path);
    try {
      for (const name of sections.names()) sections.read(name);
    } finally {
      sections.close();
    }
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Each new version of botsys leaves the files of the last behind. */
async function dropUnused(folder: string): Promise<void> {
  const drop = async (path: string): Promise<void> => {
    if ((await stat(path)).mtimeMs < Date.now() - UNUSED_MS) await rm(path);
  };
  const names = (await readdir(folder)).filter((name) => CACHED_NAME.test(name));
  // Another process may be at the same work, or have the file open.
  await Promise.allSettled(names.map((name) => drop(join(folder, name))));
}

/** The path of a file in the cache, which `write` makes if it is absent or damaged. */
export async function cached(
  folder: string,
  name: string,
  write: (path: string) => Promise<void>,
): Promise<string> {
  const path = join(folder, name);
  if (isIntact(path)) {
    // A cache may be read-only.
    await utimes(path, new Date(), new Date()).catch(() => {});
    return path;
  }
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`cannot keep worlds in ${folder}: ${messageOf(error)}`);
  });
  // Whoever else is making this file writes the same bytes under another name; the last rename stays.
  const own = `${path}.${randomUUID()}`;
  await write(own);
  await rename(own, path);
  await dropUnused(folder);
  return path;
}
