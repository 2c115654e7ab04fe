import type { Command } from 'commander';
import type { ConsoleFlags } from './console/run.ts';
import { DEFAULTS } from './defaults.ts';
import * as flags from './flags.ts';

const EXAMPLES = `
With no -c it prompts, or runs each line of standard input. "help" lists its commands.

Examples:
  botsys console -c status
  botsys console -c "bots class=mage level>=10" --json
  botsys console -c "replace Maren grind untilLevel=10"`;

export function addConsoleCommand(program: Command): void {
  program
    .command('console')
    .description('look at the running bots, and give them orders')
    .option(
      '--url <URL>',
      'the gateway, or the link that start printed (default: the one using the data folder)',
    )
    .option(
      '--data <DIR>',
      `the data folder, which has the token (default: as in botsys.yaml, or ${DEFAULTS.data})`,
      flags.path,
    )
    .option(
      '-c, --command <COMMAND>',
      'run this and exit; may be repeated',
      (line, earlier: string[] = []) => [...earlier, line],
    )
    .option('--json', 'print each answer as a line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (given: ConsoleFlags) => {
      const { runConsole } = await import('./console/run.ts');
      await runConsole(given);
    });
}
