import { Tile } from './tile';

const LEAF_TRIANGLES = 6;
/** Deeper than this, a node is halved by count, which bounds the recursion whatever the triangles are. */
const MAX_SPATIAL_DEPTH = 40;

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

@unmanaged
export class Bounds {
  lowX: f32;
  lowY: f32;
  lowZ: f32;
  highX: f32;
  highY: f32;
  highZ: f32;

  overlaps(other: Bounds): bool {
    return (
      this.lowX <= other.highX &&
      this.highX >= other.lowX &&
      this.lowY <= other.highY &&
      this.highY >= other.lowY &&
      this.lowZ <= other.highZ &&
      this.highZ >= other.lowZ
    );
  }
}

/** Nodes are stored parent first, so a search needs no stack. */
@unmanaged
class Node extends Bounds {
  /** The first node that is not beneath this one. */
  next: i32;
  /** Where its triangles begin. They end where those of `next` begin. */
  first: i32;
}

export const NODE_BYTES = i32(offsetof<Node>());
export const TRIANGLE_BYTES = i32(offsetof<Triangle>());
const spare = memory.data(TRIANGLE_BYTES);

function nodeAt(tile: Tile, index: i32): Node {
  return changetype<Node>(tile.nodes + index * NODE_BYTES);
}

export function triangleAt(tile: Tile, index: i32): Triangle {
  return changetype<Triangle>(tile.triangles + index * TRIANGLE_BYTES);
}

export function copyTriangle(to: Triangle, from: Triangle): void {
  to.ax = from.ax;
  to.ay = from.ay;
  to.az = from.az;
  to.bx = from.bx;
  to.by = from.by;
  to.bz = from.bz;
  to.cx = from.cx;
  to.cy = from.cy;
  to.cz = from.cz;
}

function coordinate(tile: Tile, index: i32, corner: i32, axis: i32): f32 {
  return load<f32>(tile.triangles + index * TRIANGLE_BYTES + 4 * (3 * corner + axis));
}

/** Three times the centre, which orders triangles as well as the centre does. */
function centreOf(tile: Tile, index: i32, axis: i32): f32 {
  return (
    coordinate(tile, index, 0, axis) + coordinate(tile, index, 1, axis) + coordinate(tile, index, 2, axis)
  );
}

/** Moves the triangles of the lower half of the longest axis to the front, and says where they end. */
function partition(tile: Tile, first: i32, end: i32): i32 {
  let longest = 0;
  let length: f32 = -1;
  let middle: f32 = 0;
  // A sample is enough to choose a cut.
  const stride = 1 + ((end - first) >> 5);
  for (let axis = 0; axis < 3; axis++) {
    let low = f32.MAX_VALUE;
    let high = -f32.MAX_VALUE;
    for (let i = first; i < end; i += stride) {
      low = min(low, centreOf(tile, i, axis));
      high = max(high, centreOf(tile, i, axis));
    }
    if (high - low <= length) continue;
    longest = axis;
    length = high - low;
    middle = (low + high) / 2;
  }
  let left = first;
  let right = end - 1;
  while (left <= right) {
    if (centreOf(tile, left, longest) < middle) left++;
    else if (centreOf(tile, right, longest) >= middle) right--;
    else {
      copyTriangle(changetype<Triangle>(spare), triangleAt(tile, left));
      copyTriangle(triangleAt(tile, left++), triangleAt(tile, right));
      copyTriangle(triangleAt(tile, right--), changetype<Triangle>(spare));
    }
  }
  return left > first && left < end ? left : (first + end) >> 1;
}

function include(bounds: Bounds, x: f32, y: f32, z: f32): void {
  bounds.lowX = min(bounds.lowX, x);
  bounds.lowY = min(bounds.lowY, y);
  bounds.lowZ = min(bounds.lowZ, z);
  bounds.highX = max(bounds.highX, x);
  bounds.highY = max(bounds.highY, y);
  bounds.highZ = max(bounds.highZ, z);
}

function addNode(tile: Tile, first: i32, end: i32, depth: i32): Node {
  const node = nodeAt(tile, tile.nodeCount++);
  node.first = first;
  node.lowX = node.lowY = node.lowZ = f32.MAX_VALUE;
  node.highX = node.highY = node.highZ = -f32.MAX_VALUE;
  if (end - first > LEAF_TRIANGLES) {
    const cut = depth < MAX_SPATIAL_DEPTH ? partition(tile, first, end) : (first + end) >> 1;
    for (let side = 0; side < 2; side++) {
      const child = addNode(tile, side ? cut : first, side ? end : cut, depth + 1);
      include(node, child.lowX, child.lowY, child.lowZ);
      include(node, child.highX, child.highY, child.highZ);
    }
  } else {
    for (let i = first; i < end; i++) {
      const triangle = triangleAt(tile, i);
      include(node, triangle.ax, triangle.ay, triangle.az);
      include(node, triangle.bx, triangle.by, triangle.bz);
      include(node, triangle.cx, triangle.cy, triangle.cz);
    }
  }
  node.next = tile.nodeCount;
  return node;
}

/** Builds a bounding volume hierarchy over a tile's first `count` triangles, which it reorders. */
export function buildTree(tile: Tile, count: i32): void {
  if (!count) return;
  tile.nodes = heap.alloc(2 * count * NODE_BYTES);
  addNode(tile, 0, count, 0);
  // One more node marks the end of the last leaf.
  nodeAt(tile, tile.nodeCount).first = count;
  tile.nodes = heap.realloc(tile.nodes, (tile.nodeCount + 1) * NODE_BYTES);
}

export type Visitor = (triangle: Triangle, isStandIn: bool) => void;

/** Visits every triangle that reaches into `bounds`, and some that are only near. */
export function searchTree(tile: Tile, bounds: Bounds, visit: Visitor): void {
  let index = 0;
  while (index < tile.nodeCount) {
    const node = nodeAt(tile, index);
    if (!node.overlaps(bounds)) index = node.next;
    else if (node.next === ++index) {
      const end = nodeAt(tile, index).first;
      for (let i = node.first; i < end; i++) visit(triangleAt(tile, i), tile.isStandIn);
    }
  }
}
