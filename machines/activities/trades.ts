import { z } from 'zod';
import { MAX_SKILL } from '../../src/atlas/professions.ts';
import { CRAFTING, GATHERING } from '../../src/decision/professions/calling.ts';
import { nextTradeObjective } from '../../src/decision/professions/trade.ts';
import { fish } from '../objectives/fish.ts';
import { prospect } from '../objectives/harvest.ts';
import { hunt } from '../objectives/hunt.ts';
import { relocate } from '../objectives/relocate.ts';
import { routine } from '../objectives/routine.ts';
import { scout } from '../objectives/scout.ts';
import { defineActivity } from './activity.ts';

const objectives = { hunt, scout, prospect, fish, relocate, ...routine };

const parametersFor = <const Names extends readonly string[]>(names: Names) =>
  z.strictObject({
    profession: z
      .enum(names)
      .optional()
      .describe('The one to work at; by default, whichever of its own is easiest'),
    untilSkill: z
      .int()
      .min(1)
      .max(MAX_SKILL)
      .optional()
      .describe('The skill at which it finishes; it earns and levels as it must to get there'),
  });

export const gather = defineActivity({
  id: 'gather',
  description: 'Learns and raises herbalism, mining, skinning or fishing, and sells what it has no use for.',
  parameters: parametersFor(GATHERING),
  objectives,
  isWork: true,
  next: (mind, goal) => nextTradeObjective(mind, 'gather', goal),
});

export const craft = defineActivity({
  id: 'craft',
  description:
    'Learns and raises a craft, getting the materials as it goes, and uses or sells what it makes.',
  parameters: parametersFor(CRAFTING),
  objectives,
  isWork: true,
  next: (mind, goal) => nextTradeObjective(mind, 'craft', goal),
});
