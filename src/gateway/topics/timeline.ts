import { z } from 'zod';
import { Attention } from '../bot/attention.ts';
import type { Moment } from '../bot/journal.ts';
import { MOMENT_KINDS, type MomentKind, USUAL_KINDS } from '../bot/moment-kinds.ts';
import { defineTopic } from './topic.ts';

/** One bot's latest steps, orders, notices and packets, by id. */
export const timeline = defineTopic({
  parameters: z.strictObject({
    bot: z.string(),
    kinds: z.array(z.enum(Object.keys(MOMENT_KINDS) as MomentKind[])).default(USUAL_KINDS),
  }),
  everyMs: 200,
  open(subject, { bot, kinds }) {
    const attention = Attention.pay(subject, bot);
    return {
      read(): Record<number, Moment> {
        attention.look();
        return Object.fromEntries(attention.journal.latest(kinds).map((moment) => [moment.id, moment]));
      },
      close: () => attention.release(),
    };
  },
});
