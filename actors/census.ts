import type { Mandate } from '../machines/session/session-chart.ts';
import type { Circumstances } from '../src/decision/auto/choose.ts';

/** A bot's own past counts for half after this long. */
const HALF_LIFE_MS = 3 * 3_600_000;

interface Entry {
  type: string | undefined;
  zone: number | undefined;
  sinceMs: number;
  /** Time by Activity, faded as of `sinceMs`. */
  spentMs: Record<string, number>;
}

function add<Key>(counts: Map<Key, number>, key: Key | undefined, change: number): void {
  if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + change);
}

function bringUpToDate(entry: Entry, nowMs: number): void {
  const { type, spentMs } = entry;
  const passedMs = nowMs - entry.sinceMs;
  entry.sinceMs = nowMs;
  if (type === undefined) return;
  for (const each in spentMs) spentMs[each] *= 0.5 ** (passedMs / HALF_LIFE_MS);
  spentMs[type] = (spentMs[type] ?? 0) + passedMs;
}

/** What the bots under `auto` are doing and where, and what each has spent its time on. */
export class Census {
  readonly #entries = new Map<string, Entry>();
  readonly #byType = new Map<string, number>();
  readonly #byZone = new Map<number, number>();

  /** With no choice, the bot is counted nowhere. */
  enter(bot: string, choice: (Mandate & { zone?: number }) | undefined, nowMs: number): void {
    const entry = this.#entryOf(bot, nowMs);
    this.#count(entry, -1);
    entry.type = choice?.assignment.type;
    entry.zone = choice?.zone;
    this.#count(entry, 1);
  }

  around(bot: string, nowMs: number): Pick<Circumstances, 'ownShare' | 'fleetShare' | 'othersIn'> {
    const own = this.#entryOf(bot, nowMs);
    const totalMs = Object.values(own.spentMs).reduce((sum, ms) => sum + ms, 0);
    const others = [...this.#byType.values()].reduce((sum, count) => sum + count, own.type ? -1 : 0);
    const ownShare = (type: string): number => (own.spentMs[type] ?? 0) / (totalMs || 1);
    return {
      ownShare,
      // A few bots can only meet a mix by taking turns, so the one that is choosing counts by its past.
      fleetShare: (type) =>
        ((this.#byType.get(type) ?? 0) - Number(own.type === type) + ownShare(type)) / (others + 1),
      othersIn: (zone) => (this.#byZone.get(zone) ?? 0) - Number(own.zone === zone),
    };
  }

  #entryOf(bot: string, nowMs: number): Entry {
    const entry = this.#entries.get(bot) ?? { type: undefined, zone: undefined, sinceMs: nowMs, spentMs: {} };
    this.#entries.set(bot, entry);
    bringUpToDate(entry, nowMs);
    return entry;
  }

  #count({ type, zone }: Entry, change: number): void {
    add(this.#byType, type, change);
    add(this.#byZone, zone, change);
  }
}
