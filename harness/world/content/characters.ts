import { RACE_NAMES, RaceId } from '../../../src/atlas/classes.ts';
import type { Attributes, Origin } from '../../../src/atlas/content.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import { CLASSES, type Growth, KNOWN_LEVELS } from './classes.ts';
import { STOCKS } from './races.ts';
import { ALL_KNACKS, ability, Knacks, maskOf, TONGUES } from './skills.ts';
import { ATTACK, STUCK } from './world-spells.ts';

const TOP_LEVEL = 60;

function statsAt(growth: Growth, edge: Attributes, level: number): Origin['levels'][number] {
  const above = KNOWN_LEVELS.findIndex((known, i) => i > 0 && known >= level);
  const share = (level - KNOWN_LEVELS[above - 1]) / (KNOWN_LEVELS[above] - KNOWN_LEVELS[above - 1]);
  const at = (values: number[]): number =>
    Math.round(values[above - 1] + share * (values[above] - values[above - 1]));
  return {
    health: at(growth.health),
    mana: at(growth.mana),
    strength: at(growth.strength) + edge.strength,
    agility: at(growth.agility) + edge.agility,
    stamina: at(growth.stamina) + edge.stamina,
    intellect: at(growth.intellect) + edge.intellect,
    spirit: at(growth.spirit) + edge.spirit,
  };
}

/**
 * An emulator knows only the first start of each origin. Each origin's list begins one start later than the
 * last one's, so that the races of a class, and all origins together, cover the zones evenly.
 */
export const originsAt = (starts: Origin['starts']): Origin[] =>
  CLASSES.flatMap((calling) => calling.races.map((race) => ({ ...calling, race }))).map(
    ({ id, race, knows, knacks, outfit, rations, growth }, turn) => {
      const { team, edge } = STOCKS[race];
      return {
        race: RaceId[race],
        class: id,
        starts: starts.map((_, i) => starts[(turn + i) % starts.length]),
        spells: [ATTACK, STUCK, ...[TONGUES[team], ...knacks].map(({ spell }) => spell.id), ...knows],
        items: [...outfit.map((item) => ({ id: item.id, count: 1 })), ...rations],
        levels: Array.from({ length: TOP_LEVEL }, (_, i) => statsAt(growth, edge, i + 1)),
      };
    },
  );

export const CHARACTER_SPELLS = [
  ...CLASSES.flatMap(({ spells }) => spells),
  ...ALL_KNACKS.map(({ spell }) => spell),
];

export const SKILLS = [...CLASSES, ...ALL_KNACKS].map(({ skill }) => skill);

/** What a spell sets off needs its skill too, in order to grow. */
const withTriggered = ({ id, effects }: Spell): number[] => [
  id,
  ...effects.map(({ triggerSpell }) => triggerSpell).filter(Boolean),
];

export const ABILITIES = [
  ...CLASSES.flatMap(({ id, skill, spells, knows }) =>
    spells
      .flatMap(withTriggered)
      .map((spell) =>
        ability(skill, spell, { classes: maskOf([id]), comesWithSkill: knows.includes(spell) }),
      ),
  ),
  ...Object.entries(TONGUES).map(([team, { skill, spell }]) => {
    const speakers = RACE_NAMES.filter((race) => STOCKS[race].team === team);
    return ability(skill, spell.id, { races: maskOf(speakers.map((race) => RaceId[race])) });
  }),
  ...Object.values(Knacks).map((knack) => {
    const users = CLASSES.filter(({ knacks }) => knacks.includes(knack));
    return ability(knack.skill, knack.spell.id, { classes: maskOf(users.map(({ id }) => id)) });
  }),
];

/** A level takes so many kills of its own level, and a few more from 29 on. */
export const EXPERIENCE_TO_NEXT = Array.from({ length: TOP_LEVEL - 1 }, (_, i) => {
  const level = i + 1;
  const extraKills = level < 29 ? 0 : ([1, 3, 6][level - 29] ?? 5 * (level - 30));
  return 100 * Math.round(((8 * level + extraKills) * (45 + 5 * level)) / 100);
});
