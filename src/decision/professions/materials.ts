import type { Atlas } from '../../atlas/atlas.ts';
import type { Item, ItemCount } from '../../atlas/content.ts';
import { isPole } from '../../atlas/item-rules.ts';
import { MAX_SKILL, type Profession, ProfessionSkill, type Recipe } from '../../atlas/professions.ts';
import { carriedSlots, countIn, slotsFor } from '../../client/inventory.ts';
import type { WorldView } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { soldItems } from '../upkeep/goods.ts';
import { skillIn } from '../upkeep/owner.ts';
import { practisedBy } from './calling.ts';
import type { Plan } from './plan.ts';
import { originsOf } from './yields.ts';

/** It keeps the materials of what it could learn this soon. */
const POINTS_AHEAD = 25;
const MOST_STACKS = 2;
/** Of the bag slots, for materials that no plan asks for yet. */
const SHARE_OF_BAGS = 0.25;
const MOST_DEPTH = 3;

/** The plan that the character is following, unless its Activity has been dropped. */
export function planIn({ memory: { undertaking }, client }: Mind): Plan | undefined {
  return undertaking && client.nowMs < undertaking.lapsesAtMs ? undertaking.plan : undefined;
}

function rankMaterials(atlas: Atlas, view: WorldView, professions: readonly Profession[]): Item[] {
  const skillOf = ({ skill }: Recipe): number => skillIn(view, skill) ?? Number.NEGATIVE_INFINITY;
  const isInReach = (recipe: Recipe): boolean =>
    view.spells.has(recipe.spell.id) ||
    (recipe.offers.length > 0 && recipe.skillNeeded <= skillOf(recipe) + POINTS_AHEAD);
  const uses = new Map<number, number>();
  const note = ({ reagents }: Recipe, depth: number): void => {
    for (const { id } of reagents) {
      uses.set(id, (uses.get(id) ?? 0) + 1);
      const made = depth < MOST_DEPTH && originsOf(atlas).get(id)?.recipes.find(isInReach);
      if (made) note(made, depth + 1);
    }
  };
  for (const recipe of professions.flatMap(({ recipes }) => recipes))
    if (skillOf(recipe) < Math.min(recipe.greyAt, MAX_SKILL) && isInReach(recipe)) note(recipe, 1);
  // What no vendor would pay for is never sold, and what vendors sell can be had again.
  const merit = (item: Item): number =>
    (uses.get(item.id) ?? 0) * (item.sellCopper === 0 ? 100 : soldItems(atlas).includes(item) ? 0.01 : 1);
  return [...uses.keys()]
    .flatMap((id) => atlas.find('items', id) ?? [])
    .filter(({ stackSize }) => stackSize > 1)
    .map((item) => ({ item, merit: merit(item) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ item }) => item);
}

/** `bestRanks` is replaced whenever the character's spells change. */
const ranked = new WeakMap<WorldView['bestRanks'], { skills: (number | undefined)[]; materials: Item[] }>();

/** What the recipes that would still teach the character are made of, the most useful first. */
export function materialsOf(mind: Mind): Item[] {
  const { atlas, view } = mind.client;
  const professions = practisedBy(mind);
  const skills = professions.map(({ skill }) => skillIn(view, skill));
  const last = ranked.get(view.bestRanks);
  if (last?.skills.every((points, i) => points === skills[i])) return last.materials;
  const materials = rankMaterials(atlas, view, professions);
  ranked.set(view.bestRanks, { skills, materials });
  return materials;
}

/** What its plan uses, a pole to fish with, and as much of its other materials as a share of its bags holds. */
export function keptForTrades(mind: Mind): ItemCount[] {
  const { atlas, view } = mind.client;
  const planned = planIn(mind)?.needs ?? [];
  const professions = practisedBy(mind);
  if (professions.length === 0) return planned;
  const carried = carriedSlots(view);
  const kept = new Map(planned.map(({ id, count }) => [id, count]));
  const keep = (id: number, count: number) => kept.set(id, Math.max(count, kept.get(id) ?? 0));
  const pole = carried.find(({ item }) => item && isPole(atlas.find('items', item.entry)))?.item;
  if (pole && professions.some(({ skill }) => skill === ProfessionSkill.fishing)) keep(pole.entry, 1);
  let slots = Math.floor(SHARE_OF_BAGS * slotsFor(mind.client).length);
  for (const { id, stackSize } of materialsOf(mind)) {
    const stacks = Math.min(MOST_STACKS, slots);
    if (stacks > 0) keep(id, stacks * stackSize);
    slots -= Math.min(stacks, Math.ceil(countIn(carried, id) / stackSize));
  }
  return [...kept].map(([id, count]) => ({ id, count }));
}
