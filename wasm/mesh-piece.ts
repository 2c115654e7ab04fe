import { listsOf } from '../src/runtime/lists.ts';
import {
  BORDER,
  Bytes,
  Detail,
  Header,
  type Layout,
  Link,
  layoutFor,
  OFF_MESH,
  Polygon,
  writeCounts,
} from './detour-tile.ts';
import { cornerOf, partOfSeat, placeOfSeat, type WholeTile } from './mesh-cut.ts';

// A piece is a Detour tile of its own, made of one part of an atlas's tile. After Detour's sections come
// two lists that only botsys reads: a box for each polygon, and the portals.

/** On Detour's axes: the low corner, then the high, which begins at `HIGH`. */
export const BOX_FLOATS = 6;
export const HIGH = 3;
const BOX_BYTES = 4 * BOX_FLOATS;
/** Neighbours in a piece's order lie near each other, so a search passes over this many at once. */
export const POLYGONS_PER_RUN = 16;
/** What one link of a `Seam` counts for. */
const CROSSING_BYTES = 8;
/** An edge on the tile's border: the addresses of its first link and its two ends, then its polygon. */
export const PORTAL_BYTES = 16;
/** As in Detour, which joins an edge to at most four polygons of the next tile. */
export const LINKS_PER_PORTAL = 4;

const NO_LINK = -1;
const CORNERS = 6;

/** Where the lists of a piece are, each ending where the next begins. */
export interface PieceLists {
  boxes: number;
  portals: number;
  end: number;
}

/** The links from a piece to another of the same tile. */
export interface Seam {
  part: number;
  /** Of the piece that they lead to at present; 0 for none. */
  reference: number;
  /** For each, its address, then the place in that piece of the polygon that it leads to. */
  links: number[];
}

/** The box around each run of a piece's polygons, laid out as theirs are. */
export function runsOf(heap: DataView, { boxes, portals }: PieceLists): Float32Array {
  const own = new Float32Array(heap.buffer, boxes, (portals - boxes) / 4);
  const runs = new Float32Array(BOX_FLOATS * Math.ceil(own.length / BOX_FLOATS / POLYGONS_PER_RUN));
  for (let box = 0, place = 0; box < own.length; box += BOX_FLOATS, place++) {
    const run = BOX_FLOATS * Math.floor(place / POLYGONS_PER_RUN);
    const isFirst = place % POLYGONS_PER_RUN === 0;
    for (let low = 0, high = HIGH; low < HIGH; low++, high++) {
      if (isFirst || own[box + low] < runs[run + low]) runs[run + low] = own[box + low];
      if (isFirst || own[box + high] > runs[run + high]) runs[run + high] = own[box + high];
    }
  }
  return runs;
}

/** For each vertex of the whole tile, its index in the piece in hand; good only if `used` agrees. */
const vertexIndexes = new Uint16Array(2 ** 16);

/** Copies one part out of a tile that Detour has linked. Call `copyTo`, add it to a mesh, then `link`. */
export class PieceMaker {
  /** In Detour's memory. */
  readonly ownBytes: number;
  /** With its seams. */
  readonly bytes: number;
  readonly #tile: WholeTile;
  readonly #polygons: Uint16Array;
  readonly #seats: Uint32Array;
  readonly #part: number;
  /** The vertices of the whole tile that the piece uses. */
  readonly #used: number[] = [];
  readonly #counts: Record<keyof Layout, number>;
  #crossingCount = 0;
  #portalCount = 0;

  constructor(tile: WholeTile, polygons: Uint16Array, seats: Uint32Array) {
    this.#tile = tile;
    this.#polygons = polygons;
    this.#seats = seats;
    this.#part = partOfSeat(seats[polygons[0]]);
    this.#counts = this.#count();
    this.ownBytes = this.listsAt(0).end;
    this.bytes = this.ownBytes + CROSSING_BYTES * this.#crossingCount;
  }

