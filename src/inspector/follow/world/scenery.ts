import { type BufferGeometry, Group, InstancedMesh, type Material, Matrix4, Vector3 } from 'three';
import type { Placement } from '../../../atlas/geometry.ts';
import type { Point } from '../../../atlas/space.ts';
import { scatter } from './facets.ts';
import type { Materials } from './materials.ts';
import { Obstacle } from './obstacle.ts';
import { createCrowns, type Shape } from './shape.ts';

/** What looks smaller than this many radians is left out. */
const LEAST_ANGLE = 0.025;
const ROOTED_YARDS = 3;

const matrixOf = ({ basis: b, origin: { x, y, z } }: Placement): Matrix4 =>
  new Matrix4(b[0], b[1], b[2], x, b[3], b[4], b[5], y, b[6], b[7], b[8], z, 0, 0, 0, 1);

/** The placed models within sight, with one draw for all that share a model. */
export class Scenery {
  readonly group = new Group();
  /** Without the trees, which the camera sees through. */
  obstacles: Obstacle[] = [];
  readonly #materials: Materials;
  readonly #crowns = createCrowns();
  readonly #placed = new WeakMap<Placement, Obstacle>();

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  arrange(
    placements: Iterable<Placement>,
    shapes: ReadonlyMap<number, Shape>,
    around: Vector3,
    sightYards: number,
    groundAt: (point: Point) => number | undefined,
  ): void {
    const { masonry, foliage } = this.#materials;
    const batches = new Map<BufferGeometry, { material: Material; matrices: Matrix4[] }>();
    const draw = (geometry: BufferGeometry, material: Material, matrix: Matrix4): void => {
      if (!batches.get(geometry)?.matrices.push(matrix))
        batches.set(geometry, { material, matrices: [matrix] });
    };
    // A placement is listed in each tile that it reaches into.
    const seen = new Set<string>();
    const size = new Vector3();
    this.obstacles = [];
    for (const placement of placements) {
      const { model, origin, basis } = placement;
      const shape = shapes.get(model);
      if (!shape) continue;
      const obstacle = this.#placed.get(placement) ?? new Obstacle(shape.geometry, matrixOf(placement));
      this.#placed.set(placement, obstacle);
      const { box, matrix } = obstacle;
      const yards = box.distanceToPoint(around);
      if (yards > sightYards || box.getSize(size).length() < LEAST_ANGLE * yards) continue;
      const key = `${model} ${origin.x} ${origin.y} ${origin.z} ${basis[0]}`;
      if (seen.has(key)) continue;
      seen.add(key);
      draw(shape.geometry, shape.kind === 'trunk' ? foliage : masonry, matrix);
      if (shape.kind !== 'trunk') this.obstacles.push(obstacle);
      else if (Math.abs((groundAt(origin) ?? Number.NaN) - origin.z) < ROOTED_YARDS) {
        const die = scatter(origin.x, origin.y);
        const crown = new Matrix4().makeRotationZ(40 * die).scale(size.setScalar(box.max.z - origin.z));
        crown.setPosition(box.getCenter(size).setZ(box.max.z));
        draw(this.#crowns[Math.floor(die * this.#crowns.length)], foliage, crown);
      }
    }

    this.#clear();
    // Instances are single precision, which is coarse at the edge of a map.
    this.group.position.copy(around);
    const toGroup = new Matrix4().makeTranslation(around.clone().negate());
    const local = new Matrix4();
    for (const [geometry, { material, matrices }] of batches) {
      const mesh = new InstancedMesh(geometry, material, matrices.length);
      for (const [at, matrix] of matrices.entries())
        mesh.setMatrixAt(at, local.multiplyMatrices(toGroup, matrix));
      this.group.add(mesh);
    }
  }

  #clear(): void {
    for (const mesh of this.group.children) (mesh as InstancedMesh).dispose();
    this.group.clear();
  }
}
