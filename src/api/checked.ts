import { z } from 'zod';
import { InputError } from '../runtime/input-error.ts';
import { suggest } from '../runtime/suggest.ts';
import type { Script } from '../scripts/load-scripts.ts';

/** One script may stand for a list, as in the config. The loader says what is wrong with any. */
export const scriptsOption = z
  .unknown()
  .transform((given) => (given === undefined ? undefined : ([given].flat() as Script[])))
  .optional();

/** An argument of a program's, whose types nobody may have checked. An error names `what` and the key. */
export function checked<Shape extends z.ZodRawShape>(
  given: unknown,
  what: string,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const { data, error } = z.strictObject(shape).safeParse(given);
  if (!error) return data;
  const [issue] = error.issues;
  const cause =
    issue.code === 'unrecognized_keys'
      ? [`unknown key ${issue.keys[0]}`, suggest(issue.keys[0], Object.keys(shape)) ?? []].flat().join('; ')
      : issue.message;
  throw new InputError([what, ...issue.path, cause].join(': '));
}
