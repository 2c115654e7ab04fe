import { distance, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import { objectAt } from '../../client/doors.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import type { Scene } from '../party/briefing.ts';
import type { RunEnding } from './endings.ts';
import { countOne, type Expedition } from './expedition.ts';
import type { Goal, Seeker } from './goals.ts';
import type { Move } from './next-move.ts';
import type { Plan } from './plan.ts';
import type { Answer } from './roll-call.ts';
import { isLooting, laggardsOf, remarkOnAbsence, restOf } from './waiting.ts';

// From what the ground calls for and how the members are, to the step that they are told.

/** How long each step stands before the party thinks again, unless it is over sooner. */
export const HOLD_MS = {
  advance: 12_000,
  gather: 500,
  rest: 3000,
  wait: 1000,
  regroup: 2000,
  pull: 30_000,
  operate: 20_000,
};
export const NEAR_YARDS = { camp: 2, stage: 15, afterFight: 20 };

export interface Conduct {
  plan?: Plan;
  ending?: RunEnding;
}

/** One call's worth of what the party knows. */
export interface Moment extends Seeker {
  scene: Scene;
  eyes: Mind;
  roll: Answer[];
  present: Answer[];
}

/** The same camp keeps its very figures, so that a plan that has not changed wakes nobody. */
export function adopt(expedition: Expedition, nowMs: number, plan: Plan, holdMs: number): Conduct {
  const last = expedition.plan;
  if (last && distance(last.camp, plan.camp) < NEAR_YARDS.camp) plan.camp = last.camp;
  expedition.plan = plan;
  expedition.holdsUntilMs = nowMs + holdMs;
  return { plan };
}

/** Whether the step in hand is still under way. */
export function holds({ scene, expedition, client, present, roll }: Moment, plan: Plan): boolean {
  const { pull, operate, camp, step } = plan;
  if (scene.nowMs >= expedition.holdsUntilMs) return false;
  const isAtIt = (who: Guid, work: 'pull' | 'operate'): boolean => {
    const mind = present.find(({ guid }) => guid === who)?.mind;
    const failure = mind?.memory.failures.at(-1);
    return !!mind && !(failure?.objective === work && failure.atMs > expedition.holdsUntilMs - HOLD_MS[work]);
  };
  if (pull) return isAtIt(pull.puller, 'pull') && !!client.view.units.get(pull.target)?.health;
  if (operate)
    return (
      isAtIt(operate.by, 'operate') &&
      client.view.objects.get(operate.object)?.changes === expedition.objectChanges
    );
  if (step === 'rest' && expedition.waitingSinceMs !== undefined)
    return !!restOf(scene, expedition, present) || isLooting(scene, expedition, present);
  if (step !== 'advance' || expedition.holdsUntilMs - scene.nowMs <= HOLD_MS.gather) return true;
  if (!scene.briefing.isUncoordinated && roll.some(({ isAwaited }) => isAwaited)) return false;
  return distance(client.view.self, camp) > NEAR_YARDS[expedition.pace === 'stage' ? 'stage' : 'camp'];
}

function operate(moment: Moment, goal: Goal & { to: 'use' }, camp: Point): Conduct {
  const { scene, expedition, client } = moment;
  const object = objectAt(client, goal.object);
  countOne(expedition.tries, goal.object.id);
  if (!object) return adopt(expedition, scene.nowMs, { step: 'rest', camp }, HOLD_MS.wait);
  expedition.objectChanges = object.changes;
  const work = { by: goal.by.client.view.self.guid, object: object.guid, atMs: scene.nowMs };
  return adopt(expedition, scene.nowMs, { step: 'operate', camp, operate: work }, HOLD_MS.operate);
}

/** The control: everybody makes for the goal, each as soon as it is rested itself. */
export function pressOn(moment: Moment, goal: Goal): Conduct {
  const { scene, expedition } = moment;
  const camp = pointOf(goal.way[goal.way.length - 1]);
  if (goal.to === 'use' && pathLength(goal.way) < NEAR_YARDS.stage) return operate(moment, goal, camp);
  return adopt(expedition, scene.nowMs, { step: 'advance', camp }, HOLD_MS.regroup);
}

export function act(moment: Moment, goal: Goal, move: Move): Conduct {
  const { scene, expedition, here, present } = moment;
  const { nowMs } = scene;
  const { camp, next, pull } = move;
  // What the coming pull needs is known to the members only once it is in the plan.
  const planned = {
    ...scene,
    briefing: { ...scene.briefing, plan: { step: 'rest', camp: here, next } as Plan },
  };
  const rest = restOf(planned, expedition, present);
  if (rest || isLooting(scene, expedition, present)) {
    expedition.waitingSinceMs ??= nowMs;
    expedition.progress.atMs = nowMs;
    return adopt(
      expedition,
      nowMs,
      { step: 'rest', camp: move.shelter ?? here, next, ...rest },
      HOLD_MS.rest,
    );
  }
  if (!restOf(planned, { ...expedition, waitingSinceMs: undefined }, present))
    expedition.waitingSinceMs = undefined;
  if (move.isPassing) expedition.pace = 'stage';
  if (distance(camp, here) >= NEAR_YARDS.camp) {
    if (!pull && expedition.shuffles > 0) expedition.turnabouts++;
    expedition.shuffles = pull ? expedition.shuffles + 1 : 0;
    return adopt(expedition, nowMs, { step: 'advance', camp, next }, HOLD_MS.advance);
  }
  const laggards = laggardsOf(scene, expedition, present, camp);
  if (laggards.length > 0)
    return adopt(
      expedition,
      nowMs,
      { step: 'advance', camp, next, remark: remarkOnAbsence(laggards) },
      HOLD_MS.gather,
    );
  if (pull && !move.waits) return adopt(expedition, nowMs, { step: 'pull', camp, pull, next }, HOLD_MS.pull);
  if (move.hasArrived && goal.to === 'use') return operate(moment, goal, camp);
  const remark = goal.to === 'reach' && move.hasArrived ? goal.remark : undefined;
  return adopt(expedition, nowMs, { step: 'rest', camp, next, remark }, HOLD_MS.wait);
}
