import type { Repertoire } from '../../machines/repertoire.ts';
import { loadScripts } from '../scripts/load-scripts.ts';
import { type Config, readConfig } from './config.ts';
import type { StartFlags } from './settings.ts';

/** The config, and the scripts that it or the flags name. `last` is kept if none of its files has changed. */
export async function readSetUp(
  given: StartFlags,
  last?: Repertoire,
): Promise<{ file: Config; scripts: Repertoire }> {
  const named = given.script ?? readConfig(given.config, 'any').scripts;
  const scripts = await loadScripts(named, last);
  return { file: readConfig(given.config, scripts), scripts };
}
