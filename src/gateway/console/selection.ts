import { distance } from 'fastest-levenshtein';
import type { BotActor } from '../../../actors/bot-actor.ts';
import { badRequest, Refusal, unknownBot } from '../refusal.ts';
import type { Subject } from '../subject.ts';
import { rowOf } from '../topics/rows.ts';
import type { Argument } from './command.ts';
import { advice } from './pairs.ts';
import type { Suggestion } from './result.ts';
import {
  type Condition,
  FIELDS,
  type Field,
  fitsPattern,
  isField,
  isPattern,
  parseSelector,
  partsOf,
  type Selectable,
  type Selector,
  SelectorError,
} from './selector.ts';
import { inSlices } from './slices.ts';
import { vocabularyOf } from './vocabulary.ts';
import { fewOf, quoted, type Word } from './words.ts';

const NEAR_EDITS = 2;

/** A selector that has been checked, and can be asked again as the bots change. */
export interface Standing {
  text: string;
  /** False for a bot that its name rules out, and so can never match. */
  mayMatch(bot: BotActor): boolean;
  matches(subject: Subject, bot: BotActor): boolean;
}

function parsed(words: Word[]): Selector {
  try {
    return parseSelector(words);
  } catch (error) {
    throw error instanceof SelectorError ? badRequest(error.message) : error;
  }
}

function stranger({ bots }: Subject, name: string): Refusal {
  // `suggest` is too slow for thousands.
  const typed = name.toLowerCase();
  const isNear = (key: string): boolean =>
    Math.abs(key.length - typed.length) <= NEAR_EDITS && distance(key, typed) <= NEAR_EDITS;
  const near = [...bots.keys()].filter(isNear).map((key) => (bots.get(key) as BotActor).name);
  return unknownBot(name, advice(name, near));
}

/** A slip in one item of a list would otherwise go unseen, and after `!=` it would select everybody. */
function refuseSlips(subject: Subject, { field, values }: Condition): void {
  const known = vocabularyOf(subject, field);
  const lowered = new Set(known?.map((word) => word.toLowerCase()));
  for (const value of values.filter((one) => !isPattern(one))) {
    if (field === 'name' && !subject.bots.has(value.toLowerCase())) throw stranger(subject, value);
    if (!known || lowered.has(value.toLowerCase())) continue;
    const whole = known.filter((word) => fitsPattern(`*${value.toLowerCase()}*`, word.toLowerCase()));
    const hint = whole.length === 1 ? `; did you mean ${quoted(whole[0])}?` : advice(value, known);
    throw badRequest(`there is no ${field} ${value}${hint}`);
  }
}

function retyped(word: Word): string {
  const parts = partsOf(word);
  return parts ? `${parts.key}${parts.operator}${quoted(parts.value)}` : quoted(word.text);
}

function standingOf(words: Word[], subject: Subject): Standing {
  const { conditions, matches } = parsed(words);
  for (const condition of conditions) refuseSlips(subject, condition);
  const byName = conditions.filter(({ field }) => field === 'name');
  const mayMatch = ({ name }: BotActor): boolean =>
    byName.every(({ holds }) => holds({ name } as Selectable));
  return {
    mayMatch,
    text: words.map(retyped).join(' ') || 'all',
    // A row is made only for a bot that its name does not rule out.
    matches: (now, bot) => mayMatch(bot) && (byName.length === conditions.length || matches(rowOf(now, bot))),
  };
}

export async function botsOf(subject: Subject, { matches }: Standing): Promise<BotActor[]> {
  const found = await inSlices(subject.bots.keys(), (key) => {
    const bot = subject.bots.get(key);
    return bot && matches(subject, bot) ? bot : undefined;
  });
  return found.filter((bot) => bot !== undefined);
}

function botSuggestions({ bots }: Subject, before: string, typed: string): Suggestion[] {
  const beginning = typed.toLowerCase();
  return fewOf([...bots.keys()].filter((key) => key.startsWith(beginning)).sort()).map((key) => {
    const { name, mind } = bots.get(key) as BotActor;
    return { text: `${before}${name} `, about: `${mind.profile.spec} ${mind.profile.class}` };
  });
}

function completeSelector(words: Word[], subject: Subject, isLast: boolean): Suggestion[] {
  const word = words.at(-1) as Word;
  const parts = partsOf(word);
  const list = parts?.value ?? word.text;
  const earlier = list.slice(0, list.lastIndexOf(',') + 1);
  const typed = list.slice(earlier.length);
  if (parts) {
    const key = `${parts.key}${parts.operator}`;
    if (parts.key === 'name') return botSuggestions(subject, key + earlier, typed);
    const values = (isField(parts.key) && vocabularyOf(subject, parts.key)) || [];
    return values.map((value) => ({ text: `${key}${quoted(earlier + value)} ` }));
  }
  const isFirst = words.length === 1;
  return [
    ...(isFirst ? [{ text: 'all ', about: 'every bot' }] : []),
    ...(Object.keys(FIELDS) as Field[]).map((field) => ({ text: `${field}=`, about: FIELDS[field] })),
    ...(isFirst || (isLast && word.text) ? botSuggestions(subject, earlier, typed) : []),
  ];
}

/** A selector as a value, for what lasts: it may match nobody yet. With no words it matches all. */
export const selector = (): Argument<Standing> => ({
  label: 'BOTS',
  about: 'a name, a selector such as class=mage level>=10, or all; see help selectors',
  // Before another argument, only its first word can be a name.
  span: (words, isLast) => {
    const end = isLast ? -1 : words.findIndex((word, index) => index > 0 && !partsOf(word));
    return end < 0 ? words.length : end;
  },
  read: standingOf,
  complete: completeSelector,
});

/** The bots that a selector matches now, of which there must be one at least. */
export const selection = (): Argument<BotActor[]> => ({
  ...selector(),
  async read(words, subject) {
    const standing = standingOf(words, subject);
    const bots = await botsOf(subject, standing);
    if (bots.length === 0) throw new Refusal('unknown_bot', `no bot matches ${standing.text}`);
    return bots;
  },
});

export const oneBot = (): Argument<BotActor> => ({
  ...selector(),
  label: 'BOT',
  about: "a bot's name, or a selector that matches one",
  async read(words, subject, line) {
    const bots = await selection().read(words, subject, line);
    if (bots.length === 1) return bots[0];
    const some = bots.slice(0, 5).map(({ name }) => name);
    throw badRequest(`${bots.length} bots match; name one, such as ${some.join(', ')}`);
  },
  complete: (words, subject, isLast) =>
    words.length > 1 || partsOf(words[0])
      ? completeSelector(words, subject, isLast)
      : botSuggestions(subject, '', words[0].text),
});
