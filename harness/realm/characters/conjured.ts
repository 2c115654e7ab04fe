import { ItemFlag } from '../../../src/protocol/constants/items.ts';
import type { Item } from '../entities/item.ts';
import type { Rules } from '../rules.ts';
import { save } from '../saving/saving.ts';
import { consume, itemsOf } from './inventory.ts';

const LASTS_OFFLINE_MS = 15 * 60_000;

export const isConjured = ({ template }: Item): boolean => ((template.flags ?? 0) & ItemFlag.conjured) !== 0;

export const conjured: Rules = {
  events: {
    loggingOut(player) {
      player.fadeTimer = player.world.clock.after(LASTS_OFFLINE_MS, () => {
        const faded = itemsOf(player).filter(isConjured);
        for (const item of faded) consume(player, item, item.count);
        if (faded.length > 0 && player.world.characters.has(player.guid)) save(player);
      });
    },
    arrived: (player) => player.fadeTimer?.cancel(),
  },
};
