import { allows, type Item } from '../atlas/content.ts';
import { fitsIn, holdsAnything, isForQuests } from '../atlas/item-rules.ts';
import { isMeal } from '../atlas/spell-traits.ts';
import { appliesAura, type Spell } from '../atlas/spells.ts';
import { BACKPACK_SLOTS, InventorySlot, KEYRING_SLOTS, OWN_SLOTS_BAG } from '../protocol/constants/items.ts';
import { type Guid, guidFromWords } from '../protocol/guid.ts';
import { PlayerField } from '../protocol/update-fields.ts';
import type { Witness } from './observe/witness.ts';
import { classOf } from './units.ts';
import type { OwnedItem, WorldView } from './world-view.ts';

const { firstBag, firstBackpack } = InventorySlot;

/** A place for an item, numbered as on the wire. */
export interface Slot {
  bag: number;
  slot: number;
  guid: Guid;
  item: OwnedItem | undefined;
}

function slotsIn(
  view: WorldView,
  bag: number,
  words: ArrayLike<number>,
  firstWord: number,
  from: number,
  to: number,
  slots: Slot[] = [],
): Slot[] {
  for (let slot = from; slot < to; slot++) {
    const guid = guidFromWords(words[firstWord + 2 * slot], words[firstWord + 2 * slot + 1]);
    slots.push({ bag, slot, guid, item: guid === 0 ? undefined : view.items.get(guid) });
  }
  return slots;
}

export const ownSlots = (view: WorldView, from: number, to: number): Slot[] =>
  slotsIn(view, OWN_SLOTS_BAG, view.fields, PlayerField.inventory, from, to);

function itemAt(view: WorldView, words: ArrayLike<number>, at: number): OwnedItem | undefined {
  const guid = guidFromWords(words[at], words[at + 1]);
  return guid === 0 ? undefined : view.items.get(guid);
}

export const itemInOwnSlot = (view: WorldView, slot: number): OwnedItem | undefined =>
  itemAt(view, view.fields, PlayerField.inventory + 2 * slot);

/** The backpack, and those of the worn bags that `takes` allows. */
function backpackAnd(view: WorldView, takes?: (bag: OwnedItem) => boolean): Slot[] {
  const slots = ownSlots(view, firstBackpack, firstBackpack + BACKPACK_SLOTS);
  for (let bag = firstBag; bag < firstBackpack; bag++) {
    const worn = itemInOwnSlot(view, bag);
    if (worn?.slotWords && (!takes || takes(worn)))
      slotsIn(view, bag, worn.slotWords, 0, 0, worn.slotWords.length / 2, slots);
  }
  return slots;
}

/** The backpack and the bags that are worn. */
export const carriedSlots = (view: WorldView): Slot[] => backpackAnd(view);

/** The servers put a key on the keyring, from where it can be used too. */
export const usableSlots = (view: WorldView): Slot[] => [
  ...carriedSlots(view),
  ...ownSlots(view, InventorySlot.firstKey, InventorySlot.firstKey + KEYRING_SLOTS),
];

/** Gear, then bags. */
export const wornSlots = (view: WorldView): Slot[] => ownSlots(view, 0, firstBackpack);

export const bankSlots = (view: WorldView): Slot[] =>
  ownSlots(view, InventorySlot.firstBank, InventorySlot.firstBankBag);

/** Where an item is worn, carried or banked. One that has been sold lingers in the view, and is in none. */
export const slotOf = (view: WorldView, item: Guid): Slot | undefined =>
  [...carriedSlots(view), ...wornSlots(view), ...bankSlots(view)].find(({ guid }) => guid === item);

/** The carried slots that take anything, which those of a quiver do not. With `item`, all that take that. */
export const slotsFor = ({ view, atlas }: Witness, item?: Item): Slot[] =>
  backpackAnd(view, ({ entry }) => {
    const bag = atlas?.find('items', entry);
    return bag !== undefined && (item ? fitsIn(item, bag) : holdsAnything(bag));
  });

export const emptySlots = (witness: Witness, item?: Item): Slot[] =>
  slotsFor(witness, item).filter(({ guid }) => guid === 0);

/**
 * Of the carried slots that take anything.
 *
 * @example if (freeSlots(bot) === 0) return { finished: 'its bags are full' };
 */
export const freeSlots = (witness: Witness): number => emptySlots(witness).length;

export const countIn = (slots: Slot[], entry: number): number =>
  slots.reduce((count, { item }) => count + (item?.entry === entry ? item.count : 0), 0);

/** Every fight counts reagents and ammunition, so this makes no `Slot`s. */
function countAmong(
  view: WorldView,
  entry: number,
  words: ArrayLike<number>,
  from: number,
  to: number,
): number {
  let count = 0;
  for (let at = from; at < to; at += 2) {
    const item = itemAt(view, words, at);
    if (item?.entry === entry) count += item.count;
  }
  return count;
}

/**
 * How many are in the backpack and the bags.
 *
 * @example countOf(bot.view, LINEN) >= 20
 */
export function countOf(view: WorldView, entry: number): number {
  const backpackAt = PlayerField.inventory + 2 * firstBackpack;
  let count = countAmong(view, entry, view.fields, backpackAt, backpackAt + 2 * BACKPACK_SLOTS);
  for (let bag = firstBag; bag < firstBackpack; bag++) {
    const words = itemInOwnSlot(view, bag)?.slotWords;
    if (words) count += countAmong(view, entry, words, 0, words.length);
  }
  return count;
}

/** A tool counts if it is in the character's hand. */
export const hasTool = (view: WorldView, entry: number): boolean =>
  countOf(view, entry) + countIn(wornSlots(view), entry) > 0;

/**
 * In copper.
 *
 * @example purseOf(bot.view) >= 10_000
 */
export const purseOf = ({ fields }: WorldView): number => fields[PlayerField.money];

export function roomOnStacks({ view, atlas }: Witness, entry: number): number {
  const stackSize = atlas?.find('items', entry)?.stackSize ?? 1;
  return carriedSlots(view).reduce(
    (room, { item }) => room + (item?.entry === entry ? stackSize - item.count : 0),
    0,
  );
}

interface Consumable {
  guid: Guid;
  item: Item;
  spell: Spell;
}

/** What the character may use up, of what it carries. Skills, honour and reputation are taken to be lacking. */
export function consumablesOf({ view, atlas }: Witness): Consumable[] {
  const consumables: Consumable[] = [];
  for (const { guid, item: owned } of carriedSlots(view)) {
    const item = owned && atlas?.find('items', owned.entry);
    const spell = item?.use?.consumed ? atlas?.find('spells', item.use.spell) : undefined;
    if (!item || !spell || isForQuests(item)) continue;
    const isBarred = item.requiredSkill || item.requiredReputation || item.requiredHonorRank;
    if (!isBarred && item.requiredLevel <= view.self.level && allows(item.classes, classOf(view)))
      consumables.push({ guid, item, spell });
  }
  return consumables;
}

/** The best food or drink that it carries, by the aura that it gives, which some elixirs give too. */
export const findConsumable = (witness: Witness, aura: number): Consumable | undefined =>
  consumablesOf(witness)
    .filter(({ spell }) => isMeal(spell) && appliesAura(spell, aura))
    .sort((a, b) => b.item.level - a.item.level)[0];
