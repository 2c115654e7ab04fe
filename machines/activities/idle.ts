import { z } from 'zod';
import { nextIdleObjective } from '../../src/decision/idle.ts';
import { EDGE_YARDS } from '../../src/travel/destinations.ts';
import { relocate } from '../objectives/relocate.ts';
import { defineActivity } from './activity.ts';

const coordinate = z.number().min(-EDGE_YARDS).max(EDGE_YARDS);

export const idle = defineActivity({
  id: 'idle',
  description: 'Stands still. It defends itself, surfaces for air and comes back to life.',
  parameters: z.strictObject({
    at: z
      .strictObject({ x: coordinate, y: coordinate, z: coordinate })
      .optional()
      .describe('Where to stand, on its own map'),
  }),
  objectives: { relocate },
  next: nextIdleObjective,
});
