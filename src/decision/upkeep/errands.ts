import type { Trainer, TrainerOffer } from '../../atlas/content.ts';
import { repairCopper } from '../../atlas/item-rules.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { freeSlots, purseOf } from '../../client/inventory.ts';
import { unconsigned } from '../market/consignments.ts';
import { goToMarket } from '../market/errands.ts';
import type { Mind } from '../memory.ts';
import { wantsPetLesson } from '../pet-needs.ts';
import { supplyTrades } from '../professions/purchases.ts';
import { type Belonging, Belongings } from './belongings.ts';
import { Budget } from './budget.ts';
import { type Counter, Service } from './directory.ts';
import { useOf } from './goods.ts';
import { type Subject, subjectOf, takesAsPupil } from './lessons.ts';
import { type Errand, Market, TOWN_YARDS } from './market.ts';
import { isOldEnoughToRide } from './mounts.ts';
import { knows } from './owner.ts';
import { wasRefused } from './refusals.ts';
import { sumOf } from './scores.ts';
import { buyGear, buyGrimoires, buyMount, type Outing, restock } from './shopping.ts';
import { isBankFull, thingsToPartWith } from './surplus.ts';

// What a character has to do in town, and how many yards of walking each thing is worth to it.

const FULL_BAGS = { freeSlots: 1, yards: 3000 };
const YARDS_PER_SLOT_CLEARED = 15;
const LEAST_SLOTS_CLEARED = 3;
/** By the share of its durability that the most worn piece has left. */
const REPAIR_YARDS = [
  { below: 0.25, yards: 6000 },
  { below: 0.5, yards: 400 },
];
const YARDS_PER_LESSON = 600;
const YARDS_FOR_MAIL = 400;
const YARDS_FOR_BANKED_GEAR = 400;
export const AT_INN_YARDS = 25;
/** It puts by the price of what it can learn this soon. */
const LEVELS_SAVED_FOR = 2;

export const thingsToSell = (mind: Mind, belongings: Belongings): Belonging[] =>
  unconsigned(mind, thingsToPartWith(mind, belongings));

export const thingsToBank = (mind: Mind, belongings: Belongings): Belonging[] =>
  belongings.carriedTo('bank').filter(({ guid }) => !wasRefused(mind, 'deposit', guid) && !isBankFull(mind));

export const thingsToFetch = (mind: Mind, belongings: Belongings): Belonging[] =>
  belongings.banked.filter(
    (thing) => belongings.fateOf(thing) === 'keep' && !wasRefused(mind, 'withdraw', thing.guid),
  );

export const thingsToMend = ({ worn }: Belongings): Belonging[] =>
  worn.filter((thing): thing is Belonging => !!thing && thing.durability < (thing.item.durability ?? 0));

/** A server with no rate for it takes nothing, and mends nothing. */
export const mendingCopper = ({ client }: Mind, { item, durability }: Belonging): number =>
  repairCopper(client.atlas, item, (item.durability ?? 0) - durability) ?? 0;

function clearOut({ mind, belongings, market, budget }: Outing): void {
  const isFull = budget.slots <= FULL_BAGS.freeSlots;
  const clearing = (things: Belonging[]): number =>
    things.length * YARDS_PER_SLOT_CLEARED +
    (isFull && things.length >= LEAST_SLOTS_CLEARED ? FULL_BAGS.yards : 0);
  const [wares, deposits] = [thingsToSell(mind, belongings), thingsToBank(mind, belongings)];
  const vendors = wares.length > 0 ? market.search(Service.vendor, 'sell', () => [{}]) : [];
  const needsSmith = thingsToMend(belongings).length > 0;
  const isOneStop = ({ counter }: { counter: Counter }): boolean =>
    counter === market.at || (needsSmith && (counter.services & Service.repairer) !== 0);
  const vendor = (vendors.find(isOneStop) ?? vendors.at(0))?.counter;
  if (vendor) {
    budget.allow({ kind: 'sell', counter: vendor, yards: clearing(wares), isNeeded: true });
    // At a counter it spends only what it has in hand.
    if (!market.at) {
      budget.takings = sumOf(wares, ({ item, count }) => item.sellCopper * count);
      budget.copper += budget.takings;
      budget.slots += wares.length;
    }
  }
  const [mailbox] = mind.client.view.dealings.hasMail ? market.offering(Service.mailbox, 'mail') : [];
  if (mailbox) budget.allow({ kind: 'mail', counter: mailbox, yards: YARDS_FOR_MAIL, isNeeded: true });
  const fetched = budget.slots > 0 ? thingsToFetch(mind, belongings) : [];
  const [banker] = deposits.length + fetched.length > 0 ? market.offering(Service.banker, 'bank') : [];
  const yards =
    clearing(deposits) +
    (fetched.some((thing) => belongings.ideal.includes(thing)) ? YARDS_FOR_BANKED_GEAR : 0);
  if (banker) budget.allow({ kind: 'bank', counter: banker, yards, isNeeded: fetched.length > 0 });
}

function mend({ mind, belongings, market, budget }: Outing): void {
  const things = thingsToMend(belongings);
  const prices = things.map((thing) => mendingCopper(mind, thing));
  const [counter] = Math.min(...prices) <= budget.copper ? market.offering(Service.repairer, 'repair') : [];
  if (!counter) return;
  const left = Math.min(
    ...things.map(({ item, durability }, i) =>
      prices[i] <= budget.copper ? durability / (item.durability ?? 1) : 1,
    ),
  );
  const yards = REPAIR_YARDS.find(({ below }) => left < below)?.yards ?? 0;
  budget.allow(
    { kind: 'repair', counter, yards, isNeeded: true },
    Math.min(
      budget.copper,
      sumOf(prices, (price) => price),
    ),
  );
}

