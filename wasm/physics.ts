import type { Atlas } from '../src/atlas/atlas.ts';
import { type Point, tileKey } from '../src/atlas/space.ts';
import { Body, BodySlots } from './body.ts';
import { compileKernel, instantiateKernel, type Kernel } from './kernel-instance.ts';
import { type Loaded, TileLoader } from './kernel-tile.ts';
import { type CacheCounts, type CacheOptions, TileCache } from './tile-cache.ts';

export { type Body, BodyMode, type BodySnapshot } from './body.ts';

const BUDGET_BYTES = 256 * 2 ** 20;
/** A round of the cache is a second of steps or, where nothing steps, this many queries. */
const QUERIES_PER_ROUND = 20_000;
const STEPS_PER_ROUND = 20;
/** Every moving body needs its tile in every frame, so evicting by age alone would load each again and again. */
const SPARED_ROUNDS = 5;

const modelKey = (id: number): number => -1 - id;

/**
 * Moves every body through an atlas's geometry, and answers questions about it. No result depends on
 * which tiles are loaded, or on other bodies.
 *
 *     const body = physics.createBody();
 *     body.place(start);
 *     body.speed = 7;
 *     physics.step();
 */
export class Physics {
  readonly #kernel: Kernel;
  readonly #bodies: BodySlots;
  readonly #cache: TileCache;
  #queriesLeft = QUERIES_PER_ROUND;

  private constructor(
    module: WebAssembly.Module,
    atlas: Atlas,
    { budgetBytes = BUDGET_BYTES, loads }: CacheOptions,
  ) {
    this.#cache = new TileCache(budgetBytes);
    const held = (key: number): number | undefined => this.#cache.use<Loaded>(key)?.address;
    this.#kernel = instantiateKernel(module, {
      fetchTile: (map, gridX, gridY) => {
        const key = tileKey(map, gridX, gridY);
        return held(key) ?? this.#keep(key, loader.tile(map, gridX, gridY));
      },
      fetchModel: (id) => held(modelKey(id)) ?? this.#keep(modelKey(id), loader.model(id)),
    });
    const loader = new TileLoader(this.#kernel, atlas, loads);
    this.#bodies = new BodySlots(this.#kernel);
  }

  static async load(atlas: Atlas, options: CacheOptions = {}): Promise<Physics> {
    return new Physics(await compileKernel(), atlas, options);
  }

  /** Of tiles and models together. */
  get cache(): Readonly<CacheCounts> {
    return this.#cache;
  }

  createBody(): Body {
    return new Body(this.#bodies);
  }

  get bodyCount(): number {
    return this.#bodies.taken;
  }

  /** Advances every body by one frame; or one alone, for a replay. */
  step(only?: Body): void {
    this.#age(QUERIES_PER_ROUND / STEPS_PER_ROUND);
    this.#bodies.step(only);
  }

  /** Between two exact points, so add the height of the eyes. Water hides nothing. */
  lineOfSight(map: number, from: Point, to: Point): boolean {
    this.#age(1);
    return this.#kernel.lineOfSight(map, from.x, from.y, from.z, to.x, to.y, to.z) !== 0;
  }

  /** The highest surface that is at most a step above a point. */
  floorAt(map: number, { x, y, z }: Point): number | undefined {
    this.#age(1);
    const floor = this.#kernel.floorAt(map, x, y, z);
    return Number.isFinite(floor) ? floor : undefined;
  }

  /** `kind` holds `LiquidKind` flags. Undefined where the terrain is dry. */
  liquidAt(map: number, x: number, y: number): { level: number; kind: number } | undefined {
    this.#age(1);
    const level = this.#kernel.liquidLevelAt(map, x, y);
    return Number.isFinite(level) ? { level, kind: this.#kernel.liquidKindAt(map, x, y) } : undefined;
  }

  /** Unloads every tile and model. The kernel's memory itself is collected with this object. */
  dispose(): void {
    this.#cache.clear();
  }

  /** Call between the kernel's calls, so that none loses what it is using. */
  #age(queries: number): void {
    this.#queriesLeft -= queries;
    if (this.#queriesLeft > 0) return;
    this.#queriesLeft = QUERIES_PER_ROUND;
    this.#cache.nextRound(SPARED_ROUNDS);
    this.#kernel.forgetTiles();
  }

  #keep(key: number, loaded: Loaded): number {
    this.#cache.countLoad(this.#cache.add(key, loaded));
    this.#bodies.refresh();
    return loaded.address;
  }
}
