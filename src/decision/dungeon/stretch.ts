import { distance, type Point } from '../../atlas/space.ts';
import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import type { Ground } from '../../travel/passages.ts';
import { isPatrol, type Lookout, type Lurker, notices } from './lookout.ts';
import { stepsAlong } from './ways.ts';

export const STEP_YARDS = 3;
/** How far outside a creature's notice a party walks past it. */
export const BERTH_YARDS = 3;
/** Both within what a member sees, with room for what stands beyond. */
const AHEAD_YARDS = 72;
const BEHIND_YARDS = 60;
/** What would notice the party within this much of the first danger is weighed along with that. */
const FRONT_STEPS = 8;
/** A patrol may be early or late. */
const TIMING_SECONDS = [-3, 0, 3];

/** The part of its route that a party has about it. Whoever keeps to this cuts no corner. */
export interface Stretch {
  /** From far behind the party to the last point that nothing would notice it at. */
  spots: Point[];
  /** The index of its own. */
  here: number;
  /** The way on from the last spot, as far as it looks. */
  beyond: Point[];
  /** Those that stand in that way. */
  blockers: Lurker[];
}

export const secondsOver = (steps: number): number => (Math.abs(steps) * STEP_YARDS) / BASE_SPEEDS.run;

/** Whether a party that went to one of the spots would still look past the last, with a step or two to spare. */
export const seesFrontFrom = ({ spots }: Stretch, spot: number): boolean =>
  (spots.length - spot + 2) * STEP_YARDS <= AHEAD_YARDS;

/** Whether it would notice someone who got to a point so many steps from now. */
const watches = (
  lookout: Lookout,
  lurker: Lurker,
  point: Point,
  steps: number,
  berthYards: number,
): boolean =>
  isPatrol(lurker)
    ? TIMING_SECONDS.some((late) => notices(lookout, lurker, point, berthYards, secondsOver(steps) + late))
    : notices(lookout, lurker, point, berthYards);

/** How many of some steps can be walked unnoticed. What is already too near may be walked away from. */
export function safeStepsOf(lookout: Lookout, steps: Point[], berthYards: number): number {
  const unsafe = steps.findIndex(
    (step, index) =>
      index > 0 &&
      lookout.lurkers.some(
        (lurker) =>
          watches(lookout, lurker, step, index, berthYards) &&
          (index > FRONT_STEPS || distance(lurker, step) < distance(lurker, steps[index - 1])),
      ),
  );
  return unsafe === -1 ? steps.length : unsafe;
}

export const stepsAhead = (ground: Ground, map: number, way: Point[]): Point[] =>
  stepsAlong(ground, map, way, STEP_YARDS, AHEAD_YARDS);

/** Both ways begin where the party is. */
export function stretchOf(lookout: Lookout, wayOn: Point[], wayBack: Point[], berthYards: number): Stretch {
  const { ground, survey } = lookout;
  const ahead = stepsAhead(ground, survey.map, wayOn);
  const behind = stepsAlong(ground, survey.map, wayBack, STEP_YARDS, BEHIND_YARDS);
  const front = safeStepsOf(lookout, ahead, berthYards);
  const rear = behind.slice(1, safeStepsOf(lookout, behind, berthYards)).reverse();
  const beyond = ahead.slice(front);
  const blockers = beyond
    .slice(0, FRONT_STEPS)
    .flatMap((step, index) =>
      lookout.lurkers.filter((lurker) => watches(lookout, lurker, step, front + index, berthYards)),
    );
  return {
    spots: [...rear, ...ahead.slice(0, front)],
    here: rear.length,
    beyond,
    blockers: [...new Set(blockers)],
  };
}
