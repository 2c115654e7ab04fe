import type { AtlasSource } from '../../src/atlas/atlas.ts';
import { type Content, type CreatureSpawn, emptyContent } from '../../src/atlas/content.ts';
import type { Tile } from '../../src/atlas/geometry.ts';
import { type Place, type Point, TILE_YARDS } from '../../src/atlas/space.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { moveTile } from '../../wasm/detour-tile.ts';
import { CHARACTER_SPELLS, EXPERIENCE_TO_NEXT, originsAt, SHAPES, TALENTS } from './content/characters.ts';
import { CLASS_ITEMS } from './content/class-items.ts';
import { ABILITIES, SKILLS } from './content/classes/abilities.ts';
import { ENCHANTMENTS } from './content/classes/enchantments.ts';
import { SUMMONED_CREATURES, SUMMONED_OBJECTS } from './content/classes/summons.ts';
import { bestiary } from './content/creatures.ts';
import { FACTION_TEMPLATES, FACTIONS } from './content/factions.ts';
import { MAILBOX } from './content/game-objects.ts';
import { GOODS, GOODS_SPELLS } from './content/goods/goods.ts';
import { GEAR_TABLES } from './content/goods/loot.ts';
import { RIDING, RIDING_ABILITIES } from './content/goods/riding.ts';
import { BANK_SLOT_COPPER, REPAIR } from './content/goods/upkeep.ts';
import { placeName } from './content/names.ts';
import { withPets } from './content/pets.ts';
import { RACES } from './content/races.ts';
import { STAGES } from './content/stages.ts';
import { townsfolk } from './content/townsfolk.ts';
import { LESSONS, TEACHING_SPELLS, TRAINERS } from './content/training.ts';
import { WORLD_SPELLS } from './content/world-spells.ts';
import { HOME_GRID } from './zone/cells.ts';
import type { Camp } from './zone/population.ts';
import { generateZone, type Landmark, type Zone } from './zone/zone.ts';

export const BOTS_PER_ZONE = 25;
const MAP = 0;
/** The game has no area of this id, so no server's script takes an interest in it. */
const AREA = 4000;
/** Zones beyond this many repeat the first ones, so that a large world bakes as fast as a small one. */
const LAYOUTS = 3;
/** Zones fill a square around the home tile, on every other row and column, and stop short of the map's edge. */
const MOST_ZONES = (HOME_GRID - 1) ** 2;
const SPAWN_IDS_PER_ZONE = 1000;

export function zoneCountFor(bots: number): number {
  const zones = Math.max(1, Math.ceil(bots / BOTS_PER_ZONE));
  if (!(zones <= MOST_ZONES)) {
    throw new InputError(`a generated world holds up to ${MOST_ZONES * BOTS_PER_ZONE} bots, not ${bots}`);
  }
  return zones;
}

/**
 * How many tiles north and west of the first a zone lies, whatever the size of the world. The servers send the
 * dead to the nearest graveyard; with an empty tile between zones, that is always their own.
 */
function tilesOut(zone: number): number[] {
  const ring = Math.floor(Math.sqrt(zone));
  const along = zone - ring ** 2;
  const steps = along <= ring ? [ring, along] : [2 * ring - along, ring];
  return steps.map((step) => (step % 2 === 1 ? step + 1 : 0 - step));
}

