import { Aura } from '../../../src/atlas/spells.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import { removeAuras } from '../spells/auras.ts';
import { afterArmor } from './formulas.ts';
import { addHealingThreat, addThreat } from './threat.ts';

export const PHYSICAL = 0;

export const coversSchool =
  (school: number) =>
  (mask: number): boolean =>
    (mask & (1 << school)) !== 0;

/** Uses up the victim's shields against one blow. */
function absorb(victim: Unit, points: number, school: number): number {
  let absorbed = 0;
  for (const aura of victim.auras) {
    const shield = aura.parts.find(({ effect }) => effect.aura === Aura.absorb);
    if (!shield || !coversSchool(school)(shield.effect.misc)) continue;
    const taken = Math.max(0, Math.min(shield.points, points - absorbed));
    shield.points -= taken;
    absorbed += taken;
    if (shield.points <= 0) removeAuras(victim, (other) => other === aura);
  }
  return absorbed;
}

/** What is left of a blow after the attacker's auras and the victim's armour and shields. Ticks pass armour. */
export function mitigate(
  attacker: Unit,
  victim: Unit,
  points: number,
  school: number,
  direct = true,
): { damage: number; absorbed: number } {
  let dealt =
    Math.max(0, points) * Math.max(0, 1 + attacker.auraTotal(Aura.damagePercent, coversSchool(school)) / 100);
  if (school === PHYSICAL && direct && dealt > 0) {
    dealt = afterArmor(dealt, victim.get(UnitField.armor), attacker.level);
  }
  const absorbed = absorb(victim, Math.round(dealt), school);
  return { damage: Math.round(dealt) - absorbed, absorbed };
}

export function kill(unit: Unit): void {
  if (!unit.alive) return;
  unit.alive = false;
  unit.health = 0;
  unit.world.events.emit('died', unit);
}

/** The first to harm a creature taps it. */
export function harm(victim: Unit, damage: number, attacker?: Unit, direct = true): void {
  if (!victim.alive) return;
  if (attacker) addThreat(victim, attacker, damage);
  if (damage === 0) return;
  if (attacker && victim instanceof Creature && victim.tapper === 0) victim.tap(attacker.guid);
  if (damage >= victim.health) {
    kill(victim);
    return;
  }
  victim.health -= damage;
  victim.setStandState(StandState.stand);
  victim.world.events.emit('damaged', victim, direct ? attacker : undefined);
}

export function heal(healed: Unit, points: number, healer: Unit): void {
  if (!healed.alive || points <= 0) return;
  const before = healed.health;
  healed.health += points;
  addHealingThreat(healer, healed, healed.health - before);
}
