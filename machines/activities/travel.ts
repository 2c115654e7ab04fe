import { z } from 'zod';
import { ARRIVAL_YARDS, hasArrivedPursued, nextTravelObjective } from '../../src/decision/travel.ts';
import { EDGE_YARDS } from '../../src/travel/destinations.ts';
import { dash } from '../objectives/dash.ts';
import { hunt } from '../objectives/hunt.ts';
import { operate } from '../objectives/operate.ts';
import { routine } from '../objectives/routine.ts';
import { defineActivity } from './activity.ts';

const coordinate = z.number().min(-EDGE_YARDS).max(EDGE_YARDS);

export const travel = defineActivity({
  id: 'travel',
  description:
    'Goes to a place on any map, on foot, by flight, ship, lift, portal or hearthstone, and finishes.',
  parameters: z.strictObject({
    to: z
      .union([
        z.string().min(1).max(100),
        z.strictObject({ map: z.int().min(0).max(0xffff), x: coordinate, y: coordinate, z: coordinate }),
      ])
      .optional()
      .describe(
        'A teleport, zone or flight point by its name, or a place. With none, each flight point that it lacks',
      ),
    withinYards: z
      .number()
      .min(1)
      .max(200)
      .optional()
      .describe(`How near is there; ${ARRIVAL_YARDS} by default`),
    daring: z.boolean().optional().describe('Go even where every way leads past what would kill it'),
  }),
  objectives: { dash, hunt, operate, ...routine },
  isWork: true,
  isDone: hasArrivedPursued,
  next: nextTravelObjective,
});
