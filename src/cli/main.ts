import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { addAccountsCommand } from './accounts.ts';
import { addBenchCommand } from './bench.ts';
import { addConsoleCommand } from './console.ts';
import { addDecodeCommand } from './decode.ts';
import { addDoctorCommand } from './doctor.ts';
import { addDungeonCommand } from './dungeon.ts';
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addInitCommand } from './init.ts';
import { addLivesCommand } from './lives.ts';
import { addPersonasCommand } from './personas.ts';
import { addProvisionCommand } from './provision.ts';
import { addQuestsCommand } from './quests.ts';
import { addRealmCommand } from './realm.ts';
import { addReplayCommand } from './replay.ts';
import { addSimCommand } from './sim.ts';
import { addSpecsCommand } from './specs.ts';
import { addStartCommand } from './start.ts';
import { addLinkCommand } from './travel/link.ts';
import { addPathCommand } from './travel/path.ts';
import { addTripsCommand } from './travel/trips.ts';

const FAILED = 1;
const BAD_INPUT = 2;

const { version, description } = createRequire(import.meta.url)('#package.json');

function complain(message: string): void {
  const line = message.replace(/^error: /, '').replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ');
  process.stderr.write(`botsys: ${line.trim()}\n`);
}

function exitStatusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  complain(messageOf(error));
  if (error instanceof InputError) return BAD_INPUT;
  if (process.env.BOTSYS_DEBUG) console.error(error);
  return FAILED;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : exitStatusOf(error)),
);

// Commands inherit these settings only when they are made by `program.command()`.
const program = new Command('botsys')
  .description(description)
  .version(version)
  .configureOutput({ outputError: complain })
  .exitOverride();

addStartCommand(program);
addConsoleCommand(program);
addSimCommand(program);
addSpecsCommand(program);
addLivesCommand(program);
addPersonasCommand(program);
addQuestsCommand(program);
addPathCommand(program);
addLinkCommand(program);
addTripsCommand(program);
addDungeonCommand(program);
addRealmCommand(program);
addReplayCommand(program);
addDecodeCommand(program);
addInitCommand(program);
addImportCommand(program);
addExportCommand(program);
addAccountsCommand(program);
addDoctorCommand(program);
addProvisionCommand(program);
addBenchCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitStatusOf(error);
}
