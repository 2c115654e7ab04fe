import type { Atlas } from '../../atlas/atlas.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { isConjured } from '../../atlas/item-rules.ts';
import { Effect, type Spell } from '../../atlas/spells.ts';
import { carriedSlots, consumablesOf, freeSlots, type Slot } from '../../client/inventory.ts';
import { memberOf } from '../../client/observe/group.ts';
import type { Want } from '../../client/observe/market.ts';
import { canAfford } from '../../client/spellbook.ts';
import { isInCombat, yardsTo } from '../../client/units.ts';
import type { Unit, WorldView } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { useOf } from '../upkeep/goods.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';
import type { Scene } from './briefing.ts';

// What a mage or a warlock makes for the rest of its party.

const PROVISIONS = ['water', 'food', 'healthstone'] as const;
export type Provision = (typeof PROVISIONS)[number];

/** A bot with fewer lacks it. */
const ENOUGH: Record<Provision, number> = { water: 5, food: 5, healthstone: 1 };
/** The least that is worth a trade. */
const HELPING: Record<Provision, number> = { water: 10, food: 10, healthstone: 1 };
const NEAR_YARDS = 30;
/** Nobody can see into a human's bags, so one is offered more now and then. */
const BETWEEN_GIFTS_MS = { bot: 60_000, human: 30 * 60_000 };
const PLEA_HEEDED_MS = 90_000;

/** Who is to give what to whom. */
export interface Lack {
  from: Guid;
  to: Guid;
  goods: Provision[];
}

function provisionIn(atlas: Atlas, item: Item): Provision | undefined {
  const use = useOf(atlas, item);
  if (use) return use === 'drink' ? 'water' : use === 'food' ? use : undefined;
  const heals = atlas.find('spells', item.use?.spell ?? 0)?.effects.some(({ kind }) => kind === Effect.heal);
  return heals && isConjured(item) && item.class === ItemClass.consumable ? 'healthstone' : undefined;
}

type Recipe = { spell: Spell; item: Item; makes: Provision };

/** The view makes a new map of best ranks whenever its spells change. */
const recipesByRanks = new WeakMap<WorldView['bestRanks'], Recipe[]>();

/** In every rank, since a member may be too low for the best. A healthstone is made by its owner's profile. */
function recipesOf({ client: { atlas, view } }: Mind): Recipe[] {
  let recipes = recipesByRanks.get(view.bestRanks);
  recipes ??= [...view.spells].flatMap((id) => {
    const spell = atlas.find('spells', id);
    const made = spell?.effects.find(({ kind }) => kind === Effect.createItem)?.item;
    const item = atlas.find('items', made ?? 0);
    const makes = item && isConjured(item) && provisionIn(atlas, item);
    return spell && item && makes && makes !== 'healthstone' ? { spell, item, makes } : [];
  });
  recipesByRanks.set(view.bestRanks, recipes);
  return recipes;
}

export const conjures = (mind: Mind, want: Want | Provision): boolean =>
  recipesOf(mind).some(({ makes }) => makes === want);

function stockOf({ client }: Mind, provision: Provision): number {
  const { atlas, view } = client;
  return sumOf(consumablesOf(client), ({ guid, item }) =>
    provisionIn(atlas, item) === provision ? (view.items.get(guid)?.count ?? 0) : 0,
  );
}

const provides = (mind: Mind, provision: Provision): boolean =>
  provision === 'healthstone'
    ? mind.profile.class === 'warlock' && stockOf(mind, provision) > 0
    : conjures(mind, provision);

