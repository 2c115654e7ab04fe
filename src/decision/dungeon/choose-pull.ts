import { distance, type Point, pathLength, pointAlong, pointOf } from '../../atlas/space.ts';
import { MELEE_YARDS } from '../../client/units.ts';
import type { Guid } from '../../protocol/guid.ts';
import { bestOf } from '../upkeep/scores.ts';
import { type Bout, crowdingAt, riskAt, riskOfCasters, type Site, siteAt, standOffFrom } from './camps.ts';
import { isPatrol, type Lookout, type Lurker, notices, placeIn, seesClearly } from './lookout.ts';
import { packOf, weightOf } from './packs.ts';
import { SHOT_YARDS } from './shot.ts';
import { STEP_YARDS, type Stretch, secondsOver, seesFrontFrom } from './stretch.ts';
import { stepsAlong, wayBetween } from './ways.ts';

// Costs are in seconds, as in `camps.ts`.

const MOST_TARGETS = 7;
/** When a pull might land, for as long as a patrol is worth waiting for. */
const MOMENTS_SECONDS = [3, 7, 11, 16, 21, 27, 33, 40, 48];
const MOST_SHIFT_YARDS = 8;
const CLOSE_SHOT_YARDS = 13;
const MOST_STEPS_OUT = 5;
const PATROL_MATTERS_YARDS = 70;
const COST = { weight: 2, overload: 30, boss: 25, exposure: 1.5, moving: 3, shuffle: 8, stepBack: 1.5 };
/** A creature that would take this many times as long to come as the crow flies is on another floor. */
const LONGEST_CHASE = { times: 3, yards: 40 };
/** With less room than this share of what a fight wants, what crowds the camp is taken first. */
const CROWDED = 0.55;
const SLIGHT_OVERLOAD = 0.75;

/** What a party can do and dares, just now. */
export interface Means {
  /** Some member can strike from afar. */
  hasShot: boolean;
  /** The weight of the pack that it can take with something to spare. */
  capacity: number;
  extraYards: number;
  dead: Set<number>;
  /** The targets of pulls that came to nothing. */
  misses: ReadonlyMap<Guid, number>;
  /** How often it has moved camp already. */
  shuffles: number;
  /** It has waited long enough. */
  isImpatient: boolean;
  /** No camp is to lie so far back that the front is out of view from there. */
  campsNear?: boolean;
}

export interface Option {
  target: Lurker;
  pack: Lurker[];
  camp: Point;
  from: Point;
  /** The pack is no larger for being fetched by someone with no shot. */
  suitsBody: boolean;
  /** Until the puller should set out. */
  waitSeconds: number;
  cost: number;
  crowder?: Lurker;
}

interface Approach {
  /** The spots that it can be fetched from. */
  stands: number[];
  exposure: Point[];
  chase: Point[];
  /** In place of the stand. */
  from?: Point;
}

/** Weighs the ways to make the next pull from one stretch. Good for one decision. */
export class PullFinder {
  /** Those that turned out to have no way to the party. */
  readonly unreachable: Guid[] = [];
  readonly #lookout: Lookout;
  readonly #stretch: Stretch;
  /** The stretch's spots, and on past them. */
  readonly #line: Point[];
  readonly #means: Means;
  readonly #sites: Site[] = [];
  readonly #standOffs = new Map<number, number>();

  constructor(lookout: Lookout, stretch: Stretch, means: Means) {
    this.#lookout = lookout;
    this.#stretch = stretch;
    this.#line = [...stretch.spots, ...stretch.beyond];
    this.#means = means;
  }

  siteOf(spot: number): Site {
    this.#sites[spot] ??= siteAt(this.#lookout, this.#line[spot]);
    return this.#sites[spot];
  }

  /** The roomier place by a spot, unless that turns out to be over an edge or on another floor. */
  campAt(spot: number): Point {
    const { ground, survey } = this.#lookout;
    const { spots, here } = this.#stretch;
    if (spot === here) return pointOf(spots[spot]);
    const { footing } = this.siteOf(spot);
    const { status, points } = ground.navigation.findPath(survey.map, spots[spot], footing, true);
    return pointOf(status === 'complete' && pathLength(points) < MOST_SHIFT_YARDS ? footing : spots[spot]);
  }

