import type { Item } from '../../../src/atlas/content.ts';
import type { ServerMessage } from '../../../src/protocol/messages.ts';
import type { Rules } from '../rules.ts';

const UNKNOWN_ENTRY = 0x80000000;
const ANYONE = 0xffffffff;
const GAME_OBJECT_WORDS = 24;
const STAT_TYPES = { agility: 3, strength: 4, intellect: 5, spirit: 6, stamina: 7 };
const NO_SPELL = { spell: 0, trigger: 0, charges: 0, cooldownMs: -1, category: 0, categoryCooldownMs: -1 };

const padded = <T>(values: T[], length: number, blank: T): T[] =>
  Array.from({ length }, (_, index) => values[index] ?? blank);

const answer = <T>(entry: number, template: T | undefined): { entry: number; template: T | undefined } => ({
  entry: template ? entry : (entry | UNKNOWN_ENTRY) >>> 0,
  template,
});

function describeItem(item: Item): ServerMessage<'SMSG_ITEM_QUERY_SINGLE_RESPONSE'>['template'] {
  const { use, attributes, damage } = item;
  const spells = padded([], 5, NO_SPELL);
  if (use) spells[use.slot] = { ...use, trigger: 0, charges: use.consumed ? -1 : 0 };
  const stats = Object.entries(attributes).map(([name, value]) => ({
    type: STAT_TYPES[name as keyof typeof attributes],
    value,
  }));
  return {
    ...item,
    flags: 0,
    buyPrice: item.buyCopper,
    sellPrice: item.sellCopper,
    classMask: ANYONE,
    raceMask: ANYONE,
    itemLevel: item.level,
    requires: {
      level: item.requiredLevel,
      skill: 0,
      skillValue: 0,
      spell: 0,
      honorRank: 0,
      cityRank: 0,
      faction: 0,
      factionRank: 0,
    },
    maxOwned: item.maxCount,
    containerSlots: item.bagSlots,
    stats: padded(stats, 10, { type: 0, value: 0 }),
    damages: padded([{ min: damage[0], max: damage[1], school: 0 }], 5, { min: 0, max: 0, school: 0 }),
    resistances: padded([], 6, 0),
    attackTimeMs: item.swingMs,
    ammoType: 0,
    rangeFactor: 0,
    spells,
    bonding: 0,
    description: '',
    page: { text: 0, language: 0, material: 0 },
    startsQuest: item.startsQuest ?? 0,
    lock: item.lock ?? 0,
    material: 0,
    sheath: 0,
    randomProperty: 0,
    block: 0,
    itemSet: 0,
    maxDurability: 0,
    area: 0,
    map: 0,
    bagFamily: 0,
  };
}

export const queries: Rules = {
  requests: {
    CMSG_NAME_QUERY(player, { guid }) {
      const other = player.world.characters.get(guid);
      if (other) player.send('SMSG_NAME_QUERY_RESPONSE', { guid, ...other.identity });
    },
    // The realm's time, and so a quest's deadline, counts from its start.
    CMSG_QUERY_TIME: (player) =>
      player.send('SMSG_QUERY_TIME_RESPONSE', { unixSeconds: Math.floor(player.world.nowMs / 1000) }),
    CMSG_CREATURE_QUERY(player, { entry }) {
      const creature = player.world.atlas.find('creatures', entry);
      const blanks = {
        title: '',
        typeFlags: 0,
        family: 0,
        petSpells: 0,
        civilian: false,
        racialLeader: false,
      };
      player.send('SMSG_CREATURE_QUERY_RESPONSE', answer(entry, creature && { ...creature, ...blanks }));
    },
    CMSG_GAMEOBJECT_QUERY(player, { entry }) {
      const object = player.world.atlas.find('gameObjects', entry);
      const template = object && { ...object, data: padded(object.data, GAME_OBJECT_WORDS, 0) };
      player.send('SMSG_GAMEOBJECT_QUERY_RESPONSE', answer(entry, template));
    },
    CMSG_ITEM_QUERY_SINGLE(player, { entry }) {
      const item = player.world.atlas.find('items', entry);
      player.send('SMSG_ITEM_QUERY_SINGLE_RESPONSE', answer(entry, item && describeItem(item)));
    },
  },
};
