import type { Place } from '../../atlas/space.ts';
import { questLogOf } from '../../client/quest-log.ts';
import type { Mind } from '../memory.ts';
import { jobAt } from './efforts.ts';
import { asideOf, type Setback } from './journal.ts';
import type { Goal } from './method.ts';
import { type Hitch, Prospects } from './prospects.ts';

interface Named {
  id: number;
  name: string | null;
}

/** What a bot is doing about quests, for an operator. */
export interface QuestDetail {
  zone: number | null;
  log: (Named & { state: 'under_way' | 'ready' | 'failed' | 'set_aside' | Hitch })[];
  round: (Named & { step: Goal['kind']; place: Place })[];
  /** `retryInSeconds` is null for a quest that it has given up. */
  setAside: (Named & { reason: Setback; times: number; retryInSeconds: number | null })[];
  /** How many it has handed in, or found to be done. */
  done: number;
}

export function describeQuests(mind: Mind): QuestDetail {
  const { atlas, view, nowMs } = mind.client;
  const { journal } = mind.memory;
  const named = (id: number): Named => ({ id, name: atlas.find('quests', id)?.name ?? null });
  function stateOf(id: number): QuestDetail['log'][number]['state'] {
    const quest = atlas.find('quests', id);
    const prospect = quest ? new Prospects(mind).of(quest) : 'cannot_be_done';
    if (asideOf(mind, id)) return 'set_aside';
    return typeof prospect === 'string' ? prospect : prospect.stops.length > 1 ? 'under_way' : 'ready';
  }
  return {
    zone: journal.zone ?? null,
    log: questLogOf(view).map(({ quest, failed }) => ({
      ...named(quest),
      state: failed ? 'failed' : stateOf(quest),
    })),
    round: (view.inWorld ? (journal.round?.stops ?? []) : []).map((stop) => ({
      ...named(stop.quest),
      step: jobAt(mind, stop).goal.kind,
      place: stop.place,
    })),
    setAside: [...journal.aside.keys()].flatMap((id) => {
      const aside = asideOf(mind, id);
      if (!aside) return [];
      const { reason, strikes, untilMs } = aside;
      const retryInSeconds = Number.isFinite(untilMs) ? Math.ceil((untilMs - nowMs) / 1000) : null;
      return { ...named(id), reason, times: strikes.length, retryInSeconds };
    }),
    done: new Set([...journal.done, ...view.dialogue.rewarded]).size,
  };
}
