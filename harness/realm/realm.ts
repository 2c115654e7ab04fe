import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Pose } from '../../src/atlas/timetable.ts';
import type { Address, Listener, Network } from '../../src/runtime/link.ts';
import type { Secrets } from '../../src/runtime/random.ts';
import { type Geometry, loadGeometry } from '../../wasm/geometry.ts';
import { asPlayed } from '../world/quests/flaws.ts';
import { type Book, bookOf } from './books/books.ts';
import type { Deed } from './books/deeds.ts';
import type { Violation } from './books/ledger.ts';
import type { KitSupplier } from './characters/kit.ts';
import { routerFor } from './connection/routing.ts';
import { Shutdown } from './connection/shutdown.ts';
import { WorldServer } from './connection/world-server.ts';
import { type Run, runOf } from './instances/run-log.ts';
import { LogonServer } from './logon-server.ts';
import { RULEBOOK } from './rulebook.ts';
import type { CharacterStore } from './saving/character-store.ts';
import { loadCharacter } from './saving/loading.ts';
import { sendChanges } from './sight/updates.ts';
import { Stage } from './stage.ts';
import { World } from './world.ts';

export interface RealmOptions {
  atlas: Atlas;
  /** The atlas's, if a fleet in this process is to use the same. */
  geometry?: Geometry;
  network: Network;
  /** Of the logon server. The world server takes a free port on the same host. */
  address: Address;
  seed: number;
  secrets: Secrets;
  /** New characters start at this level, in a town fit for it, with its lessons learnt and no talent points spent. */
  startLevel?: number;
  /** The same for one account, by its name in capitals. */
  levelFor?(account: string): number | undefined;
  /** Where one account's new character starts, and has its home. */
  homeFor?(account: string): Pose | undefined;
  /** What a new character wears and carries, if not the first outfit of its race and class. */
  kitFor?: KitSupplier;
  onDeed?: (deed: Deed) => void;
  /** Keeps the characters between runs. Without it they last as long as the realm. */
  characters?: CharacterStore;
  /** How many accounts may be connected before the rest wait in a queue. No limit by default. */
  playerLimit?: number;
  /** Lays every character open to the other team, as a PvP realm does in contested land. */
  pvp?: boolean;
}

/**
 * A logon and a world server for any atlas. The same seed and the same packets give the same run.
 *
 * @example
 * const realm = await Realm.start({ atlas, network, address, seed: 1, secrets: randomBytes });
 * runFrames((_, behindMs) => realm.frame(behindMs));
 */
export class Realm {
  readonly address: Address;
  readonly stage: Stage;
  readonly #world: World;
  readonly #logon: LogonServer;
  readonly #server: WorldServer;
  readonly #shutdown: Shutdown;
  #isClosed = false;

  private constructor(
    world: World,
    logonListener: Listener,
    listener: Listener,
    { secrets, playerLimit }: RealmOptions,
  ) {
    this.address = logonListener.address;
    this.stage = new Stage(world);
    this.#world = world;
    this.#logon = new LogonServer({ listener: logonListener, worldAddress: listener.address, secrets });
    const sessionKeyOf = (account: string): Uint8Array | undefined => this.#logon.sessionKeyOf(account);
    this.#server = new WorldServer({
      world,
      listener,
      secrets,
      sessionKeyOf,
      playerLimit,
      router: routerFor(RULEBOOK),
    });
    this.#shutdown = new Shutdown(world);
  }

  static async start(options: RealmOptions): Promise<Realm> {
    const { atlas, network, address, seed, startLevel, onDeed, characters } = options;
    const { navigation, physics } = options.geometry ?? (await loadGeometry(atlas));
    const world = new World(asPlayed(atlas), navigation, physics, seed, startLevel);
    world.ledger.onDeed = onDeed;
    for (const { events, spells = {} } of RULEBOOK) {
      world.events.add(events);
      world.spellTables.add(spells);
    }
    world.store = characters;
    world.isPvp = options.pvp ?? false;
    world.kitFor = options.kitFor;
    world.levelFor = options.levelFor;
    world.homeFor = options.homeFor;
    for (const stored of [...(characters?.load() ?? [])].sort((a, b) => a.id - b.id))
      loadCharacter(world, stored);
    const logonListener = await network.listen(address);
    const listener = await network.listen({ host: address.host, port: 0 }).catch((error) => {
      logonListener.close();
      throw error;
    });
    return new Realm(world, logonListener, listener, options);
  }

  /** The first thousand. */
  get violations(): Violation[] {
    return this.#world.ledger.violations;
  }

  /** Advances by 50 ms, and writes to each link at most once. `behindMs` is for `Clock`. */
  frame(behindMs = 0): void {
    if (this.#isClosed) return;
    const world = this.#world;
    world.clock.behindMs = behindMs;
    world.clock.advance();
    this.#logon.frame();
    this.#server.read();
    sendChanges(world);
    this.#server.write();
    if (this.#shutdown.isDue) this.close();
  }

  /** Counts down to everyone in the world, as an emulator does, and closes the realm at the end. */
  announceShutdown(seconds: number): void {
    this.#shutdown.announce(seconds);
  }

  cancelShutdown(): void {
    this.#shutdown.cancel();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Every character, online or not, in the order of creation. */
  books(): Book[] {
    return [...this.#world.characters.values()].map(bookOf);
  }

  /** One for each instance that anybody has entered, in the order of those entries. */
  runs(): Run[] {
    return this.#world.runs.map((log) => runOf(log, this.#world.nowMs));
  }

  /** Logs out and stores every character, and hangs up. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#logon.close();
    this.#server.close();
  }
}
