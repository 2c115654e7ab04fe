import type { Profile } from '../../profiles/profile.ts';
import { flatDistance, type Place } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import type { Random } from '../runtime/random.ts';
import type { TravelMemory } from '../travel/travel-memory.ts';
import type { Attention } from './commands/hearing.ts';
import type { Outbox } from './commands/speech.ts';
import type { Allegiance, StandingOrders } from './commands/standing-orders.ts';
import type { CommandTable } from './commands/table.ts';
import { threatsInView } from './danger.ts';
import type { FailureReason } from './failure.ts';
import type { Trail } from './follow/trail.ts';
import type { MarketMemory } from './market/share.ts';
import type { ObjectiveType } from './objective.ts';
import type { Briefing } from './party/briefing.ts';
import type { Etiquette } from './party/etiquette.ts';
import { type Past, recount } from './persona/past.ts';
import type { Rhythm } from './persona/pauses.ts';
import type { Persona } from './persona/persona.ts';
import type { Undertaking } from './professions/plan.ts';
import { createJournal, type Journal } from './quests/journal.ts';
import type { Reasoning } from './reasoning.ts';

const MAX_AVOIDED = 256;
const MAX_FAILURES = 10;
const MAX_DEATHS = 16;
const KILLER_YARDS = 10;
/** Less than it takes to rest, and then lose a fight. */
const RISING_MS = 45_000;

export interface Failure {
  objective: ObjectiveType;
  reason: FailureReason;
  place: Place;
  atMs: number;
}

export interface Death {
  place: Place;
  atMs: number;
  /** The kinds of creature that stood over the corpse. */
  killers: number[];
  /** It had only just risen from the one before. */
  isOnRising?: boolean;
}

export interface Upkeep {
  /** The trip to town that it is on: where it left off, and how many counters it has been to. */
  trip?: { from: Place; beganAtMs: number; calls: number };
  lastTrip?: { from: Place; endedAtMs: number };
  /** When it next thinks about a trip; during one, when it last did. */
  reviewAtMs: number;
  /** A stamp of its belongings as they were when it last found no chore to do. */
  tidyAt?: number;
  /** It has said that it leaves nodes and skins for want of room, and has had none since. */
  isCramped?: boolean;
  /** The guids of stacks that it would keep, but sells for the room. */
  shed?: number[];
}

/** What a bot remembers beyond its world view: only what went wrong, so that it does not loop. */
export interface Memory {
  avoidedUntilMs: Partial<Record<ObjectiveType, Map<number, number>>>;
  failures: Failure[];
  deaths: Death[];
  roseAtMs?: number;
  upkeep: Upkeep;
  travel: TravelMemory;
  undertaking?: Undertaking;
  journal: Journal;
  reasoning?: Reasoning;
  /** What its party last told it. */
  party?: Briefing;
  /** The last remark of its party's plan that it has passed on. */
  remarked?: string;
  etiquette?: Etiquette;
  allegiance?: Allegiance;
  /** Absent until a master has given one. */
  orders?: StandingOrders;
  /** What it has yet to say. */
  outbox?: Outbox;
  attention?: Attention;
  trail?: Trail;
  /** A bot has both of these or neither. */
  persona?: Persona;
  past?: Past;
  rhythm?: Rhythm;
  /** The members of its group whom it has taken note of. */
  company?: number[];
  /** `auto` has chosen its Activity: no operator or party is waiting on it. */
  isOwnChoice?: boolean;
  /** Only a bot of a fleet has a share in the market. */
  market?: MarketMemory;
  /** What the last call said of a hunter's beast that did not come. */
  absentPet?: 'dead' | 'none';
  /** What its kills have shown of its own strength. */
  damagePerSecond: number;
  /** The further risk that it takes for want of safer prey, until it dies. */
  daring: number;
  /** Until then it is among camps that it cannot pick and choose from, and rests as if for two at a time. */
  waryUntilMs: number;
  /** The shares of its health and mana that a kill usually takes. */
  toll: { health: number; mana: number };
}

/** All that a decision may depend on. */
export interface Mind {
  readonly client: Client;
  readonly profile: Profile;
  readonly memory: Memory;
  readonly random: Random;
  /** The chat commands, with those of scripts. */
  readonly commands?: CommandTable;
}

export const createMemory = (): Memory => ({
  avoidedUntilMs: {},
  failures: [],
  deaths: [],
  upkeep: { reviewAtMs: 0 },
  travel: { setbacks: [] },
  journal: createJournal(),
  damagePerSecond: 0,
  daring: 0,
  waryUntilMs: 0,
  toll: { health: 0.4, mana: 0.35 },
});

export function avoid(
  { memory, client }: Mind,
  objective: ObjectiveType,
  subject: number,
  forMs: number,
): void {
  const avoided = memory.avoidedUntilMs[objective] ?? new Map<number, number>();
  memory.avoidedUntilMs[objective] = avoided;
  for (const [old, untilMs] of avoided) {
    if (untilMs <= client.nowMs || avoided.size >= MAX_AVOIDED) avoided.delete(old);
  }
  avoided.set(subject, Math.max(avoided.get(subject) ?? 0, client.nowMs + forMs));
}

/**
 * Whether an Objective has failed on this subject lately, so that it is not to be asked for yet.
 *
 * @example if (isAvoided(bot, 'hunt', unit.guid)) continue;
 */
export const isAvoided = (
  { memory, client }: Mind,
  objective: ObjectiveType | (string & {}),
  subject: number,
): boolean => (memory.avoidedUntilMs[objective as ObjectiveType]?.get(subject) ?? 0) > client.nowMs;

export const avoidsAny = ({ memory, client }: Mind, objective: ObjectiveType): boolean =>
  [...(memory.avoidedUntilMs[objective]?.values() ?? [])].some((untilMs) => untilMs > client.nowMs);

export function rememberFailure(
  { memory, client }: Mind,
  objective: ObjectiveType,
  reason: FailureReason,
): Failure {
  const failure = { objective, reason, place: client.mover.place(), atMs: client.nowMs };
  memory.failures = [...memory.failures, failure].slice(-MAX_FAILURES);
  return failure;
}

export function rememberDeath(mind: Mind): void {
  const { memory, client } = mind;
  const place = client.mover.place();
  const killers = threatsInView(client).flatMap((threat) =>
    flatDistance(threat, place) < KILLER_YARDS ? threat.entry : [],
  );
  recount(mind, { kind: 'died', killer: killers[0] });
  // Its gear may be broken now.
  memory.daring = memory.damagePerSecond = 0;
  // What could not be reached from here may be from the graveyard.
  memory.avoidedUntilMs.scout = undefined;
  const isOnRising = memory.roseAtMs !== undefined && client.nowMs - memory.roseAtMs < RISING_MS;
  memory.deaths = [...memory.deaths, { place, atMs: client.nowMs, killers, isOnRising }].slice(-MAX_DEATHS);
}

export const deathsWithin = ({ memory, client }: Mind, ms: number): Death[] =>
  memory.deaths.filter(({ place, atMs }) => client.nowMs - atMs < ms && place.map === client.view.map);
