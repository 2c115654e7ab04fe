import { bearing, distance, interpolate, type Point, stepFrom } from '../../../atlas/space.ts';
import type { SeenObject } from '../../../gateway/map/sights.ts';
import type { Land } from '../world/land.ts';
import { Hue } from './bearing.ts';
import type { Painter } from './painter.ts';

const DOOR_YARDS = 4.2;
const WIDEST_LEAF_YARDS = 12;
const ROUTE_DOT_YARDS = 1.6;
const MOST_ROUTE_DOTS = 60;

/** As wide as the walls that it stands between, or nothing if there are none. */
function paintDoor(painter: Painter, door: SeenObject, land: Land): boolean {
  const { facing = 0, isOpen } = door;
  const middle = { x: door.x, y: door.y, z: door.z + 2 };
  for (const across of [facing + Math.PI / 2, facing]) {
    const [left, right] = [across, across + Math.PI].map(
      (way) => land.hits(middle, stepFrom({ x: 0, y: 0, z: 0 }, way, 1), WIDEST_LEAF_YARDS)[0]?.yards,
    );
    if (left === undefined || right === undefined) continue;
    painter.at(door, across, 1, () => {
      // An open one is cut down like the walls, since parties fight in doorways.
      const [centre, width, height] = [(left - right) / 2, left + right, isOpen ? 1.5 : DOOR_YARDS];
      for (const post of [left - 0.2, 0.2 - right])
        painter.part('box', [post, 0, height / 2], [0.6, 0.7, height], Hue.wood);
      painter.part('box', [centre, 0, isOpen ? 0 : height], [width, 0.7, isOpen ? 0.1 : 0.4], Hue.wood);
      if (isOpen) return;
      for (let bar = 0.8 - right; bar < left - 0.4; bar += 0.6)
        painter.part('box', [bar, 0, height / 2], [0.14, 0.14, height], Hue.iron);
      for (const z of [1, 2.6]) painter.part('box', [centre, 0, z], [width, 0.2, 0.2], Hue.iron);
    });
    return true;
  }
  return false;
}

export function paintObject(painter: Painter, object: SeenObject, land: Land): void {
  const { kind, yards = 0, isOpen } = object;
  if (kind === 'trap' || kind === 'ship' || kind === 'lift') return;
  if (kind === 'hazard' || kind === 'fishingHole') {
    const [width, colour] = kind === 'hazard' ? [2 * yards, 0xff5030] : [4, 0xd8f4ff];
    painter.decal('disc', object, width, colour, 0.25);
    painter.decal('ring', object, width, colour, 0.7);
    return;
  }
  if (kind === 'door' && paintDoor(painter, object, land)) return;
  painter.at(object, object.x, 1, () => {
    switch (kind) {
      case 'chest':
        painter.part('box', [0, 0, 0.25], [0.6, 0.9, 0.5], Hue.wood);
        painter.part('gem', [0, 0, 0.52], [0.62, 0.92, 0.36], Hue.gold);
        break;
      case 'corpse':
        painter.part('box', [0, 0, 0.45], [0.2, 0.7, 0.9], Hue.steel);
        painter.part('gem', [0.8, 0, 0], [1.5, 0.8, 0.4], Hue.leather);
        break;
      case 'mailbox':
      case 'questGiver':
        painter.part('box', [0, 0, 0.6], [0.16, 0.16, 1.2], Hue.wood);
        painter.part('box', [0, 0, 1.35], [0.4, 0.75, 0.5], kind === 'mailbox' ? 0x4f78c0 : Hue.gold);
        break;
      case 'button':
        painter.part('box', [0, 0, 0.15], [0.7, 0.45, 0.3], Hue.iron);
        painter.joint([0, 0, 0.2], isOpen ? 0.6 : -0.6, 0, () =>
          painter.part('box', [0, 0, 0.5], [0.1, 0.1, 1], Hue.gold),
        );
        break;
      case 'spellFocus':
        painter.part('taper', [0, 0, 0.2], [1.1, 1.1, 0.4], Hue.iron);
        painter.part('cone', [0, 0, 0.7], [0.55, 0.55, 0.7], 0xffa030, 'glow', 0.9);
        break;
      case 'bobber':
        painter.part('gem', [0, 0, 0.05], [0.3, 0.3, 0.3], 0xff4a3c);
        break;
      default:
        painter.part('gem', [0, 0, 0.3], [0.7, 0.7, 0.75], kind === 'usable' ? Hue.gold : 0x9a958c);
    }
  });
}

/** For a ship or a lift of which the atlas has no model. */
export function paintRaft(painter: Painter, pose: Point & { facing: number }): void {
  painter.at(pose, pose.facing, 1, () => painter.part('box', [0, 0, -0.25], [10, 6, 0.5], Hue.wood));
}

/** Arrows on the ground, spaced from the far end so that they stay put as the bot walks over them. */
export function paintRoute(painter: Painter, from: Point, route: Point[], colour: number, land: Land): void {
  const points = [from, ...route];
  const legs = route.map((to, leg) => distance(points[leg], to));
  let along = legs.reduce((sum, yards) => sum + yards, 0) % ROUTE_DOT_YARDS;
  let dots = 0;
  for (const [leg, yards] of legs.entries()) {
    const [start, end] = [points[leg], points[leg + 1]];
    for (; along < yards && dots < MOST_ROUTE_DOTS; along += ROUTE_DOT_YARDS, dots++) {
      const at = interpolate(start, end, along / yards);
      // A leg is straight, and the ground under it is not.
      const ground = land.terrainAt(at);
      const z = ground && Math.max(ground.z, ground.liquid ?? ground.z);
      if (z !== undefined && z - at.z > -1 && z - at.z < 3) at.z = z;
      painter.decal('arrow', at, 0.9, colour, 0.85 * (1 - dots / MOST_ROUTE_DOTS), bearing(start, end));
    }
    along -= yards;
  }
  painter.decal('ring', points[route.length], 1.4, colour, 0.9);
}
