import { berthMap, deckMap } from '../../wasm/berths.ts';
import { bearing, distance, flatDistance, interpolate, type Point, stepFrom } from '../atlas/space.ts';
import { dueInMs, stayLeftMs, toDeck } from '../atlas/timetable.ts';
import { type Berth, clockOf, comeAlongside, lineOf } from './aboard.ts';
import type { Client } from './client.ts';
import { type Gangway, gangwayOf, rehearse } from './gangway.ts';
import type { Transport } from './observe/transit.ts';

// Walking on to a deck, and off it.

/** For lag, and for a clock that is a little out. A lift may not stay much longer than this in all. */
const SPARE_MS = { ship: 4000, lift: 1000 };
/** A server's ship may come in a little after its timetable. */
const SETTLING_MS = 250;
const DETOUR_YARDS = [2, 4, 7, 11];
const AT_SPOT_YARDS = 0.5;

/** How long the character must wait on the pier until it can get aboard in good time; 0 for now. */
export function waitToBoardMs(
  client: Client,
  transport: Transport,
  index: number,
  { spot }: Gangway,
): number {
  const line = lineOf(client, transport);
  const stop = line.stops[index];
  const clockMs = clockOf(client, transport);
  const stayMs = stop.leaveMs - stop.arriveMs;
  const leftMs = stayLeftMs(line, stop, clockMs);
  const runMs = (1000 * distance(client.view.self, spot)) / client.state.mover.runSpeed;
  // At a stop that is too short for any margin, it goes as the deck comes in.
  if (leftMs >= Math.min(runMs + SPARE_MS[line.kind], stayMs - 2 * SETTLING_MS))
    return Math.max(0, SETTLING_MS - (stayMs - leftMs));
  return dueInMs(line, stop, clockMs) + SETTLING_MS;
}

/** Takes the movement lease. */
export function walkAboard(client: Client, transport: Transport, stop: number, gangway: Gangway): number {
  const lease = client.mover.travelStraight([gangway.spot], gangway.hopsOn ? 0 : undefined);
  comeAlongside(client, transport, stop);
  return lease;
}

/** The gangway may be on the other side from the last one, with a mast between. */
function wayAcross(client: Client, berth: Berth, spot: Point): Point[] {
  const { physics, view } = client;
  const line = lineOf(client, berth);
  const map = berthMap(line, berth.stop);
  const stop = line.stops[berth.stop];
  const body = physics.createBody();
  const walks = (from: Point, to: Point): boolean => rehearse(body, map, from, to)?.hops === false;
  const aside = (yards: number): Point => {
    const point = stepFrom(interpolate(view.self, spot, 0.5), bearing(view.self, spot) + Math.PI / 2, yards);
    return { ...point, z: stop.z + (physics.floorAt(deckMap(line), toDeck(stop, point)) ?? Number.NaN) };
  };
  const via = walks(view.self, spot)
    ? undefined
    : DETOUR_YARDS.flatMap((yards) => [aside(yards), aside(-yards)]).find(
        (point) => Number.isFinite(point.z) && walks(view.self, point) && walks(point, spot),
      );
  body.release();
  return via ? [via, spot] : [spot];
}

/** Takes the movement lease, unless there is no way off at this stop. */
export function walkAshore(client: Client): number | undefined {
  const { berth } = client.state.mover;
  const gangway = berth && gangwayOf(client, lineOf(client, berth), berth.stop);
  if (!berth || !gangway) return undefined;
  const { spot, pier, hopsOff } = gangway;
  const isDirect = !lineOf(client, berth).deck || flatDistance(client.view.self, spot) <= AT_SPOT_YARDS;
  const across = isDirect ? [] : wayAcross(client, berth, spot);
  return client.mover.travelStraight([...across, pier], hopsOff ? across.length : undefined);
}
