import { z } from 'zod';
import { HOSTED_VIEWER, statelyChoices } from '../../bot/stately.ts';
import { oneBot } from '../arguments.ts';
import { defineCommand, PASSING_CHANGE } from '../command.ts';
import { line, toned } from '../result.ts';

export const stately = defineCommand({
  name: 'stately',
  summary: "Attaches Stately's inspector to one bot",
  details:
    "Its viewer is hosted elsewhere. The bot's page then has a button that opens the viewer, and gives it the bot's charts, events and contexts. The gateway itself connects to nothing.",
  examples: ['stately Maren', 'stately off'],
  ...PASSING_CHANGE,
  arguments: { bot: oneBot() },
  options: {
    viewer: z
      .url({ protocol: /^https?$/ })
      .default(HOSTED_VIEWER)
      .describe('the address of the viewer'),
  },
  async run({ subject }, { bot: { name }, viewer }) {
    statelyChoices.set(subject, { bot: name, viewer, library: await import('@statelyai/inspect') });
    return {
      data: { bot: name, viewer },
      blocks: [
        line("Stately's inspector is attached to ", { bot: name }, ". Open its viewer from the bot's page."),
        line(
          toned(
            'muted',
            `The viewer is hosted elsewhere, at ${new URL(viewer).host}, and will be given this bot's charts, events and contexts.`,
          ),
        ),
      ],
    };
  },
});

export const statelyOff = defineCommand({
  name: 'stately off',
  summary: "Detaches Stately's inspector",
  ...PASSING_CHANGE,
  run({ subject }) {
    const bot = statelyChoices.get(subject)?.bot ?? null;
    statelyChoices.delete(subject);
    return {
      data: { bot },
      blocks: [
        bot ? line("Stately's inspector has left ", { bot }, '.') : line("Stately's inspector was off."),
      ],
    };
  },
});
