import { type Point, pointOf, stepFrom } from '../../../src/atlas/space.ts';
import type { Unit } from '../entities/unit.ts';

const STEP_YARDS = 1;
/** Of one step: about the steepest slope that can be walked. */
const MAX_RISE_YARDS = 1.2;
const WAIST_YARDS = 1;
const OFF_MESH_YARDS = 2;

/** As far ahead as there is walkable ground with nothing in the way. On water it keeps to the surface. */
export function groundAhead(unit: Unit, facing: number, yards: number): Point {
  const { map, world } = unit;
  const { physics, navigation } = world;
  const waistOf = (point: Point): Point => ({ ...point, z: point.z + WAIST_YARDS });
  let last = pointOf(unit);
  let footing = last;
  for (let gone = STEP_YARDS; gone <= yards; gone += STEP_YARDS) {
    const next = stepFrom(last, facing, STEP_YARDS);
    const floor = physics.floorAt(map, waistOf(next)) ?? Number.NEGATIVE_INFINITY;
    const isAfloat = floor < last.z && last.z < (physics.liquidAt(map, next.x, next.y)?.level ?? floor);
    next.z = isAfloat && last.z - floor > MAX_RISE_YARDS ? last.z : floor;
    if (Math.abs(next.z - last.z) > MAX_RISE_YARDS || !physics.lineOfSight(map, waistOf(last), waistOf(next)))
      break;
    last = next;
    // The mesh keeps a body's width from every wall.
    const meshZ = navigation.heightAt(map, next);
    if (meshZ !== undefined && (isAfloat || Math.abs(meshZ - next.z) <= OFF_MESH_YARDS)) footing = next;
  }
  return footing;
}
