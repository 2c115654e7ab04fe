import type { Item, ItemCount } from '../../atlas/content.ts';
import { isPole } from '../../atlas/item-rules.ts';
import {
  focusOf,
  type Profession,
  ProfessionSkill,
  type Rank,
  type Recipe,
} from '../../atlas/professions.ts';
import type { Place } from '../../atlas/space.ts';
import { Effect, type Spell } from '../../atlas/spells.ts';
import { placeOf } from '../../travel/passages.ts';
import { soldItems } from '../upkeep/goods.ts';
import { sumOf } from '../upkeep/scores.ts';
import { takesEnchantment, thingToEnchant } from './equipment.ts';
import { capOf, type Means, roughSeconds } from './means.ts';
import type { Step, Workplace } from './plan.ts';
import type { Prospect } from './sites.ts';
import {
  BETWEEN_CASTS_SECONDS,
  DISENCHANTING_SECONDS,
  meanYieldOf,
  nextRankOf,
  type SkillNeeded,
  type Sourcing,
  type Way,
} from './ways.ts';

/** What is needed in the field is got first. The rest is paid for last, when the field has brought some money. */
const Phase = { outfitting: 0, field: 1, shopping: 2, making: 3 } as const;
const SECONDS_AT_COUNTER = 5;
/** A fire that is further off than this is worth lighting one's own. */
const FAR_FOCUS_SECONDS = 120;
const CHEAPEST_TO_WEIGH = 4;
const MOST_DEPTH = 8;

interface Entry {
  phase: number;
  step: Step;
  place?: Place;
}

/** All that some work would take, worked out down to what is bought and what is sought in the field. */
export class Bill {
  isPossible = true;
  /** A supporting profession that has to be raised first. */
  detour: SkillNeeded | undefined;
  spentCopper = 0;
  /** What the materials that are not bought would have sold for. */
  forgoneCopper = 0;
  #workSeconds = 0;
  #depth = 0;
  readonly #sourcing: Sourcing;
  readonly #means: Means;
  readonly #entries = new Map<string, Entry>();
  /** The steps hold these very objects, so a later demand raises an earlier step's count. */
  readonly #demands = new Map<number, ItemCount>();
  readonly #ways = new Map<number, Way | undefined>();
  readonly #rawCounts = new Map<number, number>();

  constructor(sourcing: Sourcing) {
    this.#sourcing = sourcing;
    this.#means = sourcing.means;
  }

  get steps(): Step[] {
    return this.#inOrder().map(({ step }) => step);
  }

