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
  /** It goes from here to the next point at once. */
  jumps?: true;
}

/** A boat or zeppelin, by its `GameObject`. It sails its points in a loop. */
export interface Ship {
  id: number;
  /** Of one round; 0 where the server works that out from the path. */
  periodMs: number;
  speed: number;
  acceleration: number;
  points: ShipPoint[];
}

/** A lift or tram, by its `GameObject`. Each spawn of it moves through these offsets in a loop. */
export interface Lift {
  id: number;
  frames: (Point & { atMs: number })[];
}
