import type { Place } from '../atlas/space.ts';
import type { Expedition } from '../decision/dungeon/expedition.ts';
import type { Leg } from './plan.ts';

/** Something that has let the character down: a region that it could not cross, or a link. */
export interface Setback {
  kind: 'region' | 'link' | 'flightPoint';
  id: number;
  times: number;
  untilMs: number;
}

/** What is left of the route to a place. It outlasts the Task, so that a fight or a death loses nothing. */
export interface Itinerary {
  to: Place;
  legs: Leg[];
  /** How many regions of the first leg lie behind. */
  passed: number;
  /** When the character set out, and when it last followed this. */
  sinceMs: number;
  atMs: number;
  /** Its goal was near enough for the navmesh to say which region that is in. */
  isSure: boolean;
}

/** A flight from a fight. */
export interface Rout {
  place: Place;
  atMs: number;
  /** The end of the journey that it broke off. */
  boundFor: Place | undefined;
}

export interface TravelMemory {
  itinerary?: Itinerary;
  /** The end of a journey that has been begun, and has neither arrived nor failed. */
  boundFor?: Place;
  routs?: Rout[];
  /** Where the Activity has to get to, whatever stands in the way. */
  mission?: {
    to: Place;
    rangeYards: number;
    sinceMs: number /** Its record of the instance that the place is in. */;
    expedition?: Expedition;
  };
  setbacks: Setback[];
}
