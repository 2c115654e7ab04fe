interface Wait {
  isOver(): boolean;
  resolve(cameTrue: boolean): void;
  reject(error: unknown): void;
}

/** Turns conditions into promises. They are looked at between frames, so what they throw harms no bot. */
export class Waits {
  readonly #waits = new Set<Wait>();
  #isClosed = false;

  /** Gives false if the frames end first. */
  until(isOver: () => boolean): Promise<boolean> {
    if (this.#isClosed) return Promise.resolve(false);
    return new Promise((resolve, reject) => this.#waits.add({ isOver, resolve, reject }));
  }

  look(): void {
    for (const wait of this.#waits) {
      try {
        if (!wait.isOver()) continue;
        wait.resolve(true);
      } catch (error) {
        wait.reject(error);
      }
      this.#waits.delete(wait);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const { resolve } of this.#waits) resolve(false);
    this.#waits.clear();
  }
}
