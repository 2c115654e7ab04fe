import type { Model, Placement } from '../../../../src/atlas/geometry.ts';
import type { Box } from '../../../../src/atlas/import/geometry/placing.ts';
import {
  acrossMap,
  boxAcrossMap,
  HAS_BOUNDS,
  RADIANS_PER_DEGREE,
  VMAP_VERSION,
} from '../../../../src/atlas/import/geometry/spawn-file.ts';
import { bytesOf, corners, f32, type Piece, point, u8, u16, u32 } from './bytes.ts';
import { boxAround, hierarchyOf } from './hierarchy.ts';
import { placedPoint, trianglesOfModel } from './triangles.ts';

const TILED = 1;

/** Without its `.vmo`. Every model goes out as a building, since small models stop no spell. */
export const modelName = (id: number): string => `Model${id}.wmo`;

/** The models that stand on one map. One that several tiles list is a single spawn. */
export class MapSpawns {
  readonly #records = new Map<string, Buffer>();
  readonly #boxes: Box[] = [];

  constructor(readonly modelOf: (id: number) => Model) {}

  /** A `.vmtile` file. */
  tileFile(placements: Placement[]): Buffer {
    return bytesOf([VMAP_VERSION, u32(placements.length), ...placements.map((each) => this.#recordOf(each))]);
  }

  /** The `.vmtree` file over every tile so far. */
  treeFile(): Buffer {
    return bytesOf([VMAP_VERSION, u8(TILED), 'NODE', ...hierarchyOf(this.#boxes), 'GOBJ']);
  }

  #recordOf(placement: Placement): Buffer {
    const key = JSON.stringify(placement);
    const known = this.#records.get(key);
    if (known) return known;
    const points = trianglesOfModel(this.modelOf(placement.model)).flat();
    const box = boxAcrossMap(boxAround(points.map((corner) => placedPoint(placement, corner))));
    const index = this.#boxes.push(box) - 1;
    const name = modelName(placement.model);
    const record = bytesOf([
      u32(HAS_BOUNDS),
      u16(0),
      u32(index + 1),
      point(acrossMap(placement.origin)),
      anglesAndScaleOf(placement.basis),
      ...corners(box),
      u32(name.length),
      name,
      u32(index),
    ]);
    this.#records.set(key, record);
    return record;
  }
}

/** Pitch, turn and roll in degrees, then the scale: the reverse of how a spawn is read. */
function anglesAndScaleOf([xx, xy, xz, yx, yy, yz, zx, zy, zz]: number[]): Piece {
  const turn = Math.atan2(yx, xx);
  const pitch = Math.atan2(-zx, Math.hypot(xx, yx));
  // From the rows with the turn undone, which holds for a model that points straight up, too.
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const roll = Math.atan2(sin * xz - cos * yz, cos * yy - sin * xy);
  const degrees = [pitch, turn + Math.PI, roll].map((angle) => angle / RADIANS_PER_DEGREE);
  return f32(...degrees, Math.hypot(zx, zy, zz));
}
