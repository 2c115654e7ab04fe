import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Activity } from '../../machines/activities/activity.ts';
import { BUILT_IN_REPERTOIRE, Repertoire, type ScriptLabel } from '../../machines/repertoire.ts';
import type { ProfileText } from '../../profiles/profile.ts';
import type { Command } from '../decision/commands/command.ts';
import { definitionBehind } from '../runtime/definitions.ts';
import { InputError } from '../runtime/input-error.ts';
import { Gathering } from './gathering.ts';
import { ScriptFiles } from './script-files.ts';

/** The path of a script, or one thing that a script might export. */
export type Script = string | Activity | Command | ProfileText;

const origins = new WeakMap<Repertoire, { scripts: Script[]; files: ScriptFiles }>();

/**
 * Runs the scripts, and gathers what they export. Whatever is wrong with one is an `InputError` that gives its
 * file and line. `last` is the answer, with nothing run, if no file of it has changed.
 */
export async function loadScripts(given: readonly Script[] = [], last?: Repertoire): Promise<Repertoire> {
  if (given.length === 0) return BUILT_IN_REPERTOIRE;
  const scripts = [...new Set(given.map((one) => (typeof one === 'string' ? resolve(one) : one)))];
  const before = last && origins.get(last);
  if (before && isDeepStrictEqual(before.scripts, scripts) && !before.files.haveChanged) return last;

  const files = new ScriptFiles();
  const hasFiles = scripts.some((one) => typeof one === 'string');
  const evaluate = hasFiles ? await (await import('./evaluate.ts')).evaluator(files) : undefined;
  const gathering = new Gathering(files);
  const labels = scripts.map((script): ScriptLabel => {
    if (typeof script !== 'string' || !evaluate) {
      if (!definitionBehind(script))
        throw new InputError(
          'a script is a path, or what defineActivity, defineCommand or defineProfile gives',
        );
      return { path: gathering.add(script as object) };
    }
    const { file, digest, exports } = evaluate(script);
    const things = Object.values(exports).flat().filter(definitionBehind);
    if (things.length === 0)
      throw new InputError(`${script} exports nothing from defineActivity, defineCommand or defineProfile`);
    for (const thing of things) gathering.add(thing);
    return { path: file, digest };
  });
  const repertoire = new Repertoire({
    scripts: labels,
    activities: gathering.activities,
    commands: gathering.commands,
    profiles: gathering.profiles,
    placeOf: (error, activity) => files.placeOf(error) ?? files.placeOf(definitionBehind(activity)?.origin),
  });
  origins.set(repertoire, { scripts, files });
  return repertoire;
}
