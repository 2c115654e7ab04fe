import { consume, countOf, earn, type ItemError, spend, storageFor } from '../characters/inventory.ts';
import { accepts, isSpecial, isStorage, stow } from '../characters/slots.ts';
import { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';

/** What one side of a trade hands over. */
export interface Lot {
  player: Player;
  items: Item[];
  copper: number;
}

/** Why a character has no room for some items, if it has none even in the slots that its own lot leaves. */
export function roomError({ player, items: leaving }: Lot, coming: Item[]): ItemError | undefined {
  const places = player.slots
    .filter(isStorage)
    .sort((a, b) => Number(isSpecial(b)) - Number(isSpecial(a)))
    .map((slot) => {
      const item = slot.item && !leaving.includes(slot.item) ? slot.item : undefined;
      return { slot, template: item?.template, count: item?.count ?? 0 };
    });
  for (const { template, count } of coming) {
    const alike = coming.reduce((sum, item) => sum + (item.template === template ? item.count : 0), 0);
    if (template.maxCount > 0 && countOf(player, template.id, true) + alike > template.maxCount)
      return 'tooManyOfItem';
    const stacks = places.filter((place) => place.template === template);
    const empty = places.filter((place) => !place.template && accepts(place.slot, template));
    let left = count;
    for (const place of [...stacks, ...empty]) {
      const moved = Math.min(left, template.stackSize - place.count);
      if (moved > 0) Object.assign(place, { template, count: place.count + moved });
      left -= moved;
    }
    if (left > 0) return 'inventoryFull';
  }
  return undefined;
}

/** Both lots leave before either arrives, so that full bags can swap. */
export function exchange(lots: [Lot, Lot]): void {
  const parcels = lots.map(({ items }) => items.map(({ template, stack }) => ({ template, stack })));
  for (const { player, items, copper } of lots) {
    spend(player, copper);
    for (const item of items) consume(player, item, item.count);
  }
  lots.forEach(({ player: giver, copper }, side) => {
    const { player } = lots[1 - side];
    earn(player, copper);
    if (copper > 0) giver.record({ kind: 'traded', to: player.name, item: 0, count: 0, copper });
    for (const { template, stack } of parcels[side]) {
      stow(player, new Item(player, template, stack), storageFor(player, template));
      giver.record({ kind: 'traded', to: player.name, item: stack.entry, count: stack.count, copper: 0 });
      player.gained();
      player.world.events.emit('received', player);
    }
  });
  for (const { player } of lots) save(player);
}
