import { inventSeemlyName } from '../../actors/names.ts';
import { completeEntry } from '../../actors/roster.ts';
import { classNameOf } from '../atlas/classes.ts';
import { CharCreateResult } from '../protocol/constants/session.ts';
import { InputError } from '../runtime/input-error.ts';
import { type Command, commands } from './console/commands.ts';
import type { ServerConsole } from './console/server-console.ts';
import { inParallel } from './in-parallel.ts';
import { type MadeAccount, MadeAccounts, randomPassword } from './made-accounts.ts';
import { type ConfiguredAccount, knownAccounts, type RosterSettings } from './realm-roster.ts';
import { QUEUE_MS, Refusal, type Visit } from './visit.ts';
import type { Visits } from './visits.ts';

const AT_ONCE = 8;
/** More accounts than this in the way are another roster, not a stray. */
const MAX_OTHERS_ACCOUNTS = 100;
/** The servers write a new account in the background. */
const APPEARANCE_TRIES = 20;
const APPEARANCE_PAUSE_MS = 250;
const NAME_TRIES = 5;
const FIRST_NAME_REFUSAL = 0x43;

interface AccountsReport {
  created: string[];
  /** Those that needed nothing, or only their character. */
  existing: string[];
  /** Those that exist and are somebody else's. */
  skipped: string[];
  /** What is left for the operator to type, when there is no console. */
  commands: Command[];
}

interface Job {
  settings: RosterSettings;
  bots: number;
  visits: Visits;
  serverConsole: ServerConsole | undefined;
  /** Passes over an account by returning nothing, or says more of the character that it is to have. */
  only?(account: ConfiguredAccount): ConfiguredAccount | undefined;
  onProgress(done: number, total: number): void;
}

/** Every account that could be on the roster, in order: the known ones, then free numbers. */
function* candidates(settings: RosterSettings): Generator<ConfiguredAccount, never> {
  const known = knownAccounts(settings);
  yield* known;
  const taken = new Set(known.map(({ account }) => account.toUpperCase()));
  for (let number = 1; ; number++) {
    const account = `${settings.accountPrefix.toUpperCase()}${number}`;
    if (!taken.has(account)) yield { account };
  }
}

/** Waits for the realm to have an account, or to have lost it. */
export async function awaitAccount(visit: Visit, exists: boolean): Promise<boolean> {
  for (let tries = 0; tries < APPEARANCE_TRIES; tries++) {
    if ((await visit.accountExists()) === exists) return true;
    await visit.pause(APPEARANCE_PAUSE_MS);
  }
  return false;
}

/** Creates the character under the first name that the realm accepts, or finds the one an earlier run made. */
async function settleCharacter(visit: Visit, record: MadeAccount, mayRename: boolean): Promise<MadeAccount> {
  const [first] = await visit.join(await visit.logOn(), QUEUE_MS);
  if (first && mayRename && !visit.hasCharacter) {
    return { ...record, name: first.name, class: classNameOf(first.class) ?? record.class };
  }
  for (let tries = 1; !visit.hasCharacter; tries++) {
    await visit.createCharacter().catch((error) => {
      const result = visit.client.state.handshake.createResult ?? 0;
      const isForName = result === CharCreateResult.nameInUse || result >= FIRST_NAME_REFUSAL;
      if (!isForName || !mayRename || tries === NAME_TRIES) throw error;
      visit.bot.account.name = inventSeemlyName(record.account, tries);
    });
  }
  return { ...record, name: visit.bot.account.name };
}

const about = (account: string, { cause, message }: Refusal): Refusal =>
  new Refusal(cause, `${account}: ${message}`);

async function provide(
  entry: ConfiguredAccount,
  { settings, visits, serverConsole }: Job,
): Promise<'created' | 'existing' | 'skipped' | { command: Command }> {
  const made = new MadeAccounts(settings.data);
  const kept = made.find(entry.account);
  const account = entry.account.toUpperCase();
  const isRedefined = entry.name !== undefined && entry.name !== kept?.name;
  const drawn = { ...entry, account, password: kept?.password ?? randomPassword() };
  const record: MadeAccount =
    kept && !isRedefined
      ? kept
      : { ...completeEntry(drawn, { ...settings, atlas: visits.atlas }), ready: false };

  return visits.as(record, async (visit) => {
    const existed = await visit.accountExists().catch((error) => {
      if (!(error instanceof Refusal && error.cause === 'banned')) throw error;
      // A bot's ban is for doctor to report, and no reason to make no others.
      if (record.ready) return true;
      throw about(account, error);
    });
    if (existed && !kept) return 'skipped';
    if (existed && record.ready) return 'existing';
    if (!kept) made.add(record);
    else if (record.ready) made.update({ ...record, ready: false });
    if (!existed) {
      const command = commands.createAccount(account, record.password);
      if (!serverConsole) return { command };
      const reply = (await serverConsole.run(command)).replaceAll(record.password, '...');
      if (!(await awaitAccount(visit, true))) {
        const said = reply ? `said "${reply}"` : 'said nothing';
        throw new Error(
          `the logon server has no ${account}, and the console ${said}; are both of one realm?`,
        );
      }
    }
    try {
      made.update({ ...(await settleCharacter(visit, record, entry.name === undefined)), ready: true });
      return existed ? 'existing' : 'created';
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.cause !== 'wrong_password') throw about(account, error);
      // Somebody else made an account of this name first.
      made.setAside(account, 'refused');
      return 'skipped';
    }
  });
}

/** Adds whatever the first `bots` of the roster lack: passwords, accounts and characters. */
export async function createAccounts(job: Job): Promise<AccountsReport> {
  const { settings, bots, only = (account) => account, onProgress } = job;
  const report: AccountsReport = { created: [], existing: [], skipped: [], commands: [] };
  const queue = candidates(settings);
  const listed = new Set(settings.accounts);
  const placed = (): number => report.created.length + report.existing.length + report.commands.length;

  const fill = async (): Promise<void> => {
    for (;;) {
      const entry = only(queue.next().value);
      if (!entry) continue;
      const outcome = entry.password === undefined ? await provide(entry, job) : 'existing';
      if (typeof outcome === 'object') report.commands.push(outcome.command);
      else report[outcome].push(entry.account);
      if (outcome !== 'skipped') return onProgress(placed(), bots);
      if (listed.has(entry)) {
        throw new InputError(
          `${entry.account} exists, and botsys did not make it; give its password in the config`,
        );
      }
      if (report.skipped.length > MAX_OTHERS_ACCOUNTS) {
        throw new InputError(
          `${report.skipped.slice(0, 3).join(', ')} and more exist, and their passwords are not in ${settings.data}; set another accountPrefix in the config`,
        );
      }
    }
  };
  await inParallel(Array.from({ length: bots }), AT_ONCE, fill);
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const list of Object.values(report)) list.sort(compare);
  return report;
}
