import { type Item, ItemClass } from '../../atlas/content.ts';
import { AMMUNITION_POUCH } from '../../atlas/item-rules.ts';
import type { Client } from '../../client/client.ts';
import { carriedSlots, ownSlots } from '../../client/inventory.ts';
import { memberOf } from '../../client/observe/group.ts';
import type { Want } from '../../client/observe/market.ts';
import { isInCombat, lifeOf, playersIn, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import type { Guid } from '../../protocol/guid.ts';
import { masterOf } from '../commands/standing-orders.ts';
import { holdOn } from '../holds.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import type { Objective, ObjectiveType } from '../objective.ts';
import { conjures } from '../party/provisions.ts';
import { type Belonging, Belongings } from '../upkeep/belongings.ts';
import { useOf } from '../upkeep/goods.ts';
import { ammunitionOf, livesByShooting } from '../upkeep/outfit.ts';
import { wasRefused } from '../upkeep/refusals.ts';
import { bestOf } from '../upkeep/scores.ts';
import { mayChangeHands } from './consignments.ts';
import type { MarketMemory } from './share.ts';

// Asking a friend for supplies, sparing some for one, and taking what is offered.

const NEAR_YARDS = 40;
const PLEA_HEEDED_MS = 90_000;
const REVIEW_MS = 60_000;
const BETWEEN_PLEAS_MS = 600_000;
/** Nobody is asked, or given to, twice in this time. */
const BETWEEN_FAVOURS_MS = 900_000;
const LEAST_KEPT = 5;
/** What it breaks off for a trade or a plea. */
const LEISURELY: ObjectiveType[] = [
  'muster',
  'wait',
  'plead',
  'keepUp',
  'recover',
  'relocate',
  'scout',
  'seek',
  'prospect',
  'voyage',
  'call',
  'hunt',
];

/** What is over in a few seconds. */
const BRIEF: ObjectiveType[] = ['collect', 'skin', 'tidy', 'make', 'callPet', 'tendPet'];

const shotOf = (subclass: number): Want => (subclass === AMMUNITION_POUCH ? 'bullets' : 'arrows');

function wantMetBy({ atlas }: Client, item: Item): Want | undefined {
  if (item.class === ItemClass.ammunition) return shotOf(item.subclass);
  const use = useOf(atlas, item);
  return use === 'drink' ? 'water' : use === 'food' ? use : undefined;
}

/** Of a character that lives by its bow or gun, and has nothing to load it with. */
function shotLacking({ client, profile }: Mind): Want | undefined {
  if (!livesByShooting(profile)) return undefined;
  const { atlas, view } = client;
  const itemIn = ({ item }: { item?: { entry: number } }) => item && atlas.find('items', item.entry);
  const subclass = ammunitionOf(itemIn(ownSlots(view, EquipmentSlot.ranged, EquipmentSlot.ranged + 1)[0]));
  const fits = (item?: Item): boolean => item?.class === ItemClass.ammunition && item.subclass === subclass;
  return subclass === undefined || carriedSlots(view).map(itemIn).some(fits) ? undefined : shotOf(subclass);
}

function mealLacking(mind: Mind): Want | undefined {
  const belongings = new Belongings(mind);
  const lack = belongings.supplies.find(
    (supply) =>
      ['drink', 'food'].includes(supply.kind) && supply.ration > 0 && belongings.stockOf(supply) === 0,
  );
  return lack && (lack.kind === 'drink' ? 'water' : 'food');
}

/** The largest stack that a character of some level can use, and that leaves its owner enough. */
function stackToSpare(mind: Mind, want: Want, level: number): Belonging | undefined {
  const belongings = new Belongings(mind);
  const leavesEnough = ({ item, count }: Belonging): boolean =>
    belongings.supplies.every(
      (supply) =>
        !supply.fits(item) || belongings.stockOf(supply) - count >= Math.max(supply.ration, LEAST_KEPT),
    );
  const stacks = belongings.carried.filter(
    (thing) =>
      wantMetBy(mind.client, thing.item) === want &&
      thing.item.requiredLevel <= level &&
      !belongings.needs.has(thing.item.id) &&
      mayChangeHands(mind, thing) &&
      leavesEnough(thing),
  );
  return bestOf(stacks, ({ count }) => count);
}

const isAtHand = (client: Client, unit: Unit): boolean =>
  unit.health > 0 && yardsTo(client, unit) <= NEAR_YARDS;

const askName = (guid: Guid): Objective => ({
  type: 'askName',
  subject: guid,
  deal: { kind: 'askName', npc: guid },
});

function answering(mind: Mind, { company, friends }: MarketMemory): Objective | undefined {
  const { client } = mind;
  const { dealings, units } = client.view;
  for (const { from, want, atMs } of dealings.pleas ?? []) {
    const unit = client.nowMs - atMs < PLEA_HEEDED_MS && !isAvoided(mind, 'give', from) && units.get(from);
    if (!unit || !isAtHand(client, unit) || isInCombat(unit) || wasRefused(mind, 'askName', from)) continue;
    // `nextProvision` makes it afresh.
    if (memberOf(client.view, from) && conjures(mind, want)) continue;
    const name = dealings.names?.get(from);
    if (name === undefined) return askName(from);
    const isFriend = company.includes(name) || friends.includes(name) || memberOf(client.view, from);
    const stack = isFriend && stackToSpare(mind, want, unit.level);
    dealings.pleas = dealings.pleas?.filter((plea) => plea.from !== from);
    if (!stack) continue;
    avoid(mind, 'give', from, BETWEEN_FAVOURS_MS);
    return { type: 'give', subject: from, partner: from, items: [stack.guid] };
  }
  return undefined;
}

/** It whispers only to other bots, so that no player is pestered. */
function pleading(mind: Mind, market: MarketMemory): Objective | undefined {
  const { client } = mind;
  const { atlas, view, nowMs } = client;
  if (nowMs < market.pleadsAtMs || market.company.length < 2) return undefined;
  const nameOf = ({ guid }: Unit): string | undefined => view.dealings.names?.get(guid);
  const mayBeAsked = (unit: Unit): boolean =>
    unit !== view.self &&
    atlas.attitude(view.self.factionTemplate, unit.factionTemplate) === 'friendly' &&
    isAtHand(client, unit) &&
    !isAvoided(mind, 'plead', unit.guid) &&
    (nameOf(unit) === undefined
      ? !wasRefused(mind, 'askName', unit.guid)
      : market.company.includes(nameOf(unit) as string));
  const neighbour = bestOf(playersIn(view).filter(mayBeAsked), (unit) => -yardsTo(client, unit));
  const want = neighbour && (shotLacking(mind) ?? mealLacking(mind));
  const to = neighbour && nameOf(neighbour);
  if (want && to === undefined) return askName(neighbour.guid);
  market.pleadsAtMs = nowMs + (want ? BETWEEN_PLEAS_MS : REVIEW_MS);
  if (!want) return undefined;
  avoid(mind, 'plead', neighbour.guid, BETWEEN_FAVOURS_MS);
  return { type: 'plead', subject: neighbour.guid, want, to };
}

export function nextFavour(mind: Mind): Objective | undefined {
  const { market } = mind.memory;
  if (!market) return undefined;
  const want = shotLacking(mind);
  const isNews = want && !market.hasWarned;
  market.hasWarned = want !== undefined;
  if (!isNews) return answering(mind, market) ?? pleading(mind, market);
  market.pleadsAtMs = 0;
  return { type: 'plead', subject: 0, want };
}

function isAtLeisure(client: Client, current: Objective): boolean {
  const { view } = client;
  return (
    LEISURELY.includes(current.type) &&
    lifeOf(view) === 'alive' &&
    !holdOn(client) &&
    !isInCombat(view.self) &&
    !view.cast &&
    !view.shooting &&
    !(view.provoked && client.nowMs < view.provoked.untilMs && view.units.get(view.provoked.target)?.health)
  );
}

/** What to do about a trade that no Task is seeing to. */
export function answerToTrade(mind: Mind, current: Objective): Objective | 'leave' | undefined {
  const { trade } = mind.client.view.dealings;
  if (!trade || current.type === 'receive' || current.type === 'give') return undefined;
  const { stage, partner } = trade;
  const isMaster = masterOf(mind)?.guid === partner;
  const isWelcome =
    stage === 'proposed' &&
    isAtLeisure(mind.client, current) &&
    (!isAvoided(mind, 'receive', partner) || isMaster);
  if (isWelcome) return { type: 'receive', subject: partner, partner };
  // A master, or a member with a gift, is kept waiting for a moment where another is turned away.
  const isSoonFree = LEISURELY.includes(current.type) || BRIEF.includes(current.type);
  const isFriend =
    isMaster || (isSoonFree && memberOf(mind.client.view, partner) && !isAvoided(mind, 'receive', partner));
  return isFriend && stage === 'proposed' && !isInCombat(mind.client.view.self) ? undefined : 'leave';
}

/** One who asks will be gone by the end of a walk. */
export function answerToPlea(mind: Mind, current: Objective): Objective | undefined {
  const { client, memory } = mind;
  const isHeeded = client.view.dealings.pleas?.length && isAtLeisure(client, current);
  return isHeeded && memory.market ? answering(mind, memory.market) : undefined;
}
