import { remembered } from '../runtime/remembered.ts';
import type { Atlas } from './atlas.ts';

const indexes: ((atlas: Atlas) => unknown)[] = [];

/**
 * Declares a table that is derived from the whole of an atlas, and shared by all bots.
 *
 * @example const innkeepersOf = atlasIndex((atlas) => atlas.table('creatures').filter(isInnkeeper));
 */
export function atlasIndex<Index>(build: (atlas: Atlas) => Index): (atlas: Atlas) => Index {
  const index = remembered(build);
  indexes.push(index);
  return index;
}

/** Builds now what would otherwise be built by the first bot to ask. */
export function buildIndexes(atlas: Atlas): void {
  for (const index of indexes) index(atlas);
}
