import { Aura, SpellModifier } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import type { ServerMessage } from '../../../src/protocol/messages.ts';
import { harm, heal } from '../combat/damage.ts';
import { absorb, dither, isImmuneToSchool, resistedOf } from '../combat/mitigation.ts';
import { addHealingThreat } from '../combat/threat.ts';
import { isPower } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, type AuraPart, type Rolled, removeAura } from './auras.ts';
import { interruptCast } from './interrupting.ts';
import { trigger } from './launching.ts';
import { modified } from './modifiers.ts';
import { multiplierOf } from './points.ts';
import { damageTaken, drain, healingTaken } from './spell-damage.ts';

const POLYMORPH = { mechanic: 17, periodMs: 2000, healedShare: 0.1 };
const RAGE_IN_COMBAT = { periodMs: 3000, points: 10 };

function log(
  { bearer, caster, spell }: AppliedAura,
  tick: ServerMessage<'SMSG_PERIODICAURALOG'>['ticks'][number],
): void {
  bearer.broadcast('SMSG_PERIODICAURALOG', {
    target: bearer.guid,
    caster: caster.guid,
    spell: spell.id,
    ticks: [tick],
  });
}

function report({ bearer, caster, spell }: AppliedAura, amount: number, helpful: boolean): void {
  const blow = {
    attacker: caster,
    victim: bearer,
    spell,
    outcome: 'hit' as const,
    amount,
    helpful,
    periodic: true,
  };
  bearer.world.events.emit('struck', blow);
}

/** Ticks pass armour. Says how much health it took. */
export function hurt(aura: AppliedAura, { points, effect }: Rolled): number {
  const { bearer, caster, spell } = aura;
  const { school } = spell;
  if (bearer.evades || isImmuneToSchool(bearer, school)) return 0;
  const dealt = dither(bearer.world.random, damageTaken({ caster, target: bearer, spell }, points, effect));
  const resisted = resistedOf(caster, bearer, dealt, school, true);
  const absorbed = absorb(caster, bearer, dealt - resisted, school);
  const amount = dealt - resisted - absorbed;
  const taken = Math.min(amount, bearer.health);
  log(aura, { kind: 'damage', amount, school, absorbed, resisted });
  harm(bearer, amount, caster, false, spell);
  if (caster !== bearer) report(aura, amount, false);
  return taken;
}

/** One that costs something each second is paid for in its caster's health. */
function mend(aura: AppliedAura, { points, effect }: AuraPart): void {
  const { bearer, caster, spell } = aura;
  const cost = spell.costPerSecond ?? 0;
  if (cost > 0 && caster.health <= cost) {
    interruptCast(caster);
    return;
  }
  if (cost > 0) caster.health -= cost;
  const amount = dither(bearer.world.random, healingTaken({ caster, target: bearer, spell }, points, effect));
  log(aura, { kind: 'heal', amount });
  heal(bearer, amount, caster, spell);
  report(aura, amount, true);
}

function givePower(
  aura: AppliedAura,
  kind: 'energize' | 'manaPercent',
  powerType: number,
  amount: number,
): void {
  if (!isPower(powerType) || amount < 0) return;
  log(aura, { kind, powerType, amount });
  const { bearer, caster, spell } = aura;
  const before = bearer.power(powerType);
  bearer.addPower(powerType, amount);
  if (powerType !== PowerType.happiness)
    addHealingThreat(caster, bearer, bearer.power(powerType) - before, spell);
}

function statedPeriodMs({ aura, effect }: AuraPart): number {
  if (effect.aura === Aura.transform)
    return aura.spell.mechanic === POLYMORPH.mechanic ? POLYMORPH.periodMs : 0;
  if (effect.aura === Aura.powerRegeneration)
    return effect.misc === PowerType.rage ? RAGE_IN_COMBAT.periodMs : 0;
  return effect.periodMs;
}

