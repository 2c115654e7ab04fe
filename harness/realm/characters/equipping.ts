import { allows, ItemClass, type Item as Template } from '../../../src/atlas/content.ts';
import {
  AMMUNITION_POUCH,
  InventoryType,
  proficiencyOf,
  wornSlotsOf,
} from '../../../src/atlas/item-rules.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { Item, type Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { hasStandingFor } from '../quests/standing.ts';
import { hasEffect } from '../spells/traits.ts';
import { type ItemError, itemsIn, storageFor } from './inventory.ts';
import { knows, spellsOf } from './learning.ts';
import { skillLevelOf } from './proficiency.ts';
import { isBagSlot, isWorn, place } from './slots.ts';

const CHANGED_IN_COMBAT: number[] = [InventoryType.shield, InventoryType.held, InventoryType.relic];

const mayDualWield = (player: Player): boolean =>
  spellsOf(player).some((spell) => hasEffect(spell, Effect.dualWield));

export const holdsTwoHander = ({ slots }: Player): boolean =>
  slots[EquipmentSlot.mainHand].item?.template.inventoryType === InventoryType.twoHand;

const slotsToWear = (player: Player, template: Template): Slot[] =>
  wornSlotsOf(template, mayDualWield(player)).map((index) => player.slots[index]);

/** The slot that a server picks: the first that is free, or else the first. */
export function slotToWear(player: Player, template: Template): Slot | undefined {
  const slots = slotsToWear(player, template);
  const isBlocked = (index: number): boolean => index === EquipmentSlot.offHand && holdsTwoHander(player);
  return slots.find(({ item, index }) => !item && !isBlocked(index)) ?? slots[0];
}

function requirementError(player: Player, template: Template): ItemError | undefined {
  const { requiredSkill, requiredSpell } = template;
  const { identity } = player;
  if (!allows(template.classes, identity.class) || !allows(template.races, identity.race))
    return 'neverUsable';
  if (requiredSkill) {
    const level = skillLevelOf(player, requiredSkill.id);
    if (level === 0) return 'noProficiency';
    if (level < requiredSkill.level) return 'skillTooLow';
  }
  if (requiredSpell && !knows(player, requiredSpell)) return 'noProficiency';
  if (template.requiredHonorRank) return 'rankTooLow';
  return player.level < template.requiredLevel ? 'levelTooLow' : undefined;
}

/** Why it may neither use nor wear an item, if it may not. */
export function useError(player: Player, template: Template): ItemError | undefined {
  if (!player.alive) return 'dead';
  const error = requirementError(player, template);
  if (error) return error;
  const proficiency = proficiencyOf(template);
  if (proficiency !== 0 && skillLevelOf(player, proficiency) === 0) return 'noProficiency';
  return hasStandingFor(player, template) ? undefined : 'reputationTooLow';
}

function busyError(player: Player, template: Template): ItemError | undefined {
  const isQuick = template.class === ItemClass.weapon || CHANGED_IN_COMBAT.includes(template.inventoryType);
  if (player.inCombat && !isQuick) return 'inCombat';
  return player.logoutTimer ? 'stunned' : undefined;
}

/** Why an item may not leave its slot. A bag may keep what is in it only if it `staysOpen`. */
export function unequipError(player: Player, item: Item, staysOpen = false): ItemError | undefined {
  const { slot } = item;
  if (!slot || !(isWorn(slot) || isBagSlot(slot))) return undefined;
  return busyError(player, item.template) ?? (item.holdsItems && !staysOpen ? 'bagNotEmpty' : undefined);
}

/** Whether it can be traded, posted or put up for auction. */
export const mayChangeHands = (player: Player, item: Item): boolean =>
  !item.isBound && !item.loot && !(item.slot && isBagSlot(item.slot)) && !unequipError(player, item);

function handsError(player: Player, { template }: Item, { index }: Slot): ItemError | undefined {
  if (index === EquipmentSlot.offHand) {
    if (template.inventoryType === InventoryType.offHand && !mayDualWield(player)) return 'cannotDualWield';
    if (holdsTwoHander(player)) return 'twoHanderWorn';
  }
  const displaced =
    template.inventoryType === InventoryType.twoHand && player.slots[EquipmentSlot.offHand].item;
  return displaced && storageFor(player, displaced.template).length === 0 ? 'cannotSwap' : undefined;
}

function quiverError(player: Player, item: Item, slot: Slot): ItemError | undefined {
  if (item.template.class !== ItemClass.quiver) return undefined;
  const others = itemsIn(player.slots.filter((other) => isWorn(other) && other !== slot));
  const rival = others.find((other) => other !== item && other.template.class === ItemClass.quiver);
  return rival && (rival.template.subclass === AMMUNITION_POUCH ? 'onePouchOnly' : 'oneQuiverOnly');
}

/** Why an item may not be put on in a slot, whatever is there now. */
export function equipError(player: Player, item: Item, slot: Slot | undefined): ItemError | undefined {
  const { template } = item;
  if (player.isStunned) return 'stunned';
  const busy = busyError(player, template) ?? (player.cast && 'notNow');
  if (busy) return busy;
  if (!slot || !slotsToWear(player, template).includes(slot)) return 'notEquippable';
  return useError(player, template) ?? quiverError(player, item, slot) ?? handsError(player, item, slot);
}

/** Puts a new item on, with no check but that a slot for it is free. */
export function wear(player: Player, template: Template, count = 1): boolean {
  const slot = slotToWear(player, template);
  if (!slot || slot.item) return false;
  place(player, new Item(player, template, { count: Math.min(count, template.stackSize) }), slot);
  player.world.events.emit('gearChanged', player);
  return true;
}
