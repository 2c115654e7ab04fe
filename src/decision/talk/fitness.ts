import { harmlessLines } from '../commands/harmless-lines.ts';
import { clausesOf } from '../commands/parse.ts';
import { commandIn } from '../commands/table.ts';
import type { Mind } from '../memory.ts';
import { claimsToBeHuman, plainWords } from './bot-question.ts';

/** So many words in a row are a quotation. */
const QUOTED_WORDS = 5;

/** Whether a line is made of what a player has said, or holds a stretch of it. */
export function quotes(line: string, heard: string): boolean {
  const words = plainWords(line).split(' ');
  const length = Math.min(words.length, QUOTED_WORDS);
  const said = ` ${plainWords(heard)} `;
  return words
    .slice(length - 1)
    .some((_, at) => said.includes(` ${words.slice(at, at + length).join(' ')} `));
}

/** Whether a bot may say another's words as its own: one line, no denial of what it is, and no order to another bot. */
export function isFitToSay({ client, commands }: Mind, text: string): boolean {
  const [line, ...more] = harmlessLines(client.atlas, text);
  if (line === undefined || more.length > 0 || claimsToBeHuman(line)) return false;
  return !/^\s*[.!]\p{L}/u.test(text) && !clausesOf(line).some((clause) => commandIn(clause.text, commands));
}
