import { MinHeap } from '../../runtime/min-heap.ts';
import type { Foes } from './foes.ts';
import type { Regions } from './regions.ts';
import type { Walker } from './walker.ts';

// A region's label is eight numbers side by side, so that a search allocates nothing and a step reads one cache line.
const ROUND = 0;
const COST = 1;
const MS = 2;
const DEADLY = 3;
const COPPER = 4;
const BEFORE = 5;
const LINK = 6;
const IS_SETTLED = 7;
const FIELDS = 8;
/** Six days, which keeps every cost a small integer. */
const MOST_COST_MS = 2 ** 29;

export const NONE = -1;

/** What it takes to get to a region. */
export interface Price {
  /** What is least on the best way: the time, and all else as so much time. */
  costMs: number;
  ms: number;
  /** How deadly all that spawns beside the way is: 100 for each that would kill the character alone. */
  deadly: number;
  copper: number;
}

/** About the least that is left from a region to a search's one goal; negative if there is no way. */
export type Guide = (region: number) => number;

const FREE: Price = { costMs: 0, ms: 0, deadly: 0, copper: 0 };

/** Dijkstra's search over regions, or with a `Guide` A*, a step at a time. Whoever drives it says what leads on from each. */
export class Search {
  readonly #regions: Regions;
  readonly #labels: Int32Array;
  readonly #heap = new MinHeap();
  #round = 0;
  #walker!: Walker;
  #foes!: Int32Array;
  #guide: Guide | undefined;
  #shunned: ReadonlyMap<number, number> | undefined;

  constructor(regions: Regions) {
    this.#regions = regions;
    this.#labels = new Int32Array(FIELDS * regions.tile.length);
  }

  /** Forgets the last search. `shunned` gives a further cost for entering some regions on foot. */
  begin(walker: Walker, foes: Int32Array, shunned?: ReadonlyMap<number, number>, guide?: Guide): void {
    this.#round++;
    this.#heap.clear();
    this.#walker = walker;
    this.#foes = foes;
    this.#guide = guide;
    this.#shunned = shunned?.size ? shunned : undefined;
  }

  start(region: number, { costMs, ms, deadly, copper }: Price = FREE, link = NONE): void {
    this.#offer(region, NONE, link, costMs, ms, deadly, copper);
  }

  /** The cheapest region that is not yet settled, which now is; `NONE` when there are no more. */
  settle(): number {
    const labels = this.#labels;
    while (this.#heap.size > 0) {
      const region = this.#heap.pop();
      if (labels[FIELDS * region + IS_SETTLED]) continue;
      labels[FIELDS * region + IS_SETTLED] = 1;
      return region;
    }
    return NONE;
  }

  isSettled(region: number): boolean {
    const at = FIELDS * region;
    return this.#labels[at + ROUND] === this.#round && this.#labels[at + IS_SETTLED] === 1;
  }

  priceOf(region: number): Price {
    const [labels, at] = [this.#labels, FIELDS * region];
    return {
      costMs: labels[at + COST],
      ms: labels[at + MS],
      deadly: labels[at + DEADLY],
      copper: labels[at + COPPER],
    };
  }

  deadlyTo(region: number): number {
    return this.#labels[FIELDS * region + DEADLY];
  }

  /** The link by which a region was come to; `NONE` on foot. */
  linkTo(region: number): number {
    return this.#labels[FIELDS * region + LINK];
  }

  /** The regions from a start to this one. */
  trailTo(region: number): number[] {
    const trail: number[] = [];
    for (let at = region; at !== NONE; at = this.#labels[FIELDS * at + BEFORE]) trail.push(at);
    return trail.reverse();
  }

  /** Offers a settled region's neighbours, or those of them that are in one of some districts. */
  walkOn(from: number, districts?: ReadonlySet<number>): void {
    const { firstEdge, neighbours, ways, district } = this.#regions;
    for (let edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++) {
      const to = neighbours[edge];
      if (districts && district[to] !== district[from] && !districts.has(district[to])) continue;
      this.walk(from, to, ways[3 * edge], ways[3 * edge + 1], ways[3 * edge + 2], this.#foes[edge]);
    }
  }

  walk(from: number, to: number, yards: number, wetYards: number, steepYards: number, foes: Foes): void {
    if (this.isSettled(to)) return;
    const walker = this.#walker;
    const ms = walker.walkMs(yards, wetYards) + walker.fightMs(foes);
    const botherMs = walker.botherMs(wetYards, steepYards, foes) + (this.#shunned?.get(to) ?? 0);
    this.#extend(from, to, NONE, ms + botherMs, ms, walker.deadly(foes), 0);
  }

  ride(from: number, to: number, link: number, { costMs, ms, deadly, copper }: Price): void {
    this.#extend(from, to, link, costMs, ms, deadly, copper);
  }

  #extend(
    from: number,
    to: number,
    link: number,
    costMs: number,
    ms: number,
    deadly: number,
    copper: number,
  ): void {
    const labels = this.#labels;
    const at = FIELDS * from;
    this.#offer(
      to,
      from,
      link,
      Math.min(labels[at + COST] + costMs, MOST_COST_MS),
      labels[at + MS] + ms,
      labels[at + DEADLY] + deadly,
      labels[at + COPPER] + copper,
    );
  }

  #offer(
    to: number,
    from: number,
    link: number,
    costMs: number,
    ms: number,
    deadly: number,
    copper: number,
  ): void {
    const labels = this.#labels;
    const at = FIELDS * to;
    if (labels[at + ROUND] === this.#round && (labels[at + COST] <= costMs || labels[at + IS_SETTLED]))
      return;
    const leftMs = this.#guide ? this.#guide(to) : 0;
    if (leftMs < 0) return;
    labels[at + ROUND] = this.#round;
    labels[at + COST] = costMs;
    labels[at + MS] = ms;
    labels[at + DEADLY] = deadly;
    labels[at + COPPER] = copper;
    labels[at + BEFORE] = from;
    labels[at + LINK] = link;
    labels[at + IS_SETTLED] = 0;
    this.#heap.push(costMs + leftMs, to);
  }
}
