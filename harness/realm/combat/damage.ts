import { AuraInterrupt, type Spell } from '../../../src/atlas/spells.ts';
import { PowerType, StandState } from '../../../src/protocol/constants/objects.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import { rageFrom } from './formulas.ts';
import { addHealingThreat, addThreat, threatOf } from './threat.ts';

/** The servers know it by id. */
const BERSERKER_RAGE = { spell: 18_499, factor: 1.3 };

export function kill(unit: Unit, killer?: Unit): void {
  if (!unit.alive) return;
  unit.alive = false;
  unit.health = 0;
  unit.world.events.emit('died', unit, killer);
}

export function gainRage(unit: Unit, damage: number, role: 'dealt' | 'taken'): void {
  if (unit.powerType !== PowerType.rage) return;
  const isBerserk = role === 'taken' && unit.auras.some(({ spell }) => spell.id === BERSERKER_RAGE.spell);
  unit.addPower(PowerType.rage, rageFrom(damage * (isBerserk ? BERSERKER_RAGE.factor : 1), unit.level, role));
}

/** The first to harm a creature taps it. As on vMaNGOS, a pet's tap earns nothing until its owner has struck too. */
function claim(victim: Creature, attacker: Unit, player: Player): void {
  if (victim.tapper === 0) {
    victim.tap(player.guid);
    victim.isTappedByPet = attacker === player.pet;
  } else if (attacker === player && victim.favours(player)) victim.isTappedByPet = false;
}

export function harm(victim: Unit, damage: number, attacker?: Unit, direct = true, spell?: Spell): void {
  if (!victim.alive) return;
  if (attacker && !victim.player) addThreat(victim, attacker, threatOf(attacker, damage, spell));
  if (damage === 0) return;
  if (attacker?.player && victim instanceof Creature && !victim.owner)
    claim(victim, attacker, attacker.player);
  if (damage >= victim.health && victim instanceof Creature && victim.isTappedByPet) victim.tap(0);
  if (damage >= victim.health) {
    kill(victim, attacker);
    return;
  }
  victim.health -= damage;
  const hold =
    victim.control !== 0 &&
    victim.auras.find((aura) => aura.harmful && aura.spell.auraInterruptFlags & AuraInterrupt.damage);
  if (hold) attacker?.player?.record({ kind: 'brokeControl', target: victim.guid, spell: hold.spell.id });
  if (attacker && attacker !== victim) gainRage(victim, damage, 'taken');
  victim.setStandState(StandState.stand);
  victim.world.events.emit('damaged', victim, direct ? attacker : undefined);
}

export function heal(healed: Unit, points: number, healer: Unit, spell?: Spell): void {
  if (!healed.alive || points <= 0) return;
  const before = healed.health;
  healed.health += points;
  const gained = healed.health - before;
  addHealingThreat(healer, healed, gained, spell);
  healer.record({
    kind: 'healed',
    target: healed.guid,
    spell: spell?.id ?? 0,
    points: gained,
    overheal: points - gained,
  });
  healed.world.events.emit('healed', healed, healer, gained);
}
