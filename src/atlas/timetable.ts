import type { Lift, Ship, ShipPoint, Spawn } from './content.ts';
import { bearing, distance, interpolate, type Place, type Point } from './space.ts';

/** Where a ship or a lift is, and how it is turned. */
export interface Pose extends Place {
  facing: number;
}

/** Times count from the start of a round. A stop that spans the start of the next has `leaveMs` beyond the period. */
export interface Stop extends Pose {
  arriveMs: number;
  leaveMs: number;
}

/** The round of a ship or a lift, as CMaNGOS and vMaNGOS work it out. They send a clock, and never a position. */
export interface Timetable {
  periodMs: number;
  stops: Stop[];
  /** `stretch` changes whenever it is moved at once, with its passengers. */
  poseAt(clockMs: number): Pose & { stretch: number };
}

/** The servers measure each piece of a curve by this many chords. */
const CHORDS = 3;
/** A lift that creeps less than this is standing, unless it is only for a moment, at the top of a bounce. */
const STANDING_YARDS = 0.1;
const LEAST_STOP_MS = 1000;
const FULL_TURN = 2 * Math.PI;
const ORIGIN: Point = { x: 0, y: 0, z: 0 };

const wrap = (value: number, period: number): number => ((value % period) + period) % period;

type Controls = [Point, Point, Point, Point];

function blend(controls: Controls, weights: number[]): Point {
  const sum = (axis: keyof Point): number =>
    controls.reduce((total, control, i) => total + (control[axis] * weights[i]) / 2, 0);
  return { x: sum('x'), y: sum('y'), z: sum('z') };
}

/** A Catmull-Rom curve, from its second control to its third. */
const curveAt = (controls: Controls, t: number): Point =>
  blend(controls, [
    -(t ** 3) + 2 * t * t - t,
    3 * t ** 3 - 5 * t * t + 2,
    -3 * t ** 3 + 4 * t * t + t,
    t ** 3 - t * t,
  ]);

const tangentAt = (controls: Controls, t: number): Point =>
  blend(controls, [-3 * t * t + 4 * t - 1, 9 * t * t - 10 * t, -9 * t * t + 8 * t + 1, 3 * t * t - 2 * t]);

/** The way between two neighbouring points of a ship. */
interface Piece {
  map: number;
  stretch: number;
  controls: Controls;
  /** Into the round, where it begins. */
  atYards: number;
  yards: number;
}

