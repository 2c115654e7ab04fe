import { Atlas } from '../../../../src/atlas/atlas.ts';
import type { Content } from '../../../../src/atlas/content.ts';
import { readFactions } from '../../../../src/atlas/import/content/factions.ts';
import { readLocks } from '../../../../src/atlas/import/content/game-objects.ts';
import { readSpells } from '../../../../src/atlas/import/content/spells.ts';
import type { Sources } from '../../../../src/atlas/import/emulator.ts';

/** What SQL files name but do not describe, since it lies in the game's own tables. */
export type GameTables = Pick<Content, 'spells' | 'factionTemplates' | 'locks'>;

export const NO_GAME_TABLES: GameTables = { spells: [], factionTemplates: [], locks: [] };

export const gameTablesOfDbc = async (sources: Sources): Promise<GameTables> => ({
  spells: await readSpells(sources, { abilities: [], talents: [] }),
  factionTemplates: (await readFactions(sources)).factionTemplates,
  locks: await readLocks(sources),
});

export function gameTablesOfAtlas(path: string): GameTables {
  const atlas = Atlas.open(path);
  try {
    return {
      spells: atlas.table('spells'),
      factionTemplates: atlas.table('factionTemplates'),
      locks: atlas.table('locks'),
    };
  } finally {
    atlas.close();
  }
}
