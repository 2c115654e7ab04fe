import { closeSync, openSync, readSync } from 'node:fs';
import { type Document, isMap, isNode, isScalar, LineCounter, type Pair, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { DID_YOU_MEAN, suggest } from '../runtime/suggest.ts';
import type { Parser } from './flags.ts';

const QUOTE_IT = 'put a value that begins with a symbol in quotes';

/** Aliases of aliases multiply, so a short file could otherwise fill the memory. */
const MAX_ALIAS_USES = 10_000;
/** Each is looked up by a walk of the whole file. */
const MAX_ALIASES = 200;

const FAULTS: Record<string, string> = {
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  MULTIPLE_DOCS: 'the file holds more than one document',
  BAD_DQ_ESCAPE: 'a backslash needs single quotes, not double',
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
};

/** They look like any other space. Text copied from a web page has the first. */
const UNSEEN: [RegExp, string][] = [
  [/\u00a0/, 'has a no-break space'],
  [/^ *\t/, 'is indented with a tab'],
];

export const text = z.string({
  error: ({ input }) => (input === undefined ? 'Missing.' : 'Expected one value, not a list or a map.'),
});

/** The variable is read only by a command that needs the secret. */
export const secret = (kind: string) =>
  z.union(
    [z.string().regex(/^\P{Cc}+$/u, { abort: true }), z.strictObject({ env: z.string().regex(/^\w+$/) })],
    `Expected a ${kind}, in quotes if it begins with a symbol, or { env: VARIABLE }.`,
  );

/** A value in the file is read by the same parser as its flag. */
export const readBy = <T>(parse: Parser<T>) =>
  text.transform((value, context) => {
    try {
      return parse(value);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  });

/** The text of a file, without reading more than `maxBytes` of one that never ends. */
export function readSmallFile(path: string, kind: string, maxBytes: number): string {
  const bytes = Buffer.alloc(maxBytes + 1);
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = -1; read !== 0 && length <= maxBytes; length += read)
        read = readSync(file, bytes, { offset: length });
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new InputError(`cannot read the ${kind} ${path}: ${messageOf(error)}`);
  }
  if (length > maxBytes)
    throw new InputError(`${path} is over the ${maxBytes / 1024} KiB that a ${kind} may have`);
  return bytes.toString('utf8', 0, length);
}

/** What a program gives in place of a file's text, held to the same schema. An error names `what` and the key. */
export function parseValue<T>(value: unknown, what: string, schema: z.ZodType<T>): T {
  try {
    // JSON is YAML, and all on one line. A null would be read as the word.
    const json = JSON.stringify(value ?? {}, (_, part) => part ?? undefined);
    return parseYaml(json, what, schema);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message.replace(`${what}:1:`, `${what}:`))
      : error;
  }
}

/** A map with these keys and no others. `parseYaml` suggests the nearest of them for a misspelt one. */
export const mapOf = <Shape extends z.ZodRawShape>(shape: Shape, expected: string) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? suggest(issue.keys[0], Object.keys(shape)) : expected,
  });

/** A file that is one list. One of comments alone is read as an empty map, and stands for an empty list. */
export const listOrNothing = <Entry extends z.ZodType>(entry: Entry, expected: string) =>
  z.preprocess((value) => (JSON.stringify(value) === '{}' ? [] : value), z.array(entry, expected));

function pairAt(document: Document, path: PropertyKey[]): Pair | undefined {
  const parent = document.getIn(path.slice(0, -1), true);
  return isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))
    : undefined;
}

/** Where the key at `path` is written, or else the nearest thing around it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = pairAt(document, path)?.key ?? document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

/**
 * Checks YAML against `schema`, which sees every scalar as the text that was typed: `007` stays `007`, and
 * `"20"` equals `20`. An error names the file, line and key. It never quotes the line, which may hold a password.
 */
export function parseYaml<T>(source: string, fileName: string, schema: z.ZodType<T>): T {
  if (/[\0\ufffd]/.test(source)) throw new InputError(`${fileName} is not UTF-8 text; save it as UTF-8`);
  const lineCounter = new LineCounter();
  // The parser does not take a lone CR for a line break.
  const document = parseDocument(source.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    lineCounter,
    logLevel: 'error',
    // The parser's own check takes quadratic time.
    uniqueKeys: false,
  });
  const faultAt = (offset: number, cause: string): InputError => {
    const { line } = lineCounter.linePos(offset);
    const written = source.split(/\r\n?|\n/)[line - 1] ?? '';
    const [, unseen] = UNSEEN.find(([pattern]) => pattern.test(written)) ?? [];
    const hint = unseen && cause !== FAULTS.TAB_AS_INDENT ? ` (the line ${unseen})` : '';
    return new InputError(`${fileName}:${line}: ${cause}${hint}`);
  };

  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    throw faultAt(fault.pos[0], FAULTS[fault.code] ?? 'not valid YAML; check the indents, colons and quotes');
  }
  let aliases = 0;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) throw faultAt(key.range?.[0] ?? 0, 'this key is given twice');
        seen.add(key.value);
      }
    },
    Alias(_, alias, around) {
      const offset = alias.range?.[0] ?? 0;
      if (++aliases > MAX_ALIASES) throw faultAt(offset, `more than ${MAX_ALIASES} aliases`);
      const target = alias.resolve(document);
      if (!target) throw faultAt(offset, QUOTE_IT);
      if (around.includes(target)) throw faultAt(offset, 'an alias cannot stand inside what it names');
    },
  });

  let contents: unknown;
  try {
    contents = document.toJS({ maxAliasCount: MAX_ALIAS_USES });
  } catch {
    throw new InputError(`${fileName}: its aliases repeat too much`);
  }
  const result = schema.safeParse(contents || {});
  if (result.success) return result.data;
  // A misspelt key is also a missing one, and the spelling is the better thing to be told.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue.code === 'unrecognized_keys') {
    const path = [...issue.path, issue.keys[0]];
    // A key with no value may be the tail of a password that held a comma.
    const hint = issue.message.startsWith(DID_YOU_MEAN) ? `; ${issue.message}` : '';
    const cause = pairAt(document, path)?.value
      ? `unknown key ${issue.keys[0]}${hint}`
      : 'text without a key';
    throw faultAt(offsetOf(document, path), cause);
  }
  const keys = issue.path.filter((key) => typeof key === 'string').join('.');
  throw faultAt(offsetOf(document, issue.path), keys ? `${keys}: ${issue.message}` : issue.message);
}
