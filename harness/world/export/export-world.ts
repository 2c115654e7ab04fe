import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { InputError, messageOf } from '../../../src/runtime/input-error.ts';
import { asPlayed } from '../quests/flaws.ts';
import { allTablesOf } from '../tables.ts';
import { usingAll } from './coverage.ts';
import { writeDbcFiles } from './dbc-files.ts';
import { writeGeometry } from './geometry/write-geometry.ts';
import { type Emulator, type Mapping, tablesFor } from './rows.ts';
import { auctionHouses } from './tables/auction-houses.ts';
import { characters } from './tables/characters.ts';
import { creatures } from './tables/creatures.ts';
import { dungeons } from './tables/dungeons.ts';
import { escorts } from './tables/escorts.ts';
import { factions } from './tables/factions.ts';
import { gossip } from './tables/gossip.ts';
import { idleScripts } from './tables/idle-scripts.ts';
import { items } from './tables/items.ts';
import { pets } from './tables/pets.ts';
import { places } from './tables/places.ts';
import { professions } from './tables/professions.ts';
import { quests } from './tables/quests.ts';
import { scaffolding } from './tables/scaffolding.ts';
import { services } from './tables/services.ts';
import { skills } from './tables/skills.ts';
import { spawns } from './tables/spawns.ts';
import { spellRules } from './tables/spell-rules.ts';
import { spells } from './tables/spells.ts';
import { tactics } from './tables/tactics.ts';
import { talents } from './tables/talents.ts';
import { transport } from './tables/transport.ts';
import { worldSql } from './world-sql.ts';

/** Tables are loaded in this order. Creatures come before their spawns, for the sake of the SQL's guard. */
const MAPPINGS: Mapping[] = [
  places,
  factions,
  characters,
  skills,
  spells,
  spellRules,
  talents,
  items,
  creatures,
  tactics,
  services,
  gossip,
  quests,
  escorts,
  spawns,
  dungeons,
  pets,
  professions,
  transport,
  auctionHouses,
  scaffolding,
  idleScripts,
];

const MARKER = '.botsys-export';
const UNFINISHED = '.unfinished';
export const DATA_FOLDER = 'data';
export const SQL_FILE = 'world.sql';

/** Makes `out` an export's folder, unless it holds anything else already. */
export async function claimFolder(out: string): Promise<void> {
  try {
    await mkdir(out, { recursive: true });
    const names = await readdir(out);
    if (names.length > 0 && !names.includes(MARKER))
      throw new Error('it is not empty, and not an earlier export');
    await writeFile(
      join(out, MARKER),
      `botsys export replaces ${DATA_FOLDER} and ${SQL_FILE} in this folder.\n`,
    );
  } catch (error) {
    throw new InputError(`cannot export to ${out}: ${messageOf(error)}`);
  }
}

/**
 * Writes a generated world as `out/data`, an emulator's data folder, and `out/world.sql`. An earlier export
 * stays whole until the new one is.
 *
 *     await exportWorld(await loadWorld({ worldSeed: 1, bots: 20, cacheFolder }), 'cmangos', 'my-world');
 */
export async function exportWorld(atlas: Atlas, emulator: Emulator, out: string): Promise<void> {
  const whole = allTablesOf(asPlayed(atlas));
  // Decks go out with the geometry.
  const bare = <Row extends object>(row: Row): Row => ({ ...row, deck: undefined });
  const rows = { ...whole, ships: whole.ships.map(bare), lifts: whole.lifts.map(bare) };
  const { source, tables } = usingAll(rows, (content) => ({
    source: content.realm.source,
    tables: tablesFor(
      emulator,
      MAPPINGS.map((mapping) => mapping(content)),
    ),
  }));

  await claimFolder(out);
  const unfinished = join(out, UNFINISHED);
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  await remove(unfinished);
  await writeDbcFiles(tables, emulator, join(unfinished, DATA_FOLDER));
  await writeGeometry(atlas, emulator, join(unfinished, DATA_FOLDER));
  await writeFile(join(unfinished, SQL_FILE), worldSql(tables, emulator, source));
  for (const name of [DATA_FOLDER, SQL_FILE]) {
    await remove(join(out, name));
    await rename(join(unfinished, name), join(out, name));
  }
  await remove(unfinished);
}
