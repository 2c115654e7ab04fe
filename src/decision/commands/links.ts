import type { Item } from '../../atlas/content.ts';

/** By quality, from poor to artifact. */
const COLOURS = ['9d9d9d', 'ffffff', '1eff00', '0070dd', 'a335ee', 'ff8000', 'e6cc80'];

/** Its one group is the item's id. */
export const ITEM_LINK = /\|c[0-9a-f]{8}\|Hitem:(\d{1,9})[^|]*\|h[^|]*\|h\|r/i;
const ANY_LINK = /(?:\|c[0-9a-f]{8})?\|H(\w+):(\d{1,9})[^|]*\|h[^|]*\|h(?:\|r)?/gi;

export const linkTo = ({ id, name, quality }: Item): string =>
  `|cff${COLOURS[quality] ?? COLOURS[1]}|Hitem:${id}:0:0:0|h[${name.replace(/[\p{C}|]/gu, '')}]|h|r`;

export const hasLink = (text: string): boolean => text.search(ANY_LINK) !== -1;

/** A name as it is compared: in lower case, and without the brackets that a pasted link leaves. */
const plain = (name: string): string => name.replace(/[[\]]/g, '').trim().toLowerCase();

/**
 * Those of some things that a text means: by the ids of its links, or else by their name. A part of a name
 * will do unless `isExact`, provided that it is part of no other.
 */
export function meantBy<Thing>(
  text: string,
  kind: 'item' | 'quest' | 'spell',
  things: readonly Thing[],
  rowOf: (thing: Thing) => { id: number; name: string },
  isExact = false,
): Thing[] {
  const links = [...text.matchAll(ANY_LINK)];
  if (links.length > 0) {
    const ids = links.filter((link) => link[1].toLowerCase() === kind).map((link) => Number(link[2]));
    return things.filter((thing) => ids.includes(rowOf(thing).id));
  }
  const wanted = plain(text);
  const named = things.filter((thing) => plain(rowOf(thing).name) === wanted);
  if (named.length > 0 || isExact || wanted === '') return named;
  const alike = things.filter((thing) => plain(rowOf(thing).name).includes(wanted));
  return new Set(alike.map((thing) => rowOf(thing).name)).size === 1 ? alike : [];
}
