import { bearing, flatDistance, type Point, stepFrom, TILE_YARDS } from '../../../src/atlas/space.ts';
import { between, integerBetween, type Random } from '../../../src/runtime/random.ts';
import { HOLE_YARDS } from './cells.ts';
import { inPass, PASS } from './passes.ts';
import type { Pose } from './shapes.ts';
import { TOWN } from './town-plan.ts';

/** How far into the tile the mountains on its edge may reach. */
export const RIM_YARDS = 26;
const GRAVEYARD_YARDS = 45;
/** The town lies beside the start, on the side away from the graveyard. */
const TOWN_SITE = { yards: 44, turn: 1.9 };
const HOME_YARDS = 75;
const LAYOUT_TRIES = 2000;
const SITE_TRIES = 60;

/** Where a zone's features go. Their heights are 0 until the land is shaped. */
export interface Sites {
  start: Pose;
  graveyard: Point;
  town: Pose;
  lake: Pose;
  cave: Pose;
  building: Pose;
  mesa: Pose;
  cliffs: Pose[];
}

export const anyFacing = (random: Random): number => between(random, 0, 2 * Math.PI);

/** Holes are cut on a grid, so a cave must lie along it, with its middle line between two grid lines. */
function alignedWithHoles(random: Random, { x, y, z }: Point): Pose {
  const facing = (integerBetween(random, 0, 3) * Math.PI) / 2;
  const snapped = (coordinate: number): number => Math.round(coordinate / HOLE_YARDS) * HOLE_YARDS;
  return { ...stepFrom({ x: snapped(x), y: snapped(y), z }, facing + Math.PI / 2, HOLE_YARDS / 2), facing };
}

function trySites(random: Random): Sites | undefined {
  const middle = { x: TILE_YARDS / 2, y: TILE_YARDS / 2, z: 0 };
  const home = stepFrom(middle, anyFacing(random), between(random, 160, 190));
  const start = { ...home, facing: bearing(home, middle) };
  const turn = between(random, -1.2, 1.2);
  const graveyard = stepFrom(start, start.facing + turn, GRAVEYARD_YARDS);
  const square = stepFrom(home, start.facing - Math.sign(turn) * TOWN_SITE.turn, TOWN_SITE.yards);
  const passes = [inPass('south'), inPass('north')].map((at) => ({ at, radiusYards: PASS.reachYards }));
  const fromEdge = TILE_YARDS / 2 - Math.max(Math.abs(square.x - middle.x), Math.abs(square.y - middle.y));
  if (fromEdge < RIM_YARDS + TOWN.radiusYards) return undefined;
  if (passes.some(({ at, radiusYards }) => flatDistance(at, home) < radiusYards + HOME_YARDS))
    return undefined;
  const taken = [{ at: home, radiusYards: HOME_YARDS }, ...passes];
  let crowded = false;
  const site = (radiusYards: number, fromStartYards: number): Pose => {
    const coordinate = (): number =>
      between(random, RIM_YARDS + radiusYards, TILE_YARDS - RIM_YARDS - radiusYards);
    for (let tries = 0; tries < SITE_TRIES; tries++) {
      const at = { x: coordinate(), y: coordinate(), z: 0 };
      if (flatDistance(at, start) < fromStartYards) continue;
      if (taken.some((other) => flatDistance(at, other.at) < radiusYards + other.radiusYards)) continue;
      taken.push({ at, radiusYards });
      return { ...at, facing: anyFacing(random) };
    }
    crowded = true;
    return start;
  };
  const sites = {
    start,
    graveyard,
    town: { ...square, facing: bearing(square, home) },
    lake: site(105, 200),
    cave: alignedWithHoles(random, site(70, 290)),
    building: site(36, 250),
    mesa: site(38, 0),
    cliffs: [site(46, 0), site(46, 0)],
  };
  return crowded ? undefined : sites;
}

export function chooseSites(random: Random): Sites {
  for (let tries = 0; tries < LAYOUT_TRIES; tries++) {
    const sites = trySites(random);
    if (sites) return sites;
  }
  throw new Error(`the features of a zone did not fit in ${LAYOUT_TRIES} tries`);
}
