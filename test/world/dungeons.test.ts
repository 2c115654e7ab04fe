import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DUNGEONS, digOf } from '../../harness/world/dungeon/generated.ts';
import { slabsOf } from '../../harness/world/dungeon/shell.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { LiquidKind } from '../../src/atlas/geometry.ts';
import { flatDistance, pathLength, pointAlong, stepFrom } from '../../src/atlas/space.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';
import { SEEDS } from './seeds.ts';

const eyesAt = (point) => ({ ...point, z: point.z + 2 });

test('each seed and level has a plan of its own, with every part', () => {
  const plans = SEEDS.flatMap((seed) => DUNGEONS.map((kind) => digOf(seed, kind).plan));
  expect(new Set(plans.map(({ rooms }) => JSON.stringify(rooms))).size).toBe(plans.length);
  for (const { rooms, corridors, doorways, lava } of plans) {
    expect(rooms.filter(({ kind }) => kind === 'lair')).toHaveLength(4);
    expect(corridors, 'one loop').toHaveLength(rooms.length);
    expect(corridors.filter(({ isLedge }) => isLedge)).toHaveLength(2);
    expect(corridors.some(({ path }) => path[0].z !== path.at(-1).z)).toBe(true);
    expect(doorways).toHaveLength(3);
    expect(lava.length).toBeGreaterThanOrEqual(6);
  }
});

test('a world of start zones has no dungeon', async () => {
  const atlas = await testWorld(1);
  expect(atlas.table('instances')).toEqual([]);
  atlas.close();
});

describe.each(process.env.WORLD_SEEDS ? SEEDS : [1])('world %i', (seed) => {
  let atlas: Atlas;
  let navigation: Navigation;
  let physics: Physics;
  beforeAll(async () => {
    atlas = await wholeWorld(seed);
    [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
  });
  afterAll(() => atlas.close());
  const walk = (from, goal) =>
    mishapOn(physics, from, navigation.findPath(from.map, from, goal).points, goal) ?? [];

  describe.each(DUNGEONS)('level $level', (kind) => {
    const { map } = kind;
    const { plan, cavern } = digOf(seed, kind);
    const wayIn = { ...plan.wayIn, map };
    const isInLava = (point) =>
      (physics.liquidAt(map, point.x, point.y)?.level ?? -1) > physics.floorAt(map, eyesAt(point));

    test('every spawn and way out can be walked to, on paths that stay clear of lava and drops', () => {
      const goals = [...atlas.table('creatureSpawns').filter((spawn) => spawn.map === map), ...plan.waysOut];
      const stops = goals.map((goal) => ({ ...navigation.nearestPoint(map, goal, 2), map }));
      expect(goals.length).toBeGreaterThan(120);
      const trips = stops.map((stop, i) => [stops[i - 1] ?? wayIn, stop]);
      expect(trips.flatMap(([from, goal]) => walk(from, goal))).toEqual([]);
      for (const room of plan.rooms) {
        const { points } = navigation.findPath(map, wayIn, room.middle);
        const steps = Array.from({ length: pathLength(points) }, (_, yards) => pointAlong(points, yards));
        const beside = steps.flatMap((step) =>
          [0, 1, 2, 3].map((i) => stepFrom(step, (i * Math.PI) / 2, 1.5)),
        );
        expect(beside.filter(isInLava)).toEqual([]);
      }
    });

    test("the rim of each room's clear floor is on the mesh", () => {
      const rims = plan.rooms.flatMap(({ middle, radiusYards }) =>
        Array.from({ length: 40 }, (_, i) => stepFrom(middle, (i * Math.PI) / 20, radiusYards)),
      );
      expect(rims.filter((point) => !navigation.nearestPoint(map, point, 1))).toEqual([]);
    });

    test('its lava is magma, and whoever is thrown into it lands on a floor', () => {
      for (const { middle } of plan.lava) {
        expect(physics.liquidAt(map, middle.x, middle.y)).toEqual({
          kind: LiquidKind.magma,
          level: expect.closeTo(middle.z, 2),
        });
        expect(middle.z - physics.floorAt(map, eyesAt(middle))).toBeCloseTo(0.7, -0.3);
        expect(plan.floorAt(middle)).toBeUndefined();
      }
    });

    test('no room is seen from another, and no ray leaves the shell', () => {
      for (const { from, to } of plan.corridors) {
        const [near, far] = [from, to].map((id) => eyesAt(plan.rooms[id].middle));
        expect(physics.lineOfSight(map, near, stepFrom(near, 1, 12))).toBe(true);
        expect(physics.lineOfSight(map, near, far)).toBe(false);
      }
      for (const [i, [post]] of slabsOf(cavern).entries()) {
        const inside = i % 20 === 0 && plan.floorAt(post);
        if (!inside) continue;
        const outside = { ...stepFrom(inside, i, 600), z: inside.z + ((i % 7) - 3) * 30 };
        expect(physics.lineOfSight(map, eyesAt(inside), outside)).toBe(false);
      }
    });

    test('a doorway is no wider than it says', () => {
      for (const doorway of plan.doorways) {
        const [left, right] = [1, -1].map((side) =>
          stepFrom(doorway, doorway.facing + (side * Math.PI) / 2, doorway.widthYards / 2),
        );
        for (const jamb of [left, right])
          expect(physics.lineOfSight(map, eyesAt(doorway), eyesAt(jamb))).toBe(false);
        expect(walk({ ...doorway, map }, doorway.beside)).toEqual([]);
      }
    });

    test('each team walks to an entrance from its graveyard, and comes out beside it', () => {
      const area = atlas.areaAt(wayIn);
      const triggers = atlas.table('areaTriggers');
      for (const team of ['alliance', 'horde']) {
        const isFor = (row) =>
          !/alliance|horde/.test(JSON.stringify(row)) || JSON.stringify(row).includes(team);
        const [entrance, ...others] = triggers.filter(({ teleport }) => teleport?.map === map).filter(isFor);
        const exit = triggers.filter((trigger) => trigger.map === map).find(isFor);
        const link = atlas.table('graveyardLinks').find((each) => each.id === area.id && isFor(each));
        const graveyard = atlas.find('graveyards', link.graveyard);
        expect(others).toEqual([]);
        expect([graveyard.map, exit.teleport.map]).toEqual([entrance.map, entrance.map]);
        expect(atlas.areaAt(entrance).team ?? team).toBe(team);
        expect(Math.abs(atlas.areaAt(entrance).level - kind.level)).toBeLessThan(4);
        expect(walk(graveyard, entrance)).toEqual([]);
        expect(flatDistance(exit.teleport, entrance)).toBeCloseTo(10, -0.8);
      }
    });
  });
});
