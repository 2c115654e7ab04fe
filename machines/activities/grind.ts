import { z } from 'zod';
import { nextGrindObjective } from '../../src/decision/grind.ts';
import { collect } from '../objectives/collect.ts';
import { hunt } from '../objectives/hunt.ts';
import { recover } from '../objectives/recover.ts';
import { scout } from '../objectives/scout.ts';
import { defineActivity } from './activity.ts';

export const grind = defineActivity({
  id: 'grind',
  description: 'Kills and loots creatures that suit its level, and moves on as it outgrows them.',
  parameters: z.strictObject({
    untilLevel: z.int().min(2).max(60).optional().describe('The level at which it finishes'),
  }),
  objectives: { collect, recover, hunt, scout },
  next: nextGrindObjective,
});
