import { nameOf } from '../../client/who.ts';
import { harmlessLines } from '../commands/harmless-lines.ts';
import type { Mind } from '../memory.ts';

/** The last line that a bot has heard and the last that it has said, each fit to be printed. */
export function lastLinesOf({ client: { atlas, view }, memory }: Mind): { heard?: string; said?: string } {
  const [heard, said] = [view.chat?.lastHeard, memory.outbox?.lastSaid];
  const plain = (text: string): string =>
    harmlessLines(atlas, text.replace(/\|c\w{8}\|H[^|]*\|h|\|h\|r/g, '')).join(' ');
  return {
    heard: heard && `${plain(heard.text)} (${heard.medium}, from ${nameOf(view, heard.from) ?? 'a player'})`,
    said:
      said && `${plain(said.text)} (${said.to ? `to ${said.to}` : (said.named ?? said.channel ?? 'party')})`,
  };
}
