import { gridEdge, type Point } from '../../../../src/atlas/space.ts';
import { InputError } from '../../../../src/runtime/input-error.ts';
import { boxAround } from '../../export/geometry/hierarchy.ts';

/** The bake holds heights of up to 1,023 yards. */
const MOST = { points: 12_000, acrossYards: 3000, heightYards: 800 };

function refuse(path: string, why: string): never {
  throw new InputError(`cannot dig around ${path}: ${why}`);
}

export function checkPositions(points: Point[], path: string): void {
  if (points.length > MOST.points)
    refuse(path, `it has ${points.length} spawns and waypoints, of ${MOST.points} allowed`);
  if (!points.every(({ x, y, z }) => Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < gridEdge(1)))
    refuse(path, 'a position is off the map, or not a number');
}

export function checkExtent(points: Point[], path: string): void {
  const { low, high } = boxAround(points);
  if (Math.max(high.x - low.x, high.y - low.y) > MOST.acrossYards || high.z - low.z > MOST.heightYards)
    refuse(path, `it is more than ${MOST.acrossYards} yards across or ${MOST.heightYards} high`);
}
