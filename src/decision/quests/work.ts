import { distance, flatDistance, type Place, pointOf } from '../../atlas/space.ts';
import { isInCombat, isTappedByOther } from '../../client/units.ts';
import { NpcFlag } from '../../protocol/constants/objects.ts';
import { between } from '../../runtime/random.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { because } from '../reasoning.ts';
import { gaugeClaims, rivalsOf } from '../rivals.ts';
import { sheetOf } from '../sheet.ts';
import { bestOf } from '../upkeep/scores.ts';
import { attempt, blameForWay, effortOn, type Job, jobAt } from './efforts.ts';
import { type Effort, type Setback, type Stop, setAside } from './journal.ts';
import { wardOf } from './method.ts';
import { leftOf } from './progress.ts';
import { Prospects } from './prospects.ts';
import { hasDiedNear, isSearched } from './searched.ts';
import { yardsBetween } from './sources.ts';
import { isAtHand, isAvailable, type Move, moveOn, type Target, targetsOf } from './targets.ts';

/** From this near, whatever stands at a spot has been seen, and has not seen the character. */
const LOOKOUT_YARDS = 45;
const SEARCHED_YARDS = 55;
const GIVER_YARDS = 8;
/** It turns aside this far for what another stop of its round wants. */
const IN_PASSING_YARDS = 60;
/** But not on the last stretch to a giver, who may have more for it to do there. */
const LAST_STRETCH_YARDS = 150;
const RIVAL_YARDS = 80;
/** Spots further from its stop than this are for another round. */
const SITE_YARDS = 80;
const LEAST_SEARCHED_SECONDS = 120;
/** Of its time, by when the last of a camp is found gone. */
const RESPAWN_LEFT = 0.7;
const LONGEST_RESPAWN_SECONDS = 900;
const RACERS_PATIENCE_MS = 60_000;

const isVisit = ({ goal }: Job): boolean => goal.kind === 'take' || goal.kind === 'handIn';

/** A round is looked at every second of a walk, and its stops never change. */
const knownSidelines = new WeakMap<Stop[], { side: number; jobs: Job[] }>();

/** The later stops that can be seen to in passing. */
function sidelinesOf(mind: Mind, stops: Stop[]): Job[] {
  const side = mind.client.view.self.factionTemplate;
  const known = knownSidelines.get(stops);
  if (known?.side === side) return known.jobs;
  const jobs = stops
    .slice(1)
    .map((stop) => jobAt(mind, stop))
    .filter((job) => !isVisit(job) && job.goal.kind !== 'talk' && !wardOf(job.quest));
  knownSidelines.set(stops, { side, jobs });
  return jobs;
}

/** What it can do for its round with what is in view. It changes no memory. */
export function moveInView(mind: Mind): Move | undefined {
  const { client, memory } = mind;
  const { self } = client.view;
  const stops = memory.journal.round?.stops;
  if (!stops?.length) return undefined;
  const head = jobAt(mind, stops[0]);
  const own = targetsOf(mind, head);
  const isBusy = isVisit(head) && yardsBetween(client.mover.place(), head.place) < LAST_STRETCH_YARDS;
  const sidelines = isBusy ? [] : sidelinesOf(mind, stops);
  const inPassing = targetsOf(mind, ...sidelines).filter(
    ({ thing }) => distance(self, thing) < IN_PASSING_YARDS,
  );
  const sheet = inPassing.length > 0 && sheetOf(mind);
  const isWanted = ({ job: { quest, goal } }: Target): boolean =>
    sheet &&
    (goal.kind === 'starter' || sheet.questState(quest.id) !== undefined) &&
    leftOf(mind, sheet, quest, goal) > 0;
  const wanted = inPassing.filter(isWanted);
  return (
    (wanted.length > 0 ? moveOn(mind, [...own, ...wanted], false) : undefined) ?? moveOn(mind, own, true)
  );
}

