import { ItemClass } from '../../../src/atlas/content.ts';
import { greyLevel } from '../../../src/atlas/levels.ts';
import {
  Aura,
  appliesAura,
  coversSchool,
  DamageClass,
  Effect,
  hasAttribute,
  isAimedAtEnemy,
  needsTarget,
  type Proc,
  type Spell,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { SpellMiss } from '../../../src/protocol/constants/spells.ts';
import { chance } from '../../../src/runtime/random.ts';
import { type Blow, hasLanded } from '../combat/blows.ts';
import { harm } from '../combat/damage.ts';
import { isImmuneToSchool } from '../combat/mitigation.ts';
import { PHYSICAL, suits, weaponOf } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, type AuraPart, spendCharge } from './auras.ts';
import { trigger } from './launching.ts';
import { affects, isModifier, modified, overlaps } from './modifiers.ts';
import { pointsOf } from './points.ts';
import { dealSpellDamage } from './spell-damage.ts';
import { hasEffect } from './traits.ts';

/** The flags of the one who deals a blow. Those of the one who takes it are twice these. */
const Dealt = {
  swing: 0x4,
  meleeAbility: 0x10,
  shot: 0x40,
  rangedAbility: 0x100,
  helpfulAbility: 0x400,
  harmfulAbility: 0x1000,
  healing: 0x4000,
  harmfulSpell: 0x10000,
  tick: 0x40000,
};
const KILL = 0x2;
const ANY_DAMAGE_TAKEN = 0x100000;
const HANDS = { mainHand: 0x400000, offHand: 0x800000, ranged: 0 };
const HIT = 0x1;
const CRITICAL = 0x2;
const ALWAYS = 0x10000;
const HEALING_TICK = 0x40000;
const OUTCOME_BITS: Record<Blow['outcome'], number> = {
  hit: HIT,
  glancing: HIT,
  crushing: HIT,
  critical: CRITICAL,
  miss: 0x4,
  resist: 0x8,
  dodge: 0x10,
  parry: 0x20,
  block: 0x40,
  evade: 0x80,
  immune: 0x100,
};
/** Of a weapon's own spell that states no chance. */
const WEAPON_PROCS_PER_MINUTE = 1.8;

const heals = (spell: Spell): boolean =>
  hasEffect(spell, Effect.heal) || appliesAura(spell, Aura.periodicHeal);

function dealtFlagsOf({ spell, hand, helpful, periodic, amount }: Blow): number {
  if (!spell) return Dealt.swing;
  if (periodic) return Dealt.tick;
  if (helpful) return amount > 0 || heals(spell) ? Dealt.healing : Dealt.helpfulAbility;
  if (hand === 'ranged')
    return hasAttribute(spell, SpellAttribute.autoRepeat) ? Dealt.shot : Dealt.rangedAbility;
  if (hand) return Dealt.meleeAbility | (hasAttribute(spell, SpellAttribute.nextSwing) ? Dealt.swing : 0);
  return spell.damageClass === DamageClass.magic ? Dealt.harmfulSpell : Dealt.harmfulAbility;
}

function fitsOutcome({ outcomes }: Proc, blow: Blow): boolean {
  if (blow.periodic && blow.helpful) return ((outcomes ?? 0) & HEALING_TICK) !== 0;
  const bits = OUTCOME_BITS[blow.outcome] | (blow.outcome === 'block' && blow.amount > 0 ? HIT : 0);
  return ((outcomes || HIT | CRITICAL) & (bits | ALWAYS)) !== 0;
}

function fitsSpell({ parts }: AppliedAura, proc: Proc, { spell }: Blow): boolean {
  if (proc.schools && !coversSchool(spell?.school ?? PHYSICAL)(proc.schools)) return false;
  if (!spell) return !proc.familyBits;
  if (proc.family && proc.family !== spell.family) return false;
  const bits =
    proc.familyBits ?? parts.find((part) => !isModifier(part) && part.effect.affects)?.effect.affects;
  return !bits || overlaps(bits, spell.familyBits);
}

/** What an aura has let off sets off no more, but for the few spells that are marked. */
const mayFollow = ({ bearer, spell }: AppliedAura, blow: Blow): boolean =>
  !blow.spell ||
  ((blow.spell !== spell || !!blow.periodic) &&
    (!(bearer.isProcing && blow.triggered) ||
      hasAttribute(spell, SpellAttribute.procsFromProcs) ||
      hasAttribute(blow.spell, SpellAttribute.notAProc)));

const perMinutePercent = (unit: Unit, blow: Blow, perMinute: number): number =>
  (weaponOf(unit, blow.hand ?? 'mainHand').swingMs * perMinute) / 600;

function passesRoll(aura: AppliedAura, proc: Proc, blow: Blow): boolean {
  const { bearer, spell } = aura;
  const base =
    proc.perMinute && blow.attacker === bearer
      ? perMinutePercent(bearer, blow, proc.perMinute)
      : proc.percent;
  const percent = modified(bearer, spell, SpellModifier.chance, base);
  return percent >= 100 || chance(bearer.world.random, percent / 100);
}

