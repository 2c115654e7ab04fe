import type { Model, Placement, Terrain } from '../../../src/atlas/geometry.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { seededRandom } from '../../../src/runtime/random.ts';
import { bridgeModel } from './bridge.ts';
import { BUILDING, buildingModel } from './building.ts';
import { digCave } from './cave.ts';
import { cellAt, centreOf } from './cells.ts';
import { CLIFF_FACE_YARDS, shapeLand, WATER_LEVEL } from './land.ts';
import { OpenGround, pointsBetween } from './open-ground.ts';
import { type Camp, type Inhabitant, populate } from './population.ts';
import { scatterScenery } from './scenery.ts';
import { type Corner, placementOf, toWorld } from './shapes.ts';
import { chooseSites } from './sites.ts';

export type Landmark =
  | 'start'
  | 'graveyard'
  | 'spiritHealer'
  | 'mailbox'
  /** On the surface, above `lakeBed`. */
  | 'lakeCentre'
  | 'lakeBed'
  /** The line between the shores runs the length of the lake, and under the bridge. */
  | 'lakeShore'
  | 'lakeFarShore'
  | 'bridgeStart'
  | 'bridgeEnd'
  | 'caveMouth'
  | 'caveChamber'
  /** The open ground over `caveChamber`. */
  | 'aboveCave'
  | 'buildingDoor'
  | 'groundFloor'
  /** Straight above `groundFloor`. */
  | 'upperFloor'
  | 'cliffTop'
  | 'cliffFoot'
  /** On the navmesh, with no way up. */
  | 'mesaTop'
  | 'elite';

/** One layout, on the home tile. Its placements index its own `models`. */
export interface Zone {
  terrain: Terrain;
  models: Model[];
  placements: Placement[];
  landmarks: Record<Landmark, Point>;
  startFacing: number;
  camps: Camp[];
  inhabitants: Inhabitant[];
}

const ELBOW_ROOM_YARDS = 7;

export function generateZone(worldSeed: number, layout: number): Zone {
  const random = seededRandom(worldSeed, 'zone', layout);
  const sites = chooseSites(random);
  const cave = digCave(random);
  const land = shapeLand(random, sites, cave.holes);
  const { terrain, bridge, building } = land;
  const onGround = (point: Point): Point => centreOf(terrain, cellAt(point));
  const inCave = (corner: Corner): Point => toWorld(land.cave, corner);
  const inBuilding = (corner: Corner): Point => toWorld(building, corner);
  const offBridge = bridge.lengthYards / 2 + 2;
  const landmarks = {
    start: onGround(sites.start),
    graveyard: onGround(sites.graveyard),
    spiritHealer: onGround(stepFrom(sites.graveyard, sites.start.facing, ELBOW_ROOM_YARDS)),
    lakeCentre: { ...onGround(sites.lake), z: WATER_LEVEL },
    lakeBed: onGround(sites.lake),
    lakeShore: onGround(land.shores[0]),
    lakeFarShore: onGround(land.shores[1]),
    bridgeStart: toWorld(bridge, [-offBridge, 0, 0]),
    bridgeEnd: toWorld(bridge, [offBridge, 0, 0]),
    caveMouth: inCave(cave.mouth),
    caveChamber: inCave(cave.chamber),
    aboveCave: onGround(inCave(cave.chamber)),
    buildingDoor: inBuilding(BUILDING.door),
    groundFloor: inBuilding(BUILDING.groundFloor),
    upperFloor: inBuilding(BUILDING.upperFloor),
    cliffTop: onGround(toWorld(sites.cliffs[0], [-ELBOW_ROOM_YARDS, 0, 0])),
    cliffFoot: onGround(toWorld(sites.cliffs[0], [CLIFF_FACE_YARDS + ELBOW_ROOM_YARDS, 0, 0])),
    mesaTop: onGround(sites.mesa),
  };

  const ground = new OpenGround(terrain, landmarks.start);
  ground.claim(building, BUILDING.radiusYards + ELBOW_ROOM_YARDS);
  for (const point of pointsBetween(landmarks.bridgeStart, landmarks.bridgeEnd)) ground.claim(point, 9);
  const models = [buildingModel(), cave.model, bridgeModel(bridge.lengthYards)];
  const placements = [building, land.cave, bridge].map((pose, model) => placementOf(model, pose));
  placements.push(...scatterScenery(random, ground, models, Object.values(landmarks)));

  const { camps, elite, mailbox, inhabitants } = populate(random, ground, {
    ...landmarks,
    cave: cave.posts.map(inCave),
    building: BUILDING.posts.map(inBuilding),
  });
  const startFacing = sites.start.facing;
  return {
    terrain,
    models,
    placements,
    landmarks: { ...landmarks, elite, mailbox },
    startFacing,
    camps,
    inhabitants,
  };
}
