import { z } from 'zod';
import type { Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

export interface Status {
  kind: Subject['kind'];
  nowMs: number;
  bots: number;
}

/** What is being shown, and its time. */
export const status = defineTopic({
  parameters: z.strictObject({}),
  everyMs: 500,
  open: (subject) => ({
    read: (): Status => ({ kind: subject.kind, nowMs: subject.nowMs, bots: subject.bots.size }),
  }),
});
