import { z } from 'zod';
import { type Character, characterOf } from '../../decision/words/character.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

export const character = defineTopic({
  description: "A bot's gear, bags, quests, auras and professions.",
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 500,
  open: (subject, { bot }) => ({
    read: (): Character => characterOf(botNamed(subject, bot).mind),
  }),
});
