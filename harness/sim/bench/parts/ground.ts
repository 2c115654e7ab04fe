import type { Atlas } from '../../../../src/atlas/atlas.ts';
import { distance, type Place } from '../../../../src/atlas/space.ts';
import { BASE_SPEEDS } from '../../../../src/protocol/movement-constants.ts';
import { between, pick, type Random, seededRandom } from '../../../../src/runtime/random.ts';
import { loadGeometry } from '../../../../wasm/geometry.ts';
import type { Physics } from '../../../../wasm/physics.ts';
import { benchRoutes } from '../routes.ts';
import { timed } from '../timing.ts';
import type { Figures } from './parts.ts';

const QUERIES = 300;
const ROUTES = 100;
const STEPS = 100;
const EYE_YARDS = 2;

/** Pairs of spawns that are from half of `yards` to `yards` apart. */
function pairsWithin(atlas: Atlas, yards: number, random: Random): [Place, Place][] {
  return Array.from({ length: QUERIES }, () => pick(random, atlas.table('creatureSpawns'))).flatMap(
    (from) => {
      const others = atlas.spawnsNear(from, yards).filter((to) => distance(from, to) > yards / 2);
      return others.length > 0 ? [[from, pick(random, others)] as [Place, Place]] : [];
    },
  );
}

/** The first pass loads the tiles, and is not counted. */
function meanMicros(pairs: [Place, Place][], query: (from: Place, to: Place) => unknown): number {
  const pass = (): number => timed(() => pairs.map(([from, to]) => query(from, to)))[1];
  pass();
  return (1000 * pass()) / pairs.length;
}

function stepMicros(atlas: Atlas, physics: Physics, count: number, random: Random): number {
  const runners = Array.from({ length: count }, () => ({
    body: physics.createBody(),
    from: pick(random, atlas.table('creatureSpawns')),
    facing: between(random, 0, 2 * Math.PI),
  }));
  const pass = (): number => {
    for (const { body, from, facing } of runners) {
      body.place(from);
      body.facing = facing;
      body.speed = BASE_SPEEDS.run;
    }
    return timed(() => {
      for (let step = 0; step < STEPS; step++) physics.step();
    })[1];
  };
  pass();
  return (1000 * pass()) / (count * STEPS);
}

export async function timeGround(atlas: Atlas, bodies: number, seed: number): Promise<Figures> {
  const { navigation, physics } = await loadGeometry(atlas);
  const random = seededRandom(seed, 'ground');
  const [near, far] = [40, 400].map((yards) => pairsWithin(atlas, yards, random));
  const findPath = (from: Place, to: Place): unknown => navigation.findPath(from.map, from, to);
  const eyeOf = ({ x, y, z }: Place) => ({ x, y, z: z + EYE_YARDS });
  try {
    const routes = benchRoutes({ atlas, navigation, physics }, ROUTES, seed);
    return {
      'a path of 20 to 40 yards, µs': meanMicros(near, findPath),
      'a path of 200 to 400 yards, µs': meanMicros(far, findPath),
      'a route between continents, median ms': routes.medianMs,
      'a route between continents, p99 ms': routes.p99Ms,
      'a line of sight, µs': meanMicros(near, (from, to) =>
        physics.lineOfSight(from.map, eyeOf(from), eyeOf(to)),
      ),
      'a step of a running body, µs': stepMicros(atlas, physics, bodies, random),
    };
  } finally {
    navigation.dispose();
    physics.dispose();
  }
}
