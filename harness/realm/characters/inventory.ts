import type { Item as Template } from '../../../src/atlas/content.ts';
import {
  EquipmentSlot,
  InventoryError,
  InventorySlot,
  OWN_SLOTS_BAG,
} from '../../../src/protocol/constants/items.ts';
import {
  ContainerField,
  ItemField,
  PlayerField,
  VISIBLE_ITEM_WORDS,
} from '../../../src/protocol/update-fields.ts';
import { Item, type Slot, slotsOf } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { createBlock, sendBlocks } from '../sight/updates.ts';

const { head, neck, shoulders, shirt, chest, waist, legs, feet, wrists, hands, back, tabard } = EquipmentSlot;
const { finger1, finger2, trinket1, trinket2, mainHand, offHand, ranged } = EquipmentSlot;
const BAGS = [0, 1, 2, 3].map((bag) => InventorySlot.firstBag + bag);

/** Where each `inventoryType` is worn. */
const WORN_IN: Partial<Record<number, number[]>> = {
  ...Object.fromEntries(
    [head, neck, shoulders, shirt, chest, waist, legs, feet, wrists, hands].map((slot) => [slot + 1, [slot]]),
  ),
  11: [finger1, finger2],
  12: [trinket1, trinket2],
  13: [mainHand],
  14: [offHand],
  15: [ranged],
  16: [back],
  17: [mainHand],
  18: BAGS,
  19: [tabard],
  20: [chest],
  21: [mainHand],
  22: [offHand],
  23: [offHand],
  25: [ranged],
  26: [ranged],
};
/** After the creator's guid. */
const VISIBLE_ENTRY_WORD = 2;
const ONTO_A_STACK = -1;

const isStorage = ({ bag, index }: Slot): boolean =>
  bag !== OWN_SLOTS_BAG || index >= InventorySlot.firstBackpack;

export const slotAt = (player: Player, bag: number, index: number): Slot | undefined =>
  player.slots.find((slot) => slot.bag === bag && slot.index === index);

export const itemsOf = (player: Player): Item[] => player.slots.flatMap(({ item }) => item ?? []);

export const equipmentOf = (player: Player): Template[] =>
  player.slots.slice(0, InventorySlot.firstBag).flatMap(({ item }) => item?.template ?? []);

function fill(player: Player, slot: Slot, item: Item | undefined): void {
  slot.item = item;
  slot.holder.setGuid(slot.field, item?.guid ?? 0);
  if (slot.bag === OWN_SLOTS_BAG && slot.index < InventorySlot.firstBag) {
    const field = PlayerField.visibleItems + slot.index * VISIBLE_ITEM_WORDS + VISIBLE_ENTRY_WORD;
    player.set(field, item?.template.id ?? 0);
  }
}

/** Makes a new stack in an empty slot. A bag that is put on adds its slots. */
export function putIn(player: Player, slot: Slot, template: Template, count: number): void {
  const item = new Item(player, template, count);
  item.setGuid(ItemField.container, slot.holder.guid);
  fill(player, slot, item);
  if (player.cell) {
    item.watchers.push(player);
    sendBlocks(player, [createBlock(item, player)]);
  }
  if (!isStorage(slot))
    player.slots.push(...slotsOf(item, slot.index, ContainerField.slots, template.bagSlots));
}

export const slotsToWear = (player: Player, template: Template): Slot[] =>
  WORN_IN[template.inventoryType]?.map((index) => player.slots[index]) ?? [];

/** Puts a new item on, if it can be worn and its slot is free. */
export function wear(player: Player, template: Template): boolean {
  const slot = slotsToWear(player, template).find(({ item }) => !item);
  if (slot) putIn(player, slot, template, 1);
  return slot !== undefined;
}

/** How many more of an item it can carry. */
export function roomFor(player: Player, template: Template): number {
  let room = 0;
  let owned = 0;
  for (const slot of player.slots) {
    const held = slot.item?.template === template ? slot.item.count : 0;
    owned += held;
    if (isStorage(slot) && (held > 0 || !slot.item)) room += template.stackSize - held;
  }
  return template.maxCount > 0 ? Math.max(0, Math.min(room, template.maxCount - owned)) : room;
}

/** Tops up stacks, then takes empty slots. What does not fit is lost. */
export function store(
  player: Player,
  template: Template,
  count: number,
  source: 'looted' | 'created' | 'given',
): void {
  const stored = Math.min(count, roomFor(player, template));
  if (stored === 0) return;
  const slots = player.slots.filter(isStorage);
  const stacks = slots.filter(({ item }) => item?.template === template && item.count < template.stackSize);
  let left = stored;
  let last = { bag: OWN_SLOTS_BAG, slot: ONTO_A_STACK };
  for (const slot of [...stacks, ...slots.filter(({ item }) => !item)]) {
    const added = Math.min(left, template.stackSize - (slot.item?.count ?? 0));
    last = { bag: slot.bag, slot: slot.item ? ONTO_A_STACK : slot.index };
    if (slot.item) slot.item.count += added;
    else putIn(player, slot, template, added);
    left -= added;
    if (left === 0) break;
  }
  player.gained();
  player.send('SMSG_ITEM_PUSH_RESULT', {
    ...last,
    player: player.guid,
    received: source !== 'looted',
    created: source === 'created',
    announced: true,
    item: template.id,
    randomSuffix: 0,
    randomProperty: 0,
    count: stored,
  });
}

/** Takes some from a stack in the bags; the last takes the stack with it. */
export function consume(player: Player, item: Item, count: number): void {
  const slot = player.slots.find((other) => other.item === item);
  if (!slot) return;
  item.count = Math.max(0, item.count - count);
  if (item.count > 0) return;
  fill(player, slot, undefined);
  item.watchers.length = 0;
  player.send('SMSG_DESTROY_OBJECT', { guid: item.guid });
}

export const storedItemsOf = (player: Player): Item[] =>
  player.slots.filter(isStorage).flatMap(({ item }) => item ?? []);

export function refuseItem(player: Player, error: keyof typeof InventoryError, item?: Item): void {
  player.send('SMSG_INVENTORY_CHANGE_FAILURE', {
    error: InventoryError[error],
    requiredLevel: item?.template.requiredLevel,
    items: { first: item?.guid ?? 0, second: 0 },
  });
}
