import { distance, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { objectAt } from '../../client/doors.ts';
import { lifeOf } from '../../client/units.ts';
import type { Mind } from '../memory.ts';
import type { Scene } from '../party/briefing.ts';
import { endingOf, givenUp, type RunEnding } from './endings.ts';
import { countOne, createExpedition, type Expedition } from './expedition.ts';
import { endFight, followFight, healersManaOf, noteCorpses, planOfFight } from './fights.ts';
import { type Goal, goalAt, nextGoal, noteSetback, type Seeker } from './goals.ts';
import { type Move, nextMove } from './next-move.ts';
import type { Plan } from './plan.ts';
import { type Answer, callRoll, eyesOf } from './roll-call.ts';
import { type Survey, surveyOf } from './survey.ts';
import { isLooting, laggardsOf, remarkOnAbsence, restOf } from './waiting.ts';

export type { Expedition } from './expedition.ts';

/** How long each step stands before the party thinks again, unless it is over sooner. */
const HOLD_MS = {
  advance: 12_000,
  gather: 500,
  rest: 3000,
  wait: 1000,
  regroup: 2000,
  pull: 30_000,
  operate: 20_000,
};
/** The others go in without a leader that has not managed to. */
const LEADERS_START_MS = 60_000;
const EMPTY_MS = 900_000;
const LONGEST_RUN_MS = 4 * 3_600_000;
const NO_PROGRESS_MS = { onTheWay: 240_000, atTheEnd: 45_000 };
const MOST_WIPES = { aBoss: 3, inAll: 6 };
const MOST_MISSES = 3;
const FEWEST_MEMBERS = 3;
/** A straggler that has stood this long cannot get past something. */
const STALLED_MS = 30_000;
const NEAR_YARDS = { camp: 2, stage: 15, afterFight: 20 };

export interface Conduct {
  plan?: Plan;
  ending?: RunEnding;
}

/** One call's worth of what the party knows. */
interface Moment extends Seeker {
  scene: Scene;
  eyes: Mind;
  roll: Answer[];
  present: Answer[];
}

export function beginExpedition(client: Client, map: number): Expedition {
  surveyOf(client, map);
  return createExpedition(map, client.nowMs);
}

/** The same camp keeps its very figures, so that a plan that has not changed wakes nobody. */
function adopt(expedition: Expedition, nowMs: number, plan: Plan, holdMs: number): Conduct {
  const last = expedition.plan;
  const isSameCamp = last !== undefined && distance(last.camp, plan.camp) < NEAR_YARDS.camp;
  if (isSameCamp) plan.camp = last.camp;
  if (!isSameCamp || last.step !== plan.step) expedition.stepSinceMs = nowMs;
  expedition.plan = plan;
  expedition.holdsUntilMs = nowMs + holdMs;
  return { plan };
}

function noteWipe(expedition: Expedition, nowMs: number): void {
  const { quest, fight } = expedition;
  if (fight) fight.leastHealth = 0;
  endFight(expedition, nowMs);
  expedition.isWiped = true;
  expedition.wipes++;
  expedition.missed.clear();
  if (quest && ++quest.wipes >= MOST_WIPES.aBoss)
    noteSetback(expedition, quest.boss, { why: `wiped ${quest.wipes} times`, isFinal: true });
}

/** With no bot alive inside: before the first has entered, and after a wipe. */
function conductFromOutside({ nowMs, minds }: Scene, expedition: Expedition, survey: Survey): Conduct {
  const { plan, isWiped, beganAtMs, progress } = expedition;
  if (!plan && nowMs - beganAtMs < LEADERS_START_MS) return {};
  if (plan && !isWiped && minds.some(({ client }) => lifeOf(client.view) !== 'alive'))
    noteWipe(expedition, nowMs);
  if (expedition.wipes >= MOST_WIPES.inAll) return { ending: givenUp(`wiped ${expedition.wipes} times`) };
  if (nowMs - progress.atMs > EMPTY_MS) return { ending: givenUp('nobody could get in') };
  // Those who were only disconnected come back where they were.
  return adopt(
    expedition,
    nowMs,
    { step: 'regroup', camp: expedition.isWiped || !plan ? survey.start : plan.camp },
    0,
  );
}

function whereIsParty({ plan }: Expedition, { client: { view } }: Mind): Point {
  const yards = plan?.step === 'advance' ? 2 * NEAR_YARDS.camp : NEAR_YARDS.afterFight;
  return plan && distance(plan.camp, view.self) <= yards ? plan.camp : pointOf(view.self);
}

/** Whether the step in hand is still under way. */
function holds({ scene, expedition, client, present, roll }: Moment, plan: Plan): boolean {
  const { pull, operate, camp, step } = plan;
  if (scene.nowMs >= expedition.holdsUntilMs) return false;
  if (pull)
    return !!client.view.units.get(pull.target)?.health && present.some(({ guid }) => guid === pull.puller);
  if (operate) return client.view.objects.get(operate.object)?.changes === expedition.objectChanges;
  if (step === 'rest' && expedition.waitingSinceMs !== undefined)
    return !!restOf(scene, expedition, present) || isLooting(scene, expedition, present);
  if (step !== 'advance' || expedition.holdsUntilMs - scene.nowMs <= HOLD_MS.gather) return true;
  if (!scene.briefing.isUncoordinated && roll.some(({ isAwaited }) => isAwaited)) return false;
  return distance(client.view.self, camp) > NEAR_YARDS[expedition.isPassing ? 'stage' : 'camp'];
}

function noteProgress({ scene: { nowMs }, expedition }: Moment, goal: Goal): void {
  const name = `${expedition.quest?.boss} ${goal.to === 'use' ? goal.object.id : goal.to}`;
  const yards = pathLength(goal.way);
  const { progress } = expedition;
  if (name !== progress.goal || yards < progress.yards - NEAR_YARDS.stage)
    expedition.progress = { atMs: nowMs, goal: name, yards };
}

/** The way to a member that cannot get to the party by itself. */
function goalOfFetching(moment: Moment, awaited: Answer[]): Goal | undefined {
  const { scene, expedition } = moment;
  const { unit } =
    awaited.find(({ guid, is, isBot }) => {
      const miss = expedition.missed.get(guid);
      return isBot && is === 'far' && miss && scene.nowMs - miss.movedAtMs > STALLED_MS;
    }) ?? {};
  const isFetchable = unit && moment.present.length > awaited.filter(({ is }) => is === 'far').length;
  const goal = isFetchable && goalAt(moment, unit, (way) => ({ to: 'reach', way }));
  return goal && 'way' in goal ? goal : undefined;
}

function operate(moment: Moment, goal: Goal & { to: 'use' }, camp: Point): Conduct {
  const { scene, expedition, client } = moment;
  const object = objectAt(client, goal.object);
  countOne(expedition.tries, goal.object.id);
  if (!object) return adopt(expedition, scene.nowMs, { step: 'rest', camp }, HOLD_MS.wait);
  expedition.objectChanges = object.changes;
  const work = { by: goal.by.client.view.self.guid, object: object.guid };
  return adopt(expedition, scene.nowMs, { step: 'operate', camp, operate: work }, HOLD_MS.operate);
}

/** The control: everybody makes for the goal, each as soon as it is rested itself. */
function pressOn(moment: Moment, goal: Goal): Conduct {
  const { scene, expedition } = moment;
  const camp = pointOf(goal.way[goal.way.length - 1]);
  if (goal.to === 'use' && pathLength(goal.way) < NEAR_YARDS.stage) return operate(moment, goal, camp);
  expedition.isPassing = false;
  return adopt(expedition, scene.nowMs, { step: 'advance', camp }, HOLD_MS.regroup);
}

function act(moment: Moment, goal: Goal, move: Move): Conduct {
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
  expedition.isPassing = !!move.isPassing;
  if (distance(camp, here) >= NEAR_YARDS.camp)
    return adopt(expedition, nowMs, { step: 'advance', camp, next }, HOLD_MS.advance);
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

function think(moment: Moment): Conduct {
  const { scene, expedition, survey, client, eyes, roll, present, here } = moment;
  const { nowMs, briefing } = scene;
  const { plan, ignored, misses } = expedition;
  if (plan?.step === 'pull' && plan.pull && countOne(misses, plan.pull.target) >= MOST_MISSES)
    ignored.add(plan.pull.target);
  const onward = nextGoal(moment);
  const awaited = briefing.isUncoordinated ? [] : roll.filter(({ isAwaited }) => isAwaited);
  if (!onward) {
    // Those who have fallen are raised before the party breaks up.
    const isRaising = nowMs - expedition.foughtAtMs < STALLED_MS && roll.some(({ is }) => is === 'dead');
    if (!isRaising && !isLooting(scene, expedition, present))
      return { ending: endingOf(client.atlas, survey, expedition) };
    return adopt(expedition, nowMs, { step: 'rest', camp: here }, HOLD_MS.wait);
  }
  if (briefing.isUncoordinated) noteProgress(moment, onward);
  const goal = awaited.length > 0 ? goalOfFetching(moment, awaited) : onward;
  if (awaited.length > 0) expedition.progress.atMs = nowMs;
  else if (!briefing.isUncoordinated && present.length < Math.min(FEWEST_MEMBERS, roll.length))
    return { ending: givenUp(`only ${present.length} of the party are left`) };
  if (!goal) {
    const { shelter } = nextMove(moment, { to: 'reach', way: [here] }, present, 1);
    const regroup: Plan = { step: 'regroup', camp: shelter ?? here, remark: remarkOnAbsence(awaited) };
    return adopt(expedition, nowMs, regroup, HOLD_MS.regroup);
  }
  noteProgress(moment, goal);
  const move = briefing.isUncoordinated
    ? undefined
    : nextMove(moment, goal, present, healersManaOf(scene, eyes));
  const isFutile = move?.hasArrived && goal.to === 'kill';
  if (
    expedition.quest &&
    nowMs - expedition.progress.atMs > NO_PROGRESS_MS[isFutile ? 'atTheEnd' : 'onTheWay']
  ) {
    const why = isFutile ? 'it cannot be brought to fight' : 'the party got no further';
    noteSetback(expedition, expedition.quest.boss, { why, isFinal: false });
    expedition.progress.atMs = nowMs;
  }
  return move ? act(moment, goal, move) : pressOn(moment, goal);
}

/** The party's next step, or the end of its run. Called several times a second; most calls only confirm the last. */
export function conduct(scene: Scene, expedition: Expedition): Conduct {
  const { nowMs, briefing, minds } = scene;
  if (nowMs - expedition.beganAtMs > LONGEST_RUN_MS) return { ending: givenUp('the run took too long') };
  if (minds.length === 0) return { plan: expedition.plan };
  const survey = surveyOf(minds[0].client, expedition.map);
  const eyes = eyesOf(scene, expedition);
  if (!eyes) return conductFromOutside(scene, expedition, survey);
  expedition.isWiped = false;
  const foes = followFight(scene, expedition, survey, eyes);
  if (foes.length > 0 && !briefing.isUncoordinated)
    return adopt(expedition, nowMs, planOfFight(scene, expedition, eyes, foes), 0);
  if (foes.length > 0 && expedition.plan) return { plan: expedition.plan };
  endFight(expedition, nowMs);
  const here = whereIsParty(expedition, eyes);
  const roll = callRoll(scene, expedition, eyes, here);
  const present = roll.filter(({ is }) => is === 'present');
  const hands = [eyes, ...present.flatMap(({ mind }) => (mind !== eyes && mind) || [])];
  const moment = { scene, expedition, survey, eyes, client: eyes.client, here, roll, present, hands };
  if (expedition.plan && holds(moment, expedition.plan)) return { plan: expedition.plan };
  noteCorpses(eyes, survey, expedition);
  return think(moment);
}
