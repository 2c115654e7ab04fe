import { isConjured } from '../../../src/atlas/item-rules.ts';
import type { Rules } from '../rules.ts';
import { save } from '../saving/saving.ts';
import { consume, itemsOf } from './inventory.ts';

const LASTS_OFFLINE_MS = 15 * 60_000;

export const conjured: Rules = {
  events: {
    loggingOut(player) {
      player.fadeTimer = player.world.clock.after(LASTS_OFFLINE_MS, () => {
        const faded = itemsOf(player).filter(({ template }) => isConjured(template));
        for (const item of faded) consume(player, item, item.count);
        if (faded.length > 0 && player.world.characters.has(player.guid)) save(player);
      });
    },
    arrived: (player) => player.fadeTimer?.cancel(),
  },
};
