import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { open, type RootDatabase } from 'lmdb';
import { InputError, messageOf } from '../runtime/input-error.ts';
import type { Shelf } from './shelf.ts';

// The layout is in docs/formats.md.
const STORE_VERSION = 1;
const FILE_NAME = 'store.mdb';
const VERSION_KEY = ['', '', 'version'];
const OWNER_KEY = ['', '', 'owner'];
const WRITE_TRIES = 3;
const BETWEEN_TRIES_MS = 1000;
/** LMDB does not write free pages at the end of its file, so a whole one can be a little short. */
const UNWRITTEN_PAGES = 16;

type Key = [realm: string, shelf: string, key: string];
type Database = RootDatabase<unknown, string[]>;

/** LMDB lists the processes that have the file open, and drops those whose lock the kernel has released. */
function hasOpen(database: Database, pid: number): boolean {
  database.readerCheck();
  return new RegExp(`^\\s*${pid}\\s`, 'm').test(database.readerList());
}

/** Reading past the end of a memory map kills the process, so the length is checked first. */
function checkLength(database: Database, path: string): void {
  const { pageSize, lastPageNumber } = database.getStats() as { pageSize: number; lastPageNumber: number };
  if (statSync(path).size < (lastPageNumber + 1 - UNWRITTEN_PAGES) * pageSize)
    throw new Error('it is cut short');
}

function claim(database: Database, folder: string): void {
  // This read puts the process on LMDB's list before it calls itself the owner.
  const version = database.get(VERSION_KEY) ?? STORE_VERSION;
  if (version !== STORE_VERSION)
    throw new InputError(
      `${folder} holds a version ${version} store, and this botsys reads version ${STORE_VERSION}`,
    );
  database.transactionSync(() => {
    const owner = database.get(OWNER_KEY) as number | undefined;
    if (owner !== undefined && owner !== process.pid && hasOpen(database, owner))
      throw new InputError(
        `${folder} is in use by botsys process ${owner}; stop it, or choose another with --data`,
      );
    database.putSync(VERSION_KEY, version);
    database.putSync(OWNER_KEY, process.pid);
  });
}

/**
 * What outlasts a run, in a data folder that one process holds at a time.
 *
 * @example
 * const store = Store.open('.botsys', onFailure);
 * store.shelf<Duty>('embedded', 'duties').set('alda', duty);
 * await store.saved();
 */
export class Store {
  readonly #database: Database;
  readonly #path: string;
  readonly #onFailure: (error: Error) => void;
  /** Undefined stands for a deletion. */
  #unwritten = new Map<string, [Key, unknown]>();
  #writing = Promise.resolve();
  #isWriteQueued = false;
  #failure: Error | undefined;

  private constructor(database: Database, path: string, onFailure: (error: Error) => void) {
    this.#database = database;
    this.#path = path;
    this.#onFailure = onFailure;
  }

  /** `onFailure` is called once, when a write has failed for the last time. */
  static open(folder: string, onFailure: (error: Error) => void): Store {
    const path = join(folder, FILE_NAME);
    let database: Database | undefined;
    try {
      // Without overlapping, a commit is on the disk when it resolves. Batching by turn leaks its rejections.
      database = open({ path, overlappingSync: false, eventTurnBatching: false }) as Database;
      checkLength(database, path);
      claim(database, folder);
      return new Store(database, path, onFailure);
    } catch (error) {
      void database?.close();
      throw error instanceof InputError
        ? error
        : new InputError(`cannot open the store ${path}: ${messageOf(error)}`);
    }
  }

  /** Reads the whole shelf into memory. Each realm has its own, so that one data folder can serve several in turn. */
  shelf<Value>(realm: string, name: string): Shelf<Value> {
    const stored = this.#database.getRange({ start: [realm, name], end: [realm, `${name}\x01`] });
    const records = new Map(stored.map(({ key, value }) => [key[2], value as Value] as const));
    return {
      get: (key) => records.get(key),
      values: () => records.values(),
      set: (key, value) => {
        records.set(key, value);
        this.#queue([realm, name, key], value);
      },
      delete: (key) => {
        records.delete(key);
        this.#queue([realm, name, key], undefined);
      },
    };
  }

  /** Resolves once every change so far is on the disk, and rejects if that has been given up. */
  async saved(): Promise<void> {
    await this.#writing;
    if (this.#failure) throw this.#failure;
  }

  /** Makes one more try at whatever could not be written, and rejects if anything ever failed. */
  async close(): Promise<void> {
    await this.#writing;
    if (this.#failure) await this.#commit();
    await this.#database.close();
    if (this.#failure) throw this.#failure;
  }

  #queue(key: Key, value: unknown): void {
    this.#unwritten.set(key.join('\0'), [key, value]);
    if (this.#isWriteQueued || this.#failure) return;
    this.#isWriteQueued = true;
    this.#writing = this.#writing.then(() => this.#write());
  }

  async #write(): Promise<void> {
    this.#isWriteQueued = false;
    for (let tries = 1; !this.#failure; tries++) {
      const cause = await this.#commit();
      if (cause === undefined) return;
      if (tries < WRITE_TRIES) await sleep(BETWEEN_TRIES_MS);
      else {
        this.#failure = new Error(`cannot write the store ${this.#path}: ${cause} (tried ${tries} times)`);
        this.#onFailure(this.#failure);
      }
    }
  }

  /** All unwritten changes in one transaction. Returns why it failed, and then keeps them. */
  async #commit(): Promise<string | undefined> {
    const changes = this.#unwritten;
    this.#unwritten = new Map();
    try {
      await this.#database.batch(() => {
        for (const [key, value] of changes.values())
          void (value === undefined ? this.#database.remove(key) : this.#database.put(key, value));
      });
      return undefined;
    } catch (error) {
      this.#unwritten = new Map([...changes, ...this.#unwritten]);
      return messageOf(
        (await (error as { commitError?: Promise<void> }).commitError?.catch((cause) => cause)) ?? error,
      );
    }
  }
}
