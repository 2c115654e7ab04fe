import type { Role } from './briefing.ts';
import { aptitudeFor, castRoles, Fitness, holdersFor, POSTS, type Post, type Talents } from './roles.ts';

/** What counts against a candidate, in minutes of its travel. */
const MINUTES = { aLevelOff: 2, aPointOfAptitude: 2, sameClass: 4, postWasted: 10, otherReach: 10 };

export type Opening = Role | 'damage';

export interface Candidate extends Talents {
  level: number;
  /** From the meeting place, roughly. */
  minutes: number;
  /** What its persona adds to those minutes, or takes off. */
  reluctance?: number;
  /** It is looking for a party, and so comes before any that would be called from other work. */
  isSeeking?: boolean;
}

export interface Wish<C> {
  openings: Opening[];
  level: number;
  /** A `Fitness`. Only at the least does a born tank or healer go as damage. */
  least: number;
  /** Those who are in already, and fill none of the openings. */
  with?: Talents[];
  /** Asked only of the best, since it is dear. */
  canCome?(candidate: C): boolean;
}

const isPost = (opening: Opening): opening is Post => POSTS.includes(opening as Post);

export function openingsFor(players: number): Opening[] {
  const posts = POSTS.flatMap((post) => Array<Opening>(holdersFor(post, players)).fill(post));
  return Array.from({ length: players }, (_, index) => posts[index] ?? 'damage');
}

/** Those of a whole party's openings that some members leave, the posts first. */
export function openingsLeft(openings: Opening[], members: Talents[]): Opening[] {
  const left = [...openings];
  for (const [member, role] of castRoles(members)) {
    const index = isPost(role) && aptitudeFor(role, member) >= Fitness.able ? left.indexOf(role) : -1;
    // Failing its post, it takes the last.
    left.splice(index, 1);
  }
  return left;
}

function priceOf<C extends Candidate>(
  candidate: C,
  opening: Opening,
  wish: Wish<C>,
  taken: Talents[],
): number {
  const { level, minutes, role, reluctance = 0 } = candidate;
  const price = minutes + reluctance + MINUTES.aLevelOff * Math.abs(level - wish.level);
  if (isPost(opening)) {
    const aptitude = aptitudeFor(opening, candidate);
    return aptitude < wish.least ? Number.POSITIVE_INFINITY : price - MINUTES.aPointOfAptitude * aptitude;
  }
  const isBornToAPost = role !== undefined && isPost(role);
  if (isBornToAPost && wish.least >= Fitness.natural) return Number.POSITIVE_INFINITY;
  return (
    price +
    MINUTES.sameClass * taken.filter((other) => other.class === candidate.class).length +
    (POSTS.some((post) => aptitudeFor(post, candidate) >= Fitness.natural) ? MINUTES.postWasted : 0) +
    (opening !== 'damage' && opening !== role ? MINUTES.otherReach : 0)
  );
}

/** Fills what openings it can, by role, level and distance, and with a mix of classes. */
export function lineUp<C extends Candidate>(
  candidates: C[],
  wish: Wish<C>,
): { taken: C[]; unfilled: Opening[] } {
  const left = new Set(candidates);
  const taken: C[] = [];
  const unfilled: Opening[] = [];
  const bestFor = (opening: Opening): C | undefined => {
    const company = [...(wish.with ?? []), ...taken];
    const ranked = Array.from(left, (candidate) => ({
      candidate,
      price: priceOf(candidate, opening, wish, company) - (candidate.isSeeking ? 1e6 : 0),
    }))
      .filter(({ price }) => Number.isFinite(price))
      .sort((a, b) => a.price - b.price);
    for (const { candidate } of ranked) {
      left.delete(candidate);
      if (wish.canCome?.(candidate) ?? true) return candidate;
    }
    return undefined;
  };
  // Few can heal, and anybody can deal damage.
  const scarcity = (opening: Opening): number => ['healer', 'tank'].concat(opening).indexOf(opening);
  for (const opening of wish.openings.toSorted((a, b) => scarcity(a) - scarcity(b))) {
    const best = bestFor(opening);
    if (best) taken.push(best);
    else unfilled.push(opening);
  }
  return { taken, unfilled };
}
