import type { Box } from '../../../../src/atlas/import/geometry/placing.ts';
import type { Point } from '../../../../src/atlas/space.ts';
import { corners, type Piece, u32 } from './bytes.ts';

const AXES = ['x', 'y', 'z'] as const;
const WORDS_PER_NODE = 3;
const LEAF = 3;
const BOXES_PER_LEAF = 3;
/** The servers walk the tree in single precision, on coordinates of up to 34,000. */
const SLACK_YARDS = 0.01;

export function boxAround(points: Point[]): Box {
  const low = { ...(points[0] ?? { x: 0, y: 0, z: 0 }) };
  const high = { ...low };
  for (const point of points) {
    for (const axis of AXES) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  for (const axis of AXES) {
    low[axis] -= SLACK_YARDS;
    high[axis] += SLACK_YARDS;
  }
  return { low, high };
}

/**
 * A bounding interval hierarchy over `boxes`. A node is three words. An inner one has an axis in its top two
 * bits and the place of its two children below, then where the first child ends and the second begins. A leaf
 * has 3 in those bits, and the start and length of its run in the list of boxes that follows the nodes.
 */
export function hierarchyOf(boxes: Box[]): Piece[] {
  const words = new Uint32Array(WORDS_PER_NODE * (2 * boxes.length + 1));
  const floats = new Float32Array(words.buffer);
  const order = Uint32Array.from(boxes.keys());
  const boxOf = (run: Uint32Array): Box => boxAround([...run].flatMap((i) => [boxes[i].low, boxes[i].high]));
  let end = WORDS_PER_NODE;

  // Halving keeps the tree far from the servers' limit of 64 levels.
  function divide(node: number, first: number, count: number): void {
    if (count <= BOXES_PER_LEAF) {
      words.set([(LEAF << 30) | first, count], node);
      return;
    }
    const run = order.subarray(first, first + count);
    const { low, high } = boxOf(run);
    const [axis] = AXES.toSorted((a, b) => high[b] - low[b] - (high[a] - low[a]));
    const middleOf = (i: number): number => boxes[i].low[axis] + boxes[i].high[axis];
    run.sort((a, b) => middleOf(a) - middleOf(b));
    const half = count >> 1;
    const children = end;
    end += 2 * WORDS_PER_NODE;
    words[node] = (AXES.indexOf(axis) << 30) | children;
    floats[node + 1] = boxOf(run.subarray(0, half)).high[axis];
    floats[node + 2] = boxOf(run.subarray(half)).low[axis];
    divide(children, first, half);
    divide(children + WORDS_PER_NODE, first + half, count - half);
  }

  divide(0, 0, boxes.length);
  return [...corners(boxOf(order)), u32(end), words.subarray(0, end), u32(order.length), order];
}
