import { Aura } from '../../../src/atlas/spells.ts';
import { harm, heal, mitigate } from '../combat/damage.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, type AuraPart, removeAuras } from './auras.ts';
import { launch } from './launching.ts';

const FOOD_PERIOD_MS = 5000;

const TICKS: Partial<Record<number, (aura: AppliedAura, part: AuraPart) => void>> = {
  [Aura.periodicDamage]({ bearer, caster, spell }, { points }) {
    if (bearer.evades) return;
    const { damage, absorbed } = mitigate(caster, bearer, points, spell.school, false);
    bearer.broadcast('SMSG_PERIODICAURALOG', {
      target: bearer.guid,
      caster: caster.guid,
      spell: spell.id,
      ticks: [{ kind: 'damage', amount: damage, school: spell.school, absorbed, resisted: 0 }],
    });
    harm(bearer, damage, caster, false);
  },
  [Aura.periodicHeal]({ bearer, caster, spell }, { points }) {
    bearer.broadcast('SMSG_PERIODICAURALOG', {
      target: bearer.guid,
      caster: caster.guid,
      spell: spell.id,
      ticks: [{ kind: 'heal', amount: Math.max(0, points) }],
    });
    heal(bearer, points, caster);
  },
  [Aura.healthRegeneration]: ({ bearer, caster }, { points }) => heal(bearer, points, caster),
  [Aura.periodicTrigger]({ bearer, caster }, { effect }) {
    const spell = caster.world.atlas.find('spells', effect.triggerSpell);
    const target = caster.cast?.channelling ? caster.cast.intent.target : bearer;
    if (spell) launch({ caster, spell, target });
  },
};

function periodOf({ effect }: AuraPart): number {
  const periodMs = effect.periodMs || (effect.aura === Aura.healthRegeneration ? FOOD_PERIOD_MS : 0);
  return periodMs > 0 && TICKS[effect.aura] ? periodMs : Number.POSITIVE_INFINITY;
}

function awaitNext(aura: AppliedAura): void {
  const { clock } = aura.bearer.world;
  const dueAtMs = Math.min(aura.endsAtMs, ...aura.parts.map((part) => part.nextTickAtMs));
  aura.timer?.cancel();
  if (Number.isFinite(dueAtMs)) aura.timer = clock.after(dueAtMs - clock.nowMs, () => runAura(aura));
}

/** Does what is due now. The last tick comes before the end. */
export function runAura(aura: AppliedAura): void {
  const { bearer } = aura;
  const { nowMs } = bearer.world;
  for (const part of aura.parts) {
    if (part.nextTickAtMs > nowMs || !bearer.auras.includes(aura)) continue;
    part.nextTickAtMs += periodOf(part);
    if (bearer.alive) TICKS[part.effect.aura]?.(aura, part);
  }
  if (nowMs >= aura.endsAtMs) removeAuras(bearer, (other) => other === aura);
  else if (bearer.auras.includes(aura)) awaitNext(aura);
}

export const auraTicks: Rules = {
  events: {
    auraApplied(aura) {
      for (const part of aura.parts) part.nextTickAtMs = aura.bearer.world.nowMs + periodOf(part);
      awaitNext(aura);
    },
  },
};
