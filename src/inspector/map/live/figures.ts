import { flatDistance, type Point } from '../../../atlas/space.ts';
import { clamp } from '../../ui/clamp.ts';
import type { Scene } from '../scene.ts';
import type { Thing } from '../things.ts';

/** The gateway refreshes so many rows' positions in a second. */
const ROWS_A_SECOND = 2000;
const LEAST_GLIDE_MS = 120;
/** A little longer than between the updates of `vicinity`, so that a runner never halts. */
const SEEN_GLIDE_MS = 290;
/** Further than this between two updates is a teleport. */
const LEAP_YARDS = 120;

/** A bot or another unit. `at` is where it is drawn, on its way to where it was last said to be. */
export type Figure = Extract<Thing, { is: 'bot' | 'unit' }>;

interface Glide {
  from: Point;
  to: Point;
  startMs: number;
  ms: number;
}

/** All that moves, smoothed between updates. */
export class Figures {
  /** Bots by `bot NAME`, and the others by guid. */
  all = new Map<string, Figure>();
  /** Those that units can name as their target. */
  byGuid = new Map<string, Figure>();
  readonly #glides = new Map<string, Glide>();

  /** Returns whether anything has changed. A step shorter than `leastYards` is taken at once. */
  update({ bots, vicinity, fleetSize, choices }: Scene, nowMs: number, leastYards: number): boolean {
    const before = this.all;
    const all = new Map<string, Figure>();
    let hasChanged = false;
    const aim = (key: string, to: Point, ms: number): Point => {
      const at = before.get(key)?.at;
      const goal = this.#glides.get(key)?.to ?? at;
      if (at && goal && goal.x === to.x && goal.y === to.y) return at;
      const yards = at ? flatDistance(at, to) : 0;
      this.#glides.delete(key);
      if (!at || yards < leastYards || yards > LEAP_YARDS) return { x: to.x, y: to.y, z: to.z };
      this.#glides.set(key, { from: { ...at }, to, startMs: nowMs, ms });
      return at;
    };
    const add = (figure: Figure): void => {
      const old = before.get(figure.key);
      hasChanged ||=
        !old ||
        old.seen !== figure.seen ||
        (old.is === 'bot' && figure.is === 'bot' && old.row !== figure.row);
      all.set(figure.key, figure);
    };
    this.byGuid = new Map();
    const rowMs = Math.max(LEAST_GLIDE_MS, (1000 * fleetSize) / ROWS_A_SECOND);
    const near = new Map(Object.values(vicinity?.bots ?? {}).map((seen) => [seen.name, seen]));
    for (const row of bots) {
      const key = keyOfBot(row.name);
      const seen = near.get(row.name);
      const figure: Figure = {
        is: 'bot',
        key,
        row,
        seen,
        at: aim(key, seen ?? row.position, seen ? SEEN_GLIDE_MS : rowMs),
      };
      add(figure);
      if (seen) this.byGuid.set(seen.guid, figure);
    }
    for (const [key, seen] of Object.entries((choices.creatures && vicinity?.units) || {})) {
      const figure: Figure = { is: 'unit', key, seen, at: aim(key, seen, SEEN_GLIDE_MS) };
      add(figure);
      this.byGuid.set(key, figure);
    }
    this.all = all;
    return hasChanged || all.size !== before.size;
  }

  /** Moves each along, and returns those that it has moved. */
  advance(nowMs: number): Point[] {
    const moved: Point[] = [];
    for (const [key, { from, to, startMs, ms }] of this.#glides) {
      const at = this.all.get(key)?.at;
      const share = clamp((nowMs - startMs) / ms);
      if (!at || share === 1) this.#glides.delete(key);
      if (!at) continue;
      at.x = to.x + (from.x - to.x) * (1 - share);
      at.y = to.y + (from.y - to.y) * (1 - share);
      at.z = to.z + (from.z - to.z) * (1 - share);
      moved.push(at);
    }
    return moved;
  }

  clear(): void {
    this.all = new Map();
    this.#glides.clear();
  }
}

export const keyOfBot = (name: string): string => `bot ${name}`;
