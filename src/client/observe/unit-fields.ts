import { PowerType, UnitFlag } from '../../protocol/constants/objects.ts';
import { guidFromWords, guidHighWord, guidLowWord } from '../../protocol/guid.ts';
import { AURA_SLOTS, ObjectField, PlayerField, UnitField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import { petGuidOf } from '../pet.ts';
import { lifeOf } from '../units.ts';
import type { Unit, WorldView } from '../world-view.ts';
import { updatePet } from './pet.ts';

function setField(view: WorldView, unit: Unit, field: number, value: number): void {
  switch (field) {
    case ObjectField.entry:
      // A creature can turn into another; a pet stays 0.
      if (unit.entry !== 0) unit.entry = value;
      break;
    case UnitField.target:
      unit.target = guidFromWords(value, guidHighWord(unit.target));
      break;
    case UnitField.target + 1:
      unit.target = guidFromWords(guidLowWord(unit.target), value);
      break;
    case UnitField.health:
      unit.health = value;
      break;
    case UnitField.power + PowerType.mana:
      unit.mana = value;
      break;
    case UnitField.power + PowerType.rage:
      unit.rage = value;
      break;
    case UnitField.maxHealth:
      unit.maxHealth = value;
      break;
    case UnitField.maxPower + PowerType.mana:
      unit.maxMana = value;
      break;
    case UnitField.level:
      unit.level = value;
      break;
    case UnitField.factionTemplate:
      unit.factionTemplate = value;
      break;
    case UnitField.flags:
      unit.flags = value | 0;
      break;
    case UnitField.dynamicFlags:
      unit.dynamicFlags = value;
      break;
    case UnitField.npcFlags:
      unit.npcFlags = value;
      break;
    default:
      if (field >= UnitField.auras && field < UnitField.auras + AURA_SLOTS)
        setAura(view, unit, field - UnitField.auras, value);
  }
}

function setAura(view: WorldView, unit: Unit, slot: number, spell: number): void {
  const others = unit.auras.filter((aura) => aura.slot !== slot);
  unit.auras = spell === 0 ? others : [...others, { slot, spell }];
  if (unit === view.self || unit.guid === view.selection) view.fruitlessCasts.delete(spell);
}

export function setAttacking(view: WorldView, unit: Unit, attacking: boolean): void {
  if ((view.attackers.size > 0 && view.attackers.has(unit.guid)) === attacking) return;
  if (attacking) view.attackers.add(unit.guid);
  else view.attackers.delete(unit.guid);
  view.changed |= Fact.attackers;
}

export function updateUnit(view: WorldView, unit: Unit, values: number[]): void {
  const wasDead = unit.health === 0;
  for (let i = 0; i < values.length; i += 2) setField(view, unit, values[i], values[i + 1]);
  if (unit.guid === view.selection) view.changed |= Fact.target;
  if (unit.entry === 0) {
    updatePet(view, unit, values);
    return;
  }
  const alive = unit.health > 0;
  if (alive && wasDead) {
    unit.looted = false;
    view.changed |= Fact.sighting;
  }
  // A stunned creature drops its target, but not the fight.
  const aimed =
    unit.target === 0
      ? view.attackers.has(unit.guid)
      : unit.target === view.self.guid || unit.target === petGuidOf(view);
  setAttacking(view, unit, alive && (unit.flags & UnitFlag.inCombat) !== 0 && aimed);
}

export function updateSelf(view: WorldView, values: number[]): void {
  const life = lifeOf(view);
  for (let i = 0; i < values.length; i += 2) {
    const field = values[i];
    view.fields[field] = values[i + 1];
    setField(view, view.self, field, values[i + 1]);
    if (field === UnitField.summon) view.changed |= Fact.pet;
    if (field >= PlayerField.inventory && field < PlayerField.comboTarget) view.changed |= Fact.bags;
  }
  view.changed |= Fact.self;
  if (lifeOf(view) === life) return;
  view.changed |= Fact.life;
  view.breath = undefined;
}
