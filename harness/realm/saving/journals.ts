import type { QuestState } from '../../../src/atlas/quest-rules.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';
import { EXPLORED_WORDS } from '../quests/exploring.ts';
import type { QuestHistory } from '../quests/journal.ts';
import { leftMsOf, newEntry, writeSlot } from '../quests/log.ts';

export interface StoredJournal {
  log: {
    quest: number;
    slot: number;
    state: QuestState;
    counters: number[];
    hasHappened: boolean;
    leftMs?: number;
  }[];
  rewarded: number[];
  standings: { faction: number; gained: number; flags: number }[];
  /** The words of `PlayerField.exploredZones`. */
  explored: number[];
  history: QuestHistory;
}

export function journalOf(player: Player): StoredJournal {
  const { log, rewarded, standings } = player.journal;
  return {
    log: [...log.values()].map(({ quest, slot, state, counters, hasHappened, clock }) => ({
      quest: quest.id,
      slot,
      state,
      counters: [...counters],
      hasHappened,
      ...(clock && { leftMs: leftMsOf(player, clock) }),
    })),
    rewarded: [...rewarded],
    standings: [...standings].map(([faction, standing]) => ({ faction, ...standing })),
    explored: [
      ...player.fields.subarray(PlayerField.exploredZones, PlayerField.exploredZones + EXPLORED_WORDS),
    ],
    history: player.journal.copyOfHistory(),
  };
}

/** As on the emulators, a quest that the realm no longer knows is dropped, and no escort goes on. */
export function restoreJournal(player: Player, stored: StoredJournal): void {
  const { journal, world } = player;
  for (const { quest: id, slot, state, counters, hasHappened, leftMs } of stored.log) {
    const quest = world.atlas.find('quests', id);
    if (!quest) continue;
    const clock = leftMs === undefined ? undefined : { leftMs };
    journal.enter({ ...newEntry(quest, slot), state, counters: [...counters], hasHappened, clock });
    writeSlot(player, slot);
  }
  for (const quest of stored.rewarded) journal.rewarded.add(quest);
  for (const { faction, ...standing } of stored.standings) journal.setStanding(faction, standing);
  for (const [index, word] of stored.explored.entries()) player.set(PlayerField.exploredZones + index, word);
  journal.history = structuredClone(stored.history);
}
