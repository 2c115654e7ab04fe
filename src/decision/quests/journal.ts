import type { Place } from '../../atlas/space.ts';
import type { Mind } from '../memory.ts';
import type { ObjectiveType } from '../objective.ts';

/**
 * Why a quest is set aside: for how long at first, which doubles each time, and after how many times it is
 * given up and dropped from the log.
 */
const SETBACKS = {
  /** Its targets are all dead or used. */
  respawning: { seconds: 45, strikes: 8 },
  /** Other players are after the same targets. */
  contested: { seconds: 120, strikes: 12 },
  /** Nothing stands where the atlas has it. */
  absent: { seconds: 120, strikes: 4 },
  /** Its targets have too much company, or the character has died at it. A new level ends the wait. */
  too_dangerous: { seconds: 180, strikes: 8 },
  unreachable: { seconds: 600, strikes: 3 },
  /** The drop or the credit does not come. */
  yields_nothing: { seconds: 0, strikes: 1 },
  no_progress: { seconds: 900, strikes: 3 },
  /** The server will not give it, or not take it. */
  refused: { seconds: 300, strikes: 2 },
  /** Its time ran out, or its ward was lost. */
  failed: { seconds: 240, strikes: 3 },
  /** Nothing in the bags can make way for its item. */
  no_room: { seconds: 300, strikes: 8 },
  /** What came with it is gone, and is given again when it is taken again. */
  item_lost: { seconds: 1, strikes: 3 },
  /** It was dropped to make room in the log. */
  crowded_out: { seconds: 3600, strikes: 2 },
} as const;

export type Setback = keyof typeof SETBACKS;

export interface Aside {
  reason: Setback;
  /** Infinite once it is given up. */
  untilMs: number;
  /** Each setback since the quest last got any further. */
  strikes: Setback[];
  level: number;
}

/** How one step of a quest has gone since it last got any further. */
export interface Effort {
  /** How much of the step was then left to do. */
  left: number;
  /** The chance that all its tries would have brought nothing, were the atlas right. */
  odds: number;
  tries: number;
  failures: number;
  /** What the last of those points to. */
  blame?: Setback;
  deaths: number;
  ms: number;
  /** By `spotOf`, until when each place where it found nothing to try is not worth another look. */
  searched: Map<number, number>;
  /** What it found instead. */
  saw?: 'spent' | 'contested' | 'guarded';
  /** When it began to wait for its targets to show up. */
  lingeredAtMs?: number;
}

/** One step of a quest in a round. */
export interface Stop {
  quest: number;
  step: number;
  /** Which of the step's sources are within the character's means. */
  sources: number[];
  /** It looks only at the spots whose guards are no higher. */
  guardLevel: number;
  place: Place;
}

/** The Objective last chosen for a step, until its outcome has been booked. */
export interface Attempt {
  quest: number;
  step: number;
  type: ObjectiveType;
  subject: number;
  /** That it gets the step further; 0 for a walk, or a fight with a guard. */
  chance: number;
  atMs: number;
  from: Place;
  isOnSite: boolean;
  /** Its chart got as far as the deed. */
  isTried?: true;
}

/** What a bot keeps in mind about quests. All of it can be found out again. */
export interface Journal {
  /** Handed in, or taken to have been because the giver no longer offers it. */
  done: Set<number>;
  /** Not on offer when its giver was last asked. If the quests before it prove to be done, so is it. */
  unlisted: Set<number>;
  aside: Map<number, Aside>;
  efforts: Map<number, Effort>;
  attempt?: Attempt;
  /** Its last attempt has failed. It kills something before the next, so that a run of those is not all loss. */
  isRebuffed?: boolean;
  /** Where it works. */
  zone?: number;
  /** Its plan, good until `untilMs` or until the state that `stamp` sums up changes. */
  round?: { stamp: number; untilMs: number; zone: number | undefined; stops: Stop[]; isWaiting: boolean };
}

export const createJournal = (): Journal => ({
  done: new Set(),
  unlisted: new Set(),
  aside: new Map(),
  efforts: new Map(),
});

const LONGEST_WAIT_SECONDS = 2400;
const STEPS_PER_QUEST = 16;

export const effortKey = (quest: number, step: number): number => quest * STEPS_PER_QUEST + step;

export function forgetEfforts({ efforts }: Journal, quest: number): void {
  for (let step = 0; step < STEPS_PER_QUEST; step++) efforts.delete(effortKey(quest, step));
}

/** `leastSeconds` is for a wait whose length the caller knows better. */
export function setAside({ memory, client }: Mind, quest: number, reason: Setback, leastSeconds = 0): void {
  const { journal } = memory;
  const strikes = [...(journal.aside.get(quest)?.strikes ?? []), reason];
  const times = strikes.filter((strike) => strike === reason).length;
  const { seconds, strikes: most } = SETBACKS[reason];
  const waitSeconds = Math.min(Math.max(seconds * 2 ** (times - 1), leastSeconds), LONGEST_WAIT_SECONDS);
  const untilMs = times >= most ? Number.POSITIVE_INFINITY : client.nowMs + waitSeconds * 1000;
  journal.aside.set(quest, { reason, untilMs, strikes, level: client.view.self.level });
  journal.round = journal.attempt = undefined;
  journal.isRebuffed ||= reason === 'too_dangerous';
  forgetEfforts(journal, quest);
}

/** Why the quest is set aside just now, if it is. */
export function asideOf({ memory, client }: Mind, quest: number): Aside | undefined {
  const aside = memory.journal.aside.get(quest);
  if (!aside || aside.untilMs <= client.nowMs) return undefined;
  return aside.reason === 'too_dangerous' && client.view.self.level > aside.level ? undefined : aside;
}
