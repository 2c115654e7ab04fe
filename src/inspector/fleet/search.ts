import { type Field, parseSelector, partsOf, SelectorError } from '../../gateway/console/selector.ts';
import { quoted, splitWords, type Word } from '../../gateway/console/words.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import { words } from '../ui/format.ts';

interface Search {
  matches(row: Row): boolean;
  /** What is wrong with a condition. That one is left out, so that the table stays while it is typed. */
  error?: string;
}

/** Why a bot is not playing as it should; nothing if it is. */
export function troubleOf({ session, life, trouble }: Row): string | undefined {
  if (session !== 'inWorld') return trouble ?? words(session);
  return trouble ?? (life === 'alive' ? undefined : life);
}

const textOf = (row: Row): string =>
  [row.name, row.spec, row.class, row.zone, row.activity, row.objective, ...row.tasks, troubleOf(row)]
    .join(' ')
    .toLowerCase();

const isPlain = (word: Word): boolean => !partsOf(word) && !/[*?,]|^all$/i.test(word.text);

/** The console's selectors, in which a plain word may also be part of any text in the row. */
export function parseSearch(query: string): Search {
  const typed = splitWords(query);
  const plain = typed.filter(isPlain).map(({ text }) => text.toLowerCase());
  let error: string | undefined;
  const sound: Word[] = [];
  for (const word of typed.filter((each) => !isPlain(each))) {
    try {
      // With those before it, since a selector may also have too many.
      parseSelector([...sound, word], { looseNames: true });
      sound.push(word);
    } catch (thrown) {
      if (!(thrown instanceof SelectorError)) throw thrown;
      error ??= thrown.message;
    }
  }
  const selector = parseSelector(sound, { looseNames: true });
  const hasWords = (text: string): boolean => plain.every((word) => text.includes(word));
  return { error, matches: (row) => selector.matches(row) && (plain.length === 0 || hasWords(textOf(row))) };
}

const conditionText = (field: Field, value: string): string => `${field}=${value}`;

export const hasCondition = (query: string, field: Field, value: string): boolean =>
  splitWords(query).some(({ text }) => text === conditionText(field, value));

/** The query with this as its only condition on the field, or with none if it had just that. */
export function toggled(query: string, field: Field, value: string): string {
  const others = splitWords(query)
    .filter((word) => partsOf(word)?.key !== field)
    .map(({ from, to }) => query.slice(from, to));
  const added = hasCondition(query, field, value) ? [] : [conditionText(field, quoted(value))];
  return [...others, ...added].join(' ');
}
