import { MAX_SKILL } from '../../atlas/professions.ts';
import type { Mind } from '../memory.ts';
import { professionOutlook } from '../professions/outlook.ts';
import { hourlyCopper } from '../upkeep/budget.ts';
import type { Option, Pursuit } from './options.ts';

/** The game's zones have nodes and drops for about this much skill to each level. */
const SKILL_PER_LEVEL = 5;
/** A profession that is this far behind, and goes at a good pace, is worth leaving a quest for. */
const FAR_BEHIND = { points: 50, worth: 2.5 };
const GOOD_POINTS_PER_MINUTE = 1.5;
/** What a point is worth to one that is level with its profession, and has nothing better to do. */
const LEAST_LAG = 0.05;

export function tradeOptions(mind: Mind): Option[] {
  const { level } = mind.client.view.self;
  return professionOutlook(mind).map(({ activity: type, profession, skill, points, minutes, copper }) => {
    const behind = (Math.min(MAX_SKILL, SKILL_PER_LEVEL * level) - skill) / FAR_BEHIND.points;
    const pace = Math.min(1, points / minutes / GOOD_POINTS_PER_MINUTE);
    const money = Math.min(1, Math.max(0, (60 * copper) / minutes / hourlyCopper(level)));
    return {
      activity: { type, profession } as Pursuit,
      what: `${profession} from ${skill}`,
      gains: {
        profession: FAR_BEHIND.worth * pace * Math.min(1, Math.max(LEAST_LAG, behind)),
        money,
        mount: money,
      },
      // The pace has the way there in it.
      minutes: 1,
      travelMinutes: 0,
    };
  });
}
