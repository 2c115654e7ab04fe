import type { Client } from '../../client/client.ts';
import { memberOf } from '../../client/observe/group.ts';
import { type Guid, guidEntry, guidKind, guidToHex, isFoldedGuid } from '../../protocol/guid.ts';
import type { NameOf } from '../map/sights.ts';

export type Readable = string | number | boolean | Readable[] | { [key: string]: Readable };

/** What a number stands for, going by its size and by the key that holds it. */
export type Namer = (key: string, id: number) => string | undefined;

const MAX_DEPTH = 6;
const MAX_ITEMS = 40;
const MAX_BYTES = 64;
const WITHHELD = /^(bot|account|password|secrets?|sessionKey)$/;
/** A player's guid is a small number, which only its key tells from any other. */
const HOLDS_UNIT =
  /^(guid|target|caster|attacker|victim|killer|sender|enemy|friend|partner|leader|unit|to|hits)$/;
const HOLDS_AMOUNT = /^(damage|amount|copper|experience)$/;
const TABLE_OF = new Map<string, 'spells' | 'items' | 'quests' | 'creatures'>([
  ['spell', 'spells'],
  ['spells', 'spells'],
  ['item', 'items'],
  ['quest', 'quests'],
  ['quarry', 'creatures'],
  ['creature', 'creatures'],
]);

function nameOfGuid({ atlas, view }: Client, guid: Guid): string {
  const kind = guidKind(guid);
  if (kind === 'item') return atlas.find('items', view.items.get(guid)?.entry ?? 0)?.name ?? kind;
  if (kind === 'creature') return atlas.find('creatures', guidEntry(guid))?.name ?? kind;
  return (kind === 'gameObject' && atlas.find('gameObjects', guidEntry(guid))?.name) || kind;
}

export const namerFor =
  (client: Client, nameOfBot: NameOf): Namer =>
  (key, id) => {
    if (id === 0) return undefined;
    if (isFoldedGuid(id)) return nameOfGuid(client, id);
    if (HOLDS_UNIT.test(key)) return nameOfBot(id) ?? memberOf(client.view, id)?.name;
    const table = TABLE_OF.get(key);
    return table && client.atlas.find(table, id)?.name;
  };

/**
 * A context, an event or a packet as bounded JSON, with names beside ids. Only plain data is kept: an instance
 * of a class, as the `Bot` handle is, is left out wherever it is.
 */
export function readable(value: unknown, namer: Namer, key = '', depth = 0): Readable | undefined {
  if (WITHHELD.test(key) || value === null) return undefined;
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return String(value);
    const name = namer(key, value);
    if (name) return `${name} (${isFoldedGuid(value) ? guidToHex(value) : value})`;
    return Number.isInteger(value) ? value : Math.round(value * 100) / 100;
  }
  if (typeof value !== 'object') return undefined;
  if (value instanceof Uint8Array)
    return Buffer.from(value.subarray(0, MAX_BYTES)).toString('hex') + (value.length > MAX_BYTES ? '…' : '');
  if (depth >= MAX_DEPTH) return '…';
  if (Array.isArray(value) || value instanceof Set || value instanceof Map || value instanceof Uint32Array) {
    const items = [...value];
    const shown = items.slice(0, MAX_ITEMS).map((item) => readable(item, namer, key, depth + 1) ?? '');
    return items.length > MAX_ITEMS ? [...shown, `${items.length - MAX_ITEMS} more`] : shown;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    readable(field, namer, name, depth + 1),
  ]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

/** The gist of a packet or an event: whom and what it names, what it says, and how much. */
export function gistOf(value: unknown, namer: Namer): string {
  const amounts: string[] = [];
  const parts = new Set<string | undefined>();
  const visit = (field: unknown, key: string, depth: number): void => {
    if (WITHHELD.test(key)) return;
    if (typeof field === 'number' && HOLDS_AMOUNT.test(key)) amounts.push(`${key} ${field}`);
    else if (typeof field === 'number') parts.add(namer(key, field));
    else if (typeof field === 'string') parts.add(key === 'text' ? `“${field}”` : field);
    else if (depth < 3 && field?.constructor === Object)
      for (const [name, inner] of Object.entries(field)) visit(inner, name, depth + 1);
  };
  visit(value, '', 0);
  return [...amounts, ...parts].filter(Boolean).slice(0, 5).join(' · ');
}
