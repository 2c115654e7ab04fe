import { doorsOn } from '../atlas/doors.ts';
import { distance, flatDistance, type Point, pathLength, pointAlong, pointOf } from '../atlas/space.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import { shutDoorBetween } from './doors.ts';
import { inLane, type Lane } from './lane.ts';
import type { Witness } from './observe/witness.ts';
import { FLOAT_YARDS, meshPointFor, riseTo } from './swimming.ts';
import { canSee, locate } from './units.ts';
import { AT_POINT_YARDS, SAME_FLOOR_YARDS, wayPast } from './way-past.ts';

const MIN_REPLAN_MS = 250;
/** A long way is searched in stages, each from where the last ended. */
const MAX_STAGES = 6;
const STAGE_GAIN_YARDS = 50;
/** A mesh may have a corner nearer to a wall than a body can get, or even inside it. */
const AGAINST_POINT_YARDS = 0.8;
/** Brushing past a corner takes less time than this. */
const STALL_MS = 200;
const STALL_PROGRESS = 0.3;
const STEADY_MARGIN_YARDS = 1;
const DODGE_SPOT_YARDS = 0.5;
const MAX_DODGES = 12;
const SIGHT_CHECK_MS = 200;
const PROGRESS_CHECK_MS = 1500;
/** Of the distance that the character could have covered. */
const LEAST_PROGRESS = 0.2;
const MAX_SETBACKS = 3;
const SAME_SPOT_YARDS = 4;
/** What is this near, level and in sight needs no path to prove that it can be reached. */
const ARMS_LENGTH_YARDS = 5;
/** How far short of a shut door a route ends. The mesh knows nothing of doors. */
const DOORSTEP_YARDS = 1.5;

export interface Goal {
  /** A point on the character's map, or a unit to keep after. */
  to: Point | Guid;
  rangeYards: number;
  /** How the range is measured: along the path, in clear `sight`, or through the `air` whatever is between. */
  by: 'path' | 'sight' | 'air';
  lane?: Lane;
}

export type RouteEnd = 'arrived' | 'unreachable' | 'stuck' | 'lost' | 'displaced';

/** One order to move, from planning to its end. Plain data. */
export interface Route {
  lease: number;
  /** Absent for straight legs that were never planned. */
  goal: Goal | undefined;
  end: RouteEnd | undefined;
  points: Point[];
  next: number;
  /** From `points[next]` to the goal. */
  yardsBeyond: number;
  /** Where the goal was when `points` were planned; absent when they are due to be. */
  plannedFor: Point | undefined;
  sightCheckAtMs: number;
  checkpoint: Point & { atMs: number };
  /** Where the character was last thrown off this route, and how often that was the same spot. */
  setback: (Point & { count: number }) | undefined;
  /** How far off the next corner was a moment ago. */
  approach: { yards: number; atMs: number } | undefined;
  dodges: number;
  dodgedAt: Point | undefined;
  /** The index of the corner that is to be jumped at. */
  hopTo: number | undefined;
}

const checkpointOf = ({ view: { self }, nowMs }: Witness): Route['checkpoint'] => ({
  x: self.x,
  y: self.y,
  z: self.z,
  atMs: nowMs,
});

export function createRoute(witness: Witness, lease: number, goal: Goal | undefined, points: Point[]): Route {
  return {
    lease,
    goal,
    end: undefined,
    points,
    next: 0,
    yardsBeyond: 0,
    plannedFor: undefined,
    sightCheckAtMs: 0,
    checkpoint: checkpointOf(witness),
    setback: undefined,
    approach: undefined,
    dodges: 0,
    dodgedAt: undefined,
    hopTo: undefined,
  };
}

/** After a fall, a knock-back or a teleport. Being thrown back to one spot again and again is being stuck. */
export function throwOff(route: Route, here: Point): void {
  const { setback, goal } = route;
  const count = setback && distance(setback, here) < SAME_SPOT_YARDS ? setback.count + 1 : 1;
  route.setback = { count, ...pointOf(here) };
  if (count >= MAX_SETBACKS) route.end ??= 'stuck';
  if (!goal) return;
  route.points = [];
  route.plannedFor = undefined;
}

