import type { Atlas } from '../../atlas/atlas.ts';
import type { Item, TrainerOffer } from '../../atlas/content.ts';
import type { Tuition } from '../../atlas/professions.ts';
import type { Client } from '../../client/client.ts';
import { remembered } from '../../runtime/remembered.ts';
import { allCounters, type Counter, type Ware } from '../upkeep/directory.ts';
import { takesAsPupil } from '../upkeep/lessons.ts';
import { callSubject } from '../upkeep/market.ts';
import { canUse } from '../upkeep/owner.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Means } from './means.ts';
import { scrapOf } from './yields.ts';

/** A counter, for one of its wares. */
interface Stall {
  place: Counter;
  ware: Ware;
}

interface Suppliers {
  /** By material. */
  shops: Map<number, Stall[]>;
  /** By `Creature`. */
  trainers: Map<number, Counter[]>;
}

const stallsAt = remembered((place: Counter): Stall[] => place.wares.map((ware) => ({ place, ware })));

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  if (!lists.has(key)) lists.set(key, []);
  lists.get(key)?.push(value);
}

const suppliersAmong = remembered((atlas: Atlas) =>
  remembered((counters: readonly Counter[]) => {
    const suppliers: Suppliers = { shops: new Map(), trainers: new Map() };
    for (const counter of counters) {
      if (atlas.find('maps', counter.map)?.kind !== 'continent') continue;
      if (counter.trainer?.kind === 'profession') append(suppliers.trainers, counter.entry, counter);
      for (const stall of stallsAt(counter)) {
        const { item } = stall.ware;
        for (const id of [item.id, scrapOf(item)]) if (id !== 0) append(suppliers.shops, id, stall);
      }
    }
    return suppliers;
  }),
);

/** Those that would serve the character, anywhere in the open world that it can get to. */
export const suppliersOf = (client: Client): Suppliers => suppliersAmong(client.atlas)(allCounters(client));

const isWilling = (means: Means, counter: Counter): boolean =>
  !means.avoids('call', callSubject(counter)) && !means.avoids('call', callSubject(counter, 'trade'));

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
  const found = means.nearest(
    (suppliersOf(means.mind.client).shops.get(material) ?? [])
      .filter(
        ({ place, ware }) => ware.stock >= count && !ware.item.requiredReputation && isWilling(means, place),
      )
      .map(({ place, ware }) => ({ place, ware, seconds: count * priceOf(ware) * means.secondsPerCopper })),
  );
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
