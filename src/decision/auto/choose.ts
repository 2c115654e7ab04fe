import { fraction } from '../../runtime/random.ts';
import type { Dungeon } from '../dungeon/directory.ts';
import type { Mind } from '../memory.ts';
import { likingFor } from '../persona/leanings.ts';
import { sumOf } from '../upkeep/scores.ts';
import { type ByGoal, GOALS, goalsOf } from './goals.ts';
import { type Mix, PASTIMES, type Pastime } from './mix.ts';
import { keyOf, type Option, optionsOf, type Pursuit } from './options.ts';

/** With so many others at work in a zone, it is worth half as much. */
const CROWD_THAT_HALVES = 40;
/** Something else has to be this much better before a bot drops what it is doing. */
const LOYALTY = { current: 1.5, begun: 1.25 };
/** Bots that stand together and are alike would otherwise all choose alike. */
const WHIM = 0.1;
/** Unless the operator says otherwise, a bot that is levelling gives its professions up to this share of its time. */
const MOST_TIME_FOR_TRADES = 0.25;
const MOST_TIME_FOR_RUNS = 0.25;
/** How far the operator's mix can raise or lower an option. */
const MOST_PRESSURE = 50;
const TRADES: Pastime[] = ['gather', 'craft'];
const OPTIONS_TOLD = 5;

/** What one bot's choice depends on besides itself. */
export interface Circumstances {
  mix: Mix;
  lastLevel: number;
  /** What it is doing, unless that has ended. */
  current: Pursuit | undefined;
  /** The keys of pursuits that have lately come to nothing. */
  letDowns: ReadonlySet<string>;
  /** The share of its own recent time that went to an Activity. */
  ownShare(pastime: Pastime): number;
  /** The same, of all the bots under `auto`. */
  fleetShare(pastime: Pastime): number;
  othersIn(zone: number): number;
  /** Whether a party could be found for it. */
  hasCompany?(dungeon: Dungeon): boolean;
}

/** One option as it was weighed. Its score is the sum of `worth` times each of `factors`. */
export interface Weighing {
  activity: Pursuit;
  what: string;
  score: number;
  worth: Partial<ByGoal & { need: number }>;
  factors: Partial<Record<'travel' | 'crowd' | 'zone' | 'mix' | 'loyalty' | 'persona' | 'whim', number>>;
}

export interface Decision {
  activity: Pursuit;
  /** Where it will work, if that is known. */
  zone: number | undefined;
  why: string;
  goals: ByGoal;
  /** The best few, the chosen one first. */
  options: Weighing[];
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const roundedAll = <Values extends object>(values: Values, unsaid?: number): Values =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value === unsaid ? [] : [[key, rounded(value)]])),
  ) as Values;

const isPastime = (type: string): type is Pastime => PASTIMES.includes(type as Pastime);

function pressureOn({ type }: Pursuit, goals: ByGoal, { mix, ownShare, fleetShare }: Circumstances): number {
  if (!isPastime(type)) return 1;
  if (!mix.activities) {
    // One that chooses a run takes four others along.
    if (type === 'dungeon') return Math.max(0.1, 1 - (fleetShare(type) / MOST_TIME_FOR_RUNS) ** 2);
    const isTrade = TRADES.includes(type);
    // Counting the others keeps a new fleet from all going to their trainers at once.
    const others = Math.min(sumOf(TRADES, fleetShare), 1.5 * MOST_TIME_FOR_TRADES);
    const spent = (sumOf(TRADES, ownShare) + others) / 2 / MOST_TIME_FOR_TRADES;
    return isTrade && goals.level > 0 ? Math.max(0.1, 1 - spent ** 2) : 1;
  }
  const wanted = (mix.activities[type] ?? 0) / sumOf(Object.values(mix.activities), (weight) => weight);
  // Idling is all that is left when nothing else is allowed.
  if (wanted === 0) return type === 'idle' ? 1 / MOST_PRESSURE : 0;
  const pressure = (wanted / Math.max(fleetShare(type), 0.001)) ** 8;
  return Math.min(MOST_PRESSURE, Math.max(1 / MOST_PRESSURE, pressure));
}

function weigh(mind: Mind, option: Option, goals: ByGoal, around: Circumstances): Weighing {
  const { activity, what, zone, gains, need = 0, minutes, travelMinutes } = option;
  const worth = {
    need,
    ...Object.fromEntries(GOALS.map((goal) => [goal, goals[goal] * (gains[goal] ?? 0)])),
  };
  const isCurrent = around.current && keyOf(around.current) === keyOf(activity);
  const factors = {
    travel: minutes / (minutes + travelMinutes),
    crowd: zone === undefined ? 1 : 1 / (1 + around.othersIn(zone) / CROWD_THAT_HALVES),
    zone: (zone === undefined ? undefined : around.mix.zones?.get(zone)) ?? 1,
    mix: pressureOn(activity, goals, around),
    loyalty: isCurrent ? LOYALTY.current : option.isBegun ? LOYALTY.begun : 1,
    persona: likingFor(mind, option),
    whim: 1 + WHIM * fraction(mind.random),
  };
  const score = Object.values(factors).reduce(
    (product, factor) => product * factor,
    sumOf(Object.values(worth), (part) => part),
  );
  return { activity, what, score, worth: roundedAll(worth, 0), factors: roundedAll(factors, 1) };
}

function explain([best, next]: Weighing[]): string {
  const [[motive]] = Object.entries(best.worth).sort(([, a], [, b]) => b - a);
  const reason = (best.factors.mix ?? 1) > 2 ? 'the mix' : motive;
  const purpose = reason === 'need' ? '' : `, for ${reason}`;
  const rival = next ? ` against ${next.score} for ${next.what}` : ', with nothing else to do';
  return `${best.what}${purpose}: ${best.score}${rival}`;
}

/** What a bot should do next, and why. */
export function chooseActivity(mind: Mind, around: Circumstances): Decision {
  const goals = goalsOf(mind, around.lastLevel);
  const weighed = optionsOf(mind, around)
    .filter(({ activity }) => activity.type === 'idle' || !around.letDowns.has(keyOf(activity)))
    .map((option) => ({ zone: option.zone, weighing: weigh(mind, option, goals, around) }))
    .filter(({ weighing }) => weighing.score > 0)
    .sort((a, b) => b.weighing.score - a.weighing.score);
  const options = weighed
    .slice(0, OPTIONS_TOLD)
    .map(({ weighing }) => ({ ...weighing, score: rounded(weighing.score) }));
  return {
    activity: options[0].activity,
    zone: weighed[0].zone,
    why: explain(options),
    goals: roundedAll(goals),
    options,
  };
}
