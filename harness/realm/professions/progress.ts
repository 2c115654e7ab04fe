import {
  type Colours,
  chanceOfPoint,
  coloursOfGathering,
  MAX_PRIMARY_PROFESSIONS,
  type ProfessionName,
  ProfessionSkill,
  professionsOf,
  ranksOf,
} from '../../../src/atlas/professions.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { chance } from '../../../src/runtime/random.ts';
import { knows, learn } from '../characters/learning.ts';
import { setSkill, skillLimitOf, skillOf } from '../combat/skills.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';

/** With what its gear and other auras add. */
export const skillWithBonuses = (player: Player, skill: number): number =>
  skillOf(player, skill) + player.auraTotal(Aura.skill, (misc) => misc === skill);

/** The skill of each profession that it has. */
export const professionSkillsOf = (player: Player): Partial<Record<ProfessionName, number>> =>
  Object.fromEntries(
    Object.entries(ProfessionSkill)
      .map(([name, skill]) => [name, skillOf(player, skill)])
      .filter(([, value]) => value),
  );

const freePlacesOf = (player: Player): number =>
  MAX_PRIMARY_PROFESSIONS -
  [...professionsOf(player.world.atlas).values()].filter(
    ({ isPrimary, ranks }) => isPrimary && knows(player, ranks[0].spell.id),
  ).length;

/** Whether learning a spell uses up one of the places for primary professions. */
export function takesPlace({ world }: Player, spell: number): boolean {
  const { profession, rank } = ranksOf(world.atlas).get(spell) ?? {};
  return profession?.isPrimary === true && rank === profession.ranks[0];
}

export const hasPlaceFor = (player: Player, spell: number): boolean =>
  !takesPlace(player, spell) || freePlacesOf(player) > 0;

/** Gives a point with this chance, up to the cap of its rank. */
export function tryForPoint(player: Player, skill: number, odds: number): void {
  const [value, limit] = [skillOf(player, skill), skillLimitOf(player, skill)];
  if (value === 0 || value >= limit || !chance(player.world.random, odds)) return;
  setSkill(player, skill, value + 1, limit);
  player.record({ kind: 'skillRose', skill, value: value + 1 });
  player.gained();
}

export const practiseAt = (player: Player, skill: number, colours: Colours): void =>
  tryForPoint(player, skill, chanceOfPoint(colours, skillOf(player, skill)));

/** As if it had worked its way there: it has the ranks, and the trainers' recipes up to that skill. */
export function grantProfession(player: Player, name: ProfessionName, value: number): void {
  const profession = professionsOf(player.world.atlas).get(ProfessionSkill[name]);
  const rank = profession?.ranks.find(({ cap }) => cap >= value);
  if (!profession || !rank) throw new InputError(`this world has no rank of ${name} for a skill of ${value}`);
  if (!knows(player, profession.ranks[0].spell.id) && !hasPlaceFor(player, profession.ranks[0].spell.id))
    throw new InputError(`${player.name} already has ${MAX_PRIMARY_PROFESSIONS} primary professions`);
  const recipes = profession.recipes.filter(
    ({ offers, skillNeeded }) => offers.length > 0 && skillNeeded <= value,
  );
  learn(player, rank.spell.id, ...recipes.map(({ spell }) => spell.id));
  setSkill(player, profession.skill, value, Math.max(rank.cap, skillLimitOf(player, profession.skill)));
}

const countPlaces = (player: Player): void =>
  player.set(PlayerField.professionSlots, Math.max(0, freePlacesOf(player)));

export const progress: Rules = {
  events: {
    spellsChanged: countPlaces,
    lockOpened: (player, skill, needed) => practiseAt(player, skill, coloursOfGathering(needed)),
  },
};