/** Near enough as the character stands, whatever the path says, provided that nothing is in between. */
function isNear({ view: { self } }: Witness, { rangeYards, by }: Goal, at: Point): boolean {
  if (distance(self, at) > rangeYards) return false;
  return by !== 'path' || (rangeYards <= ARMS_LENGTH_YARDS && Math.abs(self.z - at.z) <= SAME_FLOOR_YARDS);
}

const pointOfGoal = (client: Client, { to }: Goal): Point | undefined =>
  typeof to === 'number' ? locate(client, to) : to;

/** Lets a chart save itself a Task that would end as it began. */
export function isAlreadyAt(client: Client, goal: Goal): boolean {
  const at = pointOfGoal(client, goal);
  return at !== undefined && isNear(client, goal, at) && (goal.by === 'air' || canSee(client, at));
}

function isInRange(client: Client, route: Route, goal: Goal, at: Point): boolean {
  const { nowMs } = client;
  if (!isNear(client, goal, at)) return false;
  if (goal.by === 'air') return true;
  if (nowMs < route.sightCheckAtMs) return false;
  route.sightCheckAtMs = nowMs + SIGHT_CHECK_MS;
  return canSee(client, at);
}

function plan(client: Client, route: Route, goal: Goal, at: Point): void {
  const { view, navigation } = client;
  const to = meshPointFor(client, at);
  let { status, points } = navigation.findPath(view.map, meshPointFor(client, view.self), to);
  for (let stage = 1; status === 'partial' && stage < MAX_STAGES; stage++) {
    const end = points[points.length - 1];
    if (flatDistance(end, at) < STAGE_GAIN_YARDS || flatDistance(end, view.self) < STAGE_GAIN_YARDS) break;
    const onward = navigation.findPath(view.map, end, to);
    if (onward.status !== 'complete' && pathLength(onward.points) < STAGE_GAIN_YARDS) break;
    status = onward.status;
    points = [...points, ...onward.points.slice(1)];
  }
  const end = points.at(-1);
  const gapYards = end && status !== 'complete' ? distance(end, at) : 0;
  if (!end || gapYards > goal.rangeYards) {
    route.end = 'unreachable';
    return;
  }
  // A mesh has its water on the surface or on the bed, and a goal may be anywhere between.
  if (status === 'complete' && Math.abs(end.z - at.z) > FLOAT_YARDS) points[points.length - 1] = pointOf(at);
  if (goal.lane) points = inLane(client, points, goal.lane);
  route.points = points;
  // The first point is the character's own place on the mesh, unless it has strayed from it.
  route.next = points.length > 1 && flatDistance(points[0], view.self) < 0.5 ? 1 : 0;
  route.yardsBeyond = pathLength(points.slice(route.next)) + gapYards;
  route.plannedFor = pointOf(at);
  route.approach = route.hopTo = undefined;
}

function pursue(client: Client, route: Route, goal: Goal): void {
  const { view, nowMs, state } = client;
  const at = pointOfGoal(client, goal);
  if (!at) route.end = 'lost';
  else if (isInRange(client, route, goal, at)) route.end = 'arrived';
  else if (!route.plannedFor || distance(route.plannedFor, at) > Math.max(1, distance(view.self, at) / 4)) {
    if (nowMs < state.mover.plannedAtMs + MIN_REPLAN_MS || !client.mayPlan()) return;
    state.mover.plannedAtMs = nowMs;
    plan(client, route, goal, at);
  }
}

/** Time spent unable to move says nothing about being stuck. */
export function excuseDelay({ nowMs }: Witness, route: Route): void {
  route.checkpoint.atMs = nowMs;
  route.approach = undefined;
}

function checkProgress(witness: Witness, route: Route, speed: number): void {
  const { view, nowMs } = witness;
  const elapsedMs = nowMs - route.checkpoint.atMs;
  if (elapsedMs < PROGRESS_CHECK_MS) return;
  if (distance(route.checkpoint, view.self) < (LEAST_PROGRESS * speed * elapsedMs) / 1000)
    route.end = 'stuck';
  route.checkpoint = checkpointOf(witness);
}

