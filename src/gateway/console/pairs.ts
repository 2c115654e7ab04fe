import { z } from 'zod';
import { suggest } from '../../runtime/suggest.ts';
import { badRequest } from '../refusal.ts';
import type { Suggestion } from './result.ts';
import { quoted, type Word } from './words.ts';

// Words of the form key=value, read and completed by a schema.

type Shape = z.core.JSONSchema.JSONSchema;

/** The names that a key's value may be given by, each with what it stands for. */
export type Glossary = (key: string) => Map<string, string | number> | undefined;

const LONGEST_HINT = 16;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)$/;
const TRUTH = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

export const shapeOf = (schema: z.ZodType): Shape =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

const formsOf = (shape: Shape): Shape[] => (shape.anyOf ?? shape.oneOf)?.flatMap(formsOf) ?? [shape];
const propertiesOf = (shape: Shape): Record<string, Shape> =>
  Object.assign({}, ...formsOf(shape).map((form) => form.properties));
const isNumeric = ({ type }: Shape): boolean => type === 'number' || type === 'integer';

/** `until-level` and `UNTILLEVEL` are both `untilLevel`. */
const bare = (word: string): string => word.toLowerCase().replace(/[-_]/g, '');
export const alike = (typed: string, words: string[]): string | undefined =>
  words.find((word) => bare(word) === bare(typed));

/** The end of a complaint about a word that is not one of `words`. */
export function advice(typed: string, words: string[]): string {
  if (words.length === 0) return '';
  const guess = typed.length <= 100 ? suggest(typed, words) : undefined;
  return guess ? `; ${guess}` : words.length <= 12 ? `; try ${words.join(', ')}` : '';
}

export const choicesOf = (shape: Shape): string[] =>
  formsOf(shape).flatMap((form) =>
    form.type === 'boolean' ? ['true', 'false'] : (form.enum ?? [form.const ?? []].flat()).map(String),
  );

/** What to write for a value, such as `2..60` or `X,Y,Z`. */
const hintOf = (shape: Shape): string =>
  formsOf(shape)
    .map((form) => {
      if (choicesOf(form).length > 0) return choicesOf(form).join('|');
      if (form.type === 'object') return Object.keys(propertiesOf(form)).join().toUpperCase();
      if (form.type === 'array') return 'A,B';
      if (!isNumeric(form)) return 'TEXT';
      const { minimum, maximum = Number.POSITIVE_INFINITY } = form;
      return minimum !== undefined && maximum < 1000 ? `${minimum}..${maximum}` : 'N';
    })
    .join('|');

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badRequest(`${text} is not JSON`);
  }
}

