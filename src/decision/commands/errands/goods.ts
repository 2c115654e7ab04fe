import { wornSlotsOf } from '../../../atlas/item-rules.ts';
import { distance } from '../../../atlas/space.ts';
import type { Deal } from '../../../client/deals.ts';
import { emptySlots, purseOf } from '../../../client/inventory.ts';
import { LessonState } from '../../../protocol/constants/town.ts';
import type { Guid } from '../../../protocol/guid.ts';
import type { Mind } from '../../memory.ts';
import { type Belonging, Belongings } from '../../upkeep/belongings.ts';
import { repairs } from '../../upkeep/business.ts';
import { stepToWear } from '../../upkeep/chores.ts';
import { thingsToMend } from '../../upkeep/errands.ts';
import { canUse } from '../../upkeep/owner.ts';
import { dealing, type Errand, type Step, type Stepper } from '../errand.ts';
import { linkTo, meantBy, moneyOf, tallyOf } from '../links.ts';
import { amendOrders, ordersOf } from '../standing-orders.ts';

const MOST_PINNED = 40;
const AT_HOME_YARDS = 20;
/** What an errand of one deal is about. */
const ITSELF = 0;

/** The first of an errand's items that it still has to see to. */
const nextOf = (
  things: (Belonging | undefined)[],
  items: Guid[],
  { settled }: Errand,
): Belonging | undefined =>
  things.find((thing) => thing && items.includes(thing.guid) && !settled.includes(thing.guid));

const handling = (deal: Deal, { guid, item }: Belonging, verb: string, done: string): Step =>
  dealing(deal, `${verb} ${linkTo(item)}`, guid, `${done} ${linkTo(item)}.`);

function pin(mind: Mind, { guid }: Belonging): void {
  const others = ordersOf(mind).pinnedGear.filter((other) => other !== guid);
  amendOrders(mind, { pinnedGear: [...others, guid].slice(-MOST_PINNED) });
}

export const equip: Stepper<'equip'> = (mind, errand) => {
  const belongings = new Belongings(mind);
  const { owner, worn, carried } = belongings;
  const thing = nextOf(carried, errand.job.items, errand);
  if (!thing) return '';
  const slots = canUse(owner, thing.item) ? wornSlotsOf(thing.item, owner.dualWields) : [];
  const slot = slots.find((each) => !worn[each]) ?? slots.at(0);
  const deal = slot === undefined ? undefined : stepToWear(mind, belongings, thing, slot);
  if (!deal) return `I cannot put on ${linkTo(thing.item)}.`;
  pin(mind, thing);
  const step = handling(deal, thing, 'put on', 'Equipped');
  return 'item' in deal && deal.item === thing.guid ? step : dealing(deal, step.aim, thing.guid);
};

export const unequip: Stepper<'unequip'> = (mind, errand) => {
  const thing = nextOf(new Belongings(mind).worn, errand.job.items, errand);
  if (!thing) return '';
  const [room] = emptySlots(mind.client, thing.item);
  if (!room) return 'My bags are full.';
  pin(mind, thing);
  return handling(
    { kind: 'move', item: thing.guid, bag: room.bag, slot: room.slot },
    thing,
    'take off',
    'Unequipped',
  );
};

export const destroy: Stepper<'destroy'> = (mind, errand) => {
  const thing = nextOf(new Belongings(mind).carried, errand.job.items, errand);
  return thing ? handling({ kind: 'destroy', item: thing.guid }, thing, 'destroy', 'Destroyed') : '';
};

const seeingWares = ({ client }: Mind, npc: Guid): Step | undefined =>
  client.view.dealings.wares ? undefined : dealing({ kind: 'listWares', npc }, 'see the wares');

export const sell: Stepper<'sell'> = (mind, errand) => {
  const { npc, items } = errand.job;
  const thing = nextOf(new Belongings(mind).carried, items, errand);
  if (!thing) return '';
  return seeingWares(mind, npc) ?? handling({ kind: 'sell', npc, item: thing.guid }, thing, 'sell', 'Sold');
};

