import type { Item as Template } from '../../../src/atlas/content.ts';
import { InventoryError, InventorySlot } from '../../../src/protocol/constants/items.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { fullChargesOf, Item, type Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { discard, isInBank, isStorage, isWorn, placesFor, roomIn, stow } from './slots.ts';

export type ItemError = keyof typeof InventoryError;

const ONTO_A_STACK = -1;
const MAX_COPPER = 2 ** 31 - 1;

export const itemsIn = (slots: Slot[]): Item[] =>
  slots.map(({ item }) => item).filter((item) => item !== undefined);

/** All that it owns, in the bank too. */
export function itemsOf(player: Player): readonly Item[] {
  player.owned ??= itemsIn(player.slots);
  return player.owned;
}

/** What is in its backpack and bags. */
export const storedItemsOf = (player: Player): Item[] => itemsIn(player.slots.filter(isStorage));

/** What it has on, bags aside, whether broken or not. */
export const gearOf = (player: Player): Item[] => itemsIn(player.slots.slice(0, InventorySlot.firstBag));

/** What it has in an `EquipmentSlot`, unless that is broken. */
export function wornIn(player: Player, slot: number): Item | undefined {
  const { item } = player.slots[slot];
  return item?.isBroken ? undefined : item;
}

/** The item that a packet names, if it is worn or carried. */
export const itemNamed = (player: Player, guid: Guid): Item | undefined =>
  player.slots.find((slot) => slot.item?.guid === guid && !isInBank(slot))?.item;

/** How many it wears or carries, and with `banked` how many it owns. */
export function countOf(player: Player, entry: number, banked = false): number {
  let count = 0;
  for (const item of itemsOf(player)) {
    if (item.template.id === entry && (banked || !isInBank(item.slot as Slot))) count += item.count;
  }
  return count;
}

const allowanceOf = (player: Player, { id, maxCount }: Template): number =>
  maxCount > 0 ? Math.max(0, maxCount - countOf(player, id, true)) : Number.POSITIVE_INFINITY;

export const storageFor = (player: Player, template: Template, moving?: Item): Slot[] =>
  placesFor(template, player.slots.filter(isStorage), moving);

/** How many more of an item it can carry. */
export const roomFor = (player: Player, template: Template): number =>
  Math.min(allowanceOf(player, template), roomIn(storageFor(player, template), template));

/** Why it cannot be given so many, if it cannot. */
export function storeError(player: Player, template: Template, count: number): ItemError | undefined {
  if (allowanceOf(player, template) < count) return 'tooManyOfItem';
  return roomFor(player, template) < count ? 'inventoryFull' : undefined;
}

/** Tops up stacks, then takes empty slots. What does not fit is lost. */
export function store(
  player: Player,
  template: Template,
  count: number,
  source: 'looted' | 'created' | 'given' | 'awarded',
): void {
  const stored = Math.min(count, roomFor(player, template));
  let last: Slot | undefined;
  for (let left = stored; left > 0; left -= template.stackSize) {
    const item = new Item(player, template, { count: Math.min(left, template.stackSize) });
    last = stow(player, item, storageFor(player, template));
  }
  if (!last) return;
  player.gained();
  player.world.events.emit('received', player);
  player.send('SMSG_ITEM_PUSH_RESULT', {
    bag: last.bag,
    slot: last.item?.count === stored ? last.index : ONTO_A_STACK,
    player: player.guid,
    received: source !== 'looted',
    created: source === 'created',
    announced: source !== 'awarded',
    item: template.id,
    randomSuffix: 0,
    randomProperty: 0,
    count: stored,
  });
}

/** Takes some from a stack; the last takes the stack with it. */
export function consume(player: Player, item: Item, count: number): void {
  const { slot } = item;
  if (!slot) return;
  if (count < item.count) {
    item.count -= count;
    return;
  }
  discard(player, item);
  if (isWorn(slot)) player.world.events.emit('gearChanged', player);
}

/** Takes up to `count` from its bags, and then from what it wears. */
export function consumeEntry(player: Player, entry: number, count: number): void {
  const stacks = player.slots.filter(({ item }) => item?.template.id === entry);
  let left = count;
  for (const item of itemsIn([...stacks.filter(isStorage), ...stacks.filter(isWorn)])) {
    const taken = Math.min(left, item.count);
    consume(player, item, taken);
    left -= taken;
  }
}

/** Spends one use of an item whose spell has gone off. One that stacks keeps no count of its charges. */
export function expend(player: Player, item: Item): void {
  const { template, charges } = item;
  if (fullChargesOf(template) === 0) return;
  if (charges <= 1 && template.use?.consumed) consume(player, item, 1);
  else if (template.stackSize === 1) item.charges = Math.max(0, charges - 1);
}

export const copperOf = (player: Player): number => player.get(PlayerField.money);

export function earn(player: Player, copper: number): void {
  player.set(PlayerField.money, Math.min(MAX_COPPER, copperOf(player) + copper));
  if (copper > 0) player.gained();
}

export function spend(player: Player, copper: number): void {
  player.set(PlayerField.money, copperOf(player) - copper);
}

export function refuseItem(player: Player, error: ItemError, item?: Item, other?: Item): void {
  player.send('SMSG_INVENTORY_CHANGE_FAILURE', {
    error: InventoryError[error],
    requiredLevel: item?.template.requiredLevel,
    items: { first: item?.guid ?? 0, second: other?.guid ?? 0 },
  });
}

/** Refuses a use or a move of an item, and enters that in the books. */
export function refuseHandling(player: Player, error: ItemError, item?: Item, other?: Item): void {
  player.record({ kind: 'itemRefused', item: item?.template.id ?? 0, reason: error });
  refuseItem(player, error, item, other);
}
