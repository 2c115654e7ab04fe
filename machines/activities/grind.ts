import { z } from 'zod';
import { nextGrindObjective } from '../../src/decision/grind.ts';
import { call } from '../objectives/call.ts';
import { callPet } from '../objectives/call-pet.ts';
import { collect } from '../objectives/collect.ts';
import { goHome } from '../objectives/go-home.ts';
import { hunt } from '../objectives/hunt.ts';
import { recover } from '../objectives/recover.ts';
import { scout } from '../objectives/scout.ts';
import { seekBeast, tame } from '../objectives/tame.ts';
import { tendPet } from '../objectives/tend-pet.ts';
import { tidy } from '../objectives/tidy.ts';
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
  }),
  objectives: { callPet, tendPet, tame, seekBeast, collect, recover, hunt, scout, tidy, call, goHome },
  next: nextGrindObjective,
});