type Course = { lesson: TrainerOffer; counter: Counter; subject: Subject | undefined };

/** Each lesson that is open to it, from the nearest trainer who gives it. */
function coursesOn({ mind, belongings: { owner }, market }: Outing): Course[] {
  const courses = new Map<number, Course>();
  const asked = new Set<number>();
  for (const counter of market.offering(Service.trainer, 'lesson')) {
    const { trainer } = counter;
    if (!trainer || asked.has(counter.entry)) continue;
    asked.add(counter.entry);
    for (const lesson of market.lessonsOf(counter)) {
      const subject = subjectOf(owner, trainer, lesson.teaches);
      if (courses.has(lesson.teaches) || (subject === 'pet' && !wantsPetLesson(mind.client, lesson)))
        continue;
      courses.set(lesson.teaches, { lesson, counter, subject });
    }
  }
  return [...courses.values()].sort(
    (a, b) => a.lesson.level - b.lesson.level || a.lesson.copper - b.lesson.copper,
  );
}

function enrol({ budget }: Outing, courses: Course[], wanted: Subject): void {
  for (const { lesson, counter, subject } of courses) {
    if (subject !== wanted) continue;
    const isNeeded = subject === 'needed' || subject === 'pet';
    const yards = subject === 'needed' ? YARDS_PER_LESSON : 0;
    const isListed = budget.allow({ kind: 'lesson', counter, yards, isNeeded, lesson }, lesson.copper);
    if (!isListed && subject === 'needed') budget.savings += lesson.copper;
  }
}

function saveForLessons({ belongings: { owner }, market, budget }: Outing): void {
  const [{ copper } = { copper: 0 }] = market.search(Service.trainer, 'lesson', ({ trainer }) => {
    const soon = (trainer?.kind === 'class' && takesAsPupil(owner, trainer) ? trainer.offers : []).filter(
      ({ level, teaches }) =>
        level > owner.level &&
        level <= owner.level + LEVELS_SAVED_FOR &&
        !knows(owner, teaches) &&
        subjectOf(owner, trainer as Trainer, teaches) === 'needed',
    );
    return soon.length > 0 ? [{ copper: sumOf(soon, (offer) => offer.copper) }] : [];
  });
  budget.savings += copper;
  budget.foresight = copper;
}

/** At the nearest inn, unless its home is nearer to where it plays. */
function moveHome({ mind, belongings, market, budget }: Outing, playsAt: Place): void {
  const { atlas, view } = mind.client;
  const { home } = view.dealings;
  const [inn] = market.offering(Service.innkeeper, 'bind');
  if (!inn || !home || !belongings.carried.some(({ item }) => useOf(atlas, item) === 'hearthstone')) return;
  const isBetter =
    home.map !== inn.map ||
    (distance(home, inn) > AT_INN_YARDS && distance(inn, playsAt) < distance(home, playsAt) + TOWN_YARDS);
  if (isBetter) budget.allow({ kind: 'bind', counter: inn, yards: 0, isNeeded: false });
}

/** What comes before the character's professions. */
function seeToNeeds(mind: Mind, market: Market, belongings: Belongings, hasSetOut: boolean) {
  const { client } = mind;
  const budget = new Budget(purseOf(client.view), freeSlots(client));
  const outing = { mind, belongings, market, budget, hasSetOut };
  const ammunition = belongings.supplies.filter(({ kind }) => kind === 'ammunition');
  const others = belongings.supplies.filter(({ kind }) => kind !== 'ammunition');
  const courses = coursesOn(outing);

  clearOut(outing);
  mend(outing);
  for (const supply of ammunition) restock(outing, supply, 'ration');
  for (const supply of ammunition) restock(outing, supply, 'full');
  enrol(outing, courses, 'needed');
  saveForLessons(outing);
  for (const supply of others) restock(outing, supply, 'ration');
  enrol(outing, courses, 'pet');
  return { outing, budget, others, courses };
}

/** What the character may spend on its professions. */
export function allowanceForTrades(mind: Mind, belongings = new Belongings(mind)) {
  const { budget } = seeToNeeds(mind, new Market(mind, mind.client.mover.place()), belongings, true);
  return { inHand: budget.forTrades('inHand'), afterSelling: budget.forTrades('afterSelling') };
}

/**
 * All that a character would do in a market with the money that it has, the most pressing first. What never makes a
 * trip worth while is left out unless it `playsAt` some place that it has left for errands.
 */
export function errandsIn(
  mind: Mind,
  market: Market,
  playsAt?: Place,
  belongings = new Belongings(mind),
): Errand[] {
  const { client } = mind;
  const { outing, budget, others, courses } = seeToNeeds(mind, market, belongings, playsAt !== undefined);
  supplyTrades(outing);
  if (playsAt) buyGrimoires(outing);
  for (const supply of others) if (supply.ration > 0) restock(outing, supply, 'full');
  if (isOldEnoughToRide(client.view)) buyMount(outing);
  goToMarket(outing);
  if (!playsAt) return budget.errands;

  buyGear(outing);
  for (const supply of others) if (supply.ration === 0) restock(outing, supply, 'full');
  enrol(outing, courses, 'spare');
  enrol(outing, courses, 'weapon');
  moveHome(outing, playsAt);
  return budget.errands;
}
