import type { Fleet } from '../../../actors/fleet.ts';
import type { FleetOptions } from '../../../actors/fleet-options.ts';
import type { RosterEntry } from '../../../actors/roster.ts';
import type { Realm } from '../../../harness/realm/realm.ts';
import type { Spawning, Traits } from '../../gateway/operations.ts';
import type { Settings } from '../settings.ts';

export interface Levy {
  count: number;
  traits: Traits;
  settings: Settings;
  fleet: Fleet;
  /** It may throw, to stop the making of accounts. */
  onAccountMade(done: number, total: number): void;
}

/** Where a fleet plays, which decides where its bots come from. Its work is cut into slices, between frames. */
export interface Venue {
  realm?: Realm;
  options: Pick<FleetOptions, 'network' | 'realm' | 'realmName' | 'refusalOf' | 'onRefused'>;
  /** Those that the settings ask for, and then those that were spawned. */
  rosterFor(settings: Settings): Promise<RosterEntry[]>;
  /** Finds so many bots that are not in the fleet. */
  recruit(levy: Levy): Promise<Spawning>;
}