  get needs(): ItemCount[] {
    return [...this.#demands.values()].filter(({ id }) => id > 0);
  }

  /** The bag slots that what is bought and sought would fill. */
  get slots(): number {
    const { atlas } = this.#means;
    return sumOf(
      [...this.#rawCounts],
      ([id, count]) => count / (atlas.find('items', id)?.stackSize ?? count),
    );
  }

  get seconds(): number {
    const places = this.#inOrder().flatMap(({ place }) => place ?? []);
    const legs = places.map((place, i) =>
      i ? roughSeconds(places[i - 1], place) : this.#means.secondsTo(place),
    );
    return this.#workSeconds + sumOf(legs, (seconds) => seconds);
  }

  /** Has the character take up a profession, with its tools, and reach some skill in it. */
  qualify(needed: SkillNeeded): void {
    const means = this.#means;
    const profession = means.professions.get(needed.skill) as Profession;
    const seconds = this.#sourcing.secondsToReach(needed);
    if (!Number.isFinite(seconds)) this.isPossible = false;
    else if (needed.level > means.skillOf(needed.skill)) {
      if (!this.detour) this.#workSeconds += seconds;
      this.detour ??= needed;
    } else if (capOf(means.mind, profession) === 0 || this.#wouldWastePoints(profession))
      this.learn(nextRankOf(means, profession));
  }

  learn(tuition: Rank | Recipe | undefined, phase: number = Phase.outfitting): void {
    const lesson = tuition && this.#sourcing.lessonFor(tuition);
    if (!lesson) this.isPossible = false;
    if (!lesson || this.#entries.has(`learn ${tuition.spell.id}`)) return;
    const { id: counter } = lesson.counter;
    const step: Step =
      'offer' in lesson
        ? { kind: 'learn', counter, offer: lesson.offer }
        : { kind: 'buy', counter, until: this.#demand(lesson.item.id, 1), teaches: tuition.spell.id };
    this.#add(`learn ${tuition.spell.id}`, { phase, step, place: lesson.counter });
    this.spentCopper += lesson.copper;
    this.#workSeconds += SECONDS_AT_COUNTER;
  }

  /** Without `until`, for the skill that it gives. */
  seek({ site, unitSeconds }: Prospect, count: number, needs?: SkillNeeded, until?: ItemCount): void {
    if (needs) {
      this.qualify(needs);
      for (const tool of this.#means.professions.get(needs.skill)?.ranks[0].spell.tools ?? [])
        this.#hold(tool, Phase.outfitting);
    }
    if (site.by === 'fishing') this.#holdPole();
    this.#workSeconds += count * unitSeconds;
    this.#add(`seek ${until?.id}`, {
      phase: Phase.field,
      step: { kind: 'seek', site, until },
      place: site.place,
    });
  }

  make(recipe: Recipe, casts: number, until?: ItemCount): void {
    const { spell, skill, skillNeeded, focus } = recipe;
    this.qualify({ skill, level: skillNeeded });
    if (!this.isPossible) return;
    if (this.#sourcing.isUnlearnt(recipe)) this.learn(recipe, Phase.shopping);
    for (const tool of recipe.tools) this.#hold(tool, Phase.shopping);
    for (const { id, count } of recipe.reagents) this.#get(id, count * casts);
    if (recipe.enchantment) this.#holdSomethingFor(spell);
    const at = focus ? this.#workplaceFor(focus) : undefined;
    this.#workSeconds += casts * (spell.castMs / 1000 + BETWEEN_CASTS_SECONDS);
    this.#add(`make ${spell.id}`, {
      phase: Phase.making,
      step: { kind: 'make', spell: spell.id, at, until },
      place: at && 'place' in at ? at.place : undefined,
    });
  }

  /** It needs no step of its own: an enchanter breaks up whatever it would otherwise sell. */
  disenchant(scrap: number, count: number, until?: ItemCount): void {
    this.qualify({ skill: ProfessionSkill.enchanting, level: 1 });
    this.#workSeconds += count * DISENCHANTING_SECONDS;
    this.#get(scrap, count, Phase.shopping, { until });
  }

  /** It is at the cap of a supporting profession, and can easily pay for the next rank. */
  #wouldWastePoints(profession: Profession): boolean {
    const means = this.#means;
    const rank =
      means.skillOf(profession.skill) >= capOf(means.mind, profession) && nextRankOf(means, profession);
    const lesson = rank && this.#sourcing.lessonFor(rank);
    return !!lesson && lesson.copper <= means.allowance / 2;
  }

  #add(key: string, entry: Entry): void {
    if (!this.#entries.has(key)) this.#entries.set(key, entry);
  }

  #inOrder(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => a.phase - b.phase);
  }

  #demand(id: number, count: number): ItemCount {
    const demand = this.#demands.get(id) ?? { id, count: 0 };
    demand.count += count;
    this.#demands.set(id, demand);
    return demand;
  }

  #hold(tool: number, phase: number): void {
    if (!this.#demands.has(tool) && !this.#means.wears(tool)) this.#get(tool, 1, phase);
  }

