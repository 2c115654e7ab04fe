import { array } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool, f32, guid, i32, text, u8, u32 } from '../codec/primitives.ts';
import { filler, optional, struct } from '../codec/struct.ts';

/** Templates have room for four names; the emulators fill only the first. */
const names = { name: text, name2: filler(u8), name3: filler(u8), name4: filler(u8) };

const creatureTemplate = struct({
  ...names,
  title: text,
  typeFlags: u32,
  type: u32,
  family: u32,
  rank: u32,
  unused: filler(u32),
  petSpells: u32,
  displayId: u32,
  civilian: bool,
  racialLeader: bool,
});

const gameObjectTemplate = struct({
  type: u32,
  displayId: u32,
  ...names,
  name5: filler(u8),
  data: array(24, u32),
});

const itemSpell = struct({
  spell: u32,
  trigger: u32,
  charges: i32,
  cooldownMs: i32,
  category: u32,
  categoryCooldownMs: i32,
});

const itemTemplate = struct({
  class: u32,
  subclass: u32,
  ...names,
  displayId: u32,
  quality: u32,
  flags: u32,
  buyPrice: u32,
  sellPrice: u32,
  inventoryType: u32,
  classMask: u32,
  raceMask: u32,
  itemLevel: u32,
  requires: struct({
    level: u32,
    skill: u32,
    skillValue: u32,
    spell: u32,
    honorRank: u32,
    cityRank: u32,
    faction: u32,
    factionRank: u32,
  }),
  maxOwned: u32,
  stackSize: u32,
  containerSlots: u32,
  stats: array(10, struct({ type: u32, value: i32 })),
  damages: array(5, struct({ min: f32, max: f32, school: u32 })),
  armor: i32,
  resistances: array(6, i32),
  attackTimeMs: u32,
  ammoType: u32,
  rangeFactor: f32,
  spells: array(5, itemSpell),
  bonding: u32,
  description: text,
  page: struct({ text: u32, language: u32, material: u32 }),
  startsQuest: u32,
  lock: u32,
  material: i32,
  sheath: u32,
  randomProperty: u32,
  block: u32,
  itemSet: u32,
  maxDurability: u32,
  area: u32,
  map: u32,
  bagFamily: u32,
});

const query = { entry: u32, guid };

export const clientQueries = {
  CMSG_NAME_QUERY: message(80, { guid }),
  ...family({ CMSG_CREATURE_QUERY: 96, CMSG_GAMEOBJECT_QUERY: 94, CMSG_ITEM_QUERY_SINGLE: 86 }, query),
};

/** An entry that the server does not know comes back with its top bit set and no template. */
export const serverQueries = {
  SMSG_NAME_QUERY_RESPONSE: message(81, {
    guid,
    name: text,
    realm: filler(u8),
    race: u32,
    gender: u32,
    class: u32,
  }),
  SMSG_CREATURE_QUERY_RESPONSE: message(97, { entry: u32, template: optional(creatureTemplate) }),
  SMSG_GAMEOBJECT_QUERY_RESPONSE: message(95, { entry: u32, template: optional(gameObjectTemplate) }),
  SMSG_ITEM_QUERY_SINGLE_RESPONSE: message(88, { entry: u32, template: optional(itemTemplate) }),
};
