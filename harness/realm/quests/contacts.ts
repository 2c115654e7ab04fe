import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Quest, QuestContact } from '../../../src/atlas/content.ts';
import { remembered } from '../../../src/runtime/remembered.ts';

export interface Business {
  gives: Quest[];
  takes: Quest[];
}

const NO_BUSINESS: Business = { gives: [], takes: [] };

const businesses = remembered((atlas: Atlas) => {
  const all: Record<QuestContact['kind'], Map<number, Business>> = {
    creature: new Map(),
    gameObject: new Map(),
    item: new Map(),
  };
  const of = ({ kind, id }: QuestContact): Business => {
    const business = all[kind].get(id) ?? { gives: [], takes: [] };
    all[kind].set(id, business);
    return business;
  };
  for (const quest of atlas.table('quests')) {
    for (const giver of quest.givers) of(giver).gives.push(quest);
    for (const ender of quest.enders) of(ender).takes.push(quest);
  }
  return all;
});

/** The quests that a kind of creature, object or item gives and takes. */
export const businessOf = (atlas: Atlas, { kind, id }: QuestContact): Business =>
  businesses(atlas)[kind].get(id) ?? NO_BUSINESS;
