import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { recall } from '../characters/learning.ts';
import { place, slotAt } from '../characters/slots.ts';
import { setSkill, skillsOf } from '../combat/skills.ts';
import { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { bankBagSlotsOf, setBankBagSlots } from '../town/bank.ts';
import { file } from '../town/letters.ts';
import type { StoredCharacter } from './character-store.ts';

type Belongings = Pick<
  StoredCharacter,
  'items' | 'spells' | 'bankBagSlots' | 'letters' | 'skills' | 'ammunition'
>;

export function belongingsOf(player: Player): Belongings {
  const { nowMs } = player.world;
  return {
    items: player.slots.flatMap(({ bag, index, item }) => (item ? { bag, slot: index, ...item.stack } : [])),
    spells: [...player.outgrown, ...player.spells],
    skills: skillsOf(player),
    ammunition: player.get(PlayerField.ammo),
    bankBagSlots: bankBagSlotsOf(player),
    letters: player.letters.map(({ id: _, arrivesAtMs, expiresAtMs, ...draft }) => ({
      ...draft,
      arrivesInMs: Math.max(0, arrivesAtMs - nowMs),
      keptMs: expiresAtMs - Math.max(arrivesAtMs, nowMs),
    })),
  };
}

/** As on the emulators, an item that the realm no longer knows is dropped. */
export function takeBack(
  player: Player,
  { items, spells, bankBagSlots = 0, letters = [], skills = [], ammunition = 0 }: Belongings,
): void {
  const { atlas, events } = player.world;
  for (const { bag, slot: index, entry, ...state } of items) {
    const [slot, template] = [slotAt(player, bag, index), atlas.find('items', entry)];
    if (slot && template) place(player, new Item(player, template, state), slot);
  }
  setBankBagSlots(player, bankBagSlots);
  for (const { arrivesInMs, keptMs, ...draft } of letters) file(player, draft, arrivesInMs, keptMs);
  for (const { id, value, max } of skills) setSkill(player, id, value, max);
  player.set(PlayerField.ammo, ammunition);
  recall(player, spells);
  events.emit('gearChanged', player);
}
