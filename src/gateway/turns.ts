export const SLICE_MS = 10;

/**
 * Runs the gateway's work in order, and begins no more of it once it has had a slice of this turn of the event loop.
 * However much is asked at once, a frame that is due then waits for one slice and one job.
 */
export class Turns {
  readonly #jobs: (() => void)[] = [];
  #spentMs = 0;
  #isTurnBegun = false;
  #isWorking = false;

  get waiting(): number {
    return this.#jobs.length;
  }

  /** At once, if there is time. The job must not throw. */
  run(job: () => void): void {
    this.#jobs.push(job);
    if (!this.#isWorking) this.#work();
  }

  #work(): void {
    if (!this.#isTurnBegun) setImmediate(() => this.#endTurn());
    this.#isTurnBegun = true;
    this.#isWorking = true;
    while (this.#jobs.length > 0 && this.#spentMs < SLICE_MS) {
      const startMs = performance.now();
      this.#jobs.shift()?.();
      this.#spentMs += performance.now() - startMs;
    }
    this.#isWorking = false;
  }

  #endTurn(): void {
    this.#isTurnBegun = false;
    this.#spentMs = 0;
    if (this.#jobs.length > 0) this.#work();
  }
}

/** There is one, as there is one thread: with more, a frame would wait for a slice of each. */
export const turns = new Turns();

export const inTurn = <Result>(work: () => Result | Promise<Result>): Promise<Result> =>
  new Promise((resolve, reject) =>
    turns.run(() => {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    }),
  );
