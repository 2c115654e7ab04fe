/** Whole numbers, given back in the order of their keys. */
export class MinHeap {
  readonly #keys: number[] = [];
  readonly #values: number[] = [];
  #size = 0;

  get size(): number {
    return this.#size;
  }

  clear(): void {
    this.#size = 0;
  }

  push(key: number, value: number): void {
    const keys = this.#keys;
    const values = this.#values;
    let at = this.#size++;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] > key; above = (at - 1) >> 1) {
      keys[at] = keys[above];
      values[at] = values[above];
      at = above;
    }
    keys[at] = key;
    values[at] = value;
  }

  pop(): number {
    const keys = this.#keys;
    const values = this.#values;
    const least = values[0];
    const size = --this.#size;
    const key = keys[size];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      if (below + 1 < size && keys[below + 1] < keys[below]) below++;
      if (keys[below] >= key) break;
      keys[at] = keys[below];
      values[at] = values[below];
      at = below;
    }
    keys[at] = key;
    values[at] = values[size];
    return least;
  }
}
