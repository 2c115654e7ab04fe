import type { Atlas } from '../atlas/atlas.ts';
import { type Creature, CreatureRank, CreatureType, type Spawn } from '../atlas/content.ts';
import { greyLevel } from '../atlas/levels.ts';
import {
  bearing,
  distance,
  flatDistance,
  type Place,
  type Point,
  pointOf,
  stepFrom,
} from '../atlas/space.ts';
import { healthShare, isAttackable, isInCombat, isTappedByOther, placeNow } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { UnitFlag } from '../protocol/constants/objects.ts';
import { between } from '../runtime/random.ts';
import { crosses, nearestApproach, type Threat, threatsInAtlas, threatsInView } from './danger.ts';
import { avoidsAny, type Death, deathsWithin, isAvoided, type Mind } from './memory.ts';
import { spotOf } from './objective.ts';
import { nerveOf } from './persona/leanings.ts';
import { type Contest, weigh } from './reasoning.ts';
import { isSelectedBy, rivalsOf } from './rivals.ts';
import { attackRangeYards, gaugeRisk, knowsRangedAttack, type RiskGauge } from './strength.ts';

/** Of the character's health: for the prey alone, and with whatever would join in. */
const MAX_RISK = 0.6;
const MAX_PACK_RISK = 0.8;
/** With no lone prey to turn to, it would fight at the limit again and again. */
const MAX_QUARRY_PACK_RISK = 0.5;
/** The figures miss what a healer or a caster adds to a pack, so its quarry's must also be this far below it. */
const QUARRY_PACK_LEVELS_BELOW = 2;
const DARING_STEP = 0.05;
const MOST_DARING = 0.3;
const MAX_LEVELS_ABOVE = 2;
/** That many recent deaths by one kind of creature put it off limits. One is enough for an area. */
const DEATHS_THAT_WARN = 2;
const DEATH_AREA_YARDS = 60;
const DEATH_MEMORY_MS = 20 * 60_000;
/** A creature that is attacked calls on its neighbours within 10 yards, and both wander. */
const ASSIST_YARDS = 12;
const PASSING_YARDS = 8;
/** How far one that flees gets, and then how far its cry carries. */
const RUNNER_YARDS = 35;
/** How much nearer a neighbour may stroll during one fight, and more during a long one. */
const WANDER_YARDS = 3;
const WANDER_YARDS_PER_RISK = 15;
const SEARCH_YARDS = [160, 400, 1200];
/** From this near, whatever stands at a spawn has been seen. */
export const SCOUTED_YARDS = 30;
const SPAWNS_TO_WEIGH = 12;

// Everything that speaks against a target is priced in yards of extra walking.
const YARDS_PER_LEVEL_BELOW = 12;
const YARDS_IF_NO_LOOT = 25;
const YARDS_PER_RISK = 150;
const YARDS_PER_OTHER = 80;
/** The boldest looks for prey so many levels higher, and minds a level more and a risk less by this factor; the most cautious, the reverse. */
const LEVELS_FOR_NERVE = 2;
const RISK_FOR_NERVE = 3;
/** Another player has it selected and is about as near. It may only be looking, so this is no ban. */
const YARDS_IF_CLAIMED = 150;
/** Keeps bots that stand together from all picking the same creature. */
const YARDS_OF_WHIM = 15;
const YARDS_PER_YARD_OF_HEIGHT = 2;

/** Alive, and nobody else's. */
export const isFree = (unit: Unit): boolean => unit.health > 0 && !isTappedByOther(unit) && !isInCombat(unit);

/** Attacking the other side's townsfolk calls its guards, and a neutral faction with a reputation takes a declared war. */
export function isFairGame(
  atlas: Atlas,
  ownFaction: number,
  { unitFlags, factionTemplate }: Creature,
): boolean {
  if (!isAttackable(unitFlags) || unitFlags & UnitFlag.pvp) return false;
  const attitude = atlas.attitude(ownFaction, factionTemplate);
  const faction = atlas.find('factions', atlas.find('factionTemplates', factionTemplate)?.faction ?? 0);
  return attitude === 'hostile' || (attitude === 'neutral' && (faction?.slot ?? -1) < 0);
}

const isWorthExperience = (creature: Creature, level: number, ownLevel: number): boolean =>
  level > greyLevel(ownLevel) &&
  creature.type !== CreatureType.critter &&
  creature.experienceRate > 0 &&
  creature.npcFlags === 0;

/** The only kinds of creature that are worth killing, whatever experience they give. */
export type Quarry = readonly number[];

/** What one decision knows of the character's chances. */
class Appraisal {
  readonly #mind: Mind;
  readonly #risk: RiskGauge;
  readonly #deaths: Death[];
  #standOffYards: number | undefined;
  #fightsFromAfar: boolean | undefined;
  readonly #isCornered: boolean;
  readonly #quarry: Quarry | undefined;
  /** It changes the prices, and none of the limits. */
  readonly #nerve: number;

  constructor(mind: Mind, quarry: Quarry | undefined, isCornered = false) {
    this.#quarry = quarry;
    this.#isCornered = isCornered;
    this.#mind = mind;
    this.#risk = gaugeRisk(mind);
    this.#nerve = nerveOf(mind);
    this.#deaths = deathsWithin(mind, DEATH_MEMORY_MS);
  }

