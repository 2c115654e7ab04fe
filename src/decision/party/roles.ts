import type { ClassName } from '../../atlas/classes.ts';
import type { Role } from './briefing.ts';

/** The roles that a party cannot do without. */
export const POSTS = ['tank', 'healer'] as const;
export type Post = (typeof POSTS)[number];

/** The least aptitude of one whose spec is made for a post, of one who can hold it, and of a stand-in. */
export const Fitness = { natural: 8, able: 5, makeshift: 0.1 } as const;

const BY_CLASS: Record<Post, Partial<Record<ClassName, number>>> = {
  tank: {
    warrior: 6,
    paladin: 4,
    druid: 4,
    shaman: 1.5,
    rogue: 1,
    hunter: 1,
    warlock: 0.8,
    mage: 0.2,
    priest: 0.1,
  },
  healer: { priest: 6, druid: 5, shaman: 5, paladin: 5 },
};
const FOR_THE_SPEC = 4;
const MEMBERS_PER_HOLDER = { tank: 10, healer: 5 };
const SHOOTERS: ClassName[] = ['hunter', 'priest', 'mage', 'warlock', 'druid', 'shaman'];

export interface Talents {
  class: ClassName | undefined;
  /** What its spec is for. Nobody can see a human's. */
  role: Role | undefined;
}

export function aptitudeFor(post: Post, { class: className, role }: Talents): number {
  const ofClass = (className && BY_CLASS[post][className]) || 0;
  // A druid's one spec for close quarters is the bear's as much as the cat's.
  const isMadeForIt = role === post || (post === 'tank' && className === 'druid' && role === 'melee');
  if (isMadeForIt) return ofClass + FOR_THE_SPEC;
  const isArmedForMelee = role === 'melee' || role === 'tank';
  return ofClass && ofClass + (isArmedForMelee ? { tank: 1, healer: -1 }[post] : 0);
}

export const holdersFor = (post: Post, members: number): number =>
  Math.max(1, Math.round(members / MEMBERS_PER_HOLDER[post]));

export function damageRoleOf({ class: className, role }: Talents): Role {
  if (role === 'melee' || role === 'ranged') return role;
  return role !== 'tank' && className && SHOOTERS.includes(className) ? 'ranged' : 'melee';
}

export interface Player extends Talents {
  /** What its master has told it to be. */
  pinned?: Role;
  /** It is dead or away. */
  isOut?: boolean;
}

/** A human is given a post only if no bot's spec is made for it. */
function claimTo(post: Post, player: Player): number {
  if (player.pinned) return player.pinned === post ? Number.POSITIVE_INFINITY : 0;
  return aptitudeFor(post, player) + (player.role === undefined && aptitudeFor(post, player) >= 4 ? 1.5 : 0);
}

/**
 * Each player's role, the holders of posts first and best first. One who is out keeps its post, behind whoever
 * stands in for it. A party that nobody can tank or heal for has no tank or healer until it loses one.
 */
export function castRoles<P extends Player>(players: P[]): Map<P, Role> {
  const roles = new Map<P, Role>();
  const bestFor = (post: Post, least: number, among: P[]): P | undefined =>
    among
      .filter((player) => !roles.has(player) && claimTo(post, player) >= least)
      .sort((a, b) => claimTo(post, b) - claimTo(post, a) || 0)[0];
  const hasBest = (post: Post): number => Math.max(...players.map((player) => claimTo(post, player)));
  // Whoever could hold either goes where it is the more needed.
  for (const post of POSTS.toSorted((a, b) => hasBest(b) - hasBest(a) || 0)) {
    const pinned = players.filter((player) => player.pinned === post).length;
    for (let count = Math.max(pinned, holdersFor(post, players.length)); count > 0; count--) {
      const holder = bestFor(post, players.length > 2 ? Fitness.makeshift : Fitness.able, players);
      if (holder) roles.set(holder, post);
    }
  }
  const [holding, out] = [false, true].map((isOut) =>
    [...roles].filter(([player]) => !!player.isOut === isOut),
  );
  const present = players.filter(({ isOut }) => !isOut);
  // Few can heal, so that is seen to first.
  for (const [, post] of out.toSorted(([, a], [, b]) => a.localeCompare(b))) {
    const standIn = bestFor(post as Post, Fitness.makeshift, present);
    if (!standIn) continue;
    roles.set(standIn, post);
    holding.push([standIn, post]);
  }
  const others = players.filter((player) => !roles.has(player));
  return new Map([
    ...holding,
    ...out,
    ...others.map((one): [P, Role] => [one, one.pinned ?? damageRoleOf(one)]),
  ]);
}
