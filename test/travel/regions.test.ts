import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NavFlag } from '../../src/atlas/geometry.ts';
import { anchorOf, regionsAt } from '../../src/atlas/regions/regions.ts';
import { pathLength, TILE_YARDS } from '../../src/atlas/space.ts';
import { MinHeap } from '../../src/runtime/min-heap.ts';
import { integerBetween, seededRandom } from '../../src/runtime/random.ts';
import { normaliseTile } from '../../wasm/detour-tile.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { testWorld } from '../support/worlds.ts';
import { gridMesh } from '../wasm/grid-mesh.ts';
import { atlasOf } from '../wasm/scenery.ts';

const { ground, water, harmful } = NavFlag;
const at = (x, y, z = 0) => ({ map: 0, x, y, z });
/** Tile 31, 31 spans 0 to 533 both ways, and tile 30, 31 lies north of it. */
const twoTiles = (...floors) => [31, 30].map((gridX) => gridMesh(gridX, 31, 32, floors));
const landAt = ({ regions }, place) => regions.land[regionsAt(regions, place)[0]];

test('a heap gives its numbers back in order', () => {
  const random = seededRandom('heap');
  const keys = Array.from({ length: 300 }, () => integerBetween(random, 0, 50));
  const heap = new MinHeap();
  for (const key of keys) heap.push(key, key);
  expect(keys.map(() => heap.pop())).toEqual(keys.toSorted((a, b) => a - b));
});

test('a range wider than the map finds each region once', () => {
  const { regions } = atlasOf(twoTiles({ z: 0, flagAt: () => ground }));
  for (const yards of [100_000, Number.POSITIVE_INFINITY])
    expect(regionsAt(regions, at(100, 100), yards)).toHaveLength(regions.tile.length);
  expect(regionsAt(regions, at(1e30, 100))).toEqual([]);
});

test('floors are lands of their own, and each goes on over the edge of its tile', () => {
  const atlas = atlasOf(
    twoTiles({ z: 0, flagAt: () => ground }, { z: 20, flagAt: (_, y) => (y < 100 ? ground : 0) }),
  );
  expect(new Set(atlas.regions.land).size).toBe(2);
  expect(new Set(atlas.regions.district).size).toBe(4);
  expect(
    [at(50, 50), at(900, 50), at(50, 50, 20), at(900, 50, 20)].map((place) => landAt(atlas, place)),
  ).toEqual([0, 0, 1, 1]);
});

test('water joins its shores, and lava does not', () => {
  for (const [flag, lands] of [
    [water, 1],
    [harmful, 2],
  ]) {
    const { regions } = atlasOf(twoTiles({ z: 0, flagAt: (x) => (x > 200 && x < 300 ? flag : ground) }));
    expect(new Set(regions.land).size).toBe(lands);
    expect(regions.ways.some((yards, i) => i % 3 === 1 && yards > 30)).toBe(flag === water);
  }
});

test('a tunnel too narrow to fill any cell still leads through', () => {
  const flagAt = (x, y) => (x < 70 || x > 2 * TILE_YARDS - 70 || (y > 250 && y < 255) ? ground : 0);
  const atlas = atlasOf([31, 30].map((gridX) => gridMesh(gridX, 31, 100, [{ z: 0, flagAt }])));
  expect(landAt(atlas, at(20, 20))).toBe(landAt(atlas, at(1050, 20)));
});

test('a place off the mesh, or off the map, is in no region', () => {
  const { regions } = atlasOf(twoTiles({ z: 0, flagAt: () => ground }));
  for (const place of [at(-100, 50), at(1e300, 0), at(Number.NaN, 0), { ...at(50, 50), map: 1 }])
    expect(regionsAt(regions, place)).toEqual([]);
});

/** Detour is the judge: an edge can be walked in about its length, and two lands are not joined. */
async function expectAgreementWithDetour(atlas) {
  const { regions } = atlas;
  const navigation = await Navigation.load(atlas);
  const pathOf = (a, b) =>
    navigation.findPath(anchorOf(regions, a).map, anchorOf(regions, a), anchorOf(regions, b));
  const endsAt = ({ points }, region) => {
    const [end, anchor] = [points.at(-1), anchorOf(regions, region)];
    return Math.hypot(end.x - anchor.x, end.y - anchor.y) < 1;
  };
  const ratios = [];
  for (let from = 0; from < regions.tile.length; from++) {
    for (let edge = regions.firstEdge[from]; edge < regions.firstEdge[from + 1]; edge++) {
      const path = pathOf(from, regions.neighbours[edge]);
      expect(endsAt(path, regions.neighbours[edge]), `from ${JSON.stringify(anchorOf(regions, from))}`).toBe(
        true,
      );
      if (regions.ways[3 * edge + 1] === 0) ratios.push(regions.ways[3 * edge] / pathLength(path.points));
    }
    const stranger = regions.land.findIndex(
      (land, other) => land !== regions.land[from] && regions.tile[other] === regions.tile[from],
    );
    // The bed of a lake is an island, from which a swimmer comes up.
    const lands = regionsAt(regions, anchorOf(regions, from)).map((region) => regions.land[region]);
    if (stranger >= 0 && regions.land[from] > 0 && pathOf(from, stranger).status === 'complete')
      expect(lands).toContain(regions.land[stranger]);
  }
  ratios.sort((a, b) => a - b);
  expect(ratios.length).toBeGreaterThan(100);
  expect(ratios[Math.floor(0.02 * ratios.length)]).toBeGreaterThan(0.85);
  expect(ratios[ratios.length >> 1]).toBeLessThan(1.1);
}

test('the regions that a generated atlas holds agree with its navmesh', async () => {
  await expectAgreementWithDetour(await testWorld());
});

describe.skipIf(!hasEmulatorFiles)("the emulators' samples", () => {
  const FLAG_OF = {
    cmangos: (_, flags) => flags,
    vmangos: (_, flags) => (flags & 0x10 ? NavFlag.steep : flags & 1 ? ground : water),
  };
  test.each(Object.keys(FLAG_OF))("the regions of %s's tiles agree with their navmesh", async (emulator) => {
    const tiles = ['0004831', '0004832', '0363232'].map((name) => {
      const [map, gridX, gridY] = [name.slice(0, 3), name.slice(3, 5), name.slice(5)].map(Number);
      const bytes = readFileSync(emulatorFile('navdata', emulator, `${name}.mmtile`)).subarray(20);
      return { map, gridX, gridY, navmesh: normaliseTile(bytes, gridX, gridY, FLAG_OF[emulator]) };
    });
    await expectAgreementWithDetour(atlasOf(tiles));
  });
});
