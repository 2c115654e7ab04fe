/** What remembering a tile costs, even one that does not exist. */
export const ENTRY_BYTES = 128;

/** Keeps account of loaded tiles, and unloads the least recently used once they pass a budget. */
export class TileCache<Tile extends { bytes: number }> {
  /** How many tiles have been loaded, reloads included. */
  loads = 0;
  bytes = 0;
  readonly #entries = new Map<number, { tile: Tile; usedAt: number }>();
  readonly #budgetBytes: number;
  readonly #unload: (tile: Tile) => void;
  #clock = 0;

  constructor(budgetBytes: number, unload: (tile: Tile) => void) {
    this.#budgetBytes = budgetBytes;
    this.#unload = unload;
  }

  /** The tile, if it is loaded, which now counts as just used. */
  use(key: number): Tile | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.usedAt = ++this.#clock;
    return entry?.tile;
  }

  add(key: number, tile: Tile): void {
    this.#entries.set(key, { tile, usedAt: ++this.#clock });
    this.bytes += tile.bytes;
    this.loads++;
  }

  /** Call between queries, so that none loses a tile that it is using. */
  trim(budgetBytes = this.#budgetBytes): void {
    if (this.bytes <= budgetBytes) return;
    for (const [key, { tile }] of [...this.#entries].sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (this.bytes <= budgetBytes) return;
      this.#entries.delete(key);
      this.bytes -= tile.bytes;
      this.#unload(tile);
    }
  }
}
