import { Aura, type Spell } from '../atlas/spells.ts';
import { carriedSlots } from '../client/inventory.ts';
import { aurasOf } from '../client/units.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Mind } from './memory.ts';
import { useOf } from './upkeep/goods.ts';
import { canUse, ownerOf } from './upkeep/owner.ts';
import { bestOf } from './upkeep/scores.ts';

/** The best that it may use, unless the last one has left it proof against another. */
export function findBandage(mind: Mind): { guid: Guid; spell: Spell } | undefined {
  const { client } = mind;
  const { atlas, view } = client;
  const bandages = carriedSlots(view).flatMap(({ guid, item: owned }) => {
    const item = owned && atlas.find('items', owned.entry);
    if (!item?.use || useOf(atlas, item) !== 'bandage' || !canUse(ownerOf(mind), item)) return [];
    return { guid, spell: atlas.find('spells', item.use.spell) as Spell };
  });
  const best = bestOf(bandages, ({ spell }) => spell.effects[0].points[0] * spell.durationMs);
  const bars = ({ effects }: Spell): boolean =>
    effects.some(({ aura, misc }) => aura === Aura.mechanicImmunity && misc === best?.spell.mechanic);
  return best && !aurasOf(client, view.self).some(bars) ? best : undefined;
}
