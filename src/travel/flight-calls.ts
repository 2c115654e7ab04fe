import { teamOf } from '../atlas/classes.ts';
import { flightMastersOf } from '../atlas/flights.ts';
import { distance, type Place } from '../atlas/space.ts';
import { knownFlightPoints } from '../client/flight-points.ts';
import type { Mind } from '../decision/memory.ts';
import { countersNear } from '../decision/upkeep/directory.ts';
import { ownerOf } from '../decision/upkeep/owner.ts';
import { secondsBetween } from './estimate.ts';
import { isWithin } from './plan.ts';
import { setbacksOf } from './setbacks.ts';

/** How far off a flight point may be, and by how much it may lengthen a walk that is not through its town. */
const REACH = { yards: 250, seconds: 40, detourYards: 200 };
/** Until the server has listed those that the character knows, a flight master is worth a share of the journey. */
const UNLISTED = { share: 0.1, mostSeconds: 150 };
const TOWN_YARDS = 50;

/** Those that it has yet to learn and has not lately failed to, each with its keeper. */
export function flightPointsLacked(
  mind: Mind,
  isWanted: (node: Place) => boolean,
): { node: number; master: Place }[] {
  const { client } = mind;
  return client.atlas
    .table('taxiNodes')
    .filter((node) => isWanted(node) && !knownFlightPoints(client).has(node.id))
    .flatMap(({ id: node }) => {
      const [master] = flightMastersOf(client.atlas, node, teamOf(ownerOf(mind).race));
      return master && !setbacksOf(mind, 'flightPoint').some(({ id }) => id === node) ? { node, master } : [];
    });
}

export const lacksFlightPointNear = (mind: Mind, place: Place): boolean =>
  flightPointsLacked(mind, (node) => isWithin(node, place, REACH.yards)).length > 0;

/** One that is worth calling at on a walk to a place, with so much of a journey still to go. */
export function flightPointToLearn(mind: Mind, to: Place, journeyMs: number): number | undefined {
  const { client } = mind;
  const here = client.mover.place();
  const seconds = client.view.flightPoints.isListed
    ? 0
    : Math.min((UNLISTED.share * journeyMs) / 1000, UNLISTED.mostSeconds);
  const scale = Math.max(1, seconds / REACH.seconds);
  return flightPointsLacked(mind, (node) => isWithin(node, here, scale * REACH.yards)).find(({ master }) => {
    const isOnTheWay =
      distance(here, master) + distance(master, to) - distance(here, to) <= scale * REACH.detourYards;
    return (
      (isOnTheWay || countersNear(client, here, TOWN_YARDS).length > 0) &&
      secondsBetween(mind, here, master) <= scale * REACH.seconds
    );
  })?.node;
}
