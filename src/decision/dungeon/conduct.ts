import { distance, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { lifeOf } from '../../client/units.ts';
import type { Mind } from '../memory.ts';
import type { Scene } from '../party/briefing.ts';
import { endingOf, givenUp } from './endings.ts';
import { countOne, createExpedition, type Expedition, forgetGround } from './expedition.ts';
import { rescueOf } from './fallen-human.ts';
import { endFight, followFight, healersManaOf, isRepopulated, noteCorpses, planOfFight } from './fights.ts';
import { dashOf, type Goal, goalAt, LOCKED, nextGoal, noteSetback } from './goals.ts';
import { noteDeaths, noteWipe, weighLosses } from './losses.ts';
import { nextMove } from './next-move.ts';
import type { Plan } from './plan.ts';
import { type Answer, callRoll, eyesOf, WITH_PARTY_YARDS } from './roll-call.ts';
import { act, adopt, type Conduct, HOLD_MS, holds, type Moment, NEAR_YARDS, pressOn } from './steps.ts';
import { type Survey, surveyOf } from './survey.ts';
import { isLooting, remarkOnAbsence } from './waiting.ts';

export type { Expedition } from './expedition.ts';

/** The others go in without a leader that has not managed to. */
const LEADERS_START_MS = 60_000;
const JUST_BACK_MS = 10_000;
const EMPTY_MS = 900_000;
const LONGEST_RUN_MS = 4 * 3_600_000;
const NO_PROGRESS_MS = { onTheWay: 240_000, atTheEnd: 45_000 };
const MOST_MISSES = 4;
const FEWEST_MEMBERS = 3;
/** A straggler that has stood this long cannot get past something. */
const STALLED_MS = 30_000;
const LAST_RAISING_MS = 45_000;

export function beginExpedition(client: Client, map: number): Expedition {
  surveyOf(client, map);
  return createExpedition(map, client.nowMs);
}

/** With no bot alive inside: before the first has entered, and after a wipe. */
function conductFromOutside({ nowMs, minds }: Scene, expedition: Expedition, survey: Survey): Conduct {
  const { plan, isWiped, beganAtMs, progress } = expedition;
  if (!plan && nowMs - beganAtMs < LEADERS_START_MS) return {};
  if (plan && !isWiped && minds.some(({ client }) => lifeOf(client.view) !== 'alive'))
    noteWipe(expedition, nowMs);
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

function noteProgress({ scene: { nowMs }, expedition }: Moment, goal: Goal): void {
  const name = `${expedition.leg?.boss} ${goal.to === 'use' ? goal.object.id : goal.to}`;
  const yards = pathLength(goal.way);
  const { progress } = expedition;
  if (name !== progress.goal || yards < progress.yards - NEAR_YARDS.stage)
    expedition.progress = { atMs: nowMs, goal: name, yards };
}

const stragglerOf = ({ scene, expedition }: Moment, awaited: Answer[]): Point | undefined =>
  awaited.find(({ guid, is, isBot }) => {
    const miss = expedition.missed.get(guid);
    return isBot && is === 'far' && miss && scene.nowMs - miss.movedAtMs > STALLED_MS;
  })?.unit;

/** A restart of the realm has shut a door between the members, and nobody can open it. */
function isSundered(moment: Moment, awaited: Answer[]): boolean {
  const straggler = moment.scene.wasInterrupted && stragglerOf(moment, awaited);
  return !!straggler && goalAt(moment, straggler, (way) => ({ to: 'reach', way })) === LOCKED;
}

/** The way to a member that cannot get to the party by itself, or to a corpse that its raiser cannot get to. */
function goalOfFetching(moment: Moment, awaited: Answer[], corpse?: Point): Goal | undefined {
  const unit = stragglerOf(moment, awaited) ?? corpse;
  const isFetchable = unit && moment.present.length > awaited.filter(({ is }) => is === 'far').length;
  const goal = isFetchable && goalAt(moment, unit, (way) => ({ to: 'reach', way }));
  return goal && 'way' in goal ? goal : undefined;
}

/** Where most of the party stands, held up on its way back. The few at the camp could not fight through to it. */
function mainBodyOf(moment: Moment, awaited: Answer[]): Point | undefined {
  const straggler = stragglerOf(moment, awaited);
  const together = awaited.filter(
    ({ isBot, unit }) => isBot && unit && straggler && distance(unit, straggler) <= WITH_PARTY_YARDS,
  );
  return straggler && 2 * together.length > moment.roll.length ? pointOf(straggler) : undefined;
}

function think(moment: Moment): Conduct {
  const { scene, expedition, survey, client, eyes, roll, present, here } = moment;
  const { nowMs, briefing } = scene;
  const { plan, ignored, misses } = expedition;
  if (plan?.step === 'pull' && plan.pull && countOne(misses, plan.pull.target) >= MOST_MISSES)
    ignored.add(plan.pull.target);
  const awaited = briefing.isUncoordinated ? [] : roll.filter(({ isAwaited }) => isAwaited);
  // One who is missing may hold a key, so no boss is given up meanwhile.
  const isPaused =
    awaited.length > 0 && survey.bosses.some(({ creature }) => !expedition.slain.has(creature));
  const onward: Goal | undefined = isPaused ? { to: 'reach', way: [here] } : nextGoal(moment);
  if (!onward) {
    // Those who have fallen are raised before the party breaks up.
    const isRaising = nowMs - expedition.foughtAtMs < LAST_RAISING_MS && roll.some(({ is }) => is === 'dead');
    if (!isRaising && !isLooting(scene, expedition, present))
      return { ending: endingOf(client.atlas, survey, expedition) };
    return adopt(expedition, nowMs, { step: 'rest', camp: here }, HOLD_MS.wait);
  }
  if (briefing.isUncoordinated) noteProgress(moment, onward);
  if (isSundered(moment, awaited))
    return { ending: { isLockedOut: true, ...givenUp('a door has shut between the members') } };
  const rescue = rescueOf(moment, awaited);
  const goal = awaited.length > 0 ? goalOfFetching(moment, awaited, rescue?.beyondFoes) : onward;
  if (awaited.length > 0) expedition.progress.atMs = nowMs;
  else if (!briefing.isUncoordinated && present.length < Math.min(FEWEST_MEMBERS, roll.length))
    return { ending: givenUp(`only ${present.length} of the party are left`) };
  if (!goal) {
    const camp =
      mainBodyOf(moment, awaited) ?? nextMove(moment, { to: 'reach', way: [here] }, present, 1).shelter;
    const remark = rescue?.remark ?? remarkOnAbsence(awaited);
    const regroup: Plan = { step: 'regroup', camp: camp ?? here, remark };
    return adopt(expedition, nowMs, regroup, HOLD_MS.regroup);
  }
  noteProgress(moment, goal);
  const dash = !briefing.isUncoordinated && dashOf(moment, goal);
  expedition.pace = dash ? 'dash' : undefined;
  if (dash) return adopt(expedition, nowMs, { step: 'advance', camp: dash }, HOLD_MS.advance);
  const move = briefing.isUncoordinated
    ? undefined
    : nextMove(moment, goal, present, healersManaOf(scene, eyes));
  const isFutile = move?.hasArrived && goal.to === 'kill';
  if (
    expedition.leg &&
    nowMs - expedition.progress.atMs > NO_PROGRESS_MS[isFutile ? 'atTheEnd' : 'onTheWay']
  ) {
    const why = isFutile ? 'it cannot be brought to fight' : 'the party got no further';
    noteSetback(expedition, expedition.leg.boss, { why, isFinal: false });
    expedition.progress.atMs = nowMs;
  }
  const next = move ? act(moment, goal, move) : pressOn(moment, goal);
  if (rescue && next.plan) next.plan.remark = rescue.remark;
  return next;
}

/** The party's next step, or the end of its run. Called several times a second; most calls only confirm the last. */
export function conduct(scene: Scene, expedition: Expedition): Conduct {
  const { nowMs, briefing, minds } = scene;
  if (nowMs - expedition.beganAtMs > LONGEST_RUN_MS) return { ending: givenUp('the run took too long') };
  if (minds.length === 0) return { plan: expedition.plan };
  const survey = surveyOf(minds[0].client, expedition.map);
  noteDeaths(scene, expedition);
  const toll = !expedition.fight && weighLosses(scene, expedition);
  if (toll) return { ending: givenUp(toll) };
  const eyes = eyesOf(scene, expedition);
  if (!eyes) return conductFromOutside(scene, expedition, survey);
  if (expedition.isWiped) expedition.returnedAtMs = nowMs;
  expedition.isWiped = false;
  const foes = followFight(scene, expedition, survey, eyes);
  if (foes.length > 0 && !briefing.isUncoordinated)
    return adopt(expedition, nowMs, planOfFight(scene, expedition, eyes, foes), 0);
  if (foes.length > 0 && expedition.plan) return { plan: expedition.plan };
  endFight(expedition, nowMs);
  const here = whereIsParty(expedition, eyes);
  const roll = callRoll(scene, expedition, eyes, here);
  const present = roll.filter(({ is }) => is === 'present');
  const hands = [eyes];
  for (const { mind } of present) if (mind && mind !== eyes) hands.push(mind);
  const moment = { scene, expedition, survey, eyes, client: eyes.client, here, roll, present, hands };
  if (expedition.plan && holds(moment, expedition.plan)) return { plan: expedition.plan };
  if (nowMs - (expedition.returnedAtMs ?? 0) < JUST_BACK_MS && isRepopulated(eyes, survey, expedition))
    forgetGround(expedition);
  noteCorpses(eyes, survey, expedition);
  return think(moment);
}