export const buy: Stepper<'buy'> = (mind, { job: { npc, named }, settled }) => {
  const { atlas, view } = mind.client;
  const wares = (view.dealings.wares ?? []).flatMap(({ item: id, copper }) => {
    const item = atlas.find('items', id);
    return item && !settled.includes(id) ? { item, copper } : [];
  });
  const [ware] = meantBy(named, 'item', wares, ({ item }) => item);
  if (!ware) return seeingWares(mind, npc) ?? (settled.length > 0 ? '' : 'That is not for sale.');
  const link = linkTo(ware.item);
  if (ware.copper > purseOf(view)) return `I cannot afford ${link}.`;
  const { id: entry } = ware.item;
  return dealing({ kind: 'buy', npc, entry, lots: 1 }, `buy ${link}`, entry, `Bought ${link}.`);
};

const openingBank = ({ client }: Mind, npc: Guid): Step | undefined =>
  client.view.dealings.isBankOpen ? undefined : dealing({ kind: 'openBank', npc }, 'open the bank');

export const deposit: Stepper<'deposit'> = (mind, errand) => {
  const thing = nextOf(new Belongings(mind).carried, errand.job.items, errand);
  if (!thing) return '';
  return (
    openingBank(mind, errand.job.npc) ??
    handling({ kind: 'deposit', item: thing.guid }, thing, 'bank', 'Banked')
  );
};

export const withdraw: Stepper<'withdraw'> = (mind, { job: { npc, named }, settled }) => {
  const banked = new Belongings(mind).banked.filter(({ guid }) => !settled.includes(guid));
  const [thing] = meantBy(named, 'item', banked, ({ item }) => item);
  if (!thing) return settled.length > 0 ? '' : 'That is not in my bank.';
  return (
    openingBank(mind, npc) ?? handling({ kind: 'withdraw', item: thing.guid }, thing, 'take out', 'Took out')
  );
};

export const listBank: Stepper<'listBank'> = (mind, { job: { npc } }) =>
  openingBank(mind, npc) ?? `Bank: ${tallyOf(new Belongings(mind).banked)}`;

export const repair: Stepper<'repair'> = (mind, { job: { npc }, settled }) => {
  const belongings = new Belongings(mind);
  if (thingsToMend(belongings).length === 0) return 'My gear is in good repair.';
  for (const deal of repairs(mind, belongings, npc))
    if ('item' in deal && !settled.includes(deal.item)) return dealing(deal, 'repair my gear', deal.item);
  return 'I cannot afford to repair everything.';
};

function openLessons({ client: { atlas, view } }: Mind, npc: Guid) {
  const offers = atlas.find('trainers', view.units.get(npc)?.entry ?? 0)?.offers;
  return view.dealings.lessons?.flatMap(({ spell, copper, state }) => {
    const taught = atlas.find('spells', offers?.find((offer) => offer.spell === spell)?.teaches ?? 0);
    return taught && state === LessonState.available ? { spell, copper, taught } : [];
  });
}

const seeingLessons = (npc: Guid): Step => dealing({ kind: 'listLessons', npc }, 'see the lessons');

export const listLessons: Stepper<'listLessons'> = (mind, { job: { npc } }) => {
  const lessons = openLessons(mind, npc)?.map(({ taught, copper }) => `${taught.name} (${moneyOf(copper)})`);
  return lessons ? `Lessons: ${lessons.join(', ') || 'none'}` : seeingLessons(npc);
};

export const learn: Stepper<'learn'> = (mind, { job: { npc }, settled }) => {
  const lessons = openLessons(mind, npc)?.filter(({ spell }) => !settled.includes(spell));
  if (!lessons) return seeingLessons(npc);
  const lesson = lessons.find(({ copper }) => copper <= purseOf(mind.client.view));
  if (!lesson) return lessons.length > 0 ? 'I cannot afford the rest.' : 'There is no more to learn.';
  const { spell, taught } = lesson;
  return dealing(
    { kind: 'learn', npc, spell, teaches: taught.id },
    `learn ${taught.name}`,
    spell,
    `Learnt ${taught.name}.`,
  );
};

export const bind: Stepper<'bind'> = ({ client: { view } }, { job: { npc }, settled }) => {
  const { home } = view.dealings;
  if (home?.map === view.map && distance(home, view.self) < AT_HOME_YARDS) return 'This inn is my home.';
  return settled.length > 0 ? '' : dealing({ kind: 'bind', npc }, 'make this my home', ITSELF, '');
};
