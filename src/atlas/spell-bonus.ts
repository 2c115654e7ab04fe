import {
  Aura,
  Effect,
  EffectTarget,
  hasAttribute,
  type Spell,
  SpellAttribute,
  type SpellEffect,
} from './spells.ts';

const AREAS: number[] = [
  EffectTarget.enemiesAroundSource,
  EffectTarget.enemiesAroundDestination,
  EffectTarget.enemiesInCone,
  EffectTarget.enemiesOnGround,
  EffectTarget.partyAroundCaster,
  EffectTarget.partyAoeAtSrcLoc,
  EffectTarget.friendAndParty,
  EffectTarget.raidAndClass,
];

export const isAreaEffect = ({ targets }: SpellEffect): boolean =>
  targets.some((kind) => AREAS.includes(kind));

/** A cast this long, or ticks for this long, get all of the caster's bonus. */
const FULL_CAST_MS = 3500;
const FULL_TICKING_MS = 15_000;
const DIRECT: number[] = [
  Effect.schoolDamage,
  Effect.powerDrain,
  Effect.healthLeech,
  Effect.powerBurn,
  Effect.heal,
];
const TICKING: number[] = [Aura.periodicDamage, Aura.periodicHeal, Aura.periodicLeech];
/** Each takes a twentieth off, so many times. */
const SIDE_EFFECTS: Partial<Record<number, number>> = {
  [Aura.dummy]: 1,
  [Aura.decreaseSpeed]: 1,
  [Aura.confuse]: 2,
  [Aura.stun]: 2,
  [Aura.root]: 2,
};

const bounded = (castMs: number): number => Math.min(7000, Math.max(1500, castMs));

/** The servers' rule for the share of spell power that an effect, or one tick of it, gets. */
function shareOf(spell: Spell, effect: SpellEffect): number {
  const { effects, durationMs, castMs } = spell;
  const ticks = effect.periodMs > 0 ? Math.max(1, Math.floor(durationMs / effect.periodMs)) : 0;
  const isChannel = hasAttribute(spell, SpellAttribute.channelled);
  const ofTicking = durationMs / FULL_TICKING_MS;
  const ofCast = bounded(isChannel ? durationMs : castMs) / FULL_CAST_MS;
  let share = (ticks > 0 && !isChannel ? ofTicking : ofCast) / Math.max(1, ticks);
  if (
    effects.some(({ kind }) => DIRECT.includes(kind)) &&
    effects.some(({ aura }) => TICKING.includes(aura))
  ) {
    const overTime = ofTicking / (ofTicking + bounded(castMs) / FULL_CAST_MS);
    share *= ticks > 0 ? overTime : 1 - overTime;
  }
  if (effects.some(isAreaEffect)) share /= 2;
  if (effects.some(({ kind, aura }) => kind === Effect.healthLeech || aura === Aura.periodicLeech))
    share /= 2;
  for (const { aura } of effects) share *= 0.95 ** (SIDE_EFFECTS[aura] ?? 0);
  return share;
}

/** The lesser share of a spell below level 20 included. */
export const defaultCoefficient = (spell: Spell, effect: SpellEffect): number =>
  shareOf(spell, effect) * (spell.level > 0 && spell.level < 20 ? 1 - (20 - spell.level) * 0.0375 : 1);

/** For a server that has no rule of its own, and takes off for a low level by itself. */
export function bonusToList(spell: Spell, effect: SpellEffect): number | undefined {
  const gains = spell.damageClass !== 0 && (DIRECT.includes(effect.kind) || TICKING.includes(effect.aura));
  return effect.bonus ?? (gains ? Math.round(1000 * shareOf(spell, effect)) / 1000 : undefined);
}
