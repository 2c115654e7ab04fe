import type { Atlas } from '../atlas/atlas.ts';
import { BEST_BITE, happinessPerBite, type Item, isInDiet, type TrainerOffer } from '../atlas/content.ts';
import { isNewTo, lessonRefusal, type Pupil, petLessonOf } from '../atlas/pets.ts';
import { Aura, Effect, hasAttribute, isAimedAtEnemy, type Spell, SpellAttribute } from '../atlas/spells.ts';
import type { Client } from '../client/client.ts';
import { petField, petOf, petSpells } from '../client/pet.ts';
import { trainingPointsIn } from '../protocol/constants/pets.ts';
import { ObjectField, UnitField } from '../protocol/update-fields.ts';

const ARMOR_MASK = 1;
const STAMINA = 2;

/** The pet that is out, as far as its lessons and its food depend on it. */
export function pupilOf(client: Client): Pupil | undefined {
  const { view, atlas } = client;
  const pet = petOf(view);
  if (!pet) return undefined;
  const creature = atlas.find('creatures', petField(view, ObjectField.entry));
  return {
    family: atlas.find('petFamilies', creature?.family ?? 0),
    level: pet.level,
    spells: petSpells(client),
    trainingPoints: trainingPointsIn(petField(view, UnitField.trainingPoints)),
  };
}

export const isTaunt = (spell: Spell): boolean =>
  isAimedAtEnemy(spell) && spell.effects.some(({ kind, points }) => kind === Effect.threat && points[0] > 0);

/** Whether a pet may be left to cast a spell whenever it can: a taunt, an attack, or an aura for the party. */
export const suitsAutocast = (spell: Spell): boolean =>
  !hasAttribute(spell, SpellAttribute.passive) &&
  (isTaunt(spell) ||
    spell.effects.some(
      ({ kind, aura }) =>
        kind === Effect.partyAura ||
        (isAimedAtEnemy(spell) && (kind === Effect.schoolDamage || aura === Aura.periodicDamage)),
    ));

const toughens = (spell: Spell): boolean =>
  hasAttribute(spell, SpellAttribute.passive) &&
  spell.effects.some(
    ({ aura, misc }) =>
      (aura === Aura.attribute && misc === STAMINA) || (aura === Aura.resistance && misc === ARMOR_MASK),
  );

/** `ordered` are the first ranks of the spells that a pet is told to cast. */
export const isOfUse = (spell: Spell, ordered: number[]): boolean =>
  suitsAutocast(spell) || toughens(spell) || ordered.includes(spell.firstRank);

/** The pet's spell that a lesson, or a grimoire's use, teaches. */
export function petSpellTaughtBy(atlas: Atlas, lessonId = 0): Spell | undefined {
  const lesson = atlas.find('spells', lessonId);
  return lesson && atlas.find('spells', petLessonOf(lesson) ?? 0);
}

/** What a lesson would teach the pet, if it can learn that now and has a use for it. */
export function spellGainedFrom(
  client: Client,
  pupil: Pupil,
  lessonId: number,
  ordered: number[],
): Spell | undefined {
  const { atlas } = client;
  const lesson = atlas.find('spells', lessonId);
  const spell = lesson && atlas.find('spells', petLessonOf(lesson) ?? 0);
  const isGain =
    spell &&
    spell.level <= pupil.level &&
    isOfUse(spell, ordered) &&
    isNewTo(atlas, pupil, spell) &&
    !lessonRefusal(atlas, pupil, lesson, spell);
  return isGain ? spell : undefined;
}

/** Whether a food is of the pet's diet and makes it as happy as any could. */
export const feedsPet = ({ family, level }: Pupil, item: Item): boolean =>
  item.petFood !== undefined && isInDiet(family, item) && happinessPerBite(level, item) === BEST_BITE;

/** Whether an item would teach the pet something of use. */
export function wantsGrimoire(client: Client, item: Item, ordered: number[] = []): boolean {
  const lesson = item.use?.spell;
  if (!lesson || item.requiredLevel > client.view.self.level || !petSpellTaughtBy(client.atlas, lesson))
    return false;
  const pupil = pupilOf(client);
  return !!pupil && spellGainedFrom(client, pupil, lesson, ordered) !== undefined;
}

/** Whether a pet trainer's offer is one that the character could pass on to its pet at once. */
export function wantsPetLesson(client: Client, { teaches, level }: TrainerOffer): boolean {
  const { self, spells } = client.view;
  const pupil = level <= self.level && !spells.has(teaches) ? pupilOf(client) : undefined;
  return !!pupil && spellGainedFrom(client, pupil, teaches, []) !== undefined;
}
