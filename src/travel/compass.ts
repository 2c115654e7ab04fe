import type { Regions } from '../atlas/regions/regions.ts';
import type { Guide } from '../atlas/regions/search.ts';
import { TILES_PER_SIDE } from '../atlas/space.ts';
import { MinHeap } from '../runtime/min-heap.ts';
import type { Link } from './network.ts';

/** Few ways are straighter. Counting on it narrows a search; a route may then be this much worse than the best. */
const WINDING = 1.25;

/** Somewhere to make for, and the least that is left from there. */
interface Waymark {
  x: number;
  y: number;
  leftMs: number;
}

/** About the least time from any region to one goal, if every walk were straight and every one of `links` open. */
export function compassTo(
  { anchors, tile }: Regions,
  goal: number,
  speed: number,
  links: Link[] = [],
): Guide {
  const msPerYard = (1000 * WINDING) / speed;
  const waymarks = new Map<number, Waymark[]>();
  const mapOf = (region: number): number => (tile[region] / TILES_PER_SIDE ** 2) | 0;
  const leftMsBy = ({ x, y, leftMs }: Waymark, region: number): number =>
    leftMs +
    ((msPerYard * Math.sqrt((anchors[3 * region] - x) ** 2 + (anchors[3 * region + 1] - y) ** 2)) | 0);
  const guide: Guide = (region) => {
    let least = -1;
    for (const waymark of waymarks.get(mapOf(region)) ?? []) {
      const ms = leftMsBy(waymark, region);
      if (least < 0 || ms < least) least = ms;
    }
    return least;
  };

  // Dijkstra's search backwards, over the links alone. One that saves nothing leaves no waymark.
  const heap = new MinHeap();
  const leftMsOf = links.map(() => Number.POSITIVE_INFINITY);
  const mark = (region: number, leftMs: number): void => {
    const waymark = { x: anchors[3 * region], y: anchors[3 * region + 1], leftMs };
    waymarks.set(mapOf(region), [...(waymarks.get(mapOf(region)) ?? []), waymark]);
    for (let i = 0; i < links.length; i++) {
      if (links[i].to.map !== mapOf(region)) continue;
      const ms = links[i].ms + leftMsBy(waymark, links[i].end);
      if (ms < leftMsOf[i]) heap.push(ms, i);
      leftMsOf[i] = Math.min(leftMsOf[i], ms);
    }
  };
  mark(goal, 0);
  while (heap.size > 0) {
    const i = heap.pop();
    const knownMs = guide(links[i].start);
    if (knownMs < 0 || leftMsOf[i] < knownMs) mark(links[i].start, leftMsOf[i] | 0);
  }
  return guide;
}
