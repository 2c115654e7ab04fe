import { SkillCategory } from '../../../../src/atlas/content.ts';
import { BUILD, EVERY_BUILD, type Mapping, unexportable } from '../rows.ts';

const EVERY_RACE = 0xff;
const EVERY_CLASS = 0x5df;
/** The embedded realm has no skill to practise, and CMaNGOS lets a spell grow only with its skill. */
const ALWAYS_AT_CAP = 0x10;
const CAPPED: number[] = [SkillCategory.weapon, SkillCategory.class];
/** The spell and its skill each bring the other. */
const WITH_SKILL = 2;

export const skills: Mapping = ({ skills: all, abilities, trainers, lessons }) => {
  for (const { class: pupils, spell, level } of lessons) {
    const offers = trainers
      .filter((trainer) => trainer.class === pupils)
      .flatMap((trainer) => trainer.offers);
    if (!offers.some((offer) => offer.teaches === spell && offer.level === level)) {
      unexportable(`the lesson of spell ${spell}, which no trainer offers`);
    }
  }
  const firstSkills = new Map(
    abilities
      .filter(({ comesWithSkill }) => comesWithSkill)
      .map(({ skill, races, classes }) => [
        `${skill} ${races} ${classes}`,
        { skill, raceMask: races, classMask: classes, step: 0 },
      ]),
  );
  return {
    'SkillLine.dbc': all.map(({ id, name, category }) => ({ id, name, category })),
    'SkillRaceClassInfo.dbc': all.map(({ id, category }) => ({
      id,
      skill: id,
      races: EVERY_RACE,
      classes: EVERY_CLASS,
      flags: CAPPED.includes(category) ? ALWAYS_AT_CAP : 0,
    })),
    'SkillLineAbility.dbc|skill_line_ability': abilities.map(
      ({ skill, spell, races, classes, skillNeeded, nextRank, comesWithSkill, yellowAt, greyAt }, i) => ({
        id: i + 1,
        ...BUILD,
        skill,
        spell,
        races,
        classes,
        skillNeeded,
        nextRank,
        learnt: comesWithSkill ? WITH_SKILL : 0,
        yellowAt,
        greyAt,
      }),
    ),
    'playercreateinfo_skills|': [...firstSkills.values()],
    npc_trainer: trainers.flatMap(({ id, offers }) =>
      offers.map(({ spell, copper, level }) => ({
        entry: id,
        spell,
        spellcost: copper,
        reqlevel: level,
        ...EVERY_BUILD,
      })),
    ),
  };
};
