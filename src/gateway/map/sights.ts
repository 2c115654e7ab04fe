import { type ClassName, classNameOf } from '../../atlas/classes.ts';
import { CreatureRank } from '../../atlas/content/creatures.ts';
import { GameObjectType } from '../../atlas/content/game-objects.ts';
import type { Attitude } from '../../atlas/factions.ts';
import { bearing, flatDistance, type Point, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { isMember } from '../../client/observe/foes.ts';
import { memberOf } from '../../client/observe/group.ts';
import { slideAlong } from '../../client/spline.ts';
import { healthShare, isInCombat, manaShare } from '../../client/units.ts';
import type { Unit, WorldObject } from '../../client/world-view.ts';
import { GameObjectState } from '../../protocol/constants/game-objects.ts';
import { MARKS, type Mark } from '../../protocol/constants/group.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import { type Appearance, appearanceOf, doorFacingOf } from '../follow/appearance.ts';
import { namesOf } from '../names-of.ts';

/** A creature, a player or a pet, as one bot sees it. Units are named to each other by their guids in decimal. */
export interface SeenUnit extends Point, Appearance {
  /** A bot is told no stranger's name, so a player that is neither a bot nor in its group has none. */
  name?: string;
  kind: 'creature' | 'player' | 'pet';
  class?: ClassName;
  /** A `CreatureType`. */
  type?: number;
  owner?: string;
  level: number;
  rank?: Exclude<keyof typeof CreatureRank, 'normal'>;
  attitude: Attitude;
  /** In percent; 0 only for the dead. */
  health: number;
  mana?: number;
  facing: number;
  target?: string;
  /** A bot follows the casts of others only in a group, or where they are its target's. */
  cast?: { spell?: string; target?: string };
  mark?: Mark;
  inCombat?: true;
  /** In the bot's group, or the bot itself. */
  isMember?: true;
  /** One of those that the gateway shows. */
  isBot?: true;
}

export interface SeenObject extends Point {
  name?: string;
  kind: keyof typeof GameObjectType | 'corpse' | 'hazard' | 'other';
  /** Of a door or a button. */
  isOpen?: true;
  /** Of a dungeon's door. */
  facing?: number;
  /** The radius of a hazard. */
  yards?: number;
}

export type NameOf = (guid: Guid) => string | undefined;

const RANKS = namesOf(CreatureRank);
const OBJECT_KINDS = namesOf(GameObjectType);
const LOOK_AHEAD_MS = 100;

const toTenths = (value: number): number => Math.round(value * 10) / 10;
export const rounded = ({ x, y, z }: Point): Point => ({ x: toTenths(x), y: toTenths(y), z: toTenths(z) });
const keyOf = (guid: Guid): string | undefined => (guid ? String(guid) : undefined);

/** Where a unit is and looks now. Unlike `placeNow`, it leaves the unit as it was. */
function poseOf({ nowMs, view }: Client, unit: Unit): Point & { facing: number } {
  const { spline } = unit;
  const at = { x: unit.x, y: unit.y, z: unit.z, facing: unit.facing };
  if (spline) {
    const [behind, ahead] = [pointOf(unit), pointOf(unit)];
    const shareAt = (ms: number): number => Math.max(0, (ms - spline.startMs) / (spline.durationMs || 1));
    const lastMs = Math.min(nowMs, spline.startMs + spline.durationMs);
    slideAlong(spline.path, shareAt(nowMs), at);
    slideAlong(spline.path, shareAt(lastMs - LOOK_AHEAD_MS), behind);
    slideAlong(spline.path, shareAt(lastMs + LOOK_AHEAD_MS), ahead);
    if (flatDistance(behind, ahead) > 0) at.facing = bearing(behind, ahead);
    if (lastMs === nowMs) return at;
  }
  // A client turns a fighting creature to its victim without being told to.
  const victim = unit.target === view.self.guid ? view.self : view.units.get(unit.target);
  if (victim && unit.entry && unit.health > 0 && isInCombat(unit)) at.facing = bearing(at, victim);
  return at;
}

function castOf({ atlas, view, nowMs }: Client, unit: Unit): SeenUnit['cast'] {
  const seen = unit.cast && unit.cast.endsAtMs > nowMs ? unit.cast : undefined;
  const cast = unit === view.self ? view.cast : seen;
  if (cast) return { spell: atlas.find('spells', cast.spell)?.name, target: keyOf(cast.target) };
  return view.enemyCast?.caster === unit.guid && view.enemyCast.endsAtMs > nowMs ? {} : undefined;
}

function attitudeTo({ atlas, view }: Client, { factionTemplate }: Unit): Attitude {
  const own = view.self.factionTemplate;
  return atlas.attitude(factionTemplate, own) === 'hostile'
    ? 'hostile'
    : atlas.attitude(own, factionTemplate);
}

export function seenUnit(client: Client, unit: Unit, nameOf: NameOf): SeenUnit {
  const { atlas, view } = client;
  const { guid } = unit;
  const kind = unit.owner ? 'pet' : guidKind(guid) === 'player' ? 'player' : 'creature';
  const creature = unit.entry ? atlas.find('creatures', unit.entry) : undefined;
  const rank = RANKS.get(creature?.rank);
  const pose = poseOf(client, unit);
  return {
    name: kind === 'player' ? (nameOf(guid) ?? memberOf(view, guid)?.name) : creature?.name,
    kind,
    class: kind === 'player' ? classNameOf(unit.class) : undefined,
    type: creature?.type,
    owner: keyOf(unit.owner),
    level: unit.level,
    rank: rank === 'normal' ? undefined : rank,
    attitude: attitudeTo(client, unit),
    health: Math.ceil(100 * healthShare(unit)),
    mana: unit.maxMana > 0 ? Math.round(100 * manaShare(unit)) : undefined,
    facing: Math.round(pose.facing * 100) / 100,
    target: keyOf(unit === view.self ? view.selection : unit.target),
    cast: castOf(client, unit),
    mark: MARKS[view.marks.indexOf(guid)],
    inCombat: isInCombat(unit) || undefined,
    isMember: isMember(view, guid) || undefined,
    isBot: (kind === 'player' && nameOf(guid) !== undefined) || undefined,
    ...appearanceOf(client, unit),
    x: toTenths(pose.x),
    y: toTenths(pose.y),
    z: toTenths(pose.z),
  };
}

/** Undefined for a spell's area that does no harm. */
export function seenObject({ atlas, view }: Client, object: WorldObject): SeenObject | undefined {
  const at = rounded(object);
  const hazard = view.hazards.find(({ guid }) => guid === object.guid);
  if (hazard) return { kind: 'hazard', yards: hazard.yards, ...at };
  if (guidKind(object.guid) === 'corpse') return { kind: 'corpse', ...at };
  if (guidKind(object.guid) !== 'gameObject') return undefined;
  const template = atlas.find('gameObjects', object.entry);
  const kind = OBJECT_KINDS.get(template?.type) ?? 'other';
  const isOpen = (kind === 'door' || kind === 'button') && object.state === GameObjectState.active;
  const facing = kind === 'door' ? doorFacingOf(atlas, view.map, object) : undefined;
  return { name: template?.name, kind, isOpen: isOpen || undefined, facing, ...at };
}

/** What is left of the bot's route, from its next corner. */
export function routeOf({ state }: Client): Point[] | undefined {
  const { route } = state.mover;
  return route && !route.end && route.points.length > 0
    ? route.points.slice(route.next).map(rounded)
    : undefined;
}
