/** Work is counted as bytes read from the atlas. Making a byte of an index takes as long as reading this many. */
export const BUILD_COST = 10;
/** About 15 ms. */
const BYTES_PER_FRAME = 48 * 2 ** 20;
/** Whatever it loads, everyone has a turn within this many frames: vMaNGOS waits 4 s for an ack. */
const FRAMES_PER_ROUND = 40;

/**
 * Bounds the geometry that one frame loads. No query is ever refused, since its answer must not depend on who
 * else is asking: once the budget is spent, those who have not had their turn are held until the next frame.
 *
 *     loads.share(walkers.length, (index, isHeld) => isHeld || walkers[index].plan());
 */
export class LoadBudget {
  /** How many turns have been held over. */
  held = 0;
  readonly #bytesPerFrame: number;
  #bytes = 0;
  #first = 0;

  constructor(bytesPerFrame = BYTES_PER_FRAME) {
    this.#bytesPerFrame = bytesPerFrame;
  }

  spend(bytes: number): void {
    this.#bytes += bytes;
  }

  /** Whether work that a turn has put off until `finish` is to be held too. */
  holdsLate(): boolean {
    if (this.#bytes < this.#bytesPerFrame) return false;
    this.held++;
    return true;
  }

  /** One frame. Calls `turn` for each index, beginning with the first that was held the last time, then `finish`. */
  share(count: number, turn: (index: number, isHeld: boolean) => void, finish?: () => void): void {
    const first = this.#first;
    let served = 0;
    for (let place = 0; place < count; place++) {
      const isHeld =
        served < place || (this.#bytes >= this.#bytesPerFrame && place * FRAMES_PER_ROUND >= count);
      if (!isHeld) served++;
      turn((first + place) % count, isHeld);
    }
    finish?.();
    this.held += count - served;
    this.#first = served < count ? (first + served) % count : 0;
    // What is loaded between now and the next call, as by the step of the physics, counts against that.
    this.#bytes = 0;
  }
}
