import type { Point } from '../../src/atlas/space.ts';
import type { Expedition } from '../../src/decision/dungeon/expedition.ts';

/** What a party could learn again only by walking back: corpses vanish. Each member's shelf entry has it. */
export interface RunNotes {
  map: number;
  /** Where each kind of creature was last seen dead. */
  slain: [creature: number, at: Point][];
  /** Spawns. */
  dead: number[];
}

export const notesOf = ({ map, slain, dead }: Expedition): RunNotes => ({
  map,
  slain: [...slain],
  dead: [...dead],
});

/** The party checks them against what it sees, as it does after a wipe: the instance may have been reset. */
export function recall(expedition: Expedition, notes: RunNotes, nowMs: number): void {
  if (notes.map !== expedition.map) return;
  Object.assign(expedition, { slain: new Map(notes.slain), dead: new Set(notes.dead), returnedAtMs: nowMs });
}
