import type { Command } from './command.ts';
import { cancel, replace, start } from './commands/activity.ts';
import { audit } from './commands/audit.ts';
import { bots } from './commands/bots.ts';
import { breakCommands } from './commands/break.ts';
import { help } from './commands/help.ts';
import { loaderPause, loaderResume, login, logout, logoutSafeAll, shutdown } from './commands/logins.ts';
import { show } from './commands/show.ts';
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
  login,
  logout,
  logoutSafeAll,
  loaderPause,
  loaderResume,
  audit,
  shutdown,
  ...timeCommands,
  ...breakCommands,
  stately,
  statelyOff,
];
