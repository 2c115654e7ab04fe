import { distance, type Point, pathLength, pointOf } from '../../../src/atlas/space.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { between } from '../../../src/runtime/random.ts';
import { stopAttack } from '../combat/melee.ts';
import type { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import { fleeingSpot, PANIC_PAUSE_MS, stumblingSpot } from '../movement/panic-spots.ts';
import { interruptCast } from '../spells/interrupting.ts';
import { ASSIST_DELAY_MS, callForHelp, helpersOf } from './aggro.ts';
import { type Pursuit, stand } from './chasing.ts';
import type { Fight } from './fighting.ts';
import { draped, follow, speedOf } from './steering.ts';

// vMaNGOS's defaults.
const HELP_SOUGHT_YARDS = 30;
const FLIGHT_MS = 7000;
/** Below each share of its health, the share of its speed that is left. */
const LIMPS = [
  [0.06, 0.5],
  [0.11, 0.6],
  [0.16, 0.7],
];
/** Under a spell that changes its shape, it heals as it would at peace. */
const MENDING = { everyMs: 5000, share: 1 / 3 };
/** A spot that takes this many times as long to reach as the crow flies lies behind a wall. */
const LONGEST_DETOUR = 3;

export interface Panic {
  /** Where it began. */
  centre: Point;
  nextStepAtMs: number;
  nextMendingAtMs: number;
}

/** A wounded creature's one attempt to get away. */
export interface Flight {
  /** Whom it runs to. With nobody near, it just runs. */
  helper: Creature | undefined;
  endsAtMs: number;
  nextStepAtMs: number;
}

function dash(creature: Creature, to: Point, running: boolean): void {
  const { points } = creature.world.navigation.findPath(creature.map, creature, to);
  if (pathLength(points) > LONGEST_DETOUR * distance(creature, to)) return;
  const limp = LIMPS.find(([share]) => creature.health < share * creature.maxHealth)?.[1] ?? 1;
  follow(
    creature,
    draped(creature, points),
    running,
    speedOf(creature, running) * (creature.owner ? 1 : limp),
  );
}

/** One more dash, once the last is over and it has paused. */
function scurry(
  creature: Creature,
  pace: { nextStepAtMs: number },
  spot: () => Point,
  running: boolean,
): void {
  const { nowMs, random } = creature.world;
  if (creature.isHeld || creature.isMoving || nowMs < pace.nextStepAtMs) return;
  dash(creature, spot(), running);
  pace.nextStepAtMs = nowMs + (creature.spline?.durationMs ?? 0) + between(random, ...PANIC_PAUSE_MS);
}

/** Moves a creature that is afraid or confused, and says whether it is. */
export function panics(creature: Creature, pursuit: Pursuit): boolean {
  const { nowMs } = creature.world;
  const isPanicked = creature.isAfraid || creature.isConfused;
  if (isPanicked !== (creature.panic !== undefined)) stand(creature, pursuit);
  if (!isPanicked) {
    creature.panic = undefined;
    return false;
  }
  creature.panic ??= {
    centre: pointOf(creature),
    nextStepAtMs: 0,
    nextMendingAtMs: nowMs + MENDING.everyMs / 2,
  };
  const { panic } = creature;
  if (creature.isConfused) scurry(creature, panic, () => stumblingSpot(creature, panic.centre), false);
  else {
    const cause = creature.partsOf(Aura.fear)[0]?.aura.caster ?? panic.centre;
    scurry(creature, panic, () => fleeingSpot(creature, cause), true);
  }
  if (creature.hasAura(Aura.transform) && nowMs >= panic.nextMendingAtMs) {
    panic.nextMendingAtMs += MENDING.everyMs;
    creature.health += Math.floor(creature.maxHealth * MENDING.share);
  }
  return true;
}

function takeFlight(creature: Creature, fight: Fight, foe: Unit): Flight {
  const helpers = helpersOf(creature, HELP_SOUGHT_YARDS);
  const [helper] = helpers.sort((a, b) => distance(creature, a) - distance(creature, b));
  stopAttack(creature);
  interruptCast(creature);
  stand(creature, fight);
  if (helper && !creature.isHeld) dash(creature, helper, true);
  creature.setFlag(UnitField.flags, UnitFlag.fleeing, !helper);
  foe.record({ kind: 'putToFlight', target: creature.guid });
  return { helper, endsAtMs: creature.world.nowMs + FLIGHT_MS, nextStepAtMs: 0 };
}

/** Has a wounded creature run for help, once in a fight, and says whether it is doing so. */
export function flees(creature: Creature, fight: Fight, foe: Unit): boolean {
  const { nowMs } = creature.world;
  const isBound = creature.hasAura(Aura.preventFleeing);
  if (!fight.flight) {
    if (100 * creature.health > fight.fleesAtPercent * creature.maxHealth || isBound) return false;
    fight.flight = takeFlight(creature, fight, foe);
  }
  const { flight } = fight;
  if (flight.endsAtMs === 0) return false;
  if (flight.helper) {
    if (creature.isMoving && !isBound) return true;
    callForHelp(creature, foe);
    flight.helper = undefined;
    flight.endsAtMs = flight.nextStepAtMs = nowMs + ASSIST_DELAY_MS;
  }
  if (nowMs < flight.endsAtMs && !isBound) {
    scurry(creature, flight, () => fleeingSpot(creature, foe), true);
    return true;
  }
  flight.endsAtMs = 0;
  creature.setFlag(UnitField.flags, UnitFlag.fleeing, false);
  stand(creature, fight);
  return false;
}
