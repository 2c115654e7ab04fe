import type { Content } from '../../../src/atlas/content.ts';

export const EMULATORS = ['cmangos', 'vmangos'] as const;
export type Emulator = (typeof EMULATORS)[number];

export type Value = number | string;

/** A list fills columns that follow each other: `Effect: [6, 2]` is `Effect1` and `Effect2`. */
export type Row = Record<string, Value | Value[]>;

/**
 * Rows by the name of a table or a `.dbc` file. Where the emulators differ, the name of a table or column is
 * written `CMaNGOS's|vMaNGOS's`, and a side is left empty where that emulator has no such thing.
 *
 *     { creature: [{ guid: 1, 'spawndist|wander_distance': 5, 'spawnMask|': 1 }] }
 */
export type Tables = Record<string, Row[]>;

export type Mapping = (content: Content) => Tables;

/** vMaNGOS keeps rows for many clients and patches side by side. */
export const BUILD = { '|build': 5875 };
export const EVERY_BUILD = { '|build_min': 0, '|build_max': 5875 };
export const EVERY_PATCH = { '|patch_min': 0, '|patch_max': 10 };

/** Empty if the emulator has no such table or column. */
export function nameOn(emulator: Emulator, name: string): string {
  const names = name.split('|');
  return names[names.length === 1 ? 0 : EMULATORS.indexOf(emulator)];
}

/** What one emulator gets of some mappings' rows, under its own names. */
export function tablesFor(emulator: Emulator, parts: Tables[]): Map<string, Row[]> {
  const own = <T>(record: Record<string, T>): [string, T][] =>
    Object.entries(record)
      .map(([name, value]): [string, T] => [nameOn(emulator, name), value])
      .filter(([name]) => name !== '');
  const tables = new Map<string, Row[]>();
  for (const [name, rows] of parts.flatMap(own)) {
    tables.set(name, (tables.get(name) ?? []).concat(rows.map((row) => Object.fromEntries(own(row)))));
  }
  return tables;
}

/** Stops the export at a value that a mapping reads, but has no way to write. */
export function unexportable(what: string): never {
  throw new Error(`the export cannot write ${what}`);
}
