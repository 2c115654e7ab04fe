import type { Place, Point } from './space.ts';
import type { Spell } from './spells.ts';

/** Both ends included. For a creature's health and mana, the values at its lowest and highest level. */
export type Range = [low: number, high: number];

export type Attributes = Record<'strength' | 'agility' | 'stamina' | 'intellect' | 'spirit', number>;

export interface WorldMap {
  id: number;
  name: string;
  kind: 'continent' | 'dungeon' | 'raid' | 'battleground';
}

/** A row of FactionTemplate.dbc. Group bits: 1 players, 2 Alliance, 4 Horde, 8 monsters. */
export interface FactionTemplate {
  id: number;
  faction: number;
  groups: number;
  friendlyGroups: number;
  hostileGroups: number;
  enemies: number[];
  friends: number[];
}

export const CreatureRank = { normal: 0, elite: 1, rareElite: 2, boss: 3, rare: 4 } as const;
export const CreatureType = {
  beast: 1,
  elemental: 4,
  undead: 6,
  humanoid: 7,
  critter: 8,
  totem: 11,
} as const;

export interface Creature {
  id: number;
  name: string;
  displayId: number;
  level: Range;
  rank: number;
  type: number;
  factionTemplate: number;
  npcFlags: number;
  unitFlags: number;
  health: Range;
  mana: Range;
  /** Of one melee swing, attack power included. */
  damage: Range;
  swingMs: number;
  armor: number;
  walkSpeed: number;
  runSpeed: number;
  /** How near an enemy of its own level may come before it attacks; 0 if it never starts a fight. */
  aggroYards: number;
  /** Scales the experience that its level is worth; 0 for none. */
  experienceRate: number;
  copper: Range;
  /** A `LootTable`, or 0. */
  loot: number;
  spells: number[];
}

export interface Waypoint extends Point {
  waitMs: number;
}

export interface Spawn extends Place {
  id: number;
  /** The `Creature` or `GameObject` that stands here. */
  entry: number;
  facing: number;
  respawnSeconds: Range;
}

export interface CreatureSpawn extends Spawn {
  /** How far it strolls at random; 0 if it stands or patrols. */
  wanderYards: number;
  /** Walked in a loop; empty if it has none. */
  patrol: Waypoint[];
}

export const GameObjectType = { door: 0, button: 1, chest: 3, scenery: 5, mailbox: 19 } as const;

export interface GameObject {
  id: number;
  name: string;
  displayId: number;
  type: number;
  /** Meant as the emulators' `data0` and following columns are, by type. */
  data: number[];
}

export const ItemClass = {
  consumable: 0,
  container: 1,
  weapon: 2,
  armor: 4,
  tradeGoods: 7,
  quest: 12,
  junk: 15,
} as const;

export interface Item {
  id: number;
  name: string;
  displayId: number;
  class: number;
  subclass: number;
  quality: number;
  inventoryType: number;
  level: number;
  requiredLevel: number;
  stackSize: number;
  /** How many one character may own; 0 for no limit. */
  maxCount: number;
  bagSlots: number;
  buyCopper: number;
  sellCopper: number;
  damage: Range;
  swingMs: number;
  armor: number;
  attributes: Partial<Attributes>;
  /** `slot` is the place among the item's five spells, which a client names when it uses the item. */
  use?: {
    spell: number;
    slot: number;
    consumed: boolean;
    cooldownMs: number;
    category: number;
    categoryCooldownMs: number;
  };
}

export interface Drop {
  /** An item, or with `reference` a table of `referenceLoot` that is rolled `count[1]` times. */
  id: number;
  reference: boolean;
  /** 0 within a group shares out what the group's other drops leave. */
  percent: number;
  /** At most one drop of a group falls; 0 for none. */
  group: number;
  count: Range;
  questOnly: boolean;
}

export interface LootTable {
  id: number;
  drops: Drop[];
}

export interface Graveyard extends Place {
  id: number;
}

export interface Race {
  id: number;
  factionTemplate: number;
  /** Male, then female. */
  displayIds: [number, number];
}

/** What a new character of one race and class is. Only these pairs can be created. */
export interface Origin {
  race: number;
  class: number;
  /** An emulator has one; a generated world deals its characters out over several. */
  starts: (Place & { facing: number })[];
  spells: number[];
  items: { id: number; count: number }[];
  /** From level 1. Health and mana are the base values, before attributes. */
  levels: (Attributes & { health: number; mana: number })[];
}

export interface Realm {
  /** What the atlas was made from, for people to read. */
  source: string;
  /** The experience that leads from each level to the next, from level 1. */
  experienceToNext: number[];
}

/** Everything in an atlas but its geometry. Each entry is stored, and read, on its own. */
export interface Content {
  realm: Realm;
  maps: WorldMap[];
  factionTemplates: FactionTemplate[];
  races: Race[];
  origins: Origin[];
  spells: Spell[];
  /** The spells that each class can be taught, with the level that they need. */
  lessons: { class: number; spell: number; level: number }[];
  items: Item[];
  creatures: Creature[];
  creatureSpawns: CreatureSpawn[];
  creatureLoot: LootTable[];
  referenceLoot: LootTable[];
  gameObjects: GameObject[];
  gameObjectSpawns: Spawn[];
  graveyards: Graveyard[];
}
