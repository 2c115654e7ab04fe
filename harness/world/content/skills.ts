import { type Ability, ItemClass, type Skill, SkillCategory, type Team } from '../../../src/atlas/content.ts';
import { Effect, type Spell } from '../../../src/atlas/spells.ts';
import { effect, flags, spell } from './spell-parts.ts';

/** A skill, with the passive spell that grants it. A server lets nobody speak, wield or wear without one. */
export interface Knack {
  skill: Skill;
  spell: Spell;
}

const knack = (id: number, name: string, category: number, spellId: number, more: Partial<Spell>): Knack => ({
  skill: { id, name, category },
  spell: spell(spellId, name, { attributes: flags(0xc0), ...more }),
});

const tongue = (id: number, name: string, spellId: number, language: number): Knack =>
  knack(id, name, SkillCategory.language, spellId, {
    effects: [effect(Effect.language, [0, 0], 0, { misc: language })],
  });

const proficiency =
  (category: number, itemClass: number) =>
  (id: number, name: string, spellId: number, subclass: number): Knack =>
    knack(id, name, category, spellId, {
      effects: [effect(Effect.proficiency, [0, 0])],
      equipment: { class: itemClass, subclasses: 1 << subclass, inventoryTypes: 0 },
    });
const wield = proficiency(SkillCategory.weapon, ItemClass.weapon);
const wear = proficiency(SkillCategory.armor, ItemClass.armor);

export const TONGUES: Record<Team, Knack> = {
  alliance: tongue(98, 'Tongue of the east', 668, 7),
  horde: tongue(109, 'Tongue of the west', 669, 1),
};

export const Knacks = {
  defence: knack(95, 'Defence', SkillCategory.weapon, 204, { effects: [effect(Effect.defence, [0, 0])] }),
  fists: wield(162, 'Fists', 203, 13),
  swords: wield(43, 'Swords', 201, 7),
  maces: wield(54, 'Maces', 198, 4),
  staves: wield(136, 'Staves', 227, 10),
  cloth: wear(415, 'Cloth', 9078, 1),
  mail: wear(413, 'Mail', 8737, 3),
  shields: wear(433, 'Shields', 9116, 6),
};

export const ALL_KNACKS = [...Object.values(TONGUES), ...Object.values(Knacks)];

export const maskOf = (ids: number[]): number => ids.reduce((mask, id) => mask | (1 << (id - 1)), 0);

export const ability = (skill: Skill, spellId: number, more: Partial<Ability>): Ability => ({
  skill: skill.id,
  spell: spellId,
  races: 0,
  classes: 0,
  skillNeeded: 1,
  nextRank: 0,
  comesWithSkill: true,
  yellowAt: 0,
  greyAt: 0,
  ...more,
});
