import { z } from 'zod';
import { defineActivity } from './activity.ts';

/** The choosing is done above the bots, in `actors/director.ts`. This chart only stands by for the first choice. */
export const auto = defineActivity({
  id: 'auto',
  description: 'Lives its own life: the decision engine picks each Activity in turn.',
  parameters: z.strictObject({}),
  objectives: {},
  next: () => ({ type: 'wait', subject: 0 }),
});
