import { z } from 'zod';
import { type Explanation, explain } from '../../../actors/bot-reasons.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** Why a bot's Objective and Activity were chosen over the others. */
export const why = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 200,
  open: (subject, { bot }) => ({
    read: (): Explanation => explain(botNamed(subject, bot), subject.live?.fleet),
  }),
});
