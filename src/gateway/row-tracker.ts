import type { BotActor } from '../../actors/bot-actor.ts';
import type { BotSummary } from '../../actors/bot-summary.ts';
import type { Patch } from './merge-patch.ts';
import { botNamed, type Subject } from './subject.ts';
import type { Feed } from './topics/topic.ts';

/** Rows made in one go for bots that are new or whose charts changed: a few milliseconds' worth. */
export const ROWS_PER_TURN = 1000;

type Shown = Pick<BotSummary, 'position' | 'tasks'>;
type Fields = Record<string, unknown>;

export interface TrackerOptions<Row> {
  /** Without them, every bot. */
  names: string[] | undefined;
  /** How many rows each update makes afresh, in rotation, to catch what changes with no chart moving. */
  sweep: number;
  /** A field other than `position` and `tasks` is compared by `===`. */
  rowOf(bot: BotActor, last: Row | undefined): Row;
}

interface Tracked<Row> {
  bot: BotActor;
  revision: number;
  row: Row;
}

export const isSamePlace = (one: Shown['position'], other: Shown['position']): boolean =>
  one.x === other.x && one.y === other.y && one.z === other.z && one.map === other.map;

function isSame(field: string, before: Shown, after: Shown): boolean {
  if (field === 'position') return isSamePlace(before.position, after.position);
  const { tasks } = before;
  return (
    field === 'tasks' &&
    tasks.length === after.tasks.length &&
    tasks.every((id, at) => id === after.tasks[at])
  );
}

/** Each changed field whole. Both rows have every field, if only as undefined. */
function changesBetween(before: Shown & Fields, after: Shown & Fields): Fields | undefined {
  let changes: Fields | undefined;
  for (const field in after) {
    if (before[field] === after[field] || isSame(field, before, after)) continue;
    changes ??= {};
    changes[field] = after[field] ?? null;
  }
  return changes;
}

/**
 * A row for each bot, by lower-case name. Making a row misses the processor's cache a dozen times, so an update
 * only reads one number of most bots, and its cost hardly grows with the fleet.
 */
export class RowTracker<Row extends Shown> implements Feed<Record<string, Row>> {
  readonly #subject: Subject;
  readonly #options: TrackerOptions<Row>;
  readonly #keys: string[] | undefined;
  readonly #tracked = new Map<string, Tracked<Row>>();
  #sweepFrom = 0;

  constructor(subject: Subject, options: TrackerOptions<Row>) {
    this.#subject = subject;
    this.#options = options;
    this.#keys = options.names && [
      ...new Set(options.names.map((name) => botNamed(subject, name).name.toLowerCase())),
    ];
  }

  prepare(): boolean {
    let left = ROWS_PER_TURN;
    for (const [key, bot] of this.#bots()) {
      if (this.#tracked.has(key)) continue;
      if (left-- === 0) return false;
      this.#refresh(key, bot, undefined);
    }
    return true;
  }

  read(): Record<string, Row> {
    const rows: Record<string, Row> = {};
    for (const [key, { row }] of this.#tracked) rows[key] = row;
    return rows;
  }

  changes(): Patch<Record<string, Row>> | undefined {
    const bots = this.#bots();
    const [from, to] = [this.#sweepFrom, this.#sweepFrom + this.#options.sweep];
    this.#sweepFrom = to < bots.size ? to : 0;
    let patch: Fields | undefined;
    let left = ROWS_PER_TURN;
    let index = -1;
    let kept = 0;
    bots.forEach((bot, key) => {
      const tracked = this.#tracked.get(key);
      const isDue =
        (++index >= from && index < to) ||
        ((tracked?.bot !== bot || tracked.revision !== bot.revision) && left-- > 0);
      if (tracked || isDue) kept++;
      const changes = isDue && this.#refresh(key, bot, tracked);
      if (!changes) return;
      patch ??= {};
      patch[key] = changes;
    });
    if (kept < this.#tracked.size) {
      for (const key of this.#tracked.keys()) {
        if (bots.has(key)) continue;
        this.#tracked.delete(key);
        patch ??= {};
        patch[key] = null;
      }
    }
    return patch as Patch<Record<string, Row>> | undefined;
  }

  #bots(): ReadonlyMap<string, BotActor> {
    const { bots } = this.#subject;
    if (!this.#keys) return bots;
    return new Map(this.#keys.filter((key) => bots.has(key)).map((key) => [key, bots.get(key) as BotActor]));
  }

  /** Returns what has changed. */
  #refresh(key: string, bot: BotActor, tracked: Tracked<Row> | undefined): object | undefined {
    const before = tracked?.row;
    const row = this.#options.rowOf(bot, before);
    if (!tracked) {
      this.#tracked.set(key, { bot, revision: bot.revision, row });
      return row;
    }
    const changes = changesBetween(before as Row & Fields, row as Row & Fields);
    tracked.bot = bot;
    tracked.revision = bot.revision;
    // A row that is kept outlives a scavenge, which costs more than making it did.
    if (changes) tracked.row = row;
    return changes;
  }
}
