import type { Plot } from '../plots.ts';

/** Where the ids of each zone's own things begin, and how many it may have. Creatures, objects and items count apart. */
const BLOCKS = {
  quest: [20_000, 256],
  creature: [400_000, 256],
  object: [400_000, 256],
  item: [400_000, 256],
  // The servers keep these two in 16 bits.
  menu: [1000, 50],
  trigger: [20_000, 20],
} as const;
export type Numbered = keyof typeof BLOCKS;

export function idIn({ id }: Plot, kind: Numbered, ordinal: number): number {
  const [first, size] = BLOCKS[kind];
  if (ordinal >= size) throw new Error(`zone ${id} has run out of ${kind} ids`);
  return first + size * id + ordinal;
}

/** Counting back from the end of its zone's block, from 0. Nothing for an id that is in no block. */
export function placeFromLast(quest: number): number | undefined {
  const [first, size] = BLOCKS.quest;
  return quest < first ? undefined : size - 1 - ((quest - first) % size);
}

export const questFromLast = (plot: Plot, place: number): number =>
  idIn(plot, 'quest', BLOCKS.quest[1] - 1 - place);

/** What all zones share. */
export const FIRST_TROPHY = 200_000;
export const FIRST_REWARD = 210_000;
export const STRAY_ITEM = FIRST_TROPHY;
