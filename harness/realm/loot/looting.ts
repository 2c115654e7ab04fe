import { LootAccess, LootError, LootType } from '../../../src/protocol/constants/items.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { earn, refuseItem, store, storeError } from '../characters/inventory.ts';
import { breakAurasOn } from '../classes/breaking.ts';
import type { Entity } from '../entities/entity.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { accessTo, isEmptyFor, isForEach, type Loot } from './loot.ts';

export interface LootWindow {
  source: Entity;
  loot: Loot;
  /** The servers show chests, skins and items that open as `pickpocketing`. */
  type: Exclude<keyof typeof LootType, 'error'>;
  /** Called once it has closed, in whatever way. */
  closed?(isEmptied: boolean): void;
}

export function closeLoot(player: Player): void {
  const { looting } = player;
  if (!looting) return;
  player.looting = undefined;
  player.setFlag(UnitField.flags, UnitFlag.looting, false);
  player.send('SMSG_LOOT_RELEASE_RESPONSE', { guid: looting.source.guid });
  looting.closed?.(isEmptyFor(player, looting.loot));
}

export const lootersOf = (source: Entity): Player[] =>
  source.watchers.filter((watcher) => watcher.looting?.source === source);

/** Like CMaNGOS, the realm closes an emptied window itself. */
function closeIfEmpty(player: Player, loot: Loot): void {
  if (isEmptyFor(player, loot)) closeLoot(player);
}

export function refuseLoot(player: Player, guid: Guid, error: keyof typeof LootError): void {
  player.record({ kind: 'lootRefused', target: guid });
  player.send('SMSG_LOOT_RESPONSE', { guid, lootType: LootType.error, error: LootError[error] });
}

/** @example openLoot(player, { source: bobber, loot: lootFor(player, table), type: 'fishing', closed }); */
export function openLoot(player: Player, window: LootWindow): void {
  const { source, loot, type } = window;
  closeLoot(player);
  breakAurasOn(player, 'looting');
  player.looting = window;
  player.setFlag(UnitField.flags, UnitFlag.looting, true);
  const items = loot.stacks.flatMap((stack, slot) => {
    const access = accessTo(player, loot, stack);
    if (!stack || access === undefined) return [];
    const { id, displayId } = stack.item;
    return { slot, item: id, count: stack.count, displayId, randomProperty: 0, access };
  });
  player.send('SMSG_LOOT_RESPONSE', {
    guid: source.guid,
    lootType: LootType[type],
    loot: { money: loot.copper, items },
  });
}

/** The others who have it open see it go. */
export function handOver(player: Player, source: Entity, loot: Loot, slot: number): void {
  const stack = loot.stacks[slot];
  if (!stack) return;
  const isCopy = loot.share !== undefined && isForEach(stack);
  if (isCopy) stack.takenBy = [...(stack.takenBy ?? []), player];
  else loot.stacks[slot] = undefined;
  player.record({ kind: 'looted', item: stack.item.id, count: stack.count });
  const lookers = loot.share && !isCopy ? lootersOf(source) : [player];
  for (const looker of lookers) looker.send('SMSG_LOOT_REMOVED', { slot });
  store(player, stack.item, stack.count, 'looted');
  for (const looker of lookers) closeIfEmpty(looker, loot);
  loot.share?.changed();
}

/** What does not divide evenly is lost. */
function shareMoney(player: Player, { source, loot }: LootWindow): void {
  const owners = loot.share?.owners ?? [player];
  const copper = Math.floor(loot.copper / owners.length);
  const lookers = loot.share ? lootersOf(source) : [player];
  loot.copper = 0;
  for (const looker of lookers) looker.send('SMSG_LOOT_CLEAR_MONEY', {});
  for (const owner of owners.filter(({ mover }) => mover)) {
    earn(owner, copper);
    owner.record({ kind: 'lootedMoney', copper });
    if (owners.length > 1) owner.send('SMSG_LOOT_MONEY_NOTIFY', { money: copper });
  }
  closeIfEmpty(player, loot);
  loot.share?.changed();
}

export const looting: Rules = {
  requests: {
    CMSG_LOOT_MONEY(player) {
      if (player.looting && player.looting.loot.copper > 0) shareMoney(player, player.looting);
    },
    CMSG_AUTOSTORE_LOOT_ITEM(player, { slot }) {
      const { source, loot } = player.looting ?? {};
      const stack = loot?.stacks[slot];
      const isOwn = loot && stack && accessTo(player, loot, stack) === LootAccess.take;
      const error = isOwn ? storeError(player, stack.item, stack.count) : 'alreadyLooted';
      if (source && loot && !error) handOver(player, source, loot, slot);
      else {
        player.record({ kind: 'lootRefused', target: source?.guid ?? 0 });
        refuseItem(player, error ?? 'alreadyLooted');
      }
    },
    CMSG_LOOT_RELEASE: closeLoot,
  },
  events: {
    departing: closeLoot,
    moved(player) {
      if (player.isMoving) closeLoot(player);
    },
    died(unit) {
      if (unit instanceof Player) closeLoot(unit);
    },
  },
};