/** The givers in view, if the one that it is going to is among them and has not been asked for its mark of late. */
export function giversToGlanceAt(mind: Mind): number[] {
  const { units, self } = mind.client.view;
  const [stop] = mind.memory.journal.round?.stops ?? [];
  const head = stop && jobAt(mind, stop);
  if (head?.goal.kind !== 'take') return [];
  const isNew = (guid: number): boolean => !isAvoided(mind, 'glance', guid);
  if (
    !targetsOf(mind, head).some(
      ({ thing }) => units.has(thing.guid) && isNew(thing.guid) && !isAtHand(self, thing),
    )
  )
    return [];
  return [...units.values()].flatMap(({ guid, npcFlags }) =>
    npcFlags & NpcFlag.questGiver && isNew(guid) ? guid : [],
  );
}

const seeking = (place: Place, rangeYards: number): Objective => ({
  type: 'seek',
  hasChoice: rangeYards === LOOKOUT_YARDS,
  subject: spotOf(place),
  place: { map: place.map, ...pointOf(place) },
  rangeYards,
});

function exploring(mind: Mind, job: Job): Objective | undefined {
  const { atlas, mover } = mind.client;
  const here = mover.place();
  const triggers = job.sources
    .flatMap(({ entry }) => atlas.find('areaTriggers', entry) ?? [])
    .filter((trigger) => !isAvoided(mind, 'seek', spotOf(trigger)));
  const trigger = bestOf(triggers, (each) => -yardsBetween(here, each));
  if (!trigger) return undefined;
  const { box, radiusYards } = trigger;
  const insideYards = box ? Math.min(box.length, box.width) / 2 : radiusYards;
  const isThere = here.map === trigger.map && flatDistance(here, trigger) < insideYards * 0.8 + 0.5;
  if (!isThere) return attempt(mind, job, seeking(trigger, insideYards / 2));
  const deal = { kind: 'reportTrigger', trigger: trigger.id, quest: job.quest.id } as const;
  return attempt(mind, job, { type: 'settleQuest', subject: job.quest.id, deal }, 1);
}

/** Why what it sees of its targets is no use. */
function noteSight(mind: Mind, effort: Effort, targets: Target[]): void {
  const isClaimed = gaugeClaims(mind.client);
  const isAnothers = ({ thing }: Target): boolean =>
    isClaimed(thing) || ('health' in thing && (isTappedByOther(thing) || isInCombat(thing)));
  if (targets.some((target) => isAvailable(mind, target, isClaimed))) effort.saw = 'guarded';
  else if (effort.saw === 'guarded') return;
  else if (targets.some(isAnothers)) effort.saw = 'contested';
  else if (targets.length > 0) effort.saw ??= 'spent';
}

/** Each rival makes the wait longer, and chance keeps them from all coming back together. */
function giveWay(mind: Mind, { quest, sources }: Job, { saw, blame }: Effort): void {
  const { self } = mind.client.view;
  const rivals = rivalsOf(mind.client).filter((rival) => distance(rival, self) < RIVAL_YARDS).length;
  const isContested = saw === 'contested' || (rivals > 0 && !blame && saw !== 'guarded');
  const reason: Setback = isContested
    ? 'contested'
    : saw === 'guarded'
      ? 'too_dangerous'
      : (blame ?? (saw ? 'respawning' : 'absent'));
  const respawnSeconds = Math.min(LONGEST_RESPAWN_SECONDS, ...sources.map((source) => source.respawnSeconds));
  // One rival who has gone first may well leave it there.
  const isQueue = isContested && (rivals > 1 || mind.memory.journal.aside.has(quest.id));
  const isSpent = reason === 'respawning' || reason === 'absent';
  const turns = isQueue ? between(mind.random, 1, 2 + rivals) : isSpent ? RESPAWN_LEFT : 0;
  setAside(mind, quest.id, reason, respawnSeconds * turns);
}

/** A walk measures its last leg on the level, so one up a hillside ends further off. */
const isInSight = (here: Place, spot: Place): boolean =>
  here.map === spot.map &&
  flatDistance(here, spot) < SEARCHED_YARDS &&
  Math.abs(here.z - spot.z) < LOOKOUT_YARDS;

