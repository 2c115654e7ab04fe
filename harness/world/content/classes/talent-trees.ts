import type { Talent } from '../../../../src/atlas/content.ts';
import type { Spell } from '../../../../src/atlas/spells.ts';

/** A talent with its spells, among them the further ranks that a trainer teaches to those who have it. */
export type Gift = Omit<Talent, 'classes'> & { spells: Spell[] };

type Terms = Pick<Talent, 'requires' | 'requiredSpell'> & { points?: number };

/** It takes as many `points` as it has spells, unless they are given. */
export const talent = (
  id: number,
  row: number,
  column: number,
  spells: Spell[],
  { points, ...terms }: Terms = {},
): Omit<Gift, 'tree'> => ({
  id,
  row,
  column,
  ranks: spells.slice(0, points).map((rank) => rank.id),
  ...terms,
  spells,
});

export const trees = (...three: Omit<Gift, 'tree'>[][]): Gift[] =>
  three.flatMap((gifts, tree) => gifts.map((gift) => ({ ...gift, tree })));
