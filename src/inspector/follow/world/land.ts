import { Group, Ray, Vector3 } from 'three';
import type { TilePlace } from '../../../atlas/geometry.ts';
import { gridOf, type Point, TILES_PER_SIDE, tileKey } from '../../../atlas/space.ts';
import { heightAt, isHole, liquidAt } from '../../../atlas/terrain-cells.ts';
import { fetchGround, fetchModels, fetchNavmesh } from '../../geometry.ts';
import { SIGHT_YARDS } from './atmosphere.ts';
import type { Materials } from './materials.ts';
import type { Hit } from './obstacle.ts';
import { Scenery } from './scenery.ts';
import { Shape } from './shape.ts';
import { discard, Tile } from './tile.ts';

/** The scenery is chosen afresh each time that the bot has gone this far. */
const STRIDE_YARDS = 20;
const KEPT_YARDS = SIGHT_YARDS + 120;
const PATCHES_AT_ONCE = 12;
const RETRY_MS = 3000;

interface Slot {
  request: AbortController;
  tile?: Tile;
  isOverlaid?: true;
  failedAtMs?: number;
}

function tilesWithin(map: number, { x, y }: Point, yards: number): Map<number, TilePlace> {
  const places = new Map<number, TilePlace>();
  const first = (middle: number): number => Math.max(0, gridOf(middle + yards));
  const last = (middle: number): number => Math.min(TILES_PER_SIDE - 1, gridOf(middle - yards));
  for (let gridX = first(x); gridX <= last(x); gridX++)
    for (let gridY = first(y); gridY <= last(y); gridY++)
      places.set(tileKey(map, gridX, gridY), { map, gridX, gridY });
  return places;
}

/** The world around the bot: tiles are fetched as they come into sight, and freed behind it. */
export class Land {
  readonly group = new Group();
  /** Goes up whenever there is something else to draw. */
  version = 0;
  showsNavmesh = false;
  readonly #materials: Materials;
  readonly #onArrival: () => void;
  readonly #scenery: Scenery;
  readonly #slots = new Map<number, Slot>();
  readonly #shapes = new Map<number, Shape>();
  readonly #arrangedAround = new Vector3();
  #isStale = true;
  #map = 0;

  constructor(materials: Materials, onArrival: () => void) {
    this.#materials = materials;
    this.#onArrival = onArrival;
    this.#scenery = new Scenery(materials);
    this.group.add(this.#scenery.group);
  }

  /** Whether a tile in sight could not be fetched. It is asked for again. */
  get hasFailed(): boolean {
    return [...this.#slots.values()].some(({ failedAtMs }) => failedAtMs !== undefined);
  }

  /** Returns whether there is more to build. */
  keepAround(map: number, feet: Point): boolean {
    this.#map = map;
    const kept = tilesWithin(map, feet, KEPT_YARDS);
    for (const [key, { failedAtMs }] of this.#slots)
      if (!kept.has(key) || performance.now() - (failedAtMs ?? Number.NaN) > RETRY_MS) this.#drop(key);
    for (const [key, place] of tilesWithin(map, feet, SIGHT_YARDS)) {
      const slot = this.#slots.get(key) ?? this.#fetch(key, place);
      if (this.showsNavmesh && slot.tile && !slot.isOverlaid) this.#overlay(slot, slot.tile);
    }

    const tiles = this.#tiles();
    for (const { overlay } of tiles) overlay.visible = this.showsNavmesh;
    if (this.#isStale || this.#arrangedAround.distanceTo(feet) > STRIDE_YARDS) this.#arrange(tiles, feet);
    const missing = tiles.flatMap((tile) => tile.review(feet, SIGHT_YARDS)).sort((a, b) => a.yards - b.yards);
    for (const { build } of missing.slice(0, PATCHES_AT_ONCE)) {
      build();
      this.version++;
    }
    return missing.length > PATCHES_AT_ONCE;
  }

  /** The terrain's height over or under a point, whether or not it has a hole there. */
  terrainAt(point: Point): { z: number; isHole: boolean; liquid: number | undefined } | undefined {
    const tile = this.#slots.get(tileKey(this.#map, gridOf(point.x), gridOf(point.y)))?.tile;
    const terrain = tile?.ground.terrain;
    if (!tile || !terrain) return undefined;
    const [down, across] = tile.cellAt(point);
    const [row, column] = [Math.floor(down), Math.floor(across)];
    return {
      z: heightAt(terrain, down, across),
      isHole: isHole(terrain, row, column),
      liquid: liquidAt(terrain, row, column),
    };
  }

  /** Where a ray meets anything but terrain and trees, nearest first. */
  hits(from: Point, direction: Point, withinYards: number): Hit[] {
    const ray = new Ray(new Vector3().copy(from), new Vector3().copy(direction));
    return [...this.#scenery.obstacles, ...this.#tiles().flatMap((tile) => tile.obstacles)]
      .flatMap((obstacle) => obstacle.hits(ray, withinYards))
      .sort((a, b) => a.yards - b.yards);
  }

  dispose(): void {
    for (const key of this.#slots.keys()) this.#drop(key);
  }

  #tiles(): Tile[] {
    return [...this.#slots.values()].flatMap(({ tile }) => tile ?? []);
  }

  #arrange(tiles: Tile[], feet: Point): void {
    const placements = tiles.flatMap(({ ground }) => ground.placements);
    const used = new Set(placements.map(({ model }) => model));
    for (const [id, shape] of this.#shapes) {
      if (used.has(id)) continue;
      shape.geometry.dispose();
      this.#shapes.delete(id);
    }
    const around = this.#arrangedAround.copy(feet);
    this.#scenery.arrange(placements, this.#shapes, around, SIGHT_YARDS, (at) => this.terrainAt(at)?.z);
    this.#isStale = false;
    this.version++;
  }

  #fetch(key: number, place: TilePlace): Slot {
    const slot: Slot = { request: new AbortController() };
    this.#slots.set(key, slot);
    this.#attempt(slot, async (signal) => {
      const tile = new Tile(place, await fetchGround(place, signal), this.#materials);
      const navmesh = tile.isBare && (await fetchNavmesh(place, signal));
      signal.throwIfAborted();
      if (navmesh) tile.layNavmeshAsGround(navmesh);
      slot.tile = tile;
      this.group.add(tile.group);
      this.#arrived();
      const ids = new Set(tile.ground.placements.map(({ model }) => model));
      const lacking = [...ids].filter((id) => !this.#shapes.has(id));
      for await (const [id, model] of fetchModels(lacking, signal)) {
        if (!this.#shapes.has(id)) this.#shapes.set(id, new Shape(model));
        this.#arrived();
      }
    });
    return slot;
  }

  #overlay(slot: Slot, tile: Tile): void {
    slot.isOverlaid = true;
    this.#attempt(slot, async (signal) => {
      const navmesh = await fetchNavmesh(tile.place, signal);
      if (navmesh) tile.layNavmeshOver(navmesh);
      this.#arrived();
    });
  }

  #attempt(slot: Slot, load: (signal: AbortSignal) => Promise<void>): void {
    load(slot.request.signal).catch(() => {
      if (slot.request.signal.aborted) return;
      slot.failedAtMs = performance.now();
      this.#onArrival();
      setTimeout(this.#onArrival, 2 * RETRY_MS);
    });
  }

  #arrived(): void {
    this.#isStale = true;
    this.#onArrival();
  }

  #drop(key: number): void {
    const slot = this.#slots.get(key);
    slot?.request.abort();
    if (slot?.tile) discard(slot.tile.group);
    this.#slots.delete(key);
    this.#isStale = true;
  }
}
