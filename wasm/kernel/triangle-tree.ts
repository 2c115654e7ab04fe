import { Bounds } from './box-tree';
import { Model, measureTriangle } from './model';
import { Placement, placementAt } from './placement';
import { modelOf, Tile } from './tile';

export { Bounds };

@unmanaged
export class Triangle {
  ax: f32;
  ay: f32;
  az: f32;
  bx: f32;
  by: f32;
  bz: f32;
  cx: f32;
  cy: f32;
  cz: f32;
}

export const TRIANGLE_BYTES = i32(offsetof<Triangle>());

/** The triangle is in world coordinates, and lasts only for the call, which must not search in its turn. */
export type Visitor = (triangle: Triangle, isStandIn: bool) => void;

const placed = memory.data(TRIANGLE_BYTES);
const local = changetype<Bounds>(memory.data(offsetof<Bounds>()));
const box = changetype<Bounds>(memory.data(offsetof<Bounds>()));

function searchModel(model: Model, placement: Placement, visit: Visitor, isStandIn: bool): void {
  const tree = model.tree;
  for (let leaf = tree.nextLeaf(0, local); leaf >= 0; leaf = tree.nextLeaf(leaf + 1, local)) {
    for (let i = tree.nodeAt(leaf).first; i < tree.nodeAt(leaf + 1).first; i++) {
      box.empty();
      measureTriangle(changetype<usize>(model), tree.itemAt(i), box);
      if (!box.overlaps(local)) continue;
      for (let corner = 0; corner < 3; corner++) {
        const vertex = model.cornerOf(tree.itemAt(i), corner);
        placement.toWorld(
          load<f32>(vertex),
          load<f32>(vertex, 4),
          load<f32>(vertex, 8),
          placed + 12 * corner,
        );
      }
      visit(changetype<Triangle>(placed), isStandIn);
    }
  }
}

/** Visits every triangle that reaches into `bounds`, and some that are only near. */
export function searchTree(tile: Tile, bounds: Bounds, visit: Visitor): void {
  if (!tile.nodeCount) return;
  const tree = tile.tree;
  for (let leaf = tree.nextLeaf(0, bounds); leaf >= 0; leaf = tree.nextLeaf(leaf + 1, bounds)) {
    for (let i = tree.nodeAt(leaf).first; i < tree.nodeAt(leaf + 1).first; i++) {
      const placement = placementAt(tile.placements, tree.itemAt(i));
      if (!placement.overlaps(bounds)) continue;
      const model = modelOf(tile, placement);
      placement.toLocal(bounds, local);
      searchModel(model, placement, visit, tile.isStandIn);
    }
  }
}
