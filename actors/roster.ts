import type { Assignment } from '../machines/activities/catalog.ts';
import { findProfile, profiles } from '../profiles/catalog.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import { ClassId, type ClassName, classNameOf, RaceId, type RaceName } from '../src/atlas/classes.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { chance, pick, type Random, seededRandom } from '../src/runtime/random.ts';

export interface RosterEntry {
  account: string;
  password: string;
  name: string;
  class: ClassName;
  spec?: string;
  race: RaceName;
  activity: Assignment;
}

export type ListedAccount = Pick<RosterEntry, 'account' | 'password'> & Partial<RosterEntry>;

interface RosterOptions {
  seed: number;
  atlas: Atlas;
  activity: Assignment;
}

const ONSETS = 'B Br C Cal D Dr El F G Gr H Is J K L M N Or P R S St T Th Ul V W Y Z'.split(' ');
const VOWELS = 'a e i o a e ae ia'.split(' ');
const MIDDLES = 'b d l ld m n nd r rd rl rn s th v w'.split(' ');
const ENDINGS = 'a an ar en eth ia ic in is on or ric una wyn yl'.split(' ');

/** At most 12 letters, as the servers require. */
function inventName(random: Random): string {
  const syllable = (): string => pick(random, VOWELS) + pick(random, MIDDLES);
  const name =
    pick(random, ONSETS) + syllable() + (chance(random, 0.4) ? syllable() : '') + pick(random, ENDINGS);
  return name.length <= 12 ? name : inventName(random);
}

function uniqueName(random: Random, taken: Set<string>): string {
  let name = inventName(random);
  while (taken.has(name.toLowerCase())) name = inventName(random);
  taken.add(name.toLowerCase());
  return name;
}

/** The races and classes that the atlas lets an account's character be, those with a profile alone unless it names one. */
function originsFor(atlas: Atlas, listed: ListedAccount): { race: RaceName; class: ClassName }[] {
  const origins = atlas.table('origins').flatMap((origin) => {
    const race = (Object.keys(RaceId) as RaceName[]).find((name) => RaceId[name] === origin.race);
    const className = classNameOf(origin.class);
    if (!race || !className || (listed.race ?? race) !== race) return [];
    const suits = listed.class ? ClassId[listed.class] === origin.class : findProfile(className, listed.spec);
    return suits ? { race, class: className } : [];
  });
  if (
    listed.spec &&
    !profiles.some(({ class: name, spec }) => spec === listed.spec && (listed.class ?? name) === name)
  ) {
    const known = profiles.map((profile) => `${profile.spec} (${profile.class})`).join(', ');
    throw new InputError(
      `there is no ${[listed.spec, listed.class].filter(Boolean).join(' ')} profile; there is ${known}`,
    );
  }
  if (origins.length > 0) return origins;
  throw new InputError(
    `this world has no ${[listed.race, listed.class ?? 'class with a profile'].filter(Boolean).join(' ')}`,
  );
}

/**
 * Fills in what the listed accounts leave open. A name depends on the account alone, so that a bot finds
 * its character again whatever the seed and whoever else is listed.
 */
export function completeRoster(
  listed: ListedAccount[],
  { atlas, activity }: Omit<RosterOptions, 'seed'>,
): RosterEntry[] {
  const taken = new Set(listed.flatMap(({ name }) => name?.toLowerCase() ?? []));
  return listed.map((entry, index) => {
    const random = seededRandom('roster', entry.account.toUpperCase());
    const origins = originsFor(atlas, entry);
    const classes = [...new Set(origins.map((origin) => origin.class))];
    const className = classes[index % classes.length];
    const name = entry.name ?? uniqueName(random, taken);
    const { race } = pick(
      random,
      origins.filter((origin) => origin.class === className),
    );
    return { ...entry, name, class: className, race, activity: entry.activity ?? activity };
  });
}

/** A roster for the embedded realm, where every password is its account's name. */
export function generateRoster(
  options: RosterOptions & { bots: number; class?: ClassName; spec?: string },
): RosterEntry[] {
  const random = seededRandom(options.seed, 'names');
  const taken = new Set<string>();
  const listed = Array.from({ length: options.bots }, (_, index) => {
    const account = `BOT${index + 1}`;
    return {
      account,
      password: account,
      name: uniqueName(random, taken),
      class: options.class,
      spec: options.spec,
    };
  });
  return completeRoster(listed, options);
}
