import { groupBy } from '../../../runtime/lists.ts';
import { ClassId } from '../../classes.ts';
import type { Figures } from '../emulator.ts';
import type { Row } from '../tables/columns.ts';
import type { Tables } from '../tables/tables.ts';
import { figuresBetween, levelsOf, type Stats } from './figures.ts';

const STAT_COLUMNS = `Entry MinLevel MaxLevel UnitClass MinLevelHealth MaxLevelHealth MinLevelMana MaxLevelMana
  MinMeleeDmg MaxMeleeDmg MeleeAttackPower Armor HealthMultiplier PowerMultiplier ArmorMultiplier DamageMultiplier
  DamageVariance StrengthMultiplier AgilityMultiplier StaminaMultiplier IntellectMultiplier`;

const CLASS_LEVEL_COLUMNS = `Class Level BaseHealthExp0 BaseMana BaseDamageExp0 BaseMeleeAttackPower
  BaseArmor Strength Agility Stamina Intellect`;

type Template = Row<typeof STAT_COLUMNS>;
type ClassLevel = Row<typeof CLASS_LEVEL_COLUMNS>;

const ATTACK_POWER_PER_DAMAGE = 14;
const ARMOR_PER_AGILITY = 2;
const CREATURE_CLASSES: number[] = [ClassId.warrior, ClassId.paladin, ClassId.rogue, ClassId.mage];

export async function readCmangosFigures(tables: Tables): Promise<Map<number, Figures>> {
  const classRows = await tables.rows('creature_template_classlevelstats', CLASS_LEVEL_COLUMNS);
  const classLevels = groupBy(classRows.filter(isUsable), (row) => row.Level);
  return new Map(
    (await tables.rows('creature_template', STAT_COLUMNS)).map((template) => {
      const unitClass = CREATURE_CLASSES.includes(template.UnitClass) ? template.UnitClass : ClassId.warrior;
      const figures = figuresBetween(levelsOf(template), (level, end) =>
        statsOf(
          template,
          end,
          classLevels.get(level)?.find((row) => row.Class === unitClass),
        ),
      );
      return [template.Entry, figures];
    }),
  );
}

/** The first 20 points of stamina or intellect are worth one each. */
const bonusOf = (points: number, perPoint: number): number =>
  Math.min(points, 20) + Math.max(points - 20, 0) * perPoint;
const healthFrom = (stamina: number): number => bonusOf(stamina, 10);
const manaFrom = (intellect: number): number => bonusOf(intellect, 15);

/** The server ignores a row of class stats that gives no health or no damage. */
const isUsable = (row: ClassLevel): boolean =>
  (row.BaseHealthExp0 > 0 || row.Stamina > 0) && row.BaseDamageExp0 > 0.1;

/**
 * A creature at its lowest or highest level, with the server's rates at 1. The row of its class and level
 * decides, scaled by the template's multipliers; the template's own figures count where there is no such row,
 * or where its armour multiplier is negative.
 */
function statsOf(template: Template, end: 'lowest' | 'highest', row: ClassLevel | undefined): Stats {
  const base = row && template.ArmorMultiplier >= 0 ? fromClass(template, row) : fromTemplate(template, end);
  const attribute = (points = 0, multiplier = 0): number => Math.trunc(points * Math.max(multiplier, 0));
  const scale = (multiplier: number): number => (row && multiplier > 0 ? multiplier : 1);
  const isMage = template.UnitClass === ClassId.mage;
  const usesMana = isMage || template.UnitClass === ClassId.paladin;

  const health = Math.max(base.health, 1) + healthFrom(attribute(row?.Stamina, template.StaminaMultiplier));
  const mana = base.mana && base.mana + manaFrom(attribute(row?.Intellect, template.IntellectMultiplier));
  const damageScale = Math.abs(template.DamageMultiplier);
  const attackPower =
    base.attackPower * damageScale + (isMage ? attribute(row?.Strength, template.StrengthMultiplier) : 0);
  const swing = (weapon: number): number =>
    weapon * damageScale + Math.trunc(attackPower) / ATTACK_POWER_PER_DAMAGE;
  return {
    health: Math.max(1, Math.round(health * scale(template.HealthMultiplier))),
    mana: Math.round(mana * (usesMana ? scale(template.PowerMultiplier) : 1)),
    armor: base.armor + ARMOR_PER_AGILITY * attribute(row?.Agility, template.AgilityMultiplier),
    damage: [swing(base.damage[0]), swing(base.damage[1])],
  };
}

type BaseStats = Stats & { attackPower: number };

/** The table's mana, armour and attack power include what its attributes give, so that share is taken out. */
function fromClass(template: Template, row: ClassLevel): BaseStats {
  const spread = (row.BaseDamageExp0 * template.DamageVariance) / 2;
  return {
    health: row.BaseHealthExp0,
    mana: Math.max(row.BaseMana - manaFrom(row.Intellect), 0),
    armor: Math.round(
      Math.max(row.BaseArmor - ARMOR_PER_AGILITY * row.Agility, 0) * template.ArmorMultiplier,
    ),
    damage: [row.BaseDamageExp0 - spread, row.BaseDamageExp0 + spread],
    attackPower: Math.max(row.BaseMeleeAttackPower - 2 * Math.max(row.Strength - 10, 0), 0),
  };
}

function fromTemplate(template: Template, end: 'lowest' | 'highest'): BaseStats {
  const pick = end === 'highest' && template.MaxLevel > template.MinLevel ? Math.max : Math.min;
  // The server scales these here, and again with every swing.
  const damageScale = Math.abs(template.DamageMultiplier);
  return {
    health: pick(template.MinLevelHealth, template.MaxLevelHealth),
    mana: pick(template.MinLevelMana, template.MaxLevelMana),
    armor: template.Armor,
    damage: [template.MinMeleeDmg * damageScale, template.MaxMeleeDmg * damageScale],
    attackPower: template.MeleeAttackPower,
  };
}
