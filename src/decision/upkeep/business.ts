import type { Deal } from '../../client/deals.ts';
import { carriedSlots, purseOf } from '../../client/inventory.ts';
import { isWorthOpening, type Letter } from '../../client/observe/dealings.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import type { Guid } from '../../protocol/guid.ts';
import { dealsAtAuction } from '../market/auction-house.ts';
import { postingOf } from '../market/errands.ts';
import type { Mind } from '../memory.ts';
import { Belongings } from './belongings.ts';
import { nextChore } from './chores.ts';
import { type Counter, Service } from './directory.ts';
import {
  errandsIn,
  mendingCopper,
  thingsToBank,
  thingsToFetch,
  thingsToMend,
  thingsToSell,
} from './errands.ts';
import { takesAsPupil } from './lessons.ts';
import { type Errand, Market } from './market.ts';
import { isUntried } from './refusals.ts';
import { sumOf } from './scores.ts';

/** Some slot holds an item that the server has yet to describe. */
export const awaitsItem = ({ client }: Mind): boolean =>
  carriedSlots(client.view).some(({ guid, item }) => guid !== 0 && !item);

/** What empties a letter. One from a player is left in the mailbox, for its words. */
export function dealsFor(npc: Guid, letter: Letter): Deal[] {
  const { mail, copper, item, isFromPlayer } = letter;
  if (!isWorthOpening(letter))
    return isFromPlayer || letter.cashOnDelivery > 0 ? [] : [{ kind: 'discardLetter', npc, mail }];
  return [
    ...(copper > 0 ? [{ kind: 'takeMoney', npc, mail } as const] : []),
    ...(item !== 0 ? [{ kind: 'takeItem', npc, mail } as const] : []),
  ];
}

/** Everything at once if it can pay for that, and else piece by piece, weapons first. */
export function repairs(mind: Mind, belongings: Belongings, npc: Guid): Deal[] {
  const copper = purseOf(mind.client.view);
  const things = thingsToMend(belongings);
  if (things.length > 0 && sumOf(things, (thing) => mendingCopper(mind, thing)) <= copper)
    return [{ kind: 'repair', npc, item: 0 }];
  const urgency = (thing: (typeof things)[number]): number =>
    Number(belongings.worn.indexOf(thing) >= EquipmentSlot.mainHand) -
    thing.durability / (thing.item.durability ?? 1);
  return things
    .filter((thing) => mendingCopper(mind, thing) <= copper)
    .sort((a, b) => urgency(b) - urgency(a))
    .map(({ guid }) => ({ kind: 'repair', npc, item: guid }));
}

function* dealsAt(mind: Mind, counter: Counter, npc: Guid): Generator<Deal> {
  const { client, memory } = mind;
  const { dealings } = client.view;
  const { services, trainer } = counter;
  const belongings = new Belongings(mind);
  const chore = nextChore(mind, belongings);
  if (chore) yield chore;
  if (services & Service.mailbox) {
    if (!dealings.letters) yield { kind: 'listLetters', npc };
    for (const letter of dealings.letters ?? []) yield* dealsFor(npc, letter);
    yield* postingOf(mind, belongings, npc);
    return;
  }
  if (services & Service.vendor) {
    if (!dealings.wares) yield { kind: 'listWares', npc };
    else for (const { guid } of thingsToSell(mind, belongings)) yield { kind: 'sell', npc, item: guid };
  }
  if (services & Service.repairer) yield* repairs(mind, belongings, npc);
  if (services & Service.banker) {
    if (!dealings.isBankOpen) yield { kind: 'openBank', npc };
    else {
      for (const { guid } of thingsToBank(mind, belongings)) yield { kind: 'deposit', item: guid };
      for (const { guid } of thingsToFetch(mind, belongings)) yield { kind: 'withdraw', item: guid };
    }
  }
  if (trainer && !dealings.lessons && takesAsPupil(belongings.owner, trainer))
    yield { kind: 'listLessons', npc };
  // Not knowing what it has, it might buy the same again.
  if (awaitsItem(mind)) return;
  const here = client.mover.place();
  const errands = errandsIn(
    mind,
    new Market(mind, here, counter),
    memory.upkeep.trip?.from ?? here,
    belongings,
  );
  for (const errand of errands) {
    if (errand.counter !== counter) continue;
    yield* ['auction', 'browse'].includes(errand.kind)
      ? dealsAtAuction(mind, belongings, npc, errand)
      : dealOf(errand, npc);
  }
}

function dealOf({ kind, purchase, lesson }: Errand, npc: Guid): Deal[] {
  if (purchase) return [{ kind: 'buy', npc, ...purchase }];
  if (lesson) return [{ kind: 'learn', npc, spell: lesson.spell, teaches: lesson.teaches }];
  return kind === 'bind' ? [{ kind, npc }] : [];
}

/** The next thing to ask at the counter where the character stands, going by what the server has listed. */
export function nextDeal(mind: Mind, counter: Counter, npc: Guid): Deal | undefined {
  for (const deal of dealsAt(mind, counter, npc)) if (isUntried(mind, deal)) return deal;
  return undefined;
}
