// The page imports this file, so it imports nothing.

export interface Word {
  /** Without its quotes. */
  text: string;
  /** Where it begins and ends in the line. */
  from: number;
  to: number;
  /** It begins with a quote, so it is never a condition or an option. */
  isLiteral: boolean;
  /** Its last quote is not closed. */
  isOpen: boolean;
}

export const MOST_COMPLETIONS = 60;

/** A quote opens only where a word, a value or an item of a list begins, so `don't` needs no escape. */
const BEFORE_A_VALUE = /[\s=:,]/;
const BRACKETS: Record<string, number> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/**
 * Splits a line at spaces. Single or double quotes keep spaces, and within double quotes a backslash escapes a
 * quote or a backslash. A value in JSON, as in `to={"x": 1}`, is kept as it is.
 */
export function splitWords(line: string): Word[] {
  const words: Word[] = [];
  for (let at = 0; at < line.length; at++) {
    if (/\s/.test(line[at])) continue;
    const from = at;
    let text = '';
    let quote = '';
    let depth = 0;
    for (; at < line.length && (quote || depth > 0 || !/\s/.test(line[at])); at++) {
      const letter = line[at];
      const isJson = depth > 0;
      if (quote === '"' && letter === '\\' && /["\\]/.test(line[at + 1] ?? '')) {
        text += (isJson ? letter : '') + line[++at];
        continue;
      }
      const opens = !quote && /["']/.test(letter) && (isJson || BEFORE_A_VALUE.test(line[at - 1] ?? ' '));
      const isQuote = opens || letter === quote;
      if (isQuote) quote = opens ? letter : '';
      else if (!quote && (isJson || line[at - 1] === '='))
        depth = Math.max(0, depth + (BRACKETS[letter] ?? 0));
      if (isJson || !isQuote) text += letter;
    }
    words.push({ text, from, to: at, isLiteral: /["']/.test(line[from]), isOpen: quote !== '' });
  }
  return words;
}

/** The inverse of `splitWords`, for one value. */
export const quoted = (text: string): string =>
  /^$|\s|(^|[=:,])["'{[]/.test(text) ? `"${text.replace(/["\\]/g, '\\$&')}"` : text;

/** What several completions all begin with, whatever their letter case. */
export function commonStart([first = '', ...others]: string[]): string {
  const isShared = (at: number): boolean =>
    others.every((other) => other[at]?.toLowerCase() === first[at].toLowerCase());
  let length = 0;
  while (length < first.length && isShared(length)) length++;
  return first.slice(0, length);
}

/** Too many completions are cut from the middle of their order, so that those left share no more than all did. */
export const fewOf = <Item>(sorted: Item[]): Item[] =>
  sorted.length <= MOST_COMPLETIONS
    ? sorted
    : [...sorted.slice(0, MOST_COMPLETIONS - 1), ...sorted.slice(-1)];
