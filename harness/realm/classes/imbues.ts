import type { Atlas } from '../../../src/atlas/atlas.ts';
import {
  aurasOf,
  Effect,
  type Enchantment,
  EnchantmentEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { ItemField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { wornIn } from '../characters/inventory.ts';
import type { Timer } from '../clock.ts';
import { type Blow, hasLanded } from '../combat/blows.ts';
import { suits } from '../combat/weapons.ts';
import type { Item } from '../entities/item.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, removeAuras } from '../spells/auras.ts';
import { trigger } from '../spells/launching.ts';
import { modified } from '../spells/modifiers.ts';
import type { CastCheck } from '../spells/spell-rules.ts';
import { hasEffect } from '../spells/traits.ts';

const TEMPORARY_SLOT = 1;
const ID_FIELD = ItemField.enchantments + 3 * TEMPORARY_SLOT;
const HANDS = [EquipmentSlot.mainHand, EquipmentSlot.offHand];
/** What a totem puts on a weapon lasts this long, and is renewed by its next pulse. */
const LENT_MS = 10_000;
/** Where an enchantment names no chance. */
const PROCS_PER_MINUTE = 1.8;
const ON_ABILITIES = 0x10;

const endTimers = new WeakMap<Item, Timer>();

const imbueOf = (item: Item | undefined): Enchantment | undefined =>
  item?.get(ID_FIELD) ? item.world.atlas.find('enchantments', item.get(ID_FIELD)) : undefined;

const imbuedAurasOf = remembered((atlas: Atlas) => new Set(atlas.table('enchantments').flatMap(aurasOf)));

/** Gives a character the auras of the imbues that it wields, and of no others. */
function refreshAuras(player: Player): void {
  const wanted = HANDS.flatMap((slot) => aurasOf(imbueOf(wornIn(player, slot))));
  const known = imbuedAurasOf(player.world.atlas);
  const isStale = ({ spell }: AppliedAura): boolean => known.has(spell.id) && !wanted.includes(spell.id);
  removeAuras(player, isStale);
  for (const id of wanted)
    if (!player.auras.some(({ spell }) => spell.id === id)) trigger(player, id, player);
}

function imbue(player: Player, item: Item, id: number, durationMs: number): void {
  const former = imbueOf(item);
  item.set(ID_FIELD, id);
  item.set(ID_FIELD + 1, durationMs);
  if (aurasOf(former).length + aurasOf(imbueOf(item)).length > 0) refreshAuras(player);
  endTimers.get(item)?.cancel();
  if (id === 0) return;
  endTimers.set(
    item,
    player.world.clock.after(durationMs, () => imbue(player, item, 0, 0)),
  );
  const left = { itemGuid: item.guid, slot: TEMPORARY_SLOT, seconds: durationMs / 1000, player: player.guid };
  player.send('SMSG_ITEM_ENCHANT_TIME_UPDATE', left);
}

const namesItem: CastCheck = ({ spell, onItem }) => {
  if (!hasEffect(spell, Effect.temporaryEnchantment)) return undefined;
  if (!onItem) return 'itemNotFound';
  return suits(spell, onItem.template) ? undefined : 'equippedItemClass';
};

function strikeWithImbue(blow: Blow): void {
  const { attacker, victim, hand, spell: ability, periodic } = blow;
  if (!(attacker instanceof Player) || !hand || hand === 'ranged' || periodic) return;
  const item = attacker.slots[EquipmentSlot[hand]].item;
  const enchantment = imbueOf(item);
  if (!item || !enchantment || item.isBroken || !hasLanded(blow)) return;
  const { atlas, random } = attacker.world;
  for (const { kind, amount, spell: id } of enchantment.effects) {
    const spell = kind === EnchantmentEffect.onHit && victim.alive ? atlas.find('spells', id) : undefined;
    if (!spell || (ability && spell.proc?.flags && !(spell.proc.flags & ON_ABILITIES))) continue;
    // Extra swings give no more of themselves.
    if (attacker.auras.some((aura) => aura.spell === spell)) continue;
    const percent = amount || ((spell.proc?.perMinute ?? PROCS_PER_MINUTE) * item.template.swingMs) / 600;
    if (chance(random, modified(attacker, spell, SpellModifier.chance, percent) / 100)) {
      trigger(attacker, id, victim, { item });
    }
  }
}

/** Temporary enchantments of a weapon: a shaman's imbues, poisons, and what totems lend. */
export const imbues: Rules = {
  events: {
    struck(blow) {
      if (!blow.triggered) strikeWithImbue(blow);
    },
    gearChanged: refreshAuras,
    arrived: refreshAuras,
  },
  spells: {
    checks: [namesItem],
    effects: {
      [Effect.temporaryEnchantment]({ caster, intent }, seconds, { misc }) {
        // Some poisons' rows hold 1 where the rest have half an hour.
        const durationMs = 1000 * (seconds > 1 ? seconds : 1800);
        if (caster instanceof Player && intent?.onItem) imbue(caster, intent.onItem, misc, durationMs);
      },
      [Effect.enchantHeldItem]({ target }, _, { misc }) {
        if (!(target instanceof Player)) return;
        const item = wornIn(target, EquipmentSlot.mainHand);
        if (item && [0, misc].includes(item.get(ID_FIELD))) imbue(target, item, misc, LENT_MS);
      },
    },
  },
};
