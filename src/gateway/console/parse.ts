import { z } from 'zod';
import { suggest } from '../../runtime/suggest.ts';
import { badRequest, Refusal } from '../refusal.ts';
import type { Subject } from '../subject.ts';
import type { Argument, Command } from './command.ts';
import { advice, alike, pairsOf, readPairs } from './pairs.ts';
import { FIELDS, isField, partsOf } from './selector.ts';
import { glossaryOf } from './vocabulary.ts';
import type { Word } from './words.ts';

export const optionsOf = ({ options = {} }: Command): z.ZodObject => z.strictObject(options);

export function usageOf(command: Command): string {
  const labels = Object.values(command.arguments ?? {}).map(({ label, isOptional }) =>
    isOptional ? `[${label}]` : label,
  );
  const options = pairsOf(optionsOf(command)).map(({ usage }) => `[${usage}]`);
  // What takes the rest of the line stands after the options.
  const rest = Object.values(command.arguments ?? {}).at(-1)?.takesRest ? labels.splice(-1) : [];
  return [command.name, ...labels, ...options, ...rest].join(' ');
}

export const nameOf = ({ name }: Command): string[] => name.split(' ');

/** Whether two runs of words agree as far as the shorter goes. */
export const agrees = (name: string[], words: Word[]): boolean =>
  name.every((part, index) => index >= words.length || words[index].text.toLowerCase() === part);

/** The command with the longest name that the words begin with. */
export const commandIn = (commands: readonly Command[], words: Word[]): Command | undefined =>
  commands
    .filter((command) => nameOf(command).length <= words.length && agrees(nameOf(command), words))
    .sort((one, other) => other.name.length - one.name.length)[0];

export function unknownCommand(commands: readonly Command[], [first, second]: Word[]): Refusal {
  const names = commands.map(nameOf);
  const next = [...new Set(names.filter((name) => agrees(name, [first])).map((name) => name[1]))];
  const hint = advice(first.text, [...new Set(names.map(([head]) => head))]) || '; help lists them';
  const message =
    next.length > 0
      ? `${first.text} needs one of ${next.join(', ')}${second ? `, not ${second.text}` : ''}`
      : `there is no command ${first.text}${hint}`;
  return new Refusal('unknown_command', message);
}

interface Shares {
  taken: { name: string; argument: Argument; words: Word[]; isLast: boolean }[];
  options: Word[];
  spare: Word[];
}

/** Deals the words of a line out to a command's arguments and options. */
export function shareOut(command: Command, line: Word[]): Shares {
  const pairs = pairsOf(optionsOf(command));
  const keys = pairs.map(({ key }) => key);
  const flags = pairs.filter(({ isFlag }) => isFlag).map(({ key }) => key);
  const isOption = ({ text, isLiteral }: Word): boolean =>
    !isLiteral && alike(text.split('=')[0], text.includes('=') ? keys : flags) !== undefined;
  const entries = Object.entries(command.arguments ?? {});
  let left = line.slice(nameOf(command).length);
  const taken = entries.map(([name, argument], index) => {
    const plain = left.filter((word) => !isOption(word));
    const isLast = index === entries.length - 1;
    const words =
      argument.takesRest && plain.length > 0
        ? left.slice(left.indexOf(plain[0]))
        : plain.slice(0, argument.span?.(plain, isLast) ?? 1);
    const used = new Set(words);
    left = left.filter((word) => !used.has(word));
    return { name, argument, words, isLast };
  });
  return { taken, options: left.filter(isOption), spare: left.filter((word) => !isOption(word)) };
}

/** A misspelt option would be taken for a condition, and be corrected to the nearest of those. */
function refuseMisspeltOptions(command: Command, { taken }: Shares): void {
  const keys = Object.keys(command.options ?? {});
  for (const word of taken.flatMap((share) => (share.argument.takesRest ? [] : share.words))) {
    const key = partsOf(word)?.key;
    if (key === undefined || isField(key)) continue;
    const guess = suggest(key, [...keys, ...Object.keys(FIELDS)]);
    if (keys.some((option) => guess?.endsWith(` ${option}?`)))
      throw badRequest(`${command.name} takes no ${key}; ${guess}`);
  }
}

/** What `command.run` is given. It throws a `Refusal`. */
export async function valuesFor(
  command: Command,
  words: Word[],
  line: string,
  subject: Subject,
): Promise<Record<string, unknown>> {
  const shares = shareOut(command, words);
  const { taken, options, spare } = shares;
  refuseMisspeltOptions(command, shares);
  const usage = `usage: ${usageOf(command)}`;
  const last = words.at(-1) as Word;
  if (last.isOpen && !taken.some((share) => share.argument.takesRest && share.words.includes(last)))
    throw badRequest('a quote is not closed');
  const missing = taken.filter((share) => share.words.length === 0 && !share.argument.isOptional);
  if (missing.length > 0) {
    const labels = missing.map(({ argument }) => argument.label.split(' ')[0]);
    throw badRequest(`${command.name} needs ${labels.join(' and ')}; ${usage}`);
  }
  const strays = spare.filter(({ text }) => command.options && text.includes('='));
  if (spare.length > strays.length) throw badRequest(`${spare[0].text} is one word too many; ${usage}`);
  const values = readPairs([...options, ...strays], optionsOf(command), command.name, glossaryOf(subject));
  for (const share of taken) values[share.name] = await share.argument.read(share.words, subject, line);
  return values;
}
