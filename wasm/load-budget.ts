/** Two dozen of the largest tiles, or about 15 ms. */
const BYTES_PER_FRAME = 48 * 2 ** 20;

/**
 * Counts the geometry that one frame loads. It refuses nothing, since every query must be answered: the
 * owner of the frame stops asking once it is spent.
 */
export class LoadBudget {
  readonly #bytesPerFrame: number;
  #bytes = 0;

  constructor(bytesPerFrame = BYTES_PER_FRAME) {
    this.#bytesPerFrame = bytesPerFrame;
  }

  get isSpent(): boolean {
    return this.#bytes >= this.#bytesPerFrame;
  }

  spend(bytes: number): void {
    this.#bytes += bytes;
  }

  refill(): void {
    this.#bytes = 0;
  }
}
