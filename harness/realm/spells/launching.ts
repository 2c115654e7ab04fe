import { EffectTarget, needsTarget, type SpellEffect } from '../../../src/atlas/spells.ts';
import { CastFlag, SpellMiss } from '../../../src/protocol/constants/spells.ts';
import { chance } from '../../../src/runtime/random.ts';
import { rollBlow } from '../combat/blows.ts';
import { DAMAGE_FACTOR, isResisted } from '../combat/formulas.ts';
import { addThreat, mayAttack } from '../combat/threat.ts';
import { COMBAT_REACH_YARDS, Unit } from '../entities/unit.ts';
import { announcementOf, type Intent } from './cast.ts';
import { applyEffects, bestow, type Impact } from './effects.ts';

const DamageClass = { none: 0, magic: 1 };
const SPELL_CRIT_CHANCE = 0.05;
const SPELL_CRIT_FACTOR = 1.5;
/** How far a running creature can be from where it was last settled. */
const UNSETTLED_YARDS = 5;
/** The servers follow any spell of the shield mechanic with a spell that bars the next. */
const SHIELD = { mechanic: 19, aftermath: 6788 };

function targetsOf({ caster, target }: Intent, effect: SpellEffect): Unit[] {
  if (needsTarget(effect)) return target ? [target] : [];
  if (!effect.targets.includes(EffectTarget.enemiesAroundSource)) return [caster];
  const yards = effect.radiusYards + COMBAT_REACH_YARDS;
  return caster.world.grid
    .near(caster, yards + UNSETTLED_YARDS)
    .filter((body) => body instanceof Unit)
    .filter(
      (unit) => mayAttack(caster, unit) && caster.yardsTo(unit) <= yards && caster.hasLineOfSightTo(unit),
    );
}

/** Decides one impact: gives its `SpellMiss`, and makes it critical if it is. */
function roll(impact: Impact): number {
  const { caster, target, spell } = impact;
  const { random } = caster.world;
  const hostile = caster.isPlayer !== target.isPlayer;
  if (hostile && target.evades) return SpellMiss.evade;
  if (target.isImmuneTo(spell)) return SpellMiss.immune;
  if (spell.damageClass === DamageClass.magic) {
    if (hostile && isResisted(random, caster, target)) return SpellMiss.resist;
    if (caster.isPlayer && chance(random, SPELL_CRIT_CHANCE)) impact.factor = SPELL_CRIT_FACTOR;
  } else if (hostile && spell.damageClass !== DamageClass.none) {
    const outcome = rollBlow(caster, target, true);
    if (outcome === 'miss' || outcome === 'dodge' || outcome === 'parry') return SpellMiss[outcome];
    impact.factor = DAMAGE_FACTOR[outcome];
  }
  return SpellMiss.none;
}

function land(impact: Impact, miss: number): void {
  const { caster, target, spell } = impact;
  if (!(target.alive || target === caster) || !target.cell) return;
  if (miss === SpellMiss.evade) caster.record({ kind: 'evadedBlow', target: target.guid });
  addThreat(target, caster, 0);
  if (miss !== SpellMiss.none || target.evades) return;
  applyEffects(impact);
  if (spell.mechanic === SHIELD.mechanic) bestow(target, SHIELD.aftermath);
}

/** Lets go a spell that has been checked and paid for. Says whether it hits all that it was aimed at. */
export function launch(intent: Intent): boolean {
  const { caster, spell } = intent;
  const impacts: Impact[] = [];
  for (const effect of spell.effects) {
    for (const target of targetsOf(intent, effect)) {
      const impact = impacts.find((other) => other.target === target);
      if (impact) impact.effects.push(effect);
      else impacts.push({ caster, target, spell, effects: [effect], factor: 1 });
    }
  }
  const rolls = impacts.map((impact) => ({ impact, target: impact.target.guid, reason: roll(impact) }));
  const hits = rolls.filter(({ reason }) => reason === SpellMiss.none).map(({ target }) => target);
  const misses = rolls.filter(({ reason }) => reason !== SpellMiss.none);
  caster.broadcast('SMSG_SPELL_GO', { ...announcementOf(intent), flags: CastFlag.go, hits, misses });
  for (const { impact, reason } of rolls) {
    const flightMs = spell.speed > 0 ? (1000 * caster.yardsTo(impact.target)) / spell.speed : 0;
    if (flightMs > 0 && Number.isFinite(flightMs))
      caster.world.clock.after(flightMs, () => land(impact, reason));
    else land(impact, reason);
  }
  return misses.length === 0;
}