function periodOf(part: AuraPart): number {
  const { caster, spell } = part.aura;
  const periodMs = statedPeriodMs(part);
  const { auras, scripts } = caster.world.spellTables;
  const ticks =
    periodMs > 0 &&
    (scripts.get(spell.firstRank)?.tick || auras.get(part.effect.aura)?.some(({ tick }) => tick));
  return ticks
    ? Math.max(1, modified(caster, spell, SpellModifier.period, periodMs))
    : Number.POSITIVE_INFINITY;
}

function awaitTick(aura: AppliedAura): void {
  const { clock } = aura.bearer.world;
  const dueAtMs = aura.parts.reduce((first, part) => Math.min(first, part.nextTickAtMs), aura.endsAtMs);
  aura.timer?.cancel();
  if (aura.active && Number.isFinite(dueAtMs)) aura.timer = clock.after(dueAtMs - clock.nowMs, runAura, aura);
}

/** Does what is due now. The last tick comes before the end. A script's tick takes the place of the usual one. */
export function runAura(aura: AppliedAura): void {
  const { bearer, spell } = aura;
  const { nowMs, spellTables } = bearer.world;
  const script = spellTables.scripts.get(spell.firstRank);
  for (const part of aura.parts) {
    if (part.nextTickAtMs > nowMs || !aura.active) continue;
    part.nextTickAtMs += periodOf(part);
    if (!bearer.alive) continue;
    if (script?.tick) script.tick(aura, part);
    else for (const handler of spellTables.auras.get(part.effect.aura) ?? []) handler.tick?.(aura, part);
  }
  if (nowMs >= aura.endsAtMs) removeAura(aura, 'expired');
  else awaitTick(aura);
}

export const auraTicks: Rules = {
  spells: {
    auras: {
      [Aura.periodicDamage]: { tick: hurt },
      [Aura.periodicHeal]: { tick: mend },
      [Aura.periodicLeech]: {
        tick(aura, part) {
          const { caster, spell } = aura;
          heal(caster, Math.round(hurt(aura, part) * multiplierOf(aura, part.effect)), caster, spell);
        },
      },
      [Aura.periodicHealPercent]: {
        tick(aura, { points }) {
          const amount = Math.floor((aura.bearer.maxHealth * points) / 100);
          log(aura, { kind: 'healPercent', amount });
          heal(aura.bearer, amount, aura.caster, aura.spell);
        },
      },
      [Aura.periodicEnergize]: {
        tick: (aura, { effect, points }) => givePower(aura, 'energize', effect.misc, points),
      },
      [Aura.periodicManaPercent]: {
        tick(aura, { points }) {
          const amount = Math.floor((aura.bearer.maxPower(PowerType.mana) * points) / 100);
          givePower(aura, 'manaPercent', PowerType.mana, amount);
        },
      },
      [Aura.periodicManaLeech]: {
        tick(aura, { effect, points }) {
          const [powerType, gainFactor] = [effect.misc, multiplierOf(aura, effect)];
          const amount = drain(aura.bearer, powerType, points);
          if (amount === 0) return;
          log(aura, { kind: 'manaLeech', powerType, amount, gainFactor });
          aura.caster.addPower(powerType, Math.floor(amount * gainFactor));
        },
      },
      [Aura.powerRegeneration]: {
        tick({ bearer }) {
          if (bearer.inCombat) bearer.addPower(PowerType.rage, RAGE_IN_COMBAT.points);
        },
      },
      [Aura.transform]: {
        tick({ bearer }) {
          bearer.health += Math.floor(bearer.maxHealth * POLYMORPH.healedShare);
        },
      },
      [Aura.periodicTrigger]: {
        tick({ bearer, caster, spell }, { effect }) {
          const channel = caster.cast?.intent.spell === spell ? caster.cast.intent : undefined;
          trigger(caster, effect.triggerSpell, channel?.target ?? bearer, {
            triggeredBy: spell,
            at: channel?.at,
          });
        },
      },
    },
  },
  events: {
    auraApplied(aura) {
      for (const part of aura.parts) part.nextTickAtMs = aura.bearer.world.nowMs + periodOf(part);
      awaitTick(aura);
    },
  },
};
