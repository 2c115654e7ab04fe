import type { Range } from '../../../src/atlas/content.ts';
import { Aura, Effect, EffectTarget, type Spell, type SpellEffect } from '../../../src/atlas/spells.ts';
import {
  aura,
  DamageClass,
  damage,
  ENEMIES_AROUND,
  ENEMY,
  effect,
  FRIEND,
  flags,
  MELEE_YARDS,
  Mechanic,
  MINUTE_MS,
  magic,
  ranks,
  School,
  SELF,
  spell,
} from './spell-parts.ts';

// Ids, levels, costs and figures are the game's, so that one profile serves here and on an emulator.

const RAGE = 1;
const Stance = { battle: 17, defensive: 18, berserker: 19 } as const;
const Attribute = { stamina: 2, intellect: 3 } as const;
const ARMOR_MASK = 1;
const ALL_SCHOOLS_MASK = 127;
const WEAKENED_SOUL = 6788;
const ARCANE_MISSILE = 7268;

/** The servers know by these that a shield leaves its bearer unable to take another. */
const WARD: Partial<Spell> = { family: 6, familyBits: [1, 0] };

const stances = (...allowed: number[]): number => allowed.reduce((mask, form) => mask | (1 << (form - 1)), 0);
const cooldown = (category: number, seconds: number): Partial<Spell> => ({
  category,
  categoryCooldownMs: seconds * 1000,
});
const growing = (maxLevel: number, castMs = 0, durationMs = 0): Partial<Spell> => ({
  maxLevel,
  castMs,
  ...(durationMs && { durationMs }),
});
const overTime = (points: number, periodMs = 3000): SpellEffect =>
  aura(Aura.periodicDamage, ENEMY, points, { periodMs });
const slow = aura(Aura.decreaseSpeed, ENEMY, -40);
const armor = (points: number): SpellEffect => aura(Aura.resistance, SELF, points, { misc: ARMOR_MASK });
const raise = (misc: number, points: number): SpellEffect => aura(Aura.attribute, FRIEND, points, { misc });
const heal = (points: Range, pointsPerLevel: number): SpellEffect =>
  effect(Effect.heal, FRIEND, points, { pointsPerLevel });
const renew = (points: number): SpellEffect => aura(Aura.periodicHeal, FRIEND, points, { periodMs: 3000 });
const conjure = (item: number): SpellEffect =>
  effect(Effect.createItem, SELF, 2, { item, pointsPerLevel: 2 });
const harderSwing = (points: number): SpellEffect => effect(Effect.weaponDamageNoSchool, ENEMY, points);
const shout = (points: number): SpellEffect =>
  aura(Aura.attackPower, [EffectTarget.partyAroundCaster, 0], points, {
    radiusYards: 20,
    pointsPerLevel: 0.5,
  });
const shield = (points: number, pointsPerLevel: number): SpellEffect =>
  aura(Aura.absorb, [EffectTarget.raidMember, 0], points, { pointsPerLevel, misc: ALL_SCHOOLS_MASK });

const ability: Partial<Spell> = { powerType: RAGE, attributes: flags(0x50010), globalCooldownMs: 1500 };
const strike: Partial<Spell> = { ...ability, damageClass: DamageClass.melee, maxRangeYards: MELEE_YARDS };

export const WARRIOR_SPELLS = [
  ...ranks(
    'Fighting stance',
    { ...ability, ...cooldown(47, 1), attributes: flags(0x9050010), globalCooldownMs: 0, durationMs: -1 },
    [2457, 1, 0, [aura(Aura.shapeshift, SELF, 0, { misc: Stance.battle })]],
  ),
  ...ranks(
    'Heavy swing',
    { ...strike, attributes: flags(0x50014), globalCooldownMs: 0 },
    [78, 1, 150, [harderSwing(11)]],
    [284, 8, 150, [harderSwing(21)]],
  ),
  ...ranks(
    'Rallying shout',
    { ...ability, durationMs: 2 * MINUTE_MS },
    [6673, 1, 100, [shout(15)], growing(11)],
    [5242, 12, 100, [shout(35)], growing(21)],
  ),
  ...ranks(
    'Gash',
    { ...strike, mechanic: Mechanic.bleed, forms: stances(Stance.battle, Stance.defensive) },
    [772, 4, 100, [overTime(5)], { durationMs: 9000 }],
    [6546, 10, 100, [overTime(7)], { durationMs: 12_000 }],
  ),
  ...ranks(
    'Shock wave',
    {
      ...ability,
      ...cooldown(49, 4),
      damageClass: DamageClass.magic,
      forms: stances(Stance.battle),
      durationMs: 10_000,
    },
    [
      6343,
      6,
      200,
      [
        effect(Effect.schoolDamage, ENEMIES_AROUND, 10, { radiusYards: 8 }),
        aura(Aura.meleeHaste, ENEMIES_AROUND, -10, { radiusYards: 8 }),
      ],
    ],
  ),
  ...ranks('Leg cut', { ...strike, forms: stances(Stance.battle, Stance.berserker), durationMs: 15_000 }, [
    1715,
    8,
    100,
    [damage(5), slow],
  ]),
];

