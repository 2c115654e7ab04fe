import { type Place, type Point, TILE_YARDS } from '../../src/atlas/space.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { STAGES, type Stage } from './content/stages.ts';

// A chain runs north along one column of tiles: its start zones in a line, and then one zone for each later stage.

export const BOTS_PER_ZONE = 25;
export const MAP = 0;
/** Zones repeat this many layouts, so that a large world bakes as fast as a small one. */
export const LAYOUTS = 3;
/** Start zones are dealt out over this many chains, and get more only when those are full. */
const CHAINS_PER_BLOCK = 10;
/** Both as many as stay clear of the map's edge, with an empty column between chains. */
const STARTS_PER_CHAIN = 30;
const MOST_CHAINS = 30;
const MOST_START_ZONES = MOST_CHAINS * STARTS_PER_CHAIN;

/** One zone's place in a world. None of it depends on the world's size. */
export interface Plot {
  /** From 1. Its area, graveyard and spawns are numbered after it. */
  id: number;
  map: number;
  /** Tiles from the home tile. */
  north: number;
  west: number;
  layout: number;
  stage: Stage;
}

export function zoneCountFor(bots: number): number {
  const zones = Math.max(1, Math.ceil(bots / BOTS_PER_ZONE));
  if (!(zones <= MOST_START_ZONES)) {
    throw new InputError(
      `a generated world holds up to ${MOST_START_ZONES * BOTS_PER_ZONE} bots, not ${bots}`,
    );
  }
  return zones;
}

const columnOf = (chain: number): number => (chain % 2 === 1 ? chain + 1 : 0 - chain);

function seatOf(zone: number): { chain: number; depth: number } {
  const perBlock = CHAINS_PER_BLOCK * STARTS_PER_CHAIN;
  return {
    chain: CHAINS_PER_BLOCK * Math.floor(zone / perBlock) + (zone % CHAINS_PER_BLOCK),
    depth: Math.floor((zone % perBlock) / CHAINS_PER_BLOCK),
  };
}

/** Counting from 0. */
export function startPlot(zone: number): Plot {
  const { chain, depth } = seatOf(zone);
  return {
    id: zone + 1,
    map: MAP,
    north: 0 - depth,
    west: columnOf(chain),
    layout: zone % LAYOUTS,
    stage: STAGES[0],
  };
}

export const uplandPlot = (stage: Stage, chain = 0): Plot => ({
  id: MOST_START_ZONES + chain * STAGES.length + stage.index,
  map: MAP,
  north: stage.index,
  west: columnOf(chain),
  layout: stage.index % LAYOUTS,
  stage,
});

/** The start zones come first. */
export function plotsOf(startZones: number, { startOnly = false } = {}): Plot[] {
  const zones = Array.from({ length: startZones }, (_, zone) => zone);
  const chains = startOnly ? [] : [...new Set(zones.map((zone) => seatOf(zone).chain))];
  return [
    ...zones.map(startPlot),
    ...chains.flatMap((chain) => STAGES.slice(1).map((stage) => uplandPlot(stage, chain))),
  ];
}

export const movedTo = <T extends Point>({ north, west }: Plot, point: T): T => ({
  ...point,
  x: point.x + north * TILE_YARDS,
  y: point.y + west * TILE_YARDS,
});

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** The emulators read six digits of each number from their database, so a place has no more. */
export function spotIn<T extends Point>(plot: Plot, point: T): T {
  const { x, y, z } = movedTo(plot, point);
  return { ...point, x: rounded(x, 1), y: rounded(y, 1), z: rounded(z, 2) };
}

export const placeIn = <T extends Point>(plot: Plot, point: T): T & Place => ({
  ...spotIn(plot, point),
  map: plot.map,
});
