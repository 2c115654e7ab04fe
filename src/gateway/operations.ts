import type { ListedAccount, RosterEntry } from '../../actors/roster.ts';

/** More at once is likelier a slip of the finger than a wish. */
export const MOST_SPAWNED_AT_ONCE = 1000;

/** What is left open is dealt in turn. */
export type Traits = Pick<ListedAccount, 'class' | 'spec' | 'race' | 'side' | 'level' | 'activity'>;

export interface Spawning {
  entries: RosterEntry[];
  /** How many of their accounts had to be made on the operator's realm. */
  accountsMade: number;
  /** What the operator should know. */
  remarks: string[];
}

/** About one key of the config. It never holds a password. */
export interface KeyNote {
  key: string;
  text: string;
}

export interface Reloading {
  changed: KeyNote[];
  needRestart: KeyNote[];
  /** Keys that have been edited in vain, since a flag sets them. */
  overridden: string[];
}

/** What changes a running fleet's roster or settings. Each throws an `InputError` before it changes anything. */
export interface Operations {
  spawn(
    count: number,
    traits: Traits,
    onAccountMade: (done: number, total: number) => void,
  ): Promise<Spawning>;
  /** Logs out those of the bots that were spawned, leaves them off the next start's roster, and returns them. */
  despawn(names: string[]): Promise<string[]>;
  /** Takes back the `despawn` of any of these bots, which are named in lower case. */
  reinstate(bots: string[]): void;
  reload(): Promise<Reloading>;
}
