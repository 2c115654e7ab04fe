import { type ClassName, classNameOf } from '../../src/atlas/classes.ts';
import type { Group, GroupMember } from '../../src/client/observe/group.ts';
import { lifeOf } from '../../src/client/units.ts';
import type { Unit } from '../../src/client/world-view.ts';
import type { Mind } from '../../src/decision/memory.ts';
import type { Role } from '../../src/decision/party/briefing.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { BotActor } from '../bot-actor.ts';

/** Time enough to log in again, after a restart of the realm too. */
export const GONE_MS = 4 * 60_000;

/** After a login, the group may be listed a little later than the character. */
const LISTING_MS = 3000;

/** CMaNGOS takes one who logs out from its party too, and that is no reason to give it up. */
export const hasLeft = ({ outSinceMs, hasLoggedOut }: Seat, nowMs: number): boolean =>
  outSinceMs !== undefined && !hasLoggedOut && nowMs - outSinceMs >= LISTING_MS;

export interface Seat {
  name: string;
  /** In lower case. */
  key: string;
  /** Its key in the fleet; a human has none. */
  bot: string | undefined;
  /** 0 until some member has learnt it. */
  guid: Guid;
  class: ClassName | undefined;
  /** What its spec is for. */
  role: Role | undefined;
  pinned?: Role;
  /** When the operator put it to other work. */
  excusedAtMs?: number;
  isDead: boolean;
  /** Offline, or put to other work by the operator. */
  isAway: boolean;
  isInGroup: boolean;
  hasJoined: boolean;
  /** Since when it has been seen to be out of the group that it had joined. */
  outSinceMs?: number;
  /** Of a human: whether a bot saw it when it was last in the group, and whether it vanished as it went out. */
  wasInSight?: boolean;
  hasLoggedOut?: boolean;
  /** When it counts as gone. That is put off for as long as it is with the party. */
  goneAtMs: number;
}

/** Who is in one party, and how each stands, as far as its bots can see. */
export class Company {
  readonly seats: Seat[] = [];
  /** Of the bots that are in the world and at the party's call. */
  readonly minds = new Map<Seat, Mind>();
  /** The game's group, and the bot that sees it so. */
  #seen: { group: Group; by: Seat } | undefined;
  readonly #bots: ReadonlyMap<string, BotActor>;

  constructor(bots: ReadonlyMap<string, BotActor>) {
    this.#bots = bots;
  }

  get bots(): (Seat & { bot: string })[] {
    return this.seats.filter((seat): seat is Seat & { bot: string } => seat.bot !== undefined);
  }

  get humans(): Seat[] {
    return this.seats.filter(({ bot }) => bot === undefined);
  }

  /** Who holds the lead of the game's group. */
  get leader(): Seat | undefined {
    return this.seats.find(({ guid }) => guid === this.#seen?.group.leader);
  }

  seatOf(name: string): Seat | undefined {
    const key = name.toLowerCase();
    return this.seats.find((seat) => seat.key === key);
  }

  add({ name, guid }: { name: string; guid?: Guid }, nowMs: number): Seat {
    const actor = this.#bots.get(name.toLowerCase());
    const seat: Seat = {
      name: actor?.name ?? name,
      key: name.toLowerCase(),
      bot: actor && name.toLowerCase(),
      guid: guid || actor?.client.view.self.guid || 0,
      class: actor?.mind.profile.class,
      role: actor?.mind.profile.role,
      isDead: false,
      isAway: false,
      isInGroup: false,
      hasJoined: false,
      goneAtMs: nowMs + GONE_MS,
    };
    this.seats.push(seat);
    return seat;
  }

  remove(seat: Seat): void {
    this.seats.splice(this.seats.indexOf(seat), 1);
    this.minds.delete(seat);
  }

  /** `inside` is the map that its living bots should all be on, once any is. */
  observe(nowMs: number, inside: number | undefined): void {
    this.minds.clear();
    let isAnyInside = false;
    for (const seat of this.seats) {
      const mind = seat.bot && seat.excusedAtMs === undefined ? this.#bots.get(seat.bot)?.mind : undefined;
      if (!mind?.client.view.inWorld) continue;
      this.minds.set(seat, mind);
      isAnyInside ||= mind.client.view.map === inside;
    }
    this.#seen = this.#findGroup();
    const listings = new Map<Seat, GroupMember>();
    for (const member of this.#seen?.group.members ?? []) {
      const seat = this.seatOf(member.name);
      if (seat) listings.set(seat, member);
      else if (!this.#bots.has(member.name.toLowerCase())) listings.set(this.add(member, nowMs), member);
    }
    for (const seat of this.seats) {
      // With nobody there to see, as when the realm is down, nobody is missed.
      if (this.minds.size > 0) this.#update(seat, listings.get(seat), nowMs);
      const map = this.minds.get(seat)?.client.view.map ?? inside;
      const isWithUs = seat.isInGroup && !seat.isAway && (!isAnyInside || seat.isDead || map === inside);
      if (this.minds.size === 0 || isWithUs) seat.goneAtMs = Math.max(seat.goneAtMs, nowMs + GONE_MS);
    }
  }

  /** The group that holds most of the party. */
  #findGroup(): { group: Group; by: Seat } | undefined {
    let [best, most]: [{ group: Group; by: Seat } | undefined, number] = [undefined, 0];
    for (const [by, { client }] of this.minds) {
      const { group } = client.view;
      const count = group?.members.filter(({ name }) => this.seatOf(name)).length ?? 0;
      if (group && count > most) [best, most] = [{ group, by }, count];
      if (most === this.seats.length - 1) break;
    }
    return best;
  }

  #update(seat: Seat, listed: GroupMember | undefined, nowMs: number): void {
    const view = this.minds.get(seat)?.client.view;
    seat.guid = view?.self.guid || listed?.guid || seat.guid;
    seat.isInGroup = listed !== undefined || seat === this.#seen?.by;
    seat.hasJoined ||= seat.isInGroup;
    seat.outSinceMs = seat.hasJoined && !seat.isInGroup ? (seat.outSinceMs ?? nowMs) : undefined;
    seat.isDead = (view ? lifeOf(view) : (listed?.life ?? 'alive')) !== 'alive';
    seat.isAway = seat.bot ? !view : listed?.isOnline === false;
    if (!seat.bot) this.#lookFor(seat, nowMs);
  }

  #lookFor(human: Seat, nowMs: number): void {
    let unit: Unit | undefined;
    for (const { client } of this.minds.values()) unit ??= client.view.units.get(human.guid);
    human.class ??= classNameOf(unit?.class ?? 0);
    if (human.isInGroup) Object.assign(human, { wasInSight: !!unit, hasLoggedOut: false });
    else if (human.wasInSight && !unit && !hasLeft(human, nowMs)) human.hasLoggedOut = true;
    human.isAway ||= !!human.hasLoggedOut;
  }
}
