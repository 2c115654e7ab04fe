import { CHUNKS_PER_TILE, type Liquid, LiquidKind, type Terrain } from '../../../src/atlas/geometry.ts';
import { flatDistance, type Point, TILE_YARDS } from '../../../src/atlas/space.ts';
import { between, fraction, type Random } from '../../../src/runtime/random.ts';
import { BUILDING } from './building.ts';
import { CAVE_DEPTH_YARDS } from './cave.ts';
import {
  CELL_COUNT,
  CELL_YARDS,
  CELLS_PER_CHUNK,
  cellAt,
  centreOf,
  chunkOf,
  columnOf,
  holeBitOf,
  rowOf,
  VERTEX_COUNT,
  vertexAt,
} from './cells.ts';
import { PASS } from './passes.ts';
import { type Corner, type Pose, toLocal, toWorld } from './shapes.ts';
import { RIM_YARDS, type Sites } from './sites.ts';
import { TOWN } from './town-plan.ts';

export const WATER_LEVEL = 20;
const BANK_LEVEL = WATER_LEVEL + 2;
/** The height of every tile's edge, so that any two match. */
const RIM_LEVEL = 120;
const BEACH_YARDS = 8;
const SHELF_YARDS = 34;
const SHORE_WOBBLE_YARDS = 7;
export const CLIFF_FACE_YARDS = 4;
/** A power of two, so that whole heights are packed exactly and models meet levelled ground with no gap. */
const HEIGHT_STEP = 1 / 256;

/** Changes the height of a point. */
type Landform = (point: Point) => number;

export interface Land {
  terrain: Terrain;
  cave: Pose;
  building: Pose;
  town: Pose;
  bridge: Pose & { lengthYards: number };
  /** Dry ground at either end of the lake's length. */
  shores: Point[];
}

const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));
const eased = (share: number): number => share * share * (3 - 2 * share);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Smooth value noise from 0 to 1. */
function noise(random: Random, wavelengthYards: number): Landform {
  const side = Math.ceil(TILE_YARDS / wavelengthYards) + 2;
  const values = Array.from({ length: side * side }, () => fraction(random));
  return ({ x, y }) => {
    const row = Math.max(0, x) / wavelengthYards;
    const column = Math.max(0, y) / wavelengthYards;
    const at = Math.floor(row) * side + Math.floor(column);
    const across = eased(column % 1);
    const near = mix(values[at], values[at + 1], across);
    return mix(near, mix(values[at + side], values[at + side + 1], across), eased(row % 1));
  };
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
  return (point) => {
    const [x, y] = toLocal(site, point);
    const inland =
      Math.hypot(Math.max(0, Math.abs(x) - halfLength), y) - radius + SHORE_WOBBLE_YARDS * wobble(point);
    if (inland < 0) return WATER_LEVEL - depth * Math.sin((ramp(-inland, 0, SHELF_YARDS) * Math.PI) / 2);
    const bank = mix(WATER_LEVEL, BANK_LEVEL, ramp(inland, 0, BEACH_YARDS));
    return mix(bank, point.z, eased(ramp(inland, BEACH_YARDS, 70)));
  };
}

const levelled =
  (site: Point, radius: number, fadeYards: number): Landform =>
  (point) =>
    mix(site.z, point.z, eased(ramp(flatDistance(point, site), radius, radius + fadeYards)));

const knoll =
  (site: Point, radius: number, height: number): Landform =>
  (point) =>
    point.z + height * eased(ramp(flatDistance(point, site), radius, 0));

function mesa(random: Random, site: Point): Landform {
  const radius = between(random, 16, 22);
  const wobble = noise(random, 20);
  return (point) => {
    const outside = flatDistance(point, site) - radius - 5 * wobble(point);
    return mix(site.z, point.z, ramp(outside, 0, CLIFF_FACE_YARDS));
  };
}

function rim(random: Random): Landform {
  const wobble = noise(random, 40);
  return (point) => {
    const inside = Math.min(point.x, point.y, TILE_YARDS - point.x, TILE_YARDS - point.y);
    return mix(RIM_LEVEL, point.z, ramp(inside, 0, RIM_YARDS * mix(0.5, 1, wobble(point))));
  };
}

const passes: Landform = ({ x, y, z }) => {
  const across = ramp(Math.abs(y - TILE_YARDS / 2), PASS.cutYards, PASS.floorYards);
  const along = eased(ramp(Math.min(x, TILE_YARDS - x), PASS.reachYards, PASS.levelYards));
  return mix(z, PASS.level, across * along);
};

/** The whole chunks that the lake reaches into; the rest of their ground is above its surface. */
function liquidOver(terrain: Terrain): Liquid {
  const kinds = new Uint8Array(CHUNKS_PER_TILE ** 2);
  const wet = Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter(
    (cell) => centreOf(terrain, cell).z < BANK_LEVEL - 1,
  );
  for (const cell of wet) kinds[chunkOf(cell)] = LiquidKind.water;
  const [[row, rows], [column, columns]] = [rowOf, columnOf].map((lineOf) => {
    const chunks = wet.map((cell) => Math.floor(lineOf(cell) / CELLS_PER_CHUNK));
    const first = Math.min(...chunks);
    return [first * CELLS_PER_CHUNK, (Math.max(...chunks) - first + 1) * CELLS_PER_CHUNK];
  });
  return { kinds, row, rows, column, columns, levels: Float32Array.of(WATER_LEVEL) };
}

export function shapeLand(random: Random, sites: Sites, caveHoles: Corner[]): Land {
  const halfLength = between(random, 32, 44);
  const radius = between(random, 44, 50);
  const landforms = [
    hills(random),
    ...sites.cliffs.map((site) => cliff(random, site)),
    lake(random, sites.lake, halfLength, radius),
  ];
  const heightAt = ({ x, y }: Point): number => {
    const point = { x, y, z: 0 };
    for (const landform of landforms) point.z = landform(point);
    return point.z;
  };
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
    mesa(random, { ...sites.mesa, z: heightAt(sites.mesa) + between(random, 26, 32) }),
    rim(random),
    passes,
  );

  const terrain: Terrain = {
    heights: Uint16Array.from({ length: VERTEX_COUNT }, (_, i) =>
      Math.round(heightAt(vertexAt(i, 0)) / HEIGHT_STEP),
    ),
    base: 0,
    scale: HEIGHT_STEP,
    holes: new Uint16Array(CHUNKS_PER_TILE ** 2),
  };
  for (const cell of caveHoles.map((hole) => cellAt(toWorld(cave, hole)))) {
    terrain.holes[chunkOf(cell)] |= holeBitOf(cell);
  }
  terrain.liquid = liquidOver(terrain);
  const shores = [-1, 1].map((end) => toWorld(sites.lake, [end * (halfLength + radius + BEACH_YARDS), 0, 0]));
  return { terrain, cave, building, town, bridge, shores };
}
