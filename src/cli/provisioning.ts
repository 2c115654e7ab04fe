import type { RosterEntry } from '../../actors/roster.ts';
import { Atlas } from '../atlas/atlas.ts';
import type { ClassName } from '../atlas/classes.ts';
import { ServerConsole } from '../operator/console/server-console.ts';
import { MadeAccounts } from '../operator/made-accounts.ts';
import { planOrders, select } from '../operator/provision/plan.ts';
import { provision, type Result } from '../operator/provision/provision.ts';
import { retire } from '../operator/provision/retire.ts';
import type { Wishes } from '../operator/provision/wishes.ts';
import { realmRoster } from '../operator/realm-roster.ts';
import { runningBots } from '../operator/running-bots.ts';
import type { Visits } from '../operator/visits.ts';
import { InputError } from '../runtime/input-error.ts';
import { type RealmSettings, realmSettings, withVisits } from './own-realm.ts';
import { type StartFlags, slotsForBots } from './settings.ts';
import { printable, table } from './table.ts';

export type ProvisionFlags = StartFlags &
  Wishes & { class?: ClassName; allowLower?: boolean; retire?: boolean; yes?: boolean; dryRun?: boolean };

type Work = (visits: Visits, serverConsole: ServerConsole) => Promise<void>;

function onResult({ name, done, faults }: Result): void {
  console.log(printable(`${name}: ${[...done, ...faults.map((fault) => `FAILED: ${fault}`)].join(', ')}`));
  if (faults.length > 0) process.exitCode = 1;
}

function planProvision(
  roster: RosterEntry[],
  atlas: Atlas,
  settings: RealmSettings,
  given: ProvisionFlags,
): Work {
  const orders = planOrders(roster, atlas, settings, given);
  const rows = orders.map(({ entry, level, spells, gear, place }) => [
    entry.name,
    entry.account,
    level ?? '-',
    spells ? 'trained' : '-',
    gear === 'none' ? '-' : gear,
    place?.name ?? '-',
  ]);
  console.log(table([['name', 'account', 'level', 'spells', 'gear', 'place'], ...rows]).join('\n'));
  const job = { slots: slotsForBots(settings), mayLowerLevel: given.allowLower ?? false, onResult };
  return (visits, serverConsole) =>
    provision(orders, { ...job, onlyClass: given.class, visits, serverConsole });
}

function planRetirement(roster: RosterEntry[], settings: RealmSettings, given: ProvisionFlags): Work {
  const made = new MadeAccounts(settings.data);
  const isMade = ({ account, password }: RosterEntry): boolean => made.find(account)?.password === password;
  const rows = roster.map((entry) => [
    entry.name,
    entry.account,
    isMade(entry) ? 'deleted' : 'left alone: not made by botsys',
  ]);
  console.log(table([['name', 'account', 'will be'], ...rows]).join('\n'));
  if (!given.yes && !given.dryRun) throw new InputError('nothing is deleted without --yes');
  return async (visits, serverConsole) => {
    await serverConsole.checkAccountRights();
    await retire(roster.filter(isMade), { visits, serverConsole, made, onResult });
  };
}

/** What `botsys provision` does: shows its plan, then carries it out. */
export async function runProvision(names: string[], given: ProvisionFlags): Promise<void> {
  const settings = await realmSettings(given);
  const atlas = Atlas.open(settings.atlas);
  // A bot may be named even if `bots` in the config keeps it from playing.
  const botsAskedFor = names.length > 0 ? given.bots : settings.botsAskedFor;
  const roster = select(realmRoster({ ...settings, botsAskedFor }, atlas), names, given.class);
  const work = given.retire
    ? planRetirement(roster, settings, given)
    : planProvision(roster, atlas, settings, given);
  if (given.dryRun) return;
  if (!settings.console) throw new InputError('provision needs console in the config');
  const inUse = runningBots(settings.data);
  if (inUse) throw new InputError(`${inUse}; stop it first, since provision logs the bots in itself`);
  const serverConsole = await ServerConsole.open(settings.console);
  await withVisits(settings, atlas, (visits) => work(visits, serverConsole)).finally(() =>
    serverConsole.close(),
  );
}
