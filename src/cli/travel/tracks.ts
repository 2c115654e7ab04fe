import { distance, type Place, type Point } from '../../atlas/space.ts';
import { Observer } from '../../client/observer.ts';
import { guidCounter } from '../../protocol/guid.ts';
import { MOVE_NAMES, type MovementInfo } from '../../protocol/messages/movement.ts';
import { viewFrom } from '../../recording/portrait.ts';
import { InputError } from '../../runtime/input-error.ts';
import { decodePacket, isLogon, readCaptures } from '../capture.ts';

/** A point is left out if the line past it is this near. */
const THINNING_YARDS = 0.3;
/** Faster than any fall, so that the character was teleported. */
const LEAP = { yards: 10, yardsPerSecond: 65 };
const NAMES_SHOWN = 10;
const MOVES: ReadonlySet<string> = new Set(MOVE_NAMES);

interface Footprint extends Place {
  /** Since the capture's first packet. */
  seconds: number;
  isAboard: boolean;
}

/** Where each character went: the capture's clients by their names, and the players that they saw by name or number. */
export async function readTracks(paths: string[]): Promise<Map<string, Footprint[]>> {
  const observers = new Map<string, Observer>();
  const own = new Map<string, Footprint[]>();
  const seen = new Map<number, { by: Observer; track: Footprint[] }>();
  const names = new Map<number, string>();
  let firstMs: number | undefined;
  for await (const packet of readCaptures(paths)) {
    const { t: atMs = 0, dir, opcode, hex, knew } = packet;
    const client = String(packet.client ?? 'client');
    const decoded = decodePacket(packet);
    const observer = observers.get(client) ?? new Observer();
    observers.set(client, observer);
    firstMs ??= atMs;
    if (knew) observer.view = viewFrom(knew);
    if (!('fields' in decoded) || isLogon(packet)) continue;
    if (dir === 'S') observer.observe(opcode, Buffer.from(hex, 'hex'), atMs);
    const { guid, name, movement } = decoded.fields as { guid: number; name: string; movement: MovementInfo };
    if (decoded.name === 'SMSG_NAME_QUERY_RESPONSE') names.set(guid, name);
    if (!MOVES.has(decoded.name)) continue;
    if (dir === 'C' && !own.has(client)) own.set(client, []);
    if (dir === 'S' && !seen.has(guid)) seen.set(guid, { by: observer, track: [] });
    // Of several onlookers, the first is believed.
    const track = dir === 'C' ? own.get(client) : seen.get(guid)?.by === observer && seen.get(guid)?.track;
    const isAboard = movement.transport !== undefined;
    if (track)
      track.push({
        map: observer.view.map,
        seconds: (atMs - firstMs) / 1000,
        isAboard,
        ...movement.position,
      });
  }
  for (const { view } of observers.values()) seen.delete(view.self.guid);
  return new Map([
    ...[...seen].map(([guid, { track }]) => [names.get(guid) ?? `${guidCounter(guid)}`, track] as const),
    ...own,
  ]);
}

export function trackOf(tracks: Map<string, Footprint[]>, who: string | undefined): Footprint[] {
  const names = [...tracks.keys()];
  const name =
    who === undefined && names.length === 1
      ? names[0]
      : names.find((each) => each.toLowerCase() === who?.toLowerCase());
  if (name !== undefined) return tracks.get(name) as Footprint[];
  if (names.length === 0) throw new InputError('nobody moves in this capture');
  const listed = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ' and more' : '');
  throw new InputError(
    `${who === undefined ? 'say with --who whose walk it is' : `${who} does not move in this capture`}; there is ${listed}`,
  );
}

/** Ramer, Douglas and Peucker's thinning. */
function thinned(points: Point[]): Point[] {
  const kept = new Set([0, points.length - 1]);
  const spans = [[0, points.length - 1]];
  for (const [first, last] of spans) {
    const [a, b] = [points[first], points[last]];
    // The half width of the ellipse round the ends, which also tells a walk there and back from a line.
    const asideOf = (point: Point): number =>
      Math.sqrt(Math.max(0, (distance(a, point) + distance(point, b)) ** 2 - distance(a, b) ** 2)) / 2;
    let [furthest, yards] = [-1, THINNING_YARDS];
    for (let i = first + 1; i < last; i++)
      if (asideOf(points[i]) > yards) [furthest, yards] = [i, asideOf(points[i])];
    if (furthest < 0) continue;
    kept.add(furthest);
    spans.push([first, furthest], [furthest, last]);
  }
  return points.filter((_, i) => kept.has(i));
}

/** The corners of the part of a track that lies between two times. */
export function walkIn(
  track: Footprint[],
  fromSeconds = 0,
  toSeconds = Number.POSITIVE_INFINITY,
): { map: number; points: Point[] } {
  const walk = track.filter(({ seconds }) => seconds >= fromSeconds && seconds <= toSeconds);
  if (walk.every((point) => distance(point, walk[0]) < 1)) {
    const [first, last] = [track[0], track[track.length - 1]].map(({ seconds }) => Math.round(seconds));
    throw new InputError(`the character goes nowhere in that time; it moves from ${first}s to ${last}s`);
  }
  const gap = walk.find((point, i) => {
    const before = walk[i - 1] ?? point;
    const mostYards = LEAP.yards + LEAP.yardsPerSecond * Math.min(point.seconds - before.seconds, 1);
    return point.isAboard || point.map !== before.map || distance(before, point) > mostYards;
  });
  if (gap) {
    const cause = gap.isAboard ? 'on a ship or lift' : 'carried, teleported or out of sight';
    throw new InputError(
      `at ${Math.round(gap.seconds)}s the character has been ${cause}; choose a plain walk with --from and --to`,
    );
  }
  return { map: walk[0].map, points: thinned(walk) };
}
