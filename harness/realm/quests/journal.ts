import type { Quest } from '../../../src/atlas/content.ts';
import type { QuestState } from '../../../src/atlas/quest-rules.ts';
import type { Timer } from '../clock.ts';

/** A quest in the log. */
export interface Entry {
  readonly quest: Quest;
  slot: number;
  state: QuestState;
  /** By an objective's `slot`. */
  readonly counters: number[];
  /** By item: how many of those asked for the character was last known to own. */
  readonly items: Map<number, number>;
  /** Its place has been explored, or its escort or talk is over. */
  hasHappened: boolean;
  /** Of a timed quest. It stands still while the character is logged out. */
  clock?: { leftMs: number; running?: { sinceMs: number; timer: Timer } };
}

/** Quests by id, once for each time that it happened, in order. */
export type QuestHistory = Record<'accepted' | 'done' | 'failed' | 'abandoned', number[]>;

/** What a character has to do with quests and factions. */
export class Journal {
  /** By quest. */
  readonly log = new Map<number, Entry>();
  readonly rewarded = new Set<number>();
  /** By faction, where it is no longer as the character started. `gained` is on top of that. */
  readonly standings = new Map<number, { gained: number; flags: number }>();
  history: QuestHistory = { accepted: [], done: [], failed: [], abandoned: [] };
  /** False once the log has gained a quest, or a standing or the character's items have changed. */
  isReviewed = false;
  reviewedCopper = 0;

  enter(entry: Entry): void {
    this.log.set(entry.quest.id, entry);
    this.isReviewed = false;
  }

  setStanding(faction: number, standing: { gained: number; flags: number }): void {
    this.standings.set(faction, standing);
    this.isReviewed = false;
  }

  isWorkingOn(quest: number): boolean {
    return this.log.get(quest)?.state === 'unfinished';
  }

  copyOfHistory(): QuestHistory {
    const { accepted, done, failed, abandoned } = this.history;
    return { accepted: [...accepted], done: [...done], failed: [...failed], abandoned: [...abandoned] };
  }

  get unfinished(): Entry[] {
    return [...this.log.values()].filter(({ state }) => state === 'unfinished');
  }
}
