/** Where the ids of dungeons' own things begin, and how many a dungeon may have. Its level chooses its block. */
const BLOCKS = {
  creature: [96_000, 20],
  object: [96_000, 20],
  item: [97_000, 10],
  lock: [3000, 10],
  loot: [1000, 10],
  // Some packets give a spell 16 bits.
  spell: [42_000, 20],
  creatureSpawn: [8_000_000, 1000],
  objectSpawn: [8_000_000, 1000],
} as const;

export type NextId = (kind: keyof typeof BLOCKS) => number;

export function idsAt(level: number): NextId {
  const used = new Map<string, number>();
  return (kind) => {
    const [first, size] = BLOCKS[kind];
    const ordinal = used.get(kind) ?? 0;
    if (ordinal >= size) throw new Error(`the dungeon of level ${level} has run out of ${kind} ids`);
    used.set(kind, ordinal + 1);
    return first + size * level + ordinal;
  };
}
