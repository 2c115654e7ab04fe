import type { Point } from '../../space.ts';

export interface Box {
  low: Point;
  high: Point;
}
