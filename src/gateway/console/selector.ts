import { suggest } from '../../runtime/suggest.ts';
import { splitWords, type Word } from './words.ts';

// The language that picks bots, in the console and in the page's search box. It imports nothing of Node's.

/** What a selector can ask of a bot. A row of the fleet's table is one. */
export interface Selectable {
  name: string;
  class: string;
  spec: string;
  level: number;
  activity: string;
  /** Such a bot matches both `activity=auto` and the Activity that it runs. */
  isAuto?: boolean;
  session: string;
  zone?: string;
  objective?: string;
  party?: number;
  health?: number;
  life?: string;
}

export type Field = Exclude<keyof Selectable, 'isAuto'>;

export const FIELDS: Record<Field, string> = {
  name: 'Maren or Ma*',
  class: 'mage or mage,priest',
  spec: 'frost',
  level: '12, 10-20, >=10 or <20',
  zone: 'its name, or part of it with *',
  activity: 'what it runs now, or auto',
  objective: 'what it is about now',
  session: 'inWorld while it plays',
  party: 'its id, * for any, or none',
  health: 'in percent',
  life: 'alive, dead or ghost',
};

const NUMERIC: readonly Field[] = ['level', 'health', 'party'];
const CONDITION = /^([a-z]+)(!=|[<>]=?|[=:][<>]=?|[=:])(.*)$/is;
const RANGE = /^(\d+)(?:(?:-|\.\.)(\d+))?$/;
const ABSENT = 'none';
/** Each is checked against the whole fleet, or the atlas, in one go. */
const MOST_CONDITIONS = 20;

export class SelectorError extends Error {}

export interface Condition {
  field: Field;
  /** As typed. Any one of them may match. */
  values: string[];
  isNegated: boolean;
  holds(bot: Selectable): boolean;
}

export interface Selector {
  /** All of them must hold. `all` has none. */
  conditions: Condition[];
  matches(bot: Selectable): boolean;
}

type Test = (value: string | number | undefined) => boolean;

export const isPattern = (value: string): boolean => /[*?]/.test(value);

/** Not a regular expression, which a run of stars would keep busy for ever. */
export function fitsPattern(pattern: string, text: string): boolean {
  let [at, star, retryAt] = [0, -1, 0];
  for (let index = 0; index < text.length; ) {
    if (pattern[at] === '*') [star, retryAt] = [at++, index];
    else if (pattern[at] === '?' || pattern[at] === text[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++retryAt];
  }
  while (pattern[at] === '*') at++;
  return at === pattern.length;
}

function textTest(values: string[]): Test {
  const wanted = values.map((value) => value.toLowerCase().replace(/\*+/g, '*'));
  const exact = new Set(wanted);
  const patterns = wanted.filter(isPattern);
  return (value) => {
    const text = String(value ?? ABSENT).toLowerCase();
    return exact.has(text) || (value !== undefined && patterns.some((one) => fitsPattern(one, text)));
  };
}

function numberTest(field: Field, comparison: string, typed: string): Test {
  if (!comparison && typed === '*') return (value) => value !== undefined;
  if (!comparison && typed.toLowerCase() === ABSENT) return (value) => value === undefined;
  const [, first, last] = RANGE.exec(typed) ?? [];
  if (first === undefined || (comparison && last !== undefined))
    throw new SelectorError(`${field} takes a number, a range such as 10-20, or a comparison, not ${typed}`);
  let [least, most] = [Number(first), Number(last ?? first)];
  if (least > most) throw new SelectorError(`the range ${typed} runs backwards`);
  const gap = comparison.endsWith('=') ? 0 : 1;
  if (comparison.startsWith('>')) [least, most] = [least + gap, Number.POSITIVE_INFINITY];
  if (comparison.startsWith('<')) [least, most] = [0, most - gap];
  return (value) => typeof value === 'number' && value >= least && value <= most;
}

/** A bot that is out of the world has no health, and no level before its first login. */
function known(bot: Selectable, field: Field): string | number | undefined {
  if (field === 'level') return bot.level || undefined;
  return (field === 'health' || field === 'life') && bot.session !== 'inWorld' ? undefined : bot[field];
}

function conditionOf(field: Field, operator: string, values: string[]): Condition {
  const comparison = /[<>]=?/.exec(operator)?.[0] ?? '';
  const isNumeric = NUMERIC.includes(field);
  if (values.length === 0) throw new SelectorError(`${field}${operator} needs a value`);
  if (comparison && !isNumeric) throw new SelectorError(`${field} takes = or !=, since it is not a number`);
  const tests = isNumeric ? values.map((value) => numberTest(field, comparison, value)) : [textTest(values)];
  const isNegated = operator === '!=';
  const takesAuto = field === 'activity' && values.some((value) => value.toLowerCase() === 'auto');
  const isMet = (bot: Selectable): boolean =>
    (takesAuto && bot.isAuto) || tests.some((test) => test(known(bot, field)));
  return { field, values, isNegated, holds: (bot) => isMet(bot) !== isNegated };
}

const listOf = (text: string): string[] => text.split(',').filter((item) => item !== '');

/** The three parts of a word such as `level>=10`, whether or not there is such a field. */
export function partsOf({
  text,
  isLiteral,
}: Word): { key: string; operator: string; value: string } | undefined {
  const parts = isLiteral ? null : CONDITION.exec(text);
  return parts ? { key: parts[1].toLowerCase(), operator: parts[2], value: parts[3] } : undefined;
}

export const isField = (key: string): key is Field => Object.hasOwn(FIELDS, key);

/**
 * Names are alternatives, and conditions narrow them. With `looseNames`, as a search box wants, a bare word is
 * any part of a name. It throws a `SelectorError`.
 *
 * @example
 * rows.filter(parseSelector('Ma* class=mage,priest level>=10 zone!="Amber Vale"').matches);
 */
export function parseSelector(typed: string | Word[], { looseNames = false } = {}): Selector {
  const names: string[] = [];
  const conditions: Condition[] = [];
  for (const word of typeof typed === 'string' ? splitWords(typed) : typed) {
    const parts = partsOf(word);
    if (parts && isField(parts.key)) {
      conditions.push(conditionOf(parts.key, parts.operator, listOf(parts.value)));
    } else if (parts) {
      const fields = Object.keys(FIELDS);
      const advice = suggest(parts.key, fields) ?? `there are ${fields.join(', ')}`;
      throw new SelectorError(`bots are not selected by ${parts.key}; ${advice}`);
    } else if (word.isLiteral || word.text.toLowerCase() !== 'all') {
      // An unset variable in a script must not select everybody.
      if (listOf(word.text).length === 0 && !looseNames) throw new SelectorError('a name is empty');
      for (const name of listOf(word.text)) names.push(looseNames && !isPattern(name) ? `*${name}*` : name);
    }
  }
  if (conditions.length > MOST_CONDITIONS)
    throw new SelectorError(`a selector may have ${MOST_CONDITIONS} conditions at most`);
  if (names.length > 0) conditions.unshift(conditionOf('name', '=', names));
  return { conditions, matches: (bot) => conditions.every((condition) => condition.holds(bot)) };
}
