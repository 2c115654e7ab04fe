import { InputError } from '../../../runtime/input-error.ts';
import type { Model } from '../../geometry.ts';
import type { ByteReader } from './byte-reader.ts';
import { openVmap, skipHierarchy } from './spawn-file.ts';

/** A model as a file has it. */
export interface FiledModel {
  model: Model;
  /** How many of its rooms hold a liquid, for which an atlas has no place. */
  pools: number;
}

/** Reads a `.vmo` file, with its groups (the rooms of a building) joined into one mesh. */
export function readModel(bytes: Uint8Array): FiledModel {
  const { file } = openVmap(bytes);
  file.part('WMOD');
  file.skip(8); // A size, and the building's id.
  const meshes: Model[] = [];
  let pools = 0;
  // A model with no groups ends here.
  if (!file.isDone) {
    file.part('GMOD');
    for (let left = file.u32(); left > 0; left--) {
      file.skip(8 * 4); // Bounds, flags and id.
      const vertices = file.array(Float32Array, 3 * countOf(file, 'VERT'));
      if (vertices.length === 0) continue;
      meshes.push(checkedMesh(vertices, file.array(Uint32Array, 3 * countOf(file, 'TRIM'))));
      skipHierarchy(file, 'MBIH');
      if (skipLiquid(file)) pools++;
    }
    skipHierarchy(file, 'GBIH');
  }
  return { model: joined(meshes), pools };
}

export function checkedMesh(vertices: Float32Array, triangles: Uint32Array): Model {
  const count = vertices.length / 3;
  for (let i = 0; i < triangles.length; i++) {
    if (triangles[i] >= count) throw new InputError('it has a triangle on a vertex that is not there');
  }
  return { vertices, triangles };
}

function countOf(file: ByteReader, tag: string): number {
  file.part(tag);
  file.skip(4); // Its size in bytes.
  return file.u32();
}

/** Returns whether there was one. The size that the part states is four bytes short, so it cannot be used. */
function skipLiquid(file: ByteReader): boolean {
  file.part('LIQU');
  if (file.u32() === 0) return false;
  const [columns, rows] = [file.u32(), file.u32()];
  // A corner and a kind; then a level for each corner, and flags for each cell.
  file.skip(4 * 4 + 4 * (columns + 1) * (rows + 1) + columns * rows);
  return true;
}

function joined(meshes: Model[]): Model {
  if (meshes.length === 1) return meshes[0];
  const total = (part: keyof Model): number => meshes.reduce((sum, mesh) => sum + mesh[part].length, 0);
  const vertices = new Float32Array(total('vertices'));
  const triangles = new Uint32Array(total('triangles'));
  let firstVertex = 0;
  let end = 0;
  for (const mesh of meshes) {
    vertices.set(mesh.vertices, 3 * firstVertex);
    for (let i = 0; i < mesh.triangles.length; i++) triangles[end++] = firstVertex + mesh.triangles[i];
    firstVertex += mesh.vertices.length / 3;
  }
  return { vertices, triangles };
}
