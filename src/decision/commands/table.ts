import { type Command, defineCommand } from './command.ts';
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
  isHarmless: true,
  run({ mind: { commands = BUILT_IN_COMMANDS }, text, isAddressed }) {
    const asked = commandIn(text, commands)?.command ?? commands.byWords.get(text.toLowerCase());
    if (asked) return `Usage: ${usageOf(asked).replaceAll('|', '/')}. ${asked.does}.`;
    if (text !== '' && !isAddressed) return undefined;
    return `Commands: ${commands.all.map(({ words }) => words[0]).join(', ')}. For more, say help COMMAND.`;
  },
};

/** Every built-in chat command. `help` and docs/chat-commands.md say what is said here. */
export const COMMANDS: Command[] = [
  ...MOVING,
  ...FIGHTING,
  ...TACTICS,
  ...GOODS,
  ...QUESTS,
  ...REPORTS,
  ...PARTY,
  help,
].map(defineCommand);

/** The built-in commands, and those that scripts add. */
export class CommandTable {
  readonly all: readonly Command[];
  readonly byWords: ReadonlyMap<string, Command>;
  readonly mostWords: number;

  constructor(added: readonly Command[]) {
    this.all = [...COMMANDS, ...added];
    this.byWords = new Map(this.all.flatMap((command) => command.words.map((words) => [words, command])));
    this.mostWords = Math.max(...[...this.byWords.keys()].map((words) => words.split(' ').length));
  }
}

export const BUILT_IN_COMMANDS = new CommandTable([]);

export const usageOf = ({ words, takes }: Command): string => (takes ? `${words[0]} ${takes}` : words[0]);

/** The command with the most words that a clause begins with, and the rest. */
export function commandIn(
  clause: string,
  { byWords, mostWords } = BUILT_IN_COMMANDS,
): { command: Command; text: string } | undefined {
  const words = clause.split(' ');
  for (let count = Math.min(words.length, mostWords); count > 0; count--) {
    const command = byWords.get(words.slice(0, count).join(' ').toLowerCase());
    const text = words.slice(count).join(' ');
    if (command && (text === '' || command.takes)) return { command, text };
  }
  return undefined;
}
