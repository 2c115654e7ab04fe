import { linesOf } from '../../atlas/lines.ts';
import { bearing, distance, type Place, type Point, pointOf } from '../../atlas/space.ts';
import { clockOf } from '../../client/aboard.ts';
import type { Client } from '../../client/client.ts';
import { nextLookAtMs } from '../../client/looks.ts';
import { memberOf } from '../../client/observe/group.ts';
import { slideAlong } from '../../client/spline.ts';
import { lifeOf, locate } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { UnitFlag } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';

/** How often a follower looks at its guide. A running player reports as often. */
const LOOK_MS = 500;
const STEP_YARDS = 2.5;
const MOST_STEPS = 120;
/** Further than this between two looks, it did not walk. */
const LEAP_YARDS = 40;
const PAUSE_MS = 1500;
const LANDING_MS = 5000;

/** What a follower has seen of its guide. Plain data. */
export interface Trail {
  guid: Guid;
  map: number;
  /** Where it has walked, up to where it was last seen. */
  steps: Point[];
  /** The way that it last went. Its facing would have the party swirl about whenever it looks round. */
  heading: number;
  seenAtMs: number;
  movedAtMs: number;
  wasDead: boolean;
  /** The ship or lift that it has boarded, and at which stop. */
  aboard?: { line: number; from: number };
  flight?: { to: Place; landsAtMs: number };
  /** When the server was last asked where it is. */
  askedAtMs: number;
  /** The ground where it was last reported. */
  reported?: { x: number; y: number; zone: number; place: Place };
  /** Where it is being looked for, if it is in no group with the follower. */
  search?: { zone: number; place: Place | undefined; atMs: number };
  /** How many quests had left its log at the last look, and when one last did. */
  questsClosed: number;
  closedAtMs: number;
}

export const nextGlanceAtMs = (client: Client): number => nextLookAtMs(client, LOOK_MS);

export const isPausing = ({ nowMs }: Client, trail: Trail): boolean => nowMs - trail.movedAtMs >= PAUSE_MS;

function boardingOf(client: Client, unit: Unit): Trail['aboard'] {
  const transport = client.view.transports.get(unit.transport);
  if (!transport) return undefined;
  const { stops, periodMs } = linesOf(client.atlas)[transport.line];
  const ms = clockOf(client, transport) % periodMs;
  const from = stops.findLastIndex(({ arriveMs }) => arriveMs <= ms);
  return { line: transport.line, from: from === -1 ? stops.length - 1 : from };
}

function flightOf({ view }: Client, { flags, spline }: Unit): Trail['flight'] {
  if (!spline || (flags & UnitFlag.onTaxi) === 0) return undefined;
  const to = { map: view.map, x: 0, y: 0, z: 0 };
  slideAlong(spline.path, 1, to);
  return { to, landsAtMs: spline.startMs + spline.durationMs + LANDING_MS };
}

function noteSighting(client: Client, trail: Trail, unit: Unit): void {
  const { view, nowMs } = client;
  const last = trail.steps.at(-1);
  if (!last || trail.map !== view.map || distance(last, unit) > LEAP_YARDS) {
    trail.steps = [pointOf(unit)];
    trail.heading = unit.facing;
  } else if (distance(last, unit) >= STEP_YARDS) {
    trail.heading = bearing(last, unit);
    trail.movedAtMs = nowMs;
    if (trail.steps.push(pointOf(unit)) > MOST_STEPS) trail.steps.shift();
  }
  trail.map = view.map;
  trail.seenAtMs = nowMs;
  trail.search = undefined;
  trail.wasDead = unit.health === 0;
  trail.aboard = unit.transport ? (trail.aboard ?? boardingOf(client, unit)) : undefined;
  trail.flight = flightOf(client, unit);
}

/** Brings the trail up to date. `unit` is the guide, if it is in sight; a ghost does not count. */
export function watchGuide({ client, memory }: Mind, guid: Guid): { trail: Trail; unit: Unit | undefined } {
  const member = memberOf(client.view, guid);
  const questsClosed = member?.questsClosed ?? 0;
  if (memory.trail?.guid !== guid) {
    const never = Number.NEGATIVE_INFINITY;
    const times = { seenAtMs: never, movedAtMs: never, askedAtMs: never, closedAtMs: never };
    memory.trail = { guid, map: -1, steps: [], heading: 0, wasDead: false, questsClosed, ...times };
  }
  const { trail } = memory;
  const unit = member?.life === 'ghost' ? undefined : locate(client, guid);
  if (unit) noteSighting(client, trail, unit);
  // A way that led to a death is no proof of safety.
  if (lifeOf(client.view) !== 'alive' || unit?.health === 0) trail.steps = trail.steps.slice(-1);
  if (questsClosed > trail.questsClosed) trail.closedAtMs = client.nowMs;
  trail.questsClosed = questsClosed;
  return { trail, unit };
}
