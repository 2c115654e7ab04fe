import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import type { InventoryError } from '../../../src/protocol/constants/items.ts';
import type { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { targetOf } from '../spells/cast.ts';
import { requestCast } from '../spells/casting.ts';
import { consume, refuseItem, slotAt, storedItemsOf } from './inventory.ts';

function refuse(player: Player, error: keyof typeof InventoryError, item?: Item): void {
  player.record({ kind: 'itemRefused', item: item?.template.id ?? 0 });
  refuseItem(player, error, item);
}

export const itemUse: Rules = {
  requests: {
    CMSG_USE_ITEM(player, { bag, slot, spellIndex, targets }) {
      const item = slotAt(player, bag, slot)?.item;
      const use = item?.template.use;
      const spell = use?.slot === spellIndex && player.world.atlas.find('spells', use.spell);
      if (!item || !spell) refuse(player, 'itemNotFound', item);
      else if (!player.alive) refuse(player, 'dead', item);
      else if (player.level < item.template.requiredLevel) refuse(player, 'levelTooLow', item);
      else if (player.inCombat && hasAttribute(spell, SpellAttribute.outOfCombatOnly)) {
        refuse(player, 'inCombat', item);
      } else if (player.refusedItemUses > 0) {
        player.refusedItemUses--;
        refuse(player, 'notNow', item);
      } else requestCast({ caster: player, spell, item, target: targetOf(player, spell, targets) });
    },
    CMSG_DESTROYITEM(player, { bag, slot, count }) {
      const item = slotAt(player, bag, slot)?.item;
      if (item && storedItemsOf(player).includes(item)) consume(player, item, count || item.count);
      else refuse(player, item ? 'notNow' : 'itemNotFound', item);
    },
  },
};
