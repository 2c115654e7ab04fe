import type { Point } from '../../../src/atlas/space.ts';
import type { Player } from '../entities/player.ts';
import { flownYardsOf, isFlyable } from './flights.ts';
import { poseOf } from './sailing.ts';
import { vesselsOf } from './vessel.ts';

/** What a stored character keeps of its flights, and of the flight or the deck that it is on. */
export interface StoredTrip {
  flightPoints: number[];
  flights: number;
  flight?: { nodes: number[]; flownYards: number };
  /** `entry` and `spawn` name its `Line`. */
  passage?: { entry: number; spawn: number; position: Point; facing: number };
}

export function tripOf(player: Player): StoredTrip {
  const { flight, passage } = player;
  const { entry = 0, spawn = 0 } = passage?.vessel.line ?? {};
  return {
    flightPoints: [...player.flightPoints],
    flights: player.flights,
    ...(flight && { flight: { nodes: flight.nodes, flownYards: flownYardsOf(player, flight) } }),
    ...(passage && { passage: { entry, spawn, position: passage.position, facing: passage.facing } }),
  };
}

/** After its place has been restored. One whose flight or deck this world lacks goes home, as on the emulators. */
export function resumeTrip(player: Player, { flightPoints, flights, flight, passage }: StoredTrip): void {
  for (const node of flightPoints)
    if (player.world.atlas.find('taxiNodes', node)) player.flightPoints.add(node);
  player.flights = flights;
  const vessel =
    passage &&
    [...vesselsOf(player.world).values()].find(
      ({ line }) => line.entry === passage.entry && line.spawn === passage.spawn,
    );
  if (passage && vessel) {
    player.passage = { vessel, position: passage.position, facing: passage.facing };
    player.putAt(poseOf(player.passage));
  } else if (flight && isFlyable(player, flight.nodes)) player.flight = { ...flight };
  else if (flight || passage) player.putAt(player.home);
}
