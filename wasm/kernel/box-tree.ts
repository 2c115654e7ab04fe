const LEAF_ITEMS = 6;
/** Deeper than this, a node is halved by count, which bounds the recursion whatever the boxes are. */
const MAX_SPATIAL_DEPTH = 40;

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

  empty(): void {
    this.lowX = this.lowY = this.lowZ = f32.MAX_VALUE;
    this.highX = this.highY = this.highZ = -f32.MAX_VALUE;
  }

  /** A coordinate that is not a number is passed over. */
  include(x: f32, y: f32, z: f32): void {
    this.lowX = select(x, this.lowX, x < this.lowX);
    this.lowY = select(y, this.lowY, y < this.lowY);
    this.lowZ = select(z, this.lowZ, z < this.lowZ);
    this.highX = select(x, this.highX, x > this.highX);
    this.highY = select(y, this.highY, y > this.highY);
    this.highZ = select(z, this.highZ, z > this.highZ);
  }

  includeAll(other: Bounds): void {
    if (other.lowX > other.highX) return;
    this.include(other.lowX, other.lowY, other.lowZ);
    this.include(other.highX, other.highY, other.highZ);
  }
}

/** Nodes are stored parent first, so a search needs no stack. */
@unmanaged
class Node extends Bounds {
  /** The first node that is not beneath this one. */
  next: i32;
  /** Where its items begin. They end where those of `next` begin. */
  first: i32;
}

/** An item while it is being sorted: twice its centre, then its number. */
const SORTED_BYTES = 16;
const NODE_BYTES = i32(offsetof<Node>());

/** Widens `bounds` to hold one of the items of `owner`. */
export type Measure = (owner: usize, item: i32, bounds: Bounds) => void;

// The build in hand.
let sorted: usize = 0;
let measured: usize = 0;
let measure: Measure = () => {};
const box = changetype<Bounds>(memory.data(offsetof<Bounds>()));

function centreOf(index: i32, axis: i32): f32 {
  return load<f32>(sorted + index * SORTED_BYTES + 4 * axis);
}

function swap(a: i32, b: i32): void {
  for (let half = 0; half < SORTED_BYTES; half += 8) {
    const held = load<u64>(sorted + a * SORTED_BYTES + half);
    store<u64>(sorted + a * SORTED_BYTES + half, load<u64>(sorted + b * SORTED_BYTES + half));
    store<u64>(sorted + b * SORTED_BYTES + half, held);
  }
}

/** Moves the items of the lower half of the longest axis to the front, and says where they end. */
function partition(first: i32, end: i32): i32 {
  // A sample is enough to choose a cut.
  box.empty();
  for (let i = first; i < end; i += 1 + ((end - first) >> 4))
    box.include(centreOf(i, 0), centreOf(i, 1), centreOf(i, 2));
  const x = box.highX - box.lowX;
  const y = box.highY - box.lowY;
  const z = box.highZ - box.lowZ;
  const axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
  const middle = axis === 0 ? box.lowX + x / 2 : axis === 1 ? box.lowY + y / 2 : box.lowZ + z / 2;
  let cut = first;
  for (let i = first; i < end; i++) {
    // Swapping every time is quicker than a branch that cannot be predicted.
    const isLow = centreOf(i, axis) < middle;
    swap(cut, i);
    cut += i32(isLow);
  }
  return cut > first && cut < end ? cut : (first + end) >> 1;
}

/** A bounding volume hierarchy over numbered items. */
@unmanaged
export class Tree {
  nodes: usize;
  nodeCount: i32;
  /** The items' numbers, leaf by leaf. */
  items: usize;
  bytes: i32;

  nodeAt(index: i32): Node {
    return changetype<Node>(this.nodes + index * NODE_BYTES);
  }

  itemAt(index: i32): i32 {
    return load<i32>(this.items + 4 * index);
  }

  /** The first leaf from node `index` on that overlaps `bounds`, or −1. */
  nextLeaf(index: i32, bounds: Bounds): i32 {
    let at = index;
    while (at < this.nodeCount) {
      const node = this.nodeAt(at);
      if (!node.overlaps(bounds)) at = node.next;
      else if (node.next === ++at) return at - 1;
    }
    return -1;
  }

  addNode(first: i32, end: i32, depth: i32): Node {
    const node = this.nodeAt(this.nodeCount++);
    node.first = first;
    node.empty();
    if (end - first > LEAF_ITEMS) {
      const cut = depth < MAX_SPATIAL_DEPTH ? partition(first, end) : (first + end) >> 1;
      node.includeAll(this.addNode(first, cut, depth + 1));
      node.includeAll(this.addNode(cut, end, depth + 1));
    } else {
      for (let i = first; i < end; i++) {
        store<i32>(this.items + 4 * i, load<i32>(sorted + i * SORTED_BYTES, 12));
        measure(measured, this.itemAt(i), node);
      }
    }
    node.next = this.nodeCount;
    return node;
  }
}

export function buildTree(owner: usize, count: i32, measureItem: Measure): Tree {
  const tree = changetype<Tree>(heap.alloc(offsetof<Tree>()));
  tree.items = heap.alloc(4 * count);
  measured = owner;
  measure = measureItem;
  sorted = heap.alloc(count * SORTED_BYTES);
  for (let item = 0; item < count; item++) {
    box.empty();
    measure(owner, item, box);
    const at = sorted + item * SORTED_BYTES;
    store<f32>(at, box.lowX + box.highX);
    store<f32>(at, box.lowY + box.highY, 4);
    store<f32>(at, box.lowZ + box.highZ, 8);
    store<i32>(at, item, 12);
  }
  const roomy = heap.alloc((2 * count + 2) * NODE_BYTES);
  tree.nodes = roomy;
  tree.nodeCount = 0;
  tree.addNode(0, count, 0);
  // One more node marks the end of the last leaf.
  tree.nodeAt(tree.nodeCount).first = count;
  const nodeBytes = (tree.nodeCount + 1) * NODE_BYTES;
  tree.nodes = heap.alloc(nodeBytes);
  memory.copy(tree.nodes, roomy, nodeBytes);
  heap.free(roomy);
  heap.free(sorted);
  tree.bytes = nodeBytes + 4 * count;
  return tree;
}

export function freeTree(tree: Tree): void {
  heap.free(tree.nodes);
  heap.free(tree.items);
  heap.free(changetype<usize>(tree));
}
