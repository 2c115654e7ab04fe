import type { Guid } from '../../../src/protocol/guid.ts';
import type { Body } from '../entities/body.ts';
import type { Player } from '../entities/player.ts';
import { type Cell, type Pin, takeOut } from './grid.ts';

/** A client may name something for a moment after it has gone from view. */
const REMEMBERED_LOSSES = 256;

/** By pin, the last call of `newAmong` that had it in sight: a set that costs nothing to empty. */
const siftings: number[] = [];
let sifting = 0;

/** What one client has been shown. */
export class Sight {
  /** In the order in which they came into view. */
  readonly pins: Pin[] = [];
  /** Where and when it last looked around. */
  x = Number.NaN;
  y = Number.NaN;
  atMs = 0;
  /** Whether it last looked with a ghost's eyes. */
  ghostly = false;
  /** The grid cell around which spawns were last brought to life for it. */
  populatedCell: Cell | undefined;
  readonly #viewer: Player;
  readonly #losses: Guid[] = [];
  #lossCount = 0;

  constructor(viewer: Player) {
    this.#viewer = viewer;
  }

  get bodies(): Body[] {
    const { grid } = this.#viewer.world;
    return this.pins.map((pin) => grid.bodyAt(pin));
  }

  find(guid: Guid): Body | undefined {
    return this.#viewer.world.grid.findAmong(this.pins, guid);
  }

  add(body: Body): void {
    this.pins.push(body.pin);
    body.watchers.push(this.#viewer);
  }

  drop(body: Body): void {
    this.pins.splice(this.pins.indexOf(body.pin), 1);
    takeOut(body.watchers, this.#viewer);
    this.#losses[this.#lossCount++ % REMEMBERED_LOSSES] = body.guid;
  }

  /** Those of some pins that are not in it. */
  newAmong(pins: Pin[]): Pin[] {
    sifting++;
    for (const pin of this.pins) {
      while (pin >= siftings.length) siftings.push(0);
      siftings[pin] = sifting;
    }
    return pins.filter((pin) => pin >= siftings.length || siftings[pin] !== sifting);
  }

  hasLost(guid: Guid): boolean {
    return this.#losses.includes(guid);
  }
}
