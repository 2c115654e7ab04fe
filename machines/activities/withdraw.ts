import { z } from 'zod';
import { nextWithdrawalObjective } from '../../src/decision/withdrawal.ts';
import { settle } from '../objectives/settle.ts';
import { defineActivity } from './activity.ts';

/** Not in the catalog: the session runs it in place of the assigned Activity before a logout. */
export const withdraw = defineActivity({
  id: 'withdraw',
  description: 'Finishes its fight, and finds a quiet place to log out.',
  parameters: z.strictObject({}),
  objectives: { settle },
  next: nextWithdrawalObjective,
});
