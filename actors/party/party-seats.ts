import { BUILT_IN } from '../../profiles/catalog.ts';
import type { ProfileText } from '../../profiles/profile.ts';
import { type ClassName, RaceId, type RaceName, teamOf } from '../../src/atlas/classes.ts';
import { type Opening, openingsFor } from '../../src/decision/party/line-up.ts';
import { aptitudeFor, Fitness } from '../../src/decision/party/roles.ts';
import { PARTY_SIZE } from '../../src/protocol/constants/group.ts';
import { pick, seededRandom } from '../../src/runtime/random.ts';

const OPENINGS = openingsFor(PARTY_SIZE);

interface Origin {
  race: RaceName;
  class: ClassName;
}

const fills = (opening: Opening, spec: ProfileText): boolean =>
  opening === 'tank' || opening === 'healer'
    ? aptitudeFor(opening, spec) >= Fitness.natural
    : spec.role === 'melee' || spec.role === 'ranged';

/** Those that pass, or all if none does. */
function preferring<T>(all: T[], test: (each: T) => boolean): T[] {
  const some = all.filter(test);
  return some.length > 0 ? some : all;
}

/** Deals each five turns in a row as a party of one team: a tank, a healer and three more, of five classes. */
export function partySeatAt(turn: number, origins: Origin[], seed: number): { origin: Origin; spec: string } {
  const party = Math.floor(turn / OPENINGS.length);
  const random = seededRandom('party', seed, party);
  const isHorde = (party + seed) % 2 === 1;
  const ofTeam = preferring(origins, ({ race }) => (teamOf(RaceId[race]) === 'horde') === isHorde);
  const specs = BUILT_IN.filter((spec) => ofTeam.some((origin) => origin.class === spec.class));
  const dealt: ProfileText[] = [];
  for (const opening of OPENINGS.slice(0, (turn % OPENINGS.length) + 1)) {
    const fitting = preferring(specs, (spec) => fills(opening, spec));
    dealt.push(
      pick(
        random,
        preferring(fitting, (spec) => dealt.every((other) => other.class !== spec.class)),
      ),
    );
  }
  const { class: className, spec } = dealt[dealt.length - 1];
  return {
    spec,
    origin: pick(
      random,
      ofTeam.filter((origin) => origin.class === className),
    ),
  };
}
