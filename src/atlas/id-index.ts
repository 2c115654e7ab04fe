const PAGE_BITS = 8;
const PAGE_IDS = 2 ** PAGE_BITS;
/** The game's own ids are small, and those that an operator adds may be in the millions. */
const PAGED_IDS = 2 ** 24;

/** Finds rows by id, with one read that misses the cache where a `Map` takes three. */
export class IdIndex<Row extends { id: number }> {
  readonly #pages: ((Row | undefined)[] | undefined)[] = [];
  readonly #others = new Map<number, Row>();

  constructor(rows: Iterable<Row>) {
    for (const row of rows) {
      if (isPaged(row.id)) this.#pageAt(row.id >> PAGE_BITS)[row.id % PAGE_IDS] = row;
      else this.#others.set(row.id, row);
    }
  }

  get(id: number): Row | undefined {
    return isPaged(id) ? this.#pages[id >> PAGE_BITS]?.[id % PAGE_IDS] : this.#others.get(id);
  }

  #pageAt(index: number): (Row | undefined)[] {
    // V8 makes a hash table of an array with a wide gap.
    while (this.#pages.length <= index) this.#pages.push(undefined);
    this.#pages[index] ??= new Array(PAGE_IDS).fill(undefined);
    return this.#pages[index];
  }
}

const isPaged = (id: number): boolean => (id & (PAGED_IDS - 1)) === id;
