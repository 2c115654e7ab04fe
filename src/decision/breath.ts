import type { Point } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';

export const needsAir = ({ view }: Client): boolean => view.breath?.low === true;

export const hasFullBreath = ({ view }: Client): boolean => view.breath === undefined;

/** Straight up if nothing is in the way; otherwise out from under the roof first. */
export function wayToAir({ view, physics }: Client): Point[] {
  const { x, y, z } = view.self;
  const level = physics.liquidAt(view.map, x, y)?.level ?? z + 50;
  const head = { x, y, z: z + 1 };
  for (const yards of [0, 5, 10, 20]) {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const aside = { ...head, x: x + dx * yards, y: y + dy * yards };
      const surface = { ...aside, z: level };
      if (physics.lineOfSight(view.map, head, aside) && physics.lineOfSight(view.map, aside, surface)) {
        return yards === 0 ? [surface] : [{ ...aside, z }, surface];
      }
    }
  }
  return [{ x, y, z: level }];
}
