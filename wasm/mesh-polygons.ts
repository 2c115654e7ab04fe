import { NavFlag } from '../src/atlas/geometry.ts';
import { gridEdge, type Point } from '../src/atlas/space.ts';
import { AREA_MASK, BORDER, Bytes, checkedLayoutOf, Header, OFF_MESH, Polygon } from './detour-tile.ts';

const WORDS = Bytes.polygon / 2;
/** Moving a tile rounds its vertices to single precision again. */
const ROUNDING_YARDS = 0.01;

/** The outlines of one tile's polygons. Its x and y are measured from the tile's low corner. */
export class TilePolygons {
  readonly count: number;
  readonly climbYards: number;
  /** The two ends of each off-mesh connection. */
  readonly connections: [Point, Point][] = [];
  readonly #words: Uint16Array;
  /** On Detour's axes. */
  readonly #vertices: Float32Array;

  constructor(tile: Uint8Array, gridX: number, gridY: number) {
    const { vertices, polygons, connections } = checkedLayoutOf(tile);
    const view = new DataView(tile.buffer, tile.byteOffset);
    const { buffer } = new Uint8Array(tile.subarray(0, polygons.end));
    const [lowX, lowY] = [gridEdge(gridX + 1), gridEdge(gridY + 1)];
    this.count = polygons.count;
    this.climbYards = view.getFloat32(Header.climb, true);
    this.#words = new Uint16Array(buffer, polygons.start);
    this.#vertices = new Float32Array(buffer, vertices.start, 3 * vertices.count);
    for (let at = 0; at < this.#vertices.length; at += 3) {
      this.#vertices[at] -= lowY;
      this.#vertices[at + 2] -= lowX;
    }
    const pointAt = (at: number): Point => ({
      x: view.getFloat32(at + 8, true) - lowX,
      y: view.getFloat32(at, true) - lowY,
      z: view.getFloat32(at + 4, true),
    });
    connections.forEach((at) => {
      this.connections.push([pointAt(at), pointAt(at + Bytes.vertex)]);
    });
  }

  /** Whether the other is this tile, moved. */
  equals(other: TilePolygons): boolean {
    const [words, vertices] = [other.#words, other.#vertices];
    if (words.length !== this.#words.length || vertices.length !== this.#vertices.length) return false;
    for (let i = 0; i < words.length; i++) if (words[i] !== this.#words[i]) return false;
    for (let i = 0; i < vertices.length; i++)
      if (Math.abs(vertices[i] - this.#vertices[i]) > ROUNDING_YARDS) return false;
    return true;
  }

  /** Its area, a `NavFlag`; 0 unless a path may lead over it. */
  surfaceOf(polygon: number): number {
    const areaAndType = this.#words[polygon * WORDS + Polygon.vertexCount / 2] >> 8;
    const isWalkable = this.#words[polygon * WORDS + Polygon.flags / 2] & (NavFlag.ground | NavFlag.water);
    return isWalkable && !(areaAndType & OFF_MESH) ? areaAndType & AREA_MASK : 0;
  }

  cornersOf(polygon: number): number {
    return this.#words[polygon * WORDS + Polygon.vertexCount / 2] & 0xff;
  }

  /** Counting round and round. */
  corner(polygon: number, corner: number): Point {
    const at = 3 * this.#words[polygon * WORDS + Polygon.vertices / 2 + (corner % this.cornersOf(polygon))];
    return { x: this.#vertices[at + 2], y: this.#vertices[at], z: this.#vertices[at + 1] };
  }

  /** The walkable polygon beyond the edge that begins at a corner, or −1. */
  neighbour(polygon: number, corner: number): number {
    const word = this.#words[polygon * WORDS + Polygon.neighbours / 2 + corner];
    return word > 0 && word <= this.count && this.surfaceOf(word - 1) ? word - 1 : -1;
  }

  /** Detour's number for the side of the tile that the same edge lies on, or −1. */
  borderSide(polygon: number, corner: number): number {
    const word = this.#words[polygon * WORDS + Polygon.neighbours / 2 + corner];
    return word & BORDER ? word & 0xff : -1;
  }
}
