import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NavFlag } from '../../src/atlas/geometry.ts';
import { readTerrain } from '../../src/atlas/import/geometry/terrain-file.ts';
import { distance, pathLength, TILE_YARDS } from '../../src/atlas/space.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';
import { moveTile, normaliseTile } from '../../wasm/detour-tile.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { atlasOf, follow, illegalClimbs, isAt, modesOf } from './scenery.ts';

const read = (...path) => readFileSync(emulatorFile('navdata', ...path));
const pointFrom = ([x, y, z]) => ({ x, y, z });
const placeOf = (name) => ({ map: +name.slice(0, 3), gridX: +name.slice(3, 5), gridY: +name.slice(5, 7) });
const groundOf = (name) => ({ terrain: readTerrain(read('maps', `${name}.map`)), placements: [] });
const detourTile = (emulator, name) => read(emulator, `${name}.mmtile`).subarray(20);

const FLAG_OF = {
  cmangos: (_, flags) => flags,
  vmangos: (_, flags) => (flags & 0x10 ? NavFlag.steep : flags & 1 ? NavFlag.ground : NavFlag.water),
};

const sampleAtlas = (emulator, flagOf = FLAG_OF[emulator], hasGround = true) =>
  atlasOf(
    ['0004831', '0004832', '0363232'].map((name) => {
      const place = placeOf(name);
      const navmesh = normaliseTile(detourTile(emulator, name), place.gridX, place.gridY, flagOf);
      return { ...place, navmesh, ground: hasGround ? groundOf(name) : undefined };
    }),
  );

