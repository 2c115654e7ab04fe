import type { Atlas } from '../atlas/atlas.ts';
import { type Creature, CreatureRank, CreatureType, type Spawn } from '../atlas/content.ts';
import { greyLevel } from '../atlas/levels.ts';
import { bearing, distance, flatDistance, type Point, stepFrom } from '../atlas/space.ts';
import { healthShare, isAttackable } from '../client/units.ts';
import { UnitFlag } from '../protocol/constants/objects.ts';
import { crosses, nearestApproach, type Threat } from './danger.ts';
import { type Death, deathsWithin, type Mind } from './memory.ts';
import { nerveOf } from './persona/leanings.ts';
import { attackRangeYards, gaugeRisk, knowsRangedAttack, type RiskGauge } from './strength.ts';

/** Of the character's health: for the prey alone, and with whatever would join in. */
const MAX_RISK = 0.6;
const MAX_PACK_RISK = 0.8;
/** With no lone prey to turn to, it would fight at the limit again and again. */
const MAX_QUARRY_PACK_RISK = 0.5;
/** The figures miss what a healer or a caster adds to a pack, so its quarry's must also be this far below it. */
const QUARRY_PACK_LEVELS_BELOW = 2;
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

// Everything that speaks against a target is priced in yards of extra walking.
const YARDS_PER_LEVEL_BELOW = 12;
const YARDS_IF_NO_LOOT = 25;
const YARDS_PER_RISK = 150;
const YARDS_PER_OTHER = 80;
/** The boldest looks for prey so many levels higher, and minds a level more and a risk less by this factor; the most cautious, the reverse. */
const LEVELS_FOR_NERVE = 2;
const RISK_FOR_NERVE = 3;
const YARDS_PER_YARD_OF_HEIGHT = 2;

/** Attacking the other side's townsfolk calls its guards, and a neutral faction with a reputation takes a declared war. */
export function isFairGame(
  atlas: Atlas,
  ownFaction: number,
  { unitFlags, factionTemplate }: Creature,
): boolean {
  if (!isAttackable(unitFlags) || unitFlags & UnitFlag.pvp) return false;
  const attitude = atlas.attitude(ownFaction, factionTemplate);
  if (attitude !== 'neutral') return attitude === 'hostile';
  const faction = atlas.find('factions', atlas.find('factionTemplates', factionTemplate)?.faction ?? 0);
  return (faction?.slot ?? -1) < 0;
}

const isWorthExperience = (creature: Creature, level: number, ownLevel: number): boolean =>
  level > greyLevel(ownLevel) &&
  creature.type !== CreatureType.critter &&
  creature.experienceRate > 0 &&
  creature.npcFlags === 0;

/** The only kinds of creature that are worth killing, whatever experience they give. */
export type Quarry = readonly number[];

/** What one decision knows of the character's chances. */
export class Appraisal {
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
      const joins =
        distance(threat, at) < ASSIST_YARDS ||
        nearestApproach(threat, stand) < threat.aggroYards + WANDER_YARDS + ownRisk * WANDER_YARDS_PER_RISK;
      // Its way to the character may pass its kin, and one that runs makes for them.
      const mayJoin =
        (crosses(at, stand, threat, PASSING_YARDS) || (runs && distance(threat, stand) < RUNNER_YARDS)) &&
        atlas.find('creatures', threat.entry)?.factionTemplate === prey?.factionTemplate;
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
