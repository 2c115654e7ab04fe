import type { BotActor } from '../../actors/bot-actor.ts';
import type { BotSummary } from '../../actors/bot-summary.ts';
import type { Patch } from './merge-patch.ts';
import { botNamed, type Subject } from './subject.ts';
import type { Feed } from './topics/topic.ts';

/** Rows made in one go for bots that are new or whose charts changed: a few milliseconds' worth. */
export const ROWS_PER_TURN = 1000;

type Shown = Pick<BotSummary, 'position' | 'tasks'>;
type Fields = Record<string, unknown>;

interface TrackerOptions<Row> {
  /** Without them, every bot. */
  names: string[] | undefined;
  /** How many rows each update makes afresh, in rotation, to catch what changes with no chart moving. */
  sweep: number;
  /** A field other than `position` and `tasks` is compared by `===`. */
  rowOf(bot: BotActor, last: Row | undefined): Row;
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
 * reads only the `revision` of most bots.
 */
export class RowTracker<Row extends Shown> implements Feed<Record<string, Row>> {
  readonly #subject: Subject;
  readonly #options: TrackerOptions<Row>;
  readonly #keys: string[] | undefined;
  readonly #rows = new Map<string, Row>();
  /** What each row was made from, in the bots' order. Looking them up by name would double an update's cost. */
  readonly #actors: (BotActor | undefined)[] = [];
  readonly #revisions: number[] = [];
  #sweepFrom = 0;

  constructor(subject: Subject, options: TrackerOptions<Row>) {
    this.#subject = subject;
    this.#options = options;
    this.#keys = options.names && [
      ...new Set(options.names.map((name) => botNamed(subject, name).name.toLowerCase())),
    ];
  }

  prepare(): boolean {
    const from = this.#actors.length;
    const bots = [...this.#bots()];
    for (const [key, bot] of bots.slice(from, from + ROWS_PER_TURN))
      this.#refresh(key, bot, this.#actors.length);
    return this.#actors.length >= bots.length;
  }

  read(): Record<string, Row> {
    const rows: Record<string, Row> = {};
    for (const [key, row] of this.#rows) rows[key] = row;
    return rows;
  }

  changes(): Patch<Record<string, Row>> | undefined {
    const bots = this.#bots();
    const [actors, revisions] = [this.#actors, this.#revisions];
    const [from, to] = [this.#sweepFrom, this.#sweepFrom + this.#options.sweep];
    this.#sweepFrom = to < bots.size ? to : 0;
    // With no prototype it starts as a hash table, and V8 makes no hidden class for each set of names.
    const patch: Fields = Object.create(null);
    let left = ROWS_PER_TURN;
    let index = -1;
    let putOff = 0;
    bots.forEach((bot, key) => {
      const isSwept = ++index >= from && index < to;
      if (!isSwept && actors[index] === bot && revisions[index] === bot.revision) return;
      if (isSwept || left-- > 0) {
        const changes = this.#refresh(key, bot, index);
        if (changes) patch[key] = changes;
      } else {
        actors[index] = undefined;
        putOff++;
      }
    });
    actors.length = bots.size;
    if (this.#rows.size > bots.size - putOff) {
      for (const key of this.#rows.keys()) if (!bots.has(key) && this.#rows.delete(key)) patch[key] = null;
    }
    return Object.keys(patch).length > 0 ? (patch as Patch<Record<string, Row>>) : undefined;
  }

  #bots(): ReadonlyMap<string, BotActor> {
    const { bots } = this.#subject;
    if (!this.#keys) return bots;
    return new Map(this.#keys.filter((key) => bots.has(key)).map((key) => [key, bots.get(key) as BotActor]));
  }

  /** Returns what has changed. */
  #refresh(key: string, bot: BotActor, index: number): object | undefined {
    const before = this.#rows.get(key);
    const row = this.#options.rowOf(bot, before);
    const changes = before ? changesBetween(before as Row & Fields, row as Row & Fields) : row;
    this.#actors[index] = bot;
    this.#revisions[index] = bot.revision;
    // A row that is kept outlives a scavenge, which costs more than making it did.
    if (changes) this.#rows.set(key, row);
    return changes;
  }
}
