import { expect, test } from 'vitest';
import { stepsAlong } from '../../src/decision/dungeon/ways.ts';

test('the steps of a straight leg go down into a hollow, and keep to that floor under a bridge', () => {
  const floorsAt = (x) => [Math.abs(x - 15) / 2 - 7.5, ...(Math.abs(x - 15) < 2 ? [3] : [])];
  const nearestTo = (z) => (a, b) => Math.abs(a - z) - Math.abs(b - z);
  const ground = {
    physics: { floorAt: (_, { x }) => floorsAt(x)[0] },
    navigation: { heightAt: (_, { x, z }) => floorsAt(x).sort(nearestTo(z))[0] },
  };
  const way = [0, 30].map((x) => ({ x, y: 0, z: 0 }));
  expect(stepsAlong(ground, 0, way, 5).map(({ z }) => z)).toEqual([0, -2.5, -5, -7.5, -5, -2.5, 0]);
});
