import { bearing, distance, flatDistance, type Point, stepFrom } from '../../../../src/atlas/space.ts';
import {
  Along,
  type Cavern,
  carve,
  forEachCrossing,
  type Hollow,
  lowerRoofs,
  nearestIn,
  type Post,
  STEP_YARDS,
  STOREY_YARDS,
} from '../cavern.ts';
import type { Reach } from './reach.ts';

// Floors that are laid through given points meet in steps and cliffs. Ramps are cut until every point can be walked to.

export const HEADROOM_YARDS = 10;
const RAMP = { slope: 0.4, radiusYards: 4.4, turnYards: 12 };
const HEADINGS = Array.from({ length: 8 }, (_, i) => (i * Math.PI) / 4);
/** For one island: from how many of its points, to how many places each, and how many of those ramps are cut on trial. */
const TRIED = { points: 8, landings: 3, ramps: 24, inVain: 100 };
/** In yards of ramp: each post of a floor that a ramp would break, and of an earlier ramp. */
const BREAKING = { floor: 3, ramp: 30 };

/** A ramp must not be a short cut past creatures, so one that leaves from further in may cost this much more a yard. */
const DEPTH_WORTH = 0.5;

const rampYards = (a: Point, b: Point): number =>
  Math.max(flatDistance(a, b), Math.abs(a.z - b.z) / RAMP.slope);

const rampAlong = (from: Point, to: Point): Hollow => ({
  from,
  to,
  radiusYards: RAMP.radiusYards,
  headroomYards: HEADROOM_YARDS,
});

/** Straight where that is gentle enough, and otherwise out and back in any direction, with a level bend. */
function rampsBetween(from: Point, to: Point): Hollow[][] {
  const [direct, needed] = [flatDistance(from, to), rampYards(from, to)];
  const middle = stepFrom(from, bearing(from, to), direct / 2);
  const hairpins = HEADINGS.map((heading) => {
    const bend = stepFrom(middle, heading, Math.max(RAMP.turnYards, needed / 2));
    const [near, far] = [1, -1]
      .map((side) => stepFrom(bend, heading + (side * Math.PI) / 2, RAMP.turnYards / 2))
      .sort((a, b) => flatDistance(a, from) - flatDistance(b, from));
    const [out, back] = [flatDistance(from, near), flatDistance(far, to)];
    near.z = far.z = from.z + ((to.z - from.z) * out) / (out + back);
    return [rampAlong(from, near), rampAlong(near, far), rampAlong(far, to)];
  });
  return needed <= direct ? [[rampAlong(from, to)], ...hairpins] : hairpins;
}

function costOf(cavern: Cavern, ramp: Hollow[], cut: Set<Post>): number {
  let cost = 0;
  for (const { from, to, radiusYards } of ramp) {
    cost += flatDistance(from, to);
    forEachCrossing(from, to, radiusYards, (crossing, share) => {
      const z = from.z + share * (to.z - from.z);
      const post = nearestIn(cavern.get(crossing), z);
      const step = post ? Math.abs(post.z - z) : 0;
      if (post && step > 1 && step <= STOREY_YARDS) cost += cut.has(post) ? BREAKING.ramp : BREAKING.floor;
    });
  }
  return cost;
}

/** The first so many, of those that are not beside an earlier one. */
function spreadOut<T extends Point>(ranked: T[], count: number): T[] {
  const chosen: T[] = [];
  for (const point of ranked) {
    if (chosen.every((other) => distance(other, point) > 2 * RAMP.radiusYards)) chosen.push(point);
    if (chosen.length === count) break;
  }
  return chosen;
}

const rankedBy = <T>(things: Iterable<T>, costOf: (thing: T) => number): T[] =>
  Array.from(things, (thing) => ({ thing, cost: costOf(thing) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ thing }) => thing);

/** Ramps from some of `island` to the floor that is reached, the best first. */
function rampsFrom(island: Point[], { cavern, posts }: Reach, cut: Set<Post>): Hollow[][] {
  const landings = [...posts.keys()].filter(
    ({ crossing }, i) => i === 0 || !(crossing & (Along.x | Along.y)),
  );
  const ramps = island.flatMap((point) => {
    const nearest = rankedBy(landings, (post) => rampYards(point, post) + flatDistance(point, post) / 2);
    const straight = nearest.filter((post) => rampYards(point, post) === flatDistance(point, post));
    return [nearest, straight]
      .flatMap((ranked) => spreadOut(ranked, TRIED.landings))
      .flatMap((post) => {
        const depthYards = (posts.get(post) ?? 0) * STEP_YARDS;
        return rampsBetween(point, post).map((ramp) => ({ ramp, depthYards }));
      });
  });
  return rankedBy(ramps, ({ ramp, depthYards }) => costOf(cavern, ramp, cut) - DEPTH_WORTH * depthYards).map(
    ({ ramp }) => ramp,
  );
}

/** What each crossing would hold with a ramp cut through it. */
function throughCut(cavern: Cavern, ramp: Hollow[]): Cavern {
  const changed = carve(ramp);
  for (const [crossing, posts] of changed) {
    const kept = cavern
      .get(crossing)
      ?.filter(({ z }) => posts.every((post) => Math.abs(post.z - z) > STOREY_YARDS));
    changed.set(
      crossing,
      [...(kept ?? []), ...posts].sort((a, b) => a.z - b.z),
    );
  }
  return changed;
}

/** Cuts ramps until each of `points` is reached, or no ramp helps. Gives their number. */
export function cutRamps(reach: Reach, points: Point[]): number {
  const { cavern, start } = reach;
  const cut = new Set<Post>();
  const hopeless = new Set<Point>();
  const unreached = (): Point[] => points.filter((point) => !reach.footingFor(point));
  let ramps = 0;
  for (let left = unreached(); left.some((point) => !hopeless.has(point)); left = unreached()) {
    const isLeft = new Set(left);
    const anchors = [start, ...points.filter((point) => !isLeft.has(point))];
    const nearestFirst = rankedBy(
      left.filter((point) => !hopeless.has(point)),
      (point) =>
        anchors.reduce((least, other) => Math.min(least, rampYards(point, other)), Number.POSITIVE_INFINITY),
    );
    const around = reach.from(nearestFirst[0]);
    const island = nearestFirst.filter((point, i) => i === 0 || reach.footingFor(point, around));
    let best = { gain: 0, changed: new Map() as Cavern };
    for (const [i, ramp] of rampsFrom(spreadOut(island, TRIED.points), reach, cut).entries()) {
      const changed = throughCut(cavern, ramp);
      const before = reach.change(changed);
      const gain = left.length - unreached().length;
      reach.change(before);
      if (gain > best.gain) best = { gain, changed };
      if (gain >= island.length || i >= (best.gain > 0 ? TRIED.ramps : TRIED.inVain)) break;
    }
    if (best.gain === 0) hopeless.add(island[0]);
    else ramps++;
    const before = reach.change(best.changed);
    for (const [crossing, posts] of best.changed)
      for (const post of posts) if (!before.get(crossing)?.includes(post)) cut.add(post);
  }
  lowerRoofs(cavern);
  return ramps;
}
