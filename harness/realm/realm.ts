import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Address, Listener, Network } from '../../src/runtime/link.ts';
import type { Secrets } from '../../src/runtime/random.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { type Book, bookOf } from './books/books.ts';
import type { Deed } from './books/deeds.ts';
import type { Violation } from './books/ledger.ts';
import { routerFor } from './connection/routing.ts';
import { WorldServer } from './connection/world-server.ts';
import { LogonServer } from './logon-server.ts';
import { RULEBOOK } from './rulebook.ts';
import type { WorldEvents } from './rules.ts';
import { sendChanges } from './sight/updates.ts';
import { Stage } from './stage.ts';
import { World } from './world.ts';

export interface RealmOptions {
  atlas: Atlas;
  network: Network;
  /** Of the logon server. The world server takes a free port on the same host. */
  address: Address;
  seed: number;
  secrets: Secrets;
  /** New characters start at this level, with its lessons learnt. */
  startLevel?: number;
  onDeed?: (deed: Deed) => void;
}

/**
 * A logon and a world server for any atlas. The same seed and the same packets give the same run.
 *
 * @example
 * const realm = await Realm.start({ atlas, network, address, seed: 1, secrets: randomBytes });
 * runFrames(() => realm.frame());
 */
export class Realm {
  readonly address: Address;
  readonly stage: Stage;
  readonly #world: World;
  readonly #logon: LogonServer;
  readonly #server: WorldServer;

  private constructor(world: World, logonListener: Listener, listener: Listener, secrets: Secrets) {
    this.address = logonListener.address;
    this.stage = new Stage(world);
    this.#world = world;
    this.#logon = new LogonServer({ listener: logonListener, worldAddress: listener.address, secrets });
    const sessionKeyOf = (account: string): Uint8Array | undefined => this.#logon.sessionKeyOf(account);
    this.#server = new WorldServer({ world, listener, secrets, sessionKeyOf, router: routerFor(RULEBOOK) });
  }

  static async start({
    atlas,
    network,
    address,
    seed,
    secrets,
    startLevel,
    onDeed,
  }: RealmOptions): Promise<Realm> {
    const world = new World(atlas, await Navigation.load(atlas), await Physics.load(atlas), seed, startLevel);
    world.ledger.onDeed = onDeed;
    for (const [name, listener] of RULEBOOK.flatMap(({ events = {} }) => Object.entries(events))) {
      world.events.on(name as keyof WorldEvents, listener as () => void);
    }
    const logonListener = await network.listen(address);
    const listener = await network.listen({ host: address.host, port: 0 }).catch((error) => {
      logonListener.close();
      throw error;
    });
    return new Realm(world, logonListener, listener, secrets);
  }

  /** The first thousand. */
  get violations(): Violation[] {
    return this.#world.ledger.violations;
  }

  /** Advances by 50 ms, and writes to each link at most once. */
  frame(): void {
    const world = this.#world;
    world.clock.advance();
    this.#logon.frame();
    this.#server.read();
    sendChanges(world);
    this.#server.write();
  }

  /** Every character, online or not, in the order of creation. */
  books(): Book[] {
    return [...this.#world.characters.values()].map(bookOf);
  }

  close(): void {
    this.#logon.close();
    this.#server.close();
  }
}
