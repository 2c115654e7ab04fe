import { closest } from 'fastest-levenshtein';
import type { RosterEntry } from '../../../actors/roster.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { ClassName } from '../../atlas/classes.ts';
import type { Teleport } from '../../atlas/content.ts';
import { InputError } from '../../runtime/input-error.ts';
import type { ConfiguredAccount } from '../realm-roster.ts';
import type { GearQuality, Wishes } from './wishes.ts';

/** What is to be done to one character. */
export interface Order {
  entry: RosterEntry;
  level?: number;
  spells: boolean;
  gear: GearQuality;
  place?: Teleport;
}

/** Those of the roster that the operator means; a name may be a character's or an account's. */
export function select(roster: RosterEntry[], names: string[], className?: ClassName): RosterEntry[] {
  const named = names.map((name) => {
    const entry = roster.find((each) =>
      [each.name, each.account].some((own) => own.toLowerCase() === name.toLowerCase()),
    );
    if (!entry) throw new InputError(`${name} is not on the roster`);
    return entry;
  });
  const chosen = [...new Set(names.length > 0 ? named : roster)].filter(
    (entry) => (className ?? entry.class) === entry.class,
  );
  if (chosen.length === 0) throw new InputError(`no ${className} is among them`);
  return chosen;
}

/** Only a whole name will do, though the consoles would take any part of one. */
function teleportNamed(atlas: Atlas, name: string): Teleport {
  const teleports = atlas.table('teleports');
  const found = teleports.find((teleport) => teleport.name.toLowerCase() === name.trim().toLowerCase());
  if (found) return found;
  const hint =
    teleports.length > 0
      ? `did you mean ${closest(
          name,
          teleports.map((each) => each.name),
        )}?`
      : 'it is empty';
  throw new InputError(`there is no place ${name} in the atlas's copy of game_tele; ${hint}`);
}

/** Flags over an account's wishes over the config's. A level brings spells and gear unless they are declined. */
export function planOrders(
  roster: RosterEntry[],
  atlas: Atlas,
  config: { provision?: Wishes; accounts: ConfiguredAccount[] },
  flags: Wishes,
): Order[] {
  const own = new Map(config.accounts.map(({ account, provision }) => [account, provision]));
  const orders = roster.map((entry): Order => {
    const { level, spells, gear, place } = { ...config.provision, ...own.get(entry.account), ...flags };
    return {
      entry,
      level,
      spells: spells ?? level !== undefined,
      gear: gear ?? (level === undefined ? 'none' : 'uncommon'),
      place: place === undefined ? undefined : teleportNamed(atlas, place),
    };
  });
  const asked = orders.filter(
    ({ level, spells, gear, place }) => level || spells || gear !== 'none' || place,
  );
  if (asked.length > 0) return asked;
  throw new InputError(
    'nothing is asked for; give --level, --spells, --gear or --place, or provision in the config',
  );
}
