import type { Atlas } from './atlas.ts';
import type { Ability, PetFamily } from './content.ts';
import { Effect, EffectTarget, hasAttribute, type Spell, SpellAttribute } from './spells.ts';

const MOST_ACTIVE_SPELLS = 4;

/** The spell that casting this one teaches the caster's pet, if any. */
export const petLessonOf = ({ effects }: Spell): number | undefined =>
  effects.find(
    ({ kind, targets }) =>
      kind === Effect.learnPetSpell || (kind === Effect.learnSpell && targets[0] === EffectTarget.pet),
  )?.triggerSpell;

const abilitiesByFamily = new WeakMap<PetFamily, Map<number, Ability>>();

/** What pets of a family can have, by spell. */
export function abilitiesOf(atlas: Atlas, family: PetFamily | undefined): Map<number, Ability> {
  if (!family) return new Map();
  let abilities = abilitiesByFamily.get(family);
  if (!abilities) {
    const own = atlas.table('abilities').filter(({ skill }) => family.skills.includes(skill));
    abilities = new Map(own.map((ability) => [ability.spell, ability]));
    abilitiesByFamily.set(family, abilities);
  }
  return abilities;
}

/** What decides whether a pet can learn a spell. */
export interface Pupil {
  family: PetFamily | undefined;
  level: number;
  spells: Spell[];
  trainingPoints: number;
}

/** The training points that a spell costs, less those spent on the rank that it replaces. */
export function trainingCost(atlas: Atlas, { family, spells }: Pupil, spell: Spell): number {
  const pointsFor = (id = 0): number => abilitiesOf(atlas, family).get(id)?.trainingPoints ?? 0;
  const earlier = spells.find(({ firstRank }) => firstRank === spell.firstRank);
  return pointsFor(spell.id) && pointsFor(spell.id) - pointsFor(earlier?.id);
}

/** Why a server would refuse a lesson. It accepts, and wastes, one that `isNewTo` rules out. */
export function lessonRefusal(
  atlas: Atlas,
  pupil: Pupil,
  lesson: Spell,
  spell: Spell,
): 'tooManySkills' | 'targetLevelTooLow' | 'trainingPoints' | undefined {
  const isActive = (each: Spell): boolean => !hasAttribute(each, SpellAttribute.passive);
  const others = pupil.spells.filter((known) => isActive(known) && known.firstRank !== spell.firstRank);
  if (isActive(spell) && others.length >= MOST_ACTIVE_SPELLS) return 'tooManySkills';
  if (lesson.level > pupil.level) return 'targetLevelTooLow';
  const cost = trainingCost(atlas, pupil, spell);
  return cost < 0 || (cost > 0 && cost > pupil.trainingPoints) ? 'trainingPoints' : undefined;
}

/** Whether a spell is of a pet's family, and of a higher rank than it has. */
export const isNewTo = (atlas: Atlas, { family, spells }: Pupil, spell: Spell): boolean =>
  abilitiesOf(atlas, family).has(spell.id) &&
  !spells.some(({ firstRank, rank }) => firstRank === spell.firstRank && rank >= spell.rank);
