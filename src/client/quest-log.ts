import { QuestSlotState, questCounter, questSlotState } from '../protocol/constants/quests.ts';
import { PlayerField, QUEST_LOG_SLOT_WORDS, QUEST_LOG_SLOTS } from '../protocol/update-fields.ts';
import type { WorldView } from './world-view.ts';

export interface QuestInLog {
  slot: number;
  quest: number;
  /** Of creatures and objects, by the objective's `slot`. Items are not counted here. */
  counts: number[];
  /** CMaNGOS says so once the place is explored or the event is over, whatever else is left. */
  complete: boolean;
  failed: boolean;
}

function readSlot({ fields }: WorldView, slot: number): QuestInLog {
  const at = PlayerField.questLog + slot * QUEST_LOG_SLOT_WORDS;
  const state = questSlotState(fields[at + 1]);
  return {
    slot,
    quest: fields[at],
    counts: [0, 1, 2, 3].map((objective) => questCounter(fields[at + 1], objective)),
    complete: (state & QuestSlotState.complete) !== 0,
    failed: (state & QuestSlotState.failed) !== 0,
  };
}

const questAt = ({ fields }: WorldView, slot: number): number =>
  fields[PlayerField.questLog + slot * QUEST_LOG_SLOT_WORDS];

/**
 * The quests that the character has taken, with its progress in each.
 *
 * @example questLogOf(bot.view).length
 */
export function questLogOf(view: WorldView): QuestInLog[] {
  const log: QuestInLog[] = [];
  for (let slot = 0; slot < QUEST_LOG_SLOTS; slot++) {
    if (questAt(view, slot) !== 0) log.push(readSlot(view, slot));
  }
  return log;
}

export function inQuestLog(view: WorldView, quest: number): QuestInLog | undefined {
  for (let slot = 0; slot < QUEST_LOG_SLOTS; slot++) {
    if (questAt(view, slot) === quest) return readSlot(view, slot);
  }
  return undefined;
}
