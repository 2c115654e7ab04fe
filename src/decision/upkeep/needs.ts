import type { ItemCount } from '../../atlas/content.ts';
import { questLogOf } from '../../client/quest-log.ts';
import type { Mind } from '../memory.ts';
import { keptForTrades } from '../professions/materials.ts';

/** So many of an item are kept from sale and from being thrown away. */
export interface Need extends ItemCount {
  /** It is also looted before anything else, whatever has to go to make room. */
  isVital?: boolean;
}

function askedByQuests({ client: { atlas, view } }: Mind): Need[] {
  const needs: Need[] = [];
  for (const entry of questLogOf(view)) {
    const quest = atlas.find('quests', entry.quest);
    if (!quest) continue;
    const asked = quest.objectives.filter(({ kind }) => kind === 'item');
    for (const each of [...asked, quest.givenItem, ...(quest.sourceItems ?? [])]) {
      if (each && 'id' in each) needs.push({ id: each.id, count: each.count, isVital: true });
    }
  }
  return needs;
}

/**
 * All that the character needs, by item, under any Activity. Each source is a pure function of the view and the
 * atlas, so that nothing is sold between a restart and an Activity's first look round.
 */
export function needsOf(mind: Mind): Map<number, Need> {
  const needs = new Map<number, Need>();
  const all: Need[] = [...askedByQuests(mind), ...keptForTrades(mind)];
  for (const { id, count, isVital } of all) {
    const other = needs.get(id);
    needs.set(id, { id, count: count + (other?.count ?? 0), isVital: isVital || other?.isVital });
  }
  return needs;
}
