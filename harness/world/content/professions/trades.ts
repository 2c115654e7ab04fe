import { ItemClass, SkillCategory } from '../../../../src/atlas/content.ts';
import type { ProfessionName } from '../../../../src/atlas/professions.ts';
import { Effect, EffectTarget, type Spell } from '../../../../src/atlas/spells.ts';
import { LockType } from '../../../../src/protocol/constants/game-objects.ts';
import { effect, flags, MELEE_YARDS } from '../spell-parts.ts';
import { AT_A_LOCK } from '../world-spells.ts';
import { idOf, POLES } from './materials.ts';
import { type RecipeRow, read, type Teaching, taught } from './recipe-parts.ts';
import { ALCHEMY } from './recipes/alchemy.ts';
import { BLACKSMITHING } from './recipes/blacksmithing.ts';
import { COOKING } from './recipes/cooking.ts';
import { ENCHANTING } from './recipes/enchanting.ts';
import { ENGINEERING } from './recipes/engineering.ts';
import { FIRST_AID } from './recipes/first-aid.ts';
import { LEATHERWORKING } from './recipes/leatherworking.ts';
import { SMELTING } from './recipes/smelting.ts';
import { TAILORING } from './recipes/tailoring.ts';
import { BOBBER } from './workshops.ts';

/** One profession, with the game's ids and figures. */
interface Trade {
  title: string;
  category: number;
  ranks: { spell: number; teaching: Teaching; level: number }[];
  /** What a rank's spell does besides opening the skill. */
  work: (rank: number) => Partial<Spell>;
  recipes: RecipeRow[];
}

const RANK_COPPER = [10, 500, 5000, 50_000];
const CRAFTERS_LEVELS = [5, 10, 20, 35];
const GATHERERS_LEVELS = [1, 1, 10, 25];
const BOOK_COPPER = 10_000;
const WORKING = { maxRangeYards: MELEE_YARDS, interruptFlags: 0x1f };
const AT_A_CORPSE = 0x402;
/** CMaNGOS takes the effect's points for the gatherer's skill, and a fifth of that skill for its level. */
const AS_SKILLED = { pointsPerLevel: 5 };

const crafting = (): Partial<Spell> => ({
  attributes: flags(0x10010),
  effects: [effect(Effect.tradeSkill, [0, 0])],
});

const opening = (misc: number, more: Partial<Spell>) => (): Partial<Spell> => ({
  targetFlags: AT_A_LOCK,
  effects: [effect(Effect.openLock, [EffectTarget.gameObject, 0], 0, { misc, ...AS_SKILLED })],
  ...WORKING,
  ...more,
});

const skinning = (rank: number): Partial<Spell> => ({
  attributes: flags(0x10, 0x400),
  targetFlags: AT_A_CORPSE,
  castMs: Math.min(3000, 2000 + 500 * rank),
  tools: [idOf('knife')],
  effects: [effect(Effect.skin, [EffectTarget.any, 0], 1, AS_SKILLED)],
  ...WORKING,
});

const fishing = (): Partial<Spell> => ({
  attributes: flags(0x10050010, 0x21004004, 0x8000000, 0x8000000),
  durationMs: 30_000,
  minRangeYards: 10,
  maxRangeYards: 20,
  interruptFlags: 0xf,
  channelInterruptFlags: 0x3cac,
  equipment: { class: ItemClass.weapon, subclasses: POLES, inventoryTypes: 0 },
  effects: [effect(Effect.placeObject, [EffectTarget.fishingSpot, 0], 0, { misc: BOBBER.id })],
});

function primary(
  title: string,
  spells: number[],
  teaching: number[],
  work: Trade['work'],
  recipes: RecipeRow[] = [],
): Trade {
  const levels = work === crafting ? CRAFTERS_LEVELS : GATHERERS_LEVELS;
  const ranks = spells.map((spell, i) => ({
    spell,
    teaching: taught(teaching[i], RANK_COPPER[i]),
    level: levels[i],
  }));
  return { title, category: SkillCategory.profession, ranks, work, recipes };
}

/** The third rank is in a book. The game has a quest for the fourth, where this world has the trainer. */
function secondary(
  title: string,
  spells: number[],
  teaching: number[],
  work: Trade['work'],
  recipes: RecipeRow[] = [],
  firstLevel = 5,
): Trade {
  const ways = [
    taught(teaching[0], 100),
    taught(teaching[1], 500),
    read(teaching[2], BOOK_COPPER),
    taught(teaching[3], 10_000),
  ];
  const ranks = spells.map((spell, i) => ({
    spell,
    teaching: ways[i],
    level: i ? CRAFTERS_LEVELS[i] : firstLevel,
  }));
  return { title, category: SkillCategory.secondary, ranks, work, recipes };
}

const picking = opening(LockType.herb, { attributes: flags(0x80), castMs: 5000 });
const mining = opening(LockType.mine, { attributes: flags(0x10090), castMs: 3200, tools: [idOf('pick')] });

// biome-ignore format: a profession a line
export const TRADES: Record<ProfessionName, Trade> = {
  herbalism: primary('Herb lore', [2366, 2368, 3570, 11993], [2372, 2373, 3571, 11994], picking),
  mining: primary('Quarrying', [2575, 2576, 3564, 10248], [2581, 2582, 3568, 10249], mining, SMELTING),
  skinning: primary('Flaying', [8613, 8617, 8618, 10768], [8615, 8619, 8620, 10769], skinning),
  fishing: secondary('Angling', [7620, 7731, 7732, 18248], [7733, 7734, 19889, 18249], fishing),
  cooking: secondary('Cookery', [2550, 3102, 3413, 18260], [2551, 3412, 19886, 18261], crafting, COOKING),
  'first-aid': secondary('Nursing', [3273, 3274, 7924, 10846], [3279, 3280, 19903, 10847], crafting, FIRST_AID, 1),
  alchemy: primary('Brewing', [2259, 3101, 3464, 11611], [2275, 2280, 3465, 11612], crafting, ALCHEMY),
  blacksmithing: primary('Smithcraft', [2018, 3100, 3538, 9785], [2020, 2021, 3539, 9786], crafting, BLACKSMITHING),
  leatherworking: primary('Currying', [2108, 3104, 3811, 10662], [2155, 2154, 3812, 10663], crafting, LEATHERWORKING),
  tailoring: primary('Needlework', [3908, 3909, 3910, 12180], [3911, 3912, 3913, 12181], crafting, TAILORING),
  engineering: primary('Tinkering', [4036, 4037, 4038, 12656], [4039, 4040, 4041, 12657], crafting, ENGINEERING),
  enchanting: primary('Charmcraft', [7411, 7412, 7413, 13920], [7414, 7415, 7416, 13921], crafting, ENCHANTING),
};
