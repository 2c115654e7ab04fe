import type { Point } from '../../../src/atlas/space.ts';
import type { Pose } from '../zone/shapes.ts';

// All in the coordinates of the dungeon's own map, and as a database holds them.

export interface Room {
  /** Its index in `FloorPlan.rooms`. Room 0 is the vestibule, where the party arrives. */
  id: number;
  /** A `lair` is for a boss. A `hall` lies on the way to one, and a `side` room does not. */
  kind: 'vestibule' | 'hall' | 'side' | 'lair';
  middle: Point;
  /** Within this the floor is level and clear. Lava and drops lie beyond it. */
  radiusYards: number;
  /** The walk from the way in. */
  depthYards: number;
}

export interface Corridor {
  id: number;
  /** `Room`s; `from` is the nearer to the way in. */
  from: number;
  to: number;
  /** The middle line, from one room's middle to the other's, with a point at each corner and change of slope. */
  path: Point[];
  widthYards: number;
  /** One side is open, over a drop into lava. */
  isLedge: boolean;
}

/** A narrow, straight and level place in a corridor. It faces away from the way in. */
export interface Doorway extends Pose {
  corridor: number;
  /** The room just behind it. There is no other way to that room, nor to those beyond. */
  room: number;
  widthYards: number;
  heightYards: number;
  /** On the floor by the wall, a few yards before it: room for a lever. */
  beside: Point;
}

export interface LavaPool {
  /** On its surface. */
  middle: Point;
  radiusYards: number;
}

export interface FloorPlan {
  map: number;
  /** Where a character appears, in the vestibule. */
  wayIn: Pose;
  /** Two nooks of the vestibule, for the area triggers that lead out. */
  waysOut: Point[];
  /** Four are lairs, and the deepest of those is the last room of the dungeon. */
  rooms: Room[];
  corridors: Corridor[];
  doorways: Doorway[];
  lava: LavaPool[];
  /** The floor under or over a point, rounded; nothing in rock or lava, or within a yard of those or of a drop. */
  floorAt(point: Point): Point | undefined;
}
