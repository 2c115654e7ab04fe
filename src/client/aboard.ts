import { berthMap, deckMap } from '../../wasm/berths.ts';
import { BodyMode } from '../../wasm/physics.ts';
import { type Line, linesOf } from '../atlas/lines.ts';
import { flatDistance, type Point, pointOf } from '../atlas/space.ts';
import { stopAt, toDeck, toWorld, turned } from '../atlas/timetable.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
import { gangwayOf } from './gangway.ts';
import type { Transport } from './observe/transit.ts';

/** A ship or a lift that lies at a stop, and whose deck is solid to the character's body. */
export interface Berth {
  guid: Guid;
  line: number;
  stop: number;
}

const UNDERFOOT_YARDS = 0.15;
/** Half a body's width. */
const RIM_YARDS = 0.25;
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x * RIM_YARDS, y * RIM_YARDS]));
/** With no model of a deck, it is taken to begin this far from the pier. */
const ON_PIER_YARDS = 0.5;

export const lineOf = ({ atlas }: Client, { line }: { line: number }): Line => linesOf(atlas)[line];

export const clockOf = ({ nowMs }: Client, { aheadMs }: Transport): number => (nowMs + aheadMs) >>> 0;

export const transportOn = ({ view }: Client, line: number): Transport | undefined =>
  [...view.transports.values()].find((transport) => transport.line === line);

/** The line that the character is aboard of, with the stops that it lies at or last left, and makes for. */
export function passageOf(client: Client): { line: number; from: number; to: number } | undefined {
  const transport = client.view.transports.get(client.state.mover.aboard?.guid ?? 0);
  if (!transport) return undefined;
  const { stops, periodMs } = lineOf(client, transport);
  const ms = clockOf(client, transport) % periodMs;
  const to = Math.max(
    0,
    stops.findIndex(({ arriveMs }) => arriveMs > ms),
  );
  return { line: transport.line, from: (to + stops.length - 1) % stops.length, to };
}

/** The map of the kernel's that the character's body is in. */
export function groundOf(client: Client): number {
  const { berth } = client.state.mover;
  return berth ? berthMap(lineOf(client, berth), berth.stop) : client.view.map;
}

function setBerth(client: Client, berth: Berth | undefined): void {
  const { mover, view } = client;
  client.state.mover.berth = berth;
  mover.body.place({ map: groundOf(client), ...pointOf(view.self) });
  mover.body.facing = view.self.facing;
  view.changed |= Fact.route;
  client.stir();
}

/** Makes a deck solid for as long as it lies at its stop, so that the character can walk on to it. */
export const comeAlongside = (client: Client, { guid, line }: Transport, stop: number): void =>
  setBerth(client, { guid, line, stop });

export const leaveBerth = (client: Client): void => setBerth(client, undefined);

/** Each frame of a character that is on a deck or beside one: takes it along, and sees the stops come and go. */
export function keepUp(client: Client): void {
  const { view, mover } = client;
  const state = client.state.mover;
  const transport = view.transports.get((state.aboard ?? state.berth)?.guid ?? 0);
  const line = transport && lineOf(client, transport);
  const stop = transport && line ? stopAt(line, clockOf(client, transport)) : -1;
  // A deck gathers way so slowly that a jump can end first.
  if (state.berth && state.berth.stop !== stop && !mover.isAirborne) {
    measureOnDeck(client);
    mover.stop();
    leaveBerth(client);
  }
  if (!state.aboard || state.berth || !transport || !line) return;
  const pose = line.poseAt(clockOf(client, transport));
  // The server is about to move it to that map.
  if (pose.map !== view.map) return;
  Object.assign(view.self, toWorld(pose, state.aboard.position));
  view.self.facing = turned(state.aboard.facing, pose.facing);
  if (stop !== -1) comeAlongside(client, transport, stop);
}

function isOnDeck(client: Client, line: Line, stop: number): boolean {
  const { physics, view } = client;
  const holds = (map: number, point: Point): boolean =>
    Math.abs((physics.floorAt(map, point) ?? Number.NaN) - point.z) <= UNDERFOOT_YARDS;
  const isDeck = (point: Point): boolean => holds(deckMap(line), toDeck(line.stops[stop], point));
  const { x, y, z } = view.self;
  if (isDeck(view.self)) return true;
  return (
    !holds(view.map, view.self) && CORNERS.some(([north, west]) => isDeck({ x: x + north, y: y + west, z }))
  );
}

/** With no model, the way off is a plank to the pier, which may be a little higher or lower than the last. */
function walkPlank(client: Client, line: Line, stop: number, strideYards: number): boolean {
  const { view, mover } = client;
  const pier = gangwayOf(client, line, stop)?.pier;
  if (!pier) return true;
  const yards = flatDistance(view.self, pier);
  if (strideYards > 0) {
    view.self.z +=
      ((pier.z - view.self.z) * strideYards) / (strideYards + Math.max(0, yards - ON_PIER_YARDS));
    mover.body.place({ map: groundOf(client), ...pointOf(view.self) });
  }
  return yards > ON_PIER_YARDS;
}

/** After the body's step in a berth: tells the server when its feet have gone from land to deck, or back. */
export function feelForDeck(client: Client, berth: Berth, strideYards: number): void {
  const { view, mover } = client;
  const state = client.state.mover;
  if (mover.body.mode === BodyMode.falling) return;
  const line = lineOf(client, berth);
  const isAboard = line.deck
    ? isOnDeck(client, line, berth.stop)
    : walkPlank(client, line, berth.stop, strideYards);
  if (isAboard === (state.aboard !== undefined)) return;
  state.aboard = isAboard ? { guid: berth.guid, position: pointOf(view.self), facing: 0 } : undefined;
  view.changed |= Fact.route;
  if (!isAboard && !line.deck) leaveBerth(client);
  // A landing has a packet of its own.
  if (!mover.isAirborne) mover.beat();
}

/** Brings the character's place on its deck up to date. Under way it can only turn. */
export function measureOnDeck(client: Client): void {
  const { view } = client;
  const state = client.state.mover;
  const { aboard, berth } = state;
  const transport = aboard && view.transports.get(aboard.guid);
  if (!aboard || !transport) return;
  const line = lineOf(client, transport);
  const pose = berth ? line.stops[berth.stop] : line.poseAt(clockOf(client, transport));
  const position = berth ? toDeck(pose, view.self) : aboard.position;
  state.aboard = { guid: aboard.guid, position, facing: turned(view.self.facing, -pose.facing) };
}
