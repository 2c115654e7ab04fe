import type { Line } from '../../../src/atlas/lines.ts';
import type { Point } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { Solids } from './solids.ts';

/** A ship or a lift as the referee sees it. */
export interface Deck {
  readonly line: Line;
  readonly pose: Pose;
}

/** CMaNGOS drops a packet that is further out on a deck. */
const REACH = { flatYards: 50, heightYards: 100 };
const UNMOVED = { model: 0, basis: [1, 0, 0, 0, 1, 0, 0, 0, 1], origin: { x: 0, y: 0, z: 0 } };

export const isWithinDeck = ({ x, y, z }: Point): boolean =>
  Math.max(Math.abs(x), Math.abs(y)) <= REACH.flatYards && Math.abs(z) <= REACH.heightYards;

/** A deck alone, in its own coordinates. Beside it there is only air; but with no model, a passenger is believed. */
class DeckSolids extends Solids {
  readonly #hasModel: boolean;

  constructor({ deck }: Line) {
    super({ ground: () => ({ placements: deck ? [UNMOVED] : [] }), model: () => deck });
    this.#hasModel = deck !== undefined;
  }

  override isCharted(): boolean {
    return this.#hasModel;
  }
}

export const solidsOf = remembered((line: Line): Solids => new DeckSolids(line));
