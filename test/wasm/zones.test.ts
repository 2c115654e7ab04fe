import { beforeAll, describe, expect, test } from 'vitest';
import { zoneLayout } from '../../harness/world/landmarks.ts';
import { generateWorld } from '../../harness/world/load-world.ts';
import { between, pick, seededRandom } from '../../src/runtime/random.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { WORLD_CACHE } from '../support/worlds.ts';
import { atlasOf, follow, illegalClimbs, isAt, stateOf } from './scenery.ts';

describe('a generated world', () => {
  const worldSeed = 1;
  const { camps: _, ...landmarks } = zoneLayout(worldSeed);
  const atlases = {};

  beforeAll(async () => {
    const { tiles, models } = await generateWorld({
      worldSeed,
      bots: 1,
      startOnly: true,
      cacheFolder: WORLD_CACHE,
    });
    const [tile] = tiles;
    atlases.models = atlasOf([tile], models);
    atlases.navmesh = atlasOf([{ ...tile, ground: { ...tile.ground, placements: [] } }]);
  });

  test.each(['models', 'navmesh'])(
    'a body walks every path among the landmarks, on floors from its %s',
    async (floors) => {
      const [navigation, physics] = await Promise.all([
        Navigation.load(atlases[floors]),
        Physics.load(atlases[floors]),
      ]);
      const body = physics.createBody();
      const random = seededRandom(worldSeed);
      const spot = () => {
        const { x, y, z } = pick(random, Object.values(landmarks));
        return navigation.nearestPoint(
          0,
          { x: x + between(random, -12, 12), y: y + between(random, -12, 12), z },
          30,
        );
      };
      const failures = [];
      for (let i = 0; i < 400; i++) {
        const { points } = navigation.findPath(0, spot(), spot());
        const trace = follow(physics, body, 0, points);
        const isThere = isAt(body, points.at(-1));
        const climbs = floors === 'models' ? illegalClimbs(trace) : [];
        if (!isThere || climbs.length)
          failures.push(JSON.stringify([isThere, climbs[0], stateOf(body), points.at(-1)]));
      }
      expect(failures).toEqual([]);
    },
  );
});
