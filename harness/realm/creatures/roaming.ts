import {
  bearing,
  distance,
  flatDistance,
  type Point,
  pathLength,
  pointOf,
  stepFrom,
} from '../../../src/atlas/space.ts';
import { between, fraction } from '../../../src/runtime/random.ts';
import type { Creature } from '../entities/creature.ts';
import type { Rules } from '../rules.ts';
import { followersOf, leaderOf } from './links.ts';
import { draped, follow, onArrival, pathOrLine, thinkIn } from './steering.ts';

const STROLL_STOPS = 5;
const STROLL_PAUSE_MS = [3000, 10_000] as const;
/** A spot that takes longer to reach than this many wander radii lies behind a wall or below a cliff. */
const MAX_STROLL_RADII = 3;
const AT_STOP_YARDS = 1;
const WIDEST_FORMATION_YARDS = 6;

/** The loop that an idle creature walks. Each leg's path is found once, for paths are the dearest thing here. */
export interface Round {
  /** `legs[i]` leads to stop `i` from the one before. A stroll's stops are drawn as it first gets to them. */
  legs: Point[][];
  next: number;
}

function stroll(creature: Creature): Point[] {
  const { spawn, world } = creature;
  const yards = spawn.wanderYards * Math.sqrt(fraction(world.random));
  const spot = stepFrom(spawn, between(world.random, 0, 2 * Math.PI), yards);
  const { status, points } = world.navigation.findPath(spawn.map, creature, spot);
  const isNear = status !== 'failed' && pathLength(points) <= MAX_STROLL_RADII * spawn.wanderYards;
  return isNear ? draped(creature, points) : [pointOf(creature)];
}

function legTo(creature: Creature, stop: number): Point[] {
  const { spawn } = creature;
  if (spawn.patrol.length > 0) return pathOrLine(creature, spawn.patrol[stop]);
  return stop === STROLL_STOPS - 1 ? pathOrLine(creature, spawn) : stroll(creature);
}

const isIdle = ({ alive, fight, returning, isHeld }: Creature): boolean =>
  alive && !fight && !returning && !isHeld;

/** To where it stands at a stop: as far from its leader, and on the same side, as at their spawns. */
function legBeside(follower: Creature, leader: Creature, leg: Point[]): Point[] {
  const [end, { spawn }] = [leg[leg.length - 1], leader];
  const side = bearing(leg.at(-2) ?? end, end) + bearing(spawn, follower.spawn) - spawn.facing;
  const spot = stepFrom(end, side, Math.min(WIDEST_FORMATION_YARDS, flatDistance(spawn, follower.spawn)));
  const { status, points } = follower.world.navigation.findPath(follower.map, follower, spot);
  return status === 'complete' ? draped(follower, points) : pathOrLine(follower, end);
}

/** It sets off with its leader and arrives with it, as far as its legs allow. */
function keepUp(follower: Creature, leader: Creature, { legs, next: stop }: Round): void {
  follower.round ??= { legs: [], next: 0 };
  const { round, template } = follower;
  follower.settle();
  const known = round.legs[stop];
  if (!known || distance(known[0], follower) > AT_STOP_YARDS)
    round.legs[stop] = legBeside(follower, leader, legs[stop]);
  round.next = stop;
  const pace = (1000 * pathLength(round.legs[stop])) / (leader.spline?.durationMs ?? 0);
  follow(follower, round.legs[stop], false, Math.min(pace, template.runSpeed));
  onArrival(follower, () => {});
}

const isSeen = ({ watchers }: Creature): boolean => watchers.length > 0;

/** Whom it walks behind. It goes on alone once that one is dead. */
function guideOf(creature: Creature): Creature | undefined {
  const leader = leaderOf(creature);
  return leader?.alive && leader.spawn.patrol.length > 0 && !leaderOf(leader) ? leader : undefined;
}

const trainOf = (leader: Creature): Creature[] =>
  followersOf(leader).filter((each) => guideOf(each) === leader);

function pauseAtStop(creature: Creature): void {
  const { patrol } = creature.spawn;
  const round = creature.round as Round;
  const waitMs = patrol[round.next]?.waitMs ?? between(creature.world.random, ...STROLL_PAUSE_MS);
  round.next = (round.next + 1) % (patrol.length || STROLL_STOPS);
  thinkIn(creature, waitMs, walkOn);
}

function walkOn(creature: Creature): void {
  const followers = creature.spawn.patrol.length > 0 ? trainOf(creature) : [];
  if (!isSeen(creature) && !followers.some(isSeen)) return;
  creature.round ??= { legs: [], next: 0 };
  const { round } = creature;
  const stop = round.next;
  const known = round.legs[stop];
  if (!known || distance(known[0], creature) > AT_STOP_YARDS) round.legs[stop] = legTo(creature, stop);
  if (!creature.isHeld) follow(creature, round.legs[stop], false);
  for (const follower of followers) if (isIdle(follower)) keepUp(follower, creature, round);
  onArrival(creature, pauseAtStop);
}

/** Has an idle creature wander or patrol for as long as someone sees it. */
export function roam(creature: Creature): void {
  const { spawn, world } = creature;
  if (creature.march) return;
  const guide = guideOf(creature);
  if (guide) {
    if (!guide.timer) roam(guide);
  } else if (spawn.patrol.length > 0) thinkIn(creature, 0, walkOn);
  else if (spawn.wanderYards > 0) thinkIn(creature, between(world.random, 0, STROLL_PAUSE_MS[1]), walkOn);
}

export const roaming: Rules = {
  events: {
    woke(creature) {
      if (creature.alive && !creature.timer && !creature.owner) roam(creature);
    },
  },
};
