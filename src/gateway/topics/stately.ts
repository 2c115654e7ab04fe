import type { StatelyInspectionEvent } from '@statelyai/inspect';
import { z } from 'zod';
import { feedStately, type StatelyChoice, statelyChoices } from '../bot/stately.ts';
import { Refusal } from '../refusal.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

const EVENTS_KEPT = 300;

/** The latest events for Stately's viewer, as JSON texts by number, once `stately BOT` has allowed it. */
export const stately = defineTopic({
  parameters: z.strictObject({
    bot: z.string(),
    window: z
      .string()
      .default('')
      .describe('Each viewer names its own, so that it is told of the running charts.'),
  }),
  everyMs: 100,
  open(subject, { bot }) {
    const { name } = botNamed(subject, bot);
    const isAllowed = (): boolean => statelyChoices.get(subject)?.bot === name;
    if (!isAllowed())
      throw new Refusal(
        'not_attached',
        `Stately's inspector is off for ${name}; \`stately ${name}\` attaches it`,
      );
    const events = new Map<number, string>();
    let count = 0;
    // As text, since a merge patch would lose the nulls of the library's format.
    const keep = (event: StatelyInspectionEvent): void => {
      if (!isAllowed()) return;
      events.set(++count, JSON.stringify(event));
      events.delete(count - EVENTS_KEPT);
    };
    const attachment = feedStately(subject, statelyChoices.get(subject) as StatelyChoice, keep);
    return {
      read(): Record<number, string> {
        if (isAllowed()) attachment.check();
        else attachment.detach();
        return Object.fromEntries(events);
      },
      close: () => attachment.detach(),
    };
  },
});
