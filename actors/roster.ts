import type { Assignment } from '../machines/activities/catalog.ts';
import { BUILT_IN, withOwn } from '../profiles/catalog.ts';
import type { ProfileText } from '../profiles/profile.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import {
  ClassId,
  type ClassName,
  classNameOf,
  RaceId,
  type RaceName,
  raceNameOf,
  teamOf,
} from '../src/atlas/classes.ts';
import type { Team } from '../src/atlas/content.ts';
import type { Sketch } from '../src/decision/persona/sketch.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { integerBetween, pick, seededRandom } from '../src/runtime/random.ts';
import { inventName, inventSeemlyName } from './names.ts';
import { partySeatAt } from './party/party-seats.ts';

export interface RosterEntry {
  account: string;
  password: string;
  name: string;
  class: ClassName;
  spec?: string;
  /** The spec's profile, where that is the operator's own. */
  profile?: ProfileText;
  race: RaceName;
  activity: Assignment;
  /** Those whom it obeys, besides the fleet's. */
  masters?: string[];
  /** What the config says of its persona, besides what it says of all; false for none. */
  persona?: Sketch | false;
  /** The config lists its account. */
  isOwn?: boolean;
  /** The embedded realm is to create its character at this level. */
  level?: number;
}

export type ListedAccount = Pick<RosterEntry, 'account' | 'password'> &
  Partial<RosterEntry> & { side?: Team };

interface RosterOptions {
  atlas: Atlas;
  activity: Assignment;
  /** The operator's own. */
  profiles?: ProfileText[];
  /** Varies the classes of the parties that are dealt for `dungeon`. */
  seed?: number;
}

type Origin = Pick<RosterEntry, 'race' | 'class'>;

const CLASS_COUNT = Object.keys(ClassId).length;

/** The races and classes that the atlas lets an account's character be. */
function originsFor(atlas: Atlas, listed: ListedAccount, profiles: ProfileText[]): Origin[] {
  const ofClass = profiles.filter((profile) => (listed.class ?? profile.class) === profile.class);
  const classes = ofClass.flatMap(({ class: name, spec }) => ((listed.spec ?? spec) === spec ? name : []));
  if (classes.length === 0) {
    const known = [...new Set(ofClass.map(({ spec }) => spec))].join(', ');
    throw new InputError(
      `there is no ${[listed.spec, listed.class].filter(Boolean).join(' ')} profile; there is ${known}`,
    );
  }
  const origins = atlas.table('origins').flatMap((origin) => {
    const race = raceNameOf(origin.race);
    const className = classNameOf(origin.class);
    const side = teamOf(origin.race);
    const isWanted = (listed.race ?? race) === race && (listed.side ?? side) === side;
    return race && className && isWanted && classes.includes(className) ? { race, class: className } : [];
  });
  if (origins.length > 0) return origins;
  const wanted = [listed.side, listed.race, listed.class ?? listed.spec ?? 'character'];
  throw new InputError(`this world has no ${wanted.filter(Boolean).join(' ')}`);
}

/** Successive turns take the classes in order, and each class takes the two factions in turn. */
function originAt(turn: number, origins: Origin[], account: string): Origin {
  const classes = [...new Set(origins.map((origin) => origin.class))];
  const classIndex = turn % classes.length;
  const isHorde = (Math.floor(turn / classes.length) + classIndex) % 2 === 1;
  const ofClass = origins.filter((origin) => origin.class === classes[classIndex]);
  const ofFaction = ofClass.filter(({ race }) => (teamOf(RaceId[race]) === 'horde') === isHorde);
  return pick(seededRandom('race', account), ofFaction.length > 0 ? ofFaction : ofClass);
}

/**
 * Fills in what a listed account leaves open, from the account's name alone, so that a bot finds its
 * character again whoever else is listed. Accounts numbered in a row get an even mix and different names.
 */
export function completeEntry(
  listed: ListedAccount,
  { atlas, activity, profiles = [], seed = 0 }: RosterOptions,
): RosterEntry {
  const account = listed.account.toUpperCase();
  const [, family = account, digits] = /^(.*?)([1-9]\d{0,5})$/.exec(account) ?? [];
  const member = digits === undefined ? undefined : Number(digits);
  const turn = (member ?? integerBetween(seededRandom('turn', account), 1, 2 ** 30)) - 1;
  const origins = originsFor(atlas, listed, withOwn(profiles));
  const dealt =
    (listed.activity ?? activity).type === 'dungeon' ? partySeatAt(turn, origins, seed) : undefined;
  const origin = dealt?.origin ?? originAt(turn, origins, account);
  // A spec that the operator has added is played only by those who are given it.
  const specs = BUILT_IN.filter((text) => text.class === origin.class);
  // This deals every spec in turn, whether the accounts are of one class or of all nine.
  const spec =
    listed.spec ?? dealt?.spec ?? specs[(turn + Math.floor(turn / CLASS_COUNT)) % specs.length].spec;
  const profile = profiles.findLast((text) => text.class === origin.class && text.spec === spec);
  const { side: _, ...kept } = listed;
  return {
    ...kept,
    ...origin,
    spec,
    ...(profile && { profile }),
    name: listed.name ?? inventName(family, member),
    activity: listed.activity ?? activity,
  };
}

/** `completeEntry` for one account after another, no two of which may play the same name. */
export function rosterCompleter(options: RosterOptions): (listed: ListedAccount) => RosterEntry {
  const owners = new Map<string, string>();
  return (listed) => {
    const entry = completeEntry(listed, options);
    const owner = owners.get(entry.name.toLowerCase());
    if (owner) {
      throw new InputError(`${owner} and ${entry.account} would both play ${entry.name}; give one a name`);
    }
    owners.set(entry.name.toLowerCase(), entry.account);
    return entry;
  };
}

export const completeRoster = (listed: ListedAccount[], options: RosterOptions): RosterEntry[] =>
  listed.map(rosterCompleter(options));

type GeneratedOptions = RosterOptions & { seed: number; class?: ClassName; spec?: string };

/** For the embedded realm, where every password is its account's name. */
export function generatedEntry(index: number, options: GeneratedOptions): RosterEntry {
  const account = `BOT${index + 1}`;
  const name = inventSeemlyName(`seed ${options.seed}`, index + 1);
  return completeEntry(
    { account, password: account, name, class: options.class, spec: options.spec },
    options,
  );
}

export const generateRoster = (options: GeneratedOptions & { bots: number }): RosterEntry[] =>
  Array.from({ length: options.bots }, (_, index) => generatedEntry(index, options));
