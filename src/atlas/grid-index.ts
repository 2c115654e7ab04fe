import { flatDistance, type Place } from './space.ts';

const CELL_YARDS = 128;
const CELLS_PER_SIDE = 512;

/** What is beyond the map's edge shares the last cell, so that no search is longer than the map. */
const cellOf = (coordinate: number): number =>
  Math.min(Math.max(Math.floor(coordinate / CELL_YARDS) + CELLS_PER_SIDE / 2, 0), CELLS_PER_SIDE - 1);
const cellKey = (map: number, row: number, column: number): number =>
  (map * CELLS_PER_SIDE + row) * CELLS_PER_SIDE + column;

/** Finds fixed things by where they are. */
export class GridIndex<T extends Place> {
  readonly #cells = new Map<number, T[]>();

  constructor(things: Iterable<T>) {
    for (const thing of things) {
      const key = cellKey(thing.map, cellOf(thing.x), cellOf(thing.y));
      const cell = this.#cells.get(key);
      if (cell) cell.push(thing);
      else this.#cells.set(key, [thing]);
    }
  }

  /** Everything within `yards` of a place, height aside. */
  near(place: Place, yards: number): T[] {
    const found: T[] = [];
    for (let row = cellOf(place.x - yards); row <= cellOf(place.x + yards); row++) {
      for (let column = cellOf(place.y - yards); column <= cellOf(place.y + yards); column++) {
        for (const thing of this.#cells.get(cellKey(place.map, row, column)) ?? []) {
          if (flatDistance(thing, place) <= yards) found.push(thing);
        }
      }
    }
    return found;
  }
}
