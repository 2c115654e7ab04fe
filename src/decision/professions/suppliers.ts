import type { Atlas } from '../../atlas/atlas.ts';
import type { Item, TrainerOffer } from '../../atlas/content.ts';
import type { Tuition } from '../../atlas/professions.ts';
import type { Client } from '../../client/client.ts';
import { groupBy, listsOf } from '../../runtime/lists.ts';
import { remembered } from '../../runtime/remembered.ts';
import { allCounters, type Counter, Service, type Ware } from '../upkeep/directory.ts';
import { isGuardedCounter } from '../upkeep/guarded-counters.ts';
import { takesAsPupil } from '../upkeep/lessons.ts';
import { callSubject } from '../upkeep/market.ts';
import { canUse } from '../upkeep/owner.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Means } from './means.ts';
import { scrapOf } from './yields.ts';

/** A ware, and the counters that have it. All the spawns of one vendor share their wares. */
interface Stock {
  ware: Ware;
  counters: Counter[];
}

interface Suppliers {
  /** By material. */
  shops: Map<number, Stock[]>;
  /** By `Creature`. */
  trainers: Map<number, Counter[]>;
}

const suppliersAmong = remembered((atlas: Atlas) =>
  remembered((all: readonly Counter[]): Suppliers => {
    const outdoors = all.filter(({ map }) => atlas.find('maps', map)?.kind === 'continent');
    const byEntry = groupBy(
      outdoors.filter(({ services }) => services !== Service.mailbox),
      ({ entry }) => entry,
    );
    const shops = listsOf<number, Stock>((add) => {
      for (const counters of byEntry.values())
        for (const ware of counters[0].wares)
          for (const id of [ware.item.id, scrapOf(ware.item)]) if (id !== 0) add(id, { ware, counters });
    });
    const trainers = new Map([...byEntry].filter(([, [{ trainer }]]) => trainer?.kind === 'profession'));
    return { shops, trainers };
  }),
);

/** Those that would serve the character, anywhere in the open world that it can get to. */
export const suppliersOf = (client: Client): Suppliers => suppliersAmong(client.atlas)(allCounters(client));

const isWilling = (means: Means, counter: Counter): boolean =>
  !means.avoids('call', callSubject(counter)) &&
  !means.avoids('call', callSubject(counter, 'trade')) &&
  !isGuardedCounter(means.mind.client, counter);

export interface Shop {
  counter: Counter;
  item: Item;
  /** For one. */
  copper: number;
  travelSeconds: number;
}

/** The best place to buy so many of a material. */
export function shopFor(means: Means, material: number, count: number): Shop | undefined {
  const priceOf = ({ copper, item }: Ware): number => copper / (item.lot ?? 1);
  const offers: { place: Counter; ware: Ware; seconds: number }[] = [];
  for (const { ware, counters } of suppliersOf(means.mind.client).shops.get(material) ?? []) {
    if (ware.stock < count || ware.item.requiredReputation) continue;
    const seconds = count * priceOf(ware) * means.secondsPerCopper;
    for (const place of counters) if (isWilling(means, place)) offers.push({ place, ware, seconds });
  }
  const found = means.nearest(offers);
  if (!found) return undefined;
  const { offer, travelSeconds } = found;
  return { counter: offer.place, item: offer.ware.item, copper: priceOf(offer.ware), travelSeconds };
}

/** How a spell would be learnt: from a trainer, or from a book that is bought. */
export type Lesson = { counter: Counter; copper: number; travelSeconds: number } & (
  | { offer: TrainerOffer }
  | { item: Item }
);

/** The best way to learn a rank or a recipe at the character's level, once it has the skill for that. */
export function lessonFor(means: Means, { offers, books }: Tuition): Lesson | undefined {
  const { owner } = means.belongings;
  const { trainers } = suppliersOf(means.mind.client);
  const taught = means.nearest(
    offers
      .filter(({ offer }) => offer.level <= means.level && !offer.condition)
      .filter(
        ({ offer }) =>
          offer.requiredSpells?.every((spell) => means.isSupposing || means.knows(spell)) ?? true,
      )
      .flatMap(({ trainer, offer }) => (trainers.get(trainer) ?? []).map((place) => ({ place, offer })))
      .filter(({ place }) => place.trainer && takesAsPupil(owner, place.trainer) && isWilling(means, place)),
  );
  if (taught) {
    const { place: counter, offer } = taught.offer;
    return { counter, offer, copper: offer.copper, travelSeconds: taught.travelSeconds };
  }
  const sold = books
    .flatMap((id) => shopFor(means, id, 1) ?? [])
    .filter(({ item }) => canUse(owner, { ...item, requiredSkill: undefined }, means.level));
  return bestOf(sold, ({ travelSeconds }) => -travelSeconds);
}
