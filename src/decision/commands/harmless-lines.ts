import type { Atlas } from '../../atlas/atlas.ts';
import { MAX_LINE_BYTES } from '../../client/chat.ts';
import { ITEM_LINK, linkTo } from './links.ts';

const MOST_LINES = 6;
/** A line that begins so is run as a server command. */
const COMMAND_MARK = /^[\s.!]+/;
/** A bar begins one of the client's escape sequences. */
const UNSAFE = /[\p{C}\s|]+/u;

/** A link is written afresh from the atlas, since a strict server checks its colour and its name. */
function wordsOf(atlas: Atlas, text: string): string[] {
  return text.split(ITEM_LINK).flatMap((part, index) => {
    if (index % 2 === 0) return part.split(UNSAFE).map((word, at) => (at === 0 ? word : ` ${word}`));
    const item = atlas.find('items', Number(part));
    return item ? linkTo(item) : [];
  });
}

/** Any text as lines that the servers pass on as they are. A word that no line could hold is left out. */
export function harmlessLines(atlas: Atlas, text: string): string[] {
  const lines = [''];
  for (const word of wordsOf(atlas, text.slice(0, MOST_LINES * MAX_LINE_BYTES))) {
    if (Buffer.byteLength(word) > MAX_LINE_BYTES) continue;
    if (Buffer.byteLength(lines[lines.length - 1] + word) > MAX_LINE_BYTES) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines
    .map((line) => line.replace(COMMAND_MARK, '').trimEnd())
    .filter((line) => line !== '')
    .slice(0, MOST_LINES);
}
