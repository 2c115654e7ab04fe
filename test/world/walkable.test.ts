import { expect, onTestFinished, test } from 'vitest';
import { bearing, distance, flatDistance, type Place, type Point, pointOf } from '../../src/atlas/space.ts';
import { pick, seededRandom } from '../../src/runtime/random.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { BodyMode, Physics } from '../../wasm/physics.ts';
import { testWorld, zoneLayout } from '../support/worlds.ts';
import { SEEDS } from './seeds.ts';

const RUN_SPEED = 7;
const FRAME_SECONDS = 0.05;
const STROLLS = 150;

/** Runs straight from corner to corner, with no cleverness, and says where that went wrong. */
function mishapOn(physics: Physics, from: Place, corners: Point[], goal: Point) {
  const body = physics.createBody();
  const mishap = (what: string) => ({ what, at: pointOf(body), from: pointOf(from), goal: pointOf(goal) });
  body.place(from);
  try {
    for (const corner of corners) {
      let framesLeft = 20 + (1.5 * flatDistance(body, corner)) / (RUN_SPEED * FRAME_SECONDS);
      while (flatDistance(body, corner) > 0.05) {
        if (framesLeft-- < 0) return mishap('stuck');
        body.facing = bearing(body, corner);
        body.speed = Math.min(RUN_SPEED, flatDistance(body, corner) / FRAME_SECONDS);
        physics.step();
        if (body.mode === BodyMode.falling) return mishap('fell');
      }
    }
    return distance(body, goal) < 1 ? undefined : mishap('ended elsewhere');
  } finally {
    body.release();
  }
}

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
