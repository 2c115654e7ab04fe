import type { Request } from '../../../actors/duty.ts';
import { UNASSIGNED } from '../../../machines/activities/catalog.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { distance, type Place } from '../../../src/atlas/space.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { Book } from '../../realm/books/books.ts';
import type { Deed } from '../../realm/books/deeds.ts';
import type { Realm } from '../../realm/realm.ts';
import type { Stage } from '../../realm/stage.ts';
import type { Simulation, SimulationOptions } from '../simulation.ts';
import { Human } from './human.ts';
import type { ScenarioWorld } from './names.ts';
import { giveQuests, outfit, setVitals } from './outfit.ts';
import type { Spot, Where } from './places.ts';
import { type Part, type Plan, planFor } from './plan.ts';
import { blaming, type SetUp } from './scenario.ts';
import { copied } from './scenery.ts';

/** Time enough for logins that faults keep breaking. */
const GATHERING_SECONDS = 600;
/** For the clients to hear of what the stage has done. */
const HEARING_SECONDS = 0.1;
const TELEPORT_SECONDS = 10;
const TELEPORT_TRIES = 10;

/** One that is put in the air or on a slope has begun to move by the time that the realm hears from it. */
const isAt = (place: Place, spot: Place): boolean => place.map === spot.map && distance(place, spot) < 3;

/**
 * A set-up and its simulation. Characters and enemies go by their names in it.
 *
 * @example
 * const play = await Play.prepare({ party: [{ class: 'mage' }] }, { atlas, worldSeed: 1 });
 * await play.begin(await Simulation.start(play.optionsWith({ seed: 1 })));
 * await play.run(60);
 */
export class Play {
  readonly plan: Plan;
  readonly humans: Human[] = [];
  readonly #talk: SimulationOptions['talk'];
  readonly #listeners: ((deed: Deed) => void)[] = [];
  readonly #enemies = new Map<string, Guid>();
  #simulation!: Simulation;
  #seed = 0;
  /** The realm that the enemies stand in. */
  #realm: Realm | undefined;
  /** Since the set-up was complete. */
  #frames: number | undefined;
  #books: Map<string, Book> | undefined;

  private constructor(plan: Plan, { talk }: SetUp) {
    this.plan = plan;
    this.#talk = talk || undefined;
  }

  /** If the set-up alters the atlas, the result is written to `atlasFile` and read from there. */
  static async prepare(setUp: SetUp, world: ScenarioWorld, atlasFile?: string): Promise<Play> {
    const plan = await planFor(setUp, world);
    if (atlasFile !== undefined && plan.atlas !== world.atlas)
      plan.atlas = await copied(plan.atlas, atlasFile);
    return new Play(plan, setUp);
  }

