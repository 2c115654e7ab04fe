import { RaceId, teamOf } from '../../../src/atlas/classes.ts';
import {
  type Attributes,
  allows,
  CreatureType,
  type Origin,
  type Talent,
  type Team,
} from '../../../src/atlas/content.ts';
import { MAX_LEVEL } from '../../../src/atlas/levels.ts';
import { Form, type Shape } from '../../../src/atlas/spells.ts';
import { GROWTH, type Growth, KNOWN_LEVELS } from './classes/growth.ts';
import { outfitOf } from './classes/outfits.ts';
import { BEAST_SPELLS } from './classes/spells/beasts.ts';
import { COMMON_SPELLS } from './classes/spells/common.ts';
import { DEMON_SPELLS } from './classes/spells/demons.ts';
import { CLASS_SPELLS, CLASSES } from './classes.ts';
import { STOCKS } from './races.ts';
import { ALL_KNACKS, type KnackName, Knacks, TONGUES } from './skills.ts';
import { maskOf } from './spell-parts.ts';
import { ATTACK, OPENINGS, STUCK } from './world-spells.ts';

const COMMON_KNACKS: KnackName[] = ['defence', 'fists', 'cloth'];
/** What a talent makes of a priest who has just died. */
const SPIRIT_FORM = 32;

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

const PAIRS = CLASSES.flatMap((calling) =>
  calling.races.map((race) => ({ ...calling, race, team: teamOf(RaceId[race]) })),
);

/**
 * An emulator knows only the first start of each origin. Each origin's list begins one start later than the last
 * that has the same starts, so that the races of a class, and all origins together, cover the zones evenly.
 */
export const originsAt = (startsOf: Record<Team, Origin['starts']>): Origin[] =>
  PAIRS.map(({ id, name, race, team, knows, knacks, raceKnacks }, place) => {
    const { edge } = STOCKS[race];
    const starts = startsOf[team];
    const turn = PAIRS.slice(0, place).filter((other) => startsOf[other.team] === starts).length;
    const own = [...COMMON_KNACKS, ...knacks, ...(raceKnacks?.[race] ?? [])];
    const granted = [TONGUES[team], ...own.map((knack) => Knacks[knack])].flatMap(
      ({ spell, brings = [] }) => [
        spell.id,
        ...brings.filter(([, classes]) => allows(classes, id)).map(([brought]) => brought),
      ],
    );
    return {
      race: RaceId[race],
      class: id,
      starts: starts.map((_, i) => starts[(turn + i) % starts.length]),
      spells: [ATTACK, STUCK, ...OPENINGS.map(({ id }) => id), ...granted, ...knows],
      items: outfitOf(name, own),
      levels: Array.from({ length: MAX_LEVEL }, (_, i) => statsAt(GROWTH[name], edge, i + 1)),
    };
  });

/** Those of the classes, and of their pets. */
export const CHARACTER_SPELLS = [
  ...CLASS_SPELLS,
  ...COMMON_SPELLS,
  ...ALL_KNACKS.map(({ spell }) => spell),
  ...BEAST_SPELLS,
  ...DEMON_SPELLS,
];

export const TALENTS = CLASSES.flatMap(({ id, talents }) =>
  talents.map(({ spells, ...talent }): Talent => ({ ...talent, classes: maskOf([id]) })),
);

const beast = (id: number): Shape => ({ id, creatureType: CreatureType.beast });
const stance = (id: number): Shape => ({ id, isStance: true });

export const SHAPES = [
  ...[Form.cat, Form.travel, Form.aquatic, Form.bear, Form.direBear, Form.ghostWolf].map(beast),
  ...[
    Form.battleStance,
    Form.defensiveStance,
    Form.berserkerStance,
    Form.shadow,
    Form.stealth,
    Form.moonkin,
  ].map(stance),
  { id: SPIRIT_FORM },
];

/** A level takes so many kills of its own level, and a few more from 29 on. */
export const EXPERIENCE_TO_NEXT = Array.from({ length: MAX_LEVEL - 1 }, (_, i) => {
  const level = i + 1;
  const extraKills = level < 29 ? 0 : ([1, 3, 6][level - 29] ?? 5 * (level - 30));
  return 100 * Math.round(((8 * level + extraKills) * (45 + 5 * level)) / 100);
});
