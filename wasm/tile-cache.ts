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

/** Keeps account of what is loaded, in the order of its last use. */
export class TileCache implements CacheCounts {
  bytes = 0;
  loads = 0;
  reloads = 0;
  readonly #entries = new Map<number, { value: Cached; usedAt: number }>();
  readonly #budgetBytes: number;
  readonly #loadedBefore = new Set<number>();
  #now = 0;

  constructor(budgetBytes: number) {
    this.#budgetBytes = budgetBytes;
  }

  /** The entry, if it is loaded, which now counts as just used. */
  use<Value extends Cached>(key: number): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry && entry.usedAt !== this.#now) {
      entry.usedAt = this.#now;
      this.#entries.delete(key);
      this.#entries.set(key, entry);
    }
    return entry?.value as Value | undefined;
  }

  /** Says whether this is a reload. */
  add(key: number, value: Cached): boolean {
    this.#entries.set(key, { value, usedAt: this.#now });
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
    for (const [key, { value, usedAt }] of this.#entries) {
      if (!isCrowded() || usedAt >= this.#now - sparedRounds) return;
      this.#entries.delete(key);
      this.bytes -= value.bytes;
      value.unload?.();
    }
  }

  clear(): void {
    this.#now++;
    this.evictWhile(() => true);
  }
}
