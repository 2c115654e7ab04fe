import type { Command } from './command.ts';
import { cancel, replace, start } from './commands/activity.ts';
import { audit } from './commands/audit.ts';
import { bots } from './commands/bots.ts';
import { breakCommands } from './commands/break.ts';
import { help } from './commands/help.ts';
import { loaderPause, loaderResume, login, logout, logoutSafeAll, shutdown } from './commands/logins.ts';
import { partyCommands } from './commands/party.ts';
import { recordCommands } from './commands/record.ts';
import { reload } from './commands/reload.ts';
import { say } from './commands/say.ts';
import { show } from './commands/show.ts';
import { spawnCommands } from './commands/spawn.ts';
import { stately, statelyOff } from './commands/stately.ts';
import { status } from './commands/status.ts';
import { timeCommands } from './commands/time.ts';
import { watch } from './commands/watch.ts';
import { why } from './commands/why.ts';

/** Every command, in the order in which `help` lists them. */
export const commands: readonly Command[] = [
  help,
  status,
  bots,
  show,
  why,
  watch,
  start,
  replace,
  cancel,
  say,
  ...partyCommands,
  ...spawnCommands,
  login,
  logout,
  logoutSafeAll,
  loaderPause,
  loaderResume,
  ...recordCommands,
  audit,
  reload,
  shutdown,
  ...timeCommands,
  ...breakCommands,
  stately,
  statelyOff,
];
