import type { BotActor } from '../../actors/bot-actor.ts';
import type { Fleet } from '../../actors/fleet.ts';
import type { Repertoire } from '../../machines/repertoire.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Clock } from './clock/clock.ts';
import type { Host } from './host.ts';
import { Refusal, unknownBot } from './refusal.ts';

/** What the gateway shows: bots that are playing, or a recording of them. */
export interface Subject {
  readonly kind: 'embedded' | 'emulator' | 'replay';
  readonly atlas: Atlas;
  readonly nowMs: number;
  /** A reload replaces it. */
  readonly repertoire: Repertoire;
  /** By lower-case name. A crash or a seek replaces a bot's actor, so look it up each time. */
  readonly bots: ReadonlyMap<string, BotActor>;
  /** A replay has none, and takes no orders. */
  readonly live?: Live;
  /** An emulator keeps its own time, and has none. */
  clock?: Clock;
}

export interface Live {
  fleet: Fleet;
  host: Host;
}

export const liveSubject = (kind: 'embedded' | 'emulator', fleet: Fleet, host: Host): Subject => ({
  kind,
  atlas: fleet.surroundings.atlas,
  get nowMs() {
    return fleet.nowMs;
  },
  get repertoire() {
    return fleet.repertoire;
  },
  bots: fleet.bots,
  live: { fleet, host },
});

export function botNamed({ bots }: Subject, name: string): BotActor {
  const bot = bots.get(name.toLowerCase());
  if (!bot) throw unknownBot(name);
  return bot;
}

export function liveOf({ live }: Subject): Live {
  if (!live) throw new Refusal('not_live', 'this is a replay, which can only be watched');
  return live;
}

export function hostsOwn<Part extends 'operations' | 'recorder'>(
  subject: Subject,
  part: Part,
): NonNullable<Host[Part]> {
  const own = liveOf(subject).host[part];
  if (!own) throw new Refusal('not_live', 'this needs a fleet that botsys start runs');
  return own;
}
