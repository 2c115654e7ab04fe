import { CELLS_PER_TILE, CHUNKS_PER_TILE, LiquidKind, type Terrain } from '../../../src/atlas/geometry.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { type Random, seededRandom } from '../../../src/runtime/random.ts';
import { buildingModel } from './building.ts';
import { cellAt, centreOf } from './cells.ts';
import {
  BERTH,
  BLUFF,
  COAST_Y,
  gangwayModel,
  INLET,
  LIFT_TOP,
  PIER_HEAD,
  PIER_ROOT,
  pierModel,
  SHAFT,
  SHRINE,
  shrineModel,
} from './harbour-plan.ts';
import {
  BEACH_YARDS,
  levelled,
  mesa,
  noise,
  passes,
  rim,
  terrainOf,
  WATER_LEVEL,
  water,
} from './landforms.ts';
import { OpenGround, pointsBetween } from './open-ground.ts';
import { inPass, PASS } from './passes.ts';
import { scatterScenery } from './scenery.ts';
import { placementOf, toWorld } from './shapes.ts';
import { innOf, townLandmarks } from './town-plan.ts';
import type { Settled, TownLandmark } from './zone.ts';

export type HarbourLandmark =
  | TownLandmark
  | 'pierRoot'
  | 'pierHead'
  /** On the water, where the ship lies. */
  | 'berth'
  /** On the ground beside the lift, and on the gangway where it stops. */
  | 'liftFoot'
  | 'liftTop'
  | 'portal'
  /** Some 70 yards apart by water, and several times that by land. */
  | 'inletSouth'
  | 'inletNorth';

/** A coast with a pier, and a town on a bluff that only a lift leads up to. Nothing hostile lives there. */
export interface Harbour extends Settled<HarbourLandmark> {
  kind: 'harbour';
}

const SEA_FLOOR = 2;
const CLEARING_YARDS = 12;
const FORD_Y = 250;

function shapeCoast(random: Random): Terrain {
  const [broad, fine, wobble] = [110, 23, 45].map((yards) => noise(random, yards));
  const inlandYards = (point: Point): number => {
    const fromInlet = Math.hypot(point.x - INLET.x, Math.max(0, point.y - INLET.headY));
    return Math.min(point.y - COAST_Y, fromInlet - INLET.halfWidthYards) + 6 * wobble(point);
  };
  return terrainOf(
    [
      (point) => SHAFT.z - 4 + 9 * broad(point) + fine(point),
      water(inlandYards, WATER_LEVEL - SEA_FLOOR),
      levelled(PIER_ROOT, 7, 6),
      levelled(SHAFT, 16, 20),
      mesa(random, BLUFF, BLUFF.radiusYards),
      rim(random, { openToEast: true }),
      passes,
    ],
    LiquidKind.ocean,
  );
}

/** The tile east of a harbour. As in the game, water that tires a swimmer has no navmesh. */
export const OPEN_SEA: Terrain = {
  heights: new Float32Array(),
  base: SEA_FLOOR,
  scale: 1,
  holes: new Uint16Array(),
  liquid: {
    kinds: new Uint8Array(CHUNKS_PER_TILE ** 2).fill(LiquidKind.ocean | LiquidKind.deep),
    row: 0,
    column: 0,
    rows: CELLS_PER_TILE,
    columns: CELLS_PER_TILE,
    levels: Float32Array.of(WATER_LEVEL),
  },
};

export function generateHarbour(worldSeed: number, index: number): Harbour {
  const random = seededRandom(worldSeed, 'harbour');
  const terrain = shapeCoast(random);
  const onGround = (x: number, y: number): Point => centreOf(terrain, cellAt({ x, y, z: 0 }));
  const besidePass = (pass: 'south' | 'north'): Point => {
    const { x, y } = inPass(pass, PASS.levelYards);
    return onGround(x, y);
  };
  const town = { x: BLUFF.x, y: BLUFF.y, z: BLUFF.z, facing: 1.5 * Math.PI };
  const shrine = { ...toWorld(town, SHRINE.at), facing: 0 };
  const inn = innOf(town);
  const toBank = INLET.halfWidthYards + BEACH_YARDS;
  const landmarks = {
    ...townLandmarks(town),
    start: onGround(PIER_ROOT.x, 230),
    graveyard: onGround(PIER_ROOT.x + 60, 230),
    spiritHealer: onGround(PIER_ROOT.x + 67, 230),
    southPass: besidePass('south'),
    northPass: besidePass('north'),
    pierRoot: PIER_ROOT,
    pierHead: PIER_HEAD,
    berth: BERTH,
    liftFoot: stepFrom(SHAFT, town.facing, 8),
    liftTop: LIFT_TOP,
    portal: toWorld(town, SHRINE.at),
    inletSouth: onGround(INLET.x - toBank, FORD_Y),
    inletNorth: onGround(INLET.x + toBank, FORD_Y),
  };

  const ground = new OpenGround(terrain, landmarks.start);
  for (const pass of ['south', 'north'] as const) ground.claim(inPass(pass), PASS.reachYards);
  for (const point of pointsBetween(PIER_HEAD, SHAFT)) ground.claim(point, CLEARING_YARDS);
  ground.claim(landmarks.graveyard, CLEARING_YARDS);
  const models = [buildingModel(), shrineModel(), pierModel(), gangwayModel()];
  const poses = [inn, shrine, { ...PIER_ROOT, facing: 0 }, { ...town, facing: 0 }];
  const placements = [
    ...poses.map((pose, model) => placementOf(model, pose)),
    ...scatterScenery(random, ground, models, Object.values(landmarks)),
  ];
  const safe = new Set(ground.all());
  return { kind: 'harbour', index, terrain, models, placements, landmarks, town, inn, ground, safe };
}
