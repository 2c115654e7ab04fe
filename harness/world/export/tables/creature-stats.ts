import { ClassId } from '../../../../src/atlas/classes.ts';
import type { Creature, Range } from '../../../../src/atlas/content.ts';
import { TOP_CREATURE_LEVEL, usualHealth, usualMana } from '../../content/creature-figures.ts';
import { type Row, type Tables, unexportable } from '../rows.ts';
import { demonColumns } from './pets.ts';

/** With this, CMaNGOS takes a creature's figures from its own row, and none from its class. */
const OWN_FIGURES = -1;
/** vMaNGOS allows no attribute below 1, and adds agility to armour. */
const LEAST_ATTRIBUTE = 1;

/** What vMaNGOS must multiply a curve by, and round, to get these values at the lowest and highest level. */
function multiplier({ id, level }: Creature, values: Range, curve: (level: number) => number): number {
  if (values[1] === 0) return 0;
  const [least, most] = [-0.5, 0.5].map((slack) => level.map((at, end) => (values[end] + slack) / curve(at)));
  const [low, high] = [Math.max(...least), Math.min(...most)];
  if (low >= high) unexportable(`creature ${id}, whose health or mana does not grow as the usual one does`);
  return Number(((low + high) / 2).toPrecision(6));
}

/** CMaNGOS is given the figures themselves, and vMaNGOS multiples of those in `classLevels`. */
export function statColumns(creature: Creature): Row {
  const {
    id,
    health,
    mana,
    armor,
    damage: [weakest, strongest],
  } = creature;
  if (armor < LEAST_ATTRIBUTE) unexportable(`creature ${id}, which has no armour`);
  const unitClass = mana[1] > 0 ? ClassId.mage : ClassId.warrior;
  return {
    'UnitClass|': unitClass,
    '|unit_class': unitClass,
    'MinLevelHealth|': health[0],
    'MaxLevelHealth|': health[1],
    'MinLevelMana|': mana[0],
    'MaxLevelMana|': mana[1],
    'MinMeleeDmg|': weakest,
    'MaxMeleeDmg|': strongest,
    'Armor|': armor,
    'ArmorMultiplier|': OWN_FIGURES,
    '|health_multiplier': multiplier(creature, health, usualHealth),
    '|mana_multiplier': multiplier(creature, mana, usualMana),
    '|damage_multiplier': (weakest + strongest) / 2,
    '|damage_variance': (strongest - weakest) / (weakest + strongest),
    '|armor_multiplier': armor - LEAST_ATTRIBUTE,
    ...demonColumns(creature),
  };
}

/** Damage and armour are 1 throughout, since in an atlas they are the same at each of a creature's levels. */
export const classLevels: Tables = {
  'creature_template_classlevelstats|creature_classlevelstats': [ClassId.warrior, ClassId.mage].flatMap(
    (id) =>
      Array.from({ length: TOP_CREATURE_LEVEL }, (_, i): Row => {
        const [health, mana] = [usualHealth(i + 1), id === ClassId.mage ? usualMana(i + 1) : 0];
        const attributes = [
          'strength',
          'agility',
          'stamina',
          'intellect',
          'spirit',
          'attack_power',
          'ranged_attack_power',
        ];
        return {
          class: id,
          level: i + 1,
          'BaseHealthExp0|base_health': health,
          '|health': health,
          'BaseMana|base_mana': mana,
          '|mana': mana,
          'BaseDamageExp0|melee_damage': 1,
          '|ranged_damage': 1,
          'BaseArmor|armor': 1,
          ...Object.fromEntries(attributes.map((name) => [`|${name}`, LEAST_ATTRIBUTE])),
        };
      }),
  ),
};
