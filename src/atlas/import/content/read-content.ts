import type { Content, WorldMap } from '../../content.ts';
import type { Emulator, Sources } from '../emulator.ts';
import { byId } from '../rows.ts';
import { readAbilities } from './abilities.ts';
import { readConditions } from './conditions.ts';
import { readCreatures } from './creatures.ts';
import { withDoors } from './doors.ts';
import { readFactions } from './factions.ts';
import { readFees } from './fees.ts';
import { readGameObjects, readLocks } from './game-objects.ts';
import { readGossip } from './gossip.ts';
import { readInstances } from './instances.ts';
import { readItems } from './items.ts';
import { readLinks, withLeadersPatrols } from './links.ts';
import { readLoot } from './loot.ts';
import { readExperienceToNext, readOrigins } from './origins.ts';
import { readPets } from './pets.ts';
import { readPlaces } from './places.ts';
import { readPools } from './pools.ts';
import { readQuestEvents } from './quest-events.ts';
import { readQuests } from './quests.ts';
import { readScripts } from './scripts.ts';
import { readTrainers, readVendors } from './services.ts';
import { readSpawnGroups } from './spawn-groups.ts';
import { readCreatureSpawns, readGameObjectSpawns, readScriptedPaths } from './spawns.ts';
import { readEnchantments, readShapes } from './spell-rules.ts';
import { readSpells } from './spells.ts';
import { readTransport } from './transport.ts';

const STEPS = 7;

/** Reads each subject after those that it refers to. `onStep` is called as each of the long ones ends. */
export async function readContent(
  sources: Sources,
  emulator: Emulator,
  maps: WorldMap[],
  onStep: (done: number, total: number) => void,
): Promise<Content> {
  let done = 0;
  const step = (): void => onStep(done++, STEPS);

  step();
  const conditionOf = await readConditions(sources);
  const places = await readPlaces(sources, conditionOf);
  const factions = await readFactions(sources);
  const abilities = await readAbilities(sources);
  const spells = await readSpells(sources, abilities);
  step();
  const items = await readItems(sources, byId(spells));
  step();
  const { creatures, creatureTactics } = await readCreatures(
    sources,
    byId(spells),
    await emulator.readFigures(sources.tables),
  );
  const gameObjects = await readGameObjects(sources);
  const stock = { spells: byId(spells), items: byId(items), creatures: byId(creatures), conditionOf };
  step();
  const loot = await readLoot(sources, stock.items, conditionOf);
  step();
  const groups = await readSpawnGroups(sources);
  const setting = { maps: byId(maps), groups };
  const loneSpawns = await readCreatureSpawns(sources, { ...setting, templates: stock.creatures });
  const creatureLinks = await readLinks(sources, loneSpawns, groups);
  const creatureSpawns = withLeadersPatrols(loneSpawns, creatureLinks);
  step();
  const placed = await readGameObjectSpawns(sources, { ...setting, templates: byId(gameObjects) });
  const gameObjectSpawns = await withDoors(sources, placed, gameObjects);
  step();
  const [release] = await sources.tables.rows('db_version', 'version:text');
  const known = { maps, ...places, items, creatures, creatureSpawns, gameObjects, gameObjectSpawns, ...loot };
  const scripts = await readScripts(sources);
  const standing = new Set(
    creatureSpawns.flatMap(({ entry, otherEntries = [] }) => [entry, ...otherEntries]),
  );
  const speakers = creatures.filter(({ id }) => standing.has(id));
  const { gossipMenus, talks } = await readGossip(sources, stock, scripts, speakers);
  const scriptedPaths = await readScriptedPaths(sources, stock.creatures);
  const eventOf = await readQuestEvents(sources, { ...known, ...factions, scriptedPaths }, scripts);
  const content: Content = {
    realm: {
      source: release ? `${emulator.name}: ${release.version}` : emulator.name,
      emulator: emulator.name,
      experienceToNext: await readExperienceToNext(sources),
      ...(await readFees(sources)),
    },
    ...known,
    ...factions,
    ...abilities,
    spells,
    enchantments: await readEnchantments(sources),
    shapes: await readShapes(sources),
    creatureTactics,
    creatureLinks,
    ...(await readPets(sources)),
    origins: await readOrigins(sources, { ...factions, ...abilities }, stock.spells, stock.items),
    instances: await readInstances(sources, known),
    scriptedPaths,
    spawnPools: await readPools(sources, known, groups),
    locks: await readLocks(sources),
    quests: await readQuests(sources, known, { conditionOf, talks, eventOf }),
    ...(await readTrainers(sources, stock)),
    vendors: await readVendors(sources, stock),
    gossipMenus,
    ...(await readTransport(sources, gameObjects)),
  };
  step();
  return content;
}
