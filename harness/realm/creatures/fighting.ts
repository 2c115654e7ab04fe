import { CreatureType } from '../../../src/atlas/content.ts';
import {
  bearing,
  distance,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  pointOf,
} from '../../../src/atlas/space.ts';
import { startAttack } from '../combat/melee.ts';
import { leaveCombat, topThreat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { removeAuras } from '../spells/auras.ts';
import { beginCast } from '../spells/casting.ts';
import { roam } from './roaming.ts';
import { draped, follow, halt, onArrival, pathOrLine, speedOf, thinkIn } from './steering.ts';
import { type PlannedCast, planCasts, takeDueCast } from './tactics.ts';

const THINK_MS = 250;
/** It gives up once no blow has fallen for this long and its victim is beyond the leash from the last. */
const PURSUIT_MS = 15_000;
const LEASH_YARDS = 30;
const STANDING_MS = 3000;
const LOST_YARDS = 90;
const UNREACHABLE_MS = 10_000;
const STAND_OFF_YARDS = 3;
const AI_REACTION_HOSTILE = 2;

export interface Fight {
  /** Where it was when the fight began, and goes back to. */
  home: Point;
  lastBlow: Point;
  lastBlowAtMs: number;
  movedAtMs: number;
  /** Where its victim was when it last looked for a path. */
  chasedTo: Point | undefined;
  speed: number;
  unreachableSinceMs: number | undefined;
  casts: PlannedCast[];
}

function evade(creature: Creature, { home }: Fight): void {
  creature.fight = undefined;
  creature.returning = true;
  leaveCombat(creature);
  creature.world.events.emit('evaded', creature);
  removeAuras(creature, () => true);
  creature.recover();
  follow(creature, pathOrLine(creature, home), true);
  onArrival(creature, () => {
    creature.returning = false;
    roam(creature);
  });
}

function givesUp(creature: Creature, fight: Fight, victim: Unit): boolean {
  const { nowMs } = creature.world;
  return (
    creature.yardsTo(victim) > LOST_YARDS ||
    nowMs - (fight.unreachableSinceMs ?? nowMs) >= UNREACHABLE_MS ||
    (nowMs - fight.lastBlowAtMs >= PURSUIT_MS && flatDistance(victim, fight.lastBlow) > LEASH_YARDS)
  );
}

/** A path without its last few yards, so that the creature stops in front of its victim. */
function stoppingShort(points: Point[], victim: Point): Point[] {
  const near = points.findIndex((point) => distance(point, victim) <= STAND_OFF_YARDS);
  if (near < 1) return points;
  const short = STAND_OFF_YARDS - distance(points[near], victim);
  const share = Math.min(1, short / pathLength(points.slice(near - 1, near + 1)));
  return [...points.slice(0, near), interpolate(points[near], points[near - 1], share)];
}

function chase(creature: Creature, fight: Fight, victim: Unit): void {
  const { spline, world } = creature;
  const goal = spline?.running ? spline.points[spline.points.length - 1] : creature;
  if (distance(goal, victim) <= MELEE_RANGE_YARDS) {
    fight.unreachableSinceMs = undefined;
    return;
  }
  if (fight.chasedTo && distance(fight.chasedTo, victim) < 1) return;
  fight.chasedTo = pointOf(victim);
  const { points } = world.navigation.findPath(creature.map, creature, victim);
  const reaches = distance(points.at(-1) ?? creature, victim) <= MELEE_RANGE_YARDS;
  fight.unreachableSinceMs = reaches ? undefined : (fight.unreachableSinceMs ?? world.nowMs);
  follow(creature, stoppingShort(draped(creature, points), victim), true);
}

function stand(creature: Creature, fight: Fight): void {
  halt(creature);
  fight.chasedTo = undefined;
}

function castSomething(creature: Creature, fight: Fight, victim: Unit): void {
  const intent = takeDueCast(creature, fight.casts, victim);
  if (!intent) return;
  if (intent.spell.castMs > 0) stand(creature, fight);
  beginCast(intent);
}

function think(creature: Creature): void {
  const { fight } = creature;
  if (!fight) return;
  const victim = topThreat(creature);
  if (!victim || givesUp(creature, fight, victim)) {
    evade(creature, fight);
    return;
  }
  thinkIn(creature, THINK_MS, think);
  if (creature.spline) fight.movedAtMs = creature.world.nowMs;
  if (creature.isStunned || creature.template.type === CreatureType.critter) return;
  startAttack(creature, victim);
  if (!creature.cast) castSomething(creature, fight, victim);
  if (!creature.cast && !creature.isHeld && victim.alive) chase(creature, fight, victim);
  creature.facing = bearing(creature, victim);
}

/** A direct blow moves the leash to where it fell. */
function renewLeash(unit: Unit | undefined): void {
  if (!(unit instanceof Creature && unit.fight)) return;
  unit.fight.lastBlow = pointOf(unit);
  unit.fight.lastBlowAtMs = unit.world.nowMs;
}

export const fighting: Rules = {
  events: {
    engaged(creature) {
      const { nowMs } = creature.world;
      halt(creature);
      const home = pointOf(creature);
      creature.fight ??= {
        home,
        lastBlow: home,
        lastBlowAtMs: nowMs,
        movedAtMs: nowMs,
        chasedTo: undefined,
        speed: speedOf(creature, true),
        unreachableSinceMs: undefined,
        casts: planCasts(creature),
      };
      creature.broadcast('SMSG_AI_REACTION', { guid: creature.guid, reaction: AI_REACTION_HOSTILE });
      thinkIn(creature, 0, think);
    },
    damaged(victim, striker) {
      if (!striker) return;
      renewLeash(victim);
      // Its own blows count only once it has stood still for a while, so running away does shake it off.
      if (striker instanceof Creature && striker.world.nowMs - (striker.fight?.movedAtMs ?? 0) > STANDING_MS)
        renewLeash(striker);
    },
    aurasChanged(unit) {
      if (!(unit instanceof Creature && unit.fight)) return;
      const speed = speedOf(unit, true);
      const hasChanged = speed !== unit.fight.speed;
      unit.fight.speed = speed;
      if (hasChanged) unit.broadcast('SMSG_SPLINE_SET_RUN_SPEED', { guid: unit.guid, speed });
      if (hasChanged || unit.isHeld) stand(unit, unit.fight);
    },
  },
};
