import { type BufferGeometry, Group, type Material, Matrix4, Mesh } from 'three';
import { CELLS_PER_TILE, type TilePlace } from '../../../atlas/geometry.ts';
import { gridEdge, type Point } from '../../../atlas/space.ts';
import type { TileGround } from '../../../gateway/follow/geometry-routes.ts';
import { type Materials, RenderOrder } from './materials.ts';
import { navmeshPieces } from './navmesh-pieces.ts';
import { Obstacle } from './obstacle.ts';
import { CELL_YARDS, CELLS_PER_PATCH, patchOf } from './terrain-patch.ts';

const PATCH_YARDS = CELLS_PER_PATCH * CELL_YARDS;
/** A patch is kept this much beyond sight, so that pacing to and fro does not build it again and again. */
const SLACK_YARDS = 60;

/** Frees a group's meshes, and takes it from the scene. */
export function discard(group: Group): void {
  group.removeFromParent();
  group.traverse((part) => part instanceof Mesh && part.geometry.dispose());
}

/** One tile's meshes. Its terrain is built a patch at a time, as each comes into sight. */
export class Tile {
  readonly group = new Group();
  readonly place: TilePlace;
  readonly ground: TileGround;
  readonly overlay = new Group();
  /** Of a navmesh that stands in for the ground. */
  obstacles: Obstacle[] = [];
  readonly #materials: Materials;
  readonly #patches = new Map<number, Group>();

  constructor(place: TilePlace, ground: TileGround, materials: Materials) {
    this.place = place;
    this.ground = ground;
    this.#materials = materials;
    this.group.position.set(gridEdge(place.gridX), gridEdge(place.gridY), 0);
    this.group.add(this.overlay);
  }

  get isBare(): boolean {
    return !this.ground.terrain && this.ground.placements.length === 0;
  }

  /** The row and column of a point, with their fractions. */
  cellAt({ x, y }: Point): [row: number, column: number] {
    const corner = this.group.position;
    return [Math.max(0, corner.x - x) / CELL_YARDS, Math.max(0, corner.y - y) / CELL_YARDS];
  }

  layNavmeshAsGround(navmesh: Uint8Array): void {
    const pieces = navmeshPieces(navmesh, this.group.position, 'ground');
    const matrix = new Matrix4().makeTranslation(this.group.position);
    for (const piece of pieces) this.group.add(new Mesh(piece, this.#materials.walkway));
    this.obstacles = pieces.map((piece) => new Obstacle(piece, matrix));
  }

  layNavmeshOver(navmesh: Uint8Array): void {
    for (const piece of navmeshPieces(navmesh, this.group.position, 'overlay')) {
      for (const material of [this.#materials.overlay, this.#materials.outline]) {
        const mesh = new Mesh(piece, material);
        mesh.renderOrder = RenderOrder.decals;
        this.overlay.add(mesh);
      }
    }
  }

  /** Drops the patches that are out of sight, and gives a way to build each that is missing. */
  review({ x, y }: Point, sightYards: number): { yards: number; build(): void }[] {
    const { terrain, zones } = this.ground;
    const missing = [];
    const corner = this.group.position;
    const gap = (from: number, cell: number): number =>
      Math.max(0, Math.abs(from - cell * CELL_YARDS - PATCH_YARDS / 2) - PATCH_YARDS / 2);
    for (let row = 0; terrain && row < CELLS_PER_TILE; row += CELLS_PER_PATCH) {
      for (let column = 0; column < CELLS_PER_TILE; column += CELLS_PER_PATCH) {
        const key = row * CELLS_PER_TILE + column;
        const patch = this.#patches.get(key);
        const yards = Math.hypot(gap(corner.x - x, row), gap(corner.y - y, column));
        if (!patch && yards < sightYards) {
          const build = (): void => this.#add(key, patchOf({ terrain, zones, ...this.place }, row, column));
          missing.push({ yards, build });
        } else if (patch && yards > sightYards + SLACK_YARDS) {
          discard(patch);
          this.#patches.delete(key);
        }
      }
    }
    return missing;
  }

  #add(key: number, parts: Partial<Record<keyof Materials, BufferGeometry>>): void {
    const patch = new Group();
    for (const [name, geometry] of Object.entries(parts))
      if (geometry) patch.add(new Mesh(geometry, this.#materials[name as keyof Materials] as Material));
    this.#patches.set(key, patch);
    this.group.add(patch);
  }
}
