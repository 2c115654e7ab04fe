import { NavFlag } from '../src/atlas/geometry.ts';
import { gridEdge, gridOf, TILE_YARDS, TILES_PER_SIDE } from '../src/atlas/space.ts';
import { InputError } from '../src/runtime/input-error.ts';

// Detour's axes are the world's y, z and x, in that order.

export const MAX_POLYGONS_PER_TILE = 2 ** 15;

const MAGIC = 0x444e4156;
export const DETOUR_VERSION = 7;
export const Header = {
  magic: 0,
  version: 4,
  x: 8,
  y: 12,
  layer: 16,
  counts: 24,
  firstConnection: 56,
  climb: 68,
  low: 72,
  high: 84,
} as const;
export const Polygon = {
  firstLink: 0,
  vertices: 4,
  neighbours: 16,
  flags: 28,
  vertexCount: 30,
  areaAndType: 31,
} as const;
export const Link = { target: 0, next: 4, edge: 8, side: 9, low: 10, high: 11 } as const;
export const Detail = { firstVertex: 0, firstTriangle: 4, vertexCount: 8, triangleCount: 9 } as const;
export const Bytes = {
  header: 100,
  vertex: 12,
  polygon: 32,
  link: 12,
  wideLink: 16,
  detail: 12,
  triangle: 4,
  node: 16,
  connection: 36,
} as const;
export const AREA_MASK = 0x3f;
/** Of `areaAndType`. */
export const OFF_MESH = 0x40;
/** Of a polygon's neighbour: the edge is on the tile's border. */
export const BORDER = 0x8000;

/** The items of one kind in a tile. */
class Section {
  readonly start: number;
  readonly count: number;
  readonly itemBytes: number;

  constructor(start: number, count: number, itemBytes: number) {
    this.start = start;
    this.count = count;
    this.itemBytes = itemBytes;
  }

  get end(): number {
    return this.at(this.count);
  }

  at(index: number): number {
    return this.start + index * this.itemBytes;
  }

  /** For an index that the tile itself gave. */
  checkedAt(index: number): number {
    if (index >= this.count)
      throw new InputError('the navmesh tile is damaged: it refers to a part that it lacks');
    return this.at(index);
  }

  forEach(visit: (offset: number, index: number) => void): void {
    for (let index = 0; index < this.count; index++) visit(this.at(index), index);
  }
}

const SECTIONS = [
  // Name, place among the header's counts, item size; in the order in which they are stored.
  ['vertices', 1, Bytes.vertex],
  ['polygons', 0, Bytes.polygon],
  ['links', 2, Bytes.link],
  ['details', 3, Bytes.detail],
  ['detailVertices', 4, Bytes.vertex],
  ['triangles', 5, Bytes.triangle],
  ['nodes', 6, Bytes.node],
  ['connections', 7, Bytes.connection],
] as const;

export type Layout = Record<(typeof SECTIONS)[number][0], Section>;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Of a tile that begins at `start` and has that many of each kind of item. */
export function layoutFor(
  counts: Record<keyof Layout, number>,
  start = 0,
  linkBytes: number = Bytes.link,
): Layout {
  const layout = {} as Layout;
  let end = start + Bytes.header;
  for (const [name, , itemBytes] of SECTIONS) {
    layout[name] = new Section(end, counts[name], name === 'links' ? linkBytes : itemBytes);
    end = layout[name].end;
  }
  return layout;
}

export function layoutAt(view: DataView, start: number, linkBytes?: number): Layout {
  const counts = {} as Record<keyof Layout, number>;
  for (const [name, place] of SECTIONS)
    counts[name] = view.getUint32(start + Header.counts + 4 * place, true);
  return layoutFor(counts, start, linkBytes);
}

export function writeCounts(view: DataView, start: number, layout: Layout): void {
  for (const [name, place] of SECTIONS)
    view.setUint32(start + Header.counts + 4 * place, layout[name].count, true);
}

const layoutOf = (view: DataView, linkBytes?: number): Layout => layoutAt(view, 0, linkBytes);

/** Emulators build Detour with 64-bit references, which shows only in the size of a tile's links. */
export function checkedLayoutOf(bytes: Uint8Array): Layout {
  const view = viewOf(bytes);
  if (bytes.length < Bytes.header) throw new InputError('the navmesh tile is cut short in its header');
  if (view.getUint32(Header.magic, true) !== MAGIC) throw new InputError('this is not a Detour navmesh tile');
  const version = view.getUint32(Header.version, true);
  if (version !== DETOUR_VERSION) {
    throw new InputError(
      `the navmesh tile is Detour version ${version}, and botsys reads version ${DETOUR_VERSION}`,
    );
  }
  const layouts = [layoutOf(view), layoutOf(view, Bytes.wideLink)];
  const layout = layouts.find(({ connections }) => connections.end === bytes.length);
  if (!layout) {
    const expected = layouts.map(({ connections }) => connections.end).join(' or ');
    throw new InputError(`the navmesh tile is cut short or damaged: ${bytes.length} bytes, not ${expected}`);
  }
  if (layout.polygons.count > MAX_POLYGONS_PER_TILE) {
    throw new InputError(
      `the navmesh tile has ${layout.polygons.count} polygons, and botsys takes ${MAX_POLYGONS_PER_TILE}`,
    );
  }
  return layout;
}

/** What a generator says of one polygon. */
export interface Marking {
  area: number;
  flags: number;
}

