import { atlasIndex } from '../../atlas/indexes.ts';
import {
  type Colours,
  chanceOfFishingPoint,
  chanceOfPoint,
  chanceOfSkinningPoint,
  isSkinnable,
  type Profession,
  ProfessionSkill,
  type Recipe,
  skillToSkin,
} from '../../atlas/professions.ts';
import { useOf } from '../upkeep/goods.ts';
import { gainFrom } from '../upkeep/outfit.ts';
import { Bill } from './bill.ts';
import { capOf, type Means } from './means.ts';
import type { Plan } from './plan.ts';
import { fishingSite, killingSite, type Prospect, pickingSite } from './sites.ts';
import { isRepeatable, meanYieldOf, nextRankOf, Sourcing } from './ways.ts';
import { originsOf } from './yields.ts';

/** A batch is for so many points at most, since better work comes within reach as the skill rises. */
const BATCH_POINTS = 25;
const MOST_CASTS = 30;
/** It takes the next rank this near the cap, rather than make a batch of a few points first. */
const POINTS_BEFORE_CAP = 10;
/** Money in hand has other uses, but need not be earned first. */
const WEIGHT_OF_MONEY_IN_HAND = 0.3;
/** Something better to wear is worth this much work. */
const UPGRADE_SECONDS = 240;
/** What it eats, drinks or binds wounds with is worth this many times what a vendor would give. */
const WORTH_OF_USE = 3;

/** Some work, and the points that it should bring. */
interface Exercise {
  bill: Bill;
  subject: number;
  points: number;
  /** The skill at which it is dropped. */
  untilSkill: number;
  /** What the results would sell for, and what they are worth besides. */
  proceedsCopper: number;
  benefitSeconds: number;
}

/** The casts that one profession's skill takes to rise from where it is. */
class Ascent {
  readonly sourcing: Sourcing;
  readonly profession: Profession;
  readonly from: number;
  readonly to: number;
  readonly #takesRank: boolean;

