import { z } from 'zod';
import { nextDungeonObjective } from '../../src/decision/dungeon/next-objective.ts';
import { enter } from '../objectives/enter.ts';
import { muster } from '../objectives/muster.ts';
import { operate } from '../objectives/operate.ts';
import { pull } from '../objectives/pull.ts';
import { routine } from '../objectives/routine.ts';
import { defineActivity } from './activity.ts';

export const dungeon = defineActivity({
  id: 'dungeon',
  description: 'Joins a party, clears a dungeon with it, and finishes.',
  parameters: z.strictObject({
    dungeon: z
      .union([z.int().min(0).max(0xffff), z.string().min(1).max(100)])
      .optional()
      .describe("Its name or its map's id; by default, one that suits the party's level"),
    uncoordinated: z
      .boolean()
      .optional()
      .describe('A control: the same route, with no pulls, marks, threat sense or waiting for each other'),
  }),
  objectives: { enter, muster, pull, operate, ...routine },
  isWork: true,
  next: nextDungeonObjective,
});
