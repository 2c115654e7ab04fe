import { LiquidKind, type Terrain } from '../../../src/atlas/geometry.ts';
import { flatDistance, type Point } from '../../../src/atlas/space.ts';
import { between, type Random } from '../../../src/runtime/random.ts';
import { BUILDING } from './building.ts';
import { CAVE_DEPTH_YARDS } from './cave.ts';
import { CELL_YARDS, cellAt, chunkOf, holeBitOf } from './cells.ts';
import {
  BANK_LEVEL,
  BEACH_YARDS,
  CLIFF_FACE_YARDS,
  eased,
  heightOf,
  type Landform,
  levelled,
  mesa,
  noise,
  passes,
  ramp,
  rim,
  terrainOf,
  water,
} from './landforms.ts';
import { type Corner, type Pose, toLocal, toWorld } from './shapes.ts';
import type { Sites } from './sites.ts';
import { TOWN } from './town-plan.ts';

const SHORE_WOBBLE_YARDS = 7;

interface Land {
  terrain: Terrain;
  cave: Pose;
  building: Pose;
  town: Pose;
  bridge: Pose & { lengthYards: number };
  /** Dry ground at either end of the lake's length. */
  shores: Point[];
}

function hills(random: Random): Landform {
  const height = between(random, 16, 26);
  const [broad, middling, fine] = [between(random, 90, 140), 47, 17].map((yards) => noise(random, yards));
  return (point) => BANK_LEVEL + height * broad(point) + 7 * middling(point) + fine(point);
}

/** A slope that can be walked up from behind, and ends in a drop along the site's y axis. */
function cliff(random: Random, site: Pose): Landform {
  const height = between(random, 19, 24);
  return (point) => {
    const [x, y] = toLocal(site, point);
    const rise = eased(ramp(x, -64, -4)) * eased(ramp(Math.abs(y), 62, 8));
    return point.z + height * rise * ramp(x, CLIFF_FACE_YARDS, 0);
  };
}

/** Every point within `radius` of a line along the site's x axis, with a wobbling shore. */
function lake(random: Random, site: Pose, halfLength: number, radius: number): Landform {
  const depth = between(random, 14, 17);
  const wobble = noise(random, 45);
  return water((point) => {
    const [x, y] = toLocal(site, point);
    return Math.hypot(Math.max(0, Math.abs(x) - halfLength), y) - radius + SHORE_WOBBLE_YARDS * wobble(point);
  }, depth);
}

const knoll =
  (site: Point, radius: number, height: number): Landform =>
  (point) =>
    point.z + height * eased(ramp(flatDistance(point, site), radius, 0));

export function shapeLand(random: Random, sites: Sites, caveHoles: Corner[]): Land {
  const halfLength = between(random, 32, 44);
  const radius = between(random, 44, 50);
  const landforms = [
    hills(random),
    ...sites.cliffs.map((site) => cliff(random, site)),
    lake(random, sites.lake, halfLength, radius),
  ];
  const heightAt = (point: Point): number => heightOf(landforms, point);
  const settled = (site: Pose, lowest = 0): Pose => ({
    ...site,
    z: Math.max(lowest, Math.round(heightAt(site))),
  });

  // The cave's floor stays above the lake's surface, in case they share a chunk.
  const cave = settled(sites.cave, BANK_LEVEL + CAVE_DEPTH_YARDS);
  const building = settled(sites.building);
  const start = settled(sites.start);
  const town = { ...sites.town, z: start.z };
  const bridge = {
    ...toWorld(sites.lake, [halfLength * between(random, 0.6, 0.9), 0, BANK_LEVEL]),
    facing: sites.lake.facing + Math.PI / 2,
    lengthYards: 2 * (radius + BEACH_YARDS + 4),
  };
  landforms.push(
    levelled(start, 12, 30),
    levelled(cave, 47, 30),
    knoll(toWorld(cave, [22, 0, 0]), 32, 8),
    levelled(building, BUILDING.radiusYards + 5, 22),
    ...[-0.5, 0.5].map((end) => levelled(toWorld(bridge, [end * bridge.lengthYards, 0, 0]), 7, 6)),
    levelled(town, TOWN.radiusYards + CELL_YARDS, 24),
    mesa(
      random,
      { ...sites.mesa, z: heightAt(sites.mesa) + between(random, 26, 32) },
      between(random, 16, 22),
    ),
    rim(random),
    passes,
  );

  const terrain = terrainOf(landforms, LiquidKind.water);
  for (const cell of caveHoles.map((hole) => cellAt(toWorld(cave, hole)))) {
    terrain.holes[chunkOf(cell)] |= holeBitOf(cell);
  }
  const shores = [-1, 1].map((end) => toWorld(sites.lake, [end * (halfLength + radius + BEACH_YARDS), 0, 0]));
  return { terrain, cave, building, town, bridge, shores };
}
