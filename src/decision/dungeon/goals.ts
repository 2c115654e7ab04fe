import type { GameObjectSpawn } from '../../atlas/content.ts';
import { crossesDoor } from '../../atlas/doors.ts';
import { distance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { isShut } from '../../client/doors.ts';
import { placeNow } from '../../client/units.ts';
import { openingOf } from '../locks.ts';
import type { Mind } from '../memory.ts';
import { bestOf } from '../upkeep/scores.ts';
import { countOne, type Expedition, type Setback } from './expedition.ts';
import type { Gate, Opener } from './gates.ts';
import { gatesAlong, type Survey } from './survey.ts';
import { stepsAlong, wayBetween } from './ways.ts';

/** Whatever lives within this of the party is in its view, on any server. */
const SURE_SIGHT_YARDS = 55;
/** A patrol is looked for this far apart along its beat. */
const SEARCH_SECONDS = 30;
const MOST_TRIES = 3;
const DASH_YARDS = 60;
/** Of two yards each: room for those who stand behind the tank. */
const STEPS_INSIDE = 5;
/** For a door to swing, and for a key to be looted or rolled for. */
const AFTERMATH_MS = { door: 10_000, key: 75_000 };

/** What a party is to do next, and the way there, which no shut door crosses. */
export type Goal = { way: Point[] } & (
  | { to: 'kill'; creature: number }
  | { to: 'use'; object: GameObjectSpawn; by: Mind }
  | { to: 'reach'; remark?: string }
);

export interface Seeker {
  client: Client;
  survey: Survey;
  expedition: Expedition;
  here: Point;
  /** The bots at hand, the guide first. */
  hands: Mind[];
}

const UNREACHABLE: Setback = { why: 'no way leads there', isFinal: true };
export const LOCKED: Setback = { why: 'a door on the way will not open', isFinal: false };

const isGoal = (found: Goal | Setback): found is Goal => 'way' in found;

function placeOfQuarry({ client, survey, expedition, here }: Seeker, creature: number): Point | undefined {
  const living = [...client.view.units.values()].filter(
    ({ entry, health }) => entry === creature && health > 0,
  );
  const seen = bestOf(living, (unit) => -distance(placeNow(client, unit), here));
  if (seen) return seen;
  const places = (survey.haunts.get(creature) ?? []).flatMap(
    ({ spawn, beat }): Point[] => beat?.filter((_, second) => second % SEARCH_SECONDS === 0) ?? [spawn],
  );
  let next = expedition.searched.get(creature) ?? 0;
  while (places[next] && distance(places[next], client.view.self) < SURE_SIGHT_YARDS)
    next = countOne(expedition.searched, creature);
  return places[next];
}

function isOpen(
  { client, expedition: { opened, tries } }: Seeker,
  { door: { spawn }, openers }: Gate,
): boolean {
  const shut = isShut(client, spawn);
  if (shut === undefined) return opened.has(spawn.id) || !!spawn.startsOpen;
  if (shut) opened.delete(spawn.id);
  else {
    opened.add(spawn.id);
    // What has worked may be done again, should the door shut.
    tries.delete(spawn.id);
    for (const opener of openers) if (opener.by === 'use') tries.delete(opener.object.id);
  }
  return !shut;
}

/** A way as far as a gate on it, and so many steps more or fewer. */
function wayTo(client: Client, way: Point[], { door }: Gate, moreSteps: number): Point[] {
  const steps = stepsAlong(client, door.spawn.map, way, 2);
  const through = steps.findIndex(
    (step, index) => index > 0 && crossesDoor(client.physics, door, steps[index - 1], step),
  );
  return steps.slice(0, Math.max(1, through + moreSteps));
}

const shortOf = (client: Client, way: Point[], gate: Gate): Point[] => wayTo(client, way, gate, -1);

/** Where to make for at once, if a door just ahead is open and will shut again. */
export function dashOf(seeker: Seeker, { way }: Goal): Point | undefined {
  const { client, survey, here } = seeker;
  const [gate] = gatesAlong(client, survey, way);
  const isDue = gate?.isTimed && distance(gate.door.spawn, here) < DASH_YARDS && isOpen(seeker, gate);
  return isDue ? wayTo(client, way, gate, STEPS_INSIDE).at(-1) : undefined;
}

/** Towards the entrance, as far as no door can come between the members. */
export function wayBackOf({ client, survey, here }: Seeker): Point[] {
  const way = wayBetween(client, survey.map, here, survey.start) ?? [here];
  const gate = gatesAlong(client, survey, way).find(
    ({ door, isTimed }) => isTimed || isShut(client, door.spawn),
  );
  return gate ? wayTo(client, way, gate, -STEPS_INSIDE) : way;
}

/** `behind` are the doors that this is already an attempt to open. */
function goalOfOpener(seeker: Seeker, opener: Opener, behind: Gate[]): Goal | Setback | 'done' {
  const { client, expedition, hands } = seeker;
  if (opener.by === 'use') {
    const { object } = opener;
    if ((expedition.tries.get(object.id) ?? 0) >= MOST_TRIES) return 'done';
    const template = client.atlas.find('gameObjects', object.entry);
    const by = hands.find((mind) => template && openingOf(mind.client, template));
    return by ? goalAt(seeker, object, (way) => ({ to: 'use', object, by, way }), behind) : LOCKED;
  }
  const corpse = expedition.slain.get(opener.creature);
  if (!corpse) return goalOfKill(seeker, opener.creature, behind);
  if (!opener.key) return 'done';
  const remark = 'We need the key that it carried.';
  const isFresh = client.nowMs <= expedition.foughtAtMs + AFTERMATH_MS.key;
  const looting = isFresh && goalAt(seeker, corpse, (way) => ({ to: 'reach', way, remark }), behind);
  if (looting && isGoal(looting)) return looting;
  expedition.hasLostKey = true;
  return 'done';
}

/** Nothing, if all has been done that should open it, and it has yet to be seen. */
function goalOfGate(seeker: Seeker, gate: Gate, way: Point[], behind: Gate[]): Goal | Setback | undefined {
  const { client, expedition, hands } = seeker;
  const { spawn, template } = gate.door;
  const mayTry = gate.isHandled && (expedition.tries.get(spawn.id) ?? 0) < MOST_TRIES;
  const by = mayTry && hands.find((mind) => openingOf(mind.client, template));
  if (by) return { to: 'use', object: spawn, by, way: shortOf(client, way, gate) };
  const isSeen = isShut(client, spawn) !== undefined;
  const wasTried = (opener: Opener): boolean =>
    !opener.key &&
    (opener.by === 'use' ? expedition.tries.has(opener.object.id) : expedition.slain.has(opener.creature));
  if (!isSeen && gate.openers.some(wasTried)) return undefined;
  for (const opener of behind.includes(gate) ? [] : gate.openers) {
    const found = goalOfOpener(seeker, opener, [...behind, gate]);
    if (found !== 'done' && isGoal(found)) return found;
  }
  // A script that the atlas cannot see may have opened it, or may be about to.
  const isDue = !isSeen || client.nowMs < expedition.foughtAtMs + AFTERMATH_MS.door;
  return isDue && !behind.includes(gate) ? { to: 'reach', way: shortOf(client, way, gate) } : LOCKED;
}

export function goalAt(
  seeker: Seeker,
  place: Point,
  goalBy: (way: Point[]) => Goal,
  behind: Gate[] = [],
): Goal | Setback {
  const { client, survey, here } = seeker;
  const way = wayBetween(client, survey.map, here, place);
  if (!way) return UNREACHABLE;
  for (const gate of gatesAlong(client, survey, way)) {
    const first = !isOpen(seeker, gate) && goalOfGate(seeker, gate, way, behind);
    if (first) return first;
  }
  return goalBy(way);
}

function goalOfKill(seeker: Seeker, creature: number, behind: Gate[] = []): Goal | Setback {
  const place = placeOfQuarry(seeker, creature);
  if (!place) return { why: 'it is not there', isFinal: true, isAbsent: true };
  return goalAt(seeker, place, (way) => ({ to: 'kill', creature, way }), behind);
}

export function noteSetback({ setbacks }: Expedition, boss: number, setback: Setback): void {
  setbacks.set(boss, setbacks.has(boss) ? { ...setback, isFinal: true } : setback);
}

/** The next thing to do towards the next boss. Nothing once none is left that can be got at. */
export function nextGoal(seeker: Seeker): Goal | undefined {
  const { survey, expedition } = seeker;
  const { slain, setbacks } = expedition;
  for (;;) {
    const left = survey.bosses.filter(
      ({ creature }) => !slain.has(creature) && !setbacks.get(creature)?.isFinal,
    );
    const boss = (left.find(({ creature }) => !setbacks.has(creature)) ?? left[0])?.creature;
    if (boss === undefined) return undefined;
    if (expedition.leg?.boss !== boss) expedition.leg = { boss, wipes: 0, deaths: 0 };
    const found = goalOfKill(seeker, boss);
    if (isGoal(found)) return found;
    noteSetback(expedition, boss, found);
  }
}
