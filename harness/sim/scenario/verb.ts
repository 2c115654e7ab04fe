import type { Assignment } from '../../../machines/activities/catalog.ts';
import type { ProfessionName } from '../../../src/atlas/professions.ts';
import type { Mark, Vote } from '../../../src/protocol/constants/group.ts';
import type { DeedKind } from './deeds.ts';
import type { Where } from './places.ts';

export const QUEST_STANDINGS = ['none', 'unfinished', 'finished', 'failed', 'done'] as const;
export type QuestStanding = (typeof QUEST_STANDINGS)[number];

export const INVITATIONS = ['group', 'duel', 'guild'] as const;

/** The kinds of value that a field can hold. A file's reader has a parser for each. */
export interface Terms {
  /** The name of a bot or a human. */
  character: string;
  enemy: string;
  /** The name of a character or an enemy. */
  unit: string;
  creature: number;
  item: number;
  spell: number;
  quest: number;
  object: number;
  questState: QuestStanding;
  profession: ProfessionName;
  place: Where;
  activity: Assignment;
  deed: DeedKind;
  reason: string;
  invitation: (typeof INVITATIONS)[number];
  mark: Mark;
  vote: Vote;
  /** A line of chat. */
  text: string;
  seconds: number;
  share: number;
  level: number;
  count: number;
  yards: number;
  facing: number;
  yesOrNo: boolean;
  opcode: number;
  bytes: Uint8Array;
}

export type Term = keyof Terms;

/** Each field's kind, with `?` if it may be left out. */
export type Fields = Record<string, Term | `${Term}?`>;

export type Values<Declared extends Fields> = {
  [Key in keyof Declared]: Declared[Key] extends `${infer Kind extends Term}?`
    ? Terms[Kind] | undefined
    : Terms[Declared[Key] & Term];
};

export type Subject = 'bot' | 'character' | 'enemy' | 'unit';

/** An event, an expectation or a human's step, as far as reading and documenting it go. */
export interface Verb<Declared extends Fields = Fields> {
  description: string;
  /** Whom `who` may name. A step has none. */
  who?: Subject;
  fields: Declared;
  /** What is wrong with values that are each right alone. */
  objection?(values: NoInfer<Values<Declared>>): string | undefined;
}
