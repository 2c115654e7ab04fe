import { expect, onTestFinished, test } from 'vitest';
import { pick, seededRandom } from '../../src/runtime/random.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { testWorld, zoneLayout } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';
import { SEEDS } from './seeds.ts';

const STROLLS = 150;

test.each(SEEDS)('a character can walk the paths of world %i', async (seed) => {
  const atlas = await testWorld(seed);
  onTestFinished(() => atlas.close());
  const [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
  const { camps, mesaTop, lakeBed, lakeCentre, ...landmarks } = zoneLayout(seed);
  const random = seededRandom(seed, 'strolls');
  const spawns = atlas.table('creatureSpawns');
  const trips = [
    ...Object.values(landmarks).flatMap((from, _, all) => all.map((goal) => [from, goal])),
    ...Array.from({ length: STROLLS }, () => [pick(random, spawns), pick(random, spawns)]),
  ];
  const mishaps = trips.flatMap(
    ([from, goal]) => mishapOn(physics, from, navigation.findPath(0, from, goal).points, goal) ?? [],
  );
  expect(mishaps).toEqual([]);
});
