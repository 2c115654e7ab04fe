import type { RosterEntry } from '../../actors/roster.ts';
import { profileFor, profileOf } from '../../profiles/catalog.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { ClassId, classNameOf } from '../../src/atlas/classes.ts';
import { usualKit } from '../../src/decision/upkeep/kit.ts';
import type { KitSupplier } from '../realm/characters/kit.ts';

/** Above level 1, the kit usual for the spec that the roster gives an account, or else for its class's first. */
export function usualKits(atlas: Atlas, roster: RosterEntry[] = []): KitSupplier {
  const entries = new Map(roster.map((entry) => [entry.account.toUpperCase(), entry]));
  return usualKitsBy(atlas, (account) => entries.get(account));
}

/** The same for a roster that grows. */
export function usualKitsBy(
  atlas: Atlas,
  entryOf: (account: string) => RosterEntry | undefined,
): KitSupplier {
  return ({ account, race, class: classId, level }) => {
    const [entry, className] = [entryOf(account), classNameOf(classId)];
    if (level === 1 || !className) return undefined;
    return usualKit(
      atlas,
      entry && ClassId[entry.class] === classId ? profileOf(entry) : profileFor(className),
      race,
      level,
    );
  };
}
