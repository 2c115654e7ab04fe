import { Aura, type Spell } from '../../../src/atlas/spells.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Intent } from '../spells/cast.ts';
import {
  type Attacker,
  type Defender,
  type Outcome,
  PERCENT_PER_SKILL,
  SKILL_PER_LEVEL,
} from './hit-tables.ts';
import { defenceOf, weaponSkillOf } from './skills.ts';
import { weaponAuraTotal, weaponOf } from './weapons.ts';

export type Hand = 'mainHand' | 'offHand' | 'ranged';

/** One swing, or one spell's arrival or tick, once its outcome is known. */
export interface Blow {
  attacker: Unit;
  victim: Unit;
  /** Missing for a plain swing. */
  spell?: Spell;
  /** Missing for a swing and a tick. */
  intent?: Intent;
  /** Missing for a spell that uses no weapon. */
  hand?: Hand;
  outcome: Outcome | 'resist' | 'immune' | 'evade';
  /** The damage that got through, or the healing. */
  amount: number;
  helpful?: boolean;
  periodic?: boolean;
  triggered?: boolean;
}

const LANDING: ReadonlySet<Blow['outcome']> = new Set(['hit', 'critical', 'glancing', 'crushing']);
/** A creature's chance of each of a critical blow, a dodge, a parry and a block. */
const CREATURE_PERCENT = 5;

/** A block counts if some damage got past it. */
export const hasLanded = ({ outcome, amount }: Blow): boolean =>
  LANDING.has(outcome) || (outcome === 'block' && amount > 0);

/** As its character sheet has it. */
export function critPercentOf(unit: Unit, hand: Hand): number {
  const fromAuras = weaponAuraTotal(unit, Aura.critical, weaponOf(unit, hand).item);
  if (!(unit instanceof Player)) return CREATURE_PERCENT + fromAuras;
  const fromSkill = (weaponSkillOf(unit, hand) - unit.level * SKILL_PER_LEVEL) * PERCENT_PER_SKILL;
  return Math.max(0, unit.chances.critical + fromAuras + fromSkill);
}

export function attackerOf(unit: Unit, victim: Unit, hand: Hand): Attacker {
  const isShot = hand === 'ranged';
  return {
    level: unit.level,
    tame: unit.player !== undefined,
    skill: weaponSkillOf(unit, hand),
    hitPercent:
      weaponAuraTotal(unit, Aura.hit, weaponOf(unit, hand).item) +
      (isShot ? victim.auraTotal(Aura.attackerRangedHitChance) : 0),
    critPercent:
      critPercentOf(unit, hand) +
      victim.auraTotal(isShot ? Aura.attackerRangedCritChance : Aura.attackerMeleeCritChance),
  };
}

function avoidancePercent(unit: Unit, kind: 'dodge' | 'parry' | 'block'): number {
  return unit instanceof Player ? unit.chances[kind] : CREATURE_PERCENT + unit.auraTotal(Aura[kind]);
}

/** Nobody who is casting or stunned defends, nor parries or blocks from behind, where only creatures dodge. */
export function defenderOf(unit: Unit, attacker: Unit): Defender {
  const isAlert = !unit.cast && !unit.isStunned;
  const isFacing = isAlert && unit.faces(attacker, Math.PI);
  return {
    level: unit.level,
    isPlayer: unit.isPlayer,
    tame: unit.player !== undefined,
    defence: defenceOf(unit),
    dodgePercent: (unit.isPlayer ? isFacing : isAlert) ? avoidancePercent(unit, 'dodge') : 0,
    parryPercent: isFacing ? avoidancePercent(unit, 'parry') : 0,
    blockPercent: isFacing ? avoidancePercent(unit, 'block') : 0,
  };
}

/** What a block takes off a blow. */
export const blockValueOf = (unit: Unit): number =>
  unit instanceof Player ? unit.blockValue : Math.floor(unit.level / 2);
