import { InputError } from '../../runtime/input-error.ts';
import { writeAtlas } from '../atlas.ts';
import { checkReplaceable } from '../atlas-file.ts';
import type { Content } from '../content.ts';
import type { Tile } from '../geometry.ts';
import { readMaps } from './content/places.ts';
import { readContent } from './content/read-content.ts';
import { DataFolder } from './data-folder.ts';
import type { LeaveOut } from './emulator.ts';
import { addDecks } from './geometry/decks.ts';
import { type Geometry, openGeometry } from './geometry/open-geometry.ts';
import { LAST_PATCH, PATCHES, type Patch } from './patches.ts';
import { emulatorOf, emulatorOfListing, refuseMismatch } from './recognise.ts';
import { Tables } from './tables/tables.ts';
import { WorldDatabase } from './tables/world-database.ts';

export interface ImportOptions {
  /** The folder that the emulator's `DataDir` names. */
  serverData: string;
  /** `mysql://user:password@host:port/database`, of the world database. */
  databaseUrl: string;
  out: string;
  /** For vMaNGOS, the patch that its `WowPatch` names; 1.12 by default. */
  patch?: Patch;
  onProgress?: (progress: ImportProgress) => void;
}

interface ImportProgress {
  stage: 'database' | 'tiles';
  done: number;
  total: number;
}

export interface ImportSummary {
  source: string;
  /** How many rows each table of the atlas has, and how much geometry there is. */
  found: Record<Exclude<keyof Content, 'realm'> | keyof Geometry['found'], number>;
  /** Counts by a phrase that says what and why, such as "creature spawns on an unknown map". */
  leftOut: Record<string, number>;
}

/**
 * Makes an atlas of an emulator's realm. Any fault in the input is an `InputError`, and leaves `out` as it was.
 *
 *     await importAtlas({ serverData: 'data', databaseUrl: 'mysql://me:secret@localhost/world', out: 'realm.atlas' });
 */
export async function importAtlas(options: ImportOptions): Promise<ImportSummary> {
  await checkReplaceable(options.out);
  const leftOut: Record<string, number> = {};
  const leaveOut = (what: string): void => {
    leftOut[what] = (leftOut[what] ?? 0) + 1;
  };
  const database = new WorldDatabase(options.databaseUrl);
  const { content, geometry } = await readRealm(database, options, leaveOut).finally(() => database.close());

  async function* tiles(): AsyncIterable<Tile> {
    let done = 0;
    for await (const tile of geometry.tiles) {
      yield tile;
      options.onProgress?.({ stage: 'tiles', done: ++done, total: geometry.tileCount });
    }
  }
  await writeAtlas(options.out, { content, models: geometry.models, tiles: tiles() });

  const { realm, ...tables } = content;
  const found = {
    ...geometry.found,
    ...Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length])),
  };
  return { source: realm.source, found: found as ImportSummary['found'], leftOut };
}

async function readRealm(
  database: WorldDatabase,
  { serverData, patch = LAST_PATCH, onProgress }: ImportOptions,
  leaveOut: LeaveOut,
): Promise<{ content: Content; geometry: Geometry }> {
  const folder = new DataFolder(serverData);
  const listing = await folder.list();
  const emulator = await emulatorOf(database);
  refuseMismatch(folder, emulatorOfListing(listing), database, emulator);
  if (patch !== LAST_PATCH && !emulator.hasPatches) {
    throw new InputError(
      `${database.name} belongs to ${emulator.name}, which has no content for patch ${patch}`,
    );
  }

  const tables = new Tables(database, folder, emulator.dbcFolder, emulator.views(PATCHES.indexOf(patch)));
  const sources = { tables, leaveOut };
  const maps = await readMaps(sources);
  const geometry = await openGeometry(folder, new Set(maps.map((map) => map.id)), leaveOut);
  refuseMismatch(folder, geometry.emulator, database, emulator);

  const content = await readContent(sources, emulator, maps, (done, total) =>
    onProgress?.({ stage: 'database', done, total }),
  );
  await addDecks(content, folder, leaveOut);
  return { content, geometry };
}
