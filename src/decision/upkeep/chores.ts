import { ItemClass } from '../../atlas/content.ts';
import { InventoryType } from '../../atlas/item-rules.ts';
import { type Deal, putOn } from '../../client/deals.ts';
import { carriedSlots, emptySlots, wornSlots } from '../../client/inventory.ts';
import { isInCombat } from '../../client/units.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import { type Guid, guidLowWord } from '../../protocol/guid.ts';
import { PlayerField } from '../../protocol/update-fields.ts';
import { ordersOf } from '../commands/standing-orders.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Belonging, Belongings } from './belongings.ts';
import { isShard } from './goods.ts';
import { ammunitionOf, bestOutfit } from './outfit.ts';
import { canUse } from './owner.ts';
import { isUntried, wasRefused } from './refusals.ts';
import { bestOf } from './scores.ts';
import { gradeOf, MOST_SHARDS } from './supplies.ts';
import { nextTalent } from './talents.ts';

// What a character can see to wherever it stands.

const { mainHand, offHand, ranged } = EquipmentSlot;
/** What was refused is worth another look after this long. */
const SECOND_LOOK_MS = 300_000;

function ammunitionFor({ carried, owner }: Belongings, weapon: Belonging | undefined): Belonging | undefined {
  const subclass = ammunitionOf(weapon?.item);
  return bestOf(
    carried.filter(
      ({ item }) => item.class === ItemClass.ammunition && item.subclass === subclass && canUse(owner, item),
    ),
    ({ item }) => gradeOf(item),
  );
}

/** What has to be moved before a piece can go into a slot: the contents of a bag, or what the other hand holds. */
function inTheWayOf({ client }: Mind, { worn }: Belongings, piece: Belonging, slot: number): Guid[] {
  if (piece.item.inventoryType === InventoryType.twoHand) return worn[offHand] ? [worn[offHand].guid] : [];
  return carriedSlots(client.view).flatMap(({ bag, guid }) => (bag === slot && guid !== 0 ? guid : []));
}

export function stepToWear(
  mind: Mind,
  belongings: Belongings,
  piece: Belonging,
  slot: number,
): Deal | undefined {
  const inTheWay = inTheWayOf(mind, belongings, piece, slot);
  if (inTheWay.length === 0) return putOn(piece.guid, slot);
  const first = [...belongings.carried, ...belongings.worn].find((thing) => thing?.guid === inTheWay[0]);
  const room = emptySlots(mind.client, first?.item).filter(({ bag }) => bag !== slot);
  return room.length < inTheWay.length
    ? undefined
    : { kind: 'move', item: inTheWay[0], bag: room[0].bag, slot: room[0].slot };
}

function dressing(mind: Mind, belongings: Belongings): Deal | undefined {
  const { owner, worn, carried } = belongings;
  const isLoaded = ammunitionFor(belongings, worn[ranged]) !== undefined;
  const isPinned = (thing?: Belonging): boolean => ordersOf(mind).pinnedGear.includes(thing?.guid ?? 0);
  const spares = carried.filter(
    (thing) =>
      !wasRefused(mind, 'move', thing.guid) &&
      !isPinned(thing) &&
      !(isLoaded && ammunitionOf(thing.item) && !ammunitionFor(belongings, thing)),
  );
  const best = bestOutfit(owner, worn, spares);
  const slots = wornSlots(mind.client.view);
  for (const [slot, piece] of best.entries()) {
    const isStranger = !worn[slot] && slots[slot].guid !== 0;
    if (!piece || piece === worn[slot] || isStranger) continue;
    const displaced = slot === mainHand || slot === offHand ? [worn[mainHand], worn[offHand]] : [worn[slot]];
    if (displaced.some(isPinned)) continue;
    if (slot === offHand && best[mainHand] !== worn[mainHand]) continue;
    const step = stepToWear(mind, belongings, piece, slot);
    if (step && isUntried(mind, step)) return step;
  }
  return undefined;
}

function loading(mind: Mind, belongings: Belongings): Deal | undefined {
  const entry = ammunitionFor(belongings, belongings.worn[ranged])?.item.id;
  return entry && entry !== mind.client.view.fields[PlayerField.ammo] ? { kind: 'load', entry } : undefined;
}

function studying(mind: Mind): Deal | undefined {
  const { atlas, view } = mind.client;
  if (view.fields[PlayerField.talentPoints] === 0) return undefined;
  const point = nextTalent(atlas, mind.profile, view.spells, ({ id }) => wasRefused(mind, 'talent', id));
  return point && { kind: 'talent', talent: point.talent.id, rank: point.rank };
}

function discarding(mind: Mind, belongings: Belongings): Deal | undefined {
  const { atlas } = mind.client;
  const { carried } = belongings;
  // No vendor takes some of what a profession makes, such as shot.
  const isWaste = (thing: Belonging): boolean =>
    thing.item.sellCopper === 0 &&
    thing.item.class === ItemClass.ammunition &&
    belongings.fateOf(thing) === 'sell';
  const surplus = carried.filter(({ item }) => isShard(atlas, item)).at(MOST_SHARDS) ?? carried.find(isWaste);
  return surplus && { kind: 'destroy', item: surplus.guid };
}

/** Spending a talent point, putting on something better, loading, or throwing away what it has no use for. */
export function nextChore(mind: Mind, belongings = new Belongings(mind)): Deal | undefined {
  for (const chore of [studying, dressing, loading, discarding]) {
    const deal = chore(mind, belongings);
    if (deal && isUntried(mind, deal)) return deal;
  }
  return undefined;
}

/** Changes when an item comes or goes, or the character grows: a bigger stack or a scratch makes no chore. */
function stampOf({ client: { view, nowMs } }: Mind): number {
  let stamp = view.self.level;
  const mix = (part: number): void => {
    stamp = (Math.imul(stamp, 31) + part) | 0;
  };
  mix(view.spells.size);
  mix(view.fields[PlayerField.talentPoints]);
  mix(view.fields[PlayerField.ammo]);
  mix(Math.floor(nowMs / SECOND_LOOK_MS));
  for (const guid of view.items.keys()) mix(guidLowWord(guid));
  return stamp;
}

/** It looks through its bags only if something has changed since it last found nothing to do. */
export function isUntidy(mind: Mind): boolean {
  const { upkeep } = mind.memory;
  if (isAvoided(mind, 'tidy', 0)) return false;
  const stamp = stampOf(mind);
  // The servers let nobody change armour in a fight.
  if (stamp === upkeep.tidyAt || isInCombat(mind.client.view.self)) return false;
  if (nextChore(mind)) return true;
  upkeep.tidyAt = stamp;
  return false;
}
