import {
  type Item,
  ItemClass,
  type Skill,
  SkillCategory,
  type TrainerOffer,
} from '../../../../src/atlas/content.ts';
import { SKILL_PER_RANK } from '../../../../src/atlas/skill-chances.ts';
import { Aura, Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { Steed } from '../creature-ids.ts';
import { ability } from '../skills.ts';
import { aura, effect, flags, Mechanic, SELF, spell } from '../spell-parts.ts';
import { FIRST_OWN_ID, item, Quality, use } from './item-parts.ts';

// As in 1.12.1, the lessons are dear and the mounts cheap. One breed serves every race.

export const RIDING: Skill = { id: 762, name: 'Riding', category: SkillCategory.secondary };
const GOLD = 10_000;
const IN_WATER = 0x80;
const MOUNTING = { category: 330, cooldownMs: 3000 };

const GRADES = [
  {
    name: 'Cob',
    level: 40,
    percent: 60,
    steed: Steed.slow,
    ride: 6648,
    known: 33388,
    lesson: 33389,
    gold: 10,
  },
  {
    name: 'Courser',
    level: 60,
    percent: 100,
    steed: Steed.swift,
    ride: 23229,
    known: 33391,
    lesson: 33392,
    gold: 100,
  },
];
const LESSON_PRICE_IN_MOUNTS = 9;

export const MOUNTS = GRADES.map(
  ({ name, level, ride, gold }, i): Item =>
    item(FIRST_OWN_ID + 900 + i, `${name}'s halter`, ItemClass.junk, {
      quality: Quality.rare + i,
      level,
      requiredLevel: level,
      requiredSkill: { id: RIDING.id, level: SKILL_PER_RANK * (i + 1) },
      binds: 'onPickup',
      buyCopper: gold * GOLD,
      ...use(ride, false, MOUNTING.category, MOUNTING.cooldownMs),
    }),
);

export const RIDING_SPELLS = GRADES.flatMap(({ name, percent, steed, ride, known, lesson }, i): Spell[] => [
  spell(ride, name, {
    attributes: flags(0x10118110),
    mechanic: Mechanic.mount,
    castMs: 3000,
    durationMs: -1,
    interruptFlags: 0x1f,
    auraInterruptFlags: IN_WATER,
    effects: [aura(Aura.mounted, SELF, 0, { misc: steed }), aura(Aura.mountedSpeed, SELF, percent)],
  }),
  spell(known, `Riding a ${name.toLowerCase()}`, {
    attributes: flags(0x10000d0),
    effects: [effect(Effect.dummy, [0, 0]), effect(Effect.skill, [0, 0], i + 1, { misc: RIDING.id })],
  }),
  spell(lesson, `Riding a ${name.toLowerCase()}`, {
    attributes: flags(0x40100),
    maxRangeYards: 100,
    effects: [
      effect(Effect.learnSpell, [0, 0], 0, { triggerSpell: known }),
      effect(Effect.skillStep, [0, 0], i + 1, { misc: RIDING.id }),
    ],
  }),
]);

export const RIDING_ABILITIES = GRADES.map(({ known }) => ability(RIDING, known, { comesWithSkill: false }));

export const RIDING_OFFERS = GRADES.map(
  ({ level, known, lesson, gold }, i): TrainerOffer => ({
    spell: lesson,
    teaches: known,
    copper: LESSON_PRICE_IN_MOUNTS * gold * GOLD,
    level,
    ...(i > 0 && { skill: { id: RIDING.id, level: SKILL_PER_RANK * i } }),
  }),
);