function searching(mind: Mind, job: Job, effort: Effort): Objective | undefined {
  const { mover } = mind.client;
  const here = mover.place();
  const targets = targetsOf(mind, job);
  const isOpen = (place: Place): boolean => !isAvoided(mind, 'seek', spotOf(place));
  const isErrand = job.sources.every(({ way }) => way === 'visit' || way === 'talk' || way === 'buy');
  const seen = targets
    .filter(
      (target) =>
        isErrand &&
        !hasDiedNear(mind, job.place) &&
        isAvailable(mind, target) &&
        !isAtHand(here, target.thing),
    )
    .map(({ thing }) => ({ map: here.map, ...pointOf(thing) }));
  const someone = bestOf(seen.filter(isOpen), (place) => -distance(here, place));
  if (someone) return seeking(someone, GIVER_YARDS);
  const unsearched: Place[] = [];
  for (const { spots, respawnSeconds } of job.sources) {
    const untilMs = mind.client.nowMs + 1000 * Math.max(respawnSeconds, LEAST_SEARCHED_SECONDS);
    for (const { place: spot, guardLevel } of spots) {
      if (isSearched(mind, job.quest.id, job.step, spot)) continue;
      if (isInSight(here, spot)) {
        effort.searched.set(spotOf(spot), untilMs);
        noteSight(mind, effort, targets);
      } else if (guardLevel <= job.guardLevel && yardsBetween(job.place, spot) < SITE_YARDS)
        unsearched.push(spot);
    }
  }
  const next = bestOf(unsearched, (spot) => -yardsBetween(here.map === spot.map ? here : job.place, spot));
  return next && seeking(next, isErrand ? GIVER_YARDS : LOOKOUT_YARDS);
}

/** Whether a new plan would have somewhere else for this job. */
function hasOtherSite(mind: Mind, { quest, step }: Job): boolean {
  const prospect = new Prospects(mind).of(quest);
  const stop = typeof prospect === 'string' ? undefined : prospect.stops.find((each) => each.step === step);
  return stop !== undefined && !isSearched(mind, quest.id, step, stop.place);
}

/** The next Objective for the first stop of its round. With none, the round is to be planned afresh. */
export function workAt(mind: Mind, job: Job): Objective | undefined {
  const givers = giversToGlanceAt(mind);
  if (givers.length > 0)
    return because('quest givers have come into view', { type: 'glance', subject: 0, givers });
  const move = moveInView(mind);
  if (move)
    return because('what a quest needs is in view', attempt(mind, move.job, move.objective, move.chance));
  const effort = effortOn(mind, job);
  if (job.goal.kind === 'explore') {
    const objective = exploring(mind, job);
    if (!objective) setAside(mind, job.quest.id, effort.blame ?? 'unreachable');
    return objective;
  }
  const objective = searching(mind, job, effort);
  if (objective) return because('what its next quest needs is further on', attempt(mind, job, objective));
  if (hasOtherSite(mind, job)) {
    mind.memory.journal.round = undefined;
    return undefined;
  }
  // What stands here may not have come into view yet; and against the clock it is worth a longer wait.
  const { nowMs } = mind.client;
  const isPatient = nowMs - (effort.lingeredAtMs ?? nowMs) < RACERS_PATIENCE_MS;
  const isRacing = !!job.quest.limitSeconds && job.goal.kind !== 'take' && !effort.blame && isPatient;
  if (effort.lingeredAtMs !== undefined && !isRacing) {
    if (hasDiedNear(mind, job.place)) effort.saw = 'guarded';
    // With nowhere searched, every way there has failed of late, perhaps for another quest.
    if (effort.searched.size === 0) effort.blame ??= blameForWay(mind);
    giveWay(mind, job, effort);
    return undefined;
  }
  effort.lingeredAtMs ??= nowMs;
  if (isRacing) effort.searched.clear();
  return because('what its quest needs has yet to show up', attempt(mind, job, { type: 'wait', subject: 0 }));
}
