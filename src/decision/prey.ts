import type { Creature } from '../atlas/content.ts';
import { distance, flatDistance, type Place, type Point, pointOf } from '../atlas/space.ts';
import { creaturesOf, isAttackable, isInCombat, isTappedByOther, placeNow } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { between } from '../runtime/random.ts';
import { Appraisal, type Quarry } from './appraisal.ts';
import { threatsInAtlas, threatsInView } from './danger.ts';
import { avoidsAny, isAvoided, type Mind } from './memory.ts';
import { spotOf } from './objective.ts';
import { type Contest, weigh } from './reasoning.ts';
import { isSelectedBy, rivalsOf } from './rivals.ts';

const DARING_STEP = 0.05;
const MOST_DARING = 0.3;
const SEARCH_YARDS = [160, 400, 1200];
/** From this near, whatever stands at a spawn has been seen. */
export const SCOUTED_YARDS = 30;
const SPAWNS_TO_WEIGH = 12;
/** Another player has it selected and is about as near. It may only be looking, so this is no ban. */
const YARDS_IF_CLAIMED = 150;
/** Keeps bots that stand together from all picking the same creature. */
const YARDS_OF_WHIM = 15;

/** Alive, and nobody else's. */
export const isFree = (unit: Unit): boolean => unit.health > 0 && !isTappedByOther(unit) && !isInCombat(unit);

interface Priced<T> {
  thing: T;
  price: number;
  total?: number;
}

/** The cheapest once `extra` is added, which is only worked out for those that could still win. */
function cheapest<T extends { entry: number; level?: number }>(
  contest: Contest,
  offers: Priced<T>[],
  extra: (thing: T) => number,
): T | undefined {
  let best: T | undefined;
  let bestPrice = Number.POSITIVE_INFINITY;
  for (const offer of offers.sort((a, b) => a.price - b.price)) {
    if (offer.price >= bestPrice) break;
    offer.total = offer.price + extra(offer.thing);
    if (offer.total < bestPrice) [best, bestPrice] = [offer.thing, offer.total];
  }
  weigh(contest, offers, ({ thing: { entry, level }, price, total }) => ({
    id: entry,
    level,
    price: total ?? price,
    isAtLeast: total === undefined,
  }));
  return best;
}

/** Tells which creatures the character would take on alone, wherever they stand. */
export function gaugePrey(mind: Mind): (creature: Creature, level: number) => boolean {
  const appraisal = new Appraisal(mind, undefined);
  return (creature, level) => appraisal.isUpTo(creature, level);
}

/**
 * The best creature in view to kill next, of those that `allows` lets through.
 *
 * @example const prey = choosePrey(bot);
 */
export function choosePrey(mind: Mind, quarry?: Quarry, allows?: (unit: Unit) => boolean): Unit | undefined {
  const { client, random } = mind;
  const { atlas, view } = client;
  const appraisal = new Appraisal(mind, quarry);
  const offers: Priced<Unit>[] = [];
  for (const unit of quarry ? creaturesOf(view, quarry) : view.units.values()) {
    if (unit.entry !== 0 && isFree(unit) && isAttackable(unit.flags) && !isAvoided(mind, 'hunt', unit.guid)) {
      if (allows?.(unit) === false) continue;
      const price = appraisal.price(atlas.find('creatures', unit.entry), unit.level, placeNow(client, unit));
      if (price < Number.POSITIVE_INFINITY)
        offers.push({ thing: unit, price: price + between(random, 0, YARDS_OF_WHIM) });
    }
  }
  if (offers.length === 0) return undefined;
  const threats = threatsInView(client);
  const rivals = rivalsOf(client);
  return cheapest('prey', offers, (unit) => {
    const isClaimed = isSelectedBy(rivals, view.self, unit);
    const company = appraisal.priceOfCompany(
      unit,
      unit.level,
      threats,
      (threat) => threat.guid === unit.guid,
    );
    return company + (isClaimed ? YARDS_IF_CLAIMED : 0);
  });
}

/**
 * Where the atlas has prey that the character has not just looked for. With no safe way to any, and nowhere
 * that waiting would reopen, it takes the least dangerous way rather than stand for ever. With none at all, it dares more.
 */
export function chooseHuntingGround(
  mind: Mind,
  allows: (place: Place) => boolean,
  quarry?: Quarry,
): Point | undefined {
  const { atlas, mover } = mind.client;
  const appraisal = new Appraisal(mind, quarry);
  const ground = searchAtlas(mind, appraisal, allows);
  if (ground || avoidsAny(mind, 'scout')) return ground;
  const isAtOne = atlas
    .spawnsNear(mover.place(), SCOUTED_YARDS)
    .some((spawn) => Number.isFinite(appraisal.priceOfSpawn(spawn)));
  if (isAtOne) return undefined;
  const lastResort = searchAtlas(mind, new Appraisal(mind, quarry, true), allows);
  if (!lastResort) mind.memory.daring = Math.min(mind.memory.daring + DARING_STEP, MOST_DARING);
  return lastResort;
}

/** Chance spreads bots over the choices. */
function searchAtlas(mind: Mind, appraisal: Appraisal, allows: (place: Place) => boolean): Point | undefined {
  const { client, random } = mind;
  const { atlas, mover, view } = client;
  for (const yards of SEARCH_YARDS) {
    const offers = atlas.spawnsNear(mover.place(), yards).flatMap((spawn) => {
      const price =
        distance(spawn, view.self) > SCOUTED_YARDS ? appraisal.priceOfSpawn(spawn) : Number.POSITIVE_INFINITY;
      if (price === Number.POSITIVE_INFINITY || isAvoided(mind, 'scout', spotOf(spawn)) || !allows(spawn))
        return [];
      return { thing: spawn, price: price + between(random, 0, yards) };
    });
    if (offers.length === 0) continue;
    const threats = threatsInAtlas(client, view.self, yards);
    const shortlist = offers.sort((a, b) => a.price - b.price).slice(0, SPAWNS_TO_WEIGH);
    const best = cheapest('huntingGround', shortlist, (spawn) => {
      const level = atlas.find('creatures', spawn.entry)?.level[1] ?? 0;
      return appraisal.priceOfCompany(spawn, level, threats, (threat) => flatDistance(threat, spawn) === 0);
    });
    if (best) return pointOf(best);
  }
  return undefined;
}
