import { ClassId } from '../../../src/atlas/classes.ts';
import { type Ability, ItemClass, type Skill, SkillCategory, type Team } from '../../../src/atlas/content.ts';
import { Effect, type Spell } from '../../../src/atlas/spells.ts';
import { effect, flags, maskOf, SELF, spell } from './spell-parts.ts';

/** A skill, with the passive spell that grants it. A server lets nobody speak, wield or wear without one. */
interface Knack {
  skill: Skill;
  spell: Spell;
  /** The classes that can have it. */
  classes: number;
  /** The spells that come with it, each to some classes. */
  brings?: [spell: number, classes: number][];
}

const knack = (id: number, name: string, category: number, spellId: number, more: Partial<Spell>): Knack => ({
  skill: { id, name, category },
  spell: spell(spellId, name, { attributes: flags(0xc0), ...more }),
  classes: 0,
});

const tongue = (id: number, name: string, spellId: number, language: number): Knack =>
  knack(id, name, SkillCategory.language, spellId, {
    effects: [effect(Effect.language, [0, 0], 0, { misc: language })],
  });

const { warrior, paladin, hunter, rogue, priest, shaman, mage, warlock, druid } = ClassId;
const only = (...classes: number[]): number => maskOf(classes);
const ARCHERS = only(warrior, hunter, rogue);
const WITHOUT_AUTO_SHOT = only(warrior, rogue);
const CLOTHED = only(priest, mage, warlock);
const AXEMEN = only(warrior, paladin, hunter, shaman);
const SHIELDED = only(warrior, paladin, shaman);
const KNIGHTS = only(warrior, paladin);
const EVERYONE = maskOf(Object.values(ClassId));

const proficiency =
  (category: number, itemClass: number) =>
  (id: number, name: string, spellId: number, subclass: number, classes: number): Knack => ({
    ...knack(id, name, category, spellId, {
      effects: [effect(Effect.proficiency, [0, 0])],
      equipment: { class: itemClass, subclasses: 1 << subclass, inventoryTypes: 0 },
    }),
    classes,
  });
const wield = proficiency(SkillCategory.weapon, ItemClass.weapon);
const wear = proficiency(SkillCategory.armor, ItemClass.armor);

export const TONGUES: Record<Team, Knack> = {
  alliance: tongue(98, 'Tongue of the east', 668, 7),
  horde: tongue(109, 'Tongue of the west', 669, 1),
};

export type KnackName = keyof typeof KNACKS;

const KNACKS = {
  defence: {
    ...knack(95, 'Defence', SkillCategory.weapon, 204, { effects: [effect(Effect.defence, [0, 0])] }),
    // Dodging, blocking, and the openings that a dodge, parry or block gives.
    brings: [
      [81, 0],
      [107, SHIELDED],
      [5301, only(warrior)],
      [13358, only(hunter)],
      [24949, only(hunter)],
      [16092, only(rogue)],
    ],
  },
  twoWeapons: {
    ...knack(118, 'Two weapons', SkillCategory.weapon, 674, { effects: [effect(Effect.dualWield, SELF)] }),
    classes: ARCHERS,
  },
  fists: wield(162, 'Fists', 203, 13, EVERYONE),
  axes: wield(44, 'Axes', 196, 0, AXEMEN),
  greatAxes: wield(172, 'Great axes', 197, 1, AXEMEN),
  bows: { ...wield(45, 'Bows', 264, 2, ARCHERS), brings: [[2480, WITHOUT_AUTO_SHOT]] },
  guns: { ...wield(46, 'Guns', 266, 3, ARCHERS), brings: [[7918, WITHOUT_AUTO_SHOT]] },
  maces: wield(54, 'Maces', 198, 4, only(warrior, paladin, rogue, priest, shaman, druid)),
  greatMaces: wield(160, 'Great maces', 199, 5, only(warrior, paladin, shaman, druid)),
  polearms: wield(229, 'Pole arms', 200, 6, KNIGHTS | only(hunter)),
  swords: wield(43, 'Swords', 201, 7, KNIGHTS | only(hunter, rogue, mage, warlock)),
  greatSwords: wield(55, 'Great swords', 202, 8, KNIGHTS | only(hunter)),
  staves: wield(136, 'Staves', 227, 10, EVERYONE & ~only(paladin, rogue)),
  knuckles: wield(473, 'Knuckles', 15590, 13, ARCHERS | only(shaman, druid)),
  daggers: wield(173, 'Daggers', 1180, 15, EVERYONE & ~only(paladin)),
  thrown: { ...wield(176, 'Throwing arms', 2567, 16, ARCHERS), brings: [[2764, ARCHERS]] },
  crossbows: { ...wield(226, 'Crossbows', 5011, 18, ARCHERS), brings: [[7919, WITHOUT_AUTO_SHOT]] },
  wands: { ...wield(228, 'Wands', 5009, 19, CLOTHED), brings: [[5019, CLOTHED]] },
  cloth: wear(415, 'Cloth', 9078, 1, EVERYONE),
  leather: wear(414, 'Leather', 9077, 2, EVERYONE & ~CLOTHED),
  mail: wear(413, 'Mail', 8737, 3, AXEMEN),
  plate: wear(293, 'Plate', 750, 4, KNIGHTS),
  shields: wear(433, 'Shields', 9116, 6, SHIELDED),
} satisfies Record<string, Knack>;

export const Knacks: Record<KnackName, Knack> = KNACKS;

export const ALL_KNACKS = [...Object.values(TONGUES), ...Object.values(Knacks)];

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
