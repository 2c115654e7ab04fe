import type { TilePlace } from '../../src/atlas/geometry.ts';
import { gridEdge, type Point, TILE_YARDS } from '../../src/atlas/space.ts';
import { type Detour, loadDetour, type Raw } from '../../wasm/detour.ts';
import { normaliseTile } from '../../wasm/detour-tile.ts';
import { type Surface, surfacesOf } from './surfaces.ts';
import { HOME_GRID } from './zone/cells.ts';
import type { Scene } from './zone/zone.ts';

// As in the emulators, a tile is baked in patches that are then merged, which keeps its polygons small.
// Recast's axes are the world's y, z and x.

export const BAKE_SOURCE = import.meta.url;

const AGENT = { heightYards: 1.6, radiusYards: 0.53, climbYards: 1.07 };
const PATCHES_PER_SIDE = 20;
const PATCH_VOXELS = 64;
const PATCH_YARDS = TILE_YARDS / PATCHES_PER_SIDE;
const VOXEL_YARDS = PATCH_YARDS / PATCH_VOXELS;
const VOXEL_HEIGHT_YARDS = 0.125;
/** Recast keeps a height in 13 bits. */
const TALLEST_BAKE_YARDS = (2 ** 13 - 1) * VOXEL_HEIGHT_YARDS;
const HEIGHT = Math.ceil(AGENT.heightYards / VOXEL_HEIGHT_YARDS);
const CLIMB = Math.floor(AGENT.climbYards / VOXEL_HEIGHT_YARDS);
const RADIUS = Math.ceil(AGENT.radiusYards / VOXEL_YARDS);
const BORDER = RADIUS + 3;
const BORDER_YARDS = BORDER * VOXEL_YARDS;
/** An outline may cut this far into the margin that `RADIUS` keeps from walls, and a character still pass. */
const OUTLINE_ERROR_VOXELS = 1;
const SMALLEST_ISLAND_VOXELS = 100;
const CORNERS_PER_POLYGON = 6;
const DETAIL_SAMPLE_YARDS = 2;
const DETAIL_ERROR_YARDS = 0.25;

interface Mesh {
  polygons: Raw.rcPolyMesh;
  detail: Raw.rcPolyMeshDetail;
}

function need(succeeded: boolean, step: string): void {
  if (!succeeded) throw new Error(`the navmesh bake failed to ${step}`);
}

/** The surfaces that touch each patch or its border. */
function sortIntoPatches(surfaces: Iterable<Surface>, origin: Point): Surface[][] {
  const patches = Array.from({ length: PATCHES_PER_SIDE ** 2 }, (): Surface[] => []);
  const reach = ({ corners: [a, b, c] }: Surface, axis: keyof Point): number[] => [
    Math.max(
      0,
      Math.floor((Math.min(a[axis], b[axis], c[axis]) - origin[axis] - BORDER_YARDS) / PATCH_YARDS),
    ),
    Math.min(
      PATCHES_PER_SIDE - 1,
      Math.floor((Math.max(a[axis], b[axis], c[axis]) - origin[axis] + BORDER_YARDS) / PATCH_YARDS),
    ),
  ];
  for (const surface of surfaces) {
    const [firstRow, lastRow] = reach(surface, 'x');
    const [firstColumn, lastColumn] = reach(surface, 'y');
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        patches[row * PATCHES_PER_SIDE + column].push(surface);
    }
  }
  return patches;
}

/** One bake's own instance of Recast: what is not freed here is collected with it. */
class Oven {
  readonly #module: Detour;
  readonly #recast: Raw.Recast;
  readonly #context: Raw.rcContext;
  /** The tile's lowest corner. */
  readonly #origin: Point;

  constructor(module: Detour, origin: Point) {
    this.#module = module;
    this.#origin = origin;
    this.#recast = new module.Recast();
    this.#context = new module.rcContext();
  }

