import type { Member } from '../../src/decision/party/briefing.ts';
import { castRoles } from '../../src/decision/party/roles.ts';
import type { Seat } from './company.ts';

/** Who has which role now. */
export interface Casting {
  /** All that it depends on. */
  premises: unknown[];
  members: Member[];
  /** The members' seats. */
  order: Seat[];
  firstTank: Seat;
}

/** The bot that is most fit to tank, of those that are there. One that has died is waited for. */
function firstTankOf(seats: Seat[]): Seat {
  const bots = seats.filter(({ bot }) => bot !== undefined);
  const there = bots.filter(({ isAway }) => !isAway);
  const cast = [...castRoles(there.length > 0 ? there : bots)];
  return (cast.find(([, role]) => role === 'tank') ?? cast[0])[0];
}

/** `last` itself, if nothing has changed. */
export function castingOf(seats: Seat[], last: Casting | undefined): Casting {
  const premises: unknown[] = [];
  for (const seat of seats) premises.push(seat, seat.guid, seat.class, seat.pinned, seat.isDead, seat.isAway);
  if (last?.premises.length === premises.length && premises.every((each, i) => each === last.premises[i]))
    return last;
  const cast = [...castRoles(seats.map((seat) => ({ seat, isOut: seat.isDead || seat.isAway, ...seat })))];
  return {
    premises,
    members: cast.map(([{ name, guid, bot }, role]) => ({ name, guid, role, isBot: !!bot })),
    order: cast.map(([{ seat }]) => seat),
    firstTank: firstTankOf(seats),
  };
}
