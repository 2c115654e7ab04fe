import type { Item } from '../../atlas/content.ts';
import { isConjured, isForQuests } from '../../atlas/item-rules.ts';
import type { Client } from '../../client/client.ts';
import { bankSlots, carriedSlots, type Slot, wornSlots } from '../../client/inventory.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { feedsPet, pupilOf, wantsGrimoire } from '../pet-needs.ts';
import { isKeepsake, isPrecious, isShard, isTool } from './goods.ts';
import { type Need, needsOf } from './needs.ts';
import { ammunitionOf, bestOutfit, gainFrom, type Outfit, type Piece } from './outfit.ts';
import { type Owner, ownerOf } from './owner.ts';
import { sumOf } from './scores.ts';
import { gradeOf, type Supply, suppliesOf } from './supplies.ts';

/** Gear that it will grow into is carried if that is soon, and banked if not. */
export const CARRIED_LEVELS_AHEAD = 2;
const BANKED_LEVELS_AHEAD = 10;
/** Food or ammunition that asks this many levels less than some other is no stand-in for it. */
const OUTDATED_LEVELS = 10;
const LEAST_KEPT = 20;

export interface Belonging extends Piece {
  guid: Guid;
  count: number;
  durability: number;
}

export type Fate = 'keep' | 'bank' | 'sell';

/** Nothing for an item that the server has yet to describe, or that the atlas lacks: those are left alone. */
function belongingIn({ atlas }: Client, { guid, item: owned }: Slot): Belonging | undefined {
  const item = owned && atlas.find('items', owned.entry);
  return owned && item && { guid, item, count: owned.count, durability: owned.durability };
}

const belongingsIn = (client: Client, slots: Slot[]): Belonging[] =>
  slots.map((slot) => belongingIn(client, slot)).filter((thing) => thing !== undefined);

/** What a character owns at one moment, and what it thinks of each thing. Good for one decision. */
export class Belongings {
  readonly owner: Owner;
  readonly worn: Outfit<Belonging>;
  readonly carried: Belonging[];
  readonly #mind: Mind;
  readonly #shed: readonly Guid[];
  #banked: Belonging[] | undefined;
  #needs: Map<number, Need> | undefined;
  /** Of each thing that is carried. */
  #fates: Fate[] | undefined;
  #ideal: Outfit<Belonging> | undefined;
  #supplies: Supply[] | undefined;

  constructor(mind: Mind) {
    const { client } = mind;
    this.#mind = mind;
    this.#shed = mind.memory.upkeep.shed ?? [];
    this.owner = ownerOf(mind);
    this.worn = wornSlots(client.view).map((slot) => belongingIn(client, slot));
    this.carried = belongingsIn(client, carriedSlots(client.view));
  }

  get banked(): Belonging[] {
    const { client } = this.#mind;
    this.#banked ??= belongingsIn(client, bankSlots(client.view));
    return this.#banked;
  }

  get needs(): Map<number, Need> {
    this.#needs ??= needsOf(this.#mind);
    return this.#needs;
  }

  /** The best of all that it owns, wherever that is. */
  get ideal(): Outfit<Belonging> {
    this.#ideal ??= bestOutfit(this.owner, this.worn, [...this.carried, ...this.banked]);
    return this.#ideal;
  }

