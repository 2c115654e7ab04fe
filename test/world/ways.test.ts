import { beforeAll, describe, expect, test } from 'vitest';
import { cellAt, centreOf } from '../../harness/world/zone/cells.ts';
import { linesOf } from '../../src/atlas/lines.ts';
import { distance, gridEdge, gridOf, interpolate, pathLength } from '../../src/atlas/space.ts';
import { toWorld } from '../../src/atlas/timetable.ts';
import { pierOf } from '../../src/client/gangway.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { harbourLayout, uplandLayout, wholeWorld } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';
import { SEEDS } from './seeds.ts';

describe.each(process.env.WORLD_SEEDS ? SEEDS : [1])('the ways of world %i', (seed) => {
  let [atlas, navigation, physics, harbours] = [];
  beforeAll(async () => {
    atlas = await wholeWorld(seed);
    [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
    harbours = [0, 1].map((map) => harbourLayout(seed, map));
    return () => atlas.close();
  });

  function terrainUnder({ map, x, y }) {
    const [row, column] = [gridOf(x), gridOf(y)];
    const { terrain } = atlas.ground(map, row, column);
    if (terrain.heights.length === 0) return terrain.base;
    return centreOf(terrain, cellAt({ x: x - gridEdge(row + 1), y: y - gridEdge(column + 1) })).z;
  }
  const walk = (from, goal) =>
    mishapOn(physics, from, navigation.findPath(from.map, from, goal).points, goal);

  test('a team can fly, hop by hop, between all the towns of a continent that are open to it', () => {
    const [nodes, paths] = [atlas.table('taxiNodes'), atlas.table('taxiPaths')];
    const sizes = ['alliance', 'horde'].flatMap((team) =>
      harbours.map(({ perch }) => {
        const own = nodes.filter(({ teams }) => teams.includes(team));
        const reached = new Set([own.find((node) => node.map === perch.map && distance(node, perch) < 1).id]);
        for (const from of reached)
          for (const path of paths)
            if (path.from === from && own.some(({ id }) => id === path.to)) reached.add(path.to);
        return reached.size;
      }),
    );
    expect(sizes).toEqual([8, 5, 5, 8]);
    for (const node of nodes) {
      const near = atlas.spawnsNear(node, 5).map(({ entry }) => atlas.find('creatures', entry));
      expect(near.filter(({ npcFlags }) => npcFlags & NpcFlag.flightMaster)).toHaveLength(1);
    }
  });

  test('a flight goes from node to node, above the ground', () => {
    for (const { id, from, to, points } of atlas.table('taxiPaths')) {
      const ends = [
        distance(points[0], atlas.find('taxiNodes', from)),
        distance(points.at(-1), atlas.find('taxiNodes', to)),
      ];
      expect(ends).toEqual([0, 0]);
      const steps = points
        .slice(1)
        .flatMap((next, i) => Array.from({ length: 20 }, (_, n) => interpolate(points[i], next, n / 20)));
      const clearance = Math.min(...steps.map((at) => at.z - terrainUnder({ ...at, map: points[0].map })));
      expect(clearance, `path ${id}`).toBeGreaterThan(-0.1);
    }
  });

  test('the ship lies at each pier, can be boarded there, and never runs aground', () => {
    const ship = linesOf(atlas).find(({ kind }) => kind === 'ship');
    expect(ship.stops.map(({ map }) => map)).toEqual([0, 1]);
    for (const [i, { berth, start }] of harbours.entries()) {
      expect(distance(ship.stops[i], berth)).toBeLessThan(0.1);
      expect(walk(start, pierOf({ atlas, navigation, physics }, ship, i))).toBeUndefined();
    }
    const corners = [-22, 22].flatMap((x) => [-7, 7].map((y) => ({ x, y, z: -2 })));
    const poses = Array.from({ length: ship.periodMs / 500 }, (_, i) => ship.poseAt(500 * i));
    const keel = poses.flatMap((pose) =>
      corners.map((corner) => ({ ...toWorld(pose, corner), map: pose.map })),
    );
    expect(keel.filter((at) => at.z < terrainUnder(at))).toEqual([]);
  });

  test('the lift is the only way up to a harbour’s town and portal', () => {
    for (const { map, stops, line } of linesOf(atlas)
      .filter(({ kind }) => kind === 'lift')
      .map((line) => ({ line, stops: line.stops, map: line.stops[0].map }))) {
      const { start, townSquare, perch, portal } = harbours[map];
      expect(navigation.findPath(map, start, townSquare).status).not.toBe('complete');
      const [foot, top] = stops
        .map((_, i) => pierOf({ atlas, navigation, physics }, line, i))
        .sort((a, b) => a.z - b.z);
      expect(
        [walk(start, foot), ...[townSquare, perch, portal].map((goal) => walk(top, goal))].filter(Boolean),
      ).toEqual([]);
    }
    expect.assertions(4);
  });

  test('each portal leads to the last town of the other continent', () => {
    const portals = atlas
      .table('areaTriggers')
      .filter(
        ({ map, teleport }) =>
          teleport && [map, teleport.map].every((id) => atlas.find('maps', id).kind === 'continent'),
      );
    expect(portals).toMatchObject(
      [58, 52].map((level, map) => ({
        ...harbours[map].portal,
        teleport: uplandLayout(seed, level).townSquare,
      })),
    );
  });

  test('a harbour’s inlet is far shorter to swim than to walk round', () => {
    const { inletSouth, inletNorth } = harbours[0];
    const { points } = navigation.findPath(0, inletSouth, inletNorth);
    expect(pathLength(points)).toBeLessThan(90);
    expect(walk(inletSouth, inletNorth)).toBeUndefined();
    const middle = { ...interpolate(inletSouth, inletNorth, 0.5), map: 0 };
    const upstream = [-100, 0, 100].map((yards) => terrainUnder({ ...middle, y: middle.y + yards }));
    expect(Math.max(...upstream)).toBeLessThan(15);
  });
});
