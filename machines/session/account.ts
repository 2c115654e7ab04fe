import type { ClassName, RaceName } from '../../src/atlas/classes.ts';
import type { Address } from '../../src/runtime/link.ts';
import type { Secrets } from '../../src/runtime/random.ts';

/** Who a bot logs in as, and where. It stays out of every context, so that no snapshot holds a password. */
export interface Account {
  account: string;
  password: string;
  /** The character to play; it is created with this race and class if the account lacks it. */
  name: string;
  class: ClassName;
  race: RaceName;
  logon: Address;
  /** Which of the logon server's realms; the first that is up, if absent. */
  realmName: string | undefined;
  secrets: Secrets;
}

/** Why a step of the login failed. A `final` one would fail the same way again, or earn a ban. */
export interface Trouble {
  text: string;
  final: boolean;
  /** `realm` would meet every account alike. `password` is what the servers count towards a ban. */
  blame?: 'realm' | 'password';
}

export const troubled = (
  text: string,
  final: boolean,
  blame?: Trouble['blame'],
): { type: 'trouble'; trouble: Trouble } => ({ type: 'trouble', trouble: { text, final, blame } });
