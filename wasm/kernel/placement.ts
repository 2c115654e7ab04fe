import { Bounds } from './box-tree';

/** Covers the rounding of a world coordinate to single precision. */
const SLACK: f64 = 0.01;

/** A model in the world. The host writes it, in this order, with the model's own bounds. */
@unmanaged
export class Placement extends Bounds {
  /** World = basis × local + origin. */
  xx: f64;
  xy: f64;
  xz: f64;
  yx: f64;
  yy: f64;
  yz: f64;
  zx: f64;
  zy: f64;
  zz: f64;
  x: f64;
  y: f64;
  z: f64;
  modelId: i32;
  /** The model's address, which is good while the era lasts. */
  model: usize;
  era: i32;
  padding: i32;

  /** Writes three floats at `to`. */
  toWorld(x: f64, y: f64, z: f64, to: usize): void {
    store<f32>(to, f32(this.xx * x + this.xy * y + this.xz * z + this.x));
    store<f32>(to, f32(this.yx * x + this.yy * y + this.yz * z + this.y), 4);
    store<f32>(to, f32(this.zx * x + this.zy * y + this.zz * z + this.z), 8);
  }

  /** Replaces the model's bounds with the placement's. */
  boundInWorld(): void {
    memory.copy(changetype<usize>(own), changetype<usize>(this), offsetof<Bounds>());
    this.empty();
    for (let corner = 0; corner < 8; corner++) {
      const x = corner & 1 ? own.highX : own.lowX;
      const y = corner & 2 ? own.highY : own.lowY;
      this.toWorld(x, y, corner & 4 ? own.highZ : own.lowZ, point);
      this.include(load<f32>(point), load<f32>(point, 4), load<f32>(point, 8));
    }
  }

  /** Sets `local` to a box in the model's coordinates around what the placement has of a region. */
  toLocal(region: Bounds, local: Bounds): void {
    // A region may be endless.
    const lowX: f64 = max(region.lowX, this.lowX);
    const lowY: f64 = max(region.lowY, this.lowY);
    const lowZ: f64 = max(region.lowZ, this.lowZ);
    halfX = (min(region.highX, this.highX) - lowX) / 2;
    halfY = (min(region.highY, this.highY) - lowY) / 2;
    halfZ = (min(region.highZ, this.highZ) - lowZ) / 2;
    centreX = lowX + halfX - this.x;
    centreY = lowY + halfY - this.y;
    centreZ = lowZ + halfZ - this.z;
    // Each row of the inverse is the cross product of two columns, over the determinant.
    const x = this.yy * this.zz - this.zy * this.yz;
    const y = this.zy * this.xz - this.xy * this.zz;
    const z = this.xy * this.yz - this.yy * this.xz;
    scale = 1 / (x * this.xx + y * this.yx + z * this.zx);
    const to = changetype<usize>(local);
    spanAlong(x, y, z, to);
    spanAlong(
      this.yz * this.zx - this.zz * this.yx,
      this.zz * this.xx - this.xz * this.zx,
      this.xz * this.yx - this.yz * this.xx,
      to + 4,
    );
    spanAlong(
      this.yx * this.zy - this.zx * this.yy,
      this.zx * this.xy - this.xx * this.zy,
      this.xx * this.yy - this.yx * this.xy,
      to + 8,
    );
  }
}

const own = changetype<Bounds>(memory.data(offsetof<Bounds>()));
const point = memory.data(12);

// The box in hand, seen from the placement's origin.
let centreX: f64 = 0;
let centreY: f64 = 0;
let centreZ: f64 = 0;
let halfX: f64 = 0;
let halfY: f64 = 0;
let halfZ: f64 = 0;
let scale: f64 = 0;

/** Writes the low and the high end of the box along one of the model's axes. */
function spanAlong(x: f64, y: f64, z: f64, low: usize): void {
  const centre = scale * (x * centreX + y * centreY + z * centreZ);
  const half = abs(scale) * (abs(x) * (halfX + SLACK) + abs(y) * (halfY + SLACK) + abs(z) * (halfZ + SLACK));
  store<f32>(low, f32(centre - half));
  store<f32>(low, f32(centre + half), 12);
}

export function placementAt(placements: usize, index: i32): Placement {
  return changetype<Placement>(placements + index * offsetof<Placement>());
}
