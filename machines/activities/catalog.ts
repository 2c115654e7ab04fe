import { z } from 'zod';
import { auto } from './auto.ts';
import { dungeon } from './dungeon.ts';
import { errands } from './errands.ts';
import { follow } from './follow.ts';
import { grind } from './grind.ts';
import { idle } from './idle.ts';
import { quest } from './quest.ts';
import { craft, gather } from './trades.ts';
import { travel } from './travel.ts';

export const activities = { auto, idle, grind, quest, travel, gather, craft, errands, follow, dungeon };

/** An Activity with its parameters: all that is stored of what a bot is doing. */
export const assignmentSchema = z.discriminatedUnion('type', [
  auto.parameters.extend({ type: z.literal('auto') }),
  idle.parameters.extend({ type: z.literal('idle') }),
  grind.parameters.extend({ type: z.literal('grind') }),
  quest.parameters.extend({ type: z.literal('quest') }),
  travel.parameters.extend({ type: z.literal('travel') }),
  gather.parameters.extend({ type: z.literal('gather') }),
  craft.parameters.extend({ type: z.literal('craft') }),
  errands.parameters.extend({ type: z.literal('errands') }),
  follow.parameters.extend({ type: z.literal('follow') }),
  dungeon.parameters.extend({ type: z.literal('dungeon') }),
]);

export type Assignment = z.output<typeof assignmentSchema>;

/** What a bot does when nothing is assigned. */
export const UNASSIGNED: Assignment = { type: 'idle' };
