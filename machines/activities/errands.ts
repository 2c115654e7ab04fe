import { z } from 'zod';
import { nextErrandsObjective } from '../../src/decision/errands.ts';
import { call } from '../objectives/call.ts';
import { callPet } from '../objectives/call-pet.ts';
import { collect } from '../objectives/collect.ts';
import { goHome } from '../objectives/go-home.ts';
import { recover } from '../objectives/recover.ts';
import { tendPet } from '../objectives/tend-pet.ts';
import { tidy } from '../objectives/tidy.ts';
import { defineActivity } from './activity.ts';

export const errands = defineActivity({
  id: 'errands',
  description:
    'Makes one trip to town to sell, repair, restock, train, bank and read its mail, and finishes.',
  parameters: z.strictObject({}),
  objectives: { tidy, call, goHome, callPet, tendPet, collect, recover },
  isWork: true,
  next: nextErrandsObjective,
});
