import { distance } from '../src/atlas/space.ts';
import { traitsOf } from '../src/atlas/spell-traits.ts';
import { hasAttribute, type Spell, SpellAttribute } from '../src/atlas/spells.ts';
import type { Client } from '../src/client/client.ts';
import { countOf, freeSlots, ownSlots } from '../src/client/inventory.ts';
import { hasAura } from '../src/client/units.ts';
import type { OwnedItem, Unit, WorldView } from '../src/client/world-view.ts';
import { EquipmentSlot } from '../src/protocol/constants/items.ts';
import type { Guid } from '../src/protocol/guid.ts';

/** A totem's effect reaches 20 yards. */
const TOTEM_YARDS = 18;
/** A missile's flight, and the update that then shows its aura. */
const LANDING_MS = 1300;

export const mainHandOf = (view: WorldView): { guid: Guid; item: OwnedItem | undefined } =>
  ownSlots(view, EquipmentSlot.mainHand, EquipmentSlot.mainHand + 1)[0];

function hasTotem({ view, atlas }: Client, { firstRank }: Spell): boolean {
  for (const [guid, spell] of view.summons) {
    const totem = view.units.get(guid);
    if (totem?.health && atlas.find('spells', spell)?.firstRank === firstRank)
      return distance(totem, view.self) < TOTEM_YARDS;
  }
  return false;
}

/** Whether what a spell gives is there already, or on its way. */
export function isInForce(client: Client, spell: Spell, bearer: Unit): boolean {
  const { view, nowMs } = client;
  const { aim, totem, makes } = traitsOf(spell);
  if (hasAttribute(spell, SpellAttribute.autoRepeat)) return view.shooting?.target === bearer.guid;
  if (nowMs < (view.fruitlessCasts.get(spell.id)?.lastAtMs ?? Number.NEGATIVE_INFINITY) + LANDING_MS)
    return true;
  if (aim === 'weapon') return mainHandOf(view).item?.imbue !== 0;
  if (totem) return hasTotem(client, spell);
  if (makes) return countOf(view, makes) > 0 || freeSlots(client) === 0;
  return hasAura(client, bearer, spell.id);
}
