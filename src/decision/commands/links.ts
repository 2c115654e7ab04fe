import type { Atlas } from '../../atlas/atlas.ts';
import type { Item } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';

/** By quality, from poor to artifact. */
const COLOURS = ['9d9d9d', 'ffffff', '1eff00', '0070dd', 'a335ee', 'ff8000', 'e6cc80'];

/** Its one group is the item's id. */
export const ITEM_LINK = /\|c[0-9a-f]{8}\|Hitem:(\d{1,9})[^|]*\|h[^|]*\|h\|r/i;
const ANY_LINK = /\|H(\w+):(\d{1,9})[^|]*\|h[^|]*\|h/gi;
const MONEY = /^(?=\d)(?:(\d{1,6})g ?)?(?:(\d{1,6})s ?)?(?:(\d{1,9})c)?$/i;

export const linkTo = ({ id, name, quality }: Item): string =>
  `|cff${COLOURS[quality] ?? COLOURS[1]}|Hitem:${id}:0:0:0|h[${name.replace(/[\p{C}|]/gu, '')}]|h|r`;

/** A name as it is compared: in lower case, and without the brackets that a pasted link leaves. */
const plain = (name: string): string => name.replace(/[[\]]/g, '').trim().toLowerCase();

type Kind = 'item' | 'quest' | 'spell';

const idsLinkedIn = (text: string, kind: Kind): number[] =>
  [...text.matchAll(ANY_LINK)].flatMap((link) => (link[1].toLowerCase() === kind ? Number(link[2]) : []));

/** Those of some things that a text means: by the ids of its links, or else by their whole name. */
export function meantBy<Thing>(
  text: string,
  kind: Kind,
  things: readonly Thing[],
  rowOf: (thing: Thing) => { id: number; name: string },
): Thing[] {
  const [ids, name] = [idsLinkedIn(text, kind), plain(text)];
  return things.filter((thing) =>
    ids.length > 0 ? ids.includes(rowOf(thing).id) : plain(rowOf(thing).name) === name,
  );
}

const itemsByName = atlasIndex(
  (atlas) => new Map(atlas.table('items').map((item) => [plain(item.name), item])),
);

/** Of all that there are. */
export function itemsNamed(atlas: Atlas, text: string): Item[] {
  const ids = idsLinkedIn(text, 'item');
  const items =
    ids.length > 0 ? ids.map((id) => atlas.find('items', id)) : [itemsByName(atlas).get(plain(text))];
  return items.filter((item) => item !== undefined);
}

/** Each kind of item once, with how many there are. */
export function tallyOf(stacks: { item: Item; count: number }[]): string {
  const counts = new Map<Item, number>();
  for (const { item, count } of stacks) counts.set(item, (counts.get(item) ?? 0) + count);
  // Names, since four links fill a line.
  return (
    [...counts].map(([{ name }, count]) => `[${name}]${count > 1 ? `x${count}` : ''}`).join(', ') || 'nothing'
  );
}

/** `3g7s5c`, or any part of it. */
export function copperIn(text: string): number | undefined {
  const [found, gold = 0, silver = 0, copper = 0] = MONEY.exec(text) ?? [];
  return found ? 10_000 * Number(gold) + 100 * Number(silver) + Number(copper) : undefined;
}

export const moneyOf = (copper: number): string =>
  `${Math.floor(copper / 10_000)}g ${Math.floor(copper / 100) % 100}s ${copper % 100}c`.replace(
    /^(0g )(0s )?/,
    '',
  );
