import { allows, type Item as Template, type Ware } from '../../../src/atlas/content.ts';
import { repairCopper } from '../../../src/atlas/item-rules.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { BuyError, SellError } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { ClientMessage } from '../../../src/protocol/messages.ts';
import { holds } from '../characters/conditions.ts';
import {
  consume,
  copperOf,
  earn,
  itemNamed,
  refuseItem,
  spend,
  store,
  storeError,
} from '../characters/inventory.ts';
import type { Creature } from '../entities/creature.ts';
import { fullChargesOf, type Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { hasStandingFor, priceFor } from '../quests/standing.ts';
import type { Rules } from '../rules.ts';
import { npcFor, refuseDeal } from './dealings.ts';

type BuyRefusal = keyof typeof BuyError;

const UNLIMITED = -1;
const MAX_LISTED = 128;
const NO_WARES = 0;

/** What each vendor has left of the limited wares that have been bought from it, and since when. */
const shelves = new WeakMap<Creature, Map<Ware, { count: number; sinceMs: number }>>();

export const waresOf = ({ world, template }: Creature): Ware[] =>
  world.atlas.find('vendors', template.id)?.wares ?? [];

/** One lot comes back in each `restockSeconds` since the last sale. */
function stockOf(vendor: Creature, ware: Ware, { lot = 1 }: Template): number {
  const shelf = shelves.get(vendor)?.get(ware);
  if (!ware.stock || !shelf) return ware.stock ?? UNLIMITED;
  const lots = Math.floor((vendor.world.nowMs - shelf.sinceMs) / (1000 * (ware.restockSeconds ?? 1)));
  return Math.min(ware.stock, shelf.count + lots * lot);
}

const isShown = (player: Player, ware: Ware, { classes, races, binds }: Template): boolean =>
  (binds !== 'onPickup' || allows(classes, player.identity.class)) &&
  allows(races, player.identity.race) &&
  holds(player, ware.condition);

function refuseSale(player: Player, npc: Guid, itemGuid: Guid, error: keyof typeof SellError): void {
  refuseDeal(player, itemGuid === 0 ? 'buy' : 'sell', error);
  player.send('SMSG_SELL_ITEM', { npc, itemGuid, error: SellError[error] });
}

export function listWares(player: Player, npc: Guid): void {
  if (!player.alive) return;
  const vendor = npcFor(player, npc, NpcFlag.vendor);
  if (!vendor) {
    refuseSale(player, 0, 0, 'noVendor');
    return;
  }
  const wares = waresOf(vendor)
    .flatMap((ware) => {
      const item = player.world.atlas.find('items', ware.item);
      return item && isShown(player, ware, item) ? { ware, item } : [];
    })
    .slice(0, MAX_LISTED)
    .map(({ ware, item }, index) => ({
      slot: index + 1,
      item: item.id,
      displayId: item.displayId,
      stock: stockOf(vendor, ware, item),
      price: priceFor(player, vendor, item.buyCopper),
      maxDurability: item.durability ?? 0,
      bundleSize: item.lot ?? 1,
    }));
  player.send('SMSG_LIST_INVENTORY', { npc, wares, error: wares.length === 0 ? NO_WARES : undefined });
}

function termsError(
  player: Player,
  stock: number,
  item: Template,
  count: number,
  copper: number,
): BuyRefusal | undefined {
  if (stock !== UNLIMITED && stock < count) return 'soldOut';
  if (!hasStandingFor(player, item)) return 'reputation';
  if (item.requiredHonorRank) return 'rank';
  return copperOf(player) < copper ? 'notEnoughMoney' : undefined;
}

function buy(player: Player, vendor: Creature, item: Template, bundles: number): BuyRefusal | undefined {
  const wares = waresOf(vendor);
  const ware = wares.find((other) => other.item === item.id);
  if (!ware || !holds(player, ware.condition)) return 'notSold';
  const stock = stockOf(vendor, ware, item);
  const [count, copper] = [bundles * (item.lot ?? 1), priceFor(player, vendor, bundles * item.buyCopper)];
  const refusal = termsError(player, stock, item, count, copper);
  if (refusal) return refusal;
  const error = storeError(player, item, count);
  if (error) {
    refuseDeal(player, 'buy', error);
    refuseItem(player, error);
    return undefined;
  }

  if (stock !== UNLIMITED) {
    const shelf = { count: stock - count, sinceMs: player.world.nowMs };
    shelves.set(vendor, (shelves.get(vendor) ?? new Map()).set(ware, shelf));
  }
  spend(player, copper);
  player.record({ kind: 'bought', item: item.id, count, copper });
  const slot = wares.indexOf(ware) + 1;
  player.send('SMSG_BUY_ITEM', { npc: vendor.guid, slot, stock: stockOf(vendor, ware, item), bundles });
  store(player, item, count, 'given');
  return undefined;
}

/** Spent charges come off the price, and on vMaNGOS so does the cost of mending it. */
function priceOf(item: Item, count: number): number {
  const { template, world, charges, maxDurability, durability } = item;
  const share = template.use?.consumed ? charges / fullChargesOf(template) : 1;
  const copper = Math.floor(template.sellCopper * count * share);
  const repair = repairCopper(world.atlas, template, maxDurability - durability) ?? 0;
  return repair > copper ? 1 : copper - repair;
}

function sell(player: Player, { npc, itemGuid, count: asked }: ClientMessage<'CMSG_SELL_ITEM'>): void {
  if (itemGuid === 0) return;
  if (!npcFor(player, npc, NpcFlag.vendor)) {
    refuseSale(player, 0, itemGuid, 'noVendor');
    return;
  }
  const item = itemNamed(player, itemGuid);
  if (!item) return;
  const count = asked || item.count;
  if (item.holdsItems || count > item.count || item.template.sellCopper === 0) {
    refuseSale(player, npc, itemGuid, 'notWanted');
    return;
  }
  const copper = priceOf(item, count);
  player.record({ kind: 'sold', item: item.template.id, count, copper });
  consume(player, item, count);
  earn(player, copper);
}

export const vendors: Rules = {
  requests: {
    CMSG_LIST_INVENTORY: (player, { npc }) => listWares(player, npc),
    CMSG_BUY_ITEM(player, { npc, item: id, bundles }) {
      if (!player.alive) return;
      const item = player.world.atlas.find('items', id);
      const vendor = item && npcFor(player, npc, NpcFlag.vendor);
      const refusal =
        item && vendor ? buy(player, vendor, item, Math.max(1, bundles)) : item ? 'tooFar' : 'notSold';
      if (!refusal) return;
      refuseDeal(player, 'buy', refusal);
      player.send('SMSG_BUY_FAILED', { npc: vendor?.guid ?? 0, item: id, error: BuyError[refusal] });
    },
    CMSG_SELL_ITEM: sell,
  },
};