  get supplies(): Supply[] {
    if (this.#supplies) return this.#supplies;
    const [held, better] = [this.worn, this.ideal].map((outfit) => outfit[EquipmentSlot.ranged]?.item);
    const pupil = pupilOf(this.#mind.client);
    const petFood: Supply[] = pupil
      ? [{ kind: 'petFood', fits: (item) => feedsPet(pupil, item), full: 20, ration: 5, yards: 1500 }]
      : [];
    // Until it has something to load a better weapon with, it keeps what the present one fires.
    const meanwhile = ammunitionOf(held) === ammunitionOf(better) ? [] : suppliesOf(this.owner, held);
    this.#supplies = [
      ...suppliesOf(this.owner, better),
      ...meanwhile.filter(({ kind }) => kind === 'ammunition'),
      ...petFood,
    ];
    return this.#supplies;
  }

  /** How many it carries of a supply that are about as good as `like`, or better. */
  stockOf({ fits, kind }: Supply, like?: Pick<Item, 'requiredLevel'>): number {
    const least =
      like && kind !== 'petFood' ? like.requiredLevel - OUTDATED_LEVELS : Number.NEGATIVE_INFINITY;
    return sumOf(this.carried, ({ item, count }) => (item.requiredLevel > least && fits(item) ? count : 0));
  }

  /** Also for what it does not own yet, such as loot. */
  fateOf(thing: Belonging): Fate {
    const { item } = thing;
    const { owner } = this;
    if (this.#shed.includes(thing.guid) && !this.needs.get(item.id)?.isVital) return 'sell';
    if (this.ideal.includes(thing) || this.#isNeeded(thing)) return 'keep';
    if (isForQuests(item) && !item.startsQuest) return 'bank';
    if (this.isPrecious(thing) || isShard(owner.atlas, item)) return 'keep';
    const supplies =
      item.inventoryType === 0 || item.stackSize > 1 ? this.supplies.filter(({ fits }) => fits(item)) : [];
    if (supplies.length > 0)
      return supplies.some((supply) => !this.#isSurplus(supply, thing)) ? 'keep' : 'sell';
    if (isConjured(item) || wantsGrimoire(this.#mind.client, item, owner.profile.spells)) return 'keep';
    const ahead = item.requiredLevel - owner.level;
    if (
      ahead > 0 &&
      ahead <= BANKED_LEVELS_AHEAD &&
      ([...this.banked, ...this.carried].find((other) => other.item === item) ?? thing) === thing &&
      gainFrom(owner, this.ideal, item, item.requiredLevel) > 0
    )
      return ahead <= CARRIED_LEVELS_AHEAD ? 'keep' : 'bank';
    return isKeepsake(item) ? 'bank' : 'sell';
  }

  /** One of each tool is enough, or a player could fill the bags for good with cheap ones. */
  isPrecious(thing: Belonging): boolean {
    const { atlas } = this.owner;
    const { item } = thing;
    if (!isPrecious(atlas, item)) return false;
    if (!isTool(atlas, item) || isForQuests(item)) return true;
    return (this.carried.find((other) => other.item === item) ?? thing) === thing;
  }

  carriedTo(fate: Fate): Belonging[] {
    this.#fates ??= this.carried.map((thing) => this.fateOf(thing));
    const fates = this.#fates;
    return this.carried.filter((_, index) => fates[index] === fate);
  }

  /** The stacks before it do not meet the need by themselves. */
  #isNeeded(thing: Belonging): boolean {
    const need = this.needs.get(thing.item.id);
    if (!need || need.isVital) return need !== undefined;
    const before = this.carried.includes(thing)
      ? this.carried.slice(0, this.carried.indexOf(thing))
      : this.carried;
    return sumOf(before, ({ item, count }) => (item === thing.item ? count : 0)) < need.count;
  }

  /** There is plenty that is as good, or enough that is far better. */
  #isSurplus({ fits, full }: Supply, thing: Belonging): boolean {
    const place = this.carried.includes(thing) ? this.carried.indexOf(thing) : this.carried.length;
    let [asGood, farBetter] = [0, 0];
    this.carried.forEach(({ item, count }, index) => {
      if ((gradeOf(item) - gradeOf(thing.item) || place - index) <= 0 || !fits(item)) return;
      asGood += count;
      if (item.requiredLevel >= thing.item.requiredLevel + OUTDATED_LEVELS) farBetter += count;
    });
    return asGood >= Math.max(2 * full, LEAST_KEPT) || farBetter >= Math.max(full, 1);
  }
}
