import { LiquidKind } from '../../atlas/geometry.ts';
import { distance, type Point, stepFrom } from '../../atlas/space.ts';
import type { Ground } from '../../travel/passages.ts';

/** The height above the feet at which the servers test line of sight. */
const EYE_YARDS = 2;
const DIRECTIONS = 8;
const PROBES_YARDS = [3, 6, 10];
/** Further down than a ramp goes in each yard. */
const DROP = { yards: 2, perYard: 0.5 };
const SHIFT_YARDS = 2.5;

/** A place to stand, as far from walls and edges as a short step gets it. */
export interface Footing extends Point {
  /** From 0, with no lava or drop near, to 1 with those close by all round. */
  peril: number;
}

const atEyes = ({ x, y, z }: Point): Point => ({ x, y, z: z + EYE_YARDS });

export const isInSight = ({ physics }: Ground, map: number, a: Point, b: Point): boolean =>
  physics.lineOfSight(map, atEyes(a), atEyes(b));

function isEdge({ physics }: Ground, map: number, probe: Point, yards: number): boolean {
  const floor = physics.floorAt(map, atEyes(probe));
  if (floor === undefined || probe.z - floor > DROP.yards + DROP.perYard * yards) return true;
  const liquid = physics.liquidAt(map, probe.x, probe.y);
  return !!liquid && (liquid.kind & (LiquidKind.magma | LiquidKind.slime)) !== 0 && liquid.level > floor;
}

/** A path hugs its corners, so the point itself is seldom the best place about it. */
export function footingAt(ground: Ground, map: number, point: Point): Footing {
  const push = { x: 0, y: 0 };
  let peril = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const facing = (direction * 2 * Math.PI) / DIRECTIONS;
    for (const yards of PROBES_YARDS) {
      const probe = stepFrom(point, facing, yards);
      const isWall = !isInSight(ground, map, point, probe);
      if (!isWall && !isEdge(ground, map, probe, yards)) continue;
      const nearness = PROBES_YARDS[0] / yards;
      if (!isWall) peril += nearness / DIRECTIONS;
      push.x -= Math.cos(facing) * nearness;
      push.y -= Math.sin(facing) * nearness;
      break;
    }
  }
  const shift = Math.min(SHIFT_YARDS, Math.hypot(push.x, push.y));
  const wanted = stepFrom(point, Math.atan2(push.y, push.x), shift);
  const spot = ground.navigation.nearestPoint(map, wanted, SHIFT_YARDS);
  const { x, y, z } = spot && distance(spot, point) <= 2 * SHIFT_YARDS ? spot : point;
  return { x, y, z, peril };
}
