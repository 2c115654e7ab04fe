import { ItemClass, type ItemCount } from '../../../src/atlas/content.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { wear } from './equipping.ts';
import { countOf, earn, store, storedItemsOf } from './inventory.ts';
import { learn } from './learning.ts';
import { place } from './slots.ts';

/** What a character that is made at a level has besides its lessons. Items and spells are atlas ids. */
export interface Kit {
  /** Weapon skills, riding and the like. */
  spells: number[];
  /** Gear and bags, in slots numbered as on the wire. */
  worn: { slot: number; item: number }[];
  carried: ItemCount[];
  /** The item that is loaded, or 0. */
  ammunition: number;
  copper: number;
}

export type KitSupplier = (character: {
  account: string;
  race: number;
  class: number;
  level: number;
}) => Kit | undefined;

function carry(player: Player, { id, count }: ItemCount): void {
  const template = player.world.atlas.find('items', id);
  if (template) store(player, template, count, 'given');
}

/** As the servers do it: what can be worn is put on, the rest is stored, and ammunition is loaded. */
export function giveOutfit(player: Player): void {
  const left = player.origin.items.filter(({ id, count }) => {
    const template = player.world.atlas.find('items', id);
    return !(template && wear(player, template, count));
  });
  for (const item of left) carry(player, item);
  const ammunition = storedItemsOf(player).find(({ template }) => template.class === ItemClass.ammunition);
  player.set(PlayerField.ammo, ammunition?.template.id ?? 0);
}

/** It takes the place of the first outfit, but for what is bound to its owner, such as a hearthstone. */
export function giveKit(player: Player, { spells, worn, carried, ammunition, copper }: Kit): void {
  const { atlas, events } = player.world;
  learn(player, ...spells);
  for (const { slot, item } of worn) {
    const template = atlas.find('items', item);
    if (template)
      place(player, new Item(player, template, { count: template.stackSize }), player.slots[slot]);
  }
  for (const item of carried) carry(player, item);
  for (const item of player.origin.items) {
    if (atlas.find('items', item.id)?.binds === 'onPickup' && countOf(player, item.id) === 0)
      carry(player, item);
  }
  player.set(PlayerField.ammo, ammunition);
  earn(player, copper);
  events.emit('gearChanged', player);
}
