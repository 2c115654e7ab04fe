import {
  EquipmentSlot,
  InventorySlot,
  ItemFlag,
  OWN_SLOTS_BAG,
} from '../../../src/protocol/constants/items.ts';
import { Item, type Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { bankBagError, isAtBank } from '../town/bank.ts';
import { equipError, holdsTwoHander, slotToWear, unequipError } from './equipping.ts';
import { consume, countOf, type ItemError, itemNamed, refuseHandling, storageFor } from './inventory.ts';
import {
  accepts,
  isBagSlot,
  isBankBagSlot,
  isBankStorage,
  isInBank,
  isStorage,
  isWorn,
  lift,
  place,
  placesFor,
  roomIn,
  slotAt,
  stow,
} from './slots.ts';

const ANY_BAG = 0;
const ANY_SLOT = 255;

type Outcome = ItemError | undefined;

/** Makes a move of what is in `from`, or refuses it, and follows up whatever that put on, took off or banked. */
function attempt(player: Player, from: Slot | undefined, to: Slot[], move: (item: Item) => Outcome): void {
  const item = from?.item;
  if (!item) return;
  const { id } = item.template;
  const worn = player.slots.filter(isWorn);
  const [wornBefore, carriedBefore] = [worn.map((slot) => slot.item), countOf(player, id)];
  const usesBank = [from, ...to].some(isInBank);
  const error = usesBank && !isAtBank(player) ? 'tooFarFromBank' : move(item);
  if (error) {
    refuseHandling(player, error, item, to.length === 1 ? to[0].item : undefined);
    return;
  }
  const displaced = holdsTwoHander(player) && worn[EquipmentSlot.offHand].item;
  if (displaced) stow(player, displaced, storageFor(player, displaced.template));
  const changed = worn.filter((slot) => slot.item !== wornBefore[slot.index]);
  for (const { item, index } of changed) {
    if (item) player.record({ kind: 'equipped', item: item.template.id, slot: index });
  }
  if (changed.length > 0) player.world.events.emit('gearChanged', player);
  const taken = usesBank ? countOf(player, id) - carriedBefore : 0;
  if (taken !== 0)
    player.record({ kind: taken > 0 ? 'withdrew' : 'banked', item: id, count: Math.abs(taken) });
}

/** Why an item may not go in a slot, whatever is there now. */
function entryError(player: Player, item: Item, slot: Slot): Outcome {
  if (isWorn(slot)) return equipError(player, item, slot);
  if (isBankBagSlot(slot)) return bankBagError(player, item, slot);
  return accepts(slot, item.template) ? undefined : 'wrongBag';
}

const stacksOn = ({ template }: Item, other: Item): boolean =>
  other.template === template && other.count < template.stackSize;

/** CMaNGOS also swaps a bag with things in it for an empty one, which takes them over. */
function swap(player: Player, item: Item, from: Slot, to: Slot): Outcome {
  const other = to.item;
  if (!player.alive) return 'dead';
  const error =
    unequipError(player, item, isBagSlot(to)) ??
    (to.holder === item || from.holder === other ? 'bagInBag' : undefined) ??
    (other && unequipError(player, other, isBagSlot(from))) ??
    entryError(player, item, to);
  if (error) return error;
  if (!other || stacksOn(item, other)) {
    stow(player, item, [to]);
    return undefined;
  }
  const otherError = entryError(player, other, from);
  if (otherError) return otherError;
  lift(player, other);
  place(player, item, to);
  place(player, other, from);
  return undefined;
}

function swapSlots(player: Player, from: Slot | undefined, to: Slot | undefined): void {
  if (!from) refuseHandling(player, 'itemNotFound');
  else if (!to) refuseHandling(player, 'wrongSlot');
  else if (from !== to) attempt(player, from, [to], (item) => swap(player, item, from, to));
}

/** What was worn goes where the new item was, or else wherever there is room. */
function autoEquip(player: Player, item: Item, from: Slot): Outcome {
  const to = slotToWear(player, item.template);
  const error = equipError(player, item, to);
  if (error || !to || to === from) return error;
  const other = to.item;
  if (other && item.isBag) return 'notEquippable';
  if (!other || accepts(from, other.template)) return swap(player, item, from, to);
  const otherError = unequipError(player, other) ?? putAway(player, other, player.slots.filter(isStorage));
  if (!otherError) place(player, item, to);
  return otherError;
}

function putAway(player: Player, item: Item, slots: Slot[]): Outcome {
  const places = placesFor(item.template, slots, item);
  if (roomIn(places, item.template, item) < item.count)
    return slots.some(isInBank) ? 'bankFull' : 'inventoryFull';
  if (places[0] === item.slot) return 'unshown';
  stow(player, item, places);
  return undefined;
}

function moveInto(player: Player, from: Slot | undefined, slots: Slot[]): void {
  attempt(player, from, slots, (item) => unequipError(player, item) ?? putAway(player, item, slots));
}

function split(player: Player, item: Item, count: number, to: Slot[]): Outcome {
  if (count >= item.count) return count === item.count ? 'cannotSplit' : 'splitTooMany';
  const part = new Item(player, item.template, { ...item.stack, count });
  const places = to.length === 1 ? to : placesFor(item.template, to).filter((slot) => slot !== item.slot);
  const [{ item: other }] = to;
  const error = to.length === 1 ? entryError(player, part, to[0]) : undefined;
  if (error) return error;
  if (to.length === 1 && other && !stacksOn(part, other)) return 'cannotStack';
  if (roomIn(places, item.template) < count) return 'inventoryFull';
  item.count -= count;
  stow(player, part, places);
  return undefined;
}

function destroy(player: Player, item: Item, count: number): Outcome {
  const error = unequipError(player, item);
  if (error) return error;
  if ((item.template.flags ?? 0) & ItemFlag.indestructible) return 'cannotDestroy';
  player.record({ kind: 'destroyed', item: item.template.id, count });
  consume(player, item, count);
  return undefined;
}

/** The storage of one bag, or of all that are carried. */
const storageIn = ({ slots }: Player, bag: number): Slot[] =>
  slots.filter((slot) =>
    bag === ANY_BAG || bag === OWN_SLOTS_BAG
      ? isStorage(slot) && (bag === ANY_BAG || slot.bag === bag)
      : slot.bag === bag,
  );

const bankOf = ({ slots }: Player): Slot[] => slots.filter(isBankStorage);

export const itemMoves: Rules = {
  requests: {
    CMSG_SWAP_ITEM(player, { bag, slot, toBag, toSlot }) {
      swapSlots(player, slotAt(player, bag, slot), slotAt(player, toBag, toSlot));
    },
    CMSG_SWAP_INV_ITEM(player, { slot, toSlot }) {
      swapSlots(player, slotAt(player, OWN_SLOTS_BAG, slot), slotAt(player, OWN_SLOTS_BAG, toSlot));
    },
    CMSG_AUTOEQUIP_ITEM_SLOT(player, { itemGuid, toSlot }) {
      const from = itemNamed(player, itemGuid)?.slot;
      if (from && toSlot < InventorySlot.firstBackpack) swapSlots(player, from, player.slots[toSlot]);
    },
    CMSG_AUTOEQUIP_ITEM(player, { bag, slot }) {
      const from = slotAt(player, bag, slot);
      if (from) attempt(player, from, [], (item) => autoEquip(player, item, from));
    },
    CMSG_AUTOSTORE_BAG_ITEM(player, { bag, slot, toBag }) {
      const slots = storageIn(player, toBag);
      if (slots.length > 0) moveInto(player, slotAt(player, bag, slot), slots);
      else refuseHandling(player, 'wrongSlot');
    },
    CMSG_AUTOBANK_ITEM(player, { bag, slot }) {
      moveInto(player, slotAt(player, bag, slot), bankOf(player));
    },
    CMSG_AUTOSTORE_BANK_ITEM(player, { bag, slot }) {
      const from = slotAt(player, bag, slot);
      moveInto(player, from, from && isInBank(from) ? storageIn(player, ANY_BAG) : bankOf(player));
    },
    CMSG_SPLIT_ITEM(player, { bag, slot, toBag, toSlot, count }) {
      const [from, exact] = [slotAt(player, bag, slot), slotAt(player, toBag, toSlot)];
      const to = exact ? [exact] : toSlot === ANY_SLOT || toBag === ANY_BAG ? storageIn(player, toBag) : [];
      if (count === 0 || (from && from === exact)) return;
      if (!from?.item) refuseHandling(player, 'itemNotFound');
      else if (to.length === 0) refuseHandling(player, 'wrongSlot');
      else attempt(player, from, to, (item) => split(player, item, count, to));
    },
    CMSG_DESTROYITEM(player, { bag, slot, count }) {
      const item = slotAt(player, bag, slot)?.item;
      const error = item ? destroy(player, item, Math.min(count || item.count, item.count)) : 'itemNotFound';
      if (error) refuseHandling(player, error, item);
    },
  },
};
