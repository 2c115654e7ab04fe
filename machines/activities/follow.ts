import { z } from 'zod';
import { nextFollowObjective } from '../../src/decision/follow/next-objective.ts';
import { routine } from '../objectives/routine.ts';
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
  objectives: { ...routine },
  next: nextFollowObjective,
});
