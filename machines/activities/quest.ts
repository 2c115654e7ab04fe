import { z } from 'zod';
import { nextQuestObjective } from '../../src/decision/quests/quest.ts';
import { escort } from '../objectives/escort.ts';
import { handle } from '../objectives/handle.ts';
import { hunt } from '../objectives/hunt.ts';
import { glance, settleQuest } from '../objectives/paperwork.ts';
import { parley } from '../objectives/parley.ts';
import { ply } from '../objectives/ply.ts';
import { routine } from '../objectives/routine.ts';
import { scout } from '../objectives/scout.ts';
import { seek } from '../objectives/seek.ts';
import { defineActivity } from './activity.ts';

export const quest = defineActivity({
  id: 'quest',
  description:
    'Takes, does and hands in the quests that suit it, and moves from zone to zone as it runs out.',
  parameters: z.strictObject({
    zone: z
      .int()
      .min(1)
      .optional()
      .describe('The id of the one zone to work in; it finishes when that has nothing left'),
    untilLevel: z
      .int()
      .min(2)
      .max(60)
      .optional()
      .describe('The level at which it does its errands and finishes'),
  }),
  objectives: { seek, glance, parley, handle, ply, escort, settleQuest, hunt, scout, ...routine },
  isWork: true,
  next: nextQuestObjective,
});