export const MAGE_SPELLS = [
  ...ranks(
    'Ball of fire',
    { ...magic(School.fire, 35), speed: 24 },
    [133, 1, 30, [damage([14, 22], 0.6), overTime(1, 2000)], growing(5, 1500, 4000)],
    [143, 6, 45, [damage([31, 45], 0.8), overTime(1, 2000)], growing(10, 2000, 6000)],
    [145, 12, 65, [damage([53, 73], 1), overTime(2, 2000)], growing(16, 2500, 6000)],
  ),
  ...ranks(
    'Coat of frost',
    { ...magic(School.frost, 0), durationMs: 30 * MINUTE_MS },
    [168, 1, 60, [armor(30)]],
    [7300, 10, 110, [armor(110)]],
  ),
  ...ranks(
    'Keen mind',
    { ...magic(School.arcane, 30), durationMs: 30 * MINUTE_MS },
    [1459, 1, 60, [raise(Attribute.intellect, 2)]],
    [1460, 14, 185, [raise(Attribute.intellect, 7)]],
  ),
  ...ranks(
    'Bolt of frost',
    { ...magic(School.frost, 30), speed: 28 },
    [116, 4, 25, [slow, damage([18, 20], 0.5)], growing(8, 1500, 5000)],
    [205, 8, 35, [slow, damage([31, 35], 0.7)], growing(12, 1800, 6000)],
    [837, 14, 50, [slow, damage([51, 57], 0.9)], growing(18, 2200, 6000)],
  ),
  ...ranks(
    'Make water',
    magic(School.arcane, 0),
    [5504, 4, 60, [conjure(5350)], growing(13, 3000)],
    [5505, 10, 105, [conjure(2288)], growing(19, 3000)],
  ),
  ...ranks(
    'Make bread',
    magic(School.arcane, 0),
    [587, 6, 60, [conjure(5349)], growing(15, 3000)],
    [597, 12, 105, [conjure(1113)], growing(21, 3000)],
  ),
  ...ranks(
    'Burst of fire',
    { ...magic(School.fire, 20), ...cooldown(19, 8) },
    [2136, 6, 40, [damage([24, 32], 0.6)], growing(11)],
    [2137, 14, 75, [damage([57, 71], 1)], growing(19)],
  ),
  ...ranks(
    'Volley of sparks',
    { ...magic(School.arcane, 30), attributes: flags(0x10000, 0x4), channelInterruptFlags: 0x7c0c },
    [
      5143,
      8,
      85,
      [
        aura(Aura.periodicTrigger, SELF, 0, { periodMs: 1000, triggerSpell: ARCANE_MISSILE }),
        aura(Aura.dummy, ENEMY),
      ],
      growing(12, 0, 3000),
    ],
  ),
  ...ranks('Ring of ice', { ...magic(School.frost, 0), ...cooldown(35, 25) }, [
    122,
    10,
    55,
    [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [19, 21], { radiusYards: 10, pointsPerLevel: 0.5 }),
      aura(Aura.root, ENEMIES_AROUND, 0, { radiusYards: 10 }),
    ],
    growing(15, 0, 8000),
  ]),
];

export const PRIEST_SPELLS = [
  ...ranks(
    'Holy bolt',
    magic(School.holy, 30),
    [585, 1, 20, [damage([13, 17], 0.5)], growing(6, 1500)],
    [591, 6, 30, [damage([25, 31], 0.6)], growing(11, 2000)],
    [598, 14, 60, [damage([54, 62], 0.9)], growing(19, 2500)],
  ),
  ...ranks(
    'Small heal',
    magic(School.holy, 40),
    [2050, 1, 30, [heal([46, 56], 0.9)], growing(3, 1500)],
    [2052, 4, 45, [heal([71, 85], 1.1)], growing(9, 2000)],
    [2053, 10, 75, [heal([135, 157], 1.6)], growing(15, 2500)],
  ),
  ...ranks(
    'Hardiness',
    { ...magic(School.holy, 30), durationMs: 30 * MINUTE_MS },
    [1243, 1, 60, [raise(Attribute.stamina, 3)]],
    [1244, 12, 155, [raise(Attribute.stamina, 8)]],
  ),
  ...ranks(
    'Lingering pain',
    { ...magic(School.shadow, 30), durationMs: 18_000 },
    [589, 4, 25, [overTime(5)]],
    [594, 10, 50, [overTime(11)]],
  ),
  ...ranks(
    'Holy ward',
    { ...magic(School.holy, 40), ...cooldown(56, 4), ...WARD, mechanic: Mechanic.shield, durationMs: 30_000 },
    [17, 6, 45, [shield(44, 0.8)], growing(11)],
    [592, 12, 80, [shield(88, 1.2)], growing(17)],
  ),
  ...ranks(
    'Slow heal',
    { ...magic(School.holy, 40), durationMs: 15_000 },
    [139, 8, 30, [renew(9)]],
    [6074, 14, 65, [renew(20)]],
  ),
  ...ranks('Shadow blow', { ...magic(School.shadow, 30), ...cooldown(19, 8) }, [
    8092,
    10,
    50,
    [damage([39, 43], 0.6)],
    growing(15, 1500),
  ]),
  ...ranks('Holy armour', { ...magic(School.holy, 0), durationMs: 10 * MINUTE_MS }, [
    588,
    12,
    30,
    [armor(315)],
  ]),
];

/** Set off by the spells above, and never learnt. */
export const TRIGGERED_SPELLS = [
  spell(ARCANE_MISSILE, 'Spark', {
    ...magic(School.arcane, 30),
    ...growing(12),
    globalCooldownMs: 0,
    level: 8,
    speed: 20,
    effects: [damage(24, 0.3)],
  }),
  spell(WEAKENED_SOUL, 'Lately warded', {
    attributes: flags(0x24000000),
    durationMs: 15_000,
    maxRangeYards: 40,
    effects: [aura(Aura.mechanicImmunity, [EffectTarget.any, 0], 0, { misc: Mechanic.shield })],
  }),
];
