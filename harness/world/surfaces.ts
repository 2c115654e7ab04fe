import { type Model, NavFlag, type Placement } from '../../src/atlas/geometry.ts';
import type { Point } from '../../src/atlas/space.ts';
import { placedPoint, trianglesOfModel } from './export/geometry/triangles.ts';
import { CELL_COUNT, isHole, slopeDegrees, type Triangle, trianglesOf } from './zone/cells.ts';
import { WATER_LEVEL } from './zone/landforms.ts';
import { APRONS } from './zone/passes.ts';
import { modelOf, placementOf } from './zone/shapes.ts';
import type { Scene } from './zone/zone.ts';

/** Short of the 50 at which a character slides, since an outline only approximates the ground's. */
export const WALKABLE_DEGREES = 44;
const WADING_YARDS = 0.5;
export const BLOCKED = 0;

/** A triangle, and the `NavFlag` of polygons on it, or 0 if it only gets in the way. */
export interface Surface {
  corners: Triangle;
  flag: number;
}

const solid = (corners: Triangle): Surface => ({
  corners,
  flag: slopeDegrees(corners) < WALKABLE_DEGREES ? NavFlag.ground : BLOCKED,
});

/** A swimmer's path lies on the surface, so the bed is lifted to it. */
function landOrWater(corners: Triangle): Surface {
  const [a, b, c] = corners;
  const afloat = (corner: Point): Point => (corner.z < WATER_LEVEL ? { ...corner, z: WATER_LEVEL } : corner);
  const lifted: Triangle = [afloat(a), afloat(b), afloat(c)];
  return (a.z + b.z + c.z) / 3 < WATER_LEVEL - WADING_YARDS
    ? { corners: lifted, flag: NavFlag.water }
    : solid(lifted);
}

const placed = (model: Model, placement: Placement): Surface[] =>
  trianglesOfModel(model).map((corners) =>
    solid(corners.map((corner) => placedPoint(placement, corner)) as Triangle),
  );

/** Everything that the bake sees of a zone. */
export function* surfacesOf({ terrain, models, placements }: Scene): Iterable<Surface> {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (!isHole(terrain, cell)) yield* trianglesOf(terrain, cell).map(landOrWater);
  }
  yield* placed(modelOf(APRONS), placementOf(0, { x: 0, y: 0, z: 0, facing: 0 }));
  for (const placement of placements) yield* placed(models[placement.model], placement);
}
