import { Aura, Dispel, Effect, EffectTarget, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ability, at, cast, chain, Family, family, flat, forms, instant, look, magical, NOBODY, Power, Prevention,
  passive, proc, ranks, shared, single, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const DRUID_SPELLS = [
  ranks('Bared claws', (level, points) => ({
    level, forms: forms(Form.cat), powerType: Power.energy, cost: 30, durationMs: 6000, cooldownMs: 1000,
    attributes: flags(0x40010, 0x20), ...look(1181, 200),
    effects: [aura(Aura.damageDone, SELF, points, { misc: 1 })],
  }), [[5217, 24, 10], [6793, 36, 20], [9845, 48, 30], [9846, 60, 40]]),
  ranks('Bound', (level, points) => ({
    level, forms: forms(Form.cat), powerType: Power.energy, durationMs: 15_000,
    attributes: flags(0x40010, 0x20), ...shared(44, 300_000), ...look(959, 2276),
    effects: [aura(Aura.increaseSpeed, SELF, points)],
  }), [[1850, 26, 50], [9821, 46, 60]]),
  single(2782, 'Break a hex', {
    ...cast, level: 24, school: School.arcane, barredForms: forms(Form.moonkin), costPercent: 10,
    interruptFlags: 8, maxRangeYards: 30, ...family(Family.druid, 0, 4), ...look(236, 186),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 2 })],
  }),
  ranks('Briar coat', (level, cost, points) => ({
    ...cast, level, school: School.nature, forms: forms(Form.moonkin), cost, durationMs: 600_000,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000),
    ...family(Family.druid, 0x100), ...look(53, 201), effects: [aura(Aura.damageShield, FRIEND, points)],
  }), [
    [467, 6, 35, 3], [782, 14, 60, 6], [1075, 24, 105, 9], [8914, 34, 170, 12], [9756, 44, 240, 15],
    [9910, 54, 320, 18],
  ]),
  ranks('Cowing roar', (level, maxLevel, threat, points) => ({
    ...instant, level, maxLevel, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, cost: 100,
    durationMs: 30_000, attributes: flags(0x40010), threat, ...family(Family.druid, 8), ...look(960, 3949),
    effects: [aura(Aura.attackPower, ENEMIES_AROUND, points, { pointsPerLevel: -1, radiusYards: 10 })],
  }), [
    [99, 10, 20, 15, -30], [1735, 20, 30, 25, -50], [9490, 32, 42, 29, -65], [9747, 42, 52, 36, -100],
    [9898, 52, 62, 42, -130],
  ]),
  ranks('Cuff', (level, durationMs) => ({
    ...ability, level, mechanic: Mechanic.stun, damageClass: DamageClass.melee,
    forms: forms(Form.bear, Form.direBear), powerType: Power.rage, cost: 100, durationMs, maxRangeYards: 5,
    attributes: flags(0x40010, 0x8040200), facesTarget: true, ...family(Family.druid, 0x2000),
    ...shared(32, 60_000), ...look(473, 3948), effects: [aura(Aura.stun, ENEMY)],
  }), [[5211, 14, 2000], [6798, 30, 3000], [8983, 46, 4000]]),
  single(5209, 'Daring roar', {
    ...instant, level: 28, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, cost: 150,
    durationMs: 6000, cooldownMs: 600_000, attributes: flags(0x40010, 0x20000, 0x4000000), ...look(957, 748),
    effects: [aura(Aura.taunt, ENEMIES_AROUND, 0, { radiusYards: 10 })],
  }),
  single(8946, 'Draw venom', {
    ...cast, level: 14, school: School.nature, barredForms: forms(Form.moonkin), costPercent: 16,
    interruptFlags: 8, maxRangeYards: 30, ...family(Family.druid, 0, 4), ...look(194, 187),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 4 })],
  }),
  single(2893, 'Drive out venom', {
    ...cast, level: 26, school: School.nature, barredForms: forms(Form.moonkin), costPercent: 16,
    durationMs: 8000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10800),
    ...family(Family.druid, 0, 4), ...look(265, 3885),
    effects: [
      aura(Aura.periodicTrigger, FRIEND, 0, { periodMs: 2000, triggerSpell: 3137 }),
      effect(Effect.dispel, FRIEND, 1, { misc: 4 }),
    ],
  }),
  ranks('Falling star', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.arcane, forms: forms(Form.moonkin), cost, castMs: 3500,
    maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000), facesTarget: true, ...family(Family.druid, 4),
    ...look(1485, 1264),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [2912, 20, 25, 95, 89, 109, 1.2], [8949, 26, 32, 135, 137, 167, 1.6], [8950, 34, 40, 180, 201, 241, 1.9],
    [8951, 42, 48, 230, 280, 334, 2.3], [9875, 50, 56, 275, 362, 428, 2.7], [9876, 58, 64, 315, 445, 525, 3],
    [25298, 60, 66, 340, 496, 584, 3.1],
  ]),
  ranks('Flense', (level, points) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
    cost: 60, globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x40010, 0x8000200, 0x100000),
    facesTarget: true, fromBehind: true, ...family(Family.druid, 0x8000), ...look(147, 3950),
    effects: [
      effect(Effect.weaponDamage, ENEMY, points),
      effect(Effect.weaponPercent, ENEMY, 225),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[5221, 22, 24], [6800, 30, 32], [8992, 38, 44], [9829, 46, 64], [9830, 54, 80]]),
  ranks('Furrow', (level, attributes, points, points2) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
    cost: 40, durationMs: 9000, globalCooldownMs: 1000, maxRangeYards: 5,
    attributes: flags(0x40010, 0x8000200, 0, attributes), facesTarget: true, ...family(Family.druid, 0x1000),
    ...look(494, 750),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points),
      aura(Aura.periodicDamage, ENEMY, points2, { periodMs: 3000, mechanic: Mechanic.bleed }),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[1822, 24, 8, 19, 13], [1823, 34, 0, 28, 19], [1824, 44, 0, 43, 25], [9904, 54, 8, 58, 32]]),
  ranks('Gale', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, forms: forms(Form.moonkin), cost, durationMs: 10_000,
    channelInterruptFlags: 0x7c0c, targetFlags: 0x40, maxRangeYards: 30,
    attributes: flags(0x10000, 0x8c, 0x480000), ...family(Family.druid, 0x400000), ...shared(571, 60_000),
    ...look(220, 4346),
    effects: [
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, pointsPerLevel: perLevel, radiusYards: 8, periodMs: 1000,
      }),
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), -25, {
        aura: Aura.meleeHaste, radiusYards: 8,
      }),
    ],
  }), [[16914, 40, 46, 880, 70, 0.2], [17401, 50, 56, 1180, 100, 0.2], [17402, 60, 66, 1495, 134, 0.3]]),
  ranks('Grasping vines', (level, cost, durationMs, points) => ({
    ...cast, level, school: School.nature, mechanic: Mechanic.root, cost, castMs: 1500, durationMs,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x40018000), proc: proc(0xa22a8, 100),
    ...family(Family.druid, 0x200), ...look(20, 38),
    effects: [
      aura(Aura.root, ENEMY),
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000, bonus: 0.1 }),
    ],
  }), [
    [339, 8, 50, 12000, 5], [1062, 18, 65, 15000, 10], [5195, 28, 80, 18000, 15], [5196, 38, 95, 21000, 20],
    [9852, 48, 110, 24000, 25], [9853, 58, 125, 27000, 30],
  ]),
  ranks('Green bolt', (level, maxLevel, cost, castMs, low, high, perLevel, bonus) => ({
    ...cast, level, maxLevel, school: School.nature, forms: forms(Form.moonkin), cost, castMs, speed: 20,
    maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000), facesTarget: true, ...family(Family.druid, 1),
    ...look(263, 3860),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus })],
  }), [
    [5176, 1, 5, 20, 1500, 12, 14, 0.4, 0], [5177, 6, 12, 35, 1700, 25, 29, 0.6, 0],
    [5178, 14, 20, 55, 2000, 44, 52, 0.8, 0.5714], [5179, 22, 28, 70, 2000, 63, 73, 1, 0.5714],
    [5180, 30, 36, 100, 2000, 101, 115, 1.3, 0.5714], [6780, 38, 44, 125, 2000, 139, 157, 1.6, 0.5714],
    [8905, 46, 52, 155, 2000, 188, 210, 1.8, 0.5714], [9912, 54, 60, 180, 2000, 236, 264, 2.1, 0.5714],
  ]),
  ranks('Green mending', (level, maxLevel, cost, castMs, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, barredForms: forms(Form.moonkin), cost, castMs,
    maxRangeYards: 40, ...family(Family.druid, 0x20), ...look(962, 58),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [5185, 1, 5, 25, 1500, 37, 51, 0.8], [5186, 8, 13, 55, 2000, 88, 112, 1.3],
    [5187, 14, 19, 110, 2500, 195, 243, 1.9], [5188, 20, 25, 185, 3000, 363, 445, 2.7],
    [5189, 26, 31, 270, 3500, 572, 694, 3.5], [6778, 32, 37, 335, 3500, 742, 894, 4],
    [8903, 38, 43, 405, 3500, 936, 1120, 4.5], [9758, 44, 49, 495, 3500, 1199, 1427, 5.2],
    [9888, 50, 55, 600, 3500, 1516, 1796, 5.9], [9889, 56, 61, 720, 3500, 1890, 2230, 6.6],
    [25297, 60, 65, 800, 3500, 2267, 2677, 7.3],
  ]),
  ranks('Heavy paw', (level, threat, points) => ({
    level, damageClass: DamageClass.melee, forms: forms(Form.bear, Form.direBear), powerType: Power.rage,
    cost: 150, prevention: Prevention.pacify, maxRangeYards: 5, attributes: flags(0x414, 0x8000200), threat,
    facesTarget: true, ...family(Family.druid, 0x800), ...look(261, 166),
    effects: [effect(Effect.weaponDamage, ENEMY, points)],
  }), [
    [6807, 10, 59, 18], [6808, 18, 59, 27], [6809, 26, 89, 37], [8972, 34, 118, 49], [9745, 42, 148, 71],
    [9880, 50, 178, 101], [9881, 58, 207, 128],
  ]),
  ranks('Killing bite', (level, low, high, perCombo, chainFactor) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
    cost: 35, globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x40010, 0x100200),
    facesTarget: true, ...family(Family.druid, 0x800000), ...look(1680, 6587),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerCombo: perCombo, chainFactor })],
  }), [
    [22568, 32, 14, 30, 36, 0], [22827, 40, 20, 44, 59, 1.5], [22828, 48, 30, 70, 92, 2.0],
    [22829, 56, 45, 95, 128, 2.5], [31018, 60, 52, 112, 147, 2.7],
  ]),
  single(20719, 'Land on all fours', {
    ...passive, level: 40, forms: forms(Form.cat), attributes: flags(0x40050), ...look(1658),
    effects: [aura(Aura.safeFall, SELF, 17)],
  }),
  ranks('Lull', (level, cost, durationMs) => ({
    ...cast, level, school: School.nature, mechanic: Mechanic.sleep, forms: forms(Form.moonkin), cost,
    castMs: 1500, durationMs, auraInterruptFlags: 2, dispel: Dispel.magic, targetTypes: 3, maxRangeYards: 30,
    attributes: flags(0x40110000, 0x40000, 0x80000), ...family(Family.druid, 0x1000000), ...look(44, 4999),
    effects: [aura(Aura.stun, ENEMY)],
  }), [[2637, 18, 90, 20000], [18657, 38, 120, 30000], [18658, 58, 150, 40000]]),
  ranks('New shoots', (level, maxLevel, cost, low, high, perLevel, points) => ({
    ...cast, level, maxLevel, school: School.nature, barredForms: forms(Form.moonkin), cost, castMs: 2000,
    durationMs: 21_000, dispel: Dispel.magic, maxRangeYards: 40, ...family(Family.druid, 0x40),
    ...look(197, 58),
    effects: [
      effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel }),
      aura(Aura.periodicHeal, FRIEND, points, { periodMs: 3000 }),
    ],
  }), [
    [8936, 12, 17, 120, 84, 98, 1.8, 14], [8938, 18, 23, 205, 164, 188, 2.5, 25],
    [8939, 24, 29, 280, 240, 274, 3.1, 37], [8940, 30, 35, 350, 318, 360, 3.6, 49],
    [8941, 36, 41, 420, 405, 457, 4.1, 61], [9750, 42, 47, 510, 511, 575, 4.7, 78],
    [9856, 48, 53, 615, 646, 724, 5.3, 98], [9857, 54, 59, 740, 809, 905, 6, 123],
    [9858, 60, 65, 880, 1003, 1119, 6.8, 152],
  ]),
  single(22812, 'Oaken skin', {
    ...cast, level: 44, school: School.nature, costPercent: 15, durationMs: 15_000, cooldownMs: 60_000,
    interruptFlags: 8, dispel: Dispel.magic, ...family(Family.druid), ...look(689, 6662),
    effects: [
      aura(Aura.resistPushBack, SELF, 100, { misc: 127 }),
      flat(SpellModifier.castTime, 1000, [0x1000265, 0], { slot: 2 }),
    ],
  }),
  ranks('Pale flame', (level, maxLevel, cost, durationMs, points, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.arcane, forms: forms(Form.moonkin), cost, durationMs,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000),
    facesTarget: true, ...family(Family.druid, 2), ...look(225, 1263),
    effects: [
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000, bonus: 0.13 }),
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.1515 }),
    ],
  }), [
    [8921, 4, 9, 25, 9000, 4, 7, 9, 0.5], [8924, 10, 15, 50, 12000, 8, 13, 17, 0.8],
    [8925, 16, 21, 75, 12000, 13, 25, 31, 1.1], [8926, 22, 27, 105, 12000, 20, 40, 48, 1.4],
    [8927, 28, 33, 150, 12000, 31, 61, 73, 1.8], [8928, 34, 39, 190, 12000, 41, 81, 97, 2.1],
    [8929, 40, 45, 235, 12000, 53, 105, 125, 2.4], [9833, 46, 51, 280, 12000, 66, 130, 154, 2.7],
    [9834, 52, 57, 325, 12000, 80, 157, 185, 3], [9835, 58, 63, 375, 12000, 96, 189, 221, 3.3],
  ]),
  ranks('Rage into health', (level, points) => ({
    ...ability, level, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, durationMs: 10_000,
    attributes: flags(0x40010), ...family(Family.druid), ...shared(1011, 180_000), ...look(50, 249),
    effects: [aura(Aura.periodicTrigger, SELF, points, { periodMs: 1000 })],
  }), [[22842, 36, 10], [22895, 46, 15], [22896, 56, 20]]),
  single(5229, 'Rising anger', {
    level: 12, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, durationMs: 10_000,
    cooldownMs: 60_000, attributes: flags(0x40110), ...family(Family.druid, 0x80000), ...look(961, 249),
    effects: [
      aura(Aura.periodicEnergize, SELF, 20, { periodMs: 1000, misc: 1 }),
      effect(Effect.dummy, NOBODY, -75),
      aura(Aura.interruptRegen, SELF),
    ],
  }),
  ranks('Rising sap', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.nature, barredForms: forms(Form.moonkin), cost,
    durationMs: 12_000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 40,
    ...family(Family.druid, 0x10), ...look(64, 32),
    effects: [aura(Aura.periodicHeal, FRIEND, points, { periodMs: 3000 })],
  }), [
    [774, 4, 9, 25, 8], [1058, 10, 15, 40, 14], [1430, 16, 21, 75, 29], [2090, 22, 27, 105, 45],
    [2091, 28, 33, 135, 61], [3627, 34, 39, 160, 76], [8910, 40, 45, 195, 97], [9839, 46, 51, 235, 122],
    [9840, 52, 57, 280, 152], [9841, 58, 63, 335, 189], [25299, 60, 65, 360, 222],
  ]),
  ranks('Savage', (level, points) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
    cost: 60, globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x260010, 0x8000200, 0x100000),
    facesTarget: true, fromBehind: true, ...family(Family.druid, 0x10000), ...look(1531, 2275),
    effects: [
      effect(Effect.weaponDamage, ENEMY, points, { multiplier: 1 }),
      effect(Effect.weaponPercent, ENEMY, 350),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[6785, 32, 42], [6787, 42, 62], [9866, 50, 78], [9867, 58, 98]]),
  chain(
    single(1082, 'Scratch', {
      ...ability, level: 20, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
      cost: 45, globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x40010, 0x8000200),
      facesTarget: true, ...family(Family.druid, 0x1000), ...look(262, 3882),
      effects: [effect(Effect.weaponDamage, ENEMY, 27), effect(Effect.comboPoints, ENEMY, 1)],
    }),
    variants('Scratch', (level, points) => ({
      ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.cat), powerType: Power.energy,
      cost: 45, globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x40010, 0x8000200),
      proc: proc(0x14, 40), facesTarget: true, ...family(Family.druid, 0x1000), ...look(262, 3882),
      effects: [effect(Effect.weaponDamage, ENEMY, points), effect(Effect.comboPoints, ENEMY, 1)],
    }), [[3029, 28, 39], [5201, 38, 57], [9849, 48, 88], [9850, 58, 115]]),
  ),
  ranks('Second spring', (level, reagent, points, misc) => ({
    ...cast, level, school: School.nature, barredForms: forms(Form.moonkin), costPercent: 85, castMs: 2000,
    targetFlags: 0x8000, maxRangeYards: 30, attributes: flags(0x10000, 0x20000, 0, 0x10),
    reagents: [{ id: reagent, count: 1 }], ...family(Family.druid, 0x11000000), ...shared(26, 1_800_000),
    ...look(24, 344), effects: [effect(Effect.resurrectFlat, NOBODY, points, { misc })],
  }), [
    [20484, 20, 17034, 400, 700], [20739, 30, 17035, 750, 1200], [20742, 40, 17036, 1100, 1700],
    [20747, 50, 17037, 1600, 2200], [20748, 60, 17038, 2200, 2800],
  ]),
  ranks('Shape of a bear', (level, maxLevel, barredForms, visual, misc) => ({
    ...passive, level, maxLevel, barredForms, costPercent: 55, globalCooldownMs: 1500,
    attributes: flags(0x50010, 0x8000), ...family(Family.druid, 0x40000000), ...look(107, visual),
    effects: [aura(Aura.shapeshift, SELF, 0, { misc }), aura(Aura.mechanicImmunity, SELF, 0, { misc: 17 })],
  }), [[5487, 10, 40, 0, 653, 5], [9634, 40, 70, 0x40000000, 4227, 8]]),
  single(768, 'Shape of a cat', {
    ...passive, level: 20, barredForms: forms(Form.moonkin), costPercent: 55, globalCooldownMs: 1500,
    attributes: flags(0x50010, 0x8000), ...family(Family.druid, 0x80000000), ...look(493, 4228),
    effects: [
      aura(Aura.shapeshift, SELF, 0, { misc: Form.cat }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 17 }),
      aura(Aura.periodicTrigger, SELF, 0, { periodMs: 5000 }),
    ],
  }),
  single(783, 'Shape of a runner', {
    ...passive, level: 30, barredForms: forms(Form.moonkin), costPercent: 20, auraInterruptFlags: 0x80,
    globalCooldownMs: 1500, attributes: flags(0x58010, 0x8000), ...family(Family.druid, 0x20000000),
    ...look(1476, 4228),
    effects: [
      aura(Aura.shapeshift, SELF, 0, { misc: Form.travel }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 17 }),
    ],
  }),
  single(1066, 'Shape of a seal', {
    ...passive, level: 16, barredForms: forms(Form.moonkin), costPercent: 20, auraInterruptFlags: 0x100,
    globalCooldownMs: 1500, attributes: flags(0x50010, 0x28000), ...family(Family.druid, 0x20000000),
    ...look(1475, 775),
    effects: [
      aura(Aura.shapeshift, SELF, 0, { misc: Form.aquatic }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 17 }),
    ],
  }),
  ranks('Shrink back', (level, maxLevel, points) => ({
    ...ability, level, maxLevel, damageClass: DamageClass.melee, forms: forms(Form.cat),
    powerType: Power.energy, cost: 20, globalCooldownMs: 1000, maxRangeYards: 5,
    attributes: flags(0x40010, 0x8000000, 0x4000000), facesTarget: true, ...shared(84, 10_000),
    ...look(958, 3883), effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: -1 })],
  }), [[8998, 28, 38, -240], [9000, 40, 50, -390], [9892, 52, 62, -600]]),
  single(6795, 'Snarl', {
    ...magical, level: 10, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, durationMs: 3000,
    maxRangeYards: 5, attributes: flags(0x40010, 0x20000, 0x4000000), ...family(Family.druid, 0, 8),
    ...shared(82, 10_000), ...look(201, 1563),
    effects: [effect(Effect.taunt, ENEMY), aura(Aura.taunt, ENEMY)],
  }),
  ranks('Spring', (level, triggered) => ({
    ...ability, level, mechanic: Mechanic.stun, damageClass: DamageClass.melee, forms: forms(Form.cat),
    powerType: Power.energy, cost: 50, durationMs: 2000, globalCooldownMs: 1000, maxRangeYards: 5,
    attributes: flags(0x260010, 0x18000200, 0x100000), facesTarget: true, fromBehind: true,
    ...family(Family.druid, 0x20000), ...look(495, 3942),
    effects: [
      aura(Aura.stun, ENEMY),
      effect(Effect.trigger, ENEMY, 0, { triggerSpell: triggered }),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[9005, 36, 9007], [9823, 46, 9824], [9827, 56, 9826]]),
  ranks('Stalk', (level, maxLevel, points, points2) => ({
    ...passive, level, maxLevel, forms: forms(Form.cat), powerType: Power.energy, auraInterruptFlags: 0x3c07,
    dispel: 5, attributes: flags(0x1a140010, 0x10, 0x200000), ...family(Family.druid, 0x4000),
    ...shared(38, 10_000), ...look(103, 184),
    effects: [
      aura(Aura.stealth, SELF, points, { pointsPerLevel: 5 }),
      aura(Aura.decreaseSpeed, SELF, points2),
    ],
  }), [[5215, 20, 39, 100, -40], [6783, 40, 59, 200, -35], [9913, 60, 79, 300, -30]]),
  ranks('Still grove', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, barredForms: forms(Form.moonkin), cost,
    durationMs: 10_000, channelInterruptFlags: 0x7c0c, attributes: flags(0x10000, 0x40),
    ...family(Family.druid, 0x80), ...shared(46, 300_000), ...look(100, 1283),
    effects: [
      effect(Effect.partyAura, SELF, points, {
        aura: Aura.periodicHeal, pointsPerLevel: perLevel, radiusYards: 20, periodMs: 2000,
      }),
    ],
  }), [
    [740, 30, 36, 375, 94, 0.6], [8918, 40, 46, 505, 138, 0.7], [9862, 50, 56, 695, 205, 0.9],
    [9863, 60, 66, 925, 294, 1],
  ]),
  ranks('Tear open', (level, mechanic, points, perCombo) => ({
    ...ability, level, mechanic, damageClass: DamageClass.melee, forms: forms(Form.cat),
    powerType: Power.energy, cost: 30, durationMs: 12_000, globalCooldownMs: 1000, maxRangeYards: 5,
    attributes: flags(0x40010, 0x100200), facesTarget: true, ...family(Family.druid, 0x800000),
    ...look(108, 3941),
    effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000, pointsPerCombo: perCombo })],
  }), [
    [1079, 20, 15, 3, 4], [9492, 28, 0, 4, 7], [9493, 36, 0, 6, 9], [9752, 44, 0, 9, 14],
    [9894, 52, 0, 12, 20], [9896, 60, 15, 17, 28],
  ]),
  ranks('Telltale glow', (level, cost, points) => ({
    ...cast, level, school: School.nature, forms: forms(Form.moonkin), cost, durationMs: 40_000,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x18000, 0x80000),
    threat: 108, ...family(Family.druid, 0x400), ...look(109, 192),
    effects: [
      aura(Aura.resistance, ENEMY, points, { misc: 1 }),
      aura(Aura.dispelImmunity, ENEMY, 0, { misc: 6 }),
      aura(Aura.dispelImmunity, ENEMY, 0, { misc: 5 }),
    ],
  }), [[770, 18, 55, -175], [778, 30, 75, -285], [9749, 42, 95, -395], [9907, 54, 115, -505]]),
  single(29166, 'Wellspring', {
    ...instant, level: 40, school: School.nature, barredForms: forms(Form.moonkin), costPercent: 5,
    durationMs: 20_000, cooldownMs: 360_000, dispel: Dispel.magic, maxRangeYards: 30, ...family(Family.druid),
    ...look(62, 3884),
    effects: [aura(Aura.manaWhileCasting, FRIEND, 100), aura(Aura.powerRegenerationPercent, FRIEND, 400)],
  }),
  ranks('Wide paw', (level, points) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.bear, Form.direBear),
    powerType: Power.rage, cost: 200, category: 85, maxRangeYards: 5,
    attributes: flags(0x40010, 0x200, 0x1000), facesTarget: true, ...family(Family.druid, 0x800),
    ...look(1562, 189), effects: [effect(Effect.schoolDamage, ENEMY, points, { chainTargets: 3 })],
  }), [[779, 16, 18], [780, 24, 25], [769, 34, 36], [9754, 44, 60], [9908, 54, 83]]),
  chain(
    single(1126, 'Woodland sign', {
      ...cast, level: 1, school: School.nature, barredForms: forms(Form.moonkin), cost: 20,
      durationMs: 1_800_000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30,
      attributes: flags(0x10000, 0x20000), proc: proc(1, 101), ...family(Family.druid, 0x40000),
      ...look(123, 212), effects: [aura(Aura.resistance, FRIEND, 25, { misc: 1, multiplier: 1 })],
    }),
    variants('Woodland sign', (level, cost, points, points2, multiplier) => ({
      ...cast, level, school: School.nature, barredForms: forms(Form.moonkin), cost, durationMs: 1_800_000,
      interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x20000),
      proc: proc(1, 101), ...family(Family.druid, 0x40000), ...look(123, 212),
      effects: [
        aura(Aura.resistance, FRIEND, points, { misc: 1, multiplier: 1 }),
        aura(Aura.attribute, FRIEND, points2, { misc: -1, multiplier }),
      ],
    }), [[5232, 10, 50, 65, 2, 1], [6756, 20, 100, 105, 4, 0]]),
    variants('Woodland sign', (level, cost, points, points2, points3) => ({
      ...cast, level, school: School.nature, barredForms: forms(Form.moonkin), cost, durationMs: 1_800_000,
      interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x20000),
      proc: proc(1, 101), ...family(Family.druid, 0x40000), ...look(123, 212),
      effects: [
        aura(Aura.resistance, FRIEND, points, { misc: 1, multiplier: 1 }),
        aura(Aura.attribute, FRIEND, points2, { misc: -1 }),
        aura(Aura.exclusiveResistance, FRIEND, points3, { misc: 126 }),
      ],
    }), [
      [5234, 30, 160, 150, 6, 5], [8907, 40, 240, 195, 8, 10], [9884, 50, 340, 240, 10, 15],
      [9885, 60, 445, 285, 12, 20],
    ]),
  ),
  ranks('Woodland sign for all', (level, cost, reagent, points, points2, points3) => ({
    ...cast, level, school: School.nature, barredForms: forms(Form.moonkin), cost, durationMs: 3_600_000,
    interruptFlags: 8, dispel: Dispel.magic, targetFlags: 0x100, maxRangeYards: 40,
    attributes: flags(0x10000, 0x20000), reagents: [{ id: reagent, count: 1 }], proc: proc(1, 101),
    ...family(Family.druid, 0x40000), ...look(123, 212),
    effects: [
      aura(Aura.resistance, at(EffectTarget.friendAndParty), points, {
        radiusYards: 100, misc: 1, multiplier: 1,
      }),
      aura(Aura.attribute, at(EffectTarget.friendAndParty), points2, { radiusYards: 100, misc: -1 }),
      aura(Aura.exclusiveResistance, at(EffectTarget.friendAndParty), points3, {
        radiusYards: 100, misc: 126,
      }),
    ],
  }), [[21849, 50, 900, 17021, 240, 10, 15], [21850, 60, 1200, 17026, 285, 12, 20]]),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const DRUID_EFFECTS = [
  single(3137, 'Drive out venom', {
    level: 26, school: School.nature, attributes: flags(0x180), ...look(265),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 4 })],
  }),
  variants('Fleet cat', (forms, points) => ({
    ...passive, level: 8, forms, powerType: Power.energy, attributes: flags(0x80), ...family(Family.druid),
    ...look(493), effects: [aura(Aura.dodge, SELF, points)],
  }), [[24864, 0, 4], [24867, 1, 2]]),
  single(24932, 'Head of the herd', {
    forms: forms(Form.cat, Form.bear, Form.direBear), durationMs: -1, ...family(Family.druid), ...look(312),
    effects: [effect(Effect.partyAura, SELF, 3, { aura: Aura.critical, radiusYards: 45 })],
  }),
  single(22839, 'Oaken skin', {
    level: 44, school: School.nature, durationMs: 15_000, attributes: flags(0x10180), ...family(Family.druid),
    ...look(689),
    effects: [aura(Aura.meleeHaste, SELF, -25), aura(Aura.damageTakenPercent, SELF, -20, { misc: 1 })],
  }),
  single(22845, 'Rage into health', {
    attributes: flags(0x40010, 0, 0x10000000), ...look(50, 6661), effects: [effect(Effect.heal, SELF, 1)],
  }),
  single(17057, 'Ready shapes', {
    ...magical, durationMs: 3000, attributes: flags(0, 0x10000000), ...look(238),
    effects: [effect(Effect.energize, SELF, 100, { misc: 1 }), aura(Aura.interruptRegen, SELF)],
  }),
  single(17099, 'Ready shapes', {
    ...look(210), effects: [effect(Effect.energize, SELF, 40, { misc: 3 })],
  }),
  single(25503, 'Rising anger', {
    level: 12, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, durationMs: 10_000,
    attributes: flags(0x40190), ...family(Family.druid, 0x80000), ...look(961),
    effects: [aura(Aura.resistancePercent, SELF, -26, { misc: 1, slot: 1 })],
  }),
  single(1178, 'Shape of a bear', {
    ...passive, level: 10, maxLevel: 40, school: School.nature, forms: forms(Form.bear),
    attributes: flags(0x50), ...look(107),
    effects: [
      aura(Aura.baseResistancePercent, SELF, 180, { misc: 1 }),
      aura(Aura.maxHealth, SELF, 20, { pointsPerLevel: 18 }),
      aura(Aura.attackPower, SELF, 30, { pointsPerLevel: 3 }),
    ],
  }),
  single(21178, 'Shape of a bear', {
    ...passive, level: 1, school: School.nature, ...family(Family.druid, 0x2000000), ...look(107),
    effects: [aura(Aura.threat, SELF, 30, { misc: 127 })],
  }),
  single(3025, 'Shape of a cat', {
    ...passive, level: 20, school: School.nature, forms: forms(Form.cat), attributes: flags(0xd0),
    ...family(Family.druid, 0x8000000), ...look(493),
    effects: [
      aura(Aura.attackPower, SELF, 40, { pointsPerLevel: 2 }),
      aura(Aura.threat, SELF, -29, { misc: 127 }),
    ],
  }),
  single(9635, 'Shape of a great bear', {
    ...passive, level: 40, maxLevel: 70, school: School.nature, forms: forms(Form.direBear),
    attributes: flags(0x50), ...look(107),
    effects: [
      aura(Aura.baseResistancePercent, SELF, 360, { misc: 1 }),
      aura(Aura.maxHealth, SELF, 600, { pointsPerLevel: 32 }),
      aura(Aura.attackPower, SELF, 120, { pointsPerLevel: 3 }),
    ],
  }),
  single(5419, 'Shape of a runner', {
    ...passive, level: 30, maxLevel: 200, school: School.nature, attributes: flags(0x50), ...look(1476),
    effects: [aura(Aura.increaseSpeed, SELF, 40)],
  }),
  single(5421, 'Shape of a seal', {
    ...passive, level: 16, maxLevel: 36, school: School.nature, forms: forms(Form.aquatic),
    attributes: flags(0x50), ...family(Family.druid), ...look(1475),
    effects: [aura(Aura.swimSpeed, SELF, 50), aura(Aura.waterBreathing, SELF)],
  }),
  single(24905, 'Shape of an owl', {
    ...passive, level: 40, maxLevel: 70, school: School.nature, forms: forms(Form.moonkin),
    attributes: flags(0x50), ...look(111),
    effects: [aura(Aura.baseResistancePercent, SELF, 360, { misc: 1 })],
  }),
  single(9033, 'Slip bonds', {
    level: 1, globalCooldownMs: 1500, attributes: flags(0x40190, 0x10000000, 0, 0x40000),
    ...family(Family.druid, 0x4000000), ...look(263), effects: [effect(Effect.script, SELF)],
  }),
  ranks("Spring's wound", (level, points) => ({
    level, mechanic: Mechanic.bleed, powerType: Power.energy, durationMs: 18_000, maxRangeYards: 5,
    ...look(495), effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [[9007, 36, 15], [9824, 46, 20], [9826, 56, 25]]),
  variants('Wild blood', (forms, misc) => ({
    ...passive, forms, attributes: flags(0x190), ...look(240),
    effects: [aura(Aura.totalAttributePercent, SELF, 0, { misc })],
  }), [[24899, 0x90, 2], [24900, 1, 0]]),
].flat();

export const DRUID_COURSES: Course[] = [
  [1, 1126, 5231, 10], [4, 774, 1428, 100], [4, 8921, 8922, 100], [6, 467, 1420, 100], [6, 5177, 5181, 100],
  [8, 339, 1435, 200], [8, 5186, 5190, 200], [10, 99, 1736, 300], [10, 1058, 1429, 300],
  [10, 5232, 5233, 300], [10, 5487, 45007, 300], [10, 6795, 6796, 300], [10, 6807, 6810, 300],
  [10, 8924, 8930, 300], [12, 5229, 5228, 800], [12, 8936, 8937, 800], [14, 782, 1421, 900],
  [14, 5178, 5182, 900], [14, 5187, 5192, 900], [14, 5211, 5212, 900], [14, 8946, 8947, 900],
  [16, 779, 3139, 1800], [16, 1066, 1446, 1800], [16, 1430, 1431, 1800], [16, 8925, 8931, 1800],
  [18, 770, 1414, 1900], [18, 1062, 1436, 1900], [18, 2637, 5299, 1900], [18, 6808, 6811, 1900],
  [18, 8938, 8942, 1900], [18, 16810, 5230, 95], [20, 768, 499, 2000], [20, 1079, 1445, 2000],
  [20, 1082, 1448, 2000], [20, 1735, 1737, 2000], [20, 2912, 2914, 2000], [20, 5188, 5193, 2000],
  [20, 5215, 5216, 2000], [20, 6756, 5235, 2000], [20, 20484, 20485, 2000], [22, 2090, 2092, 3000],
  [22, 5179, 5183, 3000], [22, 5221, 5222, 3000], [22, 8926, 8932, 3000], [24, 780, 1432, 4000],
  [24, 1075, 1422, 4000], [24, 1822, 1827, 4000], [24, 2782, 2788, 4000], [24, 5217, 5218, 4000],
  [24, 8939, 8943, 4000], [26, 1850, 1151, 4500], [26, 2893, 2897, 4500], [26, 5189, 5194, 4500],
  [26, 6809, 6812, 4500], [26, 8949, 8952, 4500], [28, 2091, 2093, 5000], [28, 3029, 3030, 5000],
  [28, 5195, 2919, 5000], [28, 5209, 5210, 5000], [28, 8927, 8933, 5000], [28, 8998, 8999, 5000],
  [28, 9492, 9494, 5000], [28, 16811, 17373, 250], [30, 740, 1439, 6000], [30, 778, 1415, 6000],
  [30, 783, 1441, 6000], [30, 5180, 5184, 6000], [30, 5234, 6782, 6000], [30, 6798, 6799, 6000],
  [30, 6800, 6801, 6000], [30, 8940, 8944, 6000], [30, 17390, 3739, 300], [30, 20739, 20744, 6000],
  [30, 24974, 24978, 300], [32, 6778, 6779, 8000], [32, 6785, 6786, 8000], [32, 9490, 9491, 8000],
  [32, 22568, 22569, 8000], [34, 769, 1433, 10000], [34, 1823, 1828, 10000], [34, 3627, 3628, 10000],
  [34, 8914, 8915, 10000], [34, 8928, 8934, 10000], [34, 8950, 8953, 10000], [34, 8972, 8973, 10000],
  [36, 6793, 6794, 11000], [36, 8941, 8945, 11000], [36, 9005, 9006, 11000], [36, 9493, 9495, 11000],
  [36, 22842, 22894, 11000], [38, 5196, 2920, 12000], [38, 5201, 5203, 12000], [38, 6780, 6781, 12000],
  [38, 8903, 8904, 12000], [38, 8992, 8993, 12000], [38, 16812, 17374, 600], [38, 18657, 18659, 12000],
  [40, 6783, 6784, 14000], [40, 8907, 8908, 14000], [40, 8910, 8911, 14000], [40, 8918, 8920, 14000],
  [40, 8929, 8935, 14000], [40, 9000, 9001, 14000], [40, 9634, 11594, 14000], [40, 16914, 24922, 14000],
  [40, 20719, 20722, 14000], [40, 20742, 20745, 14000], [40, 22827, 22830, 14000], [40, 24975, 24979, 700],
  [40, 29166, 29167, 14000], [42, 6787, 6790, 16000], [42, 8951, 8954, 16000], [42, 9745, 9746, 16000],
  [42, 9747, 9748, 16000], [42, 9749, 1416, 16000], [42, 9750, 9751, 16000], [42, 17391, 17396, 800],
  [44, 1824, 1829, 18000], [44, 9752, 9753, 18000], [44, 9754, 9755, 18000], [44, 9756, 9757, 18000],
  [44, 9758, 9759, 18000], [44, 22812, 22826, 18000], [46, 8905, 8906, 20000], [46, 8983, 8984, 20000],
  [46, 9821, 9822, 20000], [46, 9823, 9825, 20000], [46, 9829, 9831, 20000], [46, 9833, 9836, 20000],
  [46, 9839, 9842, 20000], [46, 22895, 22897, 20000], [48, 9845, 9847, 22000], [48, 9849, 5204, 22000],
  [48, 9852, 9854, 22000], [48, 9856, 9859, 22000], [48, 16813, 17375, 1100], [48, 22828, 22831, 22000],
  [50, 9862, 9864, 23000], [50, 9866, 9868, 23000], [50, 9875, 9877, 23000], [50, 9880, 9882, 23000],
  [50, 9884, 9886, 23000], [50, 9888, 9890, 23000], [50, 17401, 16915, 23000], [50, 20747, 20749, 23000],
  [50, 24976, 24980, 1150], [52, 9834, 9837, 26000], [52, 9840, 9843, 26000], [52, 9892, 9893, 26000],
  [52, 9894, 9895, 26000], [52, 9898, 9899, 26000], [54, 9830, 9832, 28000], [54, 9857, 9860, 28000],
  [54, 9904, 9905, 28000], [54, 9907, 2889, 28000], [54, 9908, 9909, 28000], [54, 9910, 10343, 28000],
  [54, 9912, 9911, 28000], [54, 17392, 17397, 1400], [56, 9827, 9828, 30000], [56, 9889, 9891, 30000],
  [56, 22829, 22832, 30000], [56, 22896, 22898, 30000], [58, 9835, 9838, 32000], [58, 9841, 9844, 32000],
  [58, 9850, 9851, 32000], [58, 9853, 9855, 32000], [58, 9867, 9869, 32000], [58, 9876, 9878, 32000],
  [58, 9881, 9883, 32000], [58, 17329, 17376, 1600], [58, 18658, 18660, 32000], [60, 9846, 9848, 34000],
  [60, 9858, 9861, 34000], [60, 9863, 9865, 34000], [60, 9885, 9887, 34000], [60, 9896, 9897, 34000],
  [60, 9913, 9914, 34000], [60, 17402, 17406, 34000], [60, 20748, 20750, 34000], [60, 24977, 24981, 1700],
];