  /** Whether the character would take on one of these alone. */
  isUpTo(creature: Creature, level: number): boolean {
    const { client, memory } = this.#mind;
    return (
      level <= client.view.self.level + MAX_LEVELS_ABOVE &&
      (creature.rank === CreatureRank.normal || creature.rank === CreatureRank.rare) &&
      this.#risk(creature, level) <= MAX_RISK + memory.daring
    );
  }

  /** The price of a creature at a point, before its neighbours; infinite if it is no prey. */
  price(creature: Creature | undefined, level: number, at: Point): number {
    const { atlas, view } = this.#mind.client;
    const { self } = view;
    const suits =
      creature !== undefined &&
      (this.#quarry?.includes(creature.id) ?? isWorthExperience(creature, level, self.level)) &&
      isFairGame(atlas, self.factionTemplate, creature) &&
      this.isUpTo(creature, level) &&
      !this.#isIllOmened(creature.id, at);
    if (!suits) return Number.POSITIVE_INFINITY;
    const below = Math.max(0, self.level + this.#nerve * LEVELS_FOR_NERVE - level);
    return (
      flatDistance(self, at) +
      Math.abs(self.z - at.z) * YARDS_PER_YARD_OF_HEIGHT +
      below * YARDS_PER_LEVEL_BELOW * RISK_FOR_NERVE ** this.#nerve +
      (creature.loot === 0 && creature.copper[1] === 0 ? YARDS_IF_NO_LOOT : 0)
    );
  }

  priceOfSpawn(spawn: Spawn): number {
    const creature = this.#mind.client.atlas.find('creatures', spawn.entry);
    return this.price(creature, creature?.level[1] ?? 0, spawn);
  }

  /** The price of who would join a fight at `at`, or start one on the way there. */
  priceOfCompany(
    at: Point & { entry: number },
    level: number,
    threats: Threat[],
    isPrey: (threat: Threat) => boolean,
  ): number {
    const { atlas, view } = this.#mind.client;
    const prey = atlas.find('creatures', at.entry);
    const runs = !!atlas.find('creatureTactics', at.entry)?.fleesAtPercent;
    this.#standOffYards ??= attackRangeYards(this.#mind);
    this.#fightsFromAfar ??= knowsRangedAttack(this.#mind);
    // A caster does not come to whoever pulls it.
    const standOffYards = prey?.mana[1] && !this.#fightsFromAfar ? 0 : this.#standOffYards;
    const stand = stepFrom(at, bearing(at, view.self), Math.min(standOffYards, flatDistance(at, view.self)));
    const ownRisk = this.#riskOf(at.entry, level);
    let addRisk = 0;
    let wayRisk = 0;
    let others = 0;
    let adds = 0;
    for (const threat of threats) {
      if (isPrey(threat)) continue;
      const isKin = atlas.find('creatures', threat.entry)?.factionTemplate === prey?.factionTemplate;
      const joins =
        distance(threat, at) < ASSIST_YARDS ||
        nearestApproach(threat, stand) < threat.aggroYards + WANDER_YARDS + ownRisk * WANDER_YARDS_PER_RISK;
      // Its way to the character may pass others, and one that runs makes for them.
      const mayJoin =
        isKin &&
        (crosses(at, stand, threat, PASSING_YARDS) || (runs && distance(threat, stand) < RUNNER_YARDS));
      if (!joins && !mayJoin && !crosses(view.self, stand, threat)) continue;
      if (
        this.#quarry &&
        distance(threat, at) < ASSIST_YARDS &&
        threat.level > view.self.level - QUARRY_PACK_LEVELS_BELOW
      )
        return Number.POSITIVE_INFINITY;
      const risk = this.#riskOf(threat.entry, threat.level);
      others++;
      // An add strikes through each fight before its own, and a runner's friends come when the first is over.
      if (joins || mayJoin) addRisk += (++adds + Number(joins)) * risk;
      else if (!this.#isCornered && risk > MAX_PACK_RISK && distance(threat, view.self) > threat.aggroYards)
        return Number.POSITIVE_INFINITY;
      else wayRisk += risk;
    }
    const mostRisk = this.#quarry ? MAX_QUARRY_PACK_RISK : MAX_PACK_RISK;
    if (addRisk > 0 && ownRisk + addRisk > mostRisk * healthShare(view.self)) return Number.POSITIVE_INFINITY;
    return (
      (ownRisk + addRisk + wayRisk) * YARDS_PER_RISK * RISK_FOR_NERVE ** -this.#nerve +
      others * YARDS_PER_OTHER
    );
  }

  #isIllOmened(entry: number, at: Point): boolean {
    return (
      this.#deaths.some(({ place }) => flatDistance(place, at) < DEATH_AREA_YARDS) ||
      this.#timesKilledBy(entry) >= DEATHS_THAT_WARN
    );
  }

  #timesKilledBy(entry: number): number {
    return this.#deaths.filter(({ killers }) => killers.includes(entry)).length;
  }

  #riskOf(entry: number, level: number): number {
    const creature = this.#mind.client.atlas.find('creatures', entry);
    // What has killed it is worse than its figures say.
    return creature ? this.#risk(creature, level) * (1 + this.#timesKilledBy(entry)) : 1;
  }
}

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
  for (const unit of view.units.values()) {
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
