import { completeRoster, type ListedAccount, type RosterEntry } from '../../actors/roster.ts';
import type { Assignment } from '../../machines/activities/catalog.ts';
import type { ProfileText } from '../../profiles/profile.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { InputError } from '../runtime/input-error.ts';
import { MadeAccounts } from './made-accounts.ts';
import type { Wishes } from './provision/wishes.ts';
import { reveal, type Secret } from './secret.ts';

/** An entry of the config's `accounts`. Without a password, it is for `botsys accounts` to make. */
export type ConfiguredAccount = Omit<ListedAccount, 'password'> & { password?: Secret; provision?: Wishes };

export interface RosterSettings {
  data: string;
  accounts: ConfiguredAccount[];
  accountPrefix: string;
  activity: Assignment;
  profiles?: ProfileText[];
  /** Absent for as many as there are accounts. */
  botsAskedFor?: number;
}

/** The listed accounts, then the numbered ones that botsys has made. */
export function knownAccounts({ data, accounts, accountPrefix }: RosterSettings): ConfiguredAccount[] {
  const listed = new Set(accounts.map(({ account }) => account.toUpperCase()));
  const numbered = new RegExp(`^${accountPrefix}\\d+$`, 'i');
  const made = new MadeAccounts(data).names().filter((name) => numbered.test(name) && !listed.has(name));
  return [...accounts, ...made.map((account) => ({ account }))];
}

/** An account with its password, and with the character that was made for it unless the config names another. */
function withPassword(entry: ConfiguredAccount, made: MadeAccounts): ListedAccount | undefined {
  const { password, provision: _, ...listed } = entry;
  if (password !== undefined) return { ...listed, password: reveal(password, entry.account) };
  const record = made.find(entry.account);
  if (!record) return undefined;
  const isRedefined = listed.name !== undefined && listed.name !== record.name;
  const character = isRedefined ? {} : { name: record.name, race: record.race, class: record.class };
  return { ...listed, ...character, password: record.password };
}

/** The first so many of the known accounts. */
export function accountsAskedFor(settings: RosterSettings): ConfiguredAccount[] {
  const known = knownAccounts(settings);
  const { botsAskedFor: bots = known.length } = settings;
  if (known.length === 0) {
    throw new InputError('there are no accounts yet; run botsys accounts, or list your own in the config');
  }
  if (bots > known.length) {
    throw new InputError(
      `${bots} bots need as many accounts, not ${known.length}; run botsys accounts --bots ${bots}`,
    );
  }
  return known.slice(0, bots);
}

/** Finds the password and the character of one known account after another. */
export function loginReader(settings: RosterSettings): (entry: ConfiguredAccount) => ListedAccount {
  const made = new MadeAccounts(settings.data);
  const own = new Set(settings.accounts);
  return (entry) => {
    const account = withPassword(entry, made);
    if (account) return own.has(entry) ? { ...account, isOwn: true } : account;
    throw new InputError(`${entry.account} has no password; give it one, or run botsys accounts to make it`);
  };
}

/** Who plays on the operator's realm. */
export function realmRoster(settings: RosterSettings, atlas: Atlas): RosterEntry[] {
  const { activity, profiles } = settings;
  return completeRoster(accountsAskedFor(settings).map(loginReader(settings)), { atlas, activity, profiles });
}