function placeIn<T extends Point>(zone: number, point: T): T {
  const [north, west] = tilesOut(zone);
  return { ...point, x: point.x + north * TILE_YARDS, y: point.y + west * TILE_YARDS };
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** The emulators read six digits of each number from their database, so a place has no more. */
function spotIn<T extends Point>(zone: number, point: T): T {
  const { x, y, z } = placeIn(zone, point);
  return { ...point, x: rounded(x, 1), y: rounded(y, 1), z: rounded(z, 2) };
}

const onMap = <T extends Point>(zone: number, point: T): T & Place => ({ ...spotIn(zone, point), map: MAP });

export type ZoneLayout = Record<Landmark, Place> & { camps: (Camp & Place)[] };

/** Where things are in one zone of a world, counting from 0. It needs no bake. */
export function zoneLayout(worldSeed: number, zone = 0): ZoneLayout {
  const { landmarks, camps } = generateZone(worldSeed, zone % LAYOUTS);
  const places = Object.entries(landmarks).map(([name, point]) => [name, onMap(zone, point)]);
  return { ...Object.fromEntries(places), camps: camps.map((camp) => onMap(zone, camp)) };
}

/** The distinct zones of a world. */
export const generateLayouts = (worldSeed: number, zoneCount: number): Zone[] =>
  Array.from({ length: Math.min(zoneCount, LAYOUTS) }, (_, layout) => generateZone(worldSeed, layout));

const spawnsIn = (zone: number, { inhabitants }: Zone): CreatureSpawn[] =>
  inhabitants.map((inhabitant, i) => ({
    ...onMap(zone, inhabitant),
    id: zone * SPAWN_IDS_PER_ZONE + i + 1,
    facing: rounded(inhabitant.facing, 3),
    patrol: inhabitant.patrol.map((stop) => spotIn(zone, stop)),
  }));

function contentOf(worldSeed: number, zones: Zone[]): Content {
  const random = seededRandom(worldSeed, 'content');
  const name = `Vale of ${placeName(random)}`;
  const { spells: creatureSpells, ...creatures } = bestiary(random);
  const town = townsfolk(random, STAGES);
  const each = (landmark: Landmark): (Place & { id: number })[] =>
    zones.map(({ landmarks }, zone) => ({ ...onMap(zone, landmarks[landmark]), id: zone + 1 }));
  const graveyards = each('graveyard');
  return {
    ...emptyContent(),
    realm: {
      source: `generated from world seed ${worldSeed}`,
      experienceToNext: EXPERIENCE_TO_NEXT,
      repair: REPAIR,
      bankSlotCopper: BANK_SLOT_COPPER,
    },
    maps: [{ id: MAP, name, kind: 'continent' }],
    areas: [{ id: AREA, name, map: MAP, zone: 0, exploreBit: 1, level: 0, flags: 0 }],
    graveyards,
    graveyardLinks: graveyards.map(({ id }) => ({ graveyard: id, from: 'area', id: AREA })),
    teleports: each('start').map((place) => ({ ...place, name: `start${place.id}` })),
    factions: FACTIONS,
    factionTemplates: FACTION_TEMPLATES,
    races: RACES,
    origins: originsAt(
      zones.map(({ landmarks, startFacing }, zone) => ({
        ...onMap(zone, landmarks.start),
        facing: rounded(startFacing, 3),
      })),
    ),
    spells: [...CHARACTER_SPELLS, ...GOODS_SPELLS, ...TEACHING_SPELLS, ...WORLD_SPELLS, ...creatureSpells],
    enchantments: ENCHANTMENTS,
    shapes: SHAPES,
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
    creatureSpawns: zones.flatMap((layout, zone) => spawnsIn(zone, layout)),
    referenceLoot: GEAR_TABLES,
    gameObjects: [MAILBOX, ...SUMMONED_OBJECTS],
    gameObjectSpawns: each('mailbox').map((place) => ({
      ...place,
      entry: MAILBOX.id,
      facing: 0,
      respawnSeconds: [60, 60],
    })),
  };
}

/** Repeats the layouts, each with its navmesh as baked on the home tile, over `zoneCount` tiles. */
export function assembleWorld(
  worldSeed: number,
  zoneCount: number,
  layouts: Zone[],
  navmeshes: Uint8Array[],
): AtlasSource {
  const zones = Array.from({ length: zoneCount }, (_, zone) => layouts[zone % LAYOUTS]);
  const models = layouts.flatMap((layout) => layout.models);
  function* tiles(): Iterable<Tile> {
    for (const [zone, { terrain, placements, models: own }] of zones.entries()) {
      const [north, west] = tilesOut(zone);
      const moved = placements.map(({ model, basis, origin }) => ({
        model: models.indexOf(own[model]),
        basis,
        origin: placeIn(zone, origin),
      }));
      yield {
        map: MAP,
        gridX: HOME_GRID - north,
        gridY: HOME_GRID - west,
        ground: { terrain, placements: moved },
        navmesh: moveTile(navmeshes[zone % LAYOUTS], -north, -west),
      };
    }
  }
  return { content: withPets(contentOf(worldSeed, zones)), models, tiles: tiles() };
}