/** The value that a word stands for. What fits no form stays text, for the schema to complain of. */
export function valueFrom(text: string, shape: Shape): unknown {
  const items = text.split(',');
  for (const form of formsOf(shape)) {
    const isNested = form.type === 'object' || form.type === 'array';
    const keys = Object.keys(propertiesOf(form));
    if (isNested && /^[{[]/.test(text)) return fromJson(text);
    if (isNumeric(form) && NUMBER.test(text)) return Number(text);
    if (form.type === 'boolean' && TRUTH.has(bare(text))) return TRUTH.get(bare(text));
    if (form.type === 'array') return items.map((item) => valueFrom(item, (form.items ?? {}) as Shape));
    if (form.type === 'object' && items.every((item) => NUMBER.test(item))) {
      if (items.length === keys.length)
        return Object.fromEntries(keys.map((key, index) => [key, Number(items[index])]));
      if (items.length > 1) throw badRequest(`${text} should be ${hintOf(form)}`);
    }
  }
  return alike(text, choicesOf(shape)) ?? text;
}

/** Checks a value, and refuses it in one line that begins with `owner`. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, owner: string): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  let [issue] = result.error.issues;
  const path = [...issue.path];
  // Of a union's forms, the one that was meant complains of a part.
  const inner = issue.code === 'invalid_union' && issue.errors.flat().find((one) => one.path.length > 0);
  if (inner) issue = inner;
  const what = [owner, [...path, ...(inner ? inner.path : [])].join('.')].join(' ').trim();
  if (issue.input === undefined) throw badRequest(`${what} is missing`);
  if (issue.code === 'invalid_value')
    throw badRequest(
      `${what} cannot be ${issue.input}${advice(String(issue.input), issue.values.map(String))}`,
    );
  throw badRequest(`${what}: ${issue.message}`);
}

function named(text: string, shape: Shape, key: string, glossary?: Glossary): unknown {
  const value = valueFrom(text, shape);
  const names = typeof value === 'string' && formsOf(shape).every(isNumeric) ? glossary?.(key) : undefined;
  if (!names) return value;
  const name = alike(text, [...names.keys()]);
  if (name === undefined)
    throw badRequest(`there is no ${key} named ${text}${advice(text, [...names.keys()])}`);
  return names.get(name);
}

/** A nested value is written `at=1,2,3`, `at.x=1 at.y=2 at.z=3` or as JSON. A flag alone is `flag=true`. */
export function readPairs<Value>(
  words: Word[],
  schema: z.ZodType<Value>,
  owner: string,
  glossary?: Glossary,
): Value {
  const root = shapeOf(schema);
  const values: Record<string, unknown> = {};
  for (const { text } of words) {
    const [path, ...rest] = text.split('=');
    const steps = path.split('.');
    let [holder, shape] = [values, root];
    for (const [index, step] of steps.entries()) {
      const keys = Object.keys(propertiesOf(shape));
      const key = alike(step, keys);
      if (key === undefined) throw badRequest(`${owner} takes no ${path}${advice(step, keys)}`);
      shape = propertiesOf(shape)[key];
      const isLeaf = index === steps.length - 1;
      if (Object.hasOwn(holder, key) && (isLeaf || typeof holder[key] !== 'object'))
        throw badRequest(`${key} is given twice`);
      if (!isLeaf) {
        holder[key] ??= {};
        holder = holder[key] as Record<string, unknown>;
      } else if (rest.length > 0) holder[key] = named(rest.join('='), shape, key, glossary);
      else if (shape.type === 'boolean') holder[key] = true;
      else throw badRequest(`${key} needs a value: ${key}=${hintOf(shape)}`);
    }
  }
  return checked(schema, values, owner);
}

interface Pair {
  key: string;
  /** `limit=N`, or a flag's key alone. */
  usage: string;
  isFlag: boolean;
  about: string;
}

export const pairsOf = (schema: z.ZodType): Pair[] =>
  Object.entries(propertiesOf(shapeOf(schema))).map(([key, shape]) => {
    const isFlag = shape.type === 'boolean';
    const isLong = hintOf(shape).length > LONGEST_HINT;
    const notes = [
      shape.description,
      isLong && `(${choicesOf(shape).join(', ') || hintOf(shape)})`,
      shape.default !== undefined && `(default: ${shape.default})`,
    ];
    const usage = isFlag ? key : `${key}=${isLong ? key.toUpperCase() : hintOf(shape)}`;
    return { key, usage, isFlag, about: notes.filter(Boolean).join(' ') };
  });

/** For the last of the words: the keys that are not yet given, or a key's values. */
export function completePairs(words: Word[], schema: z.ZodType, glossary?: Glossary): Suggestion[] {
  const given = words.map(({ text }) => text.split('=')[0]);
  const typed = given.pop() as string;
  const properties = propertiesOf(shapeOf(schema));
  const key = alike(typed.split('.')[0], Object.keys(properties));
  if (key !== undefined && typed.includes('.'))
    return Object.keys(propertiesOf(properties[key])).map((part) => ({ text: `${key}.${part}=` }));
  if (key !== undefined && words.at(-1)?.text.includes('='))
    return [
      ...choicesOf(properties[key]),
      ...((!properties[key].pattern && glossary?.(key)?.keys()) || []),
    ].map((value) => ({
      text: `${typed}=${quoted(value)} `,
    }));
  return pairsOf(schema)
    .filter((pair) => !alike(pair.key, given))
    .map(({ key: free, isFlag, about }) => ({ text: `${free}${isFlag ? ' ' : '='}`, about }));
}
