import {
  type Ability,
  type Content,
  type Item,
  ItemClass,
  type TrainerOffer,
} from '../../../../src/atlas/content.ts';
import { type ProfessionName, ProfessionSkill, SKILL_PER_RANK } from '../../../../src/atlas/professions.ts';
import { Aura, Effect, EffectTarget, RECENTLY_BANDAGED, type Spell } from '../../../../src/atlas/spells.ts';
import { TargetFlag } from '../../../../src/protocol/constants/spells.ts';
import { item, soldFor, use } from '../goods/item-parts.ts';
import { ability } from '../skills.ts';
import { aura, effect, FRIEND, flags, Mechanic, MINUTE_MS, SELF, spell } from '../spell-parts.ts';
import { idOf, type Material, POLES } from './materials.ts';
import type { RecipeRow, Teaching } from './recipe-parts.ts';
import { TRADES } from './trades.ts';
import { CAMPFIRE } from './workshops.ts';

/** All that one profession puts in the world's tables. */
export interface Curriculum
  extends Pick<Content, 'skills' | 'abilities' | 'spells' | 'items' | 'enchantments'> {
  offers: TrainerOffer[];
  books: Item[];
}

const FIRST_BOOK_ID = 300_000;
/** The next rank can be learnt this far short of a cap. */
const RANK_OVERLAP = 25;
const RANK_NAMES = ['Novice', 'Practised', 'Seasoned', 'Master'];

/** What comes with a profession and is no recipe. */
const EXTRAS: Partial<Record<ProfessionName, [Spell, Partial<Ability>?]>> = {
  fishing: [
    spell(7738, 'Angling rods', {
      attributes: flags(0xc0),
      equipment: { class: ItemClass.weapon, subclasses: POLES, inventoryTypes: 0 },
      effects: [effect(Effect.proficiency, [0, 0])],
    }),
  ],
  cooking: [
    spell(818, 'Lighting a fire', {
      attributes: flags(0x10010010),
      castMs: 10_000,
      interruptFlags: 0xf,
      category: 97,
      categoryCooldownMs: 5 * MINUTE_MS,
      durationMs: 10 * MINUTE_MS,
      tools: [idOf('tinderbox')],
      reagents: [{ id: idOf('wood'), count: 1 }],
      effects: [
        effect(Effect.placeObject, [EffectTarget.locationUnitMinionPosition, 0], 0, {
          radiusYards: 3,
          misc: CAMPFIRE.id,
        }),
      ],
    }),
  ],
  enchanting: [
    spell(13262, 'Unmaking', {
      attributes: flags(0x110, 0, 0x2000),
      targetFlags: TargetFlag.item,
      castMs: 3000,
      interruptFlags: 0x1f,
      globalCooldownMs: 1500,
      effects: [effect(Effect.disenchant, [0, 0])],
    }),
    { yellowAt: 20, greyAt: 60 },
  ],
};

export const BANDAGED = spell(RECENTLY_BANDAGED, 'Freshly bound', {
  attributes: flags(0x24000000, 0x10800, 0x4),
  durationMs: MINUTE_MS,
  maxRangeYards: 100,
  effects: [aura(Aura.mechanicImmunity, FRIEND, 0, { misc: Mechanic.bandage })],
});

function recipeOf([id, , [needed], seconds, yields, reagents, workshop]: RecipeRow) {
  const made = yields(needed);
  const result: Partial<Spell> =
    'item' in made
      ? {
          attributes: flags(0x10020),
          effects: [effect(Effect.createItem, SELF, made.count ?? 1, { item: made.item.id })],
        }
      : {
          attributes: flags(0x10000),
          targetFlags: TargetFlag.item,
          equipment: made.equipment,
          effects: [effect(Effect.enchant, [0, 0], 0, { misc: made.enchantment.id })],
        };
  const recipe = spell(id, made.name, {
    castMs: 1000 * seconds,
    interruptFlags: 0xf,
    reagents: Object.entries(reagents).map(([material, count]) => ({
      id: idOf(material as Material),
      count,
    })),
    ...workshop,
    ...result,
  });
  return { recipe, made };
}

export function curriculumOf(name: ProfessionName): Curriculum {
  const { title, category, ranks, work, recipes } = TRADES[name];
  const skill = { id: ProfessionSkill[name], name: title, category };
  const all: Curriculum = {
    skills: [skill],
    abilities: [],
    spells: [],
    items: [],
    enchantments: [],
    offers: [],
    books: [],
  };

  function offer(
    taught: Spell,
    { spell: id, copper, isBook }: Teaching,
    needed: number,
    level: number,
  ): void {
    const pupil: Spell['effects'][number]['targets'] = isBook ? SELF : [0, 0];
    const steps = taught.effects.filter(({ kind }) => kind === Effect.skill);
    const effects = [
      effect(Effect.learnSpell, pupil, 0, { triggerSpell: taught.id }),
      ...steps.map(({ points, misc }) => effect(Effect.skillStep, pupil, points, { misc })),
    ];
    const reading = isBook && { castMs: 3000, interruptFlags: 0xf };
    const lesson = `Lesson: ${taught.name}`;
    all.spells.push(
      spell(id, lesson, { attributes: flags(0x40100), maxRangeYards: 100, effects, ...reading }),
    );
    const need = { id: skill.id, level: needed };
    if (!isBook) {
      all.offers.push({ spell: id, teaches: taught.id, copper, level, ...(needed > 0 && { skill: need }) });
      return;
    }
    const terms = { requiredSkill: need, requiredLevel: level, ...soldFor(copper), ...use(id, true, 0, 0) };
    all.books.push(item(FIRST_BOOK_ID + taught.id, lesson, ItemClass.recipe, terms));
  }

  for (const [i, { spell: id, teaching, level }] of ranks.entries()) {
    const { effects = [], ...own } = work(i);
    const step = effect(Effect.skill, [0, 0], i + 1, { misc: skill.id });
    const rank = spell(id, `${title} (${RANK_NAMES[i]})`, {
      firstRank: ranks[0].spell,
      rank: i + 1,
      effects: [...effects, step],
      ...own,
    });
    all.spells.push(rank);
    all.abilities.push(ability(skill, id, { comesWithSkill: false, nextRank: ranks[i + 1]?.spell ?? 0 }));
    offer(rank, teaching, Math.max(0, i * SKILL_PER_RANK - RANK_OVERLAP), level);
  }
  for (const row of recipes) {
    const [id, teaching, [needed, yellowAt, greyAt]] = row;
    const { recipe, made } = recipeOf(row);
    all.spells.push(recipe, ...(made.spells ?? []));
    all.abilities.push(ability(skill, id, { comesWithSkill: !teaching, yellowAt, greyAt }));
    if ('item' in made) all.items.push(made.item);
    else all.enchantments.push(made.enchantment);
    if (teaching) offer(recipe, teaching, needed, 1);
  }
  const [extra, terms = {}] = EXTRAS[name] ?? [];
  if (extra) {
    all.spells.push(extra);
    all.abilities.push(ability(skill, extra.id, terms));
  }
  return all;
}
