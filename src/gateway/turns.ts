export const SLICE_MS = 10;

/**
 * Runs the gateway's work in order, and begins no more of it once a slice of this turn of the event loop is spent.
 * However much is asked at once, a frame that is due then waits for one slice and one job.
 */
export class Turns {
  readonly #jobs: (() => void)[] = [];
  #sliceEndsAtMs: number | undefined;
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
    if (this.#sliceEndsAtMs === undefined) {
      this.#sliceEndsAtMs = performance.now() + SLICE_MS;
      setImmediate(() => {
        this.#sliceEndsAtMs = undefined;
        if (this.#jobs.length > 0) this.#work();
      });
    }
    this.#isWorking = true;
    try {
      while (this.#jobs.length > 0 && performance.now() < this.#sliceEndsAtMs) this.#jobs.shift()?.();
    } finally {
      this.#isWorking = false;
    }
  }
}
