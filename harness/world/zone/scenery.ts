import type { Model, Placement } from '../../../src/atlas/geometry.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { between, integerBetween, type Random } from '../../../src/runtime/random.ts';
import { CELL_YARDS } from './cells.ts';
import { type OpenGround, scatter } from './open-ground.ts';
import { around, box, type Corner, LAYER_YARDS, modelOf, placementOf, solid } from './shapes.ts';
import { anyFacing } from './sites.ts';

/** How far scenery goes on below its origin, so that it shows no gap on a slope. */
const FOOTING_YARDS = 3 * LAYER_YARDS;
const RUIN_YARDS = 9;

const ring = (corners: number, radius: number, z: number): Corner[] =>
  Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  });

const tree = (): Model => modelOf(solid(ring(5, 0.9, -FOOTING_YARDS), ring(5, 0.4, 11)));

/** Steep all the way to its tip. */
function rock(): Model {
  const rings = [2.4, 2.4, 2.4, 2, 1.3, 0.5].map((radius, i) => ring(6, radius, (i - 2) * LAYER_YARDS));
  return modelOf(rings.slice(1).flatMap((top, i) => solid(rings[i], top)));
}

/** The corner of a house. */
const ruin = (): Model =>
  modelOf([
    ...box([-5, 6], around(-5, 0.8), [-2 * FOOTING_YARDS, 7]),
    ...box(around(-5, 0.8), [-5, 4], [-2 * FOOTING_YARDS, 7]),
  ]);

/** Largest first. The gaps between them are always wide enough to walk through. */
const KINDS = [
  { model: ruin, count: [5, 9], radiusYards: RUIN_YARDS },
  { model: rock, count: [25, 50], radiusYards: 3 },
  { model: tree, count: [90, 170], radiusYards: 1 },
];

/** Adds its models to `models`, and claims the ground that it stands on. */
export function scatterScenery(
  random: Random,
  ground: OpenGround,
  models: Model[],
  keepClear: Point[],
): Placement[] {
  return KINDS.flatMap(({ model, count, radiusYards }) => {
    const id = models.push(model()) - 1;
    const roomy = ground
      .all()
      .filter((spot) =>
        [0, 1, 2, 3].every((side) => ground.at(stepFrom(spot, (side * Math.PI) / 2, radiusYards))),
      );
    const gapYards = 2 * (radiusYards + CELL_YARDS);
    return scatter(random, roomy, integerBetween(random, count[0], count[1]), gapYards, keepClear).map(
      (spot) => {
        ground.claim(spot, radiusYards + CELL_YARDS);
        return placementOf(id, { ...spot, facing: anyFacing(random) }, between(random, 0.8, 1.1));
      },
    );
  });
}