describe.skipIf(!hasEmulatorFiles)("the emulators' samples", () => {
  test("heights and liquid levels agree with CMaNGOS's reader", async () => {
    const files = Object.entries(JSON.parse(read('maps', 'heights.json')));
    const tiles = files.map(([file]) => ({ ...placeOf(file), ground: groundOf(file.slice(0, 7)) }));
    const physics = await Physics.load(atlasOf(tiles));
    for (const [file, samples] of files) {
      const { map } = placeOf(file);
      for (const { x, y, height, liquidLevel } of samples) {
        const floor = physics.floorAt(map, { x, y, z: 1000 });
        if (height === null) expect(floor).toBeUndefined();
        // CMaNGOS finds its cell in single precision, which shows on a cliff.
        else expect(Math.abs(floor - height)).toBeLessThan(0.01);
        const isWet = liquidLevel !== null && liquidLevel > height;
        expect(physics.liquidAt(map, x, y)?.level).toBe(isWet ? liquidLevel : undefined);
      }
    }
  });

  describe.each(['cmangos', 'vmangos'])('%s', (emulator) => {
    const known = hasEmulatorFiles ? JSON.parse(read(emulator, 'known-answers.json')).paths : [];

    test.each(known)("$name is the emulator's own path, under its filter", async (path) => {
      const passes = (flags) => flags & path.includeFlags && !(flags & path.excludeFlags);
      const atlas = sampleAtlas(emulator, (_, flags) => (passes(flags) ? NavFlag.ground : NavFlag.steep));
      const navigation = await Navigation.load(atlas);
      const { status, points } = navigation.findPath(path.map, pointFrom(path.from), pointFrom(path.to));
      expect(status).toBe(path.complete ? 'complete' : 'partial');
      expect(points).toHaveLength(path.points.length);
      for (const [i, point] of points.entries())
        expect(distance(point, pointFrom(path.points[i]))).toBeLessThan(0.01);
    });

    test.each(known)('a body walks $name to its end, unless it climbs a cliff', async (path) => {
      const physics = await Physics.load(sampleAtlas(emulator));
      const points = path.points.map(pointFrom);
      const trace = follow(physics, physics.createBody(), path.map, points);
      const climbsCliff = path.complete && path.name.startsWith('up the cliff');
      expect(isAt(trace.at(-1), points.at(-1))).toBe(!climbsCliff);
      expect(illegalClimbs(trace)).toEqual([]);
      expect(modesOf(trace)).not.toContain('falling');
    });

    test.each([
      ['over the terrain', true],
      ['on the navmesh alone, where the atlas has no geometry', false],
    ])('a body walks random paths %s', async (_, hasGround) => {
      const atlas = sampleAtlas(emulator, undefined, hasGround);
      const [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
      const body = physics.createBody();
      const random = seededRandom(emulator);
      const spot = (map) => {
        const [x, y] = map
          ? [between(random, -500, -30), between(random, -500, -30)]
          : [between(random, -9030, -8620), between(random, -480, 250)];
        return navigation.nearestPoint(
          map,
          { x, y, z: navigation.heightAt(map, { x, y, z: 200 }) ?? 80 },
          60,
        );
      };
      const failures = [];
      for (let i = 0; i < 120; i++) {
        const map = i % 3 ? 0 : 36;
        const { points } = navigation.findPath(map, spot(map), spot(map));
        // Without terrain there is no water either.
        if (!hasGround && map === 0 && points.some(({ z }) => z < 79)) continue;
        const trace = follow(physics, body, map, points);
        // vMaNGOS's meshes take in the feet of cliffs, where its own climbing check lets nobody go.
        const isThere = isAt(body, points.at(-1), emulator === 'vmangos' ? 2.5 : undefined);
        if (!isThere || (hasGround && illegalClimbs(trace).length))
          failures.push(JSON.stringify([map, isThere, points, trace.at(-1)]));
      }
      expect(failures).toEqual([]);
    });

    test('a goal on the bed of a lake is reached, and a swimmer finds the shore', async () => {
      const navigation = await Navigation.load(sampleAtlas(emulator));
      const [shore, bed] = [pointFrom([-8950, -270, 80]), pointFrom([-8950, -350, 68])];
      const there = navigation.findPath(0, shore, bed);
      expect(there.status).toBe('complete');
      // vMaNGOS's water lies on the bed.
      expect(there.points.at(-1).z).toBeCloseTo(emulator === 'cmangos' ? 78.1 : 68.7, 0);
      for (const z of [68, 73, 76.7])
        expect(navigation.findPath(0, { ...bed, z }, shore).status).toBe('complete');
    });

    test('water costs more than the way round', async () => {
      const navigation = await Navigation.load(sampleAtlas(emulator));
      const { points } = navigation.findPath(0, pointFrom([-8950, -270, 80]), pointFrom([-8951, -430, 80]));
      expect(pathLength(points)).toBeGreaterThan(170);
    });
  });

  describe('tiles', () => {
    const normalise = (bytes) => normaliseTile(bytes, 48, 32, FLAG_OF.cmangos);

    test('one with narrow links is taken as it is', () => {
      const tile = normalise(detourTile('cmangos', '0004832'));
      expect(Buffer.compare(normalise(tile), tile)).toBe(0);
    });

    test('a bad one is refused with its fault', () => {
      const bytes = detourTile('cmangos', '0004832');
      expect(() => normalise(bytes.subarray(0, 50))).toThrow('cut short');
      expect(() => normalise(bytes.subarray(0, -4))).toThrow('cut short');
      expect(() => normalise(bytes.subarray(4))).toThrow('not a Detour');
      bytes[4] = 6;
      expect(() => normalise(bytes)).toThrow('version 6');
    });

    test('a moved one has the same surface elsewhere', async () => {
      const tile = normalise(detourTile('cmangos', '0004832'));
      const atlas = atlasOf([
        { map: 0, gridX: 48, gridY: 32, navmesh: tile },
        { map: 0, gridX: 8, gridY: 35, navmesh: moveTile(tile, -40, 3) },
      ]);
      const navigation = await Navigation.load(atlas);
      const [x, y, z] = [-8720, -231, 90];
      const moved = { x: x + 40 * TILE_YARDS, y: y - 3 * TILE_YARDS, z };
      expect(navigation.heightAt(0, moved)).toBeCloseTo(navigation.heightAt(0, { x, y, z }), 2);
    });
  });
});
