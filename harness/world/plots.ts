import type { Team } from '../../src/atlas/content.ts';
import { type Place, type Point, TILE_YARDS } from '../../src/atlas/space.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { STAGES, type Stage, TEAM_STAGES } from './content/stages.ts';

// A chain is one column of tiles on each continent. From the south: a team's start zones and its two low
// uplands, a harbour, and uplands that both teams share. The sea lies in the empty column east of the harbour.

export const BOTS_PER_ZONE = 25;
/** Zones repeat this many layouts, and harbours one more, so that a large world bakes as fast as a small one. */
export const LAYOUTS = 3;

/** By map. `stages` are those north of the harbour: no team reaches level 60 without crossing the sea. */
export const CONTINENTS: { team: Team; stages: number[] }[] = [
  { team: 'alliance', stages: [3, 4, 7, 8] },
  { team: 'horde', stages: [3, 5, 6, 9] },
];

export const BOTS_PER_CHAIN = CONTINENTS.length * BOTS_PER_ZONE;
const ZONES_PER_CONTINENT = TEAM_STAGES + 1 + CONTINENTS[0].stages.length;
const ZONES_PER_CHAIN = CONTINENTS.length * ZONES_PER_CONTINENT;
/** Each zone of a chain has a taxi node, and a character can know only those numbered 1 to 256. */
const MOST_CHAINS = 15;
/** As many as stay clear of the map's edge. */
const MOST_STARTS_IN_LINE = 30;
const MOST_START_ZONES = CONTINENTS.length * MOST_CHAINS * MOST_STARTS_IN_LINE;

/** One zone's place in a world. None of it depends on the world's size. */
export interface Plot {
  /** From 1. Its area, graveyard and spawns are numbered after it. */
  id: number;
  kind: 'start' | 'upland' | 'harbour';
  chain: number;
  map: number;
  /** Tiles from the home tile. */
  north: number;
  west: number;
  layout: number;
  /** A harbour's is that of the upland north of it. */
  stage: Stage;
  /** Absent where its town serves both. */
  team?: Team;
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

/** Counting from 0. They are dealt out over the continents, then over the chains, and then further south. */
export function startPlot(zone: number): Plot {
  const pair = Math.floor(zone / CONTINENTS.length);
  const chain = pair % MOST_CHAINS;
  return {
    id: zone + 1,
    kind: 'start',
    chain,
    map: zone % CONTINENTS.length,
    north: 0 - Math.floor(pair / MOST_CHAINS),
    west: columnOf(chain),
    layout: zone % LAYOUTS,
    stage: STAGES[0],
  };
}

/** What lies north of a chain's start zones on one continent. */
export function plotsBeyondStart(map: number, chain = 0): Plot[] {
  const { team, stages } = CONTINENTS[map];
  const upland = (stage: Stage) => ({ kind: 'upland' as const, layout: stage.index % LAYOUTS, stage });
  return [
    ...STAGES.slice(1, TEAM_STAGES).map((stage) => ({ ...upland(stage), team })),
    { kind: 'harbour' as const, layout: LAYOUTS, stage: STAGES[stages[0]] },
    ...stages.map((index) => upland(STAGES[index])),
  ].map((plot, i) => ({
    ...plot,
    id: MOST_START_ZONES + chain * ZONES_PER_CHAIN + map * ZONES_PER_CONTINENT + i + 1,
    chain,
    map,
    north: i + 1,
    west: columnOf(chain),
  }));
}

/** The start zones come first. With `startOnly` they are all there is, and belong to no team. */
export function plotsOf(startZones: number, { startOnly = false } = {}): Plot[] {
  const starts = (length: number): Plot[] => Array.from({ length }, (_, zone) => startPlot(zone));
  if (startOnly) return starts(startZones);
  const paired = starts(CONTINENTS.length * Math.ceil(startZones / CONTINENTS.length));
  return [
    ...paired.map((plot) => ({ ...plot, team: CONTINENTS[plot.map].team })),
    ...paired.filter(({ north }) => north === 0).flatMap(({ map, chain }) => plotsBeyondStart(map, chain)),
  ];
}

/** The start zones behind a chain's first have none, and nor has a world of start zones alone. */
export function taxiNodeOf({ kind, team, chain, map, north }: Plot): number | undefined {
  if (north < 0 || (kind === 'start' && !team)) return undefined;
  return chain * ZONES_PER_CHAIN + map * ZONES_PER_CONTINENT + north + 1;
}

export const movedTo = <T extends Point>({ north, west }: Plot, point: T): T => ({
  ...point,
  x: point.x + north * TILE_YARDS,
  y: point.y + west * TILE_YARDS,
});

/** Where a point of a zone lies in its layout. */
export const movedFrom = ({ north, west }: Plot, { x, y, z }: Point): Point => ({
  x: x - north * TILE_YARDS,
  y: y - west * TILE_YARDS,
  z,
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

/** A facing from 0 to 2π, as a database holds it. */
export const facingOf = (radians: number): number =>
  rounded(radians - 2 * Math.PI * Math.floor(radians / (2 * Math.PI)), 3);
