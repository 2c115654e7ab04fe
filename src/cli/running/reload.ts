import { isDeepStrictEqual } from 'node:util';
import type { KeyNote, Reloading } from '../../gateway/operations.ts';
import type { Config } from '../config.ts';
import { type Settings, type StartFlags, settle } from '../settings.ts';
import { noteOn, PARTS, type Plan, type Running } from './reload-parts.ts';

/** With another of these, the rest of the file is about another realm, whose passwords this one must not be sent. */
const PLACE_KEYS = ['realm', 'realmName', 'atlas', 'worldSeed', 'data'] as const;
/** `start` does not read it. */
const UNUSED_KEY = 'provision';

type Key = keyof Settings;

const keysThatDiffer = <Values extends object>(one: Values, other: Values): (keyof Values)[] =>
  (Object.keys({ ...one, ...other }) as (keyof Values)[]).filter(
    (key) => key !== UNUSED_KEY && !isDeepStrictEqual(one[key], other[key]),
  );

/** Checks every part of `file` and of the files that it names, and only then applies them. */
export async function reload(
  running: Running,
  given: StartFlags,
  last: Config,
  file: Config,
  scripts: Settings['scripts'],
): Promise<Reloading> {
  const { run } = running;
  const wanted = settle(given, file, scripts);
  const flags: object = { ...given, profiles: given.profile, scripts: given.script };
  const overridden = keysThatDiffer(last, file).filter((key) => Reflect.get(flags, key) !== undefined);
  const edited = keysThatDiffer(run.settings, wanted);
  const noteAll = (keys: Key[]): KeyNote[] =>
    keys.flatMap((key) => (key === 'botsAskedFor' ? [] : noteOn(key, run.settings, wanted)));
  if (PLACE_KEYS.some((key) => edited.includes(key)))
    return { changed: [], needRestart: noteAll(edited), overridden };

  // A key that no part claims stays as it was at the start.
  const fixed = edited.filter((key) => !PARTS.some(({ keys }) => keys.includes(key)));
  const next: Settings = { ...wanted, ...Object.fromEntries(fixed.map((key) => [key, run.settings[key]])) };
  const plans: Plan[] = [];
  for (const part of PARTS) plans.push(await part.check(next, running));

  run.settings = next;
  for (const { changed = [], apply } of plans) if (changed.length > 0) await apply?.();
  return {
    changed: plans.flatMap(({ changed = [] }) => changed),
    needRestart: [...noteAll(fixed), ...plans.flatMap(({ needRestart = [] }) => needRestart)],
    overridden,
  };
}
