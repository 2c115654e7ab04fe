import { Aura, coversSchool } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { practise, refreshSkills } from '../combat/skills.ts';
import { PHYSICAL } from '../combat/weapons.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import type { AppliedAura } from '../spells/auras.ts';
import { choosePassives, refreshPassives } from '../spells/passives.ts';
import { castSlownessOf } from '../spells/timing.ts';
import { ATTRIBUTES, attributeOf, attributesOf } from './attributes.ts';
import { refreshCombatFigures } from './combat-figures.ts';
import { resistancesOf, sumOfGear } from './gear.ts';
import { spellsOf } from './learning.ts';

const EVERY_ATTRIBUTE = -1;
const MAX_POWER = { rage: 1000, energy: 100 };

/** The parts of a unit's figures, which an aura makes stale each on its own. */
const Stale = { attributes: 1, resistances: 2, combat: 4, castTime: 8, all: 15 };

const STALE_BY_AURAS: [stale: number, kinds: number[]][] = [
  [
    Stale.all,
    [
      Aura.attribute,
      Aura.attributePercent,
      Aura.totalAttributePercent,
      Aura.maxHealth,
      Aura.maxHealthPercent,
      Aura.maxPower,
      Aura.maxPowerPercent,
    ],
  ],
  [
    Stale.resistances,
    [
      Aura.resistance,
      Aura.resistancePercent,
      Aura.baseResistancePercent,
      Aura.exclusiveResistance,
      Aura.resistanceOfStatPercent,
    ],
  ],
  [
    Stale.combat,
    [
      ...[Aura.attackPower, Aura.rangedAttackPower, Aura.attackPowerPercent, Aura.offHandPercent],
      ...[Aura.damageDone, Aura.damagePercent, Aura.spellDamageOfStatPercent, Aura.schoolCostPercent],
      ...[Aura.meleeHaste, Aura.rangedHaste, Aura.quiverHaste, Aura.attackSpeed],
      ...[Aura.critical, Aura.dodge, Aura.parry, Aura.block, Aura.shieldBlockvaluePercent],
      ...[Aura.skill, Aura.talentSkill, Aura.shapeshift, Aura.disarm],
    ],
  ],
  [Stale.castTime, [Aura.castingSpeed]],
];

export const baseStatsOf = ({ origin, level }: Player): Player['origin']['levels'][number] =>
  origin.levels[Math.min(level, origin.levels.length) - 1];

/** The first 20 points of stamina or intellect give one each. */
const poolFrom = (points: number, each: number): number =>
  Math.min(points, 20) + Math.max(0, points - 20) * each;

function setMaxPower(player: Player, type: number, base: number): void {
  const isIt = (misc: number): boolean => misc === type;
  const most = (base + player.auraTotal(Aura.maxPower, isIt)) * player.auraFactor(Aura.maxPowerPercent, isIt);
  player.set(UnitField.maxPower + type, Math.floor(most));
  player.addPower(type, 0);
}

function refreshAttributes(player: Player): void {
  const base = baseStatsOf(player);
  const { gear, rates, className } = player;
  for (const [index, name] of ATTRIBUTES.entries()) {
    const applies = (misc: number): boolean => misc === index || misc === EVERY_ATTRIBUTE;
    const own =
      (base[name] + (gear.attributes[name] ?? 0)) * player.auraFactor(Aura.attributePercent, applies);
    const points =
      (own + player.auraTotal(Aura.attribute, applies)) *
      player.auraFactor(Aura.totalAttributePercent, applies);
    player.set(UnitField.stats + index, Math.max(0, Math.floor(points)));
  }
  player.set(UnitField.baseHealth, base.health);
  player.set(UnitField.baseMana, base.mana);
  const health =
    base.health +
    gear.health +
    poolFrom(attributeOf(player, 'stamina'), 10) +
    player.auraTotal(Aura.maxHealth);
  player.set(UnitField.maxHealth, Math.max(1, Math.floor(health * player.auraFactor(Aura.maxHealthPercent))));
  player.health = Math.min(player.health, player.maxHealth);
  if (rates.power === 'mana')
    setMaxPower(
      player,
      PowerType.mana,
      base.mana + gear.mana + poolFrom(attributeOf(player, 'intellect'), 15),
    );
  for (const power of ['rage', 'energy'] as const) {
    if (rates.power === power || className === 'druid')
      setMaxPower(player, PowerType[power], MAX_POWER[power]);
  }
}

function armorFromAttributes(player: Player): number {
  const fromIntellect =
    (attributeOf(player, 'intellect') * player.auraTotal(Aura.resistanceOfStatPercent)) / 100;
  return 2 * attributeOf(player, 'agility') + fromIntellect;
}

/** Armour and the resistances. Of the exclusive auras only the strongest counts. */
export function refreshResistances(unit: Unit): void {
  const bases =
    unit instanceof Player
      ? unit.gear.resistances
      : resistancesOf(unit.baseArmor, unit instanceof Creature ? unit.template.resistances : undefined);
  for (const [school, base] of bases.entries()) {
    const applies = coversSchool(school);
    let points = base * unit.auraFactor(Aura.baseResistancePercent, applies);
    if (school === PHYSICAL && unit instanceof Player) points += armorFromAttributes(unit);
    points += unit.auraTotal(Aura.resistance, applies);
    points += unit
      .partsOf(Aura.exclusiveResistance)
      .reduce((best, part) => (applies(part.effect.misc) ? Math.max(best, part.points) : best), 0);
    unit.set(
      UnitField.armor + school,
      Math.max(0, points * unit.auraFactor(Aura.resistancePercent, applies)),
    );
  }
}

function refreshStale(unit: Unit): void {
  const stale = unit.staleFigures;
  if (stale === 0 || unit.level === 0) return;
  unit.staleFigures = 0;
  if (stale & Stale.attributes && unit instanceof Player) refreshAttributes(unit);
  if (stale & Stale.resistances) refreshResistances(unit);
  if (stale & Stale.combat && unit instanceof Player) refreshCombatFigures(unit, attributesOf(unit));
  if (stale & Stale.castTime) unit.setFloat(UnitField.castTimeFactor, castSlownessOf(unit));
}

/** Works out everything that follows from level, spells, equipment and auras. */
export function refreshStats(player: Player): void {
  if (player.level === 0) return;
  const known = spellsOf(player);
  player.knownEffects.clear();
  for (const { effects } of known) for (const { kind } of effects) player.knownEffects.add(kind);
  player.gear = sumOfGear(player);
  refreshSkills(player, known);
  choosePassives(player, known);
  player.staleFigures = Stale.all;
  refreshPassives(player);
  refreshStale(player);
}

/** Sets health, mana and energy to a share of their most. */
export function restore(player: Player, share: number): void {
  player.health = Math.max(1, Math.floor(player.maxHealth * share));
  for (const type of [PowerType.mana, PowerType.energy]) {
    player.setPower(type, Math.floor(player.maxPower(type) * share));
  }
}

export const stats: Rules = {
  spells: {
    auras: Object.fromEntries(
      STALE_BY_AURAS.flatMap(([stale, kinds]) => {
        const spoil = ({ bearer }: AppliedAura): void => {
          bearer.staleFigures |= stale;
        };
        return kinds.map((kind) => [kind, { applied: spoil, removed: spoil }]);
      }),
    ),
  },
  events: {
    aurasChanged: refreshStale,
    gearChanged: refreshStats,
    spellsChanged: refreshStats,
    struck(blow) {
      const learner = practise(blow);
      if (learner) refreshCombatFigures(learner, attributesOf(learner));
    },
  },
};