  /** What to start the simulation with. */
  optionsWith<Options extends Omit<SimulationOptions, 'atlas' | 'roster'>>(
    options: Options,
  ): Options & SimulationOptions {
    this.#seed = options.seed;
    return {
      talk: this.#talk,
      ...options,
      atlas: this.atlas,
      roster: this.plan.bots.map(({ entry }) => entry),
      startLevel: 1,
      onDeed: (deed) => {
        options.onDeed?.(deed);
        for (const listener of this.#listeners) listener(deed);
      },
    };
  }

  /** Logs everyone in and puts everything in place. Second 0 is when this is done. */
  async begin(simulation: Simulation): Promise<void> {
    this.#simulation = simulation;
    const { bots, humans } = this.plan;
    const parts = [...bots, ...humans];
    for (const { entry } of humans) this.humans.push(await Human.create(this, entry, this.#seed));
    await this.#gather(parts);
    for (const part of parts) outfit(this, part);
    // Before anybody is put into a dungeon, where each would get a copy of its own.
    if (this.plan.group.length > 1) this.stage.group(this.plan.group);
    await this.#takePlaces(parts);
    for (const part of parts) setVitals(this, part);
    this.#bringEnemies();
    for (const part of parts) giveQuests(this, part);
    await this.run(HEARING_SECONDS);
    if (!this.isUp) await this.#gather(parts);
    this.#frames = 0;
    for (const { entry, wanted, path } of bots) {
      const { activity } = wanted;
      if (activity) blaming(path, () => this.order(entry.name, { command: 'replace', activity }));
    }
  }

  get simulation(): Simulation {
    return this.#simulation;
  }

  get atlas(): Atlas {
    return this.plan.atlas;
  }

  get stage(): Stage {
    return this.#simulation.realm.stage;
  }

  /** False while a fault has the realm or the fleet shutting down or stopped. */
  get isUp(): boolean {
    const { realm, fleet, isBotsysUp } = this.#simulation;
    return !realm.isClosed && isBotsysUp && fleet.state === 'open';
  }

  get seconds(): number {
    return ((this.#frames ?? 0) * FRAME_MS) / 1000;
  }

  /** As `Simulation.run`, with the humans and the enemies. */
  run(seconds: number, isDone?: () => boolean | undefined): Promise<boolean> {
    return this.#simulation.run(seconds, () => {
      this.#books = undefined;
      if (this.#frames !== undefined) {
        this.#frames++;
        this.#bringEnemies();
      }
      for (const human of this.humans) human.frame();
      return isDone?.() ?? false;
    });
  }

  onDeed(listener: (deed: Deed) => void): void {
    this.#listeners.push(listener);
  }

  /** As of the first look in this frame, or since `reread`. */
  book(name: string): Book {
    const book = this.#findBook(name);
    if (!book) throw new InputError(`the realm has no character named ${name}`);
    return book;
  }

  /** For after the stage has changed something. */
  reread(): this {
    this.#books = undefined;
    return this;
  }

  isUnit(name: string): boolean {
    return this.#isEnemy(name) || this.#findBook(name) !== undefined;
  }

  /** False for an enemy whose time has not come. */
  hasAppeared(name: string): boolean {
    return this.#enemies.has(name) || !this.#isEnemy(name);
  }

  /** How the stage knows a character or an enemy. */
  unit(name: string): string | Guid {
    return this.#isEnemy(name) ? this.guidOf(name) : name;
  }

  guidOf(name: string): Guid {
    const guid = this.#isEnemy(name) ? this.#enemies.get(name) : this.stage.guidOf(name);
    if (guid === undefined) throw new InputError(`${name} has not appeared yet`);
    return guid;
  }

  locate(where: Where): Spot {
    return this.plan.locate(where, (name) =>
      this.isUnit(name) ? this.stage.placeOf(this.unit(name)) : undefined,
    );
  }

  order(bot: string, request: Request): void {
    const reply = this.#simulation.fleet.control({ ...request, bot });
    if (!reply.accepted) throw new InputError(`the order to ${bot} was rejected: ${reply.reason}`);
    // Faults that interrupt a bot give it its roster's Activity back, and their checkers expect the last order.
    this.#simulation.faults?.onAccepted?.({ ...request, bot });
    const entry = this.#simulation.roster.find(({ name }) => name === bot);
    if (entry) entry.activity = request.command === 'cancel' ? UNASSIGNED : request.activity;
  }

  #findBook(name: string): Book | undefined {
    this.#books ??= new Map(this.#simulation.realm.books().map((book) => [book.name, book]));
    return this.#books.get(name);
  }

  #isEnemy(name: string): boolean {
    return this.plan.enemies.has(name);
  }

  async #gather(parts: Part[]): Promise<void> {
    const findAbsent = (): Part | undefined => parts.find(({ entry }) => !this.#findBook(entry.name)?.online);
    if (await this.run(GATHERING_SECONDS, () => this.isUp && !findAbsent())) return;
    throw new Error(`${findAbsent()?.entry.name} did not log in within ${GATHERING_SECONDS} s`);
  }

  /** A lost connection or a restart can lose a teleport, so it is tried again. */
  async #takePlaces(parts: Part[]): Promise<void> {
    let waiting = parts;
    for (let tries = 0; tries < TELEPORT_TRIES; tries++) {
      for (const { entry, start } of waiting) this.stage.teleport(entry.name, start);
      await this.run(HEARING_SECONDS);
      await this.run(TELEPORT_SECONDS, () => {
        waiting = waiting.filter(({ entry, start }) => !isAt(this.book(entry.name).place, start));
        return waiting.length === 0;
      });
      await this.#gather(parts);
      if (waiting.length === 0) return;
    }
    throw new Error(`${waiting[0].entry.name} did not stay at its place`);
  }

  /** And the objects. A realm that restarts has lost them, and gets them back where they first stood. */
  #bringEnemies(): void {
    const { realm } = this.#simulation;
    if (realm.isClosed) return;
    const isNewRealm = realm !== this.#realm;
    this.#realm = realm;
    for (const { object, start, respawnSeconds } of isNewRealm ? this.plan.objects : [])
      realm.stage.placeObject(object, start, respawnSeconds);
    for (const [name, enemy] of this.plan.enemies) {
      const isFirst = !this.#enemies.has(name);
      if (isFirst ? (enemy.when ?? 0) > this.seconds : !isNewRealm) continue;
      const { creature, start, wanderYards = 0, respawnSeconds, health, attacks } = enemy;
      const guid = realm.stage.spawn(creature, start, {
        wanderYards,
        ...(respawnSeconds && { respawnSeconds: [respawnSeconds, respawnSeconds] }),
      });
      this.#enemies.set(name, guid);
      if (health !== undefined) realm.stage.setHealth(guid, health);
      if (attacks && isFirst) realm.stage.setOn(guid, attacks);
    }
  }
}
