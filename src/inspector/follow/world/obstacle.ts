import { type Box3, type BufferGeometry, DoubleSide, type Matrix4, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

export interface Hit {
  at: Vector3;
  yards: number;
  isFloor: boolean;
}

const hierarchies = new WeakMap<BufferGeometry, MeshBVH>();
const localRay = new Ray();
const entry = new Vector3();

/** A mesh in its place in the world, for rays. Its hierarchy is built when one first comes near. */
export class Obstacle {
  readonly box: Box3;
  readonly matrix: Matrix4;
  readonly #geometry: BufferGeometry;

  constructor(geometry: BufferGeometry, matrix: Matrix4) {
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    this.box = (geometry.boundingBox as Box3).clone().applyMatrix4(matrix);
    this.matrix = matrix;
    this.#geometry = geometry;
  }

  hits(ray: Ray, withinYards: number): Hit[] {
    const isInReach =
      this.box.containsPoint(ray.origin) ||
      (ray.intersectBox(this.box, entry) && entry.distanceTo(ray.origin) <= withinYards);
    if (!isInReach) return [];
    const hierarchy = hierarchies.get(this.#geometry) ?? new MeshBVH(this.#geometry, { indirect: true });
    hierarchies.set(this.#geometry, hierarchy);
    localRay.copy(ray).applyMatrix4(this.matrix.clone().invert());
    const far = withinYards / this.matrix.getMaxScaleOnAxis();
    return hierarchy.raycast(localRay, DoubleSide, 0, far).map(({ point, face }) => {
      const at = point.applyMatrix4(this.matrix);
      const up = face?.normal.transformDirection(this.matrix).z ?? 0;
      return { at, yards: at.distanceTo(ray.origin), isFloor: up > 0.6 };
    });
  }
}
