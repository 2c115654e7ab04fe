import type { Item } from '../../../../src/atlas/content.ts';
import type { Enchantment, Spell } from '../../../../src/atlas/spells.ts';
import { idOf, type Material } from './materials.ts';

/** How a spell is learnt: by the spell that teaches it, at a price, from a trainer or else a book. */
export interface Teaching {
  spell: number;
  copper: number;
  isBook: boolean;
}

export const taught = (spell: number, copper: number): Teaching => ({ spell, copper, isBook: false });
export const read = (spell: number, copper: number): Teaching => ({ spell, copper, isBook: true });
/** It comes with the profession. */
export const KNOWN = undefined;

/** What a recipe yields, and the spells that this needs. An item that the world already has is only named. */
export type Yield = { name: string; spells?: Spell[] } & (
  | { item: Item; count?: number }
  | { enchantment: Enchantment; equipment: Spell['equipment'] }
);

export type Workshop = Pick<Spell, 'tools' | 'focus'>;

export type RecipeRow = [
  spell: number,
  teaching: Teaching | undefined,
  skills: [needed: number, yellow: number, grey: number],
  castSeconds: number,
  yields: (skillNeeded: number) => Yield,
  reagents: Partial<Record<Material, number>>,
  workshop?: Workshop,
];

export const Focus = { anvil: 1, forge: 3, fire: 4 } as const;

const using = (...tools: Material[]): Workshop => ({ tools: tools.map(idOf) });

export const FORGE: Workshop = { focus: Focus.forge };
export const FIRE: Workshop = { focus: Focus.fire };
export const ANVIL: Workshop = { focus: Focus.anvil, ...using('hammer') };
export const BENCH: Workshop = { focus: Focus.anvil, ...using('hammer', 'wrench') };
export const ROD = {
  copper: using('copperRod'),
  silver: using('silverRod'),
  gold: using('goldRod'),
  electrum: using('electrumRod'),
};