  /** The best place to stay with no fight in mind. */
  shelter(): Point {
    const { spots, here } = this.#stretch;
    const bout = this.#boutOf([], 0);
    const best = bestOf(
      spots.keys(),
      (spot) => -riskAt(this.siteOf(spot), bout) - this.#costOfMove(spot, true),
    );
    return this.campAt(best ?? here);
  }

  /** The best pull of one of some targets, or of whatever would spoil that. */
  best(targets: Lurker[]): Option | undefined {
    const option = this.#bestOf(targets.slice(0, MOST_TARGETS));
    const instead = option?.crowder && !targets.includes(option.crowder) && this.#bestOf([option.crowder]);
    return instead && instead.cost < option.cost + COST.overload ? instead : option;
  }

  #bestOf(targets: Lurker[]): Option | undefined {
    const { spots, here } = this.#stretch;
    const isBusy = this.#lookout.lurkers.some(
      (lurker) => isPatrol(lurker) && distance(lurker, spots[here]) < PATROL_MATTERS_YARDS,
    );
    let best: Option | undefined;
    for (const target of targets) {
      const mayWait = isPatrol(target) || (isBusy && !this.#means.isImpatient);
      // Sought even if it cannot be the best, since that is how one with no way to the party is found out.
      const standing = isPatrol(target) ? undefined : this.#approachTo(target, MOMENTS_SECONDS[0]);
      for (const seconds of mayWait ? MOMENTS_SECONDS : MOMENTS_SECONDS.slice(0, 1)) {
        if (best && this.#costOfPack([target], seconds) >= best.cost) break;
        const approach = isPatrol(target) ? this.#approachTo(target, seconds) : standing;
        if (approach) best = this.#better(best, target, seconds, approach);
      }
    }
    return best;
  }

  #approachTo(target: Lurker, seconds: number): Approach | undefined {
    const lookout = this.#lookout;
    const { spots, here, beyond } = this.#stretch;
    const at = placeIn(target, seconds);
    // One that could not be got at from afar is reckoned with as if it had to be walked up to.
    const shotYards =
      this.#means.misses.has(target.guid) && !isPatrol(target) ? CLOSE_SHOT_YARDS : SHOT_YARDS;
    const reaches = (point: Point): boolean =>
      this.#means.hasShot || target.noticeYards === 0
        ? distance(point, at) <= (this.#means.hasShot ? shotYards : MELEE_YARDS) &&
          seesClearly(lookout, point, at)
        : notices(lookout, target, point, 0, seconds);
    const stands = [...spots.keys()].filter((spot) => reaches(spots[spot]));
    if (stands.length === 0 && isPatrol(target)) {
      // One that stays round a corner is met by stepping out.
      const exposure = beyond.slice(0, beyond.slice(0, MOST_STEPS_OUT).findIndex(reaches) + 1);
      const from = exposure.at(-1);
      const chase = from && this.#chaseOf(target, at, from);
      return chase && { stands: [spots.length - 1], exposure, chase, from };
    }
    const chase = this.#chaseOf(target, at, spots[stands[0] ?? here]);
    if (!chase || stands.length > 0) return chase && { stands, exposure: [], chase };
    // It is fetched from where its own way to the party meets safe ground.
    const steps = stepsAlong(lookout.ground, lookout.survey.map, chase, STEP_YARDS);
    const spotAt = (step: Point): number => spots.findIndex((spot) => distance(spot, step) <= STEP_YARDS);
    const meeting = steps.findIndex((step) => spotAt(step) >= 0);
    const outing = steps.slice(0, meeting).reverse();
    const exposure = outing.slice(0, outing.findIndex(reaches) + 1 || undefined);
    return { stands: [meeting >= 0 ? spotAt(steps[meeting]) : here], exposure, chase };
  }

  #chaseOf(target: Lurker, at: Point, to: Point): Point[] | undefined {
    const { ground, survey } = this.#lookout;
    const way = wayBetween(ground, survey.map, to, at)?.reverse();
    const isNear = way && pathLength(way) <= LONGEST_CHASE.times * distance(at, to) + LONGEST_CHASE.yards;
    if (isNear) return way;
    if (!isPatrol(target) && !target.kind.isBoss) this.unreachable.push(target.guid);
    return undefined;
  }

  #boutOf(pack: Lurker[], seconds: number): Bout {
    return { pack, seconds, extraYards: this.#means.extraYards, dead: this.#means.dead };
  }

  /** Wherever it is fetched from and to, a pull costs no less. */
  #costOfPack(pack: Lurker[], seconds: number): number {
    const weight = weightOf(pack);
    return (
      seconds +
      COST.weight * weight +
      COST.overload * Math.max(0, weight - this.#means.capacity) +
      (pack.some(({ kind }) => kind.isBoss) ? COST.boss : 0)
    );
  }

  /** Ground that is gained has to be walked in any case. */
  #costOfMove(spot: number, isIdle = false): number {
    const steps = spot - this.#stretch.here;
    if (steps === 0) return 0;
    return (
      COST.moving +
      COST.shuffle * this.#means.shuffles +
      (steps < 0 || isIdle ? COST.stepBack * secondsOver(steps) : 0)
    );
  }

  #standOffOf(camp: number, stand: number): Site {
    const key = stand < camp ? -1 - camp : camp;
    const spot = this.#standOffs.get(key) ?? standOffFrom(this.#lookout, this.#line, camp, stand);
    this.#standOffs.set(key, spot);
    return this.siteOf(spot);
  }

  #better(
    best: Option | undefined,
    target: Lurker,
    seconds: number,
    { stands, exposure, chase, from }: Approach,
  ): Option | undefined {
    const lookout = this.#lookout;
    const { spots, here } = this.#stretch;
    const pack = packOf(lookout, { target, seconds, chase, exposure });
    const base = this.#costOfPack(pack, seconds) + COST.exposure * exposure.length;
    if (best && base >= best.cost) return best;
    const { capacity, isImpatient } = this.#means;
    // A patrol and the pack that it is passing will part.
    if (weightOf(pack) > capacity + SLIGHT_OVERLOAD && !isImpatient && new Set(pack.map(isPatrol)).size > 1)
      return best;
    const bout = this.#boutOf(pack, seconds);
    const casts = pack.some(({ kind }) => kind.casts);
    let found: { camp: number; stand: number; cost: number } | undefined;
    for (const camp of spots.keys()) {
      if (this.#means.campsNear && !isPatrol(target) && !seesFrontFrom(this.#stretch, camp)) continue;
      const least = found?.cost ?? best?.cost ?? Number.POSITIVE_INFINITY;
      const move = this.#costOfMove(camp);
      if (base + move >= least) continue;
      const stand = bestOf(stands, (each) => -Math.abs(each - camp)) as number;
      // A patrol does not wait for the party to get into place.
      if (isPatrol(target) && secondsOver(camp - here) + secondsOver(stand - camp) > seconds + 1) continue;
      let cost = base + 2 * secondsOver(stand - camp) + move;
      if (cost < least) cost += riskAt(this.siteOf(camp), bout);
      if (cost < least && casts)
        cost += riskOfCasters(lookout, this.siteOf(camp), this.#standOffOf(camp, stand), bout);
      if (cost < least) found = { camp, stand, cost };
    }
    if (!found) return best;
    const { camp, stand, cost } = found;
    const [crowder, crowding] = crowdingAt(this.siteOf(camp), bout);
    const bodyAt = pointAlong(chase, target.noticeYards - 2);
    return {
      target,
      pack,
      camp: this.campAt(camp),
      from: pointOf(from ?? spots[stand]),
      suitsBody:
        target.noticeYards > 0 &&
        !lookout.lurkers.some(
          (other) => !pack.includes(other) && notices(lookout, other, bodyAt, 2, seconds),
        ),
      waitSeconds: Math.max(0, seconds - MOMENTS_SECONDS[0] - secondsOver(stand - camp)),
      cost,
      crowder: crowder && crowding > CROWDED && !pack.includes(crowder) ? crowder : undefined,
    };
  }
}
