import type { Subject } from '../subject.ts';
import type { Command } from './command.ts';
import { completePairs } from './pairs.ts';
import { agrees, commandIn, nameOf, optionsOf, shareOut, usageOf } from './parse.ts';
import type { Completions, Suggestion } from './result.ts';
import { glossaryOf } from './vocabulary.ts';
import { fewOf, MOST_COMPLETIONS, splitWords, type Word } from './words.ts';

function nextNames(commands: readonly Command[], before: Word[]): Suggestion[] {
  const longer = commands.filter((one) => nameOf(one).length > before.length && agrees(nameOf(one), before));
  const after = (command: Command): string[] => nameOf(command).slice(before.length);
  return [...new Set(longer.map((command) => after(command)[0]))].map((word) => {
    const family = longer.filter((command) => after(command)[0] === word);
    const own = family.find((command) => after(command).length === 1 || family.length === 1);
    return { text: `${word} `, about: own?.summary ?? family.map((one) => after(one)[1]).join(', ') };
  });
}

async function nextWords(
  commands: readonly Command[],
  command: Command,
  words: Word[],
  subject: Subject,
): Promise<Suggestion[]> {
  const typed = words.at(-1) as Word;
  const { taken, options } = shareOut(command, words);
  const asOption = (): Suggestion[] =>
    completePairs(
      [...options.filter((word) => word !== typed), typed],
      optionsOf(command),
      glossaryOf(subject),
    );
  const index = taken.findIndex((share) => share.words.includes(typed));
  if (index < 0) return asOption();
  const { argument, words: own, isLast } = taken[index];
  const suggestions = [...((await argument.complete?.(own, subject, isLast, commands)) ?? [])];
  // A selector before it may go on.
  const before = own.length === 1 ? taken[index - 1] : undefined;
  if (before?.argument.span && typed.text !== '')
    suggestions.push(
      ...((await before.argument.complete?.([...before.words, typed], subject, false, commands)) ?? []),
    );
  const mayBeOption = argument.takesRest ? own.length === 1 : argument.isOptional || own.length > 1;
  return mayBeOption ? [...suggestions, ...asOption()] : suggestions;
}

/** Those that begin as the word does, or else those whose value holds what is typed of it, as `zone=esk`. */
function fitting(suggestions: Suggestion[], word: Word): Suggestion[] {
  const typed = word.text.toLowerCase();
  const having = (test: (text: string) => boolean): Suggestion[] =>
    suggestions.filter(({ text }) => test(text.replaceAll('"', '').toLowerCase()));
  const beginning = having((text) => text.startsWith(typed));
  const [key, part] = typed.split('=');
  if (beginning.length > 0 || !part) return beginning;
  return having((text) => text.startsWith(`${key}=`) && text.includes(part, key.length));
}

/** Keys stay ahead of values, since they lead on to more. */
function shortList(all: Suggestion[]): Suggestion[] {
  const distinct = [...new Map(all.map((one) => [one.text, one])).values()];
  if (distinct.length <= MOST_COMPLETIONS) return distinct;
  const isKey = ({ text }: Suggestion): boolean => text.endsWith('=') || text === 'all ';
  const values = distinct.filter((one) => !isKey(one)).sort((a, b) => (a.text < b.text ? -1 : 1));
  return [...distinct.filter(isKey), ...fewOf(values)];
}

/** What could stand in place of the last word of a line that is being typed. */
export async function complete(
  commands: readonly Command[],
  line: string,
  subject: Subject,
): Promise<Completions> {
  const words = splitWords(line);
  const end = line.length;
  if (words.at(-1)?.to !== end) words.push({ text: '', from: end, to: end, isLiteral: false, isOpen: false });
  const typed = words.at(-1) as Word;
  const before = words.slice(0, -1);
  const command = commandIn(commands, before);
  const all = [
    ...nextNames(commands, before),
    ...(command ? await nextWords(commands, command, words, subject) : []),
  ];
  const suggestions = shortList(fitting(all, typed));
  if (!command) return { from: typed.from, suggestions };
  const share = shareOut(command, words).taken.find((one) => one.words[0] === typed);
  const takesName = share?.argument.label.startsWith('BOT') === true;
  return { from: typed.from, suggestions, usage: usageOf(command), takesName };
}
