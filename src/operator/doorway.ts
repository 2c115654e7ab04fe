/** vMaNGOS listens with a backlog of 5. A connection past that can look open, and never be greeted. */
const MOST_UNGREETED = 4;

/** Keeps the connections that the world server has yet to greet within what it can hold. */
export class Doorway {
  #inside = 0;
  readonly #waiting: (() => void)[] = [];

  async pass<T>(connect: () => Promise<T>): Promise<T> {
    if (this.#inside < MOST_UNGREETED) this.#inside++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await connect();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#inside--;
    }
  }
}
