import {
  type Content,
  type DoorOpener,
  type GameObjectSpawn,
  GameObjectType,
} from '../../../../src/atlas/content.ts';
import { crossesDoor, type Door, type Walls } from '../../../../src/atlas/doors.ts';
import type { LeaveOut } from '../../../../src/atlas/import/emulator.ts';
import { byId } from '../../../../src/atlas/import/rows.ts';
import type { Point } from '../../../../src/atlas/space.ts';
import { GameObjectFlag, LockType } from '../../../../src/protocol/constants/game-objects.ts';
import type { Reach } from './reach.ts';

/** Every character knows a spell for each of these. */
const EVERYONES_WAYS: number[] = [LockType.open, LockType.quickOpen, LockType.tinkering, LockType.kneeling];

type Furnishings = Pick<Content, 'creatureSpawns' | 'gameObjectSpawns' | 'gameObjects' | 'locks'>;

/**
 * The objects, but for the doors that would stop a party here and do not in the game: there a key or the server's
 * own code opens them, or the walls bring a party to their levers first.
 */
export function withoutFalseDoors(
  { creatureSpawns, gameObjectSpawns, gameObjects, locks }: Furnishings,
  { reach, walls }: { reach: Reach; walls: Walls },
  leaveOut: LeaveOut,
): GameObjectSpawn[] {
  const [templates, lockOf, present] = [byId(gameObjects), byId(locks), byId(gameObjectSpawns)];

  function isHandled({ entry }: GameObjectSpawn): boolean {
    const { flags = 0, lock = 0 } = templates.get(entry) ?? {};
    const ways = lockOf.get(lock)?.ways ?? [];
    if (flags & GameObjectFlag.notUsable) return false;
    if (ways.length === 0) return !(flags & GameObjectFlag.locked);
    return ways.some((way) => 'type' in way && EVERYONES_WAYS.includes(way.type));
  }

  const placesOf = ({ by, id }: DoorOpener): Point[] =>
    by === 'death'
      ? creatureSpawns.filter(({ entry }) => entry === id)
      : [present.get(id) ?? []].flat().filter(isHandled);

  function faultOf(door: Door): string | undefined {
    const openers = (door.spawn.openers ?? []).flatMap(placesOf);
    if (openers.length === 0) return "doors that take a key or the server's own code";
    const isBarred = (from: Point, to: Point): boolean => crossesDoor(walls, door, from, to);
    const before = reach.from(reach.start, isBarred);
    for (const [from, to] of reach.steps())
      if (before.has(from) && before.has(to) && isBarred(from, to)) return 'doors with a way round them';
    const isBefore = (place: Point): boolean => {
      const footing = reach.footingFor(place);
      return footing !== undefined && before.has(footing);
    };
    return openers.some(isBefore) ? undefined : 'doors that open only from behind';
  }

  return gameObjectSpawns.filter((spawn) => {
    const template = templates.get(spawn.entry);
    const isShut = template?.type === GameObjectType.door && !spawn.startsOpen && !isHandled(spawn);
    const fault = isShut && faultOf({ spawn, template });
    if (fault) leaveOut(fault);
    return !fault;
  });
}
