import type { Command } from 'commander';
import { DEFAULTS } from './defaults.ts';
import * as flags from './flags.ts';
import { progressOnStderr } from './progress.ts';
import { withRealmOptions } from './realm-options.ts';
import type { StartFlags } from './settings.ts';

async function runAccounts({ print, ...given }: StartFlags & { print?: boolean }): Promise<void> {
  const [
    { Atlas },
    { ServerConsole },
    { createAccounts },
    { MadeAccounts },
    { knownAccounts },
    { realmSettings, withVisits },
  ] = await Promise.all([
    import('../atlas/atlas.ts'),
    import('../operator/console/server-console.ts'),
    import('../operator/create-accounts.ts'),
    import('../operator/made-accounts.ts'),
    import('../operator/realm-roster.ts'),
    import('./own-realm.ts'),
  ]);
  const settings = await realmSettings(given);
  const bots = settings.botsAskedFor ?? (knownAccounts(settings).length || DEFAULTS.bots);
  const atlas = Atlas.open(settings.atlas);
  const serverConsole = settings.console && !print ? await ServerConsole.open(settings.console) : undefined;
  const show = progressOnStderr();
  const { created, existing, skipped, commands } = await withVisits(settings, atlas, async (visits) => {
    await serverConsole?.checkAccountRights();
    const onProgress = (done: number, total: number): void => show('accounts', done, total);
    return createAccounts({ settings, bots, visits, serverConsole, onProgress });
  }).finally(() => serverConsole?.close());

  if (skipped.length > 0) console.error(`left alone, since botsys did not make them: ${skipped.join(', ')}`);
  const passwords = `passwords are in ${new MadeAccounts(settings.data).folder}`;
  if (commands.length > 0) {
    console.log(commands.join('\n'));
    console.error(
      `type those into mangosd's console, then run this again to create the characters; ${passwords}`,
    );
  } else
    console.log(
      `${bots} accounts: ${created.length} created, ${existing.length} there already; ${passwords}`,
    );
}

export function addAccountsCommand(program: Command): void {
  withRealmOptions(program.command('accounts'))
    .description("create the roster's missing accounts and characters through your emulator's console")
    .option(
      '--bots <N>',
      `how many the roster is to have (default: as now, or ${DEFAULTS.bots})`,
      flags.botCount,
    )
    .option('--print', 'print the console commands instead of running them, as when no console is configured')
    .action(runAccounts);
}
