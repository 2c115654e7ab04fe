import type { Creature, EmulatorName } from '../content.ts';
import type { Tables, Views } from './tables/tables.ts';

/** Counts one thing that does not reach the atlas, by a phrase that says what and why. */
export type LeaveOut = (what: string) => void;

export interface Sources {
  tables: Tables;
  leaveOut: LeaveOut;
}

export type Figures = Pick<Creature, 'level' | 'health' | 'mana' | 'damage' | 'armor'>;

/** All that differs between emulators: where each table is kept, and how strong a creature comes out. */
export interface Emulator {
  name: EmulatorName;
  /** A table that no other emulator's world database has. */
  ownTable: string;
  /** Within the data folder. */
  dbcFolder: string;
  /** Whether its database holds the content of several patches. */
  hasPatches: boolean;
  /** The readers ask in CMaNGOS's names. `patch` is counted as `WowPatch` is. */
  views(patch: number): Views;
  /** By creature, with the server's rates at 1. */
  readFigures(tables: Tables): Promise<Map<number, Figures>>;
}
