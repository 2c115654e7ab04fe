import { ObjectType } from './constants/objects.ts';

// Offsets in 32-bit words. A guid takes two (see `guidFromWords`); "float" marks those to be read with
// `floatFromBits` of codec/float-bits.ts; packed bytes are listed from the lowest up.

export const ObjectField = { guid: 0, typeMask: 2, entry: 3, /** Float. */ scale: 4 } as const;

export const ItemField = {
  owner: 6,
  container: 8,
  creator: 10,
  stackCount: 14,
  duration: 15,
  /** Five words. */
  spellCharges: 16,
  flags: 21,
  /** Seven of: id, duration, charges. */
  enchantments: 22,
  /** The id in the second of them. */
  temporaryEnchantment: 25,
  randomProperty: 44,
  durability: 46,
  maxDurability: 47,
} as const;

export const ContainerField = { slotCount: 48, /** A guid for each slot. */ slots: 50 } as const;

export const AURA_SLOTS = 48;
/** Slots below it hold helpful auras. */
export const FIRST_HARMFUL_AURA_SLOT = 32;

export const UnitField = {
  charm: 6,
  summon: 8,
  charmedBy: 10,
  summonedBy: 12,
  createdBy: 14,
  target: 16,
  channelTarget: 20,
  /** A percentage, except for oneself, one's pet and one's group. */
  health: 22,
  /** A word for each `PowerType`. */
  power: 23,
  maxHealth: 28,
  maxPower: 29,
  level: 34,
  factionTemplate: 35,
  /** Race, class, gender, power type. */
  bytes0: 36,
  flags: 46,
  /** A spell id for each slot. */
  auras: 47,
  /** Four bits for each slot. */
  auraFlags: 95,
  /** A byte for each slot. */
  auraLevels: 101,
  /** A byte for each slot: its stacks less one. */
  auraStacks: 113,
  auraState: 125,
  mainHandAttackTimeMs: 126,
  offHandAttackTimeMs: 127,
  rangedAttackTimeMs: 128,
  /** Float. */
  boundingRadius: 129,
  /** Float. */
  combatReach: 130,
  displayId: 131,
  nativeDisplayId: 132,
  mountDisplayId: 133,
  /** Float. */
  minDamage: 134,
  /** Float. */
  maxDamage: 135,
  /** Two floats: the least and the most. */
  minOffHandDamage: 136,
  /** Stand state, pet loyalty, shapeshift form, visibility flags. */
  bytes1: 138,
  petNumber: 139,
  petNamedAt: 140,
  petExperience: 141,
  petNextLevelExperience: 142,
  dynamicFlags: 143,
  channelSpell: 144,
  /** Float. */
  castTimeFactor: 145,
  createdBySpell: 146,
  npcFlags: 147,
  /** See `trainingPointsIn` of constants/pets.ts. */
  trainingPoints: 149,
  /** Strength, agility, stamina, intellect, spirit. */
  stats: 150,
  armor: 155,
  /** Holy, fire, nature, frost, shadow, arcane. */
  resistances: 156,
  baseMana: 162,
  baseHealth: 163,
  /** The sheath state, then flags. */
  bytes2: 164,
  /** Three words: from attributes; gains and losses, in halves; a float of the further share. */
  attackPower: 165,
  rangedAttackPower: 168,
  /** Two floats: the least and the most. */
  minRangedDamage: 171,
  /** A float for each school: the share that auras add to costs. */
  costFactors: 180,
} as const;

export const QUEST_LOG_SLOTS = 20;
/** The quest; four 6-bit counters with a state byte above them; the deadline. */
export const QUEST_LOG_SLOT_WORDS = 3;
export const VISIBLE_ITEM_WORDS = 12;

export const PlayerField = {
  flags: 190,
  guild: 191,
  /** Skin, face, hair style, hair colour. */
  bytes0: 193,
  /** Facial hair, unused, bank bag slots, rest state. */
  bytes1: 194,
  questLog: 198,
  /** For each equipment slot: the creator's guid, the item's entry, its enchantments. */
  visibleItems: 258,
  /** An item's guid for each of the character's own slots: equipment, bags, backpack, bank and so on. */
  inventory: 486,
  comboTarget: 714,
  experience: 716,
  nextLevelExperience: 717,
  /** 128 of three words, in halves: id and step, value and maximum, bonuses. */
  skills: 718,
  talentPoints: 1102,
  professionSlots: 1103,
  /** Floats, as are the next four. */
  blockPercent: 1106,
  dodgePercent: 1107,
  parryPercent: 1108,
  critPercent: 1109,
  rangedCritPercent: 1110,
  exploredZones: 1111,
  restedExperience: 1175,
  money: 1176,
  /** A word for each school. */
  damageBonuses: 1201,
  /** A float for each school. */
  damageFactors: 1215,
  /** Flags, combo points, action bars, highest rank. */
  bytes3: 1222,
  ammo: 1223,
  selfResurrectSpell: 1224,
} as const;

export const GameObjectField = {
  createdBy: 6,
  displayId: 8,
  flags: 9,
  /** Four floats. */
  rotation: 10,
  state: 14,
  /** Floats: x, y, z, facing. */
  position: 15,
  dynamicFlags: 19,
  factionTemplate: 20,
  type: 21,
  level: 22,
} as const;

export const DynamicObjectField = {
  caster: 6,
  kind: 8,
  spell: 9,
  /** Float. */
  radius: 10,
  /** Floats: x, y, z, facing. */
  position: 11,
} as const;

export const CorpseField = {
  owner: 6,
  /** Float. */
  facing: 8,
  /** Floats: x, y, z. */
  position: 9,
  displayId: 12,
  flags: 35,
  dynamicFlags: 36,
} as const;

/** How many fields an object of each `ObjectType` has. */
export const FIELD_COUNTS: Readonly<Record<number, number>> = {
  [ObjectType.item]: 48,
  [ObjectType.container]: 122,
  [ObjectType.unit]: 188,
  [ObjectType.player]: 1282,
  [ObjectType.gameObject]: 26,
  [ObjectType.dynamicObject]: 16,
  [ObjectType.corpse]: 38,
};

/** The `maskWords` of an update block: the emulators send a mask for all of the object's fields. */
export function maskWordsFor(objectType: number): number {
  return Math.ceil(FIELD_COUNTS[objectType] / 32);
}
