import { z } from 'zod';
import { type Character, characterOf } from '../../decision/words/character.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** A bot's gear, bags, quests, auras and professions. */
export const character = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 500,
  open: (subject, { bot }) => ({
    read: (): Character => characterOf(botNamed(subject, bot).mind),
  }),
});
