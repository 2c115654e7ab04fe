import { z } from 'zod';
import { because } from '../../src/decision/reasoning.ts';
import { defineActivity } from './activity.ts';

/** The choosing is done above the bots, in `actors/director.ts`. This chart only stands by for the first choice. */
export const auto = defineActivity({
  id: 'auto',
  description: 'Lives its own life: the decision engine picks each Activity in turn.',
  parameters: z.strictObject({}),
  objectives: {},
  isWork: true,
  next: () => because('its first Activity has yet to be chosen', { type: 'wait', subject: 0 }),
});
