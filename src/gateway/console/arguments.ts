import type { z } from 'zod';
import type { Assignment } from '../../../machines/activities/catalog.ts';
import { badRequest } from '../refusal.ts';
import type { Subject } from '../subject.ts';
import { refuseUnknownPlaces } from '../unknown-place.ts';
import type { Argument } from './command.ts';
import { advice, alike, checked, choicesOf, completePairs, readPairs, shapeOf, valueFrom } from './pairs.ts';
import { glossaryOf } from './vocabulary.ts';
import { quoted } from './words.ts';

export { oneBot, type Standing, selection, selector } from './selection.ts';

/** One word, converted and checked by a schema. It may be left out if the schema takes `undefined`. */
export const value = <Value>(
  label: string,
  about: string,
  schema: z.ZodType<Value>,
  complete?: (subject: Subject) => string[],
): Argument<Value> => ({
  label,
  about,
  isOptional: schema.safeParse(undefined).success,
  read: ([word]) => checked(schema, word && valueFrom(word.text, shapeOf(schema)), label),
  complete: (_, subject) =>
    (complete?.(subject) ?? choicesOf(shapeOf(schema))).map((choice) => ({ text: `${quoted(choice)} ` })),
});

/** The rest of the line as it was typed, but for quotes round the whole of it. */
export const text = (label: string, about: string): Argument<string> => ({
  label,
  about,
  takesRest: true,
  read: ([first, ...others], _, line) =>
    first.isLiteral && !first.isOpen && others.length === 0 ? first.text : line.slice(first.from).trimEnd(),
});

export const optional = <Value>(argument: Argument<Value>): Argument<Value | undefined> => ({
  ...argument,
  isOptional: true,
  read: (words, subject, line) => (words.length > 0 ? argument.read(words, subject, line) : undefined),
});

type Listed = { description: string; parameters: z.ZodType<object> };

export function activityNamed(
  { repertoire: { activities } }: Subject,
  typed: string,
): (Listed & { type: string }) | undefined {
  const type = alike(typed, Object.keys(activities));
  return type === undefined ? undefined : { ...activities[type], type };
}

/** An Activity, and then its parameters. */
export const activity = (): Argument<Assignment> => ({
  label: 'ACTIVITY [KEY=VALUE...]',
  about: 'an Activity and its parameters; see help activities',
  takesRest: true,
  read([{ text: typed }, ...pairs], subject) {
    const found = activityNamed(subject, typed);
    if (!found)
      throw badRequest(
        `there is no Activity ${typed}${advice(typed, Object.keys(subject.repertoire.activities))}`,
      );
    if (pairs.at(-1)?.isOpen) throw badRequest('a quote is not closed');
    const { type, parameters } = found;
    const assignment = { type, ...readPairs(pairs, parameters, type, glossaryOf(subject)) } as Assignment;
    refuseUnknownPlaces(subject, assignment);
    return assignment;
  },
  complete([first, ...pairs], subject) {
    if (pairs.length === 0)
      return Object.entries(subject.repertoire.activities).map(([type, { description }]) => ({
        text: `${type} `,
        about: description,
      }));
    const found = activityNamed(subject, first.text);
    return found ? completePairs(pairs, found.parameters, glossaryOf(subject)) : [];
  },
});
