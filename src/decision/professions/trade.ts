import { MAX_LEVEL } from '../../atlas/levels.ts';
import { MAX_SKILL, type Profession, type ProfessionName } from '../../atlas/professions.ts';
import { avoid, type Mind } from '../memory.ts';
import type { Ending, Objective } from '../objective.ts';
import { because, weigh } from '../reasoning.ts';
import { nextLooseEnd, nextUpkeep } from '../routine.ts';
import { TOWN_YARDS } from '../upkeep/market.ts';
import { skillIn } from '../upkeep/owner.ts';
import { bestOf } from '../upkeep/scores.ts';
import { activityOf, callingOf, type TradeActivity } from './calling.ts';
import { planIn } from './materials.ts';
import { capOf, Means } from './means.ts';
import type { Plan, Undertaking } from './plan.ts';
import { planFor } from './planning.ts';
import { followPlan, unloading } from './steps.ts';
import { lessonFor } from './suppliers.ts';
import { nextRankOf } from './ways.ts';

/** With no skill to reach, it stops when a point costs more than this many seconds. */
export const DEAREST_POINT_SECONDS = 300;
const LAPSE_MS = 1_800_000;
const FRUITLESS_MS = 600_000;
const PLANS_AT_A_TIME = 3;

interface TradeGoal {
  profession?: ProfessionName;
  untilSkill?: number;
}

const skillOf = ({ client }: Mind, { skill }: Profession): number => skillIn(client.view, skill) ?? 0;

function whyNot(means: Means, profession: Profession, isTooDear: boolean): string {
  const [skill, cap] = [skillOf(means.mind, profession), capOf(means.mind, profession)];
  const rank = skill >= cap ? nextRankOf(means, profession) : undefined;
  const state = skill > 0 ? `${profession.name} is at ${skill}` : `${profession.name} is not learnt`;
  if (isTooDear) return `${state}, and its next points would take too long`;
  if (skill < cap || (rank && lessonFor(means, rank)))
    return `${state}, and nothing that would raise it is within reach`;
  if (!rank) return `${state}, the most that there is`;
  return rank.levelNeeded > means.level
    ? `${state}, and the next rank needs level ${rank.levelNeeded}`
    : `${state}, and nobody within reach teaches the next rank`;
}

/** A level more, where a character of the last level would have work to do. */
function levelling(mind: Mind, calling: Profession[], open: Profession[], goal: number): Plan | undefined {
  const { level } = mind.client.view.self;
  if (level >= MAX_LEVEL || open.length === 0) return undefined;
  const grown = new Means(mind, calling, MAX_LEVEL);
  for (const profession of open) {
    const plan = planFor(grown, profession, goal);
    if (plan) return { ...plan, steps: [{ kind: 'level', level: level + 1 }], needs: [] };
  }
  return undefined;
}

function choosePlan(
  mind: Mind,
  activity: TradeActivity,
  { profession: told, untilSkill }: TradeGoal,
): Plan | Ending {
  const calling = callingOf(mind, told);
  const own = calling.filter(({ name }) => (told ? name === told : activityOf(name) === activity));
  if (own.length === 0) {
    const primaries = calling.flatMap(({ name, isPrimary }) => (isPrimary ? name : [])).join(' and ');
    const isTaught = callingOf(mind).length > 0 && primaries !== '';
    return {
      finished: isTaught ? `its professions are ${primaries}` : 'this realm teaches no such profession',
    };
  }
  const goal = untilSkill ?? MAX_SKILL;
  const open = own.filter((profession) => skillOf(mind, profession) < goal);
  if (open.length === 0)
    return { finished: own.map((each) => `${each.name} is at ${skillOf(mind, each)}`).join('; ') };
  // A character that has yet to begin does what it must to begin.
  const isBound = untilSkill !== undefined || own.every((profession) => skillOf(mind, profession) <= 1);
  const means = new Means(mind, calling);
  const plans = open.map((profession) => planFor(means, profession, goal));
  weigh('profession', open, (each) => ({
    id: each.skill,
    price: plans[open.indexOf(each)]?.price ?? Number.POSITIVE_INFINITY,
  }));
  const best = bestOf(plans, (plan) => (plan ? -plan.price : Number.NEGATIVE_INFINITY));
  if (best && best.price <= DEAREST_POINT_SECONDS) return best;
  const bound = isBound ? (best ?? levelling(mind, calling, open, goal)) : undefined;
  return bound ?? { finished: open.map((each, i) => whyNot(means, each, plans[i] !== undefined)).join('; ') };
}

/** What `gather` and `craft` do next. */
export function nextTradeObjective(mind: Mind, activity: TradeActivity, goal: TradeGoal): Objective | Ending {
  const { client, memory } = mind;
  const purpose = [activity, goal.profession, goal.untilSkill, client.view.self.level].join();
  const undertake = (plan: Plan): Undertaking => {
    memory.undertaking = { plan, purpose, lapsesAtMs: client.nowMs + LAPSE_MS };
    return memory.undertaking;
  };
  // There is a plan before any trip to town, or that would sell what the plan is to use.
  if (!planIn(mind) || memory.undertaking?.purpose !== purpose) {
    memory.undertaking = undefined;
    const plan = choosePlan(mind, activity, goal);
    if (!('finished' in plan)) undertake(plan);
  }
  const current = memory.undertaking;
  if (current) current.lapsesAtMs = client.nowMs + LAPSE_MS;
  const next = nextLooseEnd(mind) ?? nextUpkeep(mind) ?? (current && followPlan(mind, current));
  if (next && next !== 'full') return because('it is the next step of its plan', next);
  for (let plans = 0; plans < PLANS_AT_A_TIME; plans++) {
    memory.undertaking = undefined;
    const plan = choosePlan(mind, activity, goal);
    if ('finished' in plan)
      return because('it has goods to sell before it finishes', unloading(mind, TOWN_YARDS)) ?? plan;
    const first = followPlan(mind, undertake(plan));
    if (first === 'full') return { finished: 'its bags are full of what it keeps' };
    if (first) return because('it is the first step of a new plan', first);
    avoid(mind, 'make', plan.subject, FRUITLESS_MS);
  }
  return because('its last plans came to nothing', { type: 'wait', subject: 0 });
}
