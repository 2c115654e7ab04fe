import type { RosterEntry } from '../../../actors/roster.ts';
import { commands } from '../console/commands.ts';
import type { ServerConsole } from '../console/server-console.ts';
import { awaitAccount } from '../create-accounts.ts';
import { inParallel } from '../in-parallel.ts';
import type { MadeAccounts } from '../made-accounts.ts';
import { explain } from '../remedies.ts';
import { Refusal, type Visit } from '../visit.ts';
import type { Visits } from '../visits.ts';
import type { Result } from './provision.ts';
import { checkSameRealm } from './same-realm.ts';

const AT_ONCE = 8;

interface Job {
  visits: Visits;
  serverConsole: ServerConsole;
  made: MadeAccounts;
  onResult(result: Result): void;
}

/** Deletes accounts that botsys made, with their characters, each only once its password has been accepted. */
export async function retire(
  roster: RosterEntry[],
  { visits, serverConsole, made, onResult }: Job,
): Promise<void> {
  let sameRealm: Promise<void> | undefined;

  async function remove(visit: Visit, { account, name }: RosterEntry): Promise<Partial<Result>> {
    const takeOff = (words: string): Partial<Result> => {
      made.setAside(account, 'retired');
      return { done: [words] };
    };
    if (!(await visit.accountExists())) return takeOff(`taken off the roster; the realm has no ${account}`);
    const others = (await visit.join(await visit.logOn())).filter((character) => character.name !== name);
    if (others.length > 0)
      return { faults: [`${account} also has ${others.map((other) => other.name).join(', ')}, so it stays`] };
    sameRealm ??= visit
      .enter()
      .then(() => checkSameRealm(visit, serverConsole))
      .then(() => visit.logOut());
    await sameRealm;
    visit.client.hangUp('retiring');
    const reply = await serverConsole.run(commands.deleteAccount(account));
    if (await awaitAccount(visit, false)) return takeOff(`deleted with the account ${account}`);
    return { faults: [`${account} is still there: ${reply}`] };
  }

  await inParallel(roster, AT_ONCE, async (entry) => {
    const result = await visits
      .as(entry, (visit) => remove(visit, entry))
      .catch((error) =>
        error instanceof Refusal ? { faults: [explain(error, visits.access)] } : Promise.reject(error),
      );
    onResult({ name: entry.name, done: [], faults: [], ...result });
  });
}
