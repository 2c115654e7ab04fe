import { groupBy } from '../../../runtime/lists.ts';
import type { Figures } from '../emulator.ts';
import type { Row } from '../tables/columns.ts';
import type { Tables } from '../tables/tables.ts';
import { figuresBetween, levelsOf } from './figures.ts';

const COLUMNS = `Entry MinLevel MaxLevel unit_class health_multiplier mana_multiplier armor_multiplier
  damage_multiplier damage_variance`;
const CLASS_COLUMNS = 'melee_damage health mana agility armor';
const HIGHEST_LISTED_LEVEL = 63;

type ClassLevel = Row<typeof CLASS_COLUMNS>;

/** What the server makes up for a row that is missing, and for a figure that must be above 0 and is not. */
const placeholderAt = (level: number): ClassLevel => ({
  melee_damage: 1.5 + 1.8 * (level - 1),
  health: 40 * level,
  mana: 40 * level,
  agility: 18 + 2 * level,
  armor: 30 * (level - 1),
});

function completed(row: ClassLevel | undefined, level: number): ClassLevel {
  const placeholder = placeholderAt(level);
  if (!row) return placeholder;
  const given = (name: keyof ClassLevel): number => (row[name] > 0 ? row[name] : placeholder[name]);
  return {
    melee_damage: given('melee_damage'),
    health: given('health'),
    mana: Math.abs(row.mana),
    agility: given('agility'),
    armor: Math.abs(row.armor),
  };
}

/** The row of a creature's class and level holds its totals, attack power included; the template scales them. */
export async function readVmangosFigures(tables: Tables): Promise<Map<number, Figures>> {
  const classRows = await tables.rows('creature_classlevelstats', `level class ${CLASS_COLUMNS}`);
  const classes = groupBy(classRows, (row) => row.class);
  return new Map(
    (await tables.rows('creature_template', COLUMNS)).map((template) => {
      const figures = figuresBetween(levelsOf(template), (level) => {
        const least = Math.min(level, HIGHEST_LISTED_LEVEL);
        const row = classes
          .get(template.unit_class)
          ?.findLast((row) => row.level >= least && row.level <= level);
        const { melee_damage, health, mana, agility, armor } = completed(row, level);
        const damage = melee_damage * template.damage_multiplier;
        const spread = damage * template.damage_variance;
        return {
          health: Math.max(1, Math.round(health * template.health_multiplier)),
          mana: Math.round(mana * template.mana_multiplier),
          armor: Math.trunc(armor * template.armor_multiplier) + agility,
          damage: [damage - spread, damage + spread],
        };
      });
      return [template.Entry, figures];
    }),
  );
}