  listsAt(address: number): PieceLists {
    const boxes = layoutFor(this.#counts, address).connections.end;
    const portals = boxes + BOX_BYTES * this.#polygons.length;
    return { boxes, portals, end: portals + PORTAL_BYTES * this.#portalCount };
  }

  /** The polygons get no neighbours, so that Detour makes no links of its own. */
  copyTo(address: number): void {
    const { heap, header, layout: from } = this.#tile;
    const words = new Int32Array(heap.buffer);
    // For so few bytes a loop is several times quicker than `copyWithin`.
    const copy = (to: number, start: number, bytes: number): void => {
      for (let at = 0; at < bytes; at += 4) words[(to + at) >> 2] = words[(start + at) >> 2];
    };
    const to = layoutFor(this.#counts, address);
    copy(address, header, Bytes.header);
    writeCounts(heap, address, to);
    heap.setInt32(address + Header.firstConnection, this.#polygons.length, true);
    for (const [i, vertex] of this.#used.entries())
      copy(to.vertices.at(i), from.vertices.at(vertex), Bytes.vertex);
    let vertices = 0;
    let triangles = 0;
    let box = to.connections.end;
    this.#polygons.forEach((index, place) => {
      const polygon = to.polygons.at(place);
      copy(polygon, from.polygons.at(index), Bytes.polygon);
      for (let corner = 0; corner < CORNERS; corner++) {
        const at = polygon + Polygon.vertices + 2 * corner;
        heap.setUint16(at, vertexIndexes[heap.getUint16(at, true)], true);
        heap.setUint16(polygon + Polygon.neighbours + 2 * corner, 0, true);
      }
      const detail = to.details.at(place);
      if (index < from.details.count) copy(detail, from.details.at(index), Bytes.detail);
      else words.fill(0, detail >> 2, (detail + Bytes.detail) >> 2);
      const vertexBytes = Bytes.vertex * heap.getUint8(detail + Detail.vertexCount);
      const triangleBytes = Bytes.triangle * heap.getUint8(detail + Detail.triangleCount);
      const firstVertex = from.detailVertices.at(heap.getUint32(detail + Detail.firstVertex, true));
      const firstTriangle = from.triangles.at(heap.getUint32(detail + Detail.firstTriangle, true));
      copy(to.detailVertices.at(vertices), firstVertex, vertexBytes);
      copy(to.triangles.at(triangles), firstTriangle, triangleBytes);
      heap.setUint32(detail + Detail.firstVertex, vertices, true);
      heap.setUint32(detail + Detail.firstTriangle, triangles, true);
      vertices += vertexBytes / Bytes.vertex;
      triangles += triangleBytes / Bytes.triangle;
      this.#writeBox(box, from.polygons.at(index), firstVertex, firstVertex + vertexBytes);
      box += BOX_BYTES;
    });
  }

  /** Gives each polygon the links that it has in the whole tile. Those that leave the piece lead nowhere yet. */
  link(address: number, reference: number): Seam[] {
    const seams = listsOf<number, number>((add) =>
      this.#link(address, reference, (link, seat) => {
        add(partOfSeat(seat), link);
        add(partOfSeat(seat), placeOfSeat(seat));
      }),
    );
    return Array.from(seams, ([part, links]) => ({ part, reference: 0, links }));
  }

  #link(address: number, reference: number, onCrossing: (link: number, seat: number) => void): void {
    const { heap, layout: from } = this.#tile;
    const to = layoutFor(this.#counts, address);
    let { portals } = this.listsAt(address);
    let count = 0;
    let chain = 0;
    const append = (target: number, edgeAndSide: number): number => {
      const link = to.links.at(count);
      heap.setInt32(chain, count++, true);
      heap.setInt32(link + Link.target, target, true);
      heap.setInt32(link + Link.edge, edgeAndSide, true);
      chain = link + Link.next;
      return link;
    };
    this.#polygons.forEach((index, place) => {
      const source = from.polygons.at(index);
      const polygon = to.polygons.at(place);
      const corners = heap.getUint8(source + Polygon.vertexCount);
      const vertexAt = (corner: number): number =>
        to.vertices.at(heap.getUint16(polygon + Polygon.vertices + 2 * (corner % corners), true));
      chain = polygon + Polygon.firstLink;
      for (let edge = 0; edge < corners; edge++) {
        const neighbour = heap.getUint16(source + Polygon.neighbours + 2 * edge, true);
        if (!(neighbour & BORDER)) continue;
        heap.setUint32(portals, to.links.at(count), true);
        heap.setUint32(portals + 4, vertexAt(edge), true);
        heap.setUint32(portals + 8, vertexAt(edge + 1), true);
        heap.setUint32(portals + 12, place, true);
        portals += PORTAL_BYTES;
        for (let i = 0; i < LINKS_PER_PORTAL; i++) append(0, edge | ((neighbour & 0xff) << 8));
      }
      for (let link = this.#linkAt(source + Polygon.firstLink); link; link = this.#linkAt(link + Link.next)) {
        const seat = this.#seatOf(link);
        const isInside = partOfSeat(seat) === this.#part;
        const made = append(
          isInside ? reference | placeOfSeat(seat) : 0,
          heap.getInt32(link + Link.edge, true),
        );
        if (!isInside) onCrossing(made, seat);
      }
      heap.setInt32(chain, NO_LINK, true);
    });
  }

  #count(): Record<keyof Layout, number> {
    const { heap, layout } = this.#tile;
    const used = this.#used;
    let [links, detailVertices, triangles] = [0, 0, 0];
    for (const index of this.#polygons) {
      const polygon = layout.polygons.at(index);
      for (let corner = 0; corner < heap.getUint8(polygon + Polygon.vertexCount); corner++) {
        const vertex = heap.getUint16(polygon + Polygon.vertices + 2 * corner, true);
        const known = vertexIndexes[vertex];
        if (known >= used.length || used[known] !== vertex) vertexIndexes[vertex] = used.push(vertex) - 1;
        if (heap.getUint16(polygon + Polygon.neighbours + 2 * corner, true) & BORDER) this.#portalCount++;
      }
      for (
        let link = this.#linkAt(polygon + Polygon.firstLink);
        link;
        link = this.#linkAt(link + Link.next)
      ) {
        links++;
        if (partOfSeat(this.#seatOf(link)) !== this.#part) this.#crossingCount++;
      }
      if (index >= layout.details.count) continue;
      detailVertices += heap.getUint8(layout.details.at(index) + Detail.vertexCount);
      triangles += heap.getUint8(layout.details.at(index) + Detail.triangleCount);
    }
    const polygons = this.#polygons.length;
    // Detour writes to the last link even if there is none.
    links = Math.max(1, links + LINKS_PER_PORTAL * this.#portalCount);
    const vertices = used.length;
    return {
      vertices,
      polygons,
      links,
      details: polygons,
      detailVertices,
      triangles,
      nodes: 0,
      connections: 0,
    };
  }

  /** The address of the whole tile's link whose index is stored at `at`, or 0 at the end of a chain. */
  #linkAt(at: number): number {
    const index = this.#tile.heap.getInt32(at, true);
    return index === NO_LINK ? 0 : this.#tile.layout.links.at(index);
  }

  #seatOf(link: number): number {
    return this.#seats[this.#tile.heap.getUint16(link + Link.target, true) & (this.#seats.length - 1)];
  }

  /** An off-mesh connection gets an empty box, since nobody can stand on one. */
  #writeBox(box: number, polygon: number, firstDetail: number, endDetail: number): void {
    const tile = this.#tile;
    const { heap } = tile;
    const isOffMesh = heap.getUint8(polygon + Polygon.areaAndType) & OFF_MESH;
    const corners = isOffMesh ? 0 : heap.getUint8(polygon + Polygon.vertexCount);
    for (let axis = 0; axis < Bytes.vertex; axis += 4) {
      let low = Infinity;
      let high = -Infinity;
      for (let corner = 0; corner < corners; corner++) {
        const value = heap.getFloat32(cornerOf(tile, polygon, corner) + axis, true);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      for (let vertex = firstDetail; vertex < endDetail; vertex += Bytes.vertex) {
        const value = heap.getFloat32(vertex + axis, true);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      heap.setFloat32(box + axis, low, true);
      heap.setFloat32(box + Bytes.vertex + axis, high, true);
    }
  }
}
