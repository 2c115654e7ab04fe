import type { Lesson, Trainer } from '../../../src/atlas/content.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { CLASSES } from './classes.ts';
import { trainerId } from './creatures.ts';
import { effect, flags, spell } from './spell-parts.ts';

/** By the spell that is learnt: the game's spell that teaches it, and its price. */
const COURSES: Record<number, [spell: number, copper: number]> = {
  17: [2851, 100],
  116: [1142, 100],
  122: [1194, 400],
  139: [6073, 200],
  143: [1173, 100],
  145: [1198, 600],
  205: [1191, 200],
  284: [1606, 200],
  587: [1249, 100],
  588: [1252, 800],
  589: [1258, 100],
  591: [1275, 100],
  592: [1277, 800],
  594: [1259, 300],
  597: [1250, 600],
  598: [1276, 1200],
  772: [1423, 100],
  837: [1211, 900],
  1243: [1255, 10],
  1244: [1256, 800],
  1459: [1472, 10],
  1460: [1473, 900],
  1715: [1716, 200],
  2052: [2056, 100],
  2053: [2057, 300],
  2136: [2141, 100],
  2137: [2142, 900],
  5143: [5146, 200],
  5242: [5243, 1000],
  5504: [5507, 100],
  5505: [5565, 400],
  6074: [6079, 1200],
  6343: [1343, 100],
  6546: [6549, 600],
  6673: [6674, 10],
  7300: [1174, 400],
  8092: [8093, 300],
};

const TAUGHT = CLASSES.map(({ id, spells, knows }) => ({
  id,
  spells: spells.filter((taught) => !knows.includes(taught.id)),
}));

export const LESSONS = TAUGHT.flatMap(({ id, spells }) =>
  spells.map((taught): Lesson => ({ class: id, spell: taught.id, level: taught.level })),
);

export const TEACHING_SPELLS = TAUGHT.flatMap(({ spells }) => spells).map(({ id, name }) =>
  spell(COURSES[id][0], name, {
    attributes: flags(0x40100),
    maxRangeYards: 100,
    effects: [effect(Effect.learnSpell, [0, 0], 0, { triggerSpell: id })],
  }),
);

export const TRAINERS = TAUGHT.map(
  ({ id, spells }): Trainer => ({
    id: trainerId(id),
    kind: 'class',
    class: id,
    offers: spells.map(({ id: teaches, level }) => {
      const [teaching, copper] = COURSES[teaches];
      return { spell: teaching, teaches, copper, level };
    }),
  }),
);
