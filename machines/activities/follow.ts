import { z } from 'zod';
import { isOvertaken, nextFollowObjective } from '../../src/decision/follow/next-objective.ts';
import { nextGlanceAtMs } from '../../src/decision/follow/trail.ts';
import { hunt } from '../objectives/hunt.ts';
import { relocate } from '../objectives/relocate.ts';
import { routine } from '../objectives/routine.ts';
import { takeLine } from '../tasks/take-line.ts';
import { takePortal } from '../tasks/take-portal.ts';
import { defineActivity } from './activity.ts';

export const follow = defineActivity({
  id: 'follow',
  description: 'Goes where a player goes, fights beside them, and does what its master says.',
  parameters: z.strictObject({
    player: z
      .string()
      .regex(/^\p{L}{2,12}$/u, 'Expected a name of 2 to 12 letters.')
      .optional()
      .describe("Whom to follow; by default its party's guide"),
  }),
  objectives: { hunt, relocate, pass: takePortal, embark: takeLine, ...routine },
  isWork: true,
  next: nextFollowObjective,
  breaksOff(bot, current, parameters) {
    // No fact tells of another player's steps.
    bot.reached(nextGlanceAtMs(bot.client));
    return isOvertaken(bot, current, parameters);
  },
});
