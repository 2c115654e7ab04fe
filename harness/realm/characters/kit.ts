import { ItemClass, type ItemCount } from '../../../src/atlas/content.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';
import { wear } from './equipping.ts';
import { earn, store, storedItemsOf } from './inventory.ts';
import { learn } from './learning.ts';

/** What a character that is made at a level has besides its lessons. Items and spells are atlas ids. */
export interface Kit {
  /** Weapon skills, riding and the like. */
  spells: number[];
  /** Gear and bags. Each goes in the first free slot that takes it. */
  worn: number[];
  /** The first ammunition among them is loaded. */
  carried: ItemCount[];
  copper: number;
}

export type KitSupplier = (character: {
  account: string;
  race: number;
  class: number;
  level: number;
}) => Kit | undefined;

function carry(player: Player, items: ItemCount[]): void {
  for (const { id, count } of items) {
    const template = player.world.atlas.find('items', id);
    if (template) store(player, template, count, 'given');
  }
  const ammunition = storedItemsOf(player).find(({ template }) => template.class === ItemClass.ammunition);
  player.set(PlayerField.ammo, ammunition?.template.id ?? 0);
}

/** Gives those that found no slot. */
const putOn = (player: Player, items: ItemCount[]): ItemCount[] =>
  items.filter(({ id, count }) => {
    const template = player.world.atlas.find('items', id);
    return !(template && wear(player, template, count));
  });

/** The first outfit of its race and class: what can be worn is put on, and the rest is stored. */
export const giveOutfit = (player: Player): void => carry(player, putOn(player, player.origin.items));

export function giveKit(player: Player, { spells, worn, carried, copper }: Kit): void {
  learn(player, ...spells);
  const stacks = worn.map((id) => ({ id, count: player.world.atlas.find('items', id)?.stackSize ?? 1 }));
  carry(player, [...putOn(player, stacks), ...carried]);
  earn(player, copper);
}
