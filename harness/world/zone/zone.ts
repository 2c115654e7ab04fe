import type { Model, Placement, Terrain } from '../../../src/atlas/geometry.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { type Random, seededRandom } from '../../../src/runtime/random.ts';
import { bridgeModel } from './bridge.ts';
import { BUILDING, buildingModel } from './building.ts';
import { digCave } from './cave.ts';
import { cellAt, centreOf } from './cells.ts';
import { shapeLand } from './land.ts';
import { CLIFF_FACE_YARDS, WATER_LEVEL } from './landforms.ts';
import { OpenGround, pointsBetween } from './open-ground.ts';
import { inPass, PASS } from './passes.ts';
import { scatterScenery } from './scenery.ts';
import { type Corner, type Pose, placementOf, toWorld } from './shapes.ts';
import { chooseSites } from './sites.ts';
import { innOf, TOWN, townLandmarks } from './town-plan.ts';

/** Those that every zone has. */
export type TownLandmark =
  | 'start'
  | 'graveyard'
  | 'spiritHealer'
  | 'townSquare'
  | 'innDoor'
  | 'mailbox'
  /** Beside the flight master, if the town has one. */
  | 'perch'
  /** Where the road enters and leaves. */
  | 'southPass'
  | 'northPass';

export type Landmark =
  | TownLandmark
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
  | 'mesaTop';

/** What a bake sees. The placements index its own `models`. */
export interface Scene {
  terrain: Terrain;
  models: Model[];
  placements: Placement[];
}

/** The land of a zone, on the home tile. */
export interface Settled<Name extends string = TownLandmark> extends Scene {
  index: number;
  landmarks: Record<Name, Point>;
  town: Pose;
  inn: Pose;
  /** Where camps may be. */
  ground: OpenGround;
  /** The spots of `ground` on which nothing hostile lives: by the start, graveyard and town, and along the road. */
  safe: Set<Point>;
}

/** A vale, which can serve as any stage of a chain. */
export interface Layout extends Settled<Landmark> {
  kind: 'vale';
  startFacing: number;
  /** The spots around the start. */
  green: Point[];
  /** Where creatures stand under a roof. */
  posts: Record<'cave' | 'building', Point[]>;
}

const ELBOW_ROOM_YARDS = 7;
const GREEN_YARDS = 16;
/** The emulators cap aggro range at 45 yards, and a creature may have strolled nearer. */
const HAVEN_YARDS = 60;
/** Beyond the notice of a creature of a walker's own level. */
const ROADSIDE_YARDS = 26;
const LAYOUT_TRIES = 20;

/** Undefined if the land has left no road from the start to both passes and to the town. */
function tryLayout(random: Random, index: number): Layout | undefined {
  const sites = chooseSites(random);
  const cave = digCave(random);
  const land = shapeLand(random, sites, cave.holes);
  const { terrain, bridge, building, town } = land;
  const inn = innOf(town);
  const onGround = (point: Point): Point => centreOf(terrain, cellAt(point));
  const inCave = (corner: Corner): Point => toWorld(land.cave, corner);
  const inBuilding = (corner: Corner): Point => toWorld(building, corner);
  const offBridge = bridge.lengthYards / 2 + 2;
  const landmarks = {
    start: onGround(sites.start),
    graveyard: onGround(sites.graveyard),
    spiritHealer: onGround(stepFrom(sites.graveyard, sites.start.facing, ELBOW_ROOM_YARDS)),
    ...townLandmarks(town),
    southPass: onGround(inPass('south', PASS.levelYards)),
    northPass: onGround(inPass('north', PASS.levelYards)),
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

  const { start, graveyard, southPass, northPass, townSquare } = landmarks;
  const ground = new OpenGround(terrain, start);
  ground.claim(building, BUILDING.radiusYards + ELBOW_ROOM_YARDS);
  const roads = [southPass, northPass, townSquare, graveyard].map((end) => ground.wayBetween(start, end));
  if (roads.some((road) => road.length === 0)) return undefined;
  const safe = new Set([
    ...roads.flat().flatMap((spot) => ground.near(spot, ROADSIDE_YARDS)),
    ...[start, graveyard].flatMap((haven) => ground.near(haven, HAVEN_YARDS)),
    ...ground.near(town, TOWN.radiusYards + ROADSIDE_YARDS),
  ]);

  ground.claim(town, TOWN.radiusYards + ELBOW_ROOM_YARDS);
  for (const pass of ['south', 'north'] as const)
    ground.claim(inPass(pass), PASS.levelYards + ELBOW_ROOM_YARDS);
  for (const point of pointsBetween(landmarks.bridgeStart, landmarks.bridgeEnd)) ground.claim(point, 9);
  const models = [buildingModel(), cave.model, bridgeModel(bridge.lengthYards)];
  const placements = [building, land.cave, bridge].map((pose, model) => placementOf(model, pose));
  placements.push(placementOf(0, inn), ...scatterScenery(random, ground, models, Object.values(landmarks)));
  const green = ground.near(start, GREEN_YARDS);
  ground.claim(start, 1.5 * GREEN_YARDS);
  ground.claim(graveyard, GREEN_YARDS);

  const posts = { cave: cave.posts.map(inCave), building: BUILDING.posts.map(inBuilding) };
  const startFacing = sites.start.facing;
  return {
    kind: 'vale',
    index,
    terrain,
    models,
    placements,
    landmarks,
    startFacing,
    town,
    inn,
    ground,
    safe,
    green,
    posts,
  };
}

export function generateLayout(worldSeed: number, index: number): Layout {
  const random = seededRandom(worldSeed, 'zone', index);
  for (let tries = 0; tries < LAYOUT_TRIES; tries++) {
    const layout = tryLayout(random, index);
    if (layout) return layout;
  }
  throw new Error(`no layout had its roads in ${LAYOUT_TRIES} tries`);
}
