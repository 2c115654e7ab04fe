/**
 * An object's identity. The wire's 64 bits do not fit a number, but the top 16 take only a few values,
 * so they are folded into a 5-bit index above the low 48. 0 is "none"; a player's guid is its counter.
 */
export type Guid = number;

const HIGH_PARTS = {
  player: 0x0000,
  item: 0x4000,
  creature: 0xf130,
  pet: 0xf140,
  gameObject: 0xf110,
  dynamicObject: 0xf100,
  corpse: 0xf101,
  /** A lift or a tram. */
  transport: 0xf120,
  /** A ship or a zeppelin. */
  ship: 0x1fc0,
  /** Stands for every high part that no emulator uses. */
  unknown: 0xffff,
} as const;

type GuidKind = keyof typeof HIGH_PARTS;

const KINDS = Object.keys(HIGH_PARTS) as GuidKind[];
const HIGHS: number[] = Object.values(HIGH_PARTS);
const INDEX_OF_HIGH = new Uint8Array(2 ** 16).fill(KINDS.indexOf('unknown'));
for (const [index, high] of HIGHS.entries()) INDEX_OF_HIGH[high] = index;
const ENTRY_UNIT = 2 ** 24;
const WORD_UNIT = 2 ** 32;
const KIND_UNIT = 2 ** 48;

/** `makeGuid('creature', 7, 299)`. Kinds with an entry have a 24-bit counter, the others a 32-bit one. */
export function makeGuid(kind: GuidKind, counter: number, entry = 0): Guid {
  return KINDS.indexOf(kind) * KIND_UNIT + entry * ENTRY_UNIT + counter;
}

export function guidKind(guid: Guid): GuidKind {
  return KINDS[Math.floor(guid / KIND_UNIT)];
}

/** Whether a number can only be a guid. A player's is as small as any id, and so is not. */
export const isFoldedGuid = (value: number): boolean =>
  value >= KIND_UNIT && value < KINDS.length * KIND_UNIT;

/** The template of a creature or game object, the number of a pet, and 0 for the other kinds. */
export function guidEntry(guid: Guid): number {
  const kind = guidKind(guid);
  const hasEntry = kind === 'creature' || kind === 'pet' || kind === 'gameObject' || kind === 'transport';
  return hasEntry ? (guid / ENTRY_UNIT) & (ENTRY_UNIT - 1) : 0;
}

/** From the two words that hold a guid on the wire and in update fields. */
export function guidFromWords(low: number, high: number): Guid {
  if (high === 0) return low >>> 0;
  return INDEX_OF_HIGH[high >>> 16] * KIND_UNIT + (high & 0xffff) * WORD_UNIT + (low >>> 0);
}

export function guidLowWord(guid: Guid): number {
  return guid >>> 0;
}

export function guidHighWord(guid: Guid): number {
  const folded = (guid / WORD_UNIT) >>> 0;
  return ((HIGHS[folded >>> 16] << 16) | (folded & 0xffff)) >>> 0;
}

/** The wire's 64 bits, as the emulators log them: `0xf13000012b000007`. */
export function guidToHex(guid: Guid): string {
  const digits = (word: number): string => word.toString(16).padStart(8, '0');
  return `0x${digits(guidHighWord(guid))}${digits(guidLowWord(guid))}`;
}

/** What tells apart the creatures of one entry. */
export const guidCounter = (guid: Guid): number => guidLowWord(guid) % 2 ** 24;
