import { CreatureType } from '../../atlas/content.ts';
import { bearing, distance, flatDistance, type Point, pointOf, stepFrom } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { shutDoorBetween } from '../../client/doors.ts';
import { slideAlong } from '../../client/spline.ts';
import { isAttackable, placeNow } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { type Guid, guidCounter } from '../../protocol/guid.ts';
import type { Ground } from '../../travel/passages.ts';
import { aggroYardsAt } from '../danger.ts';
import { bestOf } from '../upkeep/scores.ts';
import { phaseOn } from './beat.ts';
import { isInSight } from './footing.ts';
import type { Kind } from './kinds.ts';
import type { Post, Survey } from './survey.ts';

/** The servers' 3 yards, and two bodies' reach. */
const NOTICE_HEIGHT_YARDS = 6.5;
/** Further than this from its post, a creature is not doing what the atlas says. */
const ASTRAY_YARDS = 10;
const GRAZING_YARDS = 1.2;
const GLANCE_MS = 300;

/** A living creature in view that a party may have to fight. */
export interface Lurker extends Point {
  guid: Guid;
  kind: Kind;
  faction: number;
  /** For the lowest member; 0 if it starts no fight. */
  noticeYards: number;
  post: Post | undefined;
  /** It is somewhere within `strollYards` of here, unless it patrols. */
  home: Point;
  strollYards: number;
  /** The second of its beat that it is at, if it patrols. */
  phase: number | undefined;
}

/** What one member sees, and the means to judge it. Good for one decision. */
export interface Lookout {
  ground: Ground;
  survey: Survey;
  lurkers: Lurker[];
  /** By a door that is shut. */
  isScreened(a: Point, b: Point): boolean;
}

const yardsOff = ({ spawn, beat }: Post, at: Point): number =>
  beat
    ? beat.reduce((least, point) => Math.min(least, distance(point, at)), Number.POSITIVE_INFINITY)
    : distance(spawn, at) - spawn.wanderYards;

/** The emulators number a creature's guid by its spawn, but for those of CMaNGOS's spawn groups. */
export function postOf({ haunts }: Survey, unit: Unit): Post | undefined {
  const posts = haunts.get(unit.entry) ?? [];
  const id = guidCounter(unit.guid);
  return posts.find(({ spawn }) => spawn.id === id) ?? bestOf(posts, (post) => -yardsOff(post, unit));
}

function headingOf({ nowMs }: Client, unit: Unit): number | undefined {
  const { spline } = unit;
  if (!spline) return undefined;
  const soon = { x: 0, y: 0, z: 0 };
  slideAlong(spline.path, Math.min(1, (nowMs + GLANCE_MS - spline.startMs) / spline.durationMs), soon);
  return flatDistance(unit, soon) > 0.05 ? bearing(unit, soon) : undefined;
}

function lurkerOf(client: Client, survey: Survey, unit: Unit, level: number): Lurker | undefined {
  const { atlas, view } = client;
  const kind = unit.health > 0 && !unit.owner && isAttackable(unit.flags) && survey.kindOf(unit.entry);
  if (!kind || kind.creature.type === CreatureType.critter) return undefined;
  const attitude = atlas.attitude(unit.factionTemplate, view.self.factionTemplate);
  if (attitude === 'friendly') return undefined;
  const { x, y, z, guid } = placeNow(client, unit);
  const { aggroYards } = kind.creature;
  const post = postOf(survey, unit);
  const isAtPost = post !== undefined && yardsOff(post, unit) <= ASTRAY_YARDS;
  const strollYards = isAtPost && !post.beat ? post.spawn.wanderYards : 0;
  return {
    x,
    y,
    z,
    guid,
    kind,
    faction: unit.factionTemplate,
    noticeYards: attitude === 'hostile' && aggroYards > 0 ? aggroYardsAt(aggroYards, unit.level - level) : 0,
    post,
    home: pointOf(post && strollYards > 0 ? post.spawn : unit),
    strollYards,
    phase: isAtPost && post.beat ? phaseOn(post.beat, unit, headingOf(client, unit)) : undefined,
  };
}

/** `level` is that of the lowest member. */
export function lookAbout(client: Client, survey: Survey, level: number, ignored: Set<Guid>): Lookout {
  const lurkers: Lurker[] = [];
  for (const unit of client.view.units.values()) {
    const lurker = unit.entry !== 0 && !ignored.has(unit.guid) && lurkerOf(client, survey, unit, level);
    if (lurker) lurkers.push(lurker);
  }
  return { ground: client, survey, lurkers, isScreened: (a, b) => !!shutDoorBetween(client, a, b) };
}

export const isPatrol = ({ phase }: Lurker): boolean => phase !== undefined;

/** Where it will be in so many seconds. */
export function placeIn(lurker: Lurker, seconds: number): Point {
  const beat = lurker.post?.beat;
  if (!beat || lurker.phase === undefined || seconds <= 0) return lurker;
  return beat[(lurker.phase + Math.round(seconds)) % beat.length];
}

export const sees = ({ ground, survey, isScreened }: Lookout, a: Point, b: Point): boolean =>
  isInSight(ground, survey.map, a, b) && !isScreened(a, b);

/** A line that only grazes a corner is lost to a step of either's. */
export function seesClearly(lookout: Lookout, a: Point, b: Point): boolean {
  const across = bearing(a, b) + Math.PI / 2;
  return [0, GRAZING_YARDS, -GRAZING_YARDS].every((yards) =>
    sees(lookout, stepFrom(a, across, yards / 4), stepFrom(b, across, yards)),
  );
}

/** Whether it would attack someone at a point, or within `berthYards` of it, wherever its stroll has taken it by then. */
export function notices(
  lookout: Lookout,
  lurker: Lurker,
  point: Point,
  berthYards: number,
  seconds = 0,
): boolean {
  const { noticeYards, strollYards, home } = lurker;
  const at = isPatrol(lurker) ? placeIn(lurker, seconds) : home;
  if (noticeYards === 0 || distance(at, point) > noticeYards + strollYards + berthYards) return false;
  if (Math.abs(at.z - point.z) > NOTICE_HEIGHT_YARDS + berthYards / 2) return false;
  return sees(lookout, at, point) || (strollYards > 0 && sees(lookout, lurker, point));
}
