import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Spawn } from '../../../src/atlas/content.ts';
import { GridIndex } from '../../../src/atlas/grid-index.ts';
import type { Body } from '../entities/body.ts';
import type { Site } from '../instances/instance.ts';

const CELL_YARDS = 50;
const CELLS_PER_SIDE = 1024;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL_YARDS) + CELLS_PER_SIDE / 2;
const cellKey = (map: number, row: number, column: number): number =>
  (map * CELLS_PER_SIDE + row) * CELLS_PER_SIDE + column;

/** Takes an element out of a list whose order does not matter. */
export function takeOut<T>(list: T[], element: T): void {
  const index = list.indexOf(element);
  if (index < 0) return;
  list[index] = list[list.length - 1];
  list.pop();
}

/** Finds the bodies in the world by where they are. */
export class Grid {
  readonly gameObjectSpawns: GridIndex<Spawn>;
  readonly #cells = new Map<number, Body[]>();

  constructor(atlas: Atlas) {
    this.gameObjectSpawns = new GridIndex(atlas.table('gameObjectSpawns'));
  }

  /** Lists a body where it now is. */
  file(body: Body): void {
    const key = cellKey(body.map, cellOf(body.x), cellOf(body.y));
    const cells = body.instance?.cells ?? this.#cells;
    let cell = cells.get(key);
    if (!cell) {
      cell = [];
      cells.set(key, cell);
    }
    if (cell === body.cell) return;
    this.remove(body);
    cell.push(body);
    body.cell = cell;
  }

  remove(body: Body): void {
    if (body.cell) takeOut(body.cell, body);
    body.cell = undefined;
  }

  /** Height aside, and by where each was last settled. */
  near({ map, instance, x, y }: Site, yards: number): Body[] {
    const cells = instance?.cells ?? this.#cells;
    const found: Body[] = [];
    for (let row = cellOf(x - yards); row <= cellOf(x + yards); row++) {
      for (let column = cellOf(y - yards); column <= cellOf(y + yards); column++) {
        const cell = cells.get(cellKey(map, row, column));
        if (!cell) continue;
        for (const body of cell) if ((body.x - x) ** 2 + (body.y - y) ** 2 <= yards * yards) found.push(body);
      }
    }
    return found;
  }
}
