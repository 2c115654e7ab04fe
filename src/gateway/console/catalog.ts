import type { Command } from './command.ts';
import { breakCommands } from './commands/break.ts';
import { timeCommands } from './commands/time.ts';

/** Every command, in the order in which `help` lists them. */
export const commands: readonly Command[] = [...timeCommands, ...breakCommands];
