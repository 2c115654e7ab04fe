/** A database's own ids lie below this. Those that an operator adds may be in the millions. */
const DENSE_IDS = 2 ** 16;

/** Finds rows by id. A small id takes one read of an array, where a `Map` takes three that miss the cache. */
export class IdIndex<Row extends { id: number }> {
  readonly #dense: (Row | undefined)[] = [];
  readonly #sparse = new Map<number, Row>();

  constructor(rows: Iterable<Row>) {
    for (const row of rows) {
      if (!isDense(row.id)) this.#sparse.set(row.id, row);
      else {
        // V8 makes a hash table of an array with a wide gap.
        while (this.#dense.length < row.id) this.#dense.push(undefined);
        this.#dense[row.id] = row;
      }
    }
  }

  get(id: number): Row | undefined {
    return isDense(id) ? this.#dense[id] : this.#sparse.get(id);
  }
}

const isDense = (id: number): boolean => (id & (DENSE_IDS - 1)) === id;
