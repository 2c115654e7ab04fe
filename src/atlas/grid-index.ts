import { groupBy } from '../runtime/lists.ts';
import type { Place } from './space.ts';

const CELL_YARDS = 128;
const CELLS_PER_SIDE = 512;

/** What is beyond the map's edge shares the last cell, so that no search is longer than the map. */
const cellOf = (coordinate: number): number =>
  Math.min(Math.max(Math.floor(coordinate / CELL_YARDS) + CELLS_PER_SIDE / 2, 0), CELLS_PER_SIDE - 1);
const cellKey = (map: number, row: number, column: number): number =>
  (map * CELLS_PER_SIDE + row) * CELLS_PER_SIDE + column;

interface Cell<T> {
  things: T[];
  /** x and y of each. The things are scattered in memory and of many shapes, so a search does not touch them. */
  places: number[];
}

/** Finds fixed things by where they are. */
export class GridIndex<T extends Place> {
  readonly #cells = new Map<number, Cell<T>>();

  constructor(things: Iterable<T>) {
    for (const [key, own] of groupBy(things, ({ map, x, y }) => cellKey(map, cellOf(x), cellOf(y)))) {
      const places: number[] = [];
      for (const { x, y } of own) places.push(x, y);
      this.#cells.set(key, { things: own, places: places.slice() });
    }
  }

  /** Everything within `yards` of a place, height aside. */
  near({ map, x, y }: Place, yards: number): T[] {
    const found: T[] = [];
    for (let row = cellOf(x - yards); row <= cellOf(x + yards); row++) {
      for (let column = cellOf(y - yards); column <= cellOf(y + yards); column++) {
        const cell = this.#cells.get(cellKey(map, row, column));
        if (!cell) continue;
        const { things, places } = cell;
        for (let i = 0; i < things.length; i++) {
          if (Math.sqrt((places[2 * i] - x) ** 2 + (places[2 * i + 1] - y) ** 2) <= yards)
            found.push(things[i]);
        }
      }
    }
    return found;
  }
}
