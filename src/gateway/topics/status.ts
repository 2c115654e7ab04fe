import { z } from 'zod';
import type { Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

export interface Status {
  kind: Subject['kind'];
  nowMs: number;
  bots: number;
}

export const status = defineTopic({
  description: 'What is being shown, and its time.',
  parameters: z.strictObject({}),
  everyMs: 500,
  open: (subject) => ({
    read: (): Status => ({ kind: subject.kind, nowMs: subject.nowMs, bots: subject.bots.size }),
  }),
});
