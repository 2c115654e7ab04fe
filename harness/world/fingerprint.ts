import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const IMPORT = /^(?!import type)(?:import|export)\b[^;]*? from ['"]([^'"]+)['"]/gm;

/** A short hash of a module, of the project's modules that it runs, and of the versions of the packages that they use. */
export function fingerprintOf(moduleUrl: string): string {
  const { dependencies } = createRequire(import.meta.url)('#package.json');
  const hash = createHash('sha256');
  const modules = new Set([moduleUrl]);
  for (const url of modules) {
    const source = readFileSync(new URL(url), 'utf8');
    hash.update(source);
    for (const [, path] of source.matchAll(IMPORT)) {
      if (path.startsWith('.')) modules.add(new URL(path, url).href);
      else hash.update(dependencies[path] ?? '');
    }
  }
  return hash.digest('hex').slice(0, 12);
}