/** Who lacks what another member can make, and has room for it. It looks into all their bags, so it is not for every frame. */
export function shareProvisions({ briefing, minds }: Scene): Lack[] | undefined {
  const lacks: Lack[] = [];
  for (const provision of PROVISIONS) {
    const giver = minds.find((mind) => provides(mind, provision));
    if (!giver) continue;
    const { view } = giver.client;
    for (const { guid: to } of briefing.members) {
      const member = memberOf(view, to);
      const mind = minds.find(({ client }) => client.view.self.guid === to);
      if (!member || (provision === 'water' && member.maxMana === 0)) continue;
      if (
        mind &&
        (mind.profile.class === giver.profile.class || stockOf(mind, provision) >= ENOUGH[provision])
      )
        continue;
      const lack = lacks.find((each) => each.from === view.self.guid && each.to === to);
      if (mind && freeSlots(mind.client) <= sumOf(lacks, (each) => (each.to === to ? each.goods.length : 0)))
        continue;
      if (lack) lack.goods.push(provision);
      else lacks.push({ from: view.self.guid, to, goods: [provision] });
    }
  }
  return lacks.length > 0 ? lacks : undefined;
}

/** A stack to hand over, or the spell that would make it; nothing if it can do neither now. */
function supplyOf(mind: Mind, provision: Provision, { level }: Unit): Slot | Spell | undefined {
  const { client } = mind;
  const { atlas, view } = client;
  const recipe = bestOf(
    recipesOf(mind).filter(({ makes, item }) => makes === provision && item.requiredLevel <= level),
    ({ item }) => item.level,
  );
  const stack = carriedSlots(view).find(({ item: owned }) => {
    const item = owned && atlas.find('items', owned.entry);
    if (!item || owned.isBound || owned.count < Math.min(HELPING[provision], item.stackSize)) return false;
    return recipe
      ? item === recipe.item
      : provision === 'healthstone' && provisionIn(atlas, item) === provision && item.requiredLevel <= level;
  });
  const canMake = recipe && freeSlots(client) > 0 && !isAvoided(mind, 'make', recipe.spell.id);
  return stack ?? (canMake ? recipe.spell : undefined);
}

/** The members that it is to serve: those who have asked, and then those whom its party names. */
function customersOf(mind: Mind): Omit<Lack, 'from'>[] {
  const { client, memory } = mind;
  const { dealings, self } = client.view;
  const asking = (dealings.pleas ?? []).filter(
    ({ want, atMs }) => client.nowMs - atMs < PLEA_HEEDED_MS && conjures(mind, want),
  );
  return [
    ...asking.map(({ from, want }) => ({ to: from, goods: [want as Provision] })),
    ...(memory.party?.lacks ?? []).filter(
      ({ from, to }) => from === self.guid && !isAvoided(mind, 'give', to),
    ),
  ];
}

/** Conjuring for a member that stands near, or handing it over. In a dungeon that waits for a rest. */
export function nextProvision(mind: Mind): Objective | undefined {
  const { client, memory } = mind;
  const { view } = client;
  if (!view.group || memory.party?.phase === 'over' || (memory.party?.plan?.step ?? 'rest') !== 'rest')
    return undefined;
  for (const { to, goods } of customersOf(mind)) {
    const unit = memberOf(view, to)?.life === 'alive' && view.units.get(to);
    if (!unit || unit.isAdvancing || isInCombat(unit) || yardsTo(client, unit) > NEAR_YARDS) continue;
    const supplies = goods.flatMap((provision) => supplyOf(mind, provision, unit) ?? []);
    const spell = supplies.find((supply) => 'effects' in supply);
    if (spell) {
      const cast = { spell: spell.id, target: view.self.guid };
      return canAfford(client, spell) ? { type: 'make', subject: spell.id, cast } : undefined;
    }
    const items = supplies.flatMap((supply) => ('guid' in supply ? supply.guid : []));
    if (items.length === 0) continue;
    const isBot = memory.party?.members.some((member) => member.guid === to && member.isBot);
    avoid(mind, 'give', to, isBot ? BETWEEN_GIFTS_MS.bot : BETWEEN_GIFTS_MS.human);
    view.dealings.pleas = view.dealings.pleas?.filter(({ from }) => from !== to);
    return { type: 'give', subject: to, partner: to, items };
  }
  return undefined;
}
