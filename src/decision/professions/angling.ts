import { isPole } from '../../atlas/item-rules.ts';
import { ProfessionSkill, professionsOf } from '../../atlas/professions.ts';
import type { Place } from '../../atlas/space.ts';
import type { Deal } from '../../client/deals.ts';
import { gameObjectsIn } from '../../client/game-objects.ts';
import { ownSlots } from '../../client/inventory.ts';
import type { WorldObject, WorldView } from '../../client/world-view.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import { CastFailure } from '../../protocol/constants/spells.ts';
import type { Guid } from '../../protocol/guid.ts';
import { zoneAt } from '../../travel/zones.ts';
import { avoid, type Mind } from '../memory.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { stepToWear } from '../upkeep/chores.ts';
import { canUse } from '../upkeep/owner.ts';
import { bestOf } from '../upkeep/scores.ts';

const { mainHand } = EquipmentSlot;
const BAD_SPOT_MS = 1_800_000;
const BAD_WATERS_MS = 14_400_000;

export const holdsPole = ({ client: { atlas, view } }: Mind): boolean =>
  isPole(atlas.find('items', ownSlots(view, mainHand, mainHand + 1)[0].item?.entry ?? 0));

/** The next move towards having its best pole in its hands. Nothing if it has none, or no room for its shield. */
export function stepToPole(mind: Mind): Deal | undefined {
  const belongings = new Belongings(mind);
  const poles = belongings.carried.filter(({ item }) => isPole(item) && canUse(belongings.owner, item));
  const pole = bestOf(poles, ({ item }) => item.level);
  return pole && stepToWear(mind, belongings, pole, mainHand);
}

/** For an angler that is attacked: a weapon, unlike armour, may be changed in a fight. */
export function stepToWeapon(mind: Mind): Deal | undefined {
  const belongings = holdsPole(mind) ? new Belongings(mind) : undefined;
  const weapon = belongings?.ideal[mainHand];
  return weapon && !isPole(weapon.item) ? stepToWear(mind, belongings, weapon, mainHand) : undefined;
}

/** What is avoided when a whole zone's waters are. No `spotOf` is this large. */
export const watersSubject = ({ client }: Mind, place: Place): number =>
  2 ** 40 + (zoneAt(client.atlas, place)?.id ?? 0);

/** CMaNGOS asks its own skill of each zone, whatever the atlas says, and of some more than anyone has. */
export function giveUpSpot(mind: Mind, spot: number): void {
  const { view, mover } = mind.client;
  avoid(mind, 'fish', spot, BAD_SPOT_MS);
  if (view.castFailure === CastFailure.skillTooLow)
    avoid(mind, 'fish', watersSubject(mind, mover.place()), BAD_WATERS_MS);
}

export const fishingSpellOf = ({ client: { atlas, view } }: Mind): number =>
  professionsOf(atlas)
    .get(ProfessionSkill.fishing)
    ?.ranks.findLast(({ spell }) => view.spells.has(spell.id))?.spell.id ?? 0;

/** The character's bobber, if a fish has bitten. The one before may linger in view. */
export const biteIn = (view: WorldView, lastBobber: Guid): WorldObject | undefined =>
  gameObjectsIn(
    view,
    ({ creator, hasStirred, guid }) => hasStirred && creator === view.self.guid && guid !== lastBobber,
  )[0];
