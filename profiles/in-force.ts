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

/** The spells of those of the character's totems that are near enough to be of use. */
export function standingTotems({ view, atlas }: Client): Spell[] {
  const spells: Spell[] = [];
  for (const [guid, id] of view.summons) {
    const totem = view.units.get(guid);
    const spell = totem?.health && distance(totem, view.self) < TOTEM_YARDS && atlas.find('spells', id);
    if (spell) spells.push(spell);
  }
  return spells;
}

/** Whether what a spell gives is there already, or on its way. */
export function isInForce(client: Client, spell: Spell, bearer: Unit): boolean {
  const { view, nowMs } = client;
  const { aim, totem, makes } = traitsOf(spell);
  if (hasAttribute(spell, SpellAttribute.autoRepeat)) return view.shooting?.target === bearer.guid;
  if (nowMs < (view.fruitlessCasts.get(spell.id)?.lastAtMs ?? Number.NEGATIVE_INFINITY) + LANDING_MS)
    return true;
  if (aim === 'weapon') return mainHandOf(view).item?.imbue !== 0;
  if (totem) return standingTotems(client).some(({ firstRank }) => firstRank === spell.firstRank);
  if (makes) return countOf(view, makes) > 0 || freeSlots(client) === 0;
  return hasAura(client, bearer, spell.id);
}
