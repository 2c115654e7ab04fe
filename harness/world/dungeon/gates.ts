import { bearing, flatDistance, type Place, type Point } from '../../../src/atlas/space.ts';
import { STAGES } from '../content/stages.ts';
import { facingOf, placeIn } from '../plots.ts';
import type { Stand, Zone } from '../zones.ts';

/** A ghost has some way to run. */
const FROM_GRAVEYARD_YARDS = [100, 220];
const BEFORE_YARDS = 10;
/** A dungeon's creatures are a little below the characters that it is for, and so is the zone's lowest level. */
const LEVELS_AHEAD = 1;

/** Where a dungeon is entered. */
export interface Gate {
  zone: Zone;
  trigger: Place;
  /** Clear of the trigger, and facing away from it. */
  before: Stand;
}

const best = (spots: Point[], scoreOf: (spot: Point) => number): Point => {
  const scores = spots.map(scoreOf);
  return spots[scores.indexOf(Math.max(...scores))];
};

/** By the road, as far from any creature as can be, since a party waits there. */
function gateIn(zone: Zone): Gate {
  const { ground, safe, landmarks } = zone.land;
  const [nearest, farthest] = FROM_GRAVEYARD_YARDS;
  const spots = ground.all().filter((spot) => safe.has(spot));
  const roamers = zone.population.inhabitants.flatMap((each) => [each, ...each.patrol]);
  const middle = best(spots, (spot) => {
    const yards = flatDistance(spot, landmarks.graveyard);
    if (yards < nearest || yards > farthest) return 0;
    return roamers.reduce((least, other) => Math.min(least, flatDistance(spot, other)), farthest);
  });
  const before = best(
    spots,
    (spot) => -Math.abs(flatDistance(spot, middle) - BEFORE_YARDS) - Math.abs(spot.z - middle.z),
  );
  return {
    zone,
    trigger: placeIn(zone, middle),
    before: { ...placeIn(zone, before), facing: facingOf(bearing(middle, before)) },
  };
}

/** One in each chain's zone for that level; or where each team has such a zone of its own, in both. */
export function gateZonesFor(level: number, zones: Zone[]): Zone[] {
  const stage = STAGES.findLast(({ levels }) => levels[0] <= level + LEVELS_AHEAD) ?? STAGES[0];
  const fitting = zones.filter(
    (zone) => zone.kind === 'upland' && zone.stage.index === Math.max(1, stage.index),
  );
  return fitting.filter(({ team, map }) => team || map === fitting[0].map);
}

export const gatesFor = (level: number, zones: Zone[]): Gate[] => gateZonesFor(level, zones).map(gateIn);
