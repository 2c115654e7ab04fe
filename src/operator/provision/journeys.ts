import { goTo } from '../../../machines/tasks/go-to.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Spawn, Teleport } from '../../atlas/content.ts';
import { distance, type Place, type Point } from '../../atlas/space.ts';
import type { Guid } from '../../protocol/guid.ts';
import { commands } from '../console/commands.ts';
import type { ServerConsole } from '../console/server-console.ts';
import type { Visit } from '../visit.ts';
import { Setback } from './setback.ts';

/** Servers allow 5 yards. */
const REACH_YARDS = 3;
const IN_SIGHT_YARDS = 25;
/** A teleport is worth it only if it saves this much of the walk. */
const SAVING_YARDS = 50;
const LONGEST_WALK_YARDS = 1500;
const ARRIVED_YARDS = 5;
const TELEPORT_MS = 30_000;
const LANDING_MS = 1000;
const PLACES_TO_TRY = 4;

/** A character in the world, and the console that can move it. */
export interface Subject {
  visit: Visit;
  serverConsole: ServerConsole;
  name: string;
}

const yardsBetween = (a: Place, b: Place): number =>
  a.map === b.map ? distance(a, b) : Number.POSITIVE_INFINITY;

function nearestTo<Row extends Place>(place: Place, rows: Row[]): Row | undefined {
  let nearest: Row | undefined;
  for (const row of rows) {
    if (yardsBetween(place, row) < (nearest ? yardsBetween(place, nearest) : LONGEST_WALK_YARDS))
      nearest = row;
  }
  return nearest;
}

/** The shortest walk to a place: from where the character is, or from a teleport. */
export function wayTo(atlas: Atlas, from: Place, to: Place): { yards: number; teleport?: Teleport } {
  const onFoot = { yards: yardsBetween(from, to) };
  const teleport = nearestTo(to, atlas.table('teleports'));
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

async function walk(visit: Visit, to: Point | Guid, rangeYards: number): Promise<boolean> {
  const { failure } = await visit.perform(goTo, { to, rangeYards, by: 'sight' });
  // The server has to hear of the last step before it is asked for anything within reach.
  visit.client.mover.halt();
  return failure === undefined;
}

async function approach(subject: Subject, spawn: Spawn): Promise<Guid | undefined> {
  const { visit } = subject;
  const { client } = visit;
  const way = wayTo(client.atlas, client.mover.place(), spawn);
  if (way.yards > LONGEST_WALK_YARDS) return undefined;
  if (way.teleport) await teleport(subject, way.teleport);
  if (!(await walk(visit, spawn, IN_SIGHT_YARDS))) return undefined;
  const isCreature = 'patrol' in spawn;
  const target = await visit.until(() => {
    const { units, objects, map } = client.view;
    const shown = [...(isCreature ? units : objects).values()].filter(({ entry }) => entry === spawn.entry);
    return nearestTo(
      spawn,
      shown.map(({ guid, x, y, z }) => ({ guid, map, x, y, z })),
    );
  });
  return target && (await walk(visit, isCreature ? target.guid : target, REACH_YARDS))
    ? target.guid
    : undefined;
}

/** Gets within reach of the first of some creatures or objects that can be reached. */
export async function reachOneOf(subject: Subject, spawns: Spawn[], what: string): Promise<Guid> {
  for (const spawn of spawns.slice(0, PLACES_TO_TRY)) {
    const guid = await approach(subject, spawn);
    if (guid !== undefined) return guid;
  }
  throw new Setback(spawns.length > 0 ? `could not reach a ${what}` : `the atlas has no ${what}`);
}

/** The shortest walk first, without those that are too far from anywhere. */
export function byNearness<Row extends Place>({ client }: Visit, rows: Row[]): Row[] {
  const here = client.mover.place();
  return rows
    .map((row) => ({ row, yards: wayTo(client.atlas, here, row).yards }))
    .filter(({ yards }) => yards <= LONGEST_WALK_YARDS)
    .sort((a, b) => a.yards - b.yards)
    .map(({ row }) => row);
}
