import type { Model } from '../../../src/atlas/geometry.ts';
import { chance, pick, type Random } from '../../../src/runtime/random.ts';
import { HOLE_YARDS } from './cells.ts';
import { around, type Corner, type Face, modelOf, rectangle } from './shapes.ts';

export const CAVE_DEPTH_YARDS = 9;
const HEADROOM_YARDS = 5;
const RAMP_ROWS = 3;
const RAMP = ['..v..', '..v..', '..v..'];
const MIDDLE_COLUMN = 2;

/** Squares the size of a terrain hole: `v` the open ramp, `#` floor, `c` a creature, `x` the inner chamber. */
const PLANS = [
  ['..#..', '..#c#', 'c#..#', '###.c', '.####', '.#...', 'cx#c.'],
  ['..#..', 'c##..', '#..#c', '##c##', '...#.', '.c##.', '.#x#c'],
  ['..#..', '.#c#.', '.#.##', 'c#..c', '#..##', '##...', 'cx#c.'],
].map((rows) => [...RAMP, ...rows]);

/** In its own coordinates: the origin is at ground level in the middle of the plan, and x leads inward. */
interface Cave {
  model: Model;
  /** The middles of the squares that are cut out of the terrain. */
  holes: Corner[];
  mouth: Corner;
  chamber: Corner;
  posts: Corner[];
}

const edgeX = (row: number): number => (row - PLANS[0].length / 2) * HOLE_YARDS;
const middleY = (column: number): number => (column - MIDDLE_COLUMN) * HOLE_YARDS;
const floorAt = (row: number): number => -CAVE_DEPTH_YARDS * Math.min(1, row / RAMP_ROWS);

function facesOfSquare(plan: string[], row: number, column: number): Face[] {
  const isRamp = row < RAMP_ROWS;
  const roof = isRamp ? 0 : HEADROOM_YARDS - CAVE_DEPTH_YARDS;
  const outline = (from: number, to: number): Face =>
    rectangle([edgeX(row), edgeX(row + 1)], around(middleY(column), HOLE_YARDS), from, to);
  const floor = outline(floorAt(row), floorAt(row + 1));
  const top = outline(roof, roof);
  const beyond = [
    plan[row][column - 1],
    plan[row + 1]?.[column],
    plan[row][column + 1],
    plan[row - 1]?.[column],
  ];
  const faces = isRamp ? [floor] : [floor, top.toReversed()];
  for (const [side, square = '.'] of beyond.entries()) {
    const next = (side + 1) % 4;
    if (square === '.') faces.push([floor[next], floor[side], top[side], top[next]]);
    else if (square === 'v' && !isRamp) {
      const lintel = outline(0, 0);
      faces.push([top[side], top[next], lintel[next], lintel[side]]);
    }
  }
  return faces;
}

export function digCave(random: Random): Cave {
  const mirrored = chance(random, 0.5);
  const plan = pick(random, PLANS).map((row) => (mirrored ? [...row].reverse().join('') : row));
  const squares = (marks: string): [row: number, column: number][] =>
    plan.flatMap((line, row) =>
      [...line].flatMap((mark, column): [number, number][] => (marks.includes(mark) ? [[row, column]] : [])),
    );
  const middles = (marks: string): Corner[] =>
    squares(marks).map(([row, column]) => [edgeX(row + 0.5), middleY(column), floorAt(row + 0.5)]);
  return {
    model: modelOf(squares('v#cx').flatMap(([row, column]) => facesOfSquare(plan, row, column))),
    holes: middles('v'),
    mouth: [edgeX(-0.5), 0, 0],
    chamber: middles('x')[0],
    posts: middles('c'),
  };
}
