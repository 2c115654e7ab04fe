import { ClassId } from '../../../src/atlas/classes.ts';
import type { Lesson, Trainer, TrainerOffer } from '../../../src/atlas/content.ts';
import { Effect, type Spell } from '../../../src/atlas/spells.ts';
import { CHARACTER_SPELLS } from './characters.ts';
import type { Course } from './classes/course.ts';
import { NOBODY, PET } from './classes/notation.ts';
import { TRICKS } from './classes/spells/beasts.ts';
import { DEMON_COURSES } from './classes/spells/demons.ts';
import { CLASSES } from './classes.ts';
import { Townsfolk, trainerId } from './creature-ids.ts';
import { effect, flags, spell } from './spell-parts.ts';

const WEAPON_COURSES: Course[] = [
  [10, 196, 15984, 1000],
  [10, 197, 15985, 1000],
  [10, 198, 15986, 1000],
  [10, 199, 15987, 1000],
  [10, 201, 1847, 1000],
  [10, 202, 15983, 1000],
  [10, 227, 15989, 1000],
  [10, 264, 15994, 1000],
  [10, 266, 15996, 1000],
  [10, 1180, 15988, 1000],
  [10, 2567, 15997, 1000],
  [10, 5011, 15995, 1000],
  [10, 15590, 15992, 1000],
  [20, 200, 15991, 10_000],
];

/** What the hunter learns is the spell with which it teaches its pet. */
const PET_COURSES = TRICKS.flatMap(([level, , teaching, , bought, copper]): Course[] =>
  bought && copper ? [[level, teaching, bought, copper]] : [],
);

const offerOf = ([level, teaches, teaching, copper]: Course): TrainerOffer => ({
  spell: teaching,
  teaches,
  copper,
  level,
});

export const LESSONS = CLASSES.flatMap(({ id, courses }) =>
  courses.map(([level, taught]): Lesson => ({ class: id, spell: taught, level })),
);

export const TRAINERS: Trainer[] = [
  ...CLASSES.map(
    ({ id, courses }): Trainer => ({
      id: trainerId(id),
      kind: 'class',
      class: id,
      offers: courses.map(offerOf),
    }),
  ),
  // The servers let every class talk to a trainer of trades.
  { id: Townsfolk.weaponMaster, kind: 'profession', offers: WEAPON_COURSES.map(offerOf) },
  { id: Townsfolk.petTrainer, kind: 'pet', class: ClassId.hunter, offers: PET_COURSES.map(offerOf) },
];

const names = new Map(CHARACTER_SPELLS.map(({ id, name }) => [id, name]));

const teacher = (id: number, taught: number, pupil = NOBODY, more: Partial<Spell> = {}): Spell =>
  spell(id, names.get(taught) ?? 'Teaching a pet', {
    attributes: flags(0x40100),
    maxRangeYards: 100,
    effects: [effect(Effect.learnSpell, pupil, 0, { triggerSpell: taught })],
    ...more,
  });

const PAID_FOR = [...CLASSES.flatMap(({ courses }) => courses), ...WEAPON_COURSES, ...PET_COURSES];

export const TEACHING_SPELLS = [
  // Some classes share a course.
  ...new Map(PAID_FOR.map(([, taught, teaching]) => [teaching, teacher(teaching, taught)])).values(),
  ...TRICKS.map(([level, taught, teaching]) => teacher(teaching, taught, PET, { level })),
  ...DEMON_COURSES.map(([, taught, teaching]) =>
    teacher(teaching, taught, PET, { attributes: flags(0x50000), castMs: 3000, interruptFlags: 0xf }),
  ),
];