  bakePatch(surfaces: Surface[], patch: number): Mesh {
    const [recast, context] = [this.#recast, this.#context];
    const field = this.#rasterise(surfaces, patch);
    recast.filterLowHangingWalkableObstacles(context, CLIMB, field);
    recast.filterLedgeSpans(context, HEIGHT, CLIMB, field);
    recast.filterWalkableLowHeightSpans(context, HEIGHT, field);
    const spans = recast.allocCompactHeightfield();
    const outlines = recast.allocContourSet();
    const polygons = recast.allocPolyMesh();
    const detail = recast.allocPolyMeshDetail();
    need(
      recast.buildCompactHeightfield(context, HEIGHT, CLIMB, field, spans) &&
        recast.erodeWalkableArea(context, RADIUS, spans) &&
        recast.buildDistanceField(context, spans) &&
        recast.buildRegions(context, spans, BORDER, SMALLEST_ISLAND_VOXELS, PATCH_VOXELS ** 2) &&
        recast.buildContours(context, spans, OUTLINE_ERROR_VOXELS, 0, outlines, 0) &&
        recast.buildPolyMesh(context, outlines, CORNERS_PER_POLYGON, polygons) &&
        recast.buildPolyMeshDetail(context, polygons, spans, DETAIL_SAMPLE_YARDS, DETAIL_ERROR_YARDS, detail),
      `make the polygons of patch ${patch}`,
    );
    recast.freeHeightfield(field);
    recast.freeCompactHeightfield(spans);
    return { polygons, detail };
  }

  merge(patches: Mesh[]): Mesh {
    const whole = { polygons: this.#recast.allocPolyMesh(), detail: this.#recast.allocPolyMeshDetail() };
    // The bindings declare an array here, but pass it on unconverted: it has to be an address already.
    const all = (part: keyof Mesh): never => {
      const pointers = new this.#module.IntArray();
      pointers.copy(
        patches.map((mesh) => this.#module.getPointer(mesh[part])),
        patches.length,
      );
      return pointers.getDataPointer() as never;
    };
    need(
      this.#recast.mergePolyMeshes(this.#context, all('polygons'), patches.length, whole.polygons) &&
        this.#recast.mergePolyMeshDetails(this.#context, all('detail'), patches.length, whole.detail),
      'merge its patches',
    );
    return whole;
  }

  detourTileOf({ polygons, detail }: Mesh): Uint8Array {
    const builder = new this.#module.DetourNavMeshBuilder();
    const parameters = new this.#module.dtNavMeshCreateParams();
    builder.setPolyMeshCreateParams(parameters, polygons);
    builder.setPolyMeshDetailCreateParams(parameters, detail);
    parameters.walkableHeight = AGENT.heightYards;
    parameters.walkableRadius = AGENT.radiusYards;
    parameters.walkableClimb = AGENT.climbYards;
    parameters.cs = VOXEL_YARDS;
    parameters.ch = VOXEL_HEIGHT_YARDS;
    parameters.buildBvTree = true;
    const { success, navMeshData } = builder.createNavMeshData(parameters);
    need(success, 'make a Detour tile');
    const start = navMeshData.getDataPointer();
    return this.#module.HEAPU8.subarray(start, start + navMeshData.size);
  }

  #rasterise(surfaces: Surface[], patch: number): Raw.rcHeightfield {
    const coordinates: number[] = [];
    for (const { corners } of surfaces) for (const { x, y, z } of corners) coordinates.push(y, z, x);
    const vertices = new this.#module.FloatArray();
    const triangles = new this.#module.IntArray();
    const areas = new this.#module.UnsignedCharArray();
    vertices.copy(coordinates, coordinates.length);
    triangles.copy([...Array(3 * surfaces.length).keys()], 3 * surfaces.length);
    areas.copy(
      surfaces.map(({ flag }) => flag),
      surfaces.length,
    );

    const x = this.#origin.x + Math.floor(patch / PATCHES_PER_SIDE) * PATCH_YARDS - BORDER_YARDS;
    const y = this.#origin.y + (patch % PATCHES_PER_SIDE) * PATCH_YARDS - BORDER_YARDS;
    const voxels = PATCH_VOXELS + 2 * BORDER;
    const low = [y, this.#origin.z, x];
    const high = [y + voxels * VOXEL_YARDS, this.#origin.z + TALLEST_BAKE_YARDS, x + voxels * VOXEL_YARDS];
    const [recast, context] = [this.#recast, this.#context];
    const field = recast.allocHeightfield();
    need(
      recast.createHeightfield(context, field, voxels, voxels, low, high, VOXEL_YARDS, VOXEL_HEIGHT_YARDS) &&
        recast.rasterizeTriangles(context, vertices, triangles.size, triangles, areas, areas.size, field, 1),
      `rasterise patch ${patch}`,
    );
    return field;
  }
}

/** The navmesh of those surfaces that lie in a tile and above `lowest`; nothing if none can be walked on. */
export async function bakeTile(
  surfaces: Iterable<Surface>,
  { gridX, gridY }: Omit<TilePlace, 'map'>,
  lowest: number,
): Promise<Uint8Array | undefined> {
  const origin = { x: gridEdge(gridX + 1), y: gridEdge(gridY + 1), z: lowest };
  const oven = new Oven(await loadDetour(), origin);
  // The first and last patches give the mesh its bounds, even when they are empty.
  const patches = sortIntoPatches(surfaces, origin).flatMap((own, patch, all) =>
    own.length > 0 || patch === 0 || patch === all.length - 1 ? oven.bakePatch(own, patch) : [],
  );
  const whole = oven.merge(patches);
  if (whole.polygons.npolys === 0) return undefined;
  return normaliseTile(oven.detourTileOf(whole), gridX, gridY, (area) => area);
}

/** The navmesh of a zone on the home tile. */
export const bake = async (zone: Scene): Promise<Uint8Array> =>
  (await bakeTile(surfacesOf(zone), { gridX: HOME_GRID, gridY: HOME_GRID }, 0)) as Uint8Array;
