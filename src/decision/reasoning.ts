import type { Mind } from './memory.ts';
import type { Objective, ObjectiveType } from './objective.ts';

const CANDIDATES_KEPT = 5;

/** One of several things of a kind. The cheapest wins. */
export interface Candidate {
  /** Of a creature, a zone or a skill. */
  id: number;
  level?: number;
  /** Infinite for one that was ruled out. */
  price: number;
  /** It had lost before all that speaks against it was added. */
  isAtLeast?: boolean;
}

export type Contest = 'prey' | 'huntingGround' | 'zone' | 'profession';

/** How a bot came to its present Objective. It is noted as the choice is made, and nothing but an operator reads it. */
export interface Reasoning {
  atMs: number;
  /** What it asked first, in order, and found not to be so. */
  passed: string[];
  reason?: string;
  interrupted?: ObjectiveType;
  weighed?: Partial<Record<Contest, Candidate[]>>;
}

/** A choice is made in one go, so there is one at a time. */
let underWay: Reasoning | undefined;
let explained: unknown;

/** Makes a choice, and remembers its reasons if it is of an Objective. */
export function deliberate<Answer>(mind: Mind, choose: () => Answer, interrupted?: ObjectiveType): Answer {
  const reasoning: Reasoning = { atMs: mind.client.nowMs, passed: [], interrupted };
  underWay = reasoning;
  try {
    const answer = choose();
    if (typeof answer !== 'object' || answer === null || !('type' in answer)) return answer;
    if (answer !== explained) reasoning.reason = undefined;
    mind.memory.reasoning = reasoning;
    return answer;
  } finally {
    underWay = explained = undefined;
  }
}

/**
 * Names one step of a choice, for the inspector, and passes its answer on.
 *
 * @example
 * because('it has a corpse to loot', nextCorpse(mind)) ?? because('it sees prey', nextHunt(mind))
 */
export function because(reason: string, answer: Objective): Objective;
export function because(reason: string, answer: Objective | false | undefined): Objective | undefined;
export function because<const Own extends { type: string }>(reason: string, answer: Own): Own;
export function because<const Own extends { type: string }>(
  reason: string,
  answer: Own | false | undefined,
): Own | undefined;
export function because(reason: string, answer: object | false | undefined): object | undefined {
  if (!underWay) return answer || undefined;
  if (!answer) {
    if (!underWay.passed.includes(reason)) underWay.passed.push(reason);
    return undefined;
  }
  // A step within this one has said it better.
  if (answer !== explained) underWay.reason = reason;
  explained = answer;
  return answer;
}

/** Notes the best few of what a choice compared. */
export function weigh<Thing>(contest: Contest, things: Thing[], describe: (thing: Thing) => Candidate): void {
  if (!underWay || things.length === 0) return;
  const candidates = things.map(describe).sort((a, b) => a.price - b.price || 0);
  underWay.weighed ??= {};
  underWay.weighed[contest] = candidates.slice(0, CANDIDATES_KEPT);
}
