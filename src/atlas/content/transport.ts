import type { Model } from '../geometry.ts';
import type { Place, Point } from '../space.ts';
import type { Team } from './measures.ts';

export interface TaxiNode extends Place {
  id: number;
  name: string;
  /** The teams that have a mount here. */
  teams: Team[];
}

/** A flight one way between two `TaxiNode`s. */
export interface TaxiPath {
  id: number;
  from: number;
  to: number;
  copper: number;
  points: Place[];
}

export interface ShipPoint extends Place {
  /** It docks here for so long. */
  stopMs?: number;
  /** It leaves for another map, or a far part of this one, as it nears this point. */
  jumps?: true;
}

/** A boat or zeppelin, by its `GameObject`. It sails its points in a loop. */
export interface Ship {
  id: number;
  /** Of one round; 0 where the server works that out from the path. */
  periodMs: number;
  speed: number;
  acceleration: number;
  /** The servers sail neither the first nor the last, nor a point that `jumps`, nor the one after that. */
  points: ShipPoint[];
  /** In the ship's own coordinates, where the bow is towards −x. Absent if the server has no model of it. */
  deck?: Model;
}

/** A lift or tram, by its `GameObject`. Each spawn of it moves through these offsets in a loop. */
export interface Lift {
  id: number;
  /** The first is at 0, and the last ends the round. */
  frames: (Point & { atMs: number })[];
  /** In the lift's own coordinates, which turn with its spawn's facing. Absent if the server has no model of it. */
  deck?: Model;
  /** The spawns whose offsets are turned by another angle than their facing. */
  headings?: { spawn: number; radians: number }[];
}
