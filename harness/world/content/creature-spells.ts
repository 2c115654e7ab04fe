import type { CreatureCast, Range } from '../../../src/atlas/content.ts';
import { Aura, Dispel, Effect, EffectTarget, Prevention, type Spell } from '../../../src/atlas/spells.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { usualDamage, usualMana } from './creature-figures.ts';
import {
  aura,
  DamageClass,
  damage,
  ENEMY,
  effect,
  FRIEND,
  MELEE_YARDS,
  Mechanic,
  MINUTE_MS,
  magic,
  School,
  spell,
} from './spell-parts.ts';

/** Above every id that the game uses, and within the 16 bits that some packets give a spell. */
export const CreatureSpell = {
  ember: 40001,
  chill: 40002,
  web: 40003,
  butt: 40004,
  venom: 40005,
  mend: 40006,
  curse: 40007,
  ache: 40008,
  blaze: 40009,
  rot: 40010,
} as const;
export type Trick = keyof typeof CreatureSpell;

const LOWEST_LEVEL = 4;
const IDS_PER_LEVEL = 20;
const FIRST_CAST_MS = 3000;
const PAUSE_MS = [3000, 8000];
const TICK = { periodMs: 3000 };
const PHYSICAL = { misc: 1 };

/** Magic that an interrupt or a silence stops. */
const spoken = (school: number, yards: number): Partial<Spell> => ({
  ...magic(school, yards),
  prevention: Prevention.silence,
});

export const blow: Partial<Spell> = { damageClass: DamageClass.melee, maxRangeYards: MELEE_YARDS };

/** Points as so many swings of a creature of the level, and a cost as a share of its usual mana. */
interface Scale {
  swings: (count: number) => number;
  about: (count: number) => Range;
  mana: (share: number) => number;
}

/** The same at every level. */
const FIXED: Partial<Record<Trick, Spell>> = {
  web: spell(CreatureSpell.web, 'Sticky thread', {
    school: School.nature,
    damageClass: DamageClass.magic,
    mechanic: Mechanic.root,
    maxRangeYards: 20,
    cooldownMs: 25_000,
    durationMs: 5000,
    effects: [aura(Aura.root, ENEMY)],
  }),
  // Points are the upward speed and misc the horizontal one, in tenths of a yard a second.
  butt: spell(CreatureSpell.butt, 'Head butt', {
    ...blow,
    cooldownMs: 20_000,
    effects: [effect(Effect.knockBack, ENEMY, 60, { misc: 90 })],
  }),
};

/** At level 20 these are as strong as the game's usual spells of the kind. */
const GROWING: Partial<Record<Trick, (scale: Scale) => Partial<Spell>>> = {
  ember: ({ about, mana }) => ({
    name: 'Thrown ember',
    ...spoken(School.fire, 30),
    cost: mana(0.18),
    castMs: 3000,
    speed: 24,
    effects: [damage(about(2.2))],
  }),
  chill: ({ about, mana }) => ({
    name: 'Numbing wind',
    ...spoken(School.frost, 30),
    dispel: Dispel.magic,
    cost: mana(0.18),
    castMs: 2500,
    cooldownMs: 10_000,
    durationMs: 5000,
    effects: [aura(Aura.decreaseSpeed, ENEMY, -50), damage(about(1.65))],
  }),
  venom: ({ swings }) => ({
    name: 'Foul bite',
    ...blow,
    school: School.nature,
    dispel: Dispel.poison,
    cooldownMs: 20_000,
    durationMs: 12_000,
    effects: [aura(Aura.periodicDamage, ENEMY, swings(0.4), TICK)],
  }),
  mend: ({ about, mana }) => ({
    name: 'Poultice',
    ...spoken(School.nature, 40),
    cost: mana(0.3),
    castMs: 3000,
    cooldownMs: 15_000,
    effects: [effect(Effect.heal, FRIEND, about(7.5))],
  }),
  curse: ({ swings, mana }) => ({
    name: 'Ill wish',
    ...spoken(School.shadow, 30),
    dispel: Dispel.curse,
    cost: mana(0.4),
    cooldownMs: 30_000,
    durationMs: 2 * MINUTE_MS,
    effects: [aura(Aura.damageDone, ENEMY, -swings(0.3), PHYSICAL)],
  }),
  ache: ({ swings, mana }) => ({
    name: 'Gnawing ache',
    ...spoken(School.shadow, 30),
    dispel: Dispel.magic,
    cost: mana(0.19),
    cooldownMs: 20_000,
    durationMs: 18_000,
    effects: [aura(Aura.periodicDamage, ENEMY, swings(0.7), TICK)],
  }),
  blaze: ({ swings, mana }) => ({
    name: 'Burning pitch',
    ...spoken(School.fire, 30),
    targetFlags: TargetFlag.destination,
    cost: mana(0.6),
    castMs: 2000,
    cooldownMs: 25_000,
    durationMs: 9000,
    effects: [
      effect(Effect.groundAura, [EffectTarget.enemiesOnGround, 0], swings(1.7), {
        aura: Aura.periodicDamage,
        radiusYards: 8,
        ...TICK,
      }),
    ],
  }),
  rot: ({ swings }) => ({
    name: 'Festering scratch',
    ...blow,
    school: School.nature,
    dispel: Dispel.disease,
    cooldownMs: 30_000,
    durationMs: 5 * MINUTE_MS,
    effects: [aura(Aura.damageTaken, ENEMY, swings(0.12), PHYSICAL)],
  }),
};

/** A spell has an id for each level, since CMaNGOS does not let a creature's spell grow. */
export function creatureSpell(trick: Trick, level: number): Spell {
  const swings = (count: number): number => Math.max(1, Math.round(count * usualDamage(level)));
  const scale: Scale = {
    swings,
    about: (count) => [swings(0.85 * count), swings(1.15 * count)],
    mana: (share) => Math.round(share * usualMana(level)),
  };
  const id = CreatureSpell[trick] + IDS_PER_LEVEL * (level - LOWEST_LEVEL);
  return FIXED[trick] ?? spell(id, trick, { ...GROWING[trick]?.(scale) });
}

/** In whole seconds, as vMaNGOS counts them. */
export function castOf({ id, castMs, cooldownMs, effects }: Spell): CreatureCast {
  const [least, most] = PAUSE_MS.map((ms) => 1000 * Math.ceil(Math.max(cooldownMs, castMs + ms) / 1000));
  const repeatMs: Range = [least, most];
  return effects[0].kind === Effect.heal
    ? { spell: id, when: 'friendHurt', target: 'friend', firstMs: [0, 0], repeatMs }
    : { spell: id, when: 'fighting', target: 'victim', firstMs: [0, FIRST_CAST_MS], repeatMs };
}
