import type { Model } from '../../../../src/atlas/geometry.ts';
import { VMAP_VERSION } from '../../../../src/atlas/import/geometry/spawn-file.ts';
import { bytesOf, corners, type Piece, u32 } from './bytes.ts';
import { boxAround, hierarchyOf } from './hierarchy.ts';
import { isRoofed, trianglesOfModel } from './triangles.ts';

const GroupFlag = { indoors: 0x2000, outdoors: 0x8000 } as const;

/** Three values an item, after their size in bytes and their count. */
const listPart = (tag: string, values: Float32Array | Uint32Array): Piece[] => [
  tag,
  u32(4 + values.byteLength, values.length / 3),
  values,
];

/** A `.vmo` file: one group, with no liquid and in no named area. */
export function modelFile(model: Model): Buffer {
  const triangles = trianglesOfModel(model);
  const box = boxAround(triangles.flat());
  return bytesOf([
    VMAP_VERSION,
    'WMOD',
    u32(8, 0),
    'GMOD',
    u32(1),
    ...corners(box),
    u32(isRoofed(triangles) ? GroupFlag.indoors : GroupFlag.outdoors, 0),
    ...listPart('VERT', model.vertices),
    ...listPart('TRIM', model.triangles),
    'MBIH',
    ...hierarchyOf(triangles.map(boxAround)),
    'LIQU',
    u32(0),
    'GBIH',
    ...hierarchyOf([box]),
  ]);
}
