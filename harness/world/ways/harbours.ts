import {
  type AreaTrigger,
  type GameObject,
  GameObjectType,
  type Lift,
  type Ship,
  type ShipPoint,
  type Spawn,
} from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { shipTimetable } from '../../../src/atlas/timetable.ts';
import { GameObjectFlag } from '../../../src/protocol/constants/game-objects.ts';
import { dataOf } from '../content/game-objects.ts';
import { facingOf, placeIn, rounded } from '../plots.ts';
import {
  BERTH,
  BLUFF,
  PLATFORM_THICKNESS_YARDS,
  platformModel,
  SHAFT,
  SHRINE,
  shipModel,
} from '../zone/harbour-plan.ts';
import { type Addition, firstSpawnOf, type Zone } from '../zones.ts';

const LIFT_ID = 90_010;
const FIRST_SHIP_ID = 90_020;
/** Beyond the flights' paths. */
const FIRST_SHIP_PATH = 1000;
const FIRST_PORTAL = 12_000;
const DisplayId = { lift: 9001, ship: 9002 } as const;
/** As the game's ships and lifts have it: they never vanish, and are seen from afar. */
const TRANSPORT_FLAGS = GameObjectFlag.transport | GameObjectFlag.neverDespawns;

/** Those of the game's ships. */
const SAILING = { speed: 30, acceleration: 1, stopMs: 60_000 };
/** Northward, in yards from the berth: in from the open sea, along the pier's head, and out again. */
const COURSE = [
  [-170, -540],
  [-170, -440],
  [-165, -270],
  [-150, -110],
  [-115, -25],
  [-70, 0],
  [-35, 0],
  [0, 0],
  [35, 0],
  [70, 0],
  [115, -25],
  [140, -110],
  [150, -270],
  [150, -440],
  [150, -540],
];

const LIFTING = { waitMs: 6000, rideMs: 9000 };
const PLATFORM = { ...SHAFT, z: SHAFT.z + PLATFORM_THICKNESS_YARDS };
const PORTAL_LEVEL = 40;

const callAt = (harbour: Zone): ShipPoint[] =>
  COURSE.map(([x, y], i) => ({
    ...placeIn(harbour, { x: BERTH.x + x, y: BERTH.y + y, z: BERTH.z }),
    ...(x === 0 && { stopMs: SAILING.stopMs }),
    ...(i === COURSE.length - 1 && { jumps: true }),
  }));

function shipFrom(harbour: Zone): [Ship, GameObject] {
  const { speed, acceleration } = SAILING;
  const id = FIRST_SHIP_ID + harbour.chain;
  const points = [harbour, harbour.neighbours.overSea as Zone].flatMap(callAt);
  const ship = { id, periodMs: 0, speed, acceleration, points, deck: shipModel() };
  return [
    // CMaNGOS takes the period from its database, and would divide by 0.
    { ...ship, periodMs: Math.round(shipTimetable(ship)?.periodMs ?? 0) },
    {
      id,
      name: `Packet of ${harbour.name}`,
      displayId: DisplayId.ship,
      type: GameObjectType.ship,
      flags: TRANSPORT_FLAGS,
      data: dataOf(FIRST_SHIP_PATH + harbour.chain, speed, acceleration),
    },
  ];
}

function lift(): [Lift, GameObject] {
  const { waitMs, rideMs } = LIFTING;
  const rise = rounded(BLUFF.z - PLATFORM.z, 2);
  const frames = [
    [0, 0],
    [waitMs, 0],
    [waitMs + rideMs, rise],
    [2 * waitMs + rideMs, rise],
    [2 * (waitMs + rideMs), 0],
  ].map(([atMs, z]) => ({ atMs, x: 0, y: 0, z }));
  return [
    { id: LIFT_ID, frames, deck: platformModel() },
    {
      id: LIFT_ID,
      name: 'Hoist',
      displayId: DisplayId.lift,
      type: GameObjectType.lift,
      flags: TRANSPORT_FLAGS,
      data: dataOf(),
    },
  ];
}

const liftIn = (harbour: Zone): Spawn => ({
  ...placeIn(harbour, PLATFORM),
  id: firstSpawnOf(harbour) + 1,
  entry: LIFT_ID,
  facing: 0,
  respawnSeconds: [60, 60],
});

const northernmost = (zone: Zone): Zone =>
  zone.neighbours.north ? northernmost(zone.neighbours.north) : zone;

/** One way, to the last town of the other continent. */
function portalIn(harbour: Zone): AreaTrigger {
  const { landmarks, land } = northernmost(harbour.neighbours.overSea as Zone);
  return {
    ...(harbour.landmarks.portal as Place),
    id: FIRST_PORTAL + harbour.id,
    radiusYards: SHRINE.portalYards,
    teleport: {
      ...landmarks.townSquare,
      facing: facingOf(land.town.facing),
      condition: { kind: 'level', range: [PORTAL_LEVEL, 255] },
    },
  };
}

/** A ship for each chain, and a lift and a portal in each harbour. */
export const harbourWays: Addition = (zones) => {
  const harbours = zones.filter(({ kind }) => kind === 'harbour');
  if (harbours.length === 0) return {};
  const ships = harbours.filter(({ map }) => map === 0).map(shipFrom);
  const [hoist, hoistObject] = lift();
  return {
    ships: ships.map(([ship]) => ship),
    lifts: [hoist],
    gameObjects: [hoistObject, ...ships.map(([, object]) => object)],
    gameObjectSpawns: harbours.map(liftIn),
    areaTriggers: harbours.map(portalIn),
  };
};
