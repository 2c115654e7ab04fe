import type { Condition } from './conditions.ts';
import type { ItemCount, SkillLevel } from './measures.ts';

/** A `Creature`, `GameObject` or `Item` that gives or takes a quest. */
export interface QuestContact {
  kind: 'creature' | 'gameObject' | 'item';
  id: number;
}

export type QuestObjective =
  /** To kill or use it, or with `spell` to cast that on it. `slot` is its counter in the quest log. */
  | { kind: 'creature' | 'gameObject'; id: number; count: number; slot: number; spell?: number }
  | { kind: 'item'; id: number; count: number }
  /** To walk into any one of these `AreaTrigger`s. */
  | { kind: 'explore'; triggers: number[] }
  /** Something that a script reports, such as the end of an escort or of a talk. */
  | { kind: 'event' }
  | { kind: 'reputation'; faction: number; points: number }
  | { kind: 'copper'; count: number };

export interface QuestReward {
  /** For a character of the quest's level. */
  experience?: number;
  copper?: number;
  items?: ItemCount[];
  /** One of these; a client names it by its place in the list. */
  choices?: ItemCount[];
  reputation?: { faction: number; points: number }[];
  /** Cast on the character. */
  spell?: number;
}

export interface Quest {
  id: number;
  name: string;
  level: number;
  minLevel: number;
  /** An `Area`, or below 0 a heading such as a class or a profession. */
  zone: number;
  givers: QuestContact[];
  enders: QuestContact[];
  objectives: QuestObjective[];
  reward: QuestReward;
  maxLevel?: number;
  /** 1 elite, 41 against players, 62 raid, 81 dungeon. */
  type?: number;
  players?: number;
  flags?: number;
  classes?: number;
  races?: number;
  requiredSkill?: SkillLevel;
  minReputation?: { faction: number; points: number };
  /** Offered only below this. */
  maxReputation?: { faction: number; points: number };
  condition?: Condition;
  /** Any one list will do: all of its quests must be rewarded, and those with a negative id be in the log. */
  after?: number[][];
  /** Taking or finishing any of these closes it. */
  excludes?: number[];
  /** The quest that is offered when it is handed in. */
  next?: number;
  /** The quest that it only leads the way to. */
  leadsTo?: number;
  /** Offered only during this game event. */
  event?: number;
  repeatable?: true;
  /** Handed in without being taken first. */
  instant?: true;
  limitSeconds?: number;
  /** Handed over when it is taken. */
  givenItem?: ItemCount;
  /** Cast on the character when it is taken. */
  givenSpell?: number;
  /** Items that drop for it, to be made into the ones that it asks for; a count of 0 is a whole stack. */
  sourceItems?: ItemCount[];
}
