import type { Atlas } from './atlas.ts';
import {
  type Ability,
  type Area,
  type Creature,
  type GameObject,
  GameObjectType,
  type Item,
  ItemClass,
  type ItemCount,
  type LootTable,
  type Range,
  SkillCategory,
  type TrainerOffer,
} from './content.ts';
import { atlasIndex } from './indexes.ts';
import { type Colours, coloursOfGathering, coloursOfRecipe, SKILL_PER_RANK } from './skill-chances.ts';
import { Effect, type Spell, type SpellEffect } from './spells.ts';

export * from './skill-chances.ts';

/** The skill of each profession. The servers' own code names these ids. */
export const ProfessionSkill = {
  herbalism: 182,
  mining: 186,
  skinning: 393,
  fishing: 356,
  cooking: 185,
  'first-aid': 129,
  alchemy: 171,
  blacksmithing: 164,
  leatherworking: 165,
  tailoring: 197,
  engineering: 202,
  enchanting: 333,
} as const;

export type ProfessionName = keyof typeof ProfessionSkill;
export const PROFESSION_NAMES = Object.keys(ProfessionSkill) as ProfessionName[];

const SKILLS = new Set<number>(Object.values(ProfessionSkill));
export const isProfession = (skill: number): boolean => SKILLS.has(skill);

/** By the `type` of a lock's way, the skill that opens it. */
export const SKILL_OF_LOCK: Partial<Record<number, number>> = {
  2: ProfessionSkill.herbalism,
  3: ProfessionSkill.mining,
};

/** Where a spell can be learnt. It has neither if only a quest teaches it. */
export interface Tuition {
  /** `trainer` is a `Creature`. */
  offers: { trainer: number; offer: TrainerOffer }[];
  /** `Item`s that teach it when they are used. */
  books: number[];
}

/** Knowing `spell` lets the skill rise to `cap`. A gatherer casts it, too, to pick, mine, skin or fish. */
export interface Rank extends Tuition {
  spell: Spell;
  cap: number;
  /** The least that any trainer or book asks. */
  skillNeeded: number;
  levelNeeded: number;
}

export interface Recipe extends Tuition, Colours {
  spell: Spell;
  skill: number;
  skillNeeded: number;
  /** It is known along with the profession. */
  comesWithSkill: boolean;
  reagents: ItemCount[];
  tools: number[];
  /** See `fociOf`; 0 for none. */
  focus: number;
  product?: { item: number; count: Range };
  /** In place of a product: an `Enchantment` for an item that fits `spell.equipment`. */
  enchantment?: number;
}

/** A herb or a vein. */
export interface ResourceNode extends Colours {
  object: GameObject;
  skill: number;
  skillNeeded: number;
}

export interface Profession {
  name: ProfessionName;
  skill: number;
  /** It counts towards `MAX_PRIMARY_PROFESSIONS`. */
  isPrimary: boolean;
  /** From the first. */
  ranks: Rank[];
  /** These two are in the order of `skillNeeded`. */
  recipes: Recipe[];
  nodes: ResourceNode[];
  /** Enchanting's spell that breaks an item with `disenchantLoot`, and when that gives a point. */
  disenchanting?: Colours & { spell: Spell };
}

const effectOf = (spell: Spell | undefined, kind: number): SpellEffect | undefined =>
  spell?.effects.find((effect) => effect.kind === kind);

const bySkillNeeded = (a: { skillNeeded: number }, b: { skillNeeded: number }): number =>
  a.skillNeeded - b.skillNeeded;

/** The spell that using an item teaches. */
export const taughtBy = (atlas: Atlas, { use }: Item): number | undefined =>
  use && effectOf(atlas.find('spells', use.spell), Effect.learnSpell)?.triggerSpell;

const tuitions = atlasIndex((atlas) => {
  const all = new Map<number, Tuition>();
  const of = (spell: number): Tuition => {
    if (!all.has(spell)) all.set(spell, { offers: [], books: [] });
    return all.get(spell) as Tuition;
  };
  for (const { id, kind, offers } of atlas.table('trainers'))
    if (kind === 'profession')
      for (const offer of offers) of(offer.teaches).offers.push({ trainer: id, offer });
  for (const item of atlas.table('items')) {
    const taught = item.class === ItemClass.recipe && taughtBy(atlas, item);
    if (taught) of(taught).books.push(item.id);
  }
  return all;
});

function termsOf(atlas: Atlas, ability: Ability): Tuition & { skillNeeded: number; levelNeeded: number } {
  const { offers = [], books = [] } = tuitions(atlas).get(ability.spell) ?? {};
  const items = books.flatMap((id) => atlas.find('items', id) ?? []);
  const least = (figures: number[], otherwise: number): number =>
    figures.length > 0 ? Math.min(...figures) : otherwise;
  // The client's file asks for a skill of 1 throughout: what counts is what the teacher asks.
  const skills = [...offers.map(({ offer }) => offer.skill), ...items.map((item) => item.requiredSkill)];
  const levels = [...offers.map(({ offer }) => offer.level), ...items.map((item) => item.requiredLevel)];
  return {
    offers,
    books,
    skillNeeded: least(
      skills.map((skill) => skill?.level ?? 0),
      ability.skillNeeded,
    ),
    levelNeeded: least(levels, 1),
  };
}

