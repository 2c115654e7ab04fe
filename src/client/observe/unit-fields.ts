import { PowerType } from '../../protocol/constants/objects.ts';
import { guidFromWords, guidHighWord, guidLowWord } from '../../protocol/guid.ts';
import { AURA_SLOTS, ObjectField, PlayerField, UnitField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import { petGuidOf } from '../pet.ts';
import { isEnemy, isInCombat, lifeOf } from '../units.ts';
import type { Unit, WorldView } from '../world-view.ts';
import { noteCue } from './chat.ts';
import { forgetFoe, isMember, reviewFoe, setCast } from './foes.ts';
import { noteMember } from './group.ts';
import { updatePet } from './pet.ts';
import { forgive } from './threat.ts';
import type { Witness } from './witness.ts';

function setField(view: WorldView, unit: Unit, field: number, word: number): void {
  // Once V8 has seen a field take a number that it held as a double, it boxes that field in every unit.
  const value = word | 0;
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
      if (value === unit.level + 1 && unit.level !== 0) noteCue(view, { kind: 'levelled', from: unit.guid });
      unit.level = value;
      break;
    case UnitField.bytes0:
      unit.class = (value >> 8) & 0xff;
      break;
    case UnitField.factionTemplate:
      unit.factionTemplate = value;
      break;
    case UnitField.flags:
      unit.flags = value;
      break;
    case UnitField.dynamicFlags:
      unit.dynamicFlags = value;
      break;
    case UnitField.npcFlags:
      unit.npcFlags = value;
      break;
    case UnitField.bytes1:
      unit.form = (value >> 16) & 0xff;
      break;
    case UnitField.channelSpell:
      if (value === 0 && unit.cast?.isChannel) setCast(view, unit, undefined);
      break;
    case UnitField.summonedBy:
      unit.owner = value;
      break;
    // Only a character's guid has no high word.
    case UnitField.summonedBy + 1:
    case UnitField.createdBy + 1:
      if (value !== 0) unit.owner = 0;
      break;
    // CMaNGOS names no summoner for a totem.
    case UnitField.createdBy:
      unit.owner = value;
      if (value === view.self.guid && unit.entry !== 0) view.summons.set(unit.guid, 0);
      break;
    case UnitField.createdBySpell:
      if (view.summons.has(unit.guid)) view.summons.set(unit.guid, value);
      break;
    default:
      if (field >= UnitField.auras && field < UnitField.auras + AURA_SLOTS)
        setAura(view, unit, field - UnitField.auras, value);
  }
}

const isOfConcern = (view: WorldView, { guid }: Unit): boolean =>
  guid === view.selection || guid === petGuidOf(view) || isEnemy(view, guid) || isMember(view, guid);

function setAura(view: WorldView, unit: Unit, slot: number, spell: number): void {
  const others = unit.auras.filter((aura) => aura.slot !== slot);
  unit.auras = spell === 0 ? others : [...others, { slot, spell }];
  if (view.fruitlessCasts.size > 0 && isOfConcern(view, unit)) view.fruitlessCasts.delete(spell);
}

export function setAttacking(view: WorldView, unit: Unit, attacking: boolean): void {
  if ((view.attackers.size > 0 && view.attackers.has(unit.guid)) === attacking) return;
  if (attacking) view.attackers.add(unit.guid);
  else view.attackers.delete(unit.guid);
  if (!attacking && unit.entry === 0) forgetFoe(view, unit.guid);
  view.changed |= Fact.attackers;
}

export function updateUnit(witness: Witness, unit: Unit, values: number[]): void {
  const { view } = witness;
  const { auras, flags, entry, level } = unit;
  const wasDead = unit.health === 0;
  for (let i = 0; i < values.length; i += 2) setField(view, unit, values[i], values[i + 1]);
  if (unit.guid === view.selection) view.changed |= Fact.target;
  if (unit.entry === 0) {
    updatePet(view, unit, values);
    if (view.group) noteMember(view, unit, values);
    if (unit.health === 0) forgive(witness, unit.guid);
    if (unit.health === 0 || !isInCombat(unit)) setAttacking(view, unit, false);
    return;
  }
  if (unit.entry !== entry || unit.level !== level) view.units.refile(unit);
  const alive = unit.health > 0;
  if (alive && wasDead) {
    unit.looted = unit.skinned = false;
    view.changed |= Fact.sighting;
  }
  // A stunned creature drops its target, but not the fight.
  const aimed =
    unit.target === 0
      ? view.attackers.has(unit.guid)
      : unit.target === view.self.guid || unit.target === petGuidOf(view);
  setAttacking(view, unit, alive && isInCombat(unit) && aimed);
  if (view.group || view.foes) reviewFoe(witness, unit, unit.auras !== auras || unit.flags !== flags);
}

function forgivePlayers(view: WorldView): void {
  for (const guid of view.attackers) {
    const unit = view.units.get(guid);
    if (unit?.entry === 0) setAttacking(view, unit, false);
  }
}

export function updateSelf(view: WorldView, values: number[]): void {
  const life = lifeOf(view);
  const wasInCombat = isInCombat(view.self);
  for (let i = 0; i < values.length; i += 2) {
    const field = values[i];
    view.fields[field] = values[i + 1];
    setField(view, view.self, field, values[i + 1]);
    if (field === UnitField.summon) view.changed |= Fact.pet;
    if (field >= PlayerField.inventory && field < PlayerField.comboTarget) view.changed |= Fact.bags;
  }
  view.changed |= Fact.self;
  if (wasInCombat && !isInCombat(view.self)) forgivePlayers(view);
  if (lifeOf(view) === life) return;
  view.changed |= Fact.life;
  view.breath = view.shooting = undefined;
  if (life !== 'dead') view.raisedBy = 0;
}
