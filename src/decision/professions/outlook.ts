import { MAX_SKILL, type ProfessionName } from '../../atlas/professions.ts';
import type { Mind } from '../memory.ts';
import { skillIn } from '../upkeep/owner.ts';
import { activityOf, callingOf, type TradeActivity } from './calling.ts';
import { Means } from './means.ts';
import { planFor } from './planning.ts';
import { DEAREST_POINT_SECONDS } from './trade.ts';

/** The next batch of work in one profession. */
interface ProfessionOutlook {
  activity: TradeActivity;
  profession: ProfessionName;
  /** The skill that it has now; 0 if it has yet to learn the profession. */
  skill: number;
  points: number;
  /** With the travel, and the earning of any money that it lacks. */
  minutes: number;
  /** What it would gain by selling what it makes, less lessons, tools and materials. */
  copper: number;
}

/** The skill points that are worth going for now, in each profession that the character has or means to take. */
export function professionOutlook(mind: Mind): ProfessionOutlook[] {
  const calling = callingOf(mind);
  if (calling.length === 0) return [];
  const means = new Means(mind, calling);
  return calling.flatMap((profession) => {
    const plan = planFor(means, profession, MAX_SKILL);
    if (!plan || plan.price > DEAREST_POINT_SECONDS) return [];
    return {
      activity: activityOf(profession.name),
      profession: profession.name,
      skill: skillIn(mind.client.view, profession.skill) ?? 0,
      points: plan.points,
      minutes: plan.seconds / 60,
      copper: Math.round(plan.copper),
    };
  });
}