function rankOf(atlas: Atlas, ability: Ability, spell: Spell): Rank[] {
  const step = effectOf(spell, Effect.skill);
  if (step?.misc !== ability.skill) return [];
  return [{ spell, cap: step.points[0] * SKILL_PER_RANK, ...termsOf(atlas, ability) }];
}

function recipeOf(atlas: Atlas, ability: Ability, spell: Spell): Recipe[] {
  const making = effectOf(spell, Effect.createItem);
  const enchanting = effectOf(spell, Effect.enchant);
  if (!enchanting && !(making && atlas.find('items', making.item))) return [];
  const { offers, books, skillNeeded } = termsOf(atlas, ability);
  const { skill, comesWithSkill, yellowAt, greyAt } = ability;
  return [
    {
      spell,
      skill,
      skillNeeded: comesWithSkill ? ability.skillNeeded : skillNeeded,
      comesWithSkill,
      offers,
      books,
      reagents: spell.reagents ?? [],
      tools: spell.tools ?? [],
      focus: spell.focus ?? 0,
      product: making && { item: making.item, count: making.points.map((n) => Math.max(n, 1)) as Range },
      enchantment: enchanting?.misc,
      ...coloursOfRecipe(yellowAt, greyAt),
    },
  ];
}

/** By `GameObject`, the herbs and veins. */
export const resourceNodes = atlasIndex((atlas) => {
  const nodes = new Map<number, ResourceNode>();
  for (const object of atlas.table('gameObjects')) {
    if (object.type !== GameObjectType.chest || !object.lock) continue;
    // Many a quest's plant has a herb's lock.
    if (!atlas.find('gameObjectLoot', object.loot ?? 0)?.drops.some(({ questOnly }) => !questOnly)) continue;
    for (const way of atlas.find('locks', object.lock)?.ways ?? []) {
      const skill = 'type' in way && SKILL_OF_LOCK[way.type];
      if (skill)
        nodes.set(object.id, { object, skill, skillNeeded: way.skill, ...coloursOfGathering(way.skill) });
    }
  }
  return nodes;
});

/** The professions that an atlas has ranks for, by skill: `professionsOf(atlas).get(ProfessionSkill.mining)`. */
export const professionsOf = atlasIndex((atlas) => {
  const professions = new Map<number, Profession>();
  for (const name of PROFESSION_NAMES) {
    const skill = ProfessionSkill[name];
    // A spell may have a row for each of several races.
    const rows = new Map(
      atlas.table('abilities').flatMap((row) => (row.skill === skill ? [[row.spell, row]] : [])),
    );
    const own = [...rows.values()].flatMap((ability) => {
      const spell = atlas.find('spells', ability.spell);
      return spell ? [{ ability, spell }] : [];
    });
    const ranks = own
      .flatMap(({ ability, spell }) => rankOf(atlas, ability, spell))
      .sort((a, b) => a.cap - b.cap);
    if (ranks.length === 0) continue;
    const breaking = own.find(({ spell }) => effectOf(spell, Effect.disenchant));
    professions.set(skill, {
      name,
      skill,
      isPrimary: atlas.find('skills', skill)?.category === SkillCategory.profession,
      ranks,
      recipes: own.flatMap(({ ability, spell }) => recipeOf(atlas, ability, spell)).sort(bySkillNeeded),
      nodes: [...resourceNodes(atlas).values()].filter((node) => node.skill === skill).sort(bySkillNeeded),
      disenchanting: breaking && {
        spell: breaking.spell,
        ...coloursOfRecipe(breaking.ability.yellowAt, breaking.ability.greyAt),
      },
    });
  }
  return professions;
});

/** Every profession's recipes, by spell. */
export const recipesOf = atlasIndex(
  (atlas) =>
    new Map(
      [...professionsOf(atlas).values()].flatMap(({ recipes }) =>
        recipes.map((recipe): [number, Recipe] => [recipe.spell.id, recipe]),
      ),
    ),
);

/** Every profession's ranks, by spell. */
export const ranksOf = atlasIndex(
  (atlas) =>
    new Map(
      [...professionsOf(atlas).values()].flatMap((profession) =>
        profession.ranks.map((rank) => [rank.spell.id, { profession, rank }] as const),
      ),
    ),
);

/** The kind of focus that an object is, and how near a caster must be. */
export const focusOf = ({ type, data }: GameObject): { focus: number; yards: number } | undefined =>
  type === GameObjectType.spellFocus ? { focus: data[0], yards: data[1] } : undefined;

/** The forges, say, or the fires: the objects that are a kind of focus. It scans a table. */
export const fociOf = (atlas: Atlas, focus: number): GameObject[] =>
  atlas.table('gameObjects').filter((object) => focusOf(object)?.focus === focus);

/** What fishing in an area asks and gives: its own figures, or else its zone's. */
export function watersIn(atlas: Atlas, area: Area | undefined): { skill: number; loot?: LootTable } {
  return {
    skill: area?.fishingSkill ?? 0,
    loot: atlas.find('fishingLoot', area?.id ?? 0) ?? atlas.find('fishingLoot', area?.zone ?? 0),
  };
}

/** Its corpse can be skinned, once it is looted empty, by one who has `skillToSkin` for its level. */
export const isSkinnable = (creature: Creature): boolean => creature.skinningLoot !== undefined;
