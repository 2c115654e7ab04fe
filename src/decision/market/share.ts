import { sideOf } from '../../atlas/auction-rules.ts';
import type { Team } from '../../atlas/content.ts';
import type { Deal } from '../../client/deals.ts';
import type { Mind } from '../memory.ts';

const DAY_MS = 86_400_000;
const COPPER_PER_GOLD = 10_000;
/** However large its share. They fit on one page of the house's list. */
const MOST_LISTINGS = { own: 15, neutral: 5 };
const NEUTRAL_SHARE = 1 / 4;
/** So many neighbours on the roster know each other by name. */
const COMPANY = 50;
const BETWEEN_LETTERS_MS = 1_200_000;

/** What the operator allows the bots, all together. */
export interface MarketPolicy {
  listings: number;
  goldPerDay: number;
  /** The characters that may ask a bot for its spare supplies. */
  friends: string[];
  /** Who is sent their spare materials. */
  mailTo: Partial<Record<Team, string>>;
}

export const DEFAULT_MARKET: MarketPolicy = { listings: 500, goldPerDay: 100, friends: [], mailTo: {} };

/** One bot's part of it. */
export interface Share extends Pick<MarketPolicy, 'friends' | 'mailTo'> {
  /** A house tells a character only of the auctions that it has there, so each has a cap of its own. */
  listings: { own: number; neutral: number };
  copperPerDay: number;
  company: string[];
}

/** It is part of the bot's memory, so that a snapshot holds it and a replay needs no config. */
export interface MarketMemory extends Share {
  /** Its allowance is what has accrued since then. It starts at nothing, so that no restart adds to it. */
  spentUpToMs: number;
  mailsAtMs: number;
  pleadsAtMs: number;
  /** It has told the operator that its quiver is empty. */
  hasWarned: boolean;
}

/** The share of the bot at `index` on a roster. The shares of all add up to no more than the caps. */
export function shareOf(
  policy: Partial<MarketPolicy>,
  roster: readonly { name: string }[],
  index: number,
): Share {
  const { listings, goldPerDay, friends, mailTo } = { ...DEFAULT_MARKET, ...policy };
  const partOf = (all: number): number =>
    Math.floor((all * (index + 1)) / roster.length) - Math.floor((all * index) / roster.length);
  const neutral = Math.floor(listings * NEUTRAL_SHARE);
  const first = index - (index % COMPANY);
  const isOther = (name: string): boolean => name !== roster[index].name;
  return {
    listings: {
      own: Math.min(MOST_LISTINGS.own, partOf(listings - neutral)),
      neutral: Math.min(MOST_LISTINGS.neutral, partOf(neutral)),
    },
    copperPerDay: (goldPerDay * COPPER_PER_GOLD) / roster.length,
    company: roster.slice(first, first + COMPANY).map(({ name }) => name),
    friends,
    mailTo: Object.fromEntries(Object.entries(mailTo).filter(([, name]) => isOther(name))),
  };
}

export const createMarketMemory = (share: Share, nowMs: number): MarketMemory => ({
  spentUpToMs: nowMs,
  mailsAtMs: 0,
  pleadsAtMs: 0,
  hasWarned: false,
  ...share,
});

export const listingsAllowed = ({ memory: { market } }: Mind, house: number): number =>
  market?.listings[sideOf(house) === 'neutral' ? 'neutral' : 'own'] ?? 0;

/** What it may pay for auctions now. It can save up a day's worth. */
export const allowanceOf = ({ memory: { market }, client }: Mind): number =>
  market
    ? Math.floor((Math.min(client.nowMs - market.spentUpToMs, DAY_MS) * market.copperPerDay) / DAY_MS)
    : 0;

/** A deal counts when it is proposed, since its answer may be lost. */
export function countAgainstShare({ memory: { market }, client: { nowMs } }: Mind, deal: Deal): void {
  if (!market) return;
  if (deal.kind === 'sendItem') market.mailsAtMs = nowMs + BETWEEN_LETTERS_MS;
  if (deal.kind === 'buyOut')
    market.spentUpToMs =
      Math.max(market.spentUpToMs, nowMs - DAY_MS) + (deal.copper * DAY_MS) / market.copperPerDay;
}
