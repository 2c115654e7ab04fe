import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { createJiti, type ModuleCache } from 'jiti';
import { readSmallFile } from '../cli/yaml-file.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { type ScriptFiles, shortPath } from './script-files.ts';

const MAX_BYTES = 2 ** 20;
const EXTENSIONS = ['.ts', '.mts', '.js', '.mjs'];
/** It imports this module, so it can be had only once that has loaded. */
const ENTRY = new URL(`../index${extname(import.meta.url)}`, import.meta.url).href;

const nodeCache = createRequire(import.meta.url).cache;

interface Evaluated {
  file: string;
  digest: string;
  exports: object;
}

/** The loader's and Node's messages go on with a place or a list of modules, on further lines. XState's break after a colon. */
const firstLineOf = (error: unknown): string => messageOf(error).replace(/:\n/, ': ').split('\n')[0].trim();

/** Runs scripts afresh, each time that it is made. A file that several of them import is run once. */
export async function evaluator(files: ScriptFiles): Promise<(path: string) => Evaluated> {
  const jiti = createJiti(import.meta.url, {
    virtualModules: { botsys: await import(/* @vite-ignore */ ENTRY) },
    moduleCache: false,
    // It would be in a temporary folder that other users can write to.
    fsCache: false,
    tryNative: false,
  });
  const cache: ModuleCache = {};
  return (path) => {
    if (!EXTENSIONS.includes(extname(path)))
      throw new InputError(`the script ${path} must end in one of ${EXTENSIONS.join(', ')}`);
    const source = readSmallFile(path, 'script', MAX_BYTES).replace(/^\ufeff/, '');
    if (source.includes('\0')) throw new InputError(`${path} is not UTF-8 text; save it as UTF-8`);
    const file = files.follow(path);
    const known = new Set(Object.keys(nodeCache));
    const note = (): string => {
      // The loader leaves JSON and CommonJS to Node, which would keep them through a reload.
      const native = Object.keys(nodeCache).filter((name) => !known.has(name));
      const digest = files.add(file, [...Object.keys(cache), ...native]);
      for (const name of native) if (files.has(name)) delete nodeCache[name];
      return digest;
    };
    try {
      // Not `jiti.import`, which leaves plain ES modules to Node: they could be neither reloaded nor given botsys.
      const exports =
        cache[file]?.exports ?? jiti.evalModule(source, { filename: file, cache, forceTranspile: true });
      return { file, exports: exports as object, digest: note() };
    } catch (error) {
      note();
      throw new InputError(`${files.placeOf(error) ?? shortPath(file)}: ${firstLineOf(error)}`, {
        cause: error,
      });
    }
  };
}
