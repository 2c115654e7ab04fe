import type { LoadBudget } from './load-budget.ts';

/** What remembering something costs on the JavaScript heap, even a tile that does not exist. */
export const ENTRY_BYTES = 256;

export interface CacheOptions {
  /** How much geometry to keep in memory. */
  budgetBytes?: number;
  /** Is told of all that is loaded. */
  loads?: LoadBudget;
}

export interface CacheCounts {
  /** Reloads included. */
  loads: number;
  /** Loads of what had been loaded before, and evicted. */
  reloads: number;
  /** In memory now. */
  bytes: number;
}

export interface Cached {
  readonly bytes: number;
  unload?(): void;
}

interface Entry {
  key: number;
  value: Cached;
  usedAt: number;
  /** What `usedAt` was when the entries were last put in order. */
  sortedAs: number;
}

/** Keeps account of what is loaded, and of its last use. */
export class TileCache implements CacheCounts {
  bytes = 0;
  loads = 0;
  reloads = 0;
  readonly #entries = new Map<number, Entry>();
  /** The longest unused last. A query uses dozens of entries, so they are put in order only to evict. */
  #byAge: Entry[] = [];
  readonly #budgetBytes: number;
  readonly #loadedBefore = new Set<number>();
  #now = 0;

  constructor(budgetBytes: number) {
    this.#budgetBytes = budgetBytes;
  }

  /** The entry, if it is loaded, which now counts as just used. */
  use<Value extends Cached>(key: number): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.usedAt = this.#now;
    return entry?.value as Value | undefined;
  }

  /** Says whether this is a reload. */
  add(key: number, value: Cached): boolean {
    this.#entries.set(key, { key, value, usedAt: this.#now, sortedAs: 0 });
    this.bytes += value.bytes;
    return this.#loadedBefore.size === this.#loadedBefore.add(key).size;
  }

  /** One load may add several entries. */
  countLoad(isReload: boolean): void {
    this.loads++;
    if (isReload) this.reloads++;
  }

  /**
   * Begins a new round of use, and evicts down to the budget. What the last `sparedRounds` used stays even
   * beyond it: evicting what is in constant use would save nothing, and cost a load each time.
   */
  nextRound(sparedRounds = 0): void {
    this.#now++;
    if (this.bytes > this.#budgetBytes) this.evictWhile(() => this.bytes > this.#budgetBytes, sparedRounds);
  }

  /** The least recently used goes first. What this round has used stays. */
  evictWhile(isCrowded: () => boolean, sparedRounds = 0): void {
    while (isCrowded()) {
      const oldest = this.#longestUnused();
      if (!oldest || oldest.usedAt >= this.#now - sparedRounds) return;
      this.#byAge.pop();
      this.#entries.delete(oldest.key);
      this.bytes -= oldest.value.bytes;
      oldest.value.unload?.();
    }
  }

  clear(): void {
    this.#now++;
    this.evictWhile(() => true);
  }

  #longestUnused(): Entry | undefined {
    this.#byAge.length = this.#byAge.findLastIndex(({ usedAt, sortedAs }) => usedAt === sortedAs) + 1;
    if (this.#byAge.length === 0) {
      this.#byAge = [...this.#entries.values()].sort((a, b) => a.usedAt - b.usedAt).reverse();
      for (const entry of this.#byAge) entry.sortedAs = entry.usedAt;
    }
    return this.#byAge.at(-1);
  }
}
