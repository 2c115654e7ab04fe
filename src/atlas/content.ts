import type { Ability, Lesson, Origin, Race, Skill, Talent } from './content/characters.ts';
import type { Creature, CreatureTactics } from './content/creatures.ts';
import type { Faction, FactionTemplate } from './content/factions.ts';
import type { GameObject, Lock } from './content/game-objects.ts';
import type { Item } from './content/items.ts';
import type { LootTable } from './content/loot.ts';
import type { PetFamily, PetKind } from './content/pets.ts';
import type {
  Area,
  AreaTrigger,
  Graveyard,
  GraveyardLink,
  Instance,
  Teleport,
  WorldMap,
} from './content/places.ts';
import type { Quest } from './content/quests.ts';
import type { GossipMenu, RepairRates, Trainer, Vendor } from './content/services.ts';
import type {
  CreatureLink,
  CreatureSpawn,
  GameObjectSpawn,
  ScriptedPath,
  SpawnPool,
} from './content/spawns.ts';
import type { Lift, Ship, TaxiNode, TaxiPath } from './content/transport.ts';
import type { Enchantment, Shape, Spell } from './spells.ts';

export * from './content/characters.ts';
export * from './content/conditions.ts';
export * from './content/creatures.ts';
export * from './content/factions.ts';
export * from './content/game-objects.ts';
export * from './content/items.ts';
export * from './content/loot.ts';
export * from './content/measures.ts';
export * from './content/pets.ts';
export * from './content/places.ts';
export * from './content/quests.ts';
export * from './content/services.ts';
export * from './content/spawns.ts';
export * from './content/transport.ts';

export type EmulatorName = 'CMaNGOS' | 'vMaNGOS' | 'MaNGOS Zero';

export interface Realm {
  /** What the atlas was made from, for people to read. */
  source: string;
  /** The experience that leads from each level to the next, from level 1. */
  experienceToNext: number[];
  /** The server that it was imported from; a generated world has none. */
  emulator?: EmulatorName;
  repair?: RepairRates;
  /** The price of each of the bank's bag slots, in the order that they are sold. */
  bankSlotCopper?: number[];
}

/**
 * Everything in an atlas but its geometry. Each entry is stored, and read, on its own. Throughout, an optional
 * field is absent where it would be 0, false or empty.
 */
export interface Content {
  realm: Realm;
  maps: WorldMap[];
  areas: Area[];
  areaTriggers: AreaTrigger[];
  instances: Instance[];
  graveyards: Graveyard[];
  graveyardLinks: GraveyardLink[];
  teleports: Teleport[];
  factions: Faction[];
  factionTemplates: FactionTemplate[];
  races: Race[];
  origins: Origin[];
  spells: Spell[];
  enchantments: Enchantment[];
  shapes: Shape[];
  lessons: Lesson[];
  talents: Talent[];
  skills: Skill[];
  abilities: Ability[];
  items: Item[];
  creatures: Creature[];
  creatureTactics: CreatureTactics[];
  creatureSpawns: CreatureSpawn[];
  creatureLinks: CreatureLink[];
  petFamilies: PetFamily[];
  petKinds: PetKind[];
  scriptedPaths: ScriptedPath[];
  gameObjects: GameObject[];
  gameObjectSpawns: GameObjectSpawn[];
  spawnPools: SpawnPool[];
  locks: Lock[];
  creatureLoot: LootTable[];
  skinningLoot: LootTable[];
  pickpocketLoot: LootTable[];
  gameObjectLoot: LootTable[];
  /** By the `Item` that is opened. */
  itemLoot: LootTable[];
  disenchantLoot: LootTable[];
  /** By `Area`. */
  fishingLoot: LootTable[];
  referenceLoot: LootTable[];
  quests: Quest[];
  trainers: Trainer[];
  vendors: Vendor[];
  gossipMenus: GossipMenu[];
  taxiNodes: TaxiNode[];
  taxiPaths: TaxiPath[];
  ships: Ship[];
  lifts: Lift[];
}

/** Every table, empty, so that a producer lists only those it fills: `{ ...emptyContent(), realm, maps }`. */
export const emptyContent = (): Omit<Content, 'realm'> => ({
  maps: [],
  areas: [],
  areaTriggers: [],
  instances: [],
  graveyards: [],
  graveyardLinks: [],
  teleports: [],
  factions: [],
  factionTemplates: [],
  races: [],
  origins: [],
  spells: [],
  enchantments: [],
  shapes: [],
  lessons: [],
  talents: [],
  skills: [],
  abilities: [],
  items: [],
  creatures: [],
  creatureTactics: [],
  creatureSpawns: [],
  creatureLinks: [],
  petFamilies: [],
  petKinds: [],
  scriptedPaths: [],
  gameObjects: [],
  gameObjectSpawns: [],
  spawnPools: [],
  locks: [],
  creatureLoot: [],
  skinningLoot: [],
  pickpocketLoot: [],
  gameObjectLoot: [],
  itemLoot: [],
  disenchantLoot: [],
  fishingLoot: [],
  referenceLoot: [],
  quests: [],
  trainers: [],
  vendors: [],
  gossipMenus: [],
  taxiNodes: [],
  taxiPaths: [],
  ships: [],
  lifts: [],
});
