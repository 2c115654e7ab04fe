import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DynamicDrawUsage,
  Euler,
  Group,
  IcosahedronGeometry,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  RingGeometry,
  Vector3,
} from 'three';
import type { Point } from '../../../atlas/space.ts';
import type { Corner } from '../world/facets.ts';
import { type Materials, RenderOrder } from '../world/materials.ts';

/** Each fits a cube of one yard about its middle. */
const SHAPES = {
  box: () => new BoxGeometry(),
  gem: () => new IcosahedronGeometry(0.58),
  cone: () => new ConeGeometry(0.5, 1, 6).rotateX(Math.PI / 2),
  taper: () => new CylinderGeometry(0.32, 0.5, 1, 6).rotateX(Math.PI / 2),
  disc: () => new CircleGeometry(0.5, 20),
  ring: () => new RingGeometry(0.44, 0.5, 32),
  arrow: () => new CircleGeometry(0.5, 3).scale(1, 0.5, 1),
} satisfies Record<string, () => BufferGeometry>;

type Solid = keyof typeof SHAPES;
type Finish = 'solid' | 'ghost' | 'glow' | 'decal';

/** Of each shape in each finish: 200 units come to about 3,000 boxes. */
const MOST_PARTS = 4096;
const GHOST = new Color(0xa8d8ff);

/**
 * Draws figures from a few shapes, afresh for each frame, with one draw call for each shape. Within a figure x is
 * ahead, y to the left and z up.
 *
 * @example painter.at(feet, facing, 1, () => painter.part('box', [0, 0, 0.5], [1, 1, 1], 0xff0000));
 */
export class Painter {
  readonly group = new Group();
  /** That of the parts which name none. */
  finish: Finish = 'solid';
  /** Differs between two frames that look different. */
  checksum = 0;
  readonly #materials: Materials;
  readonly #batches = new Map<string, InstancedMesh>();
  readonly #joints = [new Matrix4()];
  #depth = 0;
  readonly #local = new Matrix4();
  readonly #angles = new Euler(0, 0, 0, 'ZYX');
  readonly #size = new Vector3();
  readonly #colour = new Color();

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  /** All that is painted should be near `around`. */
  begin(around: Point): void {
    this.group.position.copy(around);
    this.#joints[0].makeTranslation(-around.x, -around.y, -around.z);
    this.checksum = 0;
    for (const batch of this.#batches.values()) batch.count = 0;
  }

  end(): void {
    for (const batch of this.#batches.values()) {
      batch.visible = batch.count > 0;
      for (const values of [
        batch.instanceMatrix,
        batch.geometry.attributes.tint as InstancedBufferAttribute,
      ]) {
        values.clearUpdateRanges();
        values.addUpdateRange(0, batch.count * values.itemSize);
        values.needsUpdate = batch.visible;
      }
    }
  }

  at({ x, y, z }: Point, facing: number, scale: number, paint: () => void): void {
    this.#local.makeRotationZ(facing).scale(this.#size.setScalar(scale)).setPosition(x, y, z);
    this.#within(paint);
  }

  /** A positive `pitch` leans what stands on the joint forwards, and swings what hangs from it back. */
  joint(at: Corner, pitch: number, roll: number, paint: () => void): void {
    this.#local.makeRotationFromEuler(this.#angles.set(roll, pitch, 0)).setPosition(...at);
    this.#within(paint);
  }

  part(shape: Solid, at: Corner, size: Corner, colour: number, finish = this.finish, alpha = 1): void {
    const batch = this.#batchOf(shape, finish);
    if (batch.count === MOST_PARTS) return;
    const matrix = this.#local
      .makeScale(...size)
      .setPosition(...at)
      .premultiply(this.#joints[this.#depth]);
    const { r, g, b } = this.#colour.setHex(colour).lerp(GHOST, finish === 'ghost' ? 0.7 : 0);
    batch.setMatrixAt(batch.count, matrix);
    batch.geometry.attributes.tint.setXYZW(batch.count++, r, g, b, finish === 'ghost' ? 0.55 : alpha);
    let sum = (Math.imul(this.checksum, 31) + colour + Math.round(255 * alpha)) | 0;
    for (const element of matrix.elements) sum = (Math.imul(sum, 31) + Math.round(200 * element)) | 0;
    this.checksum = sum;
  }

  /** Flat on the ground. */
  decal(shape: Solid, at: Point, yards: number, colour: number, alpha: number, facing = 0): void {
    this.at(at, facing, yards, () => this.part(shape, [0, 0, 0], [1, 1, 1], colour, 'decal', alpha));
  }

  spark({ x, y, z }: Point, yards: number, colour: number, alpha = 1): void {
    this.part('gem', [x, y, z], [yards, yards, yards], colour, 'glow', alpha);
  }

  #within(paint: () => void): void {
    const parent = this.#joints[this.#depth++];
    this.#joints[this.#depth] ??= new Matrix4();
    this.#joints[this.#depth].multiplyMatrices(parent, this.#local);
    paint();
    this.#depth--;
  }

  #batchOf(shape: Solid, finish: Finish): InstancedMesh {
    const key = shape + finish;
    const known = this.#batches.get(key);
    if (known) return known;
    const tints = new InstancedBufferAttribute(new Float32Array(4 * MOST_PARTS), 4).setUsage(
      DynamicDrawUsage,
    );
    const batch = new InstancedMesh(
      SHAPES[shape]().setAttribute('tint', tints),
      this.#materials[finish],
      MOST_PARTS,
    );
    batch.instanceMatrix.setUsage(DynamicDrawUsage);
    batch.count = 0;
    batch.frustumCulled = false;
    batch.renderOrder = finish === 'decal' ? RenderOrder.decals : RenderOrder.actors;
    this.#batches.set(key, batch);
    this.group.add(batch);
    return batch;
  }
}
