import { expect, test } from 'vitest';
import { shortestOrder } from '../../src/decision/dungeon/order.ts';

const alongALine = (stops, isBarred = () => false) =>
  shortestOrder({ stops, isBarred, yardsBetween: (from = 0, to) => Math.abs(to - from) });

test('a side branch is taken before the depths, though a stop on the way to those is nearer', () => {
  expect(alongALine([10, 200, -30, 90])).toEqual([-30, 10, 90, 200]);
});

test('what is shut in waits for what opens it, and what never opens comes last', () => {
  const isBarred = (stop, left) => stop === 5 || (stop === 10 && left.includes(50));
  expect(alongALine([5, 10, 20, 50], isBarred)).toEqual([20, 50, 10, 5]);
});

test('thirty stops are all visited', () => {
  const stops = Array.from({ length: 30 }, (_, index) => (index * 37) % 101);
  expect(alongALine(stops).toSorted()).toEqual(stops.toSorted());
});
