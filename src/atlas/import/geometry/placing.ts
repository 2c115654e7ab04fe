import { InputError } from '../../../runtime/input-error.ts';
import type { Placement, TilePlace } from '../../geometry.ts';
import { gridOf, type Point, TILES_PER_SIDE } from '../../space.ts';

export interface Box {
  low: Point;
  high: Point;
}

/** Where a model stands, and the world box that it fills. */
export interface Pose extends Omit<Placement, 'model'> {
  box: Box;
}

export function checkedPose(pose: Pose): Pose {
  const { basis, origin, box } = pose;
  const sum = [origin, box.low, box.high].reduce((total, { x, y, z }) => total + x + y + z, 0);
  if (!Number.isFinite(sum) || !basis.every(Number.isFinite)) {
    throw new InputError('it places a model at something that is not a number');
  }
  return pose;
}

/** The tiles that a box reaches into. */
export function* tilesUnder(map: number, { low, high }: Box): Iterable<TilePlace> {
  const first = (coordinate: number): number => Math.max(0, gridOf(coordinate));
  const last = (coordinate: number): number => Math.min(TILES_PER_SIDE - 1, gridOf(coordinate));
  for (let gridX = first(high.x); gridX <= last(low.x); gridX++) {
    for (let gridY = first(high.y); gridY <= last(low.y); gridY++) yield { map, gridX, gridY };
  }
}
