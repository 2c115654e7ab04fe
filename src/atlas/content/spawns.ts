import type { Place, Point } from '../space.ts';
import type { Range } from './measures.ts';

export interface Waypoint extends Point {
  waitMs: number;
}

export interface Spawn extends Place {
  id: number;
  /** The `Creature` or `GameObject` that stands here. */
  entry: number;
  facing: number;
  respawnSeconds: Range;
  /** What else may stand here instead. */
  otherEntries?: number[];
}

export const entriesOf = ({ entry, otherEntries = [] }: Spawn): number[] => [entry, ...otherEntries];

/** What opens a door from afar, and for how long. */
export interface DoorOpener {
  /** A character uses the `GameObjectSpawn` that `id` names, or a `Creature` of that id dies. */
  by: 'use' | 'death';
  id: number;
  openSeconds: number;
}

export interface GameObjectSpawn extends Spawn {
  /** For a door. Its own lock is another way to open it. */
  openers?: DoorOpener[];
  /** For a door that is open until something shuts it. */
  startsOpen?: true;
}

export interface CreatureSpawn extends Spawn {
  /** How far it strolls at random; 0 if it stands or patrols. */
  wanderYards: number;
  /** Walked in a loop; empty if it has none. */
  patrol: Waypoint[];
}

/** Of a pool's members, at most `limit` are in the world at a time. */
export interface SpawnPool {
  id: number;
  limit: number;
  /** A spawn or another pool. Those whose `percent` is 0 share what the others leave. */
  members: { kind: 'creature' | 'gameObject' | 'pool'; id: number; percent: number }[];
}

/** A tie between two `CreatureSpawn`s. A pack is all that such ties bring into one fight. */
export interface CreatureLink {
  spawn: number;
  leader: number;
  /** It joins its leader's fights. */
  helps: boolean;
  /** Its leader joins its fights. */
  calls: boolean;
  /** It walks with its leader. */
  follows: boolean;
  /** It comes back to life when its leader gives up a fight. */
  revives: boolean;
}

/** The way that a script walks a `Creature`, mostly while it is escorted. */
export interface ScriptedPath {
  id: number;
  points: Waypoint[];
}
