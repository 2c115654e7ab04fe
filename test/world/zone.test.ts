import { beforeAll, describe, expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { cellAt, isHole } from '../../harness/world/zone/cells.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { type Creature, CreatureRank } from '../../src/atlas/content.ts';
import type { Terrain } from '../../src/atlas/geometry.ts';
import { distance, flatDistance, type Point, pathLength } from '../../src/atlas/space.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { testWorld, zoneLayout } from '../support/worlds.ts';
import { SEEDS } from './seeds.ts';

const LONGEST_AGGRO_YARDS = 45;
const SAFE_FALL_YARDS = 14.57;

describe.each(SEEDS)('world %i', (seed) => {
  const layout = zoneLayout(seed);
  let atlas: Atlas;
  let navigation: Navigation;
  beforeAll(async () => {
    atlas = await testWorld(seed);
    navigation = await Navigation.load(atlas);
    return () => atlas.close();
  });

  const spawns = () =>
    atlas
      .table('creatureSpawns')
      .map((spawn) => ({ ...spawn, creature: atlas.find('creatures', spawn.entry) as Creature }));
  const hostiles = () =>
    spawns().filter(({ creature }) => atlas.attitude(creature.factionTemplate, Faction.human) === 'hostile');
  const isReachable = (goal: Point) => {
    const { status, points } = navigation.findPath(0, layout.start, goal);
    return status === 'complete' && distance(points[points.length - 1], goal) < 0.8;
  };

  test('every spawn and waypoint can be reached from the start', () => {
    const stops = spawns().flatMap((spawn) => [spawn, ...spawn.patrol]);
    expect(stops.filter((stop) => !isReachable(stop))).toEqual([]);
  });

  test('every landmark can be reached but the mesa, whose top has a mesh all the same', () => {
    const { camps, lakeBed, ...landmarks } = layout;
    const unreached = Object.entries(landmarks).filter(([, place]) => !isReachable(place));
    expect(unreached.map(([name]) => name)).toEqual(['mesaTop']);
    expect(navigation.nearestPoint(0, layout.mesaTop, 0.5)).toBeDefined();
  });

  test('the lake is deep and long, and the bridge crosses above it', () => {
    expect(layout.lakeCentre.z - layout.lakeBed.z).toBeGreaterThan(12);
    expect(flatDistance(layout.lakeShore, layout.lakeFarShore)).toBeGreaterThan(150);
    const { points } = navigation.findPath(0, layout.bridgeStart, layout.bridgeEnd);
    expect(pathLength(points)).toBeLessThan(1.05 * distance(layout.bridgeStart, layout.bridgeEnd));
    expect(Math.min(...points.map(({ z }) => z))).toBeGreaterThan(layout.lakeCentre.z + 1);
  });

  test('the cave lies under walkable ground, and is entered by a hole', () => {
    const terrain = atlas.ground(0, 31, 31)?.terrain as Terrain;
    expect(layout.aboveCave.z - layout.caveChamber.z).toBeGreaterThan(8);
    expect(terrain.holes.some((word) => word !== 0)).toBe(true);
    expect(isHole(terrain, cellAt(layout.caveChamber))).toBe(false);
    expect(pathLength(navigation.findPath(0, layout.aboveCave, layout.caveChamber).points)).toBeGreaterThan(
      140,
    );
  });

  test('the upper floor is reached by the stairs', () => {
    expect(flatDistance(layout.groundFloor, layout.upperFloor)).toBe(0);
    expect(pathLength(navigation.findPath(0, layout.groundFloor, layout.upperFloor).points)).toBeGreaterThan(
      40,
    );
  });

  test('the cliff is high enough to hurt', () => {
    expect(layout.cliffTop.z - layout.cliffFoot.z).toBeGreaterThan(SAFE_FALL_YARDS);
  });

  test('nothing hostile comes within aggro range of the start or the graveyard', () => {
    const gaps = hostiles().flatMap((spawn) =>
      [spawn, ...spawn.patrol].flatMap((stop) =>
        [layout.start, layout.graveyard].map((haven) => flatDistance(stop, haven) - spawn.wanderYards),
      ),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(LONGEST_AGGRO_YARDS);
  });

  test('field camps rise from level 1 to 10 with distance from the start', () => {
    const levels = layout.camps
      .filter(({ setting }) => setting === 'field')
      .sort((a, b) => flatDistance(a, layout.start) - flatDistance(b, layout.start))
      .map(({ level }) => level);
    expect(new Set(levels)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
    expect(levels.filter((level, i) => level < levels[i - 1] - 1)).toEqual([]);
  });

  test.each([1, 2, 3, 4, 5])('level %i has two creatures for each of 25 bots', (level) => {
    const prey = spawns().filter(
      ({ creature }) => creature.experienceRate > 0 && creature.level[0] === level,
    );
    expect(prey.length).toBeGreaterThanOrEqual(50);
  });

  test('there are patrols, casters, creatures close enough to link, and one elite', () => {
    const all = hostiles();
    expect(all.filter(({ patrol }) => patrol.length > 1).length).toBeGreaterThan(3);
    expect(all.filter(({ creature }) => creature.mana[0] > 0).length).toBeGreaterThan(3);
    expect(
      all.filter((one) => all.some((other) => other !== one && distance(one, other) < 10)).length,
    ).toBeGreaterThan(6);
    expect(all.filter(({ creature }) => creature.rank === CreatureRank.elite)).toHaveLength(1);
  });
});
