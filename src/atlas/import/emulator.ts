import type { Content } from '../content.ts';
import type { ClientTables } from './client-tables.ts';
import type { WorldDatabase } from './world-database.ts';

/** Counts one thing that does not reach the atlas, by a phrase that says what and why. */
export type LeaveOut = (what: string) => void;

export interface Sources {
  database: WorldDatabase;
  client: ClientTables;
  leaveOut: LeaveOut;
}

/** All that differs between emulators: a schema and the rules for reading it, and a navmesh's markings. */
export interface Emulator {
  name: string;
  /** A table that no other emulator's world database has. */
  ownTable: string;
  navmeshVersion: number;
  /** The `NavFlag` for a polygon that the emulator's generator marked so. */
  navFlagOf(area: number, flags: number): number;
  readContent(sources: Sources): Promise<Content>;
}
