import { MAX_SKILL, ProfessionSkill, professionsOf } from '../../atlas/professions.ts';
import type { Mind } from '../memory.ts';
import { professionOutlook } from '../professions/outlook.ts';
import { hourlyCopper } from '../upkeep/budget.ts';
import type { Option, Pursuit } from './options.ts';

/** The game's zones have nodes and drops for about this much skill to each level. */
const SKILL_PER_LEVEL = 5;
/** A profession that is this far behind is worth leaving a quest for. */
const FAR_BEHIND = { points: 50, worth: 2.5 };
const GOOD_POINTS_PER_MINUTE = 1.5;
/**
 * The share of that worth which a profession has at any pace, and what a good pace adds. By pace alone everybody
 * would fish, and nobody would mine or brew.
 */
const APPEAL = { primary: { least: 0.8, forPace: 0.2 }, secondary: { least: 0.3, forPace: 0.5 } };
/** What a point is worth to one that is level with its profession, and has nothing better to do. */
const LEAST_LAG = 0.05;

export function tradeOptions(mind: Mind): Option[] {
  const { atlas, view } = mind.client;
  const { level } = view.self;
  return professionOutlook(mind).map(({ activity: type, profession, skill, points, minutes, copper }) => {
    const behind = (Math.min(MAX_SKILL, SKILL_PER_LEVEL * level) - skill) / FAR_BEHIND.points;
    const pace = Math.min(1, points / minutes / GOOD_POINTS_PER_MINUTE);
    const isPrimary = professionsOf(atlas).get(ProfessionSkill[profession])?.isPrimary;
    const { least, forPace } = APPEAL[isPrimary ? 'primary' : 'secondary'];
    const money = Math.min(1, Math.max(0, (60 * copper) / minutes / hourlyCopper(level)));
    return {
      activity: { type, profession } as Pursuit,
      what: `${profession} from ${skill}`,
      gains: {
        profession: FAR_BEHIND.worth * (least + forPace * pace) * Math.min(1, Math.max(LEAST_LAG, behind)),
        money,
        mount: money,
      },
      // The pace has the way there in it.
      minutes: 1,
      travelMinutes: 0,
    };
  });
}