function setOff(aura: AppliedAura, proc: Proc, blow: Blow): void {
  const { bearer, spell } = aura;
  const { nowMs, spellTables } = bearer.world;
  const script = spellTables.scripts.get(spell.firstRank);
  if (!aura.active || nowMs < aura.procReadyAtMs || script?.mayProc?.(aura, blow) === false) return;
  if (!passesRoll(aura, proc, blow)) return;
  aura.procReadyAtMs = nowMs + (proc.cooldownMs ?? 0);
  const wasProcing = bearer.isProcing;
  bearer.isProcing = true;
  for (const part of aura.parts) {
    if (script?.proc) script.proc(aura, part, blow);
    else
      for (const handler of spellTables.auras.get(part.effect.aura) ?? []) handler.proc?.(aura, part, blow);
  }
  bearer.isProcing = wasProcing;
  spendCharge(aura);
}

/** A modifier's charges go with the casts that it helps, and not with blows. */
function runProcs(unit: Unit, flags: number, blow: Blow): void {
  const index = unit.auraIndex;
  if (!index || !(index.procFlags & flags) || !unit.alive) return;
  for (const aura of index.procs) {
    const { proc, equipment } = aura.spell;
    if (!proc || !(proc.flags & flags) || (aura.charges > 0 && aura.parts.some(isModifier))) continue;
    if (flags !== KILL && !(fitsOutcome(proc, blow) && fitsSpell(aura, proc, blow) && mayFollow(aura, blow)))
      continue;
    const needsWeapon = unit === blow.attacker && blow.hand && equipment?.class === ItemClass.weapon;
    if (needsWeapon && !suits(aura.spell, weaponOf(unit, blow.hand ?? 'mainHand').item)) continue;
    setOff(aura, proc, blow);
  }
}

export const otherPartyOf = ({ bearer }: AppliedAura, { attacker, victim }: Blow): Unit =>
  attacker === bearer ? victim : attacker;

/** What harms goes to the other party, and so does what helps if it follows from healing. */
function letOff(aura: AppliedAura, { effect }: AuraPart, blow: Blow): void {
  const { bearer, spell } = aura;
  const next = bearer.world.atlas.find('spells', effect.triggerSpell);
  if (!next) return;
  const isForOther = isAimedAtEnemy(next) || (blow.helpful && next.effects.some(needsTarget));
  trigger(bearer, next.id, isForOther ? otherPartyOf(aura, blow) : bearer, { triggeredBy: spell });
}

function prick({ attacker, victim }: Blow): void {
  for (const { aura, points } of victim.partsOf(Aura.damageShield)) {
    const { school } = aura.spell;
    if (!attacker.alive || isImmuneToSchool(attacker, school)) continue;
    victim.broadcast('SMSG_SPELLDAMAGESHIELD', {
      bearer: victim.guid,
      attacker: attacker.guid,
      damage: points,
      school,
    });
    harm(attacker, points, victim, false, aura.spell);
  }
}

function runWeaponSpells(blow: Blow): void {
  const { attacker, victim, hand } = blow;
  if (!hand || !attacker.isPlayer || blow.triggered) return;
  for (const id of weaponOf(attacker, hand).item?.hitSpells ?? []) {
    const stated = attacker.world.atlas.find('spells', id)?.proc?.percent ?? 0;
    const percent =
      stated > 0 && stated <= 100 ? stated : perMinutePercent(attacker, blow, WEAPON_PROCS_PER_MINUTE);
    if (chance(attacker.world.random, percent / 100)) trigger(attacker, id, victim);
  }
}

export const procs: Rules = {
  spells: {
    auras: {
      [Aura.procSpell]: { proc: letOff },
      [Aura.procDamage]: {
        proc(aura, { points, effect }, blow) {
          const { bearer: caster, spell } = aura;
          const target = otherPartyOf(aura, blow);
          if (target.alive)
            dealSpellDamage({ caster, target, spell, effects: [effect], factor: 1 }, points, effect);
        },
      },
    },
  },
  events: {
    struck(blow) {
      const { attacker, victim, hand, helpful, amount } = blow;
      const flags = dealtFlagsOf(blow);
      // The victim's come first, so that what the blow puts on it keeps all its charges.
      if (victim !== attacker)
        runProcs(victim, (flags << 1) | (amount > 0 && !helpful ? ANY_DAMAGE_TAKEN : 0), blow);
      runProcs(attacker, flags | (hand ? HANDS[hand] : 0), blow);
      if (!hand || !hasLanded(blow)) return;
      runWeaponSpells(blow);
      if (hand !== 'ranged') prick(blow);
    },
    died(victim, attacker) {
      if (attacker && victim.level > greyLevel(attacker.level) && !victim.owner)
        runProcs(attacker, KILL, { attacker, victim, outcome: 'hit', amount: 0 });
    },
    spellLanded({ caster, target, spell, intent }, miss) {
      if (miss !== SpellMiss.none || (target === caster && isAimedAtEnemy(spell))) return;
      for (const part of caster.partsOf(Aura.targetTrigger)) {
        if (!affects(part, spell)) continue;
        const percent = pointsOf(caster, part.aura.spell, part.effect, intent?.comboPoints);
        if (chance(caster.world.random, percent / 100))
          trigger(caster, part.effect.triggerSpell, target, { triggeredBy: part.aura.spell });
      }
    },
  },
};
