import { teamOf } from '../atlas/classes.ts';
import type { Sheet } from '../atlas/quest-rules.ts';
import { startingReputation } from '../atlas/reputation.ts';
import { bankSlots, countIn, type Slot, usableSlots, wornSlots } from '../client/inventory.ts';
import { type QuestInLog, questLogOf } from '../client/quest-log.ts';
import { classOf, hasAura } from '../client/units.ts';
import { zoneAt } from '../travel/zones.ts';
import type { Mind } from './memory.ts';
import { ownerOf } from './upkeep/owner.ts';

/** The character as the quest rules see it, from what it has seen. Good for one decision. */
export function sheetOf(mind: Mind): Sheet {
  const { client, memory } = mind;
  const { atlas, view } = client;
  const { race, skillOf } = ownerOf(mind);
  let log: Map<number, QuestInLog> | undefined;
  let worn: Slot[] | undefined;
  let carried: Slot[] | undefined;
  return {
    level: view.self.level,
    race,
    class: classOf(view),
    team: teamOf(race),
    questState(quest) {
      log ??= new Map(questLogOf(view).map((entry) => [entry.quest, entry]));
      const entry = log.get(quest);
      if (!entry) return undefined;
      return entry.failed ? 'failed' : entry.complete ? 'finished' : 'unfinished';
    },
    wasRewarded: (quest) => memory.journal.done.has(quest) || view.dialogue.rewarded.includes(quest),
    skill: skillOf,
    reputation(id) {
      const faction = atlas.find('factions', id);
      if (!faction) return 0;
      return (
        startingReputation(faction, race, classOf(view)).points + (view.dialogue.standings[faction.slot] ?? 0)
      );
    },
    itemCount(id, where) {
      worn ??= wornSlots(view);
      carried ??= usableSlots(view);
      return (
        countIn(worn, id) +
        (where === 'worn' ? 0 : countIn(carried, id)) +
        (where === 'carriedOrBanked' ? countIn(bankSlots(view), id) : 0)
      );
    },
    hasAura: (spell) => hasAura(client, view.self, spell),
    knows: (spell) => view.spells.has(spell),
    isIn: (area) => zoneAt(atlas, client.mover.place())?.id === area,
  };
}
