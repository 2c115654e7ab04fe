import { z } from 'zod';
import { chartDefinitionSchema, definitionOf, machineAt } from '../../../machines/chart-definition.ts';
import { Refusal } from '../refusal.ts';
import type { Routes } from '../routes.ts';
import { botNamed, type Subject } from '../subject.ts';
import { Attention } from './attention.ts';

export function addChartRoutes(app: Routes, subject: () => Subject): void {
  app.get(
    '/api/charts/:key',
    {
      schema: {
        summary: 'A statechart, by its key in the topic `charts` or in the chart that invokes it',
        params: z.object({ key: z.string() }),
        response: { 200: chartDefinitionSchema },
      },
    },
    ({ params: { key } }) => {
      const machine = machineAt(key);
      if (!machine) throw new Refusal('unknown_chart', `there is no chart with the key ${key}`);
      return definitionOf(machine);
    },
  );
  app.get(
    '/api/bots/:name/timeline/:id',
    {
      schema: {
        summary: 'The fields of one packet or event in the topic `timeline`, while that is open',
        params: z.object({ name: z.string(), id: z.coerce.number().int() }),
        response: {
          200: z.object({ fields: z.unknown().optional().describe('Absent once it is no longer kept.') }),
        },
      },
    },
    ({ params: { name, id } }) => ({
      fields: Attention.paidTo(subject(), botNamed(subject(), name).name)?.journal.fieldsOf(id),
    }),
  );
}