/** Whether a whole `STALL_MS` has just gone by with the character little nearer to its corner. */
function hasStalled({ nowMs }: Witness, route: Route, yards: number, speed: number): boolean {
  const { approach } = route;
  if (approach && nowMs - approach.atMs < STALL_MS) return false;
  route.approach = { yards, atMs: nowMs };
  return approach !== undefined && approach.yards - yards < (STALL_PROGRESS * speed * STALL_MS) / 1000;
}

/** Bends the route past what is in the way, if a small move will do. Each spot is tried once. */
function dodge(client: Client, route: Route, speed: number): void {
  const { self } = client.view;
  if (route.dodgedAt && distance(route.dodgedAt, self) < DODGE_SPOT_YARDS) return;
  if (route.dodges === MAX_DODGES || !client.mayPlan()) return;
  route.dodges++;
  route.dodgedAt = pointOf(self);
  const corners = route.points.slice(route.next);
  const way = wayPast(client.mover.body, corners, speed);
  if (!way) return;
  route.points = [...(way.via ? [way.via] : []), ...corners.slice(way.skipped)];
  route.next = 0;
  route.yardsBeyond += pathLength(route.points) - pathLength(corners);
  route.hopTo = way.hops ? Number(way.via !== undefined) : undefined;
  excuseDelay(client, route);
}

function isAtShutDoor(client: Client, { points, next }: Route): boolean {
  const { self, map } = client.view;
  if (doorsOn(client.atlas, map).length === 0) return false;
  const ahead = pointAlong([self, ...points.slice(next, next + 3)], DOORSTEP_YARDS);
  return shutDoorBetween(client, self, ahead) !== undefined;
}

/** True once, as the leg that takes a jump begins. */
export function takeHop(route: Route): boolean {
  if (route.hopTo !== route.next) return false;
  route.hopTo = undefined;
  return true;
}

export const isOnLastLeg = ({ next, points }: Route): boolean => next === points.length - 1;

/** How long the character can run straight on before it is near a corner, its goal or any door. */
export function steadyMsOf(client: Client, route: Route, speed: number): number {
  const { self, map } = client.view;
  const { goal, points, next, yardsBeyond, plannedFor } = route;
  if (route.hopTo !== undefined) return 0;
  const toCorner = flatDistance(self, points[next]);
  const strideYards = (speed * STALL_MS) / 1000 + STEADY_MARGIN_YARDS;
  if (toCorner < strideYards || doorsOn(client.atlas, map).length > 0) return 0;
  if (!goal) return STALL_MS;
  const at = plannedFor && pointOfGoal(client, goal);
  const toGoal = at ? Math.min(flatDistance(self, at), toCorner + yardsBeyond) - goal.rangeYards : 0;
  // A unit may be coming as fast.
  return toGoal < (typeof goal.to === 'number' ? 2 : 1) * strideYards ? 0 : STALL_MS;
}

/** The point to head for in this frame. Nothing, if the route has ended or is waiting for a plan. */
export function advance(client: Client, route: Route, speed: number, swimming: boolean): Point | undefined {
  const { self } = client.view;
  const { goal } = route;
  if (goal && !route.end) pursue(client, route, goal);
  const { points } = route;
  if (route.end || points.length === 0) {
    excuseDelay(client, route);
    return undefined;
  }
  for (;;) {
    const point = points[route.next];
    const isLast = isOnLastLeg(route);
    const yards =
      flatDistance(self, point) + (swimming && isLast ? Math.abs(riseTo(client, point, true)) : 0);
    const isStalled = hasStalled(client, route, yards, speed);
    const isAgainst = isStalled && yards <= AGAINST_POINT_YARDS && point.z - self.z < SAME_FLOOR_YARDS;
    const isThere = yards <= AT_POINT_YARDS || isAgainst;
    const inRange = goal?.by === 'path' && yards + route.yardsBeyond <= goal.rangeYards;
    if (inRange || (isLast && isThere)) route.end = 'arrived';
    else if (isThere) {
      route.yardsBeyond -= distance(point, points[++route.next]);
      route.approach = undefined;
      continue;
    } else if (isAtShutDoor(client, route)) route.end = 'unreachable';
    else {
      if (isStalled && !swimming) dodge(client, route, speed);
      checkProgress(client, route, speed);
    }
    return route.end ? undefined : route.points[route.next];
  }
}
