import { CHUNKS_PER_TILE, type Liquid, type Terrain } from '../../../src/atlas/geometry.ts';
import { flatDistance, type Point, TILE_YARDS } from '../../../src/atlas/space.ts';
import { fraction, type Random } from '../../../src/runtime/random.ts';
import {
  CELL_COUNT,
  CELLS_PER_CHUNK,
  centreOf,
  chunkOf,
  columnOf,
  rowOf,
  VERTEX_COUNT,
  vertexAt,
} from './cells.ts';
import { PASS } from './passes.ts';
import { RIM_YARDS } from './sites.ts';

export const WATER_LEVEL = 20;
export const BANK_LEVEL = WATER_LEVEL + 2;
/** The height of every tile's edge, so that any two match. */
export const RIM_LEVEL = 120;
export const BEACH_YARDS = 8;
const SHELF_YARDS = 34;
export const CLIFF_FACE_YARDS = 4;
/** A power of two, so that whole heights are packed exactly and models meet levelled ground with no gap. */
const HEIGHT_STEP = 1 / 256;

/** Changes the height of a point. */
export type Landform = (point: Point) => number;

export const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));
export const eased = (share: number): number => share * share * (3 - 2 * share);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Smooth value noise from 0 to 1. */
export function noise(random: Random, wavelengthYards: number): Landform {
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

/** Water wherever `inlandYards` is below 0, and a beach around it. */
export const water =
  (inlandYards: (point: Point) => number, depthYards: number): Landform =>
  (point) => {
    const inland = inlandYards(point);
    if (inland < 0) return WATER_LEVEL - depthYards * Math.sin((ramp(-inland, 0, SHELF_YARDS) * Math.PI) / 2);
    const bank = mix(WATER_LEVEL, BANK_LEVEL, ramp(inland, 0, BEACH_YARDS));
    return mix(bank, point.z, eased(ramp(inland, BEACH_YARDS, 70)));
  };

export const levelled =
  (site: Point, radius: number, fadeYards: number): Landform =>
  (point) =>
    mix(site.z, point.z, eased(ramp(flatDistance(point, site), radius, radius + fadeYards)));

/** Flat on top, with a sheer face up to 5 yards beyond `radius`. */
export function mesa(random: Random, site: Point, radius: number): Landform {
  const wobble = noise(random, 20);
  return (point) => {
    const outside = flatDistance(point, site) - radius - 5 * wobble(point);
    return mix(site.z, point.z, ramp(outside, 0, CLIFF_FACE_YARDS));
  };
}

export function rim(random: Random, { openToEast = false } = {}): Landform {
  const wobble = noise(random, 40);
  return (point) => {
    const fromEast = openToEast ? Infinity : point.y;
    const inside = Math.min(point.x, fromEast, TILE_YARDS - point.x, TILE_YARDS - point.y);
    return mix(RIM_LEVEL, point.z, ramp(inside, 0, RIM_YARDS * mix(0.5, 1, wobble(point))));
  };
}

export const passes: Landform = ({ x, y, z }) => {
  const across = ramp(Math.abs(y - TILE_YARDS / 2), PASS.cutYards, PASS.floorYards);
  const along = eased(ramp(Math.min(x, TILE_YARDS - x), PASS.reachYards, PASS.levelYards));
  return mix(z, PASS.level, across * along);
};

export function heightOf(landforms: Landform[], { x, y }: Point): number {
  const point = { x, y, z: 0 };
  for (const landform of landforms) point.z = landform(point);
  return point.z;
}

/** The whole chunks that the water reaches into; the rest of their ground is above its surface. */
function liquidOver(terrain: Terrain, kind: number): Liquid {
  const kinds = new Uint8Array(CHUNKS_PER_TILE ** 2);
  const wet = Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter(
    (cell) => centreOf(terrain, cell).z < BANK_LEVEL - 1,
  );
  for (const cell of wet) kinds[chunkOf(cell)] = kind;
  const [[row, rows], [column, columns]] = [rowOf, columnOf].map((lineOf) => {
    const chunks = wet.map((cell) => Math.floor(lineOf(cell) / CELLS_PER_CHUNK));
    const first = Math.min(...chunks);
    return [first * CELLS_PER_CHUNK, (Math.max(...chunks) - first + 1) * CELLS_PER_CHUNK];
  });
  return { kinds, row, rows, column, columns, levels: Float32Array.of(WATER_LEVEL) };
}

/** Whatever the landforms leave below `WATER_LEVEL` is filled with this `LiquidKind`. */
export function terrainOf(landforms: Landform[], liquidKind: number): Terrain {
  const terrain: Terrain = {
    heights: Uint16Array.from({ length: VERTEX_COUNT }, (_, i) =>
      Math.round(heightOf(landforms, vertexAt(i, 0)) / HEIGHT_STEP),
    ),
    base: 0,
    scale: HEIGHT_STEP,
    holes: new Uint16Array(CHUNKS_PER_TILE ** 2),
  };
  return { ...terrain, liquid: liquidOver(terrain, liquidKind) };
}
