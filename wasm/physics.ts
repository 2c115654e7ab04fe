import type { Atlas } from '../src/atlas/atlas.ts';
import { type Point, tileKey } from '../src/atlas/space.ts';
import { Body, BodySlots } from './body.ts';
import { compileKernel, instantiateKernel, type Kernel } from './kernel-instance.ts';
import { type KernelTile, loadTile } from './kernel-tile.ts';
import { TileCache } from './tile-cache.ts';

export { type Body, BodyMode, type BodySnapshot, type Launch } from './body.ts';

const BUDGET_BYTES = 512 * 2 ** 20;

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
  readonly #atlas: Atlas;
  readonly #kernel: Kernel;
  readonly #bodies: BodySlots;
  readonly #tiles: TileCache<KernelTile>;

  private constructor(module: WebAssembly.Module, atlas: Atlas, budgetBytes: number) {
    this.#atlas = atlas;
    this.#kernel = instantiateKernel(module, (map, gridX, gridY) => this.#fetchTile(map, gridX, gridY));
    this.#bodies = new BodySlots(this.#kernel);
    this.#tiles = new TileCache(budgetBytes, ({ address }) => {
      this.#kernel.freeTile(address);
      this.#kernel.forgetTiles();
    });
  }

  static async load(atlas: Atlas, { budgetBytes = BUDGET_BYTES } = {}): Promise<Physics> {
    return new Physics(await compileKernel(), atlas, budgetBytes);
  }

  /** How many times a tile has been looked up in the atlas. */
  get tileLoads(): number {
    return this.#tiles.loads;
  }

  createBody(): Body {
    return new Body(this.#bodies);
  }

  /** Advances every body by one frame. */
  step(): void {
    this.#tiles.trim();
    this.#kernel.forgetTiles();
    this.#bodies.step();
  }

  /** Between two exact points, so add the height of the eyes. Water hides nothing. */
  lineOfSight(map: number, from: Point, to: Point): boolean {
    this.#tiles.trim();
    return this.#kernel.lineOfSight(map, from.x, from.y, from.z, to.x, to.y, to.z) !== 0;
  }

  /** The highest surface that is at most a step above a point. */
  floorAt(map: number, { x, y, z }: Point): number | undefined {
    this.#tiles.trim();
    const floor = this.#kernel.floorAt(map, x, y, z);
    return Number.isFinite(floor) ? floor : undefined;
  }

  /** `kind` holds `LiquidKind` flags. Undefined where the terrain is dry. */
  liquidAt(map: number, x: number, y: number): { level: number; kind: number } | undefined {
    this.#tiles.trim();
    const level = this.#kernel.liquidLevelAt(map, x, y);
    return Number.isFinite(level) ? { level, kind: this.#kernel.liquidKindAt(map, x, y) } : undefined;
  }

  #fetchTile(map: number, gridX: number, gridY: number): number {
    const key = tileKey(map, gridX, gridY);
    let tile = this.#tiles.use(key);
    if (!tile) {
      tile = loadTile(this.#kernel, this.#atlas, map, gridX, gridY);
      this.#tiles.add(key, tile);
      this.#bodies.refresh();
    }
    return tile.address;
  }
}
