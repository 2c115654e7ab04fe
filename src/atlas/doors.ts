import { groupBy } from '../runtime/lists.ts';
import type { Atlas } from './atlas.ts';
import { type GameObject, type GameObjectSpawn, GameObjectType } from './content.ts';
import { atlasIndex } from './indexes.ts';
import { interpolate, type Point, stepFrom, yardsToLeg } from './space.ts';

/** From a door's spawn to the wall on either side. */
const WIDEST_LEAF_YARDS = 12;
const PROBE_HEIGHT_YARDS = 2;
/** How far above and below its spawn a door bars the way. */
const HEIGHT_YARDS = 8;

/** A door of a dungeon or raid. */
export interface Door {
  spawn: GameObjectSpawn;
  template: GameObject;
}

export interface Walls {
  lineOfSight(map: number, from: Point, to: Point): boolean;
}

/** The doorway that a door fills, from one wall to the other. */
type Span = [Point, Point];

const NO_DOORS: readonly Door[] = [];

const doorsByMap = atlasIndex((atlas) => {
  const doors = atlas.table('gameObjectSpawns').flatMap((spawn) => {
    const kind = atlas.find('maps', spawn.map)?.kind;
    const template = (kind === 'dungeon' || kind === 'raid') && atlas.find('gameObjects', spawn.entry);
    return template && template.type === GameObjectType.door ? { spawn, template } : [];
  });
  return groupBy(doors, ({ spawn }) => spawn.map);
});

export const doorsOn = (atlas: Atlas, map: number): readonly Door[] => doorsByMap(atlas).get(map) ?? NO_DOORS;

function wallTowards(walls: Walls, { map, x, y, z }: GameObjectSpawn, facing: number): Point | undefined {
  const middle = { x, y, z: z + PROBE_HEIGHT_YARDS };
  for (let yards = 1; yards <= WIDEST_LEAF_YARDS; yards++) {
    const end = stepFrom(middle, facing, yards);
    if (!walls.lineOfSight(map, middle, end)) return end;
  }
  return undefined;
}

/**
 * An atlas has no models of objects, so a door is measured by the walls that it stands between. Servers give the
 * type to braziers and the like too: what is not between walls bars nothing.
 */
function measure(walls: Walls, spawn: GameObjectSpawn): Span | undefined {
  for (const across of [spawn.facing + Math.PI / 2, spawn.facing]) {
    const [left, right] = [wallTowards(walls, spawn, across), wallTowards(walls, spawn, across + Math.PI)];
    if (left && right) return [left, right];
  }
  return undefined;
}

const spans = new WeakMap<Door, Span | undefined>();

/** Positive on the left of the line from `a` to `b`. */
const sideOf = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** Whether the straight way between two pairs of feet goes through a door's doorway. */
export function crossesDoor(walls: Walls, door: Door, from: Point, to: Point): boolean {
  if (yardsToLeg(door.spawn, from, to) > WIDEST_LEAF_YARDS) return false;
  if (!spans.has(door)) spans.set(door, measure(walls, door.spawn));
  const span = spans.get(door);
  if (!span) return false;
  const [before, after] = [sideOf(span[0], span[1], from), sideOf(span[0], span[1], to)];
  if (before > 0 === after > 0 || sideOf(from, to, span[0]) > 0 === sideOf(from, to, span[1]) > 0)
    return false;
  return Math.abs(interpolate(from, to, before / (before - after)).z - door.spawn.z) <= HEIGHT_YARDS;
}

/** Those that a path goes through, open or shut, in its order. */
export function doorsAlong(walls: Walls, doors: readonly Door[], points: readonly Point[]): Door[] {
  const passed = new Set<Door>();
  for (let i = 1; i < points.length; i++)
    for (const door of doors) if (crossesDoor(walls, door, points[i - 1], points[i])) passed.add(door);
  return [...passed];
}
