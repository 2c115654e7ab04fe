import { z } from 'zod';
import { MAX_LINE_BYTES } from '../client/chat.ts';
import { clausesOf } from '../decision/commands/parse.ts';
import type { Wording } from '../decision/talk/occasion.ts';
import type { Offer } from './offer.ts';
import { EVERYBODY, MOST_COMMANDS, SELECTORS } from './prompt.ts';
import { isSayable } from './sayable.ts';

/** So that three of them can be quoted in one line. */
const MOST_COMMAND_BYTES = 64;
const END_OF_THINKING = '</think>';

const proposal = z.object({
  who: z.enum(SELECTORS).default(EVERYBODY),
  command: z.string(),
  argument: z.string().default(''),
});
const replySchema = z.object({
  say: z.string().trim(),
  commands: z.array(proposal).max(MOST_COMMANDS).default([]),
});

/** A server that does not enforce the schema leaves a model's thinking in front, and its fences around. */
export function replyIn(text: string): z.output<typeof replySchema> | undefined {
  const answer = text.split(END_OF_THINKING).at(-1) ?? '';
  try {
    return replySchema.parse(JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  } catch {
    return undefined;
  }
}

interface Order {
  /** As the master would type it. */
  line: string;
  isHarmless: boolean;
}

/** It is read as the bot will read it, so that no argument can make it another command. */
function orderOf({ who, command, argument }: z.output<typeof proposal>, offer: Offer): Order | undefined {
  const typed = offer.find(command)?.command.takes ? `${command} ${argument}`.trim() : command;
  if (Buffer.byteLength(typed) > MOST_COMMAND_BYTES || clausesOf(typed)[0].text !== typed) return undefined;
  const found = offer.find(typed);
  const harmless = found && offer.commands.get(found.command);
  // Replies quote what follows a command.
  if (!found || !harmless || !isSayable(found.text)) return undefined;
  return {
    line: who === EVERYBODY ? typed : `@${who} ${typed}`,
    isHarmless: harmless === true || harmless.some((text) => text.toLowerCase() === found.text.toLowerCase()),
  };
}

/**
 * What the bot is to make of a model's text, or nothing if any part of it is unfit. Where there are commands
 * the line is not the model's, which could say one thing and order another.
 */
export function wordingOf(text: string, offer: Offer): Wording | undefined {
  const reply = replyIn(text);
  if (!reply) return undefined;
  const { say, commands } = reply;
  if (commands.length === 0 && say === '' && offer.mayKeepSilent) return { text: '' };
  if (commands.length === 0)
    return offer.mayWord &&
      /\p{L}|\d/u.test(say) &&
      Buffer.byteLength(say) <= MAX_LINE_BYTES &&
      isSayable(say)
      ? { text: say }
      : undefined;
  const orders = commands.flatMap((each) => orderOf(each, offer) ?? []);
  if (orders.length < commands.length) return undefined;
  const linesOf = (isHarmless: boolean): string[] => [
    ...new Set(orders.filter((order) => order.isHarmless === isHarmless).map(({ line }) => line)),
  ];
  const [given, withheld] = [linesOf(true), linesOf(false)];
  const sentences = [
    ...(given.length > 0 ? [`I take that as: ${given.join('; ')}.`] : []),
    ...(withheld.length > 0 ? [`If you mean it, type: ${withheld.join('; ')}`] : []),
  ];
  return { text: sentences.join(' '), commands: given };
}
