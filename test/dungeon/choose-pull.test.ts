import { expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { PullFinder } from '../../src/decision/dungeon/choose-pull.ts';
import { dungeonOf, ground } from './stage.ts';

test('a party that camps near does not go back so far that it would lose its target from view', () => {
  const { survey, brute, along } = dungeonOf(1);
  const spots = Array.from({ length: 36 }, (_, step) => along(3 * step));
  const lurkerAt = (yards, noticeYards) => {
    const home = along(yards);
    return {
      ...home,
      home,
      guid: yards,
      faction: yards,
      kind: survey.kindOf(brute),
      noticeYards,
      strollYards: 0,
    };
  };
  // Onlookers leave a fight no room but at the far end.
  const [target, ...onlookers] = [lurkerAt(115, 8), ...[45, 60, 75, 90, 105].map((at) => lurkerAt(at, 25))];
  const lookout = { ground, survey, lurkers: [target, ...onlookers], isScreened: () => false };
  const stretch = { spots, here: 18, beyond: [along(108)], blockers: [target] };
  const means = {
    hasShot: true,
    capacity: 3,
    extraYards: 0,
    dead: new Set(),
    misses: new Map(),
    shuffles: 0,
  };
  const yardsBack = (campsNear) => {
    const { camp } = new PullFinder(lookout, stretch, { ...means, campsNear }).best([
      target,
      ...onlookers.slice(-1),
    ]);
    const gaps = spots.map((spot) => distance(spot, camp));
    return 3 * (spots.length - gaps.indexOf(Math.min(...gaps)));
  };
  expect(yardsBack(false)).toBeGreaterThan(72);
  expect(yardsBack(true)).toBeLessThanOrEqual(72);
});
