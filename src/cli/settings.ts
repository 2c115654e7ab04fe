import type { ListedAccount } from '../../actors/roster.ts';
import { BUILT_IN_REPERTOIRE, type Repertoire } from '../../machines/repertoire.ts';
import type { ProfileText } from '../../profiles/profile.ts';
import { InputError } from '../runtime/input-error.ts';
import type { Script } from '../scripts/load-scripts.ts';
import type { Config } from './config.ts';
import { DEFAULTS } from './defaults.ts';
import { readProfileFiles } from './profile-file.ts';

export type StartFlags = Pick<
  Config,
  | 'bots'
  | 'port'
  | 'host'
  | 'data'
  | 'seed'
  | 'worldSeed'
  | 'speed'
  | 'realm'
  | 'atlas'
  | 'drain'
  | 'links'
  | 'tactics'
> & {
  /** With `false`, no file is read. */
  config?: string | false;
  script?: Script[];
  /** The one character that plays on the embedded realm, in place of those that would be dealt. */
  lone?: ListedAccount;
  profile?: string[];
  record?: string;
};

export type Settings = Omit<Config, 'profiles' | 'scripts'> &
  typeof DEFAULTS & {
    profiles: ProfileText[];
    scripts: Repertoire;
    lone?: ListedAccount;
    /** `bots` without its default, which on the operator's realm is every account. */
    botsAskedFor?: number;
    record?: string;
  };

/** How many bots may be on the operator's realm at once. */
export const slotsForBots = ({ playerLimit, freeSlots }: Settings): number =>
  playerLimit === 0 ? Number.POSITIVE_INFINITY : playerLimit - freeSlots;

/** Flags over the file over the defaults, checked as a whole. */
export function settle(given: StartFlags, file: Config, scripts = BUILT_IN_REPERTOIRE): Settings {
  const profiles = readProfileFiles(given.profile ?? file.profiles ?? [], scripts.profiles);
  const settings = {
    ...DEFAULTS,
    ...file,
    ...given,
    profiles,
    scripts,
    botsAskedFor: given.bots ?? file.bots,
  };
  // These are two ways to say one thing, so a flag for either overrides the file's other.
  if (given.worldSeed !== undefined) settings.atlas = undefined;
  if (!settings.realm) return settings;

  if (settings.speed !== 1) {
    throw new InputError('--speed works only on the embedded realm; a real one keeps its own time');
  }
  if (settings.atlas === undefined) {
    throw new InputError('--realm needs --atlas FILE; make one with botsys import');
  }
  if (slotsForBots(settings) < 1) {
    const { freeSlots, playerLimit } = settings;
    throw new InputError(`freeSlots (${freeSlots}) leaves bots none of playerLimit (${playerLimit})`);
  }
  return settings;
}
