import type { Client } from '../client/client.ts';
import { Fact } from '../client/facts.ts';
import { isInCombat } from '../client/units.ts';
import { UnitFlag } from '../protocol/constants/objects.ts';

/** What a character finishes before it changes its Activity or logs out. Another kind is one more line. */
const HOLDS = {
  transfer: ({ view }) => !view.inWorld,
  combat: ({ view }) => view.attackers.size > 0,
  fall: ({ mover }) => mover.isAirborne,
  flight: ({ state }) => state.mover.carriedOn !== 0,
  deck: ({ state }) => state.mover.aboard !== undefined && !state.mover.berth,
} satisfies Record<string, (client: Client) => boolean>;

export type Hold = keyof typeof HOLDS;

/** The facts by which a hold can end. */
export const HOLD_FACTS = Fact.attackers | Fact.route;

const KINDS = Object.keys(HOLDS) as Hold[];

export const holdOn = (client: Client): Hold | undefined => KINDS.find((hold) => HOLDS[hold](client));

/** The servers refuse a logout until they have cleared the combat flag, some seconds after the last blow. */
export const holdOnLogout = (client: Client): Hold | undefined =>
  holdOn(client) ?? (isInCombat(client.view.self) ? 'combat' : undefined);

/** A taxi flag with no spline under it is left over from a flight that is not going on. */
export const isFlying = ({ view, state }: Client): boolean =>
  state.mover.carriedOn !== 0 && (view.self.flags & UnitFlag.onTaxi) !== 0;

export const isPassenger = (client: Client): boolean =>
  client.state.mover.aboard !== undefined || isFlying(client);

/** A Task of the present Objective has put it there, and will see it off again. */
export const isPassengerByChoice = ({ view, state }: Client): boolean =>
  state.mover.aboard !== undefined || view.flightPoints.answer === 'booked';
