import { type BufferGeometry, Color, MathUtils, Triangle, Vector3 } from 'three';
import { CELLS_PER_TILE, LiquidKind, type Terrain } from '../../../atlas/geometry.ts';
import { TILE_YARDS } from '../../../atlas/space.ts';
import {
  centreHeight,
  chunkOf,
  cornerHeight,
  isHole,
  liquidAt,
  liquidKindAt,
} from '../../../atlas/terrain-cells.ts';
import { type Corner, Facets, scatter } from './facets.ts';

export const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
export const CELLS_PER_PATCH = 16;

/** An atlas has no textures, so each zone is dealt one of these: two shades of turf, and its rock. */
const SOILS = [
  [0x6fa852, 0x94bb5e, 0x948b7e],
  [0x589a5c, 0x7fb264, 0x868a8c],
  [0x5fa258, 0x9cbe62, 0xa38b70],
  [0x5f9a70, 0x88ae78, 0x7f8794],
  [0x66a04e, 0xa0b456, 0x9c8270],
].map((shades) => shades.map((shade) => new Color(shade)));
const SAND = new Color(0xdccb98);
const SILT = new Color(0x35606a);
const UPLAND = new Color(0xd5d8c4);
const [SHALLOWS, DEEPS, SLIME] = [0x6cc6d6, 0x2c74b8, 0x7fbf2e].map((shade) => new Color(shade));
const [EMBER, FLAME] = [0xe8420e, 0xffa526].map((shade) => new Color(shade));
/** The corners of a cell as steps down and across, anticlockwise from above. */
const AROUND = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

interface PatchSource {
  terrain: Terrain;
  zones?: number[];
  gridX: number;
  gridY: number;
}

const facet = new Triangle();
const normal = new Vector3();
const colour = new Color();

function groundColour(
  source: PatchSource,
  row: number,
  column: number,
  corners: Corner[],
  die: number,
): Color {
  const { terrain, zones, gridX, gridY } = source;
  const [down, across] = [gridX * CELLS_PER_TILE + row, gridY * CELLS_PER_TILE + column];
  // Each facet looks a little way off for its zone, which frays the borders.
  const near = (cell: number, salt: number): number =>
    MathUtils.clamp(cell + Math.round(6 * scatter(die, salt) - 3), 0, CELLS_PER_TILE - 1);
  const [turf, paleTurf, rock] = SOILS[(zones?.[chunkOf(near(row, 1), near(column, 2))] ?? 0) % SOILS.length];
  const height = (corners[0][2] + corners[1][2] + corners[2][2]) / 3;
  facet.a.fromArray(corners[0]);
  facet.b.fromArray(corners[1]);
  facet.c.fromArray(corners[2]);
  const steepness = 1 - facet.getNormal(normal).z;
  const drift = Math.sin(down / 5 + 2 * Math.sin(across / 7)) * Math.sin(across / 4 + Math.sin(down / 9));
  colour.lerpColors(turf, paleTurf, 0.5 + 0.35 * drift + 0.3 * (die - 0.5));
  colour.lerp(UPLAND, (0.5 * Math.max(0, height)) / (Math.abs(height) + 300));
  colour.lerp(rock, MathUtils.smoothstep(steepness, 0.12, 0.3));
  const depth = (liquidAt(terrain, row, column) ?? Number.NEGATIVE_INFINITY) - height;
  colour.lerp(SAND, MathUtils.smoothstep(depth, -1.3, -0.4)).lerp(SILT, MathUtils.smoothstep(depth, 0.5, 7));
  return colour.multiplyScalar(0.975 + 0.05 * scatter(die));
}

/** A square of a tile's cells, measured from the tile's corner of highest x and y. */
export function patchOf(
  source: PatchSource,
  firstRow: number,
  firstColumn: number,
): Record<'terrain' | 'water' | 'lava', BufferGeometry | undefined> {
  const { terrain } = source;
  const [land, water, lava] = [new Facets(), new Facets(), new Facets()];
  const cornerAt = (row: number, column: number, z: number): Corner => [
    -row * CELL_YARDS,
    -column * CELL_YARDS,
    z,
  ];
  for (let row = firstRow; row < firstRow + CELLS_PER_PATCH; row++) {
    for (let column = firstColumn; column < firstColumn + CELLS_PER_PATCH; column++) {
      const rim = AROUND.map(([down, across]) =>
        cornerAt(row + down, column + across, cornerHeight(terrain, row + down, column + across)),
      );
      const centre = cornerAt(row + 0.5, column + 0.5, centreHeight(terrain, row, column));
      for (let side = 0; side < 4 && !isHole(terrain, row, column); side++) {
        const corners = [rim[side], rim[(side + 1) % 4], centre];
        land.add(corners, groundColour(source, row, column, corners, scatter(row + side / 4, column)));
      }

      const level = liquidAt(terrain, row, column);
      if (level === undefined || [centre, ...rim].every(([, , z]) => z >= level)) continue;
      const kind = liquidKindAt(terrain, row, column);
      const [a, b, c, d] = rim.map(([x, y]): Corner => [x, y, level]);
      for (const [half, corners] of [
        [a, b, c],
        [a, c, d],
      ].entries()) {
        const die = scatter(row + half / 2, column);
        const deep = MathUtils.smoothstep(level - centre[2], 0, 6);
        if (kind & LiquidKind.magma) lava.add(corners, colour.lerpColors(EMBER, FLAME, die));
        else if (kind & LiquidKind.slime) water.add(corners, SLIME, 0.85);
        else
          water.add(corners, colour.lerpColors(SHALLOWS, DEEPS, 0.9 * deep + 0.1 * die), 0.55 + 0.2 * deep);
      }
    }
  }
  return { terrain: land.finish(), water: water.finish(), lava: lava.finish() };
}
