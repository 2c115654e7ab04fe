import { isDeepStrictEqual } from 'node:util';
import type { Point } from '../../atlas/space.ts';
import { Fact } from '../../client/facts.ts';
import { locate } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { MARKS } from '../../protocol/constants/group.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import type { Errand } from './errand.ts';

const PULL_MS = 30_000;

/** What the operator has said of whom a bot obeys. It is in the bot's memory, so that a replay needs no config. */
export interface Allegiance {
  masters: string[];
  /** The character is the operator's own, and parts with money or goods only for a named master. */
  isOwn: boolean;
  /** `summon` may be answered with a teleport. */
  mayTeleport: boolean;
  /** The fleet answers what is no command. */
  isTalking?: boolean;
}

/** Whether each is in force until a master says otherwise. */
const STRATEGIES = {
  passive: false,
  aoe: true,
  cc: true,
  threat: true,
  boost: true,
  'conserve mana': false,
  loot: true,
  gather: true,
  food: true,
  buff: true,
};
export type Strategy = keyof typeof STRATEGIES;

export const FORMATIONS = ['near', 'far', 'line', 'circle', 'arrow', 'queue', 'melee'] as const;
export type Formation = (typeof FORMATIONS)[number];
export const LOOT_POLICIES = ['all', 'normal', 'gray'] as const;

/** All that its masters have told a bot, and that still holds. Plain data. */
export interface StandingOrders {
  /** Who gave the last of them. */
  by?: Player;
  strategies: Partial<Record<Strategy, boolean>>;
  stance: 'follow' | 'stay' | 'grind';
  /** Where it was told to stay. */
  post?: Point & { map: number };
  /** Who last told it how to move. */
  guide?: Player;
  /** When it was called out of a fight that it has yet to go back to. */
  recalledAtMs?: number;
  formation: Formation;
  target?: Guid;
  /** Where it stood when a pull was ordered. `target` is there until it sets out to fetch that. */
  pull?: { camp: Point; atMs: number; target?: Guid };
  killMark: number;
  controlMark: number;
  holdMs?: number;
  lootPolicy: (typeof LOOT_POLICIES)[number];
  /** The items that it is always to loot, or never. */
  lootRules: { item: number; isWanted: boolean }[];
  /** The gear that it was told to wear or to leave off, which it does not change by itself. */
  pinnedGear: Guid[];
  /** What it has yet to do, the first first. */
  errands: Errand[];
  errandsGiven: number;
  /** How it was told to come back to life. */
  revival?: 'corpse' | 'spiritHealer';
  /** Its Activity has yet to choose afresh. */
  isNews?: boolean;
}

const freshOrders = (): StandingOrders => ({
  strategies: {},
  stance: 'follow',
  formation: 'near',
  killMark: MARKS.indexOf('skull'),
  controlMark: MARKS.indexOf('moon'),
  lootPolicy: 'all',
  lootRules: [],
  pinnedGear: [],
  errands: [],
  errandsGiven: 0,
});

const NO_ORDERS = freshOrders();

export const ordersOf = ({ memory }: Mind): Readonly<StandingOrders> => memory.orders ?? NO_ORDERS;

/** Whether anything that it was told still holds. A question, a finished errand and `reset` leave nothing. */
export function isUnderOrders({ memory: { orders } }: Mind): boolean {
  if (!orders) return false;
  const { by: _, isNews: __, errandsGiven: ___, ...told } = orders;
  return Object.entries(told).some(([key, value]) => !isDeepStrictEqual(value, Reflect.get(NO_ORDERS, key)));
}

/** Every chart that waits for `Fact.chat` sees the change. */
export function amendOrders({ memory, client }: Mind, change: Partial<StandingOrders>): void {
  memory.orders = Object.assign(memory.orders ?? freshOrders(), change);
  client.view.changed |= Fact.chat;
}

export function forgetOrders({ memory, client }: Mind): void {
  memory.orders = undefined;
  client.view.changed |= Fact.chat;
}

export function setStrategies(mind: Mind, change: StandingOrders['strategies']): void {
  const { strategies, isNews } = ordersOf(mind);
  amendOrders(mind, { strategies: { ...strategies, ...change }, isNews: isNews || change.passive === true });
}

export const wants = (mind: Mind, strategy: Strategy): boolean =>
  ordersOf(mind).strategies[strategy] ?? STRATEGIES[strategy];

/** The enemy that it was told to attack, while that lives. It comes before any mark. */
export function orderedTarget(mind: Mind): Unit | undefined {
  const { target } = ordersOf(mind);
  const unit = target ? locate(mind.client, target) : undefined;
  return unit?.health ? unit : undefined;
}

/** Where to wait for a pull that a master has ordered. */
export function orderedCamp(mind: Mind): Point | undefined {
  const { pull } = ordersOf(mind);
  return pull && mind.client.nowMs < pull.atMs + PULL_MS ? pull.camp : undefined;
}

export const killMarkOf = (mind: Mind): number => ordersOf(mind).killMark;
export const controlMarkOf = (mind: Mind): number => ordersOf(mind).controlMark;

/** How long it was told to let a fight run before it attacks. */
export const holdMsOf = (mind: Mind): number | undefined => ordersOf(mind).holdMs;

/** It is to keep out of every fight for now, even if it is struck. */
export function isPassive(mind: Mind): boolean {
  const { orders } = mind.memory;
  if (!orders) return false;
  return (
    wants(mind, 'passive') || orders.recalledAtMs !== undefined || orders.errands[0]?.isPressing === true
  );
}

export const isNamedMaster = ({ memory }: Mind, name: string): boolean =>
  memory.allegiance?.masters.includes(name) ?? false;

/** Only the party knows which members are bots, so a leader is nobody's master until the party has said. */
export function humanLeaderOf({ memory, client }: Mind): Player | undefined {
  const leader = client.view.group?.leader;
  const member = memory.party?.members.find(({ guid }) => guid === leader);
  return member && !member.isBot ? { name: member.name, guid: member.guid } : undefined;
}

/** The human whom it serves: its group's leader, or else a named master who has given it orders. */
export function masterOf(mind: Mind): Player | undefined {
  const { by } = ordersOf(mind);
  return humanLeaderOf(mind) ?? (by && isNamedMaster(mind, by.name) ? by : undefined);
}
