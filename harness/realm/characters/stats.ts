import type { Attributes } from '../../../src/atlas/content.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { coversSchool, PHYSICAL } from '../combat/damage.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { equipmentOf } from './inventory.ts';

/** In the order of their fields. */
export const ATTRIBUTES = ['strength', 'agility', 'stamina', 'intellect', 'spirit'] as const;
const EVERY_ATTRIBUTE = -1;
const MAX_POWER = { rage: 1000, energy: 100 };
const FISTS = { damage: [1, 2], swingMs: 2000 };
const ATTACK_POWER_PER_DPS = 14;

export const baseStatsOf = ({ origin, level }: Player): Player['origin']['levels'][number] =>
  origin.levels[Math.min(level, origin.levels.length) - 1];

/** The first 20 points of stamina or intellect give one each. */
const poolFrom = (points: number, each: number): number =>
  Math.min(points, 20) + Math.max(0, points - 20) * each;

function setArmor(unit: Unit, base: number): void {
  unit.set(UnitField.armor, Math.max(0, base + unit.auraTotal(Aura.resistance, coversSchool(PHYSICAL))));
}

function refreshAttributes(player: Player): Attributes {
  const attributes = { ...baseStatsOf(player) };
  const equipment = equipmentOf(player);
  for (const [index, name] of ATTRIBUTES.entries()) {
    const applies = (misc: number): boolean => misc === index || misc === EVERY_ATTRIBUTE;
    let points = attributes[name] + player.auraTotal(Aura.attribute, applies);
    for (const item of equipment) points += item.attributes[name] ?? 0;
    points *= 1 + player.auraTotal(Aura.attributePercent, applies) / 100;
    attributes[name] = Math.max(0, Math.floor(points));
    player.set(UnitField.stats + index, attributes[name]);
  }
  setArmor(
    player,
    equipment.reduce((armor, item) => armor + item.armor, 2 * attributes.agility),
  );
  return attributes;
}

function refreshWeapon(player: Player, attributes: Attributes): void {
  const { damage, swingMs } = player.slots[EquipmentSlot.mainHand].item?.template ?? FISTS;
  const power = Math.max(
    0,
    player.rates.attackPower(player.level, attributes) + player.auraTotal(Aura.attackPower),
  );
  player.baseSwingMs = swingMs || FISTS.swingMs;
  const bonus = (power / ATTACK_POWER_PER_DPS) * (player.baseSwingMs / 1000);
  player.damage = [damage[0] + bonus, damage[1] + bonus];
  player.set(UnitField.attackPower, power);
  player.set(UnitField.mainHandAttackTimeMs, player.baseSwingMs);
  player.setFloat(UnitField.minDamage, player.damage[0]);
  player.setFloat(UnitField.maxDamage, player.damage[1]);
}

/** Works out everything that follows from level, equipment and auras. */
export function refreshStats(player: Player): void {
  const { health, mana } = baseStatsOf(player);
  const attributes = refreshAttributes(player);
  const { power } = player.rates;
  player.set(UnitField.baseHealth, health);
  player.set(UnitField.baseMana, mana);
  player.set(UnitField.maxHealth, Math.max(1, health + poolFrom(attributes.stamina, 10)));
  player.set(
    UnitField.maxPower + PowerType[power],
    power === 'mana' ? mana + poolFrom(attributes.intellect, 15) : MAX_POWER[power],
  );
  player.health = Math.min(player.health, player.maxHealth);
  player.addPower(PowerType.mana, 0);
  refreshWeapon(player, attributes);
}

/** Sets health, mana and energy to a share of their most. */
export function restore(player: Player, share: number): void {
  player.health = Math.max(1, Math.floor(player.maxHealth * share));
  for (const type of [PowerType.mana, PowerType.energy]) {
    player.setPower(type, Math.floor(player.maxPower(type) * share));
  }
}

export const stats: Rules = {
  events: {
    aurasChanged(unit) {
      if (unit instanceof Player) refreshStats(unit);
      else if (unit instanceof Creature) setArmor(unit, unit.template.armor);
    },
  },
};
