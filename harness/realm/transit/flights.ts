import type { TaxiNode, TaxiPath } from '../../../src/atlas/content.ts';
import { FLIGHT_SPEED, flightBetween, flightPointAt, MAX_FLIGHT_POINTS } from '../../../src/atlas/flights.ts';
import { distance, type Point, pathLength, pointAlong, pointOf } from '../../../src/atlas/space.ts';
import { Form } from '../../../src/atlas/spells.ts';
import { TaxiReply } from '../../../src/protocol/constants/movement.ts';
import { NpcFlag, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { carry } from '../movement/carrying.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { npcFor, refuseDeal } from '../town/dealings.ts';
import { isMounted } from '../town/mounts.ts';

/** The servers compare a squared distance with the cube of ten yards. */
const NODE_YARDS = Math.sqrt(1000);
/** The atlas does not say what a flight point's mounts look like. */
const MOUNT_DISPLAY = 1;

/** It lasts through a logout. */
export interface Flight {
  /** From the start of the hop that is being flown, which has been paid for. */
  nodes: number[];
  /** Along that hop, when it was last taken up. */
  flownYards: number;
  /** While it is being flown: when it was at the start of the hop, or would have been. */
  underWay?: { sinceMs: number; timer: Timer };
}

const hopsOf = ({ world }: Player, nodes: number[]): (TaxiPath | undefined)[] =>
  nodes.slice(1).map((to, hop) => flightBetween(world.atlas, nodes[hop], to));

const nodeOf = (player: Player, npc: Creature): TaxiNode | undefined =>
  flightPointAt(player.world.atlas, npc, player.team);

export const flownYardsOf = ({ world }: Player, { underWay, flownYards }: Flight): number =>
  underWay ? Math.max(flownYards, ((world.nowMs - underWay.sinceMs) * FLIGHT_SPEED) / 1000) : flownYards;

function setInSaddle(player: Player, isUp: boolean): void {
  player.setFlag(UnitField.flags, UnitFlag.onTaxi | UnitFlag.controlLost, isUp);
  player.set(UnitField.mountDisplayId, isUp ? MOUNT_DISPLAY : 0);
  player.send('SMSG_CLIENT_CONTROL_UPDATE', { guid: player.guid, mayMove: !isUp });
}

function pause(player: Player): void {
  const { flight } = player;
  if (!flight) return;
  flight.flownYards = flownYardsOf(player, flight);
  flight.underWay?.timer.cancel();
  flight.underWay = undefined;
}

function endFlight(player: Player): void {
  if (!player.flight) return;
  pause(player);
  player.flight = undefined;
  setInSaddle(player, false);
}

/** Each hop is paid for as it begins. */
function pay(player: Player, { from, to, copper }: TaxiPath): void {
  player.set(PlayerField.money, Math.max(0, player.get(PlayerField.money) - copper));
  player.record({ kind: 'flew', from, to, copper });
}

function timeHop(player: Player, flight: Flight, sinceMs: number): void {
  const { clock, atlas } = player.world;
  const [hop, next] = hopsOf(player, flight.nodes) as TaxiPath[];
  const endMs =
    sinceMs + (1000 * pathLength([...hop.points, ...(next?.points.slice(0, 1) ?? [])])) / FLIGHT_SPEED;
  const timer = clock.after(endMs - clock.nowMs, () => {
    if (next) {
      flight.nodes = flight.nodes.slice(1);
      flight.flownYards = 0;
      pay(player, next);
      timeHop(player, flight, endMs);
      return;
    }
    const { map, x, y, z } = atlas.find('taxiNodes', hop.to) as TaxiNode;
    teleport(player, { map, x, y, z, facing: player.facing });
    player.flights++;
    player.record({ kind: 'landed', node: hop.to });
  });
  flight.underWay = { sinceMs, timer };
}

function pointsBeyond(points: Point[], yards: number): Point[] {
  let along = 0;
  const isAhead = (point: Point, i: number): boolean => {
    along += distance(points[i - 1] ?? point, point);
    return along > yards;
  };
  return [pointAlong(points, yards), ...points.filter(isAhead).map(pointOf)];
}

/** One spline for all the hops that are left, as on CMaNGOS. */
function takeOff(player: Player, flight: Flight): void {
  const route = hopsOf(player, flight.nodes).flatMap((hop) => hop?.points ?? []);
  const ahead = pointsBeyond(route, flight.flownYards);
  const leadYards = distance(player, ahead[0]);
  setInSaddle(player, true);
  carry(player, [pointOf(player), ...ahead], FLIGHT_SPEED, 'flying');
  timeHop(player, flight, player.world.nowMs + (1000 * (leadYards - flight.flownYards)) / FLIGHT_SPEED);
}

/** Whether the atlas has every hop, within the character's map. A route with a loop could outgrow a packet. */
export const isFlyable = (player: Player, nodes: number[]): boolean =>
  nodes.length > 1 &&
  new Set(nodes).size === nodes.length &&
  hopsOf(player, nodes).every((hop) => hop?.points.every(({ map }) => map === player.map));

function refusalOf(player: Player, nodes: number[]): keyof typeof TaxiReply | undefined {
  if (!nodes.every((node) => player.flightPoints.has(node))) return 'notVisited';
  if (player.inCombat || player.logoutTimer || player.cast || player.flight) return 'busy';
  if (isMounted(player)) return 'mounted';
  if (player.form === Form.moonkin) return 'shapeshifted';
  const start = player.world.atlas.find('taxiNodes', nodes[0]);
  if (!start) return 'noSuchPath';
  if (start.map !== player.map || distance(start, player) > NODE_YARDS) return 'tooFarAway';
  if (!isFlyable(player, nodes)) return 'serverError';
  const fare = hopsOf(player, nodes).reduce((sum, hop) => sum + (hop?.copper ?? 0), 0);
  return fare > player.get(PlayerField.money) ? 'notEnoughMoney' : undefined;
}

function book(player: Player, npc: Guid, nodes: number[]): void {
  if (!npcFor(player, npc, NpcFlag.flightMaster)) {
    refuseDeal(player, 'fly', 'noFlightMaster');
    return;
  }
  const refusal = refusalOf(player, nodes);
  // A client is shown which points it knows, and vMaNGOS reports one that asks for another.
  if (refusal === 'notVisited') player.violate('unknown_flight_point');
  player.send('SMSG_ACTIVATETAXIREPLY', { result: TaxiReply[refusal ?? 'ok'] });
  if (refusal) {
    refuseDeal(player, 'fly', refusal);
    return;
  }
  player.world.events.emit('departing', player);
  player.flight = { nodes, flownYards: 0 };
  pay(player, hopsOf(player, nodes)[0] as TaxiPath);
  takeOff(player, player.flight);
}

/** A point that is new to the character is learnt, and the map is shown only when it asks again. */
export function showFlights(player: Player, master: Creature): void {
  const node = nodeOf(player, master)?.id;
  if (!node) return;
  if (!player.flightPoints.has(node)) {
    player.flightPoints.add(node);
    player.record({ kind: 'learntFlightPoint', node });
    player.send('SMSG_NEW_TAXI_PATH', {});
    player.send('SMSG_TAXINODE_STATUS', { npc: master.guid, known: true });
    return;
  }
  const knownMask = new Uint32Array(MAX_FLIGHT_POINTS / 32);
  for (const known of player.flightPoints) knownMask[(known - 1) >> 5] |= 1 << ((known - 1) & 31);
  player.send('SMSG_SHOWTAXINODES', { npc: master.guid, node, knownMask: [...knownMask] });
}

export const flights: Rules = {
  requests: {
    CMSG_TAXINODE_STATUS_QUERY(player, { npc }) {
      const master = player.unitNamed(npc);
      const node = master instanceof Creature && nodeOf(player, master);
      if (node) player.send('SMSG_TAXINODE_STATUS', { npc, known: player.flightPoints.has(node.id) });
    },
    CMSG_TAXIQUERYAVAILABLENODES(player, { npc }) {
      const master = npcFor(player, npc, NpcFlag.flightMaster);
      if (master) showFlights(player, master);
      else refuseDeal(player, 'fly', 'noFlightMaster');
    },
    CMSG_ACTIVATETAXI: (player, { npc, fromNode, toNode }) => book(player, npc, [fromNode, toNode]),
    CMSG_ACTIVATETAXIEXPRESS: (player, { npc, nodes }) => book(player, npc, nodes),
  },
  events: {
    loggingIn: pause,
    departing: pause,
    teleporting: endFlight,
    died: (unit) => unit.isPlayer && endFlight(unit as Player),
    arrived: (player) => player.flight && takeOff(player, player.flight),
  },
};
