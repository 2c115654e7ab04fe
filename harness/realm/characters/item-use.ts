import { InventoryType } from '../../../src/atlas/item-rules.ts';
import { hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import { fullChargesOf, type Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { intentOf } from '../spells/cast.ts';
import { requestCast } from '../spells/casting.ts';
import { useError } from './equipping.ts';
import { type ItemError, refuseHandling } from './inventory.ts';
import { isStorage, isWorn, slotAt } from './slots.ts';

function errorOf(player: Player, { template, slot }: Item, spell: Spell): ItemError | undefined {
  const isAtHand = template.inventoryType === InventoryType.none ? isStorage : isWorn;
  if (!slot || !isAtHand(slot)) return 'itemNotFound';
  const error = useError(player, template);
  if (error) return error;
  if (player.inCombat && hasAttribute(spell, SpellAttribute.outOfCombatOnly)) return 'inCombat';
  if (player.refusedItemUses === 0) return undefined;
  player.refusedItemUses--;
  return 'notNow';
}

export const itemUse: Rules = {
  requests: {
    CMSG_USE_ITEM(player, { bag, slot, spellIndex, targets }) {
      const item = slotAt(player, bag, slot)?.item;
      const use = item?.template.use;
      const spell = use?.slot === spellIndex && player.world.atlas.find('spells', use.spell);
      const error = item && spell ? errorOf(player, item, spell) : 'itemNotFound';
      if (error) refuseHandling(player, error, item);
      if (error || !item || !spell) return;
      if (item.template.binds === 'onUse') item.bind();
      requestCast(intentOf(player, spell, targets, item));
    },
  },
  spells: {
    checks: [
      ({ item }) => {
        if (!item) return undefined;
        // It was sold or destroyed while its spell was being cast.
        if (!item.slot) return 'itemNotReady';
        return fullChargesOf(item.template) > 0 && item.charges === 0 ? 'noCharges' : undefined;
      },
    ],
  },
};
