import { expect, test } from 'vitest';
import { GridIndex } from '../../src/atlas/grid-index.ts';
import { flatDistance } from '../../src/atlas/space.ts';
import { between, integerBetween, seededRandom } from '../../src/runtime/random.ts';

const idsOf = (things) => things.map(({ id }) => id).sort((a, b) => a - b);

test.each([
  ['on the map', 900],
  ['far beyond its edge', 90_000],
])('a search finds what a scan does, once each, among things %s', (_, reach) => {
  const random = seededRandom('grid', reach);
  const place = (_, id) => ({
    id,
    map: integerBetween(random, 0, 1),
    x: between(random, -reach, reach),
    y: between(random, -reach, reach),
    z: between(random, -500, 500),
  });
  const things = Array.from({ length: 500 }, place);
  const index = new GridIndex(things);
  for (const yards of [0, reach / 20, reach / 3, Infinity]) {
    for (const centre of things.slice(0, 5)) {
      const scanned = things.filter(
        (thing) => thing.map === centre.map && flatDistance(thing, centre) <= yards,
      );
      expect(idsOf(index.near(centre, yards))).toEqual(idsOf(scanned));
    }
  }
});
