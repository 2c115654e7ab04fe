import type { Command } from './command.ts';
import { FIGHTING } from './words/fighting.ts';
import { GOODS } from './words/goods.ts';
import { MOVING } from './words/moving.ts';
import { PARTY } from './words/party.ts';
import { QUESTS } from './words/quests.ts';
import { REPORTS } from './words/reports.ts';
import { TACTICS } from './words/strategies.ts';

const help: Command = {
  words: ['help'],
  takes: '[COMMAND]',
  does: 'Lists the commands, or explains one',
  isForOne: true,
  run({ text, isAddressed }) {
    const asked = commandIn(text)?.command ?? byWords.get(text.toLowerCase());
    if (asked) return `Usage: ${usageOf(asked).replaceAll('|', '/')}. ${asked.does}.`;
    if (text !== '' && !isAddressed) return undefined;
    return `Commands: ${COMMANDS.map(({ words }) => words[0]).join(', ')}. For more, say help COMMAND.`;
  },
};

/** Every chat command. `help` and docs/chat-commands.md say what is said here. */
export const COMMANDS: Command[] = [
  ...MOVING,
  ...FIGHTING,
  ...TACTICS,
  ...GOODS,
  ...QUESTS,
  ...REPORTS,
  ...PARTY,
  help,
];

const byWords = new Map(COMMANDS.flatMap((command) => command.words.map((words) => [words, command])));
const MOST_WORDS = Math.max(...[...byWords.keys()].map((words) => words.split(' ').length));

export const usageOf = ({ words, takes }: Command): string => (takes ? `${words[0]} ${takes}` : words[0]);

/** The command with the most words that a clause begins with, and the rest. */
export function commandIn(clause: string): { command: Command; text: string } | undefined {
  const words = clause.split(' ');
  for (let count = Math.min(words.length, MOST_WORDS); count > 0; count--) {
    const command = byWords.get(words.slice(0, count).join(' ').toLowerCase());
    const text = words.slice(count).join(' ');
    if (command && (text === '' || command.takes)) return { command, text };
  }
  return undefined;
}
