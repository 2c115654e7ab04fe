import { SWIM_DEPTH_YARDS } from '../../wasm/body.ts';
import { RaceId } from '../atlas/classes.ts';
import { flatDistance, type Point } from '../atlas/space.ts';
import { floatFromBits } from '../protocol/codec/float-bits.ts';
import { ObjectField, UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import type { WorldView } from './world-view.ts';

/** The game swims at three quarters of a body's height, and CMaNGOS drowns it at the whole. */
const SHORT_SWIM_DEPTH_YARDS: Record<number, number> = { [RaceId.gnome]: 0.75, [RaceId.dwarf]: 1.1 };
/** However shrunk, a body must float in some water. */
const LEAST_SWIM_DEPTH_YARDS = 0.3;
/** A point no deeper than this is reached from the surface. */
export const FLOAT_YARDS = 2;
/** A swimmer with further to go comes up for air first. */
const DIVING_RANGE_YARDS = 15;
/** A navmesh is this wrong about a lake's bed. */
const DEPTH_TOLERANCE_YARDS = 1;
/** More than the distance at which a point counts as reached, so that no route ends under water. */
const SURFACING_MARGIN_YARDS = 0.25;

export function swimDepthOf({ fields }: WorldView): number {
  const yards = SHORT_SWIM_DEPTH_YARDS[fields[UnitField.bytes0] & 0xff] ?? SWIM_DEPTH_YARDS;
  const scale = floatFromBits(fields[ObjectField.scale]);
  return scale > 0 && scale < 1 ? Math.max(LEAST_SWIM_DEPTH_YARDS, yards * scale) : yards;
}

const depthOf = ({ view, physics }: Client, { x, y, z }: Point): number =>
  (physics.liquidAt(view.map, x, y)?.level ?? -Infinity) - z;

/** vMaNGOS's meshes have their water on the bed, so a point in the water is looked for there. */
export function meshPointFor(client: Client, point: Point): Point {
  if (depthOf(client, point) < -DEPTH_TOLERANCE_YARDS) return point;
  const z = client.navigation.heightAt(client.view.map, point) ?? point.z;
  return z < point.z ? { x: point.x, y: point.y, z } : point;
}

/** How far a swimmer must rise (or, negative, dive) on its way to a point. It dives only for the last one. */
export function riseTo(client: Client, point: Point, isLast: boolean): number {
  const { self } = client.view;
  if (isLast && flatDistance(self, point) < DIVING_RANGE_YARDS && depthOf(client, point) > FLOAT_YARDS) {
    return Math.abs(point.z - self.z) > DEPTH_TOLERANCE_YARDS ? point.z - self.z : 0;
  }
  const sunkYards = depthOf(client, self) - client.mover.body.swimDepth;
  return sunkYards > 0 ? sunkYards + SURFACING_MARGIN_YARDS : 0;
}
