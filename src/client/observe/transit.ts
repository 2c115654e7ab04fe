import { MAX_FLIGHT_POINTS } from '../../atlas/flights.ts';
import { linesOf } from '../../atlas/lines.ts';
import { distance, type Point } from '../../atlas/space.ts';
import { TaxiReply } from '../../protocol/constants/movement.ts';
import type { Guid } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import type { Observations, Witness } from './witness.ts';

/** More than this is a server's clock that has wrapped. */
const MOST_LOST_MS = 60_000;

/** A ship or a lift that the server has described. Where it is follows from its timetable. */
export interface Transport {
  guid: Guid;
  /** Its `Line`. */
  line: number;
  /** Its clock, less the bot's. */
  aheadMs: number;
}

export interface FlightPoints {
  known: Set<number>;
  /** The server lists them only when a flight master is spoken to. Until then `known` is empty. */
  isListed: boolean;
  /** What a flight master last answered. A point that is new to the character is learnt in place of a list. */
  answer: 'learnt' | 'listed' | 'booked' | 'refused' | undefined;
}

/** A lift is described at its spawn, whose guid a server may number as it likes. */
export function noteTransport(witness: Witness, guid: Guid, entry: number, at: Point, clockMs: number): void {
  const { atlas, view, nowMs } = witness;
  if (!atlas) return;
  const yardsOff = (spawn: number): number => distance(atlas.find('gameObjectSpawns', spawn) ?? at, at);
  const [line] = linesOf(atlas)
    .filter((line) => line.entry === entry && (line.kind === 'ship' || line.poseAt(0).map === view.map))
    .sort((a, b) => yardsOff(a.spawn) - yardsOff(b.spawn));
  if (!line) return;
  const aheadMs = clockMs - nowMs;
  // A ship is described anew in each round, which shows how far the two clocks have drifted.
  const lostMs = aheadMs - (view.transports.get(guid)?.aheadMs ?? aheadMs);
  if (line.kind === 'ship' && Math.abs(lostMs) < MOST_LOST_MS)
    for (const other of view.transports.values()) other.aheadMs += lostMs;
  view.transports.set(guid, { guid, line: line.id, aheadMs });
  view.changed |= Fact.transit;
}

function answered({ view }: Witness, answer: FlightPoints['answer']): void {
  view.flightPoints.answer = answer;
  view.changed |= Fact.transit;
}

export const transitObservations: Observations = {
  SMSG_NEW_TAXI_PATH: (witness) => answered(witness, 'learnt'),
  SMSG_SHOWTAXINODES(witness, { knownMask }) {
    const { flightPoints } = witness.view;
    flightPoints.known = new Set();
    flightPoints.isListed = true;
    for (let bit = 0; bit < MAX_FLIGHT_POINTS; bit++)
      if ((knownMask[bit >> 5] >>> (bit & 31)) & 1) flightPoints.known.add(bit + 1);
    answered(witness, 'listed');
  },
  SMSG_ACTIVATETAXIREPLY: (witness, { result }) =>
    answered(witness, result === TaxiReply.ok ? 'booked' : 'refused'),
};
