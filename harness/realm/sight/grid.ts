import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Spawn } from '../../../src/atlas/content.ts';
import { GridIndex } from '../../../src/atlas/grid-index.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Body } from '../entities/body.ts';
import type { Site } from '../instances/instance.ts';

/** How far a creature on its way can be from where it was last settled. */
export const UNSETTLED_YARDS = 5;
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

/** A body's number in the grid, for as long as it is in the world. */
export type Pin = number;
export const NO_PIN: Pin = -1;
export type Cell = Pin[];

/** The figures that are kept for each pin. */
const [X, Y, LAYER, CELL_KEY, HEED_YARDS, GUID, FIGURES] = [0, 1, 2, 3, 4, 5, 6];

/** Tells apart maps, and the copies of one. */
const layerOf = ({ map, instance }: Site): number => (instance ? -1 - instance.id : map);

/**
 * Finds the bodies in the world by where they are. They are scattered in memory and of many shapes, and a player
 * has hundreds in sight, so a search reads only their pins.
 */
export class Grid {
  readonly gameObjectSpawns: GridIndex<Spawn>;
  readonly #cells = new Map<number, Cell>();
  readonly #bodies: (Body | undefined)[] = [];
  readonly #figures: number[] = [];
  readonly #freePins: Pin[] = [];

  constructor(atlas: Atlas) {
    this.gameObjectSpawns = new GridIndex(atlas.table('gameObjectSpawns'));
  }

  /** Lists a body where it now is. */
  file(body: Body): void {
    const key = cellKey(body.map, cellOf(body.x), cellOf(body.y));
    const layer = layerOf(body);
    if (body.cell && this.#isFiledAt(body.pin, layer, key)) return;
    const cells = body.instance?.cells ?? this.#cells;
    let cell = cells.get(key);
    if (!cell) {
      cell = [];
      cells.set(key, cell);
    }
    if (body.cell) takeOut(body.cell, body.pin);
    else body.pin = this.#freePins.pop() ?? this.#bodies.length;
    const { pin } = body;
    cell.push(pin);
    body.cell = cell;
    this.#bodies[pin] = body;
    this.follow(pin, body.x, body.y);
    this.#figures[FIGURES * pin + LAYER] = layer;
    this.#figures[FIGURES * pin + CELL_KEY] = key;
    this.#figures[FIGURES * pin + HEED_YARDS] = body.heedYards;
    this.#figures[FIGURES * pin + GUID] = body.guid;
  }

  /** A body has moved. It stays in its cell until it is filed again. */
  follow(pin: Pin, x: number, y: number): void {
    this.#figures[FIGURES * pin + X] = x;
    this.#figures[FIGURES * pin + Y] = y;
  }

  /** Nobody may have it in sight. */
  remove(body: Body): void {
    if (!body.cell) return;
    takeOut(body.cell, body.pin);
    this.#bodies[body.pin] = undefined;
    this.#freePins.push(body.pin);
    body.cell = undefined;
    body.pin = NO_PIN;
  }

  bodyAt(pin: Pin): Body {
    return this.#bodies[pin] as Body;
  }

  findAmong(pins: Pin[], guid: Guid): Body | undefined {
    for (const pin of pins) if (this.#figures[FIGURES * pin + GUID] === guid) return this.bodyAt(pin);
    return undefined;
  }

  /** Height aside, and by where each was last settled. */
  near(site: Site, yards: number): Body[] {
    return this.pinsNear(site, yards).map((pin) => this.bodyAt(pin));
  }

  pinsNear({ map, instance, x, y }: Site, yards: number): Pin[] {
    const cells = instance?.cells ?? this.#cells;
    const found: Pin[] = [];
    for (let row = cellOf(x - yards); row <= cellOf(x + yards); row++) {
      for (let column = cellOf(y - yards); column <= cellOf(y + yards); column++) {
        const cell = cells.get(cellKey(map, row, column));
        if (!cell) continue;
        for (const pin of cell) if (this.#isWithin(pin, x, y, yards)) found.push(pin);
      }
    }
    return found;
  }

  /** Those of some pins that are further from a site, or not on its copy of its map. */
  beyond(pins: Pin[], site: Site, yards: number): Body[] {
    const [{ x, y }, layer] = [site, layerOf(site)];
    const found: Body[] = [];
    for (const pin of pins) {
      if (!this.#isWithin(pin, x, y, yards) || this.#figures[FIGURES * pin + LAYER] !== layer)
        found.push(this.bodyAt(pin));
    }
    return found;
  }

  /** Those of some pins that have a site within their `heedYards`. */
  heeding(pins: Pin[], { x, y }: Site): Body[] {
    const found: Body[] = [];
    for (const pin of pins) {
      const yards = this.#figures[FIGURES * pin + HEED_YARDS];
      if (yards > 0 && this.#isWithin(pin, x, y, yards)) found.push(this.bodyAt(pin));
    }
    return found;
  }

  #isFiledAt(pin: Pin, layer: number, key: number): boolean {
    return this.#figures[FIGURES * pin + CELL_KEY] === key && this.#figures[FIGURES * pin + LAYER] === layer;
  }

  #isWithin(pin: Pin, x: number, y: number, yards: number): boolean {
    const dx = this.#figures[FIGURES * pin + X] - x;
    const dy = this.#figures[FIGURES * pin + Y] - y;
    return dx * dx + dy * dy <= yards * yards;
  }
}
