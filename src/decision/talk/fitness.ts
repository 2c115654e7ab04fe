import { harmlessLines } from '../commands/harmless-lines.ts';
import { clausesOf } from '../commands/parse.ts';
import { commandIn } from '../commands/table.ts';
import type { Mind } from '../memory.ts';
import { claimsToBeHuman } from './bot-question.ts';

export { claimsToBeHuman };

/** Whether a bot may say another's words as its own: one line, no denial of what it is, and no order to another bot. */
export function isFitToSay({ client, commands }: Mind, text: string): boolean {
  const [line, ...more] = harmlessLines(client.atlas, text);
  if (line === undefined || more.length > 0 || claimsToBeHuman(line)) return false;
  return !/^\s*[.!]\p{L}/u.test(text) && !clausesOf(line).some((clause) => commandIn(clause.text, commands));
}
