import type { Plot } from './plots.ts';

/**
 * CMaNGOS lets nobody fish in a zone whose id is not in its own code. So the first chain borrows, by map and from
 * south to north, ids for which that code asks the skill that this world does. A few are left for start zones.
 */
const BORROWED = [
  { firstChain: [12, 40, 38, 44, 10, 33, 47, 28], nextStarts: [1, 85, 130] },
  { firstChain: [14, 17, 148, 331, 406, 405, 357, 440], nextStarts: [141] },
];

/** The game has no area of these ids, so no server's script takes an interest in them. */
const FIRST_OWN_AREA = 4000;

export function areaIdOf({ id, chain, map, north }: Plot): number {
  const { firstChain, nextStarts } = BORROWED[map];
  const borrowed = chain === 0 ? firstChain[north] : north === 0 ? nextStarts[chain - 1] : undefined;
  return borrowed ?? FIRST_OWN_AREA + id - 1;
}
