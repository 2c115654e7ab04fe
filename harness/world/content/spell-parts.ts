import type { Range } from '../../../src/atlas/content.ts';
import {
  DamageClass,
  Effect,
  EffectTarget,
  type Spell,
  type SpellEffect,
} from '../../../src/atlas/spells.ts';

export const School = { physical: 0, holy: 1, fire: 2, nature: 3, frost: 4, shadow: 5, arcane: 6 } as const;
export const Mechanic = {
  charm: 1,
  confusion: 2,
  disarm: 3,
  fear: 5,
  root: 7,
  silence: 9,
  sleep: 10,
  snare: 11,
  stun: 12,
  freeze: 13,
  knockout: 14,
  bleed: 15,
  bandage: 16,
  polymorph: 17,
  banish: 18,
  shield: 19,
  shackle: 20,
  mount: 21,
  turn: 23,
  horror: 24,
  invulnerability: 25,
  interrupt: 26,
  daze: 27,
  sap: 30,
} as const;
export { DamageClass };
export const MINUTE_MS = 60_000;
export const MELEE_YARDS = 5;

const GLOBAL_COOLDOWN = 133;

/** As in any atlas, an optional field is absent where it would be 0 or an empty mask. */
function stated<T extends object>(fields: T): Partial<T> {
  const kept: Partial<T> = {};
  for (const name in fields) {
    const value = fields[name];
    if (name === 'proc')
      kept[name] = { flags: 0, percent: 0, charges: 0, ...stated(value as object) } as never;
    else if (name === 'familyBits' ? (value as number[]).some(Boolean) : value) kept[name] = value;
  }
  return kept;
}

type Targets = SpellEffect['targets'];
export const SELF: Targets = [EffectTarget.caster, 0];
export const ENEMY: Targets = [EffectTarget.enemy, 0];
export const FRIEND: Targets = [EffectTarget.friend, 0];
export const ENEMIES_AROUND: Targets = [EffectTarget.casterAsSource, EffectTarget.enemiesAroundSource];

export const maskOf = (ids: number[]): number => ids.reduce((mask, id) => mask | (1 << (id - 1)), 0);

export const effect = (
  kind: number,
  targets: Targets,
  points: number | Range = 0,
  more: Partial<SpellEffect> = {},
): SpellEffect => ({
  kind,
  aura: 0,
  points: typeof points === 'number' ? [points, points] : points,
  pointsPerLevel: 0,
  targets,
  radiusYards: 0,
  periodMs: 0,
  misc: 0,
  item: 0,
  triggerSpell: 0,
  ...stated(more),
});

export const aura = (
  type: number,
  targets: Targets,
  points: number | Range = 0,
  more: Partial<SpellEffect> = {},
): SpellEffect => effect(Effect.applyAura, targets, points, { aura: type, ...more });

export const damage = (points: number | Range, pointsPerLevel = 0): SpellEffect =>
  effect(Effect.schoolDamage, ENEMY, points, { pointsPerLevel });

export const flags = (first: number, second = 0, third = 0, fourth = 0): number[] => [
  first,
  second,
  third,
  fourth,
  0,
];

/** What every spell with a mana cost and a cast bar shares: moving stops it and blows delay it. */
export const magic = (school: number, maxRangeYards: number): Partial<Spell> => ({
  school,
  maxRangeYards,
  damageClass: DamageClass.magic,
  attributes: flags(0x10000),
  globalCooldownMs: 1500,
  interruptFlags: 0xf,
});

export const spell = (id: number, name: string, more: Partial<Spell>): Spell => ({
  id,
  name,
  firstRank: id,
  rank: 1,
  level: 0,
  maxLevel: 0,
  school: School.physical,
  mechanic: 0,
  damageClass: 0,
  attributes: flags(0),
  forms: 0,
  powerType: 0,
  cost: 0,
  costPercent: 0,
  castMs: 0,
  durationMs: 0,
  cooldownMs: 0,
  category: 0,
  categoryCooldownMs: 0,
  globalCooldownMs: 0,
  minRangeYards: 0,
  maxRangeYards: 0,
  speed: 0,
  interruptFlags: 0,
  auraInterruptFlags: 0,
  channelInterruptFlags: 0,
  effects: [],
  // The servers announce no cast that has no visual; and auras that share any other icon displace each other.
  ...(more.icon === undefined && { icon: 1, visual: 1 }),
  ...stated({ globalCooldownCategory: more.globalCooldownMs && GLOBAL_COOLDOWN, ...more }),
});