/** The runs of points that a ship really sails, with a jump after each. */
function stretchesOf(points: ShipPoint[]): ShipPoint[][] {
  const stretches: ShipPoint[][] = [[]];
  for (let i = 1; i < points.length - 1; i++) {
    if (points[i].jumps) {
      stretches.push([]);
      i++;
    } else stretches[stretches.length - 1].push(points[i]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

function layOut(points: ShipPoint[]): {
  pieces: Piece[];
  halts: { atYards: number; ms: number }[];
  yards: number;
} {
  const pieces: Piece[] = [];
  const halts: { atYards: number; ms: number }[] = [];
  let atYards = 0;
  for (const [stretch, run] of stretchesOf(points).entries()) {
    for (const [i, point] of run.entries()) {
      if (point.stopMs) halts.push({ atYards, ms: point.stopMs });
      const next = run[i + 1];
      if (!next) break;
      const controls: Controls = [
        run[i - 1] ?? interpolate(point, next, -1),
        point,
        next,
        run[i + 2] ?? next,
      ];
      let yards = 0;
      for (let chord = 0; chord < CHORDS; chord++)
        yards += distance(curveAt(controls, chord / CHORDS), curveAt(controls, (chord + 1) / CHORDS));
      pieces.push({ map: point.map, stretch, controls, atYards, yards });
      atYards += yards;
    }
  }
  return { pieces, halts, yards: atYards };
}

/** A run from rest to rest: it gathers way, holds its speed if it gets there, and slows. */
function runOf(yards: number, { speed, acceleration }: Ship) {
  const rampSeconds = Math.min(speed / acceleration, Math.sqrt(yards / acceleration));
  const top = rampSeconds * acceleration;
  const rampYards = (top * rampSeconds) / 2;
  const seconds = yards === 0 ? 0 : yards / top + rampSeconds;
  const yardsFromRest = (t: number): number =>
    t < rampSeconds ? (acceleration * t * t) / 2 : rampYards + (t - rampSeconds) * top;
  const secondsFromRest = (d: number): number =>
    d <= rampYards ? Math.sqrt((2 * d) / acceleration) : rampSeconds + (d - rampYards) / top;
  return {
    ms: 1000 * seconds,
    yardsAfter: (ms: number): number =>
      ms < 500 * seconds ? yardsFromRest(ms / 1000) : yards - yardsFromRest(seconds - ms / 1000),
    msTo: (d: number): number =>
      1000 * (d < yards / 2 ? secondsFromRest(d) : seconds - secondsFromRest(Math.max(0, yards - d))),
  };
}

/** Nothing, for a ship with too few points to sail or no speed. */
export function shipTimetable(ship: Ship): Timetable | undefined {
  const { pieces, halts, yards } = layOut(ship.points);
  if (!(yards > 0 && ship.speed > 0 && ship.acceleration > 0)) return undefined;
  // With no stop, it slows to nothing at the start of each round.
  const rests = halts.length > 0 ? halts : [{ atYards: 0, ms: 0 }];
  const last = rests[rests.length - 1];

  // A round begins in the middle of the run from the last stop to the first.
  let from = last.atYards - yards;
  let clockMs = -runOf(rests[0].atYards - from, ship).msTo(-from);
  const runs = [...rests, { atYards: rests[0].atYards + yards, ms: 0 }].map((rest) => {
    const run = runOf(rest.atYards - from, ship);
    const arriveMs = clockMs + run.ms;
    const leg = { from, startMs: clockMs, arriveMs, leaveMs: arriveMs + rest.ms, ...run };
    [from, clockMs] = [rest.atYards, leg.leaveMs];
    return leg;
  });
  const closing = runs[runs.length - 1];
  const sailedMs = Math.floor(closing.startMs + closing.msTo(yards - closing.from));
  const periodMs = ship.periodMs || sailedMs;

  function poseAfter(along: number): Pose & { stretch: number } {
    const { map, stretch, controls, atYards, yards } =
      pieces.findLast((piece) => piece.atYards <= along) ?? pieces[0];
    const t = yards > 0 ? Math.min(1, (along - atYards) / yards) : 0;
    const facing = wrap(bearing(ORIGIN, tangentAt(controls, t)) + Math.PI, FULL_TURN);
    return { map, stretch, facing, ...curveAt(controls, t) };
  }

  return {
    periodMs,
    stops: halts
      .map(({ atYards }, i) => {
        const { stretch, ...pose } = poseAfter(atYards);
        return { arriveMs: runs[i].arriveMs, leaveMs: Math.min(runs[i].leaveMs, periodMs), ...pose };
      })
      .filter((stop) => stop.arriveMs < periodMs),
    poseAt(clockMs) {
      const ms = wrap(clockMs, periodMs);
      // It waits at its first point for a period that is longer than its round.
      if (ms >= sailedMs) return poseAfter(0);
      const i = runs.findIndex((run) => ms < run.leaveMs);
      const run = runs[i];
      return poseAfter(ms >= run.arriveMs ? rests[i].atYards : run.from + run.yardsAfter(ms - run.startMs));
    },
  };
}

/** Nothing, for a lift whose round takes no time. */
export function liftTimetable({ frames, headings }: Lift, spawn: Spawn): Timetable | undefined {
  const periodMs = frames.at(-1)?.atMs;
  if (!periodMs) return undefined;
  const heading = headings?.find((row) => row.spawn === spawn.id)?.radians ?? spawn.facing;
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  // The servers mirror an offset's y.
  const poseOf = ({ x, y, z }: Point): Pose => ({
    map: spawn.map,
    x: spawn.x + x * cos + y * sin,
    y: spawn.y + x * sin - y * cos,
    z: spawn.z + z,
    facing: spawn.facing,
  });

  const stops: Stop[] = [];
  for (const [i, frame] of frames.entries()) {
    const next = frames[i + 1];
    if (!next || distance(frame, next) > STANDING_YARDS) continue;
    const before = stops.at(-1);
    if (before?.leaveMs === frame.atMs && distance(before, poseOf(next)) <= STANDING_YARDS)
      before.leaveMs = next.atMs;
    else stops.push({ arriveMs: frame.atMs, leaveMs: next.atMs, ...poseOf(frame) });
  }
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (
    stops.length > 1 &&
    first.arriveMs === 0 &&
    last.leaveMs === periodMs &&
    distance(first, last) <= STANDING_YARDS
  ) {
    last.leaveMs += first.leaveMs;
    stops.shift();
  }

  return {
    periodMs,
    stops: stops.filter(({ arriveMs, leaveMs }) => leaveMs - arriveMs >= LEAST_STOP_MS),
    poseAt(clockMs) {
      const ms = wrap(clockMs, periodMs);
      const i = frames.findIndex((frame) => frame.atMs > ms);
      const [from, to] = [frames[i - 1], frames[i]];
      return {
        stretch: 0,
        ...poseOf(from ? interpolate(from, to, (ms - from.atMs) / (to.atMs - from.atMs)) : to),
      };
    },
  };
}

/** How much longer it lies at a stop; 0 if it is not there. */
export const stayLeftMs = ({ periodMs }: Timetable, stop: Stop, clockMs: number): number =>
  Math.max(0, stop.leaveMs - stop.arriveMs - wrap(clockMs - stop.arriveMs, periodMs));

/** The index of the stop at which it lies, or −1. */
export const stopAt = (timetable: Timetable, clockMs: number): number =>
  timetable.stops.findIndex((stop) => stayLeftMs(timetable, stop, clockMs) > 0);

/** Until it next comes in at a stop. */
export const dueInMs = ({ periodMs }: Timetable, stop: Stop, clockMs: number): number =>
  wrap(stop.arriveMs - clockMs, periodMs);

/** From casting off at one stop to lying at another. */
export const crossingMs = (timetable: Timetable, from: Stop, to: Stop): number =>
  dueInMs(timetable, to, from.leaveMs);

/** A point of a deck, in the world. */
export function toWorld(pose: Pose, { x, y, z }: Point): Point {
  const [cos, sin] = [Math.cos(pose.facing), Math.sin(pose.facing)];
  return { x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos, z: pose.z + z };
}

/** A point of the world, in a deck's own coordinates. */
export function toDeck(pose: Pose, point: Point): Point {
  const [cos, sin] = [Math.cos(pose.facing), Math.sin(pose.facing)];
  const [x, y] = [point.x - pose.x, point.y - pose.y];
  return { x: x * cos + y * sin, y: y * cos - x * sin, z: point.z - pose.z };
}

/** A facing, turned and brought back to between 0 and 2π. */
export const turned = (facing: number, radians: number): number => wrap(facing + radians, FULL_TURN);