  #holdPole(): void {
    const { atlas, belongings } = this.#means;
    if ([...belongings.carried, ...belongings.worn].some((thing) => isPole(thing?.item))) return;
    const poles = soldItems(atlas).filter((item) => isPole(item) && (item.requiredSkill?.level ?? 0) <= 1);
    this.#holdOneOf(poles, Phase.outfitting);
  }

  #holdSomethingFor(enchantment: Spell): void {
    const { atlas, mind, belongings } = this.#means;
    const thing = thingToEnchant(mind, belongings, enchantment);
    if (thing) this.#hold(thing.item.id, Phase.shopping);
    else
      this.#holdOneOf(
        soldItems(atlas).filter((item) => takesEnchantment(enchantment, item)),
        Phase.shopping,
      );
  }

  #holdOneOf(wares: Item[], phase: number): void {
    const cheapest = wares.toSorted((a, b) => a.buyCopper - b.buyCopper).slice(0, CHEAPEST_TO_WEIGH);
    const item = this.#sourcing.easiestOf(cheapest);
    if (item) this.#hold(item.id, phase);
    else this.isPossible = false;
  }

  /** What is sought or made only to be disenchanted is judged by what comes of it: that is `purpose`. */
  #get(
    material: number,
    count: number,
    phase: number = Phase.shopping,
    purpose?: { until?: ItemCount },
  ): void {
    const means = this.#means;
    const demand = this.#demand(material, count);
    const lacking = Math.min(count, demand.count - means.stockOf(material));
    if (lacking > 0 && !this.#ways.has(material))
      this.#ways.set(material, this.#sourcing.wayTo(material, lacking));
    const way = lacking > 0 ? this.#ways.get(material) : undefined;
    const ownCount = way?.by === 'seeking' ? count : count - Math.max(0, lacking);
    this.forgoneCopper += ownCount * (means.atlas.find('items', material)?.sellCopper ?? 0);
    if (lacking <= 0 || !this.isPossible) return;
    if (!way || this.#depth >= MOST_DEPTH) {
      this.isPossible = false;
      return;
    }
    const until = purpose ? purpose.until : demand;
    this.#depth++;
    if (way.by === 'making') this.make(way.recipe, Math.ceil(lacking / meanYieldOf(way.recipe)), until);
    else if (way.by === 'disenchanting')
      this.disenchant(way.scrap.from, Math.ceil(lacking / way.scrap.amount), until);
    else {
      this.#rawCounts.set(material, (this.#rawCounts.get(material) ?? 0) + lacking);
      if (way.by === 'seeking') this.seek(way.prospect, lacking, way.needs, until);
      else this.#buy(way, lacking, purpose ? { id: way.shop.item.id, count: lacking } : demand, phase);
    }
    this.#depth--;
  }

  #buy({ shop }: Extract<Way, { by: 'buying' }>, count: number, until: ItemCount, phase: number): void {
    const { counter, item, copper } = shop;
    const lot = item.lot ?? 1;
    this.spentCopper += Math.ceil(count / lot) * lot * copper;
    this.#workSeconds += SECONDS_AT_COUNTER;
    this.#add(`buy ${item.id}`, { phase, step: { kind: 'buy', counter: counter.id, until }, place: counter });
  }

  #workplaceFor(focus: number): Workplace | undefined {
    const means = this.#means;
    const found = this.#sourcing.workplaceFor(focus);
    const kindling =
      (found?.travelSeconds ?? Number.POSITIVE_INFINITY) > FAR_FOCUS_SECONDS && kindlingOf(means, focus);
    const isAtHand = (id: number): boolean => means.stockOf(id) > 0;
    const kit = kindling ? [...(kindling.tools ?? []), ...(kindling.reagents ?? []).map(({ id }) => id)] : [];
    if (kindling && (!found || kit.every(isAtHand))) {
      for (const id of kit) this.#hold(id, Phase.shopping);
      return { spell: kindling.id };
    }
    if (!found) this.isPossible = false;
    return found && { place: placeOf(found.offer.place), yards: found.offer.place.yards };
  }
}

/** A spell of the character's that sets down a focus of this kind, as a cook's campfire does. */
function kindlingOf(means: Means, focus: number): Spell | undefined {
  const { atlas, belongings } = means;
  return [...belongings.owner.ranks.values()].find(({ id, effects }) => {
    const object = atlas.find(
      'gameObjects',
      effects.find(({ kind }) => kind === Effect.placeObject)?.misc ?? 0,
    );
    return object && focusOf(object)?.focus === focus && !means.avoids('make', id);
  });
}
