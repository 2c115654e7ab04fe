import { distance, type Point, pathLength, pointOf, stepFrom } from '../../../src/atlas/space.ts';
import { between, fraction } from '../../../src/runtime/random.ts';
import type { Creature } from '../entities/creature.ts';
import type { Rules } from '../rules.ts';
import { draped, follow, onArrival, pathOrLine, thinkIn } from './steering.ts';

const STROLL_STOPS = 5;
const STROLL_PAUSE_MS = [3000, 10_000] as const;
/** A spot that takes longer to reach than this many wander radii lies behind a wall or below a cliff. */
const MAX_STROLL_RADII = 3;
const AT_STOP_YARDS = 1;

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

function walkOn(creature: Creature): void {
  if (creature.watchers.length === 0) return;
  const { patrol } = creature.spawn;
  creature.round ??= { legs: [], next: 0 };
  const { round } = creature;
  const stop = round.next;
  const known = round.legs[stop];
  if (!known || distance(known[0], creature) > AT_STOP_YARDS) round.legs[stop] = legTo(creature, stop);
  if (!creature.isHeld) follow(creature, round.legs[stop], false);
  onArrival(creature, () => {
    round.next = (stop + 1) % (patrol.length || STROLL_STOPS);
    thinkIn(creature, patrol[stop]?.waitMs ?? between(creature.world.random, ...STROLL_PAUSE_MS), walkOn);
  });
}

/** Has an idle creature wander or patrol for as long as someone sees it. */
export function roam(creature: Creature): void {
  const { spawn, world } = creature;
  if (creature.march) return;
  if (spawn.patrol.length > 0) thinkIn(creature, 0, walkOn);
  else if (spawn.wanderYards > 0) thinkIn(creature, between(world.random, 0, STROLL_PAUSE_MS[1]), walkOn);
}

export const roaming: Rules = {
  events: {
    woke(creature) {
      if (creature.alive && !creature.timer && !creature.owner) roam(creature);
    },
  },
};
