import type { Item as Template } from '../../../src/atlas/content.ts';
import { fitsIn, holdsAnything } from '../../../src/atlas/item-rules.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { ItemField, PlayerField, VISIBLE_ITEM_WORDS } from '../../../src/protocol/update-fields.ts';
import { Item, type Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { createBlock, sendBlocks } from '../sight/updates.ts';

const { firstBag, firstBackpack, firstBank, firstBankBag, firstBuyback } = InventorySlot;
/** After the creator's guid. */
const VISIBLE_ENTRY_WORD = 2;

const isOwn = ({ bag, index }: Slot, from: number, to: number): boolean =>
  bag === OWN_SLOTS_BAG && index >= from && index < to;

/** Equipment, and the four bags. */
export const isWorn = (slot: Slot): boolean => isOwn(slot, 0, firstBackpack);
export const isBankBagSlot = (slot: Slot): boolean => isOwn(slot, firstBankBag, firstBuyback);
/** Where a bag is open for use. */
export const isBagSlot = (slot: Slot): boolean => isOwn(slot, firstBag, firstBackpack) || isBankBagSlot(slot);
export const isInBank = ({ bag, index }: Slot): boolean => (bag === OWN_SLOTS_BAG ? index : bag) >= firstBank;
/** The backpack, and the insides of the bags that are worn. */
export const isStorage = (slot: Slot): boolean => !isWorn(slot) && !isInBank(slot);
export const isBankStorage = (slot: Slot): boolean => isInBank(slot) && !isBankBagSlot(slot);

export const slotAt = (player: Player, bag: number, index: number): Slot | undefined =>
  player.slots.find((slot) => slot.bag === bag && slot.index === index);

export const accepts = ({ holder }: Slot, template: Template): boolean =>
  !(holder instanceof Item) || fitsIn(template, holder.template);

/** Inside a bag that holds only one kind of thing. */
export const isSpecial = ({ holder }: Slot): boolean =>
  holder instanceof Item && !holdsAnything(holder.template);

/** Where an item may go among some slots, in the servers' order: its stacks, special bags, then any empty slot. */
export function placesFor(template: Template, slots: Slot[], moving?: Item): Slot[] {
  const hasRoom = ({ item }: Slot): boolean =>
    item?.template === template && item !== moving && item.count < template.stackSize;
  const empty = slots.filter(
    (slot) => (!slot.item || slot.item === moving) && slot.holder !== moving && accepts(slot, template),
  );
  return [...slots.filter(hasRoom), ...empty.filter(isSpecial), ...empty.filter((slot) => !isSpecial(slot))];
}

export const roomIn = (places: Slot[], { stackSize }: Template, moving?: Item): number =>
  places.reduce((room, { item }) => room + stackSize - (item && item !== moving ? item.count : 0), 0);

/** A character's slots are its own, then those of each bag that is open. */
function listBags({ slots }: Player): void {
  slots.length = firstBuyback;
  for (const { index, item } of slots.filter(isBagSlot)) {
    for (const slot of item?.contents ?? []) {
      slot.bag = index;
      slots.push(slot);
    }
  }
}

function fill(player: Player, slot: Slot, item: Item | undefined): void {
  slot.item = item;
  player.owned = undefined;
  player.journal.isReviewed = false;
  slot.holder.setGuid(slot.field, item?.guid ?? 0);
  if (isBagSlot(slot)) listBags(player);
  else if (isWorn(slot)) {
    const field = PlayerField.visibleItems + slot.index * VISIBLE_ITEM_WORDS + VISIBLE_ENTRY_WORD;
    player.set(field, item?.template.id ?? 0);
  }
}

export function lift(player: Player, item: Item): void {
  if (item.slot) fill(player, item.slot, undefined);
  item.slot = undefined;
}

/** Puts an item in an empty slot, which may bind it. A new one is shown to its owner. */
export function place(player: Player, item: Item, slot: Slot): void {
  const { binds } = item.template;
  lift(player, item);
  item.slot = slot;
  item.setGuid(ItemField.container, slot.holder.guid);
  if (binds === 'onPickup' || binds === 'quest') item.bind();
  if (binds === 'onEquip' && (isWorn(slot) || isBagSlot(slot))) item.bind();
  fill(player, slot, item);
  if (!player.cell || item.watchers.length > 0) return;
  item.watchers.push(player);
  sendBlocks(player, [createBlock(item, player)]);
}

export function discard(player: Player, item: Item): void {
  lift(player, item);
  if (item.watchers.length > 0) player.send('SMSG_DESTROY_OBJECT', { guid: item.guid });
  item.watchers.length = 0;
}

/** Moves a stack onto others, and what is left of it into the first empty place. Gives the last slot used. */
export function stow(player: Player, item: Item, places: Slot[]): Slot | undefined {
  for (const slot of places) {
    const other = slot.item;
    if (!other || other === item) {
      place(player, item, slot);
      return slot;
    }
    const moved = Math.min(item.count, item.template.stackSize - other.count);
    other.count += moved;
    item.count -= moved;
    if (item.count > 0) continue;
    discard(player, item);
    return slot;
  }
  return undefined;
}
