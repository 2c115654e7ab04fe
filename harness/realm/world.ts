import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Spawn } from '../../src/atlas/content.ts';
import type { Pose } from '../../src/atlas/timetable.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { type Random, seededRandom } from '../../src/runtime/random.ts';
import type { Navigation } from '../../wasm/navigation.ts';
import type { Physics } from '../../wasm/physics.ts';
import { Ledger } from './books/ledger.ts';
import type { KitSupplier } from './characters/kit.ts';
import { Clock } from './clock.ts';
import { vacantSpawns } from './creatures/pools.ts';
import type { Creature } from './entities/creature.ts';
import type { Entity } from './entities/entity.ts';
import type { Player } from './entities/player.ts';
import { Events } from './events.ts';
import type { Group } from './groups/group.ts';
import type { Instance } from './instances/instance.ts';
import type { RunLog } from './instances/run-log.ts';
import type { Auction } from './market/auctions.ts';
import { Solids } from './referee/solids.ts';
import type { CharacterStore } from './saving/character-store.ts';
import { Grid } from './sight/grid.ts';
import { SpellTables } from './spells/spell-rules.ts';

/** The state that all of the realm's rules share. */
export class World {
  readonly atlas: Atlas;
  readonly navigation: Navigation;
  readonly physics: Physics;
  readonly solids: Solids;
  readonly random: Random;
  readonly startLevel: number | undefined;
  readonly clock = new Clock();
  readonly ledger = new Ledger(this.clock);
  readonly events = new Events();
  readonly spellTables = new SpellTables();
  readonly grid: Grid;
  /** Every character, online or not, in the order of creation. */
  readonly characters = new Map<Guid, Player>();
  /** The spawns that have been brought to life. The rest wait until a player comes near. */
  readonly spawned = new Set<Spawn>();
  readonly vacant: ReturnType<typeof vacantSpawns>;
  /** Those of an instance's own spawns are in that instance. */
  readonly creatures = new Map<Guid, Creature>();
  /** Oldest first. */
  readonly instances = new Set<Instance>();
  lastInstanceId = 0;
  /** Of every instance that anybody has entered, open or not. */
  readonly runs: RunLog[] = [];
  /** The entities whose fields have changed in this frame. */
  readonly changed: Entity[] = [];
  /** How many characters have each start as their home, by its `spotOf`. */
  readonly settlers = new Map<number, number>();
  store: CharacterStore | undefined;
  kitFor: KitSupplier | undefined;
  levelFor: ((account: string) => number | undefined) | undefined;
  homeFor: ((account: string) => Pose | undefined) | undefined;
  /** On such a realm every character is open to attack by the other team. */
  isPvp = false;
  lastCharacterId = 0;
  /** Those of every house, by id. */
  readonly auctions = new Map<number, Auction>();
  lastAuctionId = 0;
  readonly groups = new Map<number, Group>();
  lastGroupId = 0;
  readonly #byAccount = new Map<string, Player[]>();
  readonly #byName = new Map<string, Player>();
  #lastId = 0;

  constructor(atlas: Atlas, navigation: Navigation, physics: Physics, seed: number, startLevel?: number) {
    this.atlas = atlas;
    this.navigation = navigation;
    this.physics = physics;
    this.solids = new Solids(atlas);
    this.grid = new Grid(atlas);
    this.random = seededRandom(seed, 'realm');
    this.vacant = vacantSpawns(atlas.table('spawnPools'), this.random);
    this.startLevel = startLevel;
  }

  get nowMs(): number {
    return this.clock.nowMs;
  }

  enrol(player: Player): void {
    this.characters.set(player.guid, player);
    this.#byName.set(player.name, player);
    this.#byAccount.set(player.account, [...this.charactersOf(player.account), player]);
    this.lastCharacterId = Math.max(this.lastCharacterId, player.guid);
  }

  strikeOff(player: Player): void {
    this.characters.delete(player.guid);
    this.#byName.delete(player.name);
    this.#byAccount.set(
      player.account,
      this.charactersOf(player.account).filter((other) => other !== player),
    );
    this.store?.delete(player.guid);
  }

  charactersOf(account = ''): Player[] {
    return this.#byAccount.get(account) ?? [];
  }

  characterNamed(name: string): Player | undefined {
    return this.#byName.get(name);
  }

  /** A counter for the guid of an item or a corpse. */
  nextId(): number {
    return ++this.#lastId;
  }

  /** The spawn id of something summoned: above any atlas's, and below the stage's. */
  nextSummonedId(): number {
    return 2 ** 23 + (this.nextId() % 2 ** 22);
  }
}
