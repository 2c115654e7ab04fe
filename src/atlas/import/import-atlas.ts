import { writeAtlas } from '../atlas.ts';
import type { Content } from '../content.ts';
import type { Tile } from '../geometry.ts';
import { readClientTables } from './client-tables.ts';
import { DataFolder } from './data-folder.ts';
import type { Emulator, Sources } from './emulator.ts';
import { type Geometry, openGeometry } from './geometry/open-geometry.ts';
import { emulatorOf, refuseForeignFolder } from './recognise.ts';
import { WorldDatabase } from './world-database.ts';

export interface ImportOptions {
  /** The folder that holds `dbc`, `maps` and `mmaps`. */
  serverData: string;
  /** `mysql://user:password@host:port/database`, of the world database. */
  databaseUrl: string;
  out: string;
  onProgress?: (progress: ImportProgress) => void;
}

export interface ImportProgress {
  stage: 'database' | 'tiles';
  done: number;
  total: number;
}

export interface ImportSummary {
  source: string;
  /** How many rows each table of the atlas has, and how many tiles of each kind there are. */
  found: Record<Exclude<keyof Content, 'realm'> | keyof Geometry['found'], number>;
  /** Counts by a phrase that says what and why, such as "creature spawns on an unknown map". */
  leftOut: Record<string, number>;
}

/**
 * Makes an atlas of an emulator's realm. Any fault in the input is an `InputError`, and leaves `out` as it was.
 *
 *     await importAtlas({ serverData: 'data', databaseUrl: 'mysql://me:secret@localhost/world', out: 'realm.atlas' });
 */
export async function importAtlas({
  serverData,
  databaseUrl,
  out,
  onProgress,
}: ImportOptions): Promise<ImportSummary> {
  const leftOut: Record<string, number> = {};
  const leaveOut = (what: string): void => {
    leftOut[what] = (leftOut[what] ?? 0) + 1;
  };

  const folder = new DataFolder(serverData);
  await refuseForeignFolder(folder);
  const client = await readClientTables(folder);
  const geometry = await openGeometry(folder, new Set(client.maps.map((map) => map.id)), leaveOut);

  onProgress?.({ stage: 'database', done: 0, total: 1 });
  const { content } = await readDatabase(databaseUrl, { client, leaveOut });
  onProgress?.({ stage: 'database', done: 1, total: 1 });

  async function* tiles(): AsyncIterable<Tile> {
    let done = 0;
    for await (const tile of geometry.tiles) {
      yield tile;
      onProgress?.({ stage: 'tiles', done: ++done, total: geometry.tileCount });
    }
  }
  await writeAtlas(out, { content, models: geometry.models, tiles: tiles() });

  const { realm, ...tables } = content;
  const found = {
    ...Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length])),
    ...geometry.found,
  };
  return { source: realm.source, found: found as ImportSummary['found'], leftOut };
}

async function readDatabase(
  url: string,
  sources: Omit<Sources, 'database'>,
): Promise<{ emulator: Emulator; content: Content }> {
  const database = await WorldDatabase.open(url);
  try {
    const emulator = await emulatorOf(database);
    return { emulator, content: await emulator.readContent({ ...sources, database }) };
  } finally {
    await database.close();
  }
}
