import { SkillCategory } from '../../../../src/atlas/content.ts';
import { isProfession } from '../../../../src/atlas/professions.ts';
import { SKILL_PER_RANK } from '../../../../src/atlas/skill-chances.ts';
import { RIDING } from '../../content/goods/riding.ts';
import { maskOf } from '../../content/spell-parts.ts';
import { BUILD, EVERY_BUILD, type Mapping, unexportable } from '../rows.ts';

const EVERY_RACE = 0xff;
const EVERY_CLASS = 0x5df;
/** A character whose level is set has then no weapon to practise, and CMaNGOS lets a spell grow only with its skill. */
const ALWAYS_AT_CAP = 0x10;
const CAPPED: number[] = [SkillCategory.weapon, SkillCategory.class];
/** The spell and its skill each bring the other. */
const WITH_SKILL = 2;
/** The skill brings the spell, and not the other way. */
const WITH_PROFESSION = 1;
/** The caps of a skill that is bought in steps. */
const TIER = 1;

export const skills: Mapping = ({ skills: all, abilities, trainers, lessons, origins }) => {
  for (const { class: pupils, spell, level } of lessons) {
    const offers = trainers
      .filter((trainer) => trainer.class === pupils)
      .flatMap((trainer) => trainer.offers);
    if (!offers.some((offer) => offer.teaches === spell && offer.level === level)) {
      unexportable(`the lesson of spell ${spell}, which no trainer offers`);
    }
  }
  const skillOf = new Map(
    abilities.filter((one) => one.comesWithSkill).map(({ spell, skill }) => [spell, skill]),
  );
  const firstSkills = origins.flatMap((origin) =>
    [...new Set(origin.spells.flatMap((spell) => skillOf.get(spell) ?? []))].map((skill) => ({
      skill,
      raceMask: maskOf([origin.race]),
      classMask: maskOf([origin.class]),
      step: 0,
    })),
  );
  return {
    'SkillLine.dbc': all.map(({ id, name, category }) => ({ id, name, category })),
    'SkillRaceClassInfo.dbc': all.map(({ id, category }) => ({
      id,
      skill: id,
      races: EVERY_RACE,
      classes: EVERY_CLASS,
      flags: CAPPED.includes(category) || id === RIDING.id ? ALWAYS_AT_CAP : 0,
      tier: id === RIDING.id || isProfession(id) ? TIER : 0,
    })),
    'SkillTiers.dbc': [{ id: TIER, caps: [1, 2, 3, 4].map((step) => step * SKILL_PER_RANK) }],
    'SkillLineAbility.dbc|skill_line_ability': abilities.map(
      (
        {
          skill,
          spell,
          races,
          classes,
          skillNeeded,
          nextRank,
          comesWithSkill,
          yellowAt,
          greyAt,
          trainingPoints,
        },
        i,
      ) => ({
        id: i + 1,
        ...BUILD,
        skill,
        spell,
        races,
        classes,
        skillNeeded,
        nextRank,
        learnt: comesWithSkill ? (isProfession(skill) ? WITH_PROFESSION : WITH_SKILL) : 0,
        yellowAt,
        greyAt,
        trainingPoints: trainingPoints ?? 0,
      }),
    ),
    'playercreateinfo_skills|': firstSkills,
    npc_trainer: trainers.flatMap(({ id, offers }) =>
      offers.map(({ spell, copper, level, skill }) => ({
        entry: id,
        spell,
        spellcost: copper,
        reqlevel: level,
        reqskill: skill?.id ?? 0,
        reqskillvalue: skill?.level ?? 0,
        ...EVERY_BUILD,
      })),
    ),
  };
};
