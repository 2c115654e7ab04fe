import { Bounds, buildTree, freeTree, Tree } from './box-tree';

/** Triangles in their own coordinates, with one tree for all their placements. */
@unmanaged
export class Model {
  vertices: usize;
  triangles: usize;
  tree: Tree;

  /** The address of a vertex. */
  cornerOf(triangle: i32, corner: i32): usize {
    return this.vertices + 12 * load<u32>(this.triangles + 12 * triangle + 4 * corner);
  }
}

export function measureTriangle(model: usize, triangle: i32, bounds: Bounds): void {
  for (let corner = 0; corner < 3; corner++) {
    const vertex = changetype<Model>(model).cornerOf(triangle, corner);
    bounds.include(load<f32>(vertex), load<f32>(vertex, 4), load<f32>(vertex, 8));
  }
}

/** The model owns both arrays from now on. */
export function createModel(vertices: usize, triangles: usize, count: i32): Model {
  const model = changetype<Model>(heap.alloc(offsetof<Model>()));
  model.vertices = vertices;
  model.triangles = triangles;
  model.tree = buildTree(changetype<usize>(model), count, measureTriangle);
  return model;
}

export function treeBytesOf(model: Model): i32 {
  return model.tree.bytes;
}

export function freeModel(model: Model): void {
  heap.free(model.vertices);
  heap.free(model.triangles);
  freeTree(model.tree);
  heap.free(changetype<usize>(model));
}
