import { approachCounter } from '../../../machines/tasks/approach-counter.ts';
import { deal } from '../../../machines/tasks/deal.ts';
import { doBusiness } from '../../../machines/tasks/do-business.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Teleport } from '../../atlas/content.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { leaveShape } from '../../client/actions.ts';
import { closeWindows, type Deal } from '../../client/deals.ts';
import { type Counter, keeperOf } from '../../decision/upkeep/directory.ts';
import { bestOf } from '../../decision/upkeep/scores.ts';
import type { Guid } from '../../protocol/guid.ts';
import { commands } from '../console/commands.ts';
import type { ServerConsole } from '../console/server-console.ts';
import type { Visit } from '../visit.ts';
import { Setback } from './setback.ts';

/** A teleport is worth it only if it saves this much of the walk. */
const SAVING_YARDS = 50;
const LONGEST_WALK_YARDS = 1500;
const ARRIVED_YARDS = 5;
const TELEPORT_MS = 30_000;
const LANDING_MS = 1000;
const LIST_TRIES = 3;
const PLACES_TO_TRY = 4;

/** A character in the world, and the console that can move it. */
export interface Subject {
  visit: Visit;
  serverConsole: ServerConsole;
  name: string;
}

const yardsBetween = (a: Place, b: Place): number =>
  a.map === b.map ? distance(a, b) : Number.POSITIVE_INFINITY;

export function teleportNear(atlas: Atlas, place: Place): Teleport | undefined {
  const nearest = bestOf(atlas.table('teleports'), (each) => -yardsBetween(place, each));
  return nearest && yardsBetween(place, nearest) < LONGEST_WALK_YARDS ? nearest : undefined;
}

/** The shortest walk to a place: from where the character is, or from a teleport. */
export function wayTo(atlas: Atlas, from: Place, to: Place): { yards: number; teleport?: Teleport } {
  const onFoot = { yards: yardsBetween(from, to) };
  const teleport = teleportNear(atlas, to);
  const yards = teleport ? yardsBetween(teleport, to) + SAVING_YARDS : Number.POSITIVE_INFINITY;
  return yards < onFoot.yards ? { yards, teleport } : onFoot;
}

export async function teleport({ visit, serverConsole, name }: Subject, to: Teleport): Promise<void> {
  const { client } = visit;
  const reply = await serverConsole.run(commands.teleport(name, to.id));
  const hasArrived = (): boolean =>
    client.view.inWorld && yardsBetween(client.mover.place(), to) < ARRIVED_YARDS;
  if (!(await visit.until(hasArrived, TELEPORT_MS)))
    throw new Setback(`did not arrive at ${to.name}: ${reply}`);
  await visit.pause(LANDING_MS);
}

async function approach(subject: Subject, counter: Counter): Promise<Guid | undefined> {
  const { visit } = subject;
  const { client } = visit;
  const way = wayTo(client.atlas, client.mover.place(), counter);
  if (way.yards > LONGEST_WALK_YARDS) return undefined;
  if (way.teleport) await teleport(subject, way.teleport);
  const { failure } = await visit.perform(approachCounter, { counter: counter.id });
  // The server has to hear of the last step before it is asked for anything within reach.
  client.mover.halt();
  leaveShape(client);
  return failure ? undefined : keeperOf(client, counter)?.guid;
}

/** Gets within reach of the first of some tradesmen or mailboxes that can be reached. */
export async function reachOneOf(
  subject: Subject,
  counters: Counter[],
  what: string,
): Promise<{ counter: Counter; npc: Guid }> {
  for (const counter of counters.slice(0, PLACES_TO_TRY)) {
    const npc = await approach(subject, counter);
    if (npc !== undefined) return { counter, npc };
  }
  throw new Setback(counters.length > 0 ? `could not reach any ${what}` : `the atlas has no ${what}`);
}

/** Whether a deal went through. */
export const strike = async (visit: Visit, proposal: Deal): Promise<boolean> =>
  (await visit.perform(deal, { deal: proposal })).failure === undefined;

/** Whether a trainer or a mailbox showed its list. A server that will not, for the moment, says nothing. */
export async function openList(
  visit: Visit,
  kind: 'listLessons' | 'listLetters',
  npc: Guid,
): Promise<boolean> {
  for (let tries = 0; tries < LIST_TRIES; tries++) {
    closeWindows(visit.client.view);
    if (await strike(visit, { kind, npc })) return true;
  }
  return false;
}

/** Spends talent points, puts on the best that the character carries, and loads. */
export const tidyUp = (visit: Visit): Promise<unknown> => visit.perform(doBusiness, {});

/** The shortest walk first, without those that are too far from anywhere. */
export function byNearness<Row extends Place>({ client }: Visit, rows: Row[]): Row[] {
  const here = client.mover.place();
  return rows
    .map((row) => ({ row, yards: wayTo(client.atlas, here, row).yards }))
    .filter(({ yards }) => yards <= LONGEST_WALK_YARDS)
    .sort((a, b) => a.yards - b.yards)
    .map(({ row }) => row);
}
