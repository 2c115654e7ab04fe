import type { Atlas } from '../src/atlas/atlas.ts';
import { type Model, NavFlag, type Placement, type Terrain } from '../src/atlas/geometry.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { modelOf, tileSource } from './berths.ts';
import { surfaceOf } from './detour-tile.ts';
import type { Kernel } from './kernel-instance.ts';
import { BUILD_COST, type LoadBudget } from './load-budget.ts';
import { type Cached, ENTRY_BYTES } from './tile-cache.ts';

/** A tile or a model in the kernel's memory. */
export interface Loaded extends Cached {
  address: number;
}

const FLOATS_PER_TRIANGLE = 9;
/** The layout of kernel/placement.ts. */
const PlacementField = { bounds: 0, basis: 24, origin: 96, modelId: 120, end: 136 } as const;

/** The low corner, then the high. */
export function boundsOf({ vertices }: Model): Float32Array {
  const bounds = new Float32Array(6).fill(Infinity, 0, 3).fill(-Infinity, 3);
  for (let axis = 0; axis < 3; axis++) {
    for (let i = axis; i < vertices.length; i += 3) {
      if (vertices[i] < bounds[axis]) bounds[axis] = vertices[i];
      if (vertices[i] > bounds[axis + 3]) bounds[axis + 3] = vertices[i];
    }
  }
  return bounds;
}

/** Copies an atlas's geometry into the kernel. A tile only names its models, which are loaded when touched. */
export class TileLoader {
  readonly #kernel: Kernel;
  readonly #atlas: Atlas;
  readonly #budget: LoadBudget | undefined;
  readonly #modelBounds = new Map<number, Float32Array>();

  constructor(kernel: Kernel, atlas: Atlas, budget?: LoadBudget) {
    this.#kernel = kernel;
    this.#atlas = atlas;
    this.#budget = budget;
  }

  /** Where the atlas has none, the tile is empty. */
  tile(kernelMap: number, gridX: number, gridY: number): Loaded {
    const kernel = this.#kernel;
    const { map, terrain, placements } = tileSource(this.#atlas, kernelMap, gridX, gridY);
    // With no models to go by, the navmesh shows where the floors of buildings are.
    const navmesh =
      placements.length === 0 && map !== undefined ? this.#atlas.borrowNavmesh(map, gridX, gridY) : undefined;
    const corners = navmesh && surfaceOf(navmesh, NavFlag.ground);
    const packed = this.#pack(placements);

    const address = kernel.createTile();
    let bytes = ENTRY_BYTES + (terrain ? this.#loadTerrain(address, terrain) : 0);
    if (corners) {
      const count = corners.length / FLOATS_PER_TRIANGLE;
      bytes += kernel.setStandIns(address, this.#copy(corners), count, gridX, gridY);
    } else if (placements.length > 0) {
      bytes += kernel.setPlacements(address, this.#copy(packed), placements.length);
    }
    this.#budget?.spend(bytes + BUILD_COST * (corners ?? packed).byteLength);
    return { address, bytes, unload: unloader(kernel, 'freeTile', address) };
  }

  model(id: number): Loaded {
    const kernel = this.#kernel;
    const { vertices, triangles } = this.#read(id);
    const address = kernel.createModel(this.#copy(vertices), this.#copy(triangles), triangles.length / 3);
    const treeBytes = kernel.treeBytesOf(address);
    this.#budget?.spend(BUILD_COST * treeBytes);
    const bytes = ENTRY_BYTES + vertices.byteLength + triangles.byteLength + treeBytes;
    return { address, bytes, unload: unloader(kernel, 'freeModel', address) };
  }

  #read(id: number): Model {
    const model = modelOf(this.#atlas, id);
    if (!model) throw new InputError(`the atlas places model ${id}, which it does not have`);
    this.#budget?.spend(model.vertices.byteLength + model.triangles.byteLength);
    return model;
  }

  #pack(placements: Placement[]): DataView {
    const view = new DataView(new ArrayBuffer(placements.length * PlacementField.end));
    placements.forEach(({ model, basis, origin }, index) => {
      const at = index * PlacementField.end;
      const bounds = this.#modelBounds.get(model) ?? boundsOf(this.#read(model));
      this.#modelBounds.set(model, bounds);
      for (let i = 0; i < bounds.length; i++)
        view.setFloat32(at + PlacementField.bounds + 4 * i, bounds[i], true);
      for (let i = 0; i < basis.length; i++)
        view.setFloat64(at + PlacementField.basis + 8 * i, basis[i], true);
      view.setFloat64(at + PlacementField.origin, origin.x, true);
      view.setFloat64(at + PlacementField.origin + 8, origin.y, true);
      view.setFloat64(at + PlacementField.origin + 16, origin.z, true);
      view.setInt32(at + PlacementField.modelId, model, true);
    });
    return view;
  }

  #loadTerrain(tile: number, { heights, base, scale, holes, liquid }: Terrain): number {
    const kernel = this.#kernel;
    let bytes = 0;
    const copy = (array: ArrayBufferView): number => {
      bytes += array.byteLength;
      return this.#copy(array);
    };
    kernel.setTerrain(tile, copy(heights), heights.BYTES_PER_ELEMENT, base, scale, copy(holes));
    if (liquid) {
      const { kinds, levels, row, column, rows, columns } = liquid;
      kernel.setLiquid(tile, copy(kinds), copy(levels), levels.length === 1, row, column, rows, columns);
    }
    return bytes;
  }

  /** The address of the copy, or 0 if there is nothing to copy. */
  #copy({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    if (byteLength === 0) return 0;
    const address = this.#kernel.allocate(byteLength) >>> 0;
    new Uint8Array(this.#kernel.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }
}

/** Made apart from the load, so that it keeps none of the atlas's arrays alive. */
const unloader = (kernel: Kernel, free: 'freeTile' | 'freeModel', address: number) => (): void => {
  kernel[free](address);
  kernel.forgetTiles();
};
