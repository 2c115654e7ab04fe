import { questLogOf } from '../../client/quest-log.ts';
import { secondsTo } from '../../travel/estimate.ts';
import type { Mind } from '../memory.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Journal, Stop } from './journal.ts';
import { isLesson, isPressing } from './method.ts';
import { questOutlook, readinessOf, type ZoneOutlook } from './outlook.ts';
import { type Prospect, Prospects, stopsIn } from './prospects.ts';
import { yardsBetween } from './sources.ts';
import { planTour } from './tour.ts';

export type Round = NonNullable<Journal['round']>;

const MOST_QUESTS = 20;
const FULL_ROUND = 3;
const BATCH = 4;
const TOWN_YARDS = 100;
/** On its way to a lesson, or with a batch to hand in, it stops only for what is this near. */
const IN_PASSING_YARDS = 60;
/** Money, gear and what it has learnt of its strength all change what is within its means. */
const FRESH_MS = 300_000;
const SECONDS_PER_QUEST = 240;
/** A spell is worth as much as this many kills. */
const KILLS_PER_LESSON = 200;
/** It does not set out for a zone whose quests pay less than a kill for each so many seconds of the way. */
const SECONDS_PER_KILL = 120;

/** Changes with whatever would change a plan, but for the end of a step. */
function stampOf({ client: { view }, memory }: Mind, zone: number | undefined): number {
  const { journal, upkeep, deaths } = memory;
  return [
    zone ?? 0,
    view.self.level,
    journal.done.size,
    upkeep.lastTrip?.endedAtMs ?? 0,
    deaths.at(-1)?.atMs ?? 0,
    ...questLogOf(view).map(({ quest }) => quest),
  ].reduce((stamp, part) => (Math.imul(stamp, 31) + part) | 0);
}

/** The finished quests of a town that is owed enough of them. A long round would put that walk off for ever. */
function batchOf<Local extends Prospect & { isFinished: boolean }>(prospects: Local[]): Local[] {
  const finished = prospects.filter(({ isFinished }) => isFinished);
  const batches = finished.map(({ stops: [{ place }] }) =>
    finished.filter(({ stops }) => yardsBetween(stops[0].place, place) < TOWN_YARDS),
  );
  return batches.find(({ length }) => length >= BATCH) ?? [];
}

/** What is harder will be less so once these are done, and what is easy will be worth less. */
function easiestOf<Local extends Prospect & { isFinished: boolean }>(prospects: Local[]): Local[] {
  const upTo = (most: number): Local[] =>
    prospects.filter(({ stops, isFinished }) => isFinished || stops.every(({ stretch }) => stretch <= most));
  const [easy, even] = [upTo(-1), upTo(0)];
  if (easy.filter(({ isFinished }) => !isFinished).length >= FULL_ROUND)
    return even.filter((each) => easy.includes(each) || isLesson(each.quest));
  return even.length > 0 ? even : prospects;
}

function planIn(mind: Mind, zone: number | undefined): Pick<Round, 'zone' | 'stops' | 'isWaiting'> {
  const here = mind.client.mover.place();
  const all = new Prospects(mind).all(zone ?? -1);
  const pressing = all.find(
    ({ quest, isTaken }) => isTaken && isPressing(quest) && readinessOf(mind, quest.id) === 'now',
  );
  // An escort that is over can be handed in at leisure.
  if (pressing && (pressing.quest.limitSeconds || pressing.stops.length > 1))
    return { zone, stops: pressing.stops, isWaiting: false };
  const local = all
    .map((prospect) => ({
      quest: prospect.quest,
      isTaken: prospect.isTaken,
      isFinished: prospect.isTaken && prospect.stops.length === 1,
      stops: zone === undefined ? [] : stopsIn(prospect, zone),
    }))
    .filter(({ stops }) => stops.length > 0);
  const yardsTo = ([{ place }]: Stop[]): number => yardsBetween(here, place);
  const possible = local.filter(({ quest }) => readinessOf(mind, quest.id) === 'now');
  const ready = easiestOf(possible)
    .sort(
      (a, b) => Number(isLesson(b.quest)) - Number(isLesson(a.quest)) || yardsTo(a.stops) - yardsTo(b.stops),
    )
    .slice(0, MOST_QUESTS);
  const lessons = ready.filter(({ quest }) => isLesson(quest));
  const first = lessons.length > 0 ? lessons : batchOf(ready);
  const chains = ready.flatMap((prospect) => {
    const { quest, stops, isTaken } = prospect;
    const isUnbroken = isPressing(quest) && !isTaken;
    if (first.length === 0 || first.includes(prospect)) return { stops, isUnbroken };
    return !isUnbroken && yardsTo(stops) < IN_PASSING_YARDS ? { stops: stops.slice(0, 1), isUnbroken } : [];
  });
  const isWaiting = local.some(({ quest }) => readinessOf(mind, quest.id) === 'soon');
  const tour = planTour(here, chains);
  // The rest of its log is seen to only in passing.
  const rest = possible.flatMap(({ isTaken, stops }) =>
    isTaken ? stops.filter((stop) => !tour.includes(stop)) : [],
  );
  return { zone, stops: [...tour, ...rest], isWaiting };
}

/** The zone that pays best for the time, if any is worth the way. */
function chooseZone(mind: Mind): number | undefined {
  // What a creature of its own level is worth.
  const kill = 45 + 5 * mind.client.view.self.level;
  const gainIn = ({ experience, lessons }: ZoneOutlook): number =>
    experience + lessons * KILLS_PER_LESSON * kill;
  const zones = questOutlook(mind)
    .map((outlook) => ({ outlook, seconds: secondsTo(mind, outlook.place) }))
    .filter(({ outlook, seconds }) => gainIn(outlook) / kill + 1 >= seconds / SECONDS_PER_KILL);
  return bestOf(
    zones,
    ({ outlook, seconds }) => gainIn(outlook) / (seconds + outlook.quests * SECONDS_PER_QUEST),
  )?.outlook.zone;
}

/**
 * The stops that it means to make, in order. With no zone given it stays in one until that has nothing left, and
 * then chooses another.
 */
export function roundOf(mind: Mind, given: number | undefined): Round {
  const { journal } = mind.memory;
  const { nowMs } = mind.client;
  const stamp = stampOf(mind, given);
  if (journal.round?.stamp === stamp && nowMs < journal.round.untilMs) return journal.round;
  let plan = planIn(mind, given ?? journal.zone);
  if (given === undefined && plan.stops.length === 0 && !plan.isWaiting)
    plan = planIn(mind, chooseZone(mind));
  journal.zone = plan.zone;
  const wakings = [...journal.aside.values()].map(({ untilMs }) => untilMs).filter((atMs) => atMs > nowMs);
  journal.round = { stamp, untilMs: Math.min(nowMs + FRESH_MS, ...wakings), ...plan };
  return journal.round;
}
