import type { TaxiNode, TaxiPath } from '../../../src/atlas/content.ts';
import { bearing, type Place, stepFrom, TILE_YARDS } from '../../../src/atlas/space.ts';
import { placeIn, taxiNodeOf } from '../plots.ts';
import { RIM_LEVEL } from '../zone/landforms.ts';
import type { Addition, Zone } from '../zones.ts';

const CRUISING_LEVEL = RIM_LEVEL + 20;
/** How a flight leaves a town, in a widening turn: yards from the last point, and the share of its climb by then. */
const TAKE_OFF = [
  [12, 0.08],
  [20, 0.3],
  [35, 0.65],
  [50, 1],
];
const SWERVE_YARDS = 70;

/** By the higher stage of a flight's two ends. The game's fares between neighbours run from about 1 to 10 silver. */
const fareCopper = (stage: number): number => 10 + 100 * stage;

/** From a town up to the cruising level, by way of the middle of its zone. */
function takeOff(zone: Zone): Place[] {
  const perch = zone.land.landmarks.perch;
  const middle = { x: TILE_YARDS / 2, y: TILE_YARDS / 2, z: 0 };
  const points = [perch];
  for (const [i, [yards, share]] of TAKE_OFF.entries()) {
    const last = points[i];
    const facing = i === 0 ? zone.land.town.facing : bearing(last, middle);
    points.push({ ...stepFrom(last, facing, yards), z: perch.z + share * (CRUISING_LEVEL - perch.z) });
  }
  return points.map((point) => placeIn(zone, point));
}

/** Both ways. Each keeps to its own side of the pass, as the game's flights out and back differ. */
function pathsBetween(south: Zone, north: Zone): TaxiPath[] {
  const copper = fareCopper(Math.max(south.stage.index, north.stage.index));
  return [south, north].map((from, way) => {
    const to = from === south ? north : south;
    const y = TILE_YARDS / 2 + (from === south ? SWERVE_YARDS : -SWERVE_YARDS);
    const overRim = placeIn(south, { x: TILE_YARDS, y, z: CRUISING_LEVEL });
    return {
      id: 2 * (taxiNodeOf(south) as number) - 1 + way,
      from: taxiNodeOf(from) as number,
      to: taxiNodeOf(to) as number,
      copper,
      points: [...takeOff(from), overRim, ...takeOff(to).reverse()],
    };
  });
}

/** A node in each town that has a flight master, and paths between neighbours. */
export const flights: Addition = (zones) => {
  const served = zones.filter(taxiNodeOf).sort((a, b) => Number(taxiNodeOf(a)) - Number(taxiNodeOf(b)));
  return {
    taxiNodes: served.map(
      (zone): TaxiNode => ({
        ...zone.landmarks.perch,
        id: taxiNodeOf(zone) as number,
        name: zone.name,
        teams: zone.team ? [zone.team] : ['alliance', 'horde'],
      }),
    ),
    taxiPaths: served.flatMap((zone) =>
      zone.neighbours.north ? pathsBetween(zone, zone.neighbours.north) : [],
    ),
  };
};
