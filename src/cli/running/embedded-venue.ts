import { randomBytes } from 'node:crypto';
import { inventSeemlyName } from '../../../actors/names.ts';
import { completeEntry, generatedEntry, type RosterEntry, rosterCompleter } from '../../../actors/roster.ts';
import { Realm } from '../../../harness/realm/realm.ts';
import { charactersOn } from '../../../harness/realm/saving/shelved-characters.ts';
import { usualKitsBy } from '../../../harness/sim/kits.ts';
import { BOTS_PER_ZONE, zoneCountFor } from '../../../harness/world/plots.ts';
import type { Geometry } from '../../../wasm/geometry.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { inSlices } from '../../gateway/console/slices.ts';
import { PARTY_SIZE } from '../../protocol/constants/group.ts';
import { MemoryNetwork } from '../../runtime/memory-network.ts';
import { LOGON_PORT, LOOPBACK } from '../flags.ts';
import type { Settings } from '../settings.ts';
import type { Register, Shelves } from './register.ts';
import type { Levy, Venue } from './venue.ts';

const SPAWNED = 'SPAWN';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Takes `name`, or if that is taken, another for the account. */
function claimName(taken: Set<string>, name: string, account: string): string {
  let free = name;
  for (let tries = 1; taken.has(free); tries++) free = inventSeemlyName(account, tries);
  taken.add(free);
  return free;
}

/** The stored characters first, so that another `--seed` names only the bots that are new. */
async function rosterFor(settings: Settings, atlas: Atlas, register: Register): Promise<RosterEntry[]> {
  const { bots, seed, activity, profiles } = settings;
  // It refuses more than a generated world can hold.
  if (settings.atlas === undefined) zoneCountFor(bots);
  const taken = register.names();
  const complete = rosterCompleter({ atlas, activity, profiles });
  if (settings.lone) return [complete(settings.lone)];
  const numbered = await inSlices(upTo(bots), (index) => {
    const { spec: _, ...entry } = generatedEntry(index, { seed, atlas, activity });
    const { account, name } = entry;
    return complete({
      ...entry,
      ...(register.characterOf(account) ?? { name: claimName(taken, name, account) }),
    });
  });
  const spawned = await inSlices(register.spawned(profiles), (listed) =>
    complete({ password: listed.account, ...listed, ...register.characterOf(listed.account) }),
  );
  return [...numbered, ...spawned];
}

function recruit(
  { count, traits, settings }: Levy,
  atlas: Atlas,
  register: Register,
): Promise<RosterEntry[]> {
  const { activity, profiles, seed } = settings;
  // A party is dealt to five numbers in a row, from a multiple of five.
  const step = (traits.activity ?? activity).type === 'dungeon' ? PARTY_SIZE : 1;
  const taken = register.names();
  const isUsed = (number: number): boolean => register.characterOf(`${SPAWNED}${number}`) !== undefined;
  let last = 0;
  // Earlier parties may have left gaps.
  for (let number = 1; number <= last + PARTY_SIZE; number++) if (isUsed(number)) last = number;
  const first = Math.ceil(last / step) * step + 1;
  return inSlices(upTo(count), (index) => {
    const account = `${SPAWNED}${first + index}`;
    const name = claimName(taken, inventSeemlyName(`spawned ${seed}`, first + index), account);
    return completeEntry(
      { account, password: account, name, ...traits },
      { atlas, activity, profiles, seed },
    );
  });
}

/** Starts the embedded realm, where any account exists and its password is its name. */
export async function embeddedVenue(
  started: Settings,
  {
    atlas,
    geometry,
    shelves,
    register,
  }: { atlas: Atlas; geometry: Geometry; shelves: Shelves; register: Register },
): Promise<Venue> {
  const network = new MemoryNetwork();
  /** Those whose characters are to be created above the first level. */
  const veterans = new Map<string, RosterEntry>();
  const noteLevels = (entries: RosterEntry[]): RosterEntry[] => {
    for (const entry of entries) if (entry.level) veterans.set(entry.account, entry);
    return entries;
  };
  const realm = await Realm.start({
    atlas,
    geometry,
    network,
    address: { host: LOOPBACK, port: LOGON_PORT },
    seed: started.seed,
    secrets: randomBytes,
    characters: charactersOn(shelves('characters')),
    levelFor: (account) => register.spawnedAs(account)?.level ?? veterans.get(account)?.level,
    kitFor: usualKitsBy(atlas, (account) => veterans.get(account)),
  });
  const room =
    started.atlas === undefined ? zoneCountFor(started.bots) * BOTS_PER_ZONE : Number.POSITIVE_INFINITY;
  return {
    realm,
    options: { network, realm: realm.address },
    rosterFor: async (settings) => noteLevels(await rosterFor(settings, atlas, register)),
    async recruit(levy) {
      const total = levy.fleet.bots.size + levy.count;
      const crowding = `this world was made for ${room} bots, and ${total} will crowd it; a larger --bots makes a larger world`;
      return {
        entries: noteLevels(await recruit(levy, atlas, register)),
        accountsMade: 0,
        remarks: total > 2 * room ? [crowding] : [],
      };
    },
  };
}
