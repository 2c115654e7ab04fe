import type { Point } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';
import { createForm, type Form, type Tally } from './form.ts';
import type { Plan } from './plan.ts';

/** Why a boss has been left. A party comes back to it once, after the others, unless that `isFinal`. */
export interface Setback {
  why: string;
  isFinal: boolean;
  /** There was nothing to kill. */
  isAbsent?: true;
}

/** A party that dies one by one, and never all at once, has a wipe counted for each time its number. */
export interface Losses {
  wipes: number;
  deaths: number;
}

/** A party's own record of one run. Plain data. Without it a party only walks again where it has been. */
export interface Expedition {
  map: number;
  beganAtMs: number;
  plan?: Plan;
  /** Until when the plan stands, unless something happens. */
  holdsUntilMs: number;
  /** Of an advance: its camp is to be moved on before anybody stops there, or to be reached whatever attacks. */
  pace?: 'stage' | 'dash';
  /** The `changes` of the object that is being operated, before it was. */
  objectChanges?: number;

  /** Where each kind of creature was last seen dead. */
  slain: Map<number, Point>;
  /** Spawns: of creatures that were seen dead, and of doors that were last seen open. */
  dead: Set<number>;
  opened: Set<number>;
  /** How often each object's spawn has been tried. */
  tries: Map<number, number>;
  /** How many of the places where a creature may be have been looked at. */
  searched: Map<number, number>;
  /** Pulls that came to nothing, by target; and the creatures that are therefore walked past. */
  misses: Map<Guid, number>;
  ignored: Set<Guid>;
  /** Foes that neither side can get at. */
  deadlocked: Set<Guid>;
  setbacks: Map<number, Setback>;
  /** A door has stayed shut for want of a key whose bearer is dead. */
  hasLostKey?: boolean;

  /** The boss that it is bound for, and its losses on the way to that. */
  leg?: { boss: number } & Losses;
  /** When it last won a fight or came nearer than ever to its goal. Waiting for a member does not count against it. */
  progress: { atMs: number; goal: string; yards: number };
  losses: Losses;
  /** The bots whose present death has been counted. */
  fallen: Set<Guid>;
  isWiped: boolean;
  /** When the first member was last back inside. */
  returnedAtMs?: number;
  fight?: Tally;
  foughtAtMs: number;
  form: Form;
  /** Since when each member has been missed, and where it last was. */
  missed: Map<Guid, { sinceMs: number; at?: Point; movedAtMs: number }>;
  /** Since when it has waited for members to rest or gather. */
  waitingSinceMs?: number;
  gatheringSinceMs?: number;
  /** How often it has moved camp for a pull since its last fight. */
  shuffles: number;
  /** How often, since the last fight, it has moved camp for a pull and found none to make from there. */
  turnabouts: number;
  /** It has gone to and fro for that reason, and now camps only where it keeps its target in view. */
  campsNear?: boolean;
}

export const createExpedition = (map: number, nowMs: number): Expedition => ({
  map,
  beganAtMs: nowMs,
  holdsUntilMs: 0,
  slain: new Map(),
  dead: new Set(),
  opened: new Set(),
  tries: new Map(),
  searched: new Map(),
  misses: new Map(),
  ignored: new Set(),
  deadlocked: new Set(),
  setbacks: new Map(),
  progress: { atMs: nowMs, goal: '', yards: 0 },
  losses: { wipes: 0, deaths: 0 },
  fallen: new Set(),
  shuffles: 0,
  turnabouts: 0,
  isWiped: false,
  foughtAtMs: Number.NEGATIVE_INFINITY,
  form: createForm(),
  missed: new Map(),
});

export function forgetGround({ slain, dead, opened, tries, searched, ignored }: Expedition): void {
  for (const known of [slain, dead, opened, tries, searched, ignored]) known.clear();
}

export function countOne<Key>(counts: Map<Key, number>, key: Key): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}
