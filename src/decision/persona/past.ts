import { zoneAt } from '../../travel/zones.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';

export const MAX_ACQUAINTANCES = 48;
export const MAX_EPISODES = 24;
const MAX_FRIENDS = 12;
const FRIENDSHIP = 3;
const MOST_REGARD = 10;
/** The same thing with the same player counts once in this time, so that nobody buys a friend with a run of buffs. */
const SAME_OCCASION_MS = 10 * 60_000;

/** What may pass between a bot and a player, and what each does for its regard. */
const REGARD = {
  greeted: 0.25,
  talked: 0.5,
  grouped: 1,
  cleared: 2.5,
  wiped: -0.5,
  /** The player buffed the bot. */
  buffed: 1,
  /** The player healed or raised it, or gave it something. */
  helped: 1.5,
  /** The bot did the player a good turn. */
  served: 0.25,
} as const;
export type Dealing = keyof typeof REGARD;

export interface Acquaintance extends Player {
  /** From -10 to 10. */
  regard: number;
  metAtMs: number;
  last: Dealing;
  lastAtMs: number;
  /** How often each thing has passed between them, and when it last counted. */
  dealings: Partial<Record<Dealing, { times: number; atMs: number }>>;
}

/** `with` and `by` are players' names; the numbers are ids of the atlas. */
export type Happening =
  | { kind: 'levelled'; level: number }
  | { kind: 'died'; killer?: number }
  | { kind: 'looted'; item: number }
  | { kind: 'grouped'; with: string[] }
  | { kind: 'cleared' | 'wiped'; map: number; with: string[] }
  | { kind: 'buffed' | 'helped'; by: string; spell?: number };

export type Episode = Happening & { atMs: number; zone?: number };

/** Whom a bot has met and what has happened to it. Times are on its own clock; those before this run may be negative. */
export interface Past {
  acquaintances: Acquaintance[];
  /** The oldest first. */
  episodes: Episode[];
  /** Rises with each change, so that its keeper knows when to store it. */
  revision: number;
}

export const createPast = (): Past => ({ acquaintances: [], episodes: [], revision: 0 });

type Remembering = Pick<Mind, 'memory'>;

/** By guid, or by name in any letter case. */
export const acquaintanceOf = ({ memory }: Remembering, who: number | string): Acquaintance | undefined =>
  memory.past?.acquaintances.find(({ guid, name }) =>
    typeof who === 'number' ? guid === who : name.toLowerCase() === who.toLowerCase(),
  );

/** The dearest first. */
export const friendsOf = ({ memory }: Remembering): Acquaintance[] =>
  (memory.past?.acquaintances ?? [])
    .filter(({ regard }) => regard >= FRIENDSHIP)
    .sort((a, b) => b.regard - a.regard)
    .slice(0, MAX_FRIENDS);

export function isFriend(mind: Remembering, who: number | string): boolean {
  const known = acquaintanceOf(mind, who);
  return known !== undefined && known.regard >= FRIENDSHIP && friendsOf(mind).includes(known);
}

/** Friends stay. Of the rest, the one whom it has had to do with longest ago goes. */
function forgetOne(mind: Remembering, { acquaintances }: Past): void {
  const friends = friendsOf(mind);
  const faintest = acquaintances
    .filter((known) => !friends.includes(known))
    .reduce((a, b) => (b.lastAtMs < a.lastAtMs ? b : a));
  acquaintances.splice(acquaintances.indexOf(faintest), 1);
}

/** Notes what has passed between the bot and a player, and returns whether that was a new occasion. With no persona it remembers nobody. */
export function meet(mind: Mind, { guid, name }: Player, dealing: Dealing): boolean {
  const { past } = mind.memory;
  if (!past) return false;
  const { nowMs } = mind.client;
  let known = acquaintanceOf(mind, guid);
  if (!known) {
    if (past.acquaintances.length >= MAX_ACQUAINTANCES) forgetOne(mind, past);
    known = { guid, name, regard: 0, metAtMs: nowMs, last: dealing, lastAtMs: nowMs, dealings: {} };
    past.acquaintances.push(known);
  }
  known.name = name || known.name;
  known.last = dealing;
  known.lastAtMs = nowMs;
  const before = known.dealings[dealing];
  if (before && nowMs - before.atMs < SAME_OCCASION_MS) return false;
  known.dealings[dealing] = { times: (before?.times ?? 0) + 1, atMs: nowMs };
  known.regard = Math.max(-MOST_REGARD, Math.min(MOST_REGARD, known.regard + REGARD[dealing]));
  past.revision++;
  return true;
}

/** Notes what has just happened. When there is no room, the oldest of the commonest kind goes, so that what is rare lasts. */
export function recount({ memory: { past }, client }: Mind, happening: Happening): void {
  if (!past) return;
  const { episodes } = past;
  const zone = zoneAt(client.atlas, client.mover.place())?.id;
  episodes.push({ atMs: client.nowMs, ...(zone !== undefined && { zone }), ...happening });
  past.revision++;
  if (episodes.length <= MAX_EPISODES) return;
  const counts = episodes.map(({ kind }) => episodes.filter((other) => other.kind === kind).length);
  episodes.splice(counts.indexOf(Math.max(...counts)), 1);
}

/** The latest first. */
export const episodesOf = ({ memory }: Remembering): Episode[] => memory.past?.episodes.toReversed() ?? [];

/** A copy for a clock that is `byMs` ahead. */
export function shifted(past: Past, byMs: number): Past {
  const copy = structuredClone(past);
  for (const known of copy.acquaintances) {
    known.metAtMs += byMs;
    known.lastAtMs += byMs;
    for (const dealing of Object.values(known.dealings)) dealing.atMs += byMs;
  }
  for (const episode of copy.episodes) episode.atMs += byMs;
  return copy;
}
