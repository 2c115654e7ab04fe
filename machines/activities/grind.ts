import { z } from 'zod';
import { nextGrindObjective } from '../../src/decision/grind.ts';
import { hunt } from '../objectives/hunt.ts';
import { routine } from '../objectives/routine.ts';
import { scout } from '../objectives/scout.ts';
import { defineActivity } from './activity.ts';

export const grind = defineActivity({
  id: 'grind',
  description: 'Kills and loots creatures that suit its level, and moves on as it outgrows them.',
  parameters: z.strictObject({
    untilLevel: z
      .int()
      .min(2)
      .max(60)
      .optional()
      .describe('The level at which it does its errands and finishes'),
    zone: z.int().min(1).optional().describe('The id of a zone to keep to, until that has no prey for it'),
  }),
  objectives: { hunt, scout, ...routine },
  isWork: true,
  next: nextGrindObjective,
});
