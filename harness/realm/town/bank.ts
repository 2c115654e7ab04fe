import { BANK_BAG_SLOTS, InventorySlot } from '../../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { BANK_BAG_SLOTS_BYTE, BankSlotResult } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { useError } from '../characters/equipping.ts';
import { copperOf, type ItemError, spend } from '../characters/inventory.ts';
import type { Item, Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { npcFor, refuseDeal, willDeal } from './dealings.ts';

export const bankBagSlotsOf = (player: Player): number =>
  player.byte(PlayerField.bytes1, BANK_BAG_SLOTS_BYTE);

export function setBankBagSlots(player: Player, count: number): void {
  player.setPacked(PlayerField.bytes1, BANK_BAG_SLOTS_BYTE, count);
}

/** As on vMaNGOS, the bank is that of the banker last spoken to. A client shows no bank before that. */
export function isAtBank(player: Player): boolean {
  if (!player.banker) player.violate('bank_not_open');
  return player.banker !== undefined && willDeal(player, player.banker);
}

export function bankBagError(player: Player, bag: Item, { index }: Slot): ItemError | undefined {
  if (!bag.isBag) return 'wrongSlot';
  if (index - InventorySlot.firstBankBag >= bankBagSlotsOf(player)) return 'bankSlotNotBought';
  return useError(player, bag.template);
}

export function showBank(player: Player, npc: Guid): void {
  const banker = npcFor(player, npc, NpcFlag.banker);
  if (!banker) {
    refuseDeal(player, 'bank', 'noBanker');
    return;
  }
  player.banker = banker;
  player.send('SMSG_SHOW_BANK', { npc });
}

function buySlot(player: Player, npc: Guid): keyof typeof BankSlotResult {
  if (!npcFor(player, npc, NpcFlag.banker)) return 'notBanker';
  const bought = bankBagSlotsOf(player);
  const copper = player.world.atlas.table('realm').bankSlotCopper?.[bought];
  if (copper === undefined || bought >= BANK_BAG_SLOTS) return 'tooMany';
  if (copperOf(player) < copper) return 'notEnoughMoney';
  spend(player, copper);
  setBankBagSlots(player, bought + 1);
  player.record({ kind: 'boughtBankSlot', copper });
  return 'ok';
}

/** Moving items in and out is among the `itemMoves`. */
export const bank: Rules = {
  requests: {
    CMSG_BANKER_ACTIVATE: (player, { npc }) => showBank(player, npc),
    CMSG_BUY_BANK_SLOT(player, { npc }) {
      const result = buySlot(player, npc);
      // vMaNGOS does not confirm a purchase.
      if (result === 'ok') return;
      refuseDeal(player, 'bank', result);
      player.send('SMSG_BUY_BANK_SLOT_RESULT', { result: BankSlotResult[result] });
    },
  },
  events: {
    loggingOut(player) {
      player.banker = undefined;
    },
  },
};
