import { gridEdge } from '../../atlas/space.ts';
import type { Gazetteer } from '../../gateway/map/gazetteer.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import { clamp } from '../ui/clamp.ts';
import type { Spot, Viewport } from './viewport.ts';

/** The yards across the view when it goes to a bot, and to a place. */
export const BOT_SPAN = 120;
export const PLACE_SPAN = 500;
const MARGIN = 1.18;

type Shot = Spot & { scale: number };

interface Bounds {
  north: number;
  south: number;
  west: number;
  east: number;
}

export function boundsOf(spots: Iterable<Spot>): Bounds {
  const bounds = { north: -Infinity, south: Infinity, west: -Infinity, east: Infinity };
  for (const { x, y } of spots) {
    bounds.north = Math.max(bounds.north, x);
    bounds.south = Math.min(bounds.south, x);
    bounds.west = Math.max(bounds.west, y);
    bounds.east = Math.min(bounds.east, y);
  }
  return bounds;
}

export const boundsOfMap = ({ floors, tiles }: Gazetteer): Bounds =>
  boundsOf(
    floors?.length
      ? floors.flatMap(([lowX, highX, lowY, highY]) => [
          { x: lowX, y: lowY },
          { x: highX, y: highY },
        ])
      : tiles.flatMap(([gridX, gridY]) =>
          [0, 1].map((far) => ({ x: gridEdge(gridX + far), y: gridEdge(gridY + far) })),
        ),
  );

export function enclosing(
  { width, height }: Viewport,
  { north, south, west, east }: Bounds,
  leastYards = BOT_SPAN,
): Shot {
  const scale = Math.min(
    width / Math.max(leastYards, west - east),
    height / Math.max(leastYards, north - south),
  );
  return { x: (north + south) / 2, y: (west + east) / 2, scale: scale / MARGIN };
}

/** With no place asked for: all of a dungeon, or else the bots, with as little of the void beside them as may be. */
export function openingOf(view: Viewport, gazetteer: Gazetteer, bots: Row[]): Shot {
  if (gazetteer.floors || bots.length === 0) return enclosing(view, boundsOfMap(gazetteer));
  const { x, y, scale } = enclosing(view, boundsOf(bots.map(({ position }) => position)), PLACE_SPAN);
  const [halfHeight, halfWidth] = [view.height / scale / 2, view.width / scale / 2];
  // An island far off would count all the void before it as ground.
  const isNear = (grid: number, middle: number, half: number): boolean =>
    gridEdge(grid) > middle - half && gridEdge(grid + 1) < middle + half;
  const tiles = gazetteer.tiles.filter(
    ([gridX, gridY]) => isNear(gridX, x, halfHeight) && isNear(gridY, y, halfWidth),
  );
  if (tiles.length === 0) return { x, y, scale };
  const ground = boundsOfMap({ ...gazetteer, tiles });
  const inside = (middle: number, half: number, low: number, high: number): number =>
    high - low < 2 * half ? (low + high) / 2 : clamp(middle, low + half, high - half);
  return {
    x: inside(x, halfHeight, ground.south, ground.north),
    y: inside(y, halfWidth, ground.east, ground.west),
    scale,
  };
}
