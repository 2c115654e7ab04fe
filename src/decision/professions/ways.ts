import type { Item } from '../../atlas/content.ts';
import {
  type Profession,
  ProfessionSkill,
  type Rank,
  type Recipe,
  resourceNodes,
  skillToSkin,
} from '../../atlas/professions.ts';
import type { Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { spotOf } from '../objective.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';
import { capOf, type Means } from './means.ts';
import { workplacesOf } from './patches.ts';
import { fishingSite, isSafe, killingSite, type Prospect, pickingSite } from './sites.ts';
import { type Lesson, lessonFor, type Shop, shopFor } from './suppliers.ts';
import { originsOf, type Yield } from './yields.ts';

/** What a point of a supporting profession is taken to cost, before that has been planned. */
const SECONDS_PER_POINT = 45;
/** It looks no further ahead in a supporting profession than this. */
const MOST_POINTS_AHEAD = 100;
export const BETWEEN_CASTS_SECONDS = 0.6;
export const DISENCHANTING_SECONDS = 5;

export interface SkillNeeded {
  skill: number;
  level: number;
}

/** One way to get a material. It takes `fixedSeconds`, and `unitSeconds` for each. Money counts as time. */
export type Way = { fixedSeconds: number; unitSeconds: number } & (
  | { by: 'buying'; shop: Shop }
  | { by: 'seeking'; prospect: Prospect; needs?: SkillNeeded }
  | { by: 'making'; recipe: Recipe }
  | { by: 'disenchanting'; scrap: Yield }
);

type FoundWorkplace = { offer: { place: Place & { yards: number } }; travelSeconds: number };

export const meanYieldOf = ({ product }: Recipe): number =>
  product ? (product.count[0] + product.count[1]) / 2 : 1;

export const nextRankOf = ({ mind }: Means, profession: Profession): Rank | undefined =>
  profession.ranks.find(({ cap }) => cap > capOf(mind, profession));

const creatureLevelOf = ({ atlas }: Means, entry: number): number =>
  atlas.find('creatures', entry)?.level[1] ?? 0;

/** Works out how materials are best got, while some skills are being raised and so cannot be raised first. */
export class Sourcing {
  readonly means: Means;
  readonly raising: readonly number[];
  readonly #ways = new Map<number, Way[]>();
  readonly #workplaces = new Map<number, FoundWorkplace | undefined>();
  readonly lessonFor: (tuition: Rank | Recipe) => Lesson | undefined;

  constructor(means: Means, raising: readonly number[]) {
    this.means = means;
    this.raising = raising;
    this.lessonFor = remembered((tuition: Rank | Recipe) => lessonFor(means, tuition));
  }

  /** The quickest way to get so many. Buying from other players would be one more. */
  wayTo(material: number, count: number): Way | undefined {
    const shop = shopFor(this.means, material, count);
    const ways = this.#waysToWin(material);
    const buying = shop && {
      by: 'buying' as const,
      shop,
      fixedSeconds: shop.travelSeconds,
      unitSeconds: shop.copper * this.means.secondsPerCopper,
    };
    return bestOf(buying ? [buying, ...ways] : ways, (way) => -way.fixedSeconds - count * way.unitSeconds);
  }

  /** The nearest forge, say, at which nothing would disturb it. */
  workplaceFor(focus: number): FoundWorkplace | undefined {
    const { means } = this;
    if (!this.#workplaces.has(focus)) {
      const places = means.reach.among(workplacesOf(means.atlas).get(focus));
      const offers = places.flatMap((place) => (means.avoids('relocate', spotOf(place)) ? [] : { place }));
      this.#workplaces.set(
        focus,
        means.nearest(offers, ({ place }) => isSafe(means, place, 0)),
      );
    }
    return this.#workplaces.get(focus);
  }

  /** The one of some items that is quickest to get. */
  easiestOf(items: Item[]): Item | undefined {
    return bestOf(items, ({ id }) => {
      const way = this.wayTo(id, 1);
      return way ? -way.fixedSeconds - way.unitSeconds : Number.NEGATIVE_INFINITY;
    });
  }

  /** Infinite for a profession that the character may not take, or a level that is out of reach. */
  secondsToReach({ skill, level }: SkillNeeded): number {
    const { means } = this;
    const profession = means.professions.get(skill);
    const points = Math.max(0, level - means.skillOf(skill));
    if (!profession || points > (this.raising.includes(skill) ? 0 : MOST_POINTS_AHEAD))
      return Number.POSITIVE_INFINITY;
    const rank = capOf(means.mind, profession) < Math.max(level, 1) && nextRankOf(means, profession);
    return points * SECONDS_PER_POINT + (rank === false ? 0 : this.#secondsToLearn(rank));
  }

  /** Whether a recipe would have to be paid for. */
  isUnlearnt({ spell, comesWithSkill, skill }: Recipe): boolean {
    const { means } = this;
    const profession = means.professions.get(skill) as Profession;
    return !means.knows(spell.id) && !(comesWithSkill && capOf(means.mind, profession) === 0);
  }

  #secondsToLearn(tuition: Rank | Recipe | undefined): number {
    const lesson = tuition && this.lessonFor(tuition);
    return lesson
      ? lesson.travelSeconds + lesson.copper * this.means.secondsPerCopper
      : Number.POSITIVE_INFINITY;
  }

  #waysToWin(material: number): Way[] {
    const known = this.#ways.get(material);
    const origins = originsOf(this.means.atlas).get(material);
    if (known || !origins) return known ?? [];
    // A material that is made of itself, as essences are, finds no way through itself.
    this.#ways.set(material, []);
    const { means } = this;
    const { skinning, fishing } = ProfessionSkill;
    const ways = [
      this.#seeking(killingSite(means, origins.kills)),
      this.#seekingBySkill(origins.skins, killingSite, (from) => ({
        skill: skinning,
        level: skillToSkin(creatureLevelOf(means, from)),
      })),
      this.#seekingBySkill(origins.nodes, pickingSite, (from) => {
        const { skill = 0, skillNeeded = 0 } = resourceNodes(means.atlas).get(from) ?? {};
        return { skill, level: skillNeeded };
      }),
      this.#seekingBySkill(
        origins.catches,
        (_, catches) =>
          fishingSite(means, (table) => catches.find(({ from }) => from === table)?.amount ?? 0),
        () => ({ skill: fishing, level: 1 }),
      ),
      ...origins.recipes.map((recipe) => this.#making(recipe)),
      ...origins.scraps.map((scrap) => this.#disenchanting(scrap)),
    ].filter((way): way is Way => way !== undefined && Number.isFinite(way.fixedSeconds + way.unitSeconds));
    this.#ways.set(material, ways);
    return ways;
  }

  #seeking(prospect: Prospect | undefined, needs?: SkillNeeded): Way | undefined {
    if (!prospect) return undefined;
    const fixedSeconds = prospect.travelSeconds + (needs ? this.secondsToReach(needs) : 0);
    return { by: 'seeking', prospect, needs, fixedSeconds, unitSeconds: prospect.unitSeconds };
  }

  /** From what it has the skill for, or else from what asks the least more. */
  #seekingBySkill(
    yields: Yield[],
    siteOf: (means: Means, yields: Yield[]) => Prospect | undefined,
    needsOf: (from: number) => SkillNeeded,
  ): Way | undefined {
    const { means } = this;
    const open = yields.filter(({ from }) => means.professions.has(needsOf(from).skill));
    const lagOf = ({ from }: Yield): number =>
      Math.max(0, needsOf(from).level - means.skillOf(needsOf(from).skill));
    const leastLag = Math.min(...open.map(lagOf));
    const easiest = open.filter((each) => lagOf(each) === leastLag);
    const isInReach = easiest.length > 0 && Number.isFinite(this.secondsToReach(needsOf(easiest[0].from)));
    const prospect = isInReach ? siteOf(means, easiest) : undefined;
    return this.#seeking(prospect, prospect && needsOf(prospect.from));
  }

  #making(recipe: Recipe): Way | undefined {
    const { skill, skillNeeded, spell, reagents } = recipe;
    const toReach = this.secondsToReach({ skill, level: skillNeeded });
    if (!Number.isFinite(toReach) || !isRepeatable(recipe) || this.means.avoids('make', spell.id))
      return undefined;
    const toLearn = this.isUnlearnt(recipe) ? this.#secondsToLearn(recipe) : 0;
    if (!Number.isFinite(toLearn)) return undefined;
    const parts = reagents.map(({ id, count }) => ({ count, ...this.#costOf(id, count) }));
    const castSeconds = spell.castMs / 1000 + BETWEEN_CASTS_SECONDS;
    return {
      by: 'making',
      recipe,
      fixedSeconds: toReach + toLearn + sumOf(parts, ({ fixedSeconds }) => fixedSeconds),
      unitSeconds:
        (castSeconds + sumOf(parts, (part) => part.count * part.unitSeconds)) / meanYieldOf(recipe),
    };
  }

  #disenchanting(scrap: Yield): Way | undefined {
    const toReach = this.secondsToReach({ skill: ProfessionSkill.enchanting, level: 1 });
    if (!Number.isFinite(toReach)) return undefined;
    const { fixedSeconds, unitSeconds } = this.#costOf(scrap.from, 1);
    return {
      by: 'disenchanting',
      scrap,
      fixedSeconds: toReach + fixedSeconds,
      unitSeconds: (unitSeconds + DISENCHANTING_SECONDS) / scrap.amount,
    };
  }

  /** What is in the bags and cannot be had again is good for as long as it lasts. */
  #costOf(material: number, count: number): Pick<Way, 'fixedSeconds' | 'unitSeconds'> {
    const isAtHand = this.means.stockOf(material) >= count;
    const way = this.wayTo(material, count);
    const unitSeconds = way?.unitSeconds ?? (isAtHand ? 0 : Number.POSITIVE_INFINITY);
    return { fixedSeconds: isAtHand ? 0 : (way?.fixedSeconds ?? 0), unitSeconds };
  }
}

/** A transmutation, say, can be cast only once in days. */
export const isRepeatable = ({ spell }: Recipe): boolean =>
  spell.cooldownMs + spell.categoryCooldownMs <= 10_000;