  constructor(sourcing: Sourcing, profession: Profession, goal: number) {
    const { means } = sourcing;
    const cap = capOf(means.mind, profession);
    const rank = nextRankOf(means, profession);
    this.sourcing = sourcing;
    this.profession = profession;
    this.from = means.skillOf(profession.skill);
    const isDue = rank && goal > cap && this.from >= Math.max(rank.skillNeeded, cap - POINTS_BEFORE_CAP);
    this.#takesRank = Boolean(isDue && sourcing.lessonFor(rank));
    this.to = Math.min(goal, this.#takesRank && rank ? rank.cap : cap, this.from + BATCH_POINTS);
  }

  newBill(): Bill {
    const bill = new Bill(this.sourcing);
    if (this.#takesRank) bill.learn(nextRankOf(this.sourcing.means, this.profession));
    return bill;
  }

  /** Up to `most` casts, and none at less than half the chance of the first. */
  castsOf(colours: Colours, most: number): { casts: number; points: number } {
    const least = chanceOfPoint(colours, this.from) / 2;
    let [casts, skill] = [0, this.from];
    for (; casts < most && skill < this.to && chanceOfPoint(colours, Math.floor(skill)) > least; casts++)
      skill += chanceOfPoint(colours, Math.floor(skill));
    return { casts, points: Math.min(skill, this.to) - this.from };
  }
}

function batchOf(ascent: Ascent, recipe: Recipe, mostCasts: number): Exercise | undefined {
  const { atlas, belongings, room, secondsPerCopper } = ascent.sourcing.means;
  const { casts, points } = ascent.castsOf(recipe, mostCasts);
  if (casts === 0) return undefined;
  const bill = ascent.newBill();
  bill.make(recipe, casts);
  if (bill.isPossible && bill.slots > room && casts > 1)
    return batchOf(ascent, recipe, Math.max(1, Math.floor((casts * room) / bill.slots)));
  const product = atlas.find('items', recipe.product?.item ?? 0);
  const proceedsCopper = casts * meanYieldOf(recipe) * (product?.sellCopper ?? 0);
  const isUpgrade = product && bill.isPossible && gainFrom(belongings.owner, belongings.ideal, product) > 0;
  const isUsed = product && (useOf(atlas, product) || belongings.needs.has(product.id));
  return {
    bill,
    subject: recipe.spell.id,
    points,
    untilSkill: Math.min(ascent.to, recipe.greyAt),
    proceedsCopper,
    benefitSeconds:
      (isUpgrade ? UPGRADE_SECONDS : 0) +
      (isUsed ? (WORTH_OF_USE - 1) * proceedsCopper * secondsPerCopper * WEIGHT_OF_MONEY_IN_HAND : 0),
  };
}

/** For each recipe: a whole batch, a small one, and what the bags hold the materials for. */
function* batches(ascent: Ascent): Generator<Exercise | undefined> {
  const { means } = ascent.sourcing;
  for (const recipe of ascent.profession.recipes) {
    if (recipe.skillNeeded > ascent.from || recipe.greyAt <= ascent.from) continue;
    if (!isRepeatable(recipe) || means.avoids('make', recipe.spell.id)) continue;
    const atHand = recipe.reagents.map(({ id, count }) => Math.floor(means.stockOf(id) / count));
    const sizes = [MOST_CASTS, MOST_CASTS / 6, ...atHand.map((casts) => Math.min(casts, MOST_CASTS))];
    for (const most of new Set(sizes)) yield batchOf(ascent, recipe, most);
  }
}

const skinnablesOf = atlasIndex((atlas) => atlas.table('creatures').filter(isSkinnable));

/** Where each yield is the chance of a point. */
function gatheringSite({ sourcing: { means }, profession, from: skill }: Ascent): Prospect | undefined {
  if (profession.skill === ProfessionSkill.fishing)
    return fishingSite(means, () => chanceOfFishingPoint(skill));
  const yields =
    profession.skill === ProfessionSkill.skinning
      ? skinnablesOf(means.atlas).map(({ id, level: [low, high] }) => ({
          from: id,
          amount: skillToSkin(high) <= skill ? chanceOfSkinningPoint(low, false, skill) : 0,
        }))
      : profession.nodes.map((node) => ({
          from: node.object.id,
          amount: node.skillNeeded <= skill ? chanceOfPoint(node, skill) : 0,
        }));
  const siteOf = profession.skill === ProfessionSkill.skinning ? killingSite : pickingSite;
  return siteOf(
    means,
    yields.filter(({ amount }) => amount > 0),
  );
}

function fieldwork(ascent: Ascent): Exercise | undefined {
  const { skill } = ascent.profession;
  const prospect = gatheringSite(ascent);
  if (!prospect) return undefined;
  const bill = ascent.newBill();
  const points = ascent.to - ascent.from;
  bill.seek(prospect, points, { skill, level: 1 });
  return { bill, subject: -skill, points, untilSkill: ascent.to, proceedsCopper: 0, benefitSeconds: 0 };
}

function* disenchantments(ascent: Ascent): Generator<Exercise> {
  const { skill, disenchanting } = ascent.profession;
  const { means } = ascent.sourcing;
  if (!disenchanting || means.avoids('make', -skill)) return;
  for (const scrap of [...originsOf(means.atlas).keys()].filter((id) => id < 0)) {
    const { casts, points } = ascent.castsOf(disenchanting, means.stockOf(scrap) || MOST_CASTS / 3);
    if (casts === 0) continue;
    const bill = ascent.newBill();
    bill.disenchant(scrap, casts);
    const untilSkill = ascent.from + Math.ceil(points);
    yield { bill, subject: -skill, points, untilSkill, proceedsCopper: 0, benefitSeconds: 0 };
  }
}

function planOf({ sourcing: { means }, profession }: Ascent, exercise: Exercise): Plan {
  const { bill, subject, points, untilSkill, proceedsCopper, benefitSeconds } = exercise;
  const { seconds, spentCopper, forgoneCopper } = bill;
  const toEarn = spentCopper > 0 ? Math.max(0, spentCopper - means.allowance) : 0;
  const moneySeconds =
    means.secondsPerCopper *
    (toEarn + WEIGHT_OF_MONEY_IN_HAND * (spentCopper + forgoneCopper - proceedsCopper));
  return {
    skill: profession.skill,
    untilSkill,
    subject,
    steps: bill.steps,
    needs: bill.needs,
    points,
    seconds: seconds + toEarn * means.secondsPerCopper,
    copper: proceedsCopper - spentCopper,
    // However well some work pays, it is done for the points.
    price: Math.max(seconds / 2, seconds + moneySeconds - benefitSeconds) / points,
  };
}

/**
 * The cheapest points to be had in a profession, short of a goal. Where those need a higher skill in another
 * profession, the plan is for that one, and keeps the price of the points that it is for.
 */
export function planFor(
  means: Means,
  profession: Profession,
  goal: number,
  raising: number[] = [],
): Plan | undefined {
  const sourcing = new Sourcing(means, [...raising, profession.skill]);
  const ascent = new Ascent(sourcing, profession, goal);
  if (ascent.to <= ascent.from) return undefined;
  const offers = [fieldwork(ascent), ...batches(ascent), ...disenchantments(ascent)]
    .filter((exercise): exercise is Exercise => exercise?.bill.isPossible === true)
    .map((exercise) => ({ plan: planOf(ascent, exercise), detour: exercise.bill.detour }))
    .filter(({ plan }) => Number.isFinite(plan.price))
    .sort((a, b) => a.plan.price - b.plan.price);
  const deadEnds = new Set<number>();
  for (const { plan, detour } of offers) {
    if (!detour) return plan;
    if (deadEnds.has(detour.skill)) continue;
    const support = means.professions.get(detour.skill) as Profession;
    const first = planFor(means, support, detour.level, [...sourcing.raising]);
    // Meanwhile it has its own profession, for whatever comes its way.
    const enrolment = plan.steps.filter(
      (step) => step.kind === 'learn' && step.offer.teaches === profession.ranks[0].spell.id,
    );
    const steps = [...enrolment, ...(first?.steps ?? [])];
    if (first) return { ...first, steps, points: plan.points, seconds: plan.seconds, price: plan.price };
    deadEnds.add(detour.skill);
  }
  return undefined;
}
