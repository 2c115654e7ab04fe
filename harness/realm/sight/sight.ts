import type { Guid } from '../../../src/protocol/guid.ts';
import type { Body } from '../entities/body.ts';
import type { Player } from '../entities/player.ts';
import { takeOut } from './grid.ts';

/** A client may name something for a moment after it has gone from view. */
const REMEMBERED_LOSSES = 256;

/** What one client has been shown. */
export class Sight {
  readonly bodies = new Map<Guid, Body>();
  /** Where and when it last looked around. */
  x = Number.NaN;
  y = Number.NaN;
  atMs = 0;
  /** Whether it last looked with a ghost's eyes. */
  ghostly = false;
  /** The grid cell around which spawns were last brought to life for it. */
  populatedCell: Body[] | undefined;
  readonly #viewer: Player;
  readonly #losses: Guid[] = [];
  #lossCount = 0;

  constructor(viewer: Player) {
    this.#viewer = viewer;
  }

  add(body: Body): void {
    this.bodies.set(body.guid, body);
    body.watchers.push(this.#viewer);
  }

  drop(body: Body): void {
    this.bodies.delete(body.guid);
    takeOut(body.watchers, this.#viewer);
    this.#losses[this.#lossCount++ % REMEMBERED_LOSSES] = body.guid;
  }

  hasLost(guid: Guid): boolean {
    return this.#losses.includes(guid);
  }
}
