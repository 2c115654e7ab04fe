import type { Range } from '../../../src/atlas/content.ts';
import { Effect, EffectTarget, type Spell, type SpellEffect } from '../../../src/atlas/spells.ts';

export const School = { physical: 0, holy: 1, fire: 2, nature: 3, frost: 4, shadow: 5, arcane: 6 } as const;
export const Mechanic = { root: 7, snare: 11, bleed: 15, shield: 19 } as const;
export const DamageClass = { magic: 1, melee: 2 } as const;
export const MINUTE_MS = 60_000;
export const MELEE_YARDS = 5;

type Targets = SpellEffect['targets'];
export const SELF: Targets = [EffectTarget.caster, 0];
export const ENEMY: Targets = [EffectTarget.enemy, 0];
export const FRIEND: Targets = [EffectTarget.friend, 0];
export const ENEMIES_AROUND: Targets = [EffectTarget.casterAsSource, EffectTarget.enemiesAroundSource];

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
  ...more,
});

export const aura = (
  type: number,
  targets: Targets,
  points = 0,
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
  ...more,
});

type Rank = [id: number, level: number, cost: number, effects: SpellEffect[], more?: Partial<Spell>];

export const ranks = (name: string, shared: Partial<Spell>, ...rows: Rank[]): Spell[] =>
  rows.map(([id, level, cost, effects, more], i) =>
    spell(id, name, { ...shared, firstRank: rows[0][0], rank: i + 1, level, cost, effects, ...more }),
  );