function remake(
  bytes: Uint8Array,
  linkBytes: number,
  remark: (area: number, flags: number) => Marking,
): Uint8Array {
  const { links, polygons } = checkedLayoutOf(bytes);
  // Detour rebuilds the links when it loads a tile, so they need only room.
  const linksEnd = links.start + links.count * linkBytes;
  const tile = new Uint8Array(linksEnd + bytes.length - links.end);
  tile.set(bytes.subarray(0, links.start));
  tile.set(bytes.subarray(links.end), linksEnd);
  const view = viewOf(tile);
  polygons.forEach((at) => {
    const areaAndType = tile[at + Polygon.areaAndType];
    const { area, flags } = remark(areaAndType & AREA_MASK, view.getUint16(at + Polygon.flags, true));
    view.setUint16(at + Polygon.flags, flags, true);
    tile[at + Polygon.areaAndType] = (areaAndType & ~AREA_MASK) | area;
  });
  return tile;
}

/**
 * A copy of any generator's Detour tile in the form of `Tile.navmesh`. `flagOf` gives each polygon's
 * `NavFlag`, which becomes its area too, since Detour prices areas and filters flags.
 */
export function normaliseTile(
  bytes: Uint8Array,
  gridX: number,
  gridY: number,
  flagOf: (area: number, flags: number) => number,
): Uint8Array {
  const tile = remake(bytes, Bytes.link, (area, flags) => {
    const flag = flagOf(area, flags);
    return { area: flag, flags: flag };
  });
  const view = viewOf(tile);
  view.setInt32(Header.x, TILES_PER_SIDE - 1 - gridY, true);
  view.setInt32(Header.y, TILES_PER_SIDE - 1 - gridX, true);
  view.setInt32(Header.layer, 0, true);
  return tile;
}

/** A copy of a normalised tile for a Detour with 64-bit references, marked as `markingOf` says for each `NavFlag`. */
export const widenTile = (bytes: Uint8Array, markingOf: (flag: number) => Marking): Uint8Array =>
  remake(bytes, Bytes.wideLink, (_, flag) => markingOf(flag));

/** The grid row and column that any generator's tile lies in, by its own bounds. */
export function gridOfTile(bytes: Uint8Array): [gridX: number, gridY: number] {
  checkedLayoutOf(bytes);
  const view = viewOf(bytes);
  const middle = (axis: number): number =>
    (view.getFloat32(Header.low + 4 * axis, true) + view.getFloat32(Header.high + 4 * axis, true)) / 2;
  return [gridOf(middle(2)), gridOf(middle(0))];
}

/** A copy of a normalised tile that lies `byGridX` rows and `byGridY` columns further on. */
export function moveTile(bytes: Uint8Array, byGridX: number, byGridY: number): Uint8Array {
  const tile = new Uint8Array(bytes);
  const view = viewOf(tile);
  const { vertices, detailVertices, connections } = checkedLayoutOf(tile);
  const move = (at: number): void => {
    view.setFloat32(at, view.getFloat32(at, true) - byGridY * TILE_YARDS, true);
    view.setFloat32(at + 8, view.getFloat32(at + 8, true) - byGridX * TILE_YARDS, true);
  };
  view.setInt32(Header.x, view.getInt32(Header.x, true) - byGridY, true);
  view.setInt32(Header.y, view.getInt32(Header.y, true) - byGridX, true);
  move(Header.low);
  move(Header.high);
  vertices.forEach(move);
  detailVertices.forEach(move);
  connections.forEach((at) => {
    move(at);
    move(at + Bytes.vertex);
  });
  return tile;
}

/** Visits each triangle of the polygons that have one of `flags`. `corners` holds until the next. */
function forEachTriangle(
  tile: Uint8Array,
  flags: number,
  visit: (corners: Float32Array, polygon: number) => void,
): void {
  const view = viewOf(tile);
  const { vertices, polygons, details, detailVertices, triangles } = layoutOf(view);
  const corners = new Float32Array(9);
  details.forEach((detail, index) => {
    const polygon = polygons.checkedAt(index);
    if (!(view.getUint16(polygon + Polygon.flags, true) & flags)) return;
    const ownVertices = tile[polygon + Polygon.vertexCount];
    const firstVertex = view.getUint32(detail + Detail.firstVertex, true);
    const firstTriangle = view.getUint32(detail + Detail.firstTriangle, true);
    for (let triangle = 0; triangle < tile[detail + Detail.triangleCount]; triangle++) {
      for (let corner = 0; corner < 3; corner++) {
        const vertex = tile[triangles.checkedAt(firstTriangle + triangle) + corner];
        const at =
          vertex < ownVertices
            ? vertices.checkedAt(view.getUint16(polygon + Polygon.vertices + 2 * vertex, true))
            : detailVertices.checkedAt(firstVertex + vertex - ownVertices);
        corners[3 * corner] = view.getFloat32(at + 8, true);
        corners[3 * corner + 1] = view.getFloat32(at, true);
        corners[3 * corner + 2] = view.getFloat32(at + 4, true);
      }
      visit(corners, polygon);
    }
  });
}

/** The surface of the polygons that have one of `flags`: the world x, y and z of each triangle's corners. */
export function surfaceOf(tile: Uint8Array, flags: number): Float32Array {
  const surface: number[] = [];
  forEachTriangle(tile, flags, (corners) => {
    for (let i = 0; i < corners.length; i++) surface.push(corners[i]);
  });
  return new Float32Array(surface);
}

/** Gives `NavFlag.steep` as their area, in place, to the ground polygons that have a triangle which `isSteep`. */
export function markSteepGround(tile: Uint8Array, isSteep: (corners: Float32Array) => boolean): void {
  forEachTriangle(tile, NavFlag.ground, (corners, polygon) => {
    const at = polygon + Polygon.areaAndType;
    if (isSteep(corners)) tile[at] = (tile[at] & ~AREA_MASK) | NavFlag.steep;
  });
}

/** Where tile (0, 0) of every mesh begins, on both level axes. */
export const MESH_ORIGIN = gridEdge(TILES_PER_SIDE);
