import type { Cast } from '../../client/actions.ts';
import type { Deal } from '../../client/deals.ts';
import type { Goal } from '../../client/route.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import type { Address } from './speech.ts';

/** What a command leaves to be done over many frames. `npc` is whom it is to be done with. */
export type Job =
  | { kind: 'cast'; cast: Cast }
  | { kind: 'loot' }
  | { kind: 'equip' | 'unequip' | 'destroy'; items: Guid[] }
  | { kind: 'sell' | 'deposit'; npc: Guid; items: Guid[] }
  | { kind: 'buy' | 'withdraw'; npc: Guid; named: string }
  | { kind: 'repair' | 'listLessons' | 'learn' | 'listBank' | 'bind'; npc: Guid }
  | { kind: 'accept'; npc: Guid; quests: number[] }
  /** Of several rewards it takes that item, or the `best`, or else asks. */
  | { kind: 'handIn'; npc: Guid; quests: number[]; reward?: number | 'best' }
  | { kind: 'drop'; quests: number[] };

/** It outlasts a fight that interrupts it, so it holds its own progress. Plain data. */
export interface Errand<Kind extends Job['kind'] = Job['kind']> {
  id: number;
  job: Job & { kind: Kind };
  by: Player;
  replyTo: Address;
  untilMs: number;
  /** The items, spells, quests or corpses that it is through with, for better or worse. */
  settled: number[];
  /** What it will say at the end. */
  notes: string[];
  /** It comes even before a fight. */
  isPressing?: boolean;
  /** Nobody asked for it, so it says nothing of what fails. */
  isUnasked?: boolean;
}

/** A Task, with its input. */
export type Work =
  | { task: 'deal'; deal: Deal }
  | ({ task: 'goTo' } & Goal)
  | ({ task: 'cast'; readyAtMs: number } & Cast)
  | { task: 'lootCorpse'; corpse: Guid };

export interface Step {
  work: Work;
  /** What it is after, as in "I could not sell this". */
  aim: string;
  /** What is settled if it fails. With none, a failure ends the errand. */
  about?: number;
  /** With this, its success settles what it is about, and this is said. */
  note?: string;
}

/** What comes next in an errand: a step, or its last word, which may be empty. */
export type Stepper<Kind extends Job['kind']> = (mind: Mind, errand: Errand<Kind>) => Step | string;

export const dealing = (deal: Deal, aim: string, about?: number, note?: string): Step => ({
  work: { task: 'deal', deal },
  aim,
  about,
  note,
});
