import { flightBetween } from '../atlas/flights.ts';
import type { Guid } from '../protocol/guid.ts';
import { leaveShape, leaveShapeToRide, standStill } from './actions.ts';
import type { Client } from './client.ts';

/** Empty after a login, until a flight master has been spoken to. */
export const knownFlightPoints = ({ view }: Client): ReadonlySet<number> => view.flightPoints.known;

/** CMaNGOS's creatures do not talk to beasts. */
export function askFlightMaster(client: Client, npc: Guid): void {
  leaveShape(client);
  client.view.flightPoints.answer = undefined;
  client.send('CMSG_TAXIQUERYAVAILABLENODES', { npc });
}

/** Before any discount. Infinite if there is no such way. */
export const fareOf = ({ atlas }: Client, nodes: number[]): number =>
  nodes
    .slice(1)
    .reduce(
      (sum, to, hop) => sum + (flightBetween(atlas, nodes[hop], to)?.copper ?? Number.POSITIVE_INFINITY),
      0,
    );

/** The servers take nobody who is mounted, casting or in an animal's shape. */
export function bookFlight(client: Client, npc: Guid, nodes: number[]): void {
  standStill(client);
  leaveShapeToRide(client);
  client.view.flightPoints.answer = undefined;
  if (nodes.length === 2) client.send('CMSG_ACTIVATETAXI', { npc, fromNode: nodes[0], toNode: nodes[1] });
  else client.send('CMSG_ACTIVATETAXIEXPRESS', { npc, copper: fareOf(client, nodes), nodes });
}
