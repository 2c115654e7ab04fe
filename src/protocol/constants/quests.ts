/** The mark over a giver's head, and the `icon` of a quest in its list. */
export const GiverStatus = {
  none: 0,
  /** It has a quest for a higher level. */
  unavailable: 1,
  /** It has a quest that is grey. */
  chat: 2,
  incomplete: 3,
  /** In a list, any quest that can be handed in; over a head, only a repeatable one. */
  handIn: 4,
  available: 5,
  reward: 7,
} as const;

/** In `SMSG_QUESTGIVER_QUEST_INVALID` and `SMSG_QUESTGIVER_QUEST_FAILED`. */
export const QuestRefusal = {
  requirements: 0,
  bagsFull: 4,
  wrongRace: 6,
  onlyOneTimed: 12,
  alreadyOn: 13,
  duplicateItem: 17,
} as const;

export const QuestFlag = {
  stayAlive: 0x1,
  partyAccept: 0x2,
  sharable: 0x8,
  hiddenRewards: 0x200,
  /** Rewarded as soon as it is finished. */
  autoRewarded: 0x400,
} as const;

/** CMaNGOS sets `complete` as soon as a quest's place is explored or its event is over, whatever else is left. */
export const QuestSlotState = { complete: 0x1, failed: 0x2 } as const;

const COUNTER_BITS = 6;
const COUNTER_MASK = (1 << COUNTER_BITS) - 1;
const STATE_SHIFT = 24;

/** These read and make the second word of a slot of the quest log. Items are not counted there. */
export const questCounter = (word: number, objectiveSlot: number): number =>
  (word >>> (COUNTER_BITS * objectiveSlot)) & COUNTER_MASK;
export const questSlotState = (word: number): number => word >>> STATE_SHIFT;
export const questProgressWord = (counters: number[], state: number): number =>
  counters.reduce(
    (word, count, i) => word | ((count & COUNTER_MASK) << (COUNTER_BITS * i)),
    state << STATE_SHIFT,
  );

/** Added to a game object's id where a creature's could stand. */
export const GAME_OBJECT_TARGET = 0x80000000;

export const FactionFlag = {
  visible: 0x1,
  atWar: 0x2,
  hidden: 0x4,
  neverVisible: 0x8,
  peaceForced: 0x10,
  inactive: 0x20,
} as const;
export const FACTION_SLOTS = 64;
