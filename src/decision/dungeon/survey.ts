import type { Atlas } from '../../atlas/atlas.ts';
import { type CreatureSpawn, CreatureType } from '../../atlas/content.ts';
import { doorsAlong } from '../../atlas/doors.ts';
import { distance, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import { listsOf } from '../../runtime/lists.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Ground } from '../../travel/passages.ts';
import { type Beat, beatOf } from './beat.ts';
import { type Gate, gatesOf } from './gates.ts';
import { type Kind, kindOf, mightOf } from './kinds.ts';
import { shortestOrder } from './order.ts';
import { wayBetween } from './ways.ts';

/** A fight with a boss is held within this of its place, and outlasts any patrol's absence. */
const ARENA_YARDS = 40;

/** One creature's place in a dungeon. */
export interface Post {
  spawn: CreatureSpawn;
  beat?: Beat;
  /** The spawns that its fights bring in, wherever they are. */
  brings: number[];
}

export interface Boss {
  creature: number;
  /** From the boss before it, or from the way in. Absent with no spawn, or none that a walk leads to. */
  way?: Point[];
}

/** All that the atlas says of one dungeon. Shared by every party, and never changed. */
export interface Survey {
  map: number;
  /** Where a character appears. */
  start: Point;
  /** By spawn. */
  posts: Map<number, Post>;
  /** By creature, with each post where it may stand. */
  haunts: Map<number, Post[]>;
  /** Of any creature, since a script may summon what has no spawn. */
  kindOf(creature: number): Kind | undefined;
  gates: Gate[];
  /** In the order that they are to be fought. */
  bosses: Boss[];
}

function postsOf(ground: Ground, spawns: CreatureSpawn[]): Map<number, Post> {
  const { atlas } = ground;
  const posts = new Map<number, Post>();
  for (const spawn of spawns) {
    const speed = atlas.find('creatures', spawn.entry)?.walkSpeed ?? 0;
    const beat = spawn.patrol.length > 1 ? beatOf(ground, spawn.map, spawn.patrol, speed) : undefined;
    posts.set(spawn.id, { spawn, beat, brings: [] });
  }
  for (const { spawn, leader, helps, calls } of atlas.table('creatureLinks') ?? []) {
    if (helps) posts.get(leader)?.brings.push(spawn);
    if (calls) posts.get(spawn)?.brings.push(leader);
  }
  return posts;
}

const hauntsOf = (posts: Map<number, Post>): Map<number, Post[]> =>
  listsOf((add) => {
    for (const post of posts.values())
      for (const entry of new Set([post.spawn.entry, ...(post.spawn.otherEntries ?? [])])) add(entry, post);
  });

function usualMightOf(atlas: Atlas, spawns: CreatureSpawn[]): number {
  const mights = spawns
    .flatMap(({ entry }) => atlas.find('creatures', entry) ?? [])
    .filter(({ type }) => type !== CreatureType.critter)
    .map(mightOf)
    .sort((a, b) => a - b);
  // Above the middle, so that a swarm of vermin does not make every elite a boss.
  return mights[Math.floor(0.6 * mights.length)] || 1;
}

export const gatesAlong = ({ physics }: Ground, { gates }: Pick<Survey, 'gates'>, way: Point[]): Gate[] =>
  doorsAlong(
    physics,
    gates.map(({ door }) => door),
    way,
  ).flatMap((door) => gates.filter((gate) => gate.door === door));

interface Lair {
  creature: number;
  at: Point;
  beat?: Beat;
  /** From the way in. */
  way: Point[];
  gates: Gate[];
}

function lairOf(ground: Ground, survey: Omit<Survey, 'bosses'>, creature: number): Lair | [] {
  const { map, start, haunts } = survey;
  const posts = (haunts.get(creature) ?? []).toSorted(
    (a, b) => distance(a.spawn, start) - distance(b.spawn, start),
  );
  for (const { spawn: at, beat } of posts) {
    const way = wayBetween(ground, map, start, at);
    if (way) return { creature, at, beat, way, gates: gatesAlong(ground, survey, way) };
  }
  return [];
}

/** Whether a door stays shut for as long as some bosses live. */
const isShutBy = ({ openers, isHandled, door }: Gate, living: Lair[]): boolean =>
  !door.spawn.startsOpen &&
  (openers.length === 0
    ? !isHandled
    : openers.every(
        (each) => each.by === 'kill' && living.some(({ creature }) => creature === each.creature),
      ));

/** The bosses that would walk in on a fight with one that stands. */
const visitorsOf = ({ at, beat }: Lair, lairs: Lair[]): Lair[] =>
  beat ? [] : lairs.filter((other) => other.beat?.some((point) => distance(point, at) < ARENA_YARDS));

function orderOf(ground: Ground, survey: Omit<Survey, 'bosses'>, creatures: number[]): Boss[] {
  const lairs = creatures.flatMap((creature) => lairOf(ground, survey, creature));
  const walksFrom = remembered((from: Lair) =>
    remembered(
      (to: Lair) => wayBetween(ground, survey.map, from.at, to.at) ?? [...from.way.toReversed(), ...to.way],
    ),
  );
  const wayTo = (from: Lair | undefined, to: Lair): Point[] => (from ? walksFrom(from)(to) : to.way);
  const lengthOf = remembered((way: Point[]) => pathLength(way));
  const visitors = remembered((lair: Lair) => visitorsOf(lair, lairs));
  const order = shortestOrder({
    stops: lairs,
    yardsBetween: (from, to) => lengthOf(wayTo(from, to)),
    isBarred: (lair, left) =>
      lair.gates.some((gate) => isShutBy(gate, left)) || visitors(lair).some((other) => left.includes(other)),
  });
  const lost = creatures.filter((creature) => !lairs.some((lair) => lair.creature === creature));
  return [
    ...order.map((lair, index) => ({ creature: lair.creature, way: wayTo(order[index - 1], lair) })),
    ...lost.map((creature) => ({ creature })),
  ];
}

function makeSurvey(ground: Ground, map: number): Survey {
  const { atlas } = ground;
  const instance = atlas.find('instances', map);
  const bosses = instance?.bosses ?? [];
  const spawns = atlas.table('creatureSpawns').filter((spawn) => spawn.map === map);
  const [arrival] = (instance?.entrances ?? []).flatMap(
    (id) => atlas.find('areaTriggers', id)?.teleport ?? [],
  );
  const posts = postsOf(ground, spawns);
  const usualMight = usualMightOf(atlas, spawns);
  const kinds = new Map<number, Kind | undefined>();
  const survey = {
    map,
    start: pointOf(arrival ?? { x: 0, y: 0, z: 0 }),
    posts,
    haunts: hauntsOf(posts),
    gates: gatesOf(atlas, map, spawns),
    kindOf(id: number): Kind | undefined {
      const creature = !kinds.has(id) && atlas.find('creatures', id);
      if (creature) kinds.set(id, kindOf(atlas, creature, usualMight, bosses.includes(id)));
      return kinds.get(id);
    },
  };
  return { bosses: orderOf(ground, survey, bosses), ...survey };
}

const surveysOf = remembered((_: Atlas) => new Map<number, Survey>());

export function surveyOf(ground: Ground, map: number): Survey {
  const surveys = surveysOf(ground.atlas);
  if (!surveys.has(map)) surveys.set(map, makeSurvey(ground, map));
  return surveys.get(map) as Survey;
}
