import { type Content, emptyContent, type GameObject, type Graveyard } from '../../content.ts';
import { NavFlag } from '../../geometry.ts';
import type { Emulator, Sources } from '../emulator.ts';
import { byId } from '../rows.ts';
import { readCreatures } from './creatures.ts';
import { readItems, readLoot } from './items.ts';
import { readExperienceToNext, readOrigins } from './origins.ts';
import { readCreatureSpawns, readGameObjectSpawns } from './spawns.ts';
import { readLessons, readSpells } from './spells.ts';

/** CMaNGOS classic. */
export const cmangos: Emulator = {
  name: 'CMaNGOS',
  ownTable: 'spawn_group',
  navmeshVersion: 8,
  // Its flags are the atlas's own, but a hand-placed link between polygons carries all of them.
  navFlagOf: (_area, flags) => Object.values(NavFlag).find((flag) => flags & flag) ?? NavFlag.harmful,
  readContent,
};

async function readContent(sources: Sources): Promise<Content> {
  const { database, client } = sources;
  const [version] = await database.rows('db_version', 'version:text');
  const spells = await readSpells(sources);
  const spellsById = byId(spells);
  const items = await readItems(sources, spellsById);
  const itemsById = byId(items);
  const creatures = await readCreatures(sources, spellsById);
  const gameObjects = await readGameObjects(sources);
  return {
    ...emptyContent(),
    realm: {
      source: version ? `CMaNGOS: ${version.version}` : 'CMaNGOS',
      experienceToNext: await readExperienceToNext(sources),
    },
    maps: client.maps,
    factionTemplates: client.factionTemplates,
    races: client.races,
    origins: await readOrigins(sources, spellsById, itemsById),
    spells,
    lessons: await readLessons(sources, spellsById),
    items,
    creatures,
    creatureSpawns: await readCreatureSpawns(sources, byId(creatures)),
    creatureLoot: await readLoot(sources, 'creature_loot_template', itemsById),
    referenceLoot: await readLoot(sources, 'reference_loot_template', itemsById),
    gameObjects,
    gameObjectSpawns: await readGameObjectSpawns(sources, byId(gameObjects)),
    graveyards: await readGraveyards(sources),
  };
}

async function readGameObjects({ database }: Sources): Promise<GameObject[]> {
  const rows = await database.rows('gameobject_template', 'entry type name:text displayId data:0-23');
  return rows.map(({ entry, ...rest }) => ({ id: entry, ...rest }));
}

/** Safe places also serve as battleground starts; a graveyard is one that some zone sends its dead to. */
async function readGraveyards({ database }: Sources): Promise<Graveyard[]> {
  const linked = new Set((await database.rows('game_graveyard_zone', 'id')).map((row) => row.id));
  return (await database.rows('world_safe_locs', 'id map x y z')).filter((place) => linked.has(place.id));
}
