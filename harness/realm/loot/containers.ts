import { ItemState } from '../../../src/protocol/constants/items.ts';
import { ItemField } from '../../../src/protocol/update-fields.ts';
import { consume, type ItemError, refuseHandling } from '../characters/inventory.ts';
import { isInBank, slotAt } from '../characters/slots.ts';
import type { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { lootFor } from './loot.ts';
import { openLoot } from './looting.ts';

export const isUnlocked = (item: Item): boolean => (item.get(ItemField.flags) & ItemState.unlocked) !== 0;

/** It keeps what is not taken, and is gone once it is empty. */
export function openItem(player: Player, item: Item): void {
  const { id, copper } = item.template;
  item.loot ??= lootFor(player, player.world.atlas.find('itemLoot', id), copper);
  player.record({ kind: 'openedItem', item: id });
  const closed = (isEmptied: boolean): void => {
    if (!isEmptied) return;
    item.loot = undefined;
    consume(player, item, 1);
  };
  openLoot(player, { source: item, loot: item.loot, type: 'pickpocketing', closed });
}

function errorOf(player: Player, item: Item): ItemError | undefined {
  const { atlas } = player.world;
  const { id, copper, lock, requiredLevel } = item.template;
  if (!item.slot || isInBank(item.slot)) return 'itemNotFound';
  if (!player.alive) return 'dead';
  // CMaNGOS would show any other item as empty, and then destroy it.
  if (requiredLevel > player.level || !(copper || atlas.find('itemLoot', id))) return 'cannotLootNow';
  const takesSkill =
    lock && (atlas.find('locks', lock)?.ways.some((way) => 'skill' in way && way.skill) ?? true);
  return takesSkill && !isUnlocked(item) ? 'itemLocked' : undefined;
}

/** Items that open, such as clams and lockboxes. */
export const containers: Rules = {
  requests: {
    CMSG_OPEN_ITEM(player, { bag, slot }) {
      const item = slotAt(player, bag, slot)?.item;
      const error = item && errorOf(player, item);
      if (!item || error) refuseHandling(player, error ?? 'itemNotFound', item);
      else openItem(player, item);
    },
  },
};
