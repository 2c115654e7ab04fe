import type { Quest } from '../../atlas/content.ts';
import { freeSlots } from '../../client/inventory.ts';
import { isLootable, isTappedByOther } from '../../client/units.ts';
import type { FailureReason } from '../failure.ts';
import type { Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { sheetOf } from '../sheet.ts';
import { type Attempt, type Effort, effortKey, type Setback, type Stop, setAside } from './journal.ts';
import { type Goal, methodOf } from './method.ts';
import { leftOf } from './progress.ts';
import { type Source, yardsBetween } from './sources.ts';

/** It believes the atlas until a run of bad luck would be rarer than this. */
const LEAST_ODDS = 0.001;
const LEAST_TRIES = 2;
/** A kill may have gone to somebody else unseen. */
const SUREST_KILL = 0.85;
const MOST_FAILURES = 4;
const LONGEST_MS = 900_000;
const IDLE_WALK_MS = 500;
const SITE_YARDS = 400;

/** The failures that count against a step. The others are accidents, or another player's doing. */
const BLAME: Partial<Record<FailureReason, Setback>> = {
  unreachable: 'unreachable',
  stuck: 'unreachable',
  timed_out: 'unreachable',
  evading: 'unreachable',
  too_dangerous: 'too_dangerous',
  outmatched: 'too_dangerous',
  sheltered: 'too_dangerous',
  refused: 'refused',
  server_silent: 'refused',
  locked: 'refused',
};
/** An object that does not answer has had its try. */
const FRUITLESS: (FailureReason | undefined)[] = [undefined, 'no_effect'];

/** A stop, with what it refers to in the atlas. */
export interface Job extends Omit<Stop, 'quest' | 'sources'> {
  quest: Quest;
  goal: Goal;
  sources: Source[];
}

export function jobAt({ client: { atlas, view } }: Mind, stop: Stop): Job {
  const quest = atlas.find('quests', stop.quest) as Quest;
  const { goal, sources } = methodOf(atlas, view.self.factionTemplate, quest).steps[stop.step];
  const { step, place, guardLevel } = stop;
  return { quest, goal, step, place, guardLevel, sources: stop.sources.map((i) => sources[i]) };
}

const freshEffort = (left: number): Effort => ({
  left,
  odds: 1,
  tries: 0,
  failures: 0,
  deaths: 0,
  ms: 0,
  searched: new Map(),
});

export function effortOn(mind: Mind, { quest, step, goal }: Job): Effort {
  const { efforts } = mind.memory.journal;
  const key = effortKey(quest.id, step);
  const effort = efforts.get(key) ?? freshEffort(leftOf(mind, sheetOf(mind), quest, goal));
  efforts.set(key, effort);
  return effort;
}

/** Notes an Objective as part of a job, so that its outcome is booked to that. */
export function attempt(mind: Mind, job: Job, objective: Objective, chance = 0): Objective {
  const { client, memory } = mind;
  effortOn(mind, job);
  memory.journal.attempt = {
    quest: job.quest.id,
    step: job.step,
    type: objective.type,
    subject: objective.subject,
    chance,
    atMs: client.nowMs,
    from: client.mover.place(),
    isOnSite: yardsBetween(client.mover.place(), job.place) < SITE_YARDS,
  };
  return objective;
}

/** For a chart that has done all that it was asked, and was not cut short by a fight. */
export function noteTry({ memory: { journal } }: Mind): void {
  if (journal.attempt) journal.attempt.isTried = true;
}

export function blameForWay({ memory }: Mind): Setback {
  const failure = memory.failures.findLast(({ objective }) => objective === 'seek');
  return (failure && BLAME[failure.reason]) ?? 'unreachable';
}

function isOwnKill({ client }: Mind, { subject }: Attempt): boolean {
  const unit = client.view.units.get(subject);
  return unit?.health === 0 && !isTappedByOther(unit) && (unit.looted || !isLootable(unit));
}

function noteProgress(
  { memory: { journal } }: Mind,
  { quest, step }: Attempt,
  { searched }: Effort,
  left: number,
): void {
  const key = effortKey(quest, step);
  if (left === 0) journal.efforts.delete(key);
  else journal.efforts.set(key, { ...freshEffort(left), searched, saw: 'spent' });
  const aside = journal.aside.get(quest);
  // Each new start of a quest makes some progress before it fails again.
  if (aside) aside.strikes = aside.strikes.filter((strike) => strike === 'failed' || strike === 'item_lost');
}

function verdictOn(mind: Mind, effort: Effort, goal: Goal, blame: Setback | undefined): Setback | undefined {
  if (effort.deaths > 0) return 'too_dangerous';
  if (effort.failures >= MOST_FAILURES) return blame;
  if (effort.tries >= LEAST_TRIES && effort.odds <= LEAST_ODDS)
    return goal.kind === 'item' && freeSlots(mind.client) === 0 ? 'no_room' : 'yields_nothing';
  return effort.ms > LONGEST_MS && goal.kind !== 'escort' ? 'no_progress' : undefined;
}

/** Books what came of the last attempt, once its loot is in, and sets aside a quest that is getting nowhere. */
export function review(mind: Mind): void {
  const { client, memory } = mind;
  const { journal } = memory;
  const last = journal.attempt;
  const effort = last && journal.efforts.get(effortKey(last.quest, last.step));
  journal.attempt = undefined;
  if (!last || !effort) return;
  const here = client.mover.place();
  const { quest, goal } = jobAt(mind, { sources: [], guardLevel: 0, place: here, ...last });
  const left = leftOf(mind, sheetOf(mind), quest, goal);
  if (left < effort.left) {
    noteProgress(mind, last, effort, left);
    return;
  }
  const failure = memory.failures.findLast(
    ({ atMs, objective }) => atMs >= last.atMs && objective === last.type,
  );
  const isIdleWalk =
    last.type === 'seek' && client.nowMs - last.atMs < IDLE_WALK_MS && yardsBetween(last.from, here) < 0.5;
  // One that ends where it began, as if it had arrived, would be asked for again and again.
  const blame = failure ? BLAME[failure.reason] : isIdleWalk ? 'unreachable' : undefined;
  const isTry =
    last.type === 'hunt' ? isOwnKill(mind, last) : last.isTried && FRUITLESS.includes(failure?.reason);
  if (isTry && last.chance > 0) {
    effort.tries++;
    effort.odds *= 1 - (last.type === 'hunt' ? Math.min(last.chance, SUREST_KILL) : last.chance);
    effort.lingeredAtMs = undefined;
    effort.saw = 'spent';
  }
  effort.left = left;
  // Danger is not worth as many tries as a bad path.
  effort.failures += blame === 'too_dangerous' ? MOST_FAILURES / 2 : Number(blame !== undefined);
  if (blame) journal.isRebuffed = true;
  effort.deaths += memory.deaths.filter(({ atMs }) => atMs >= last.atMs).length;
  // Another Activity may have come between.
  if (last.isOnSite) effort.ms += Math.min(client.nowMs - last.atMs, LONGEST_MS / 5);
  if (blame) effort.blame = blame;
  const setback = verdictOn(mind, effort, goal, effort.blame);
  if (setback) setAside(mind, quest.id, setback);
}
