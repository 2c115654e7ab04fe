import type { AtlasSource } from '../../src/atlas/atlas.ts';
import { type Content, emptyContent } from '../../src/atlas/content.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { CHARACTER_SPELLS, EXPERIENCE_TO_NEXT, originsAt, SHAPES, TALENTS } from './content/characters.ts';
import { CLASS_ITEMS } from './content/class-items.ts';
import { ABILITIES, SKILLS } from './content/classes/abilities.ts';
import { ENCHANTMENTS } from './content/classes/enchantments.ts';
import { SUMMONED_CREATURES, SUMMONED_OBJECTS, TRAP_LOCK } from './content/classes/summons.ts';
import { bestiary } from './content/creatures.ts';
import { FACTION_TEMPLATES, FACTIONS } from './content/factions.ts';
import { MAILBOX } from './content/game-objects.ts';
import { GOODS, GOODS_SPELLS } from './content/goods/goods.ts';
import { GEAR_TABLES } from './content/goods/loot.ts';
import { RIDING, RIDING_ABILITIES } from './content/goods/riding.ts';
import { BANK_SLOT_COPPER, REPAIR } from './content/goods/upkeep.ts';
import { withPets } from './content/pets.ts';
import { professions, withRawMaterials } from './content/professions/professions.ts';
import { RACES } from './content/races.ts';
import { STAGES } from './content/stages.ts';
import { townsfolk } from './content/townsfolk.ts';
import { LESSONS, TEACHING_SPELLS, TRAINERS } from './content/training.ts';
import { WORLD_SPELLS } from './content/world-spells.ts';
import { type Dungeon, dungeonRows, withShells } from './dungeon/dungeon.ts';
import { geographyOf, geometryOf, startsIn } from './geography.ts';
import { LAYOUTS, type Plot } from './plots.ts';
import { withQuests } from './quests/quests.ts';
import { withRows } from './tables.ts';
import { flights } from './ways/flights.ts';
import { harbourWays } from './ways/harbours.ts';
import { generateHarbour } from './zone/harbour.ts';
import { generateLayout } from './zone/zone.ts';
import { type Addition, type AnyLayout, type Zone, zonesOf } from './zones.ts';

const ADDITIONS: Addition[] = [flights, harbourWays, professions];

/** The layouts that the plots use. */
export const generateLayouts = (worldSeed: number, plots: Plot[]): AnyLayout[] =>
  Array.from(new Set(plots.map(({ layout }) => layout)), (_, index) =>
    (index < LAYOUTS ? generateLayout : generateHarbour)(worldSeed, index),
  );

function contentOf(worldSeed: number, zones: Zone[]): Content {
  const random = seededRandom(worldSeed, 'content');
  const { spells: creatureSpells, ...creatures } = bestiary(random);
  const town = townsfolk(random, STAGES);
  return {
    ...emptyContent(),
    realm: {
      source: `generated from world seed ${worldSeed}`,
      experienceToNext: EXPERIENCE_TO_NEXT,
      repair: REPAIR,
      bankSlotCopper: BANK_SLOT_COPPER,
    },
    ...geographyOf(worldSeed, zones),
    factions: FACTIONS,
    factionTemplates: FACTION_TEMPLATES,
    races: RACES,
    origins: originsAt(startsIn(zones)),
    spells: [...CHARACTER_SPELLS, ...GOODS_SPELLS, ...TEACHING_SPELLS, ...WORLD_SPELLS, ...creatureSpells],
    enchantments: ENCHANTMENTS,
    shapes: SHAPES,
    locks: [TRAP_LOCK],
    talents: TALENTS,
    lessons: LESSONS,
    trainers: [...TRAINERS, ...town.trainers],
    vendors: town.vendors,
    gossipMenus: town.gossipMenus,
    skills: [...SKILLS, RIDING],
    abilities: [...ABILITIES, ...RIDING_ABILITIES],
    items: [...GOODS, ...CLASS_ITEMS],
    ...creatures,
    creatures: [...creatures.creatures, ...town.creatures, ...SUMMONED_CREATURES],
    referenceLoot: GEAR_TABLES,
    gameObjects: [MAILBOX, ...SUMMONED_OBJECTS],
  };
}

export function assembleWorld(
  worldSeed: number,
  plots: Plot[],
  layouts: AnyLayout[],
  navmeshes: Uint8Array[],
  dungeons: Dungeon[] = [],
): AtlasSource {
  const zones = zonesOf(worldSeed, plots, layouts);
  const additions = ADDITIONS.map((addition) => addition(zones, worldSeed));
  const settled = withPets(withRows(contentOf(worldSeed, zones), additions));
  const content = withQuests(settled, zones, worldSeed, dungeons);
  const stocked = withRawMaterials(content, zones);
  const delved = withRows(stocked, dungeonRows(dungeons, zones, stocked));
  return { content: delved, ...withShells(geometryOf(zones, layouts, navmeshes), dungeons) };
}
