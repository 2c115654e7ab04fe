import type { Model, Placement, Terrain } from '../../../../src/atlas/geometry.ts';
import { flatDistance, type Point, TILE_YARDS } from '../../../../src/atlas/space.ts';
import { between, type Random } from '../../../../src/runtime/random.ts';
import { bake } from '../../../world/bake.ts';
import { BUILDING, buildingModel } from '../../../world/zone/building.ts';
import { CELL_COUNT, centreOf, VERTEX_COUNT, vertexAt } from '../../../world/zone/cells.ts';
import { scatter } from '../../../world/zone/open-ground.ts';
import {
  boxModel,
  type Corner,
  type Face,
  modelOf,
  placementOf,
  rectangle,
} from '../../../world/zone/shapes.ts';

const EDGE_HEIGHT = 50;
const HILL_YARDS = 14;
const HOUSES = 6;
const TREES = 1600;
const TREE_GAP_YARDS = 8;
const CLEARINGS = 400;
const APRON_YARDS = 10;

/** One tile, on the home tile, whose edges and navmesh meet those of any copy of it. */
export interface Landscape {
  terrain: Terrain;
  navmesh: Uint8Array;
  tree: Model;
  house: Model;
  /** Their `model` means nothing: the world gives each copy its own. */
  trees: Placement[];
  houses: Placement[];
  /** Open ground, all over the tile. */
  clearings: Point[];
}

function rollingTerrain(): Terrain {
  const terrain = {
    heights: new Uint16Array(VERTEX_COUNT),
    base: EDGE_HEIGHT - HILL_YARDS,
    scale: (2 * HILL_YARDS) / 0xffff,
    holes: new Uint16Array(),
  };
  const wave = (yards: number, crests: number): number => Math.sin((crests * Math.PI * yards) / TILE_YARDS);
  terrain.heights = terrain.heights.map((_, index) => {
    const { x, y } = vertexAt(index, 0);
    return 0x7fff * (1 + 0.7 * wave(x, 3) * wave(y, 4) + 0.3 * wave(x, 13) * wave(y, 11));
  });
  return terrain;
}

/** Level ground around the tile, as its neighbours would be: a bake keeps away from the edge of what it sees. */
function apron(): Model {
  const [low, high] = [-APRON_YARDS, TILE_YARDS + APRON_YARDS];
  return modelOf([
    rectangle([low, 0], [low, high], EDGE_HEIGHT),
    rectangle([TILE_YARDS, high], [low, high], EDGE_HEIGHT),
    rectangle([low, high], [low, 0], EDGE_HEIGHT),
    rectangle([low, high], [TILE_YARDS, high], EDGE_HEIGHT),
  ]);
}

/** The same surface in at least that many triangles. */
export function refined(model: Model, triangles: number): Model {
  const cornerAt = (vertex: number): Corner =>
    [...model.vertices.subarray(3 * vertex, 3 * vertex + 3)] as Corner;
  const halfway = (a: Corner, b: Corner): Corner => a.map((value, axis) => (value + b[axis]) / 2) as Corner;
  let faces: Face[] = Array.from({ length: model.triangles.length / 3 }, (_, i) =>
    Array.from(model.triangles.subarray(3 * i, 3 * i + 3), cornerAt),
  );
  while (faces.length < triangles) {
    faces = faces.flatMap(([a, b, c]) => [
      [c, a, halfway(a, b)],
      [b, c, halfway(a, b)],
    ]);
  }
  return modelOf(faces);
}

export async function generateLandscape(random: Random): Promise<Landscape> {
  const terrain = rollingTerrain();
  const isInside = ({ x, y }: Point, yards: number): boolean =>
    Math.min(x, y) > yards && Math.max(x, y) < TILE_YARDS - yards;
  const everywhere = Array.from({ length: CELL_COUNT }, (_, cell) => centreOf(terrain, cell));
  const room = BUILDING.radiusYards + TREE_GAP_YARDS;
  const plots = scatter(
    random,
    everywhere.filter((spot) => isInside(spot, room)),
    HOUSES,
    4 * room,
  );
  const open = everywhere.filter(
    (spot) => isInside(spot, 3) && plots.every((plot) => flatDistance(plot, spot) > room),
  );
  const trunks = scatter(random, open, TREES, TREE_GAP_YARDS);
  const place = (model: number, spot: Point, sunkYards: number): Placement =>
    placementOf(model, { ...spot, z: spot.z - sunkYards, facing: between(random, 0, 2 * Math.PI) });
  const [tree, house] = [boxModel(1.4, 1.4, 12), buildingModel()];
  const trees = trunks.map((spot) => place(0, spot, 1));
  const houses = plots.map((spot) => place(1, spot, 0));
  const placements = [...trees, ...houses, placementOf(2, { x: 0, y: 0, z: 0, facing: 0 })];
  const navmesh = await bake({ terrain, models: [tree, house, apron()], placements });
  return {
    terrain,
    navmesh,
    tree,
    house,
    trees,
    houses,
    clearings: scatter(random, open, CLEARINGS, 4, trunks),
  };
}
