import { Aura, Dispel, Effect, EffectTarget, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  at, cast, chain, Family, family, forms, instant, look, magical, NOBODY, PET, Power, Prevention, proc, ranks,
  scale, shared, single, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const WARLOCK_SPELLS = [
  ranks('Blood for a demon', (level, cost, costPerSecond, points, multiplier) => ({
    ...cast, level, school: School.shadow, powerType: Power.health, cost, costPerSecond, durationMs: 10_000,
    channelInterruptFlags: 0x7c0c, maxRangeYards: 20, attributes: flags(0x10000, 0x4004, 0x808),
    ...family(Family.warlock, 0x1000000), ...look(153, 163),
    effects: [
      aura(Aura.periodicHeal, PET, points, { periodMs: 1000, multiplier }),
      aura(Aura.healthRegenPercent, SELF, -100),
    ],
  }), [
    [755, 12, 11, 5, 12, 2.2], [3698, 20, 15, 10, 24, 2.25], [3699, 28, 24, 17, 43, 2.42],
    [3700, 36, 39, 24, 64, 2.5], [11693, 44, 45, 33, 89, 2.5], [11694, 52, 62, 42, 119, 2.5],
    [11695, 60, 79, 52, 153, 2.5],
  ]),
  chain(
    single(1454, 'Blood for mana', {
      ...cast, level: 6, maxLevel: 16, school: School.shadow, powerType: Power.health, interruptFlags: 8,
      attributes: flags(0x10000, 0x400, 0x2000000), ...family(Family.warlock, 0x40000), ...look(208, 1225),
      effects: [effect(Effect.dummy, SELF, 20, { pointsPerLevel: 1, radiusYards: 50000 })],
    }),
    variants('Blood for mana', (level, maxLevel, points) => ({
      ...cast, level, maxLevel, school: School.shadow, powerType: Power.health, interruptFlags: 8,
      attributes: flags(0x10000, 0x400, 0x2000000), proc: proc(1, 100), ...family(Family.warlock, 0x40000),
      ...look(208, 1225),
      effects: [effect(Effect.dummy, SELF, points, { pointsPerLevel: 1, radiusYards: 50000 })],
    }), [
      [1455, 16, 26, 65], [1456, 26, 36, 130], [11687, 36, 46, 210], [11688, 46, 56, 300],
      [11689, 56, 66, 420],
    ]),
  ),
  single(5784, 'Call dark steed', {
    ...cast, level: 40, school: School.shadow, mechanic: Mechanic.mount, cost: 100, castMs: 3000,
    durationMs: -1, auraInterruptFlags: 0x80, attributes: flags(0x10118000, 0x20000), ...look(115, 656),
    effects: [
      aura(Aura.mounted, SELF, 0, { misc: 304 }),
      aura(Aura.mountedSpeed, SELF, 60),
      effect(Effect.script, SELF),
    ],
  }),
  single(688, 'Call fire sprite', {
    ...cast, level: 1, school: School.shadow, costPercent: 80, castMs: 10_000, durationMs: -1,
    attributes: flags(0x10000, 0x20001), ...family(Family.warlock, 0x20000000), ...look(215, 4043),
    effects: [effect(Effect.summonPet, at(EffectTarget.locationUnitMinionPosition), 0, { misc: 416 })],
  }),
  single(697, 'Call shade', {
    ...cast, level: 10, school: School.shadow, costPercent: 100, castMs: 10_000, durationMs: -1,
    attributes: flags(0x10000, 0x20001), reagents: [{ id: 6265, count: 1 }],
    ...family(Family.warlock, 0x20000000), ...look(217, 4054),
    effects: [effect(Effect.summonPet, at(EffectTarget.locationUnitMinionPosition), 1, { misc: 1860 })],
  }),
  single(691, 'Call spell hound', {
    ...cast, level: 30, school: School.shadow, costPercent: 100, castMs: 10_000, durationMs: -1,
    attributes: flags(0x10000, 0x20001), reagents: [{ id: 6265, count: 1 }],
    ...family(Family.warlock, 0x20000000), ...look(214, 7313),
    effects: [effect(Effect.summonPet, at(EffectTarget.locationUnitMinionPosition), 1, { misc: 417 })],
  }),
  single(23161, 'Call swift dark steed', {
    ...cast, level: 60, school: School.shadow, mechanic: Mechanic.mount, cost: 150, castMs: 3000,
    durationMs: -1, auraInterruptFlags: 0x80, maxRangeYards: 10, attributes: flags(0x10118000, 0x20000),
    ...look(1715, 656),
    effects: [
      aura(Aura.mounted, SELF, 0, { misc: 14505 }),
      aura(Aura.mountedSpeed, SELF, 100),
      effect(Effect.script, SELF),
    ],
  }),
  single(712, 'Call temptress', {
    ...cast, level: 20, school: School.shadow, costPercent: 100, castMs: 10_000, durationMs: -1,
    attributes: flags(0x10000, 0x20001), reagents: [{ id: 6265, count: 1 }],
    ...family(Family.warlock, 0x20000000), ...look(216, 4055),
    effects: [effect(Effect.summonPet, at(EffectTarget.locationUnitMinionPosition), 1, { misc: 1863 })],
  }),
  ranks('Clutch of horror', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, durationMs: 3000, speed: 24, interruptFlags: 8,
    dispel: Dispel.magic, maxRangeYards: 30, facesTarget: true, ...family(Family.warlock, 0x80000),
    ...shared(633, 120_000), ...look(88, 64),
    effects: [
      effect(Effect.healthLeech, ENEMY, points, { pointsPerLevel: perLevel, multiplier: 1 }),
      aura(Aura.fear, ENEMY, 0, { mechanic: Mechanic.horror }),
    ],
  }), [[6789, 42, 48, 430, 287, 2.2], [17925, 50, 56, 495, 375, 2.6], [17926, 58, 64, 565, 470, 3]]),
  ranks('Dark dart', (level, maxLevel, cost, castMs, low, high, perLevel, multiplier, bonus) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, castMs, speed: 20, maxRangeYards: 30,
    facesTarget: true, ...family(Family.warlock, 1), ...look(213, 64),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, multiplier, bonus }),
    ],
  }), [
    [686, 1, 5, 25, 1700, 12, 16, 0.4, 0, 0], [695, 6, 11, 40, 2200, 23, 29, 0.6, 1, 0],
    [705, 12, 17, 70, 2800, 48, 56, 0.9, 1, 0], [1088, 20, 25, 110, 3000, 86, 98, 1.2, 1, 0.8571],
    [1106, 28, 33, 160, 3000, 142, 162, 1.6, 1, 0.8571], [7641, 36, 41, 210, 3000, 204, 230, 1.9, 1, 0.8571],
    [11659, 44, 49, 265, 3000, 281, 315, 2.3, 1, 0.8571],
    [11660, 52, 57, 315, 3000, 360, 402, 2.6, 1, 0.8571], [11661, 60, 65, 370, 3000, 455, 507, 3, 1, 0.8571],
    [25307, 60, 65, 380, 3000, 482, 538, 3.1, 1, 0.8571],
  ]),
  ranks('Dread wail', (level, maxLevel, cost, durationMs) => ({
    ...cast, level, maxLevel, school: School.shadow, mechanic: Mechanic.fear, cost, castMs: 2000, durationMs,
    dispel: Dispel.magic, maxTargets: 5, attributes: flags(0x40010000, 0x88), proc: proc(0xa22a8, 100),
    ...family(Family.warlock, 0x80000000), ...shared(634, 40_000), ...look(134, 4801),
    effects: [
      aura(Aura.fear, ENEMIES_AROUND, 0, { radiusYards: 10 }),
      aura(Aura.increaseSpeed, ENEMIES_AROUND, 25, { radiusYards: 10 }),
    ],
  }), [[5484, 40, 52, 150, 10000], [17928, 54, 66, 200, 15000]]),
  ranks('Falling embers', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, durationMs: 8000, channelInterruptFlags: 0x7c0c,
    targetFlags: 0x40, maxRangeYards: 30, attributes: flags(0x10000, 0x1000008c, 0x400000),
    ...family(Family.warlock, 0x20), ...look(547, 329),
    effects: [
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, pointsPerLevel: perLevel, radiusYards: 8, periodMs: 2000,
      }),
    ],
  }), [
    [5740, 20, 25, 295, 42, 0.3], [6219, 34, 39, 605, 96, 0.4], [11677, 46, 51, 885, 155, 0.5],
    [11678, 58, 63, 1185, 226, 0.6],
  ]),
  ranks("Fiend's hide", (level, cost, points, points2, points3) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, attributes: flags(0x10000, 0x20000), ...look(89, 130),
    effects: [
      aura(Aura.resistance, SELF, points, { misc: 1 }),
      aura(Aura.resistance, SELF, points2, { misc: 32 }),
      aura(Aura.healthInCombat, SELF, points3),
    ],
  }), [
    [706, 20, 275, 210, 3, 7], [1086, 30, 520, 300, 6, 9], [11733, 40, 800, 390, 9, 11],
    [11734, 50, 1150, 480, 12, 13], [11735, 60, 1580, 570, 15, 15],
  ]),
  ranks("Fiend's skin", (level, cost, points, points2) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, attributes: flags(0x10000, 0x20000), ...look(89, 130),
    effects: [aura(Aura.resistance, SELF, points, { misc: 1 }), aura(Aura.healthInCombat, SELF, points2)],
  }), [[687, 1, 50, 40, 3], [696, 10, 120, 120, 5]]),
  ranks('Hex of darkness', (level, cost, points, points2) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 300_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, ...family(Family.warlock, 0x80000000), ...look(542, 346),
    effects: [
      aura(Aura.resistance, ENEMY, points, { misc: 96 }),
      aura(Aura.damageTakenPercent, ENEMY, points2, { misc: 96 }),
    ],
  }), [[17862, 44, 150, -60, 8], [17937, 56, 200, -75, 10]]),
  ranks('Hex of fire and ice', (level, cost, points, points2) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 300_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, ...family(Family.warlock, 0x80000000), ...look(55, 785),
    effects: [
      aura(Aura.resistance, ENEMY, points, { misc: 20 }),
      aura(Aura.damageTakenPercent, ENEMY, points2, { misc: 20 }),
    ],
  }), [[1490, 32, 100, -45, 6], [11721, 46, 150, -60, 8], [11722, 60, 200, -75, 10]]),
  ranks('Hex of frailty', (level, cost, points) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 120_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, ...family(Family.warlock, 0x8000), ...look(543, 346),
    effects: [aura(Aura.damageDone, ENEMY, points, { misc: 1 })],
  }), [
    [702, 4, 20, -3], [1108, 12, 35, -6], [6205, 22, 70, -10], [7646, 32, 95, -15], [11707, 42, 130, -22],
    [11708, 52, 175, -31],
  ]),
  ranks('Hex of pain', (level, cost, points) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 24_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, attributes: flags(0x10000, 0, 0, 0x80), ...family(Family.warlock, 0x400),
    ...look(544, 824), effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000, bonus: 0.1 })],
  }), [
    [980, 8, 25, 7], [1014, 18, 50, 15], [6217, 28, 90, 27], [11711, 38, 130, 42], [11712, 48, 170, 65],
    [11713, 58, 215, 87],
  ]),
  ranks('Hex of rashness', (level, cost, points, points2) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 120_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, attributes: flags(0x10000, 0x20000), ...family(Family.warlock, 0x80000000),
    ...look(93, 1265),
    effects: [
      aura(Aura.attackPower, ENEMY, points),
      aura(Aura.resistance, ENEMY, points2, { misc: 1 }),
      aura(Aura.preventFleeing, ENEMY),
    ],
  }), [
    [704, 14, 35, 20, -140], [7658, 28, 60, 45, -290], [7659, 42, 90, 65, -465], [11717, 56, 115, 90, -640],
  ]),
  ranks('Hex of stammering', (level, cost, points) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 30_000, interruptFlags: 8, dispel: Dispel.curse,
    maxRangeYards: 30, ...family(Family.warlock, 0x80000000), ...look(692, 339),
    effects: [aura(Aura.castingSpeed, ENEMY, points), aura(Aura.language, ENEMY, 0, { misc: 8 })],
  }), [[1714, 26, 80, -50], [11719, 50, 110, -60]]),
  ranks('Make a life pebble, least', (level, cost, attributes) => ({
    ...cast, level, school: School.shadow, cost, castMs: 3000, attributes: flags(0x10000, attributes),
    reagents: [{ id: 6265, count: 1 }], ...family(Family.warlock, 0x100000), ...look(284, 138),
    effects: [effect(Effect.script, SELF)],
  }), [
    [6201, 10, 95, 0x10020000], [6202, 22, 240, 0x10020000], [5699, 34, 475, 0x20000],
    [11729, 46, 750, 0x20000], [11730, 58, 1120, 0x20000],
  ]),
  ranks('Make a soul keeper, least', (level, item) => ({
    ...cast, level, school: School.shadow, costPercent: 85, castMs: 3000, attributes: flags(0x10000, 0x20000),
    reagents: [{ id: 6265, count: 1 }], ...family(Family.warlock, 0x100000), ...look(92, 138),
    effects: [effect(Effect.createItem, SELF, 1, { item })],
  }), [[693, 18, 5232], [20752, 30, 16892], [20755, 40, 16893], [20756, 50, 16895], [20757, 60, 16896]]),
  single(5697, 'No need of air', {
    ...cast, level: 16, school: School.shadow, cost: 50, durationMs: 600_000, interruptFlags: 8,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x20000), ...look(545, 352),
    effects: [aura(Aura.waterBreathing, FRIEND)],
  }),
  ranks('Pyre', (level, maxLevel, cost, triggered, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, durationMs: 15_000, channelInterruptFlags: 0x7c0c,
    attributes: flags(0x10000, 0x18040), ...family(Family.warlock, 0x40), ...look(937, 5423),
    effects: [
      aura(Aura.periodicTrigger, SELF, 0, { periodMs: 1000, triggerSpell: triggered }),
      aura(Aura.periodicDamage, SELF, points, { pointsPerLevel: perLevel, periodMs: 1000, bonus: 0.0946 }),
      aura(Aura.mechanicImmunity, SELF, 100, { misc: 16 }),
    ],
  }), [
    [1949, 30, 40, 645, 5857, 83, 0.4], [11683, 42, 52, 975, 11681, 139, 0.5],
    [11684, 54, 64, 1300, 11682, 208, 0.7],
  ]),
  ranks('Rot', (level, maxLevel, cost, durationMs, points) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, castMs: 2000, durationMs, dispel: Dispel.magic,
    maxRangeYards: 30, ...family(Family.warlock, 2), ...look(313, 381),
    effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000, bonus: 0.156 })],
  }), [
    [172, 4, 9, 35, 12000, 10], [6222, 14, 19, 55, 15000, 18], [6223, 24, 29, 100, 18000, 37],
    [7648, 34, 39, 160, 18000, 54], [11671, 44, 49, 225, 18000, 81], [11672, 54, 59, 290, 18000, 111],
    [25311, 60, 65, 340, 18000, 137],
  ]),
  ranks('Scald', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 1500, maxRangeYards: 30, facesTarget: true,
    ...family(Family.warlock, 0x100), ...look(816, 945),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [5676, 18, 24, 45, 34, 42, 0.7], [17919, 26, 32, 68, 59, 71, 1], [17920, 34, 40, 91, 86, 104, 1.2],
    [17921, 42, 48, 118, 122, 146, 1.5], [17922, 50, 56, 141, 158, 188, 1.7],
    [17923, 58, 64, 168, 204, 240, 2],
  ]),
  ranks('Screen against shadow', (level, cost, points) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 30_000, interruptFlags: 8, dispel: Dispel.magic,
    ...shared(56, 30_000), ...look(207, 343), effects: [aura(Aura.absorb, SELF, points, { misc: 32 })],
  }), [[6229, 32, 135, 290], [11739, 42, 195, 470], [11740, 52, 255, 675], [28610, 60, 320, 920]]),
  ranks('Set alight', (level, maxLevel, cost, points, points2, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 2000, durationMs: 15_000,
    dispel: Dispel.magic, maxRangeYards: 30, facesTarget: true, ...family(Family.warlock, 4), ...look(31, 46),
    effects: [
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000, bonus: 0.2 }),
      effect(Effect.schoolDamage, ENEMY, points2, { pointsPerLevel: perLevel, bonus: 0.2 }),
    ],
  }), [
    [348, 1, 5, 25, 4, 8, 0.6], [707, 10, 15, 45, 8, 19, 0.9], [1094, 20, 25, 90, 18, 45, 1.5],
    [2941, 30, 35, 155, 33, 90, 2.1], [11665, 40, 45, 220, 51, 134, 2.7], [11667, 50, 55, 295, 73, 192, 3.2],
    [11668, 60, 65, 370, 97, 258, 3.8], [25309, 60, 65, 380, 102, 279, 3.9],
  ]),
  ranks('Shut away', (level, cost, durationMs) => ({
    ...cast, level, school: School.shadow, mechanic: Mechanic.banish, cost, castMs: 1500, durationMs,
    dispel: Dispel.magic, targetTypes: 0xc, maxRangeYards: 30, attributes: flags(0x40010000, 0x10000),
    ...family(Family.warlock), ...look(96, 1305),
    effects: [aura(Aura.stun, ENEMY), aura(Aura.schoolImmunity, ENEMY, 0, { misc: 127 })],
  }), [[710, 28, 100, 20000], [18647, 48, 200, 30000]]),
  ranks('Sip life', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, durationMs: 5000, channelInterruptFlags: 0x7c0c,
    dispel: Dispel.magic, maxRangeYards: 20, attributes: flags(0x10000, 0x4004), facesTarget: true,
    ...family(Family.warlock, 8), ...look(546, 177),
    effects: [aura(Aura.periodicLeech, ENEMY, points, { periodMs: 1000, multiplier: 1 })],
  }), [
    [689, 14, 19, 55, 10], [699, 22, 27, 85, 17], [709, 30, 35, 135, 29], [7651, 38, 43, 185, 41],
    [11699, 46, 51, 240, 55], [11700, 54, 59, 300, 71],
  ]),
  ranks('Sip mana', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, durationMs: 5000, channelInterruptFlags: 0x7c0c,
    dispel: Dispel.magic, maxRangeYards: 20, attributes: flags(0x10000, 0x4004), facesTarget: true,
    ...family(Family.warlock, 0x10), ...look(548, 277),
    effects: [
      aura(Aura.periodicManaLeech, ENEMY, points, {
        pointsPerLevel: perLevel, periodMs: 1000, multiplier: 1,
      }),
    ],
  }), [
    [5138, 24, 29, 95, 42, 0.4], [6226, 34, 39, 155, 68, 0.5], [11703, 44, 49, 225, 99, 0.6],
    [11704, 54, 59, 310, 136, 0.7],
  ]),
  ranks('Sip soul', (level, cost, points) => ({
    ...cast, level, school: School.shadow, cost, durationMs: 15_000, channelInterruptFlags: 0x7c0c,
    maxRangeYards: 30, attributes: flags(0x10001, 0x4024004), proc: proc(2, 0, 1), facesTarget: true,
    ...family(Family.warlock, 0x4000), ...look(113, 788),
    effects: [
      aura(Aura.itemOnDeath, ENEMY, 1, { item: 6265 }),
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000, bonus: 0.4286 }),
      aura(Aura.procSpell, SELF, 0, { triggerSpell: 18371 }),
    ],
  }), [[1120, 10, 55, 11], [8288, 24, 125, 31], [8289, 38, 210, 59], [11675, 52, 290, 91]]),
  ranks('Soul-fed flame', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 6000, speed: 24, maxRangeYards: 30,
    reagents: [{ id: 6265, count: 1 }], facesTarget: true, ...family(Family.warlock, 0x40),
    ...shared(631, 60_000), ...look(184, 2253),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 1.15 })],
  }), [[6353, 48, 54, 305, 623, 783, 2.9], [17924, 56, 62, 335, 703, 881, 3.1]]),
  ranks('Terrify', (level, durationMs) => ({
    ...cast, level, school: School.shadow, mechanic: Mechanic.fear, costPercent: 15, castMs: 1500, durationMs,
    dispel: Dispel.magic, maxRangeYards: 20, attributes: flags(0x40010000), proc: proc(0xa22a8, 100),
    ...family(Family.warlock, 0x80000000), ...look(98, 336),
    effects: [aura(Aura.fear, ENEMY), aura(Aura.increaseSpeed, ENEMY, 25)],
  }), [[5782, 8, 10000], [6213, 32, 15000], [6215, 56, 20000]]),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const WARLOCK_EFFECTS = [
  single(31818, 'Blood for mana', {
    level: 1, school: School.shadow, attributes: flags(0x40000, 0x400, 0x20000000),
    ...family(Family.warlock, 0x40000), ...look(206), effects: [effect(Effect.energize, SELF, 1)],
  }),
  variants('Great life pebble', (points) => ({
    level: 46, damageClass: DamageClass.magic, category: 30, ...family(Family.warlock, 0x10000),
    ...look(284, 240), effects: [effect(Effect.heal, SELF, points)],
  }), [[5723, 800], [23474, 880], [23475, 960]]),
  single(18790, 'Hardy demons', {
    ...magical, school: School.shadow, durationMs: 1_800_000, prevention: Prevention.pacify,
    maxRangeYards: 100, ...family(Family.warlock), ...look(1488, 5792),
    effects: [
      aura(Aura.periodicHealPercent, SELF, 3, { periodMs: 4000 }),
      aura(Aura.classScript, SELF, 1, { misc: 2228, item: 536870912 }),
    ],
  }),
  single(18792, "Hound's legacy", {
    school: School.shadow, durationMs: 1_800_000, maxRangeYards: 100, ...family(Family.warlock),
    ...look(1488, 5789),
    effects: [
      aura(Aura.periodicManaPercent, SELF, 2, { periodMs: 4000 }),
      aura(Aura.classScript, SELF, 1, { misc: 2228, item: 536870912 }),
    ],
  }),
  variants('Kept soul', (level) => ({
    level, school: School.shadow, forms: forms(32), castMs: 3000, durationMs: 1_800_000, interruptFlags: 0xf,
    prevention: Prevention.silence, maxRangeYards: 30, attributes: flags(0, 0x20400, 0x80008, 0x100),
    ...look(92, 99), effects: [aura(Aura.dummy, FRIEND)],
  }), [[20707, 18], [20762, 30], [20763, 40], [20764, 50], [20765, 60]]),
  variants('Largest life pebble', (points) => ({
    level: 58, damageClass: DamageClass.magic, category: 30, ...family(Family.warlock, 0x10000),
    ...look(284, 240), effects: [effect(Effect.heal, SELF, points)],
  }), [[11732, 1200], [23476, 1320], [23477, 1440]]),
  variants('Least life pebble', (points) => ({
    level: 10, damageClass: DamageClass.magic, category: 30, ...family(Family.warlock, 0x10000),
    ...look(284, 5479), effects: [effect(Effect.heal, SELF, points)],
  }), [[6262, 100], [23468, 110], [23469, 120]]),
  variants('Life pebble', (points) => ({
    level: 34, damageClass: DamageClass.magic, category: 30, ...family(Family.warlock, 0x10000),
    ...look(284, 240), effects: [effect(Effect.heal, SELF, points)],
  }), [[5720, 500], [23472, 550], [23473, 600]]),
  variants('Pyre', (level, maxLevel, points, perLevel) => ({
    ...magical, level, maxLevel, school: School.fire, attributes: flags(0, 0x88, 0x20400000),
    ...family(Family.warlock, 0x40), ...look(937, 781),
    effects: [
      effect(Effect.schoolDamage, at(EffectTarget.casterAsDestination, EffectTarget.enemiesAroundDestination), points, {
        pointsPerLevel: perLevel, radiusYards: 10, bonus: 0.1428,
      }),
    ],
  }), [[5857, 30, 40, 83, 0.4], [11681, 42, 52, 139, 0.5], [11682, 54, 64, 208, 0.7]]),
  variants('Return of the soul', (attributes, points, misc) => ({
    level: 1, attributes: flags(0x800000, 0x400, attributes), ...look(1, 99),
    effects: [effect(Effect.selfResurrect, NOBODY, points, { misc })],
  }), [
    [3026, 1, -400, 700], [20758, 0, -750, 1200], [20759, 0, -1100, 1700], [20760, 0, -1600, 2200],
    [20761, 0, -2200, 2800],
  ]),
  variants('Small life pebble', (points) => ({
    level: 22, damageClass: DamageClass.magic, category: 30, ...family(Family.warlock, 0x10000),
    ...look(284, 240), effects: [effect(Effect.heal, SELF, points)],
  }), [[6263, 250], [23470, 275], [23471, 300]]),
  single(18371, "Soul's dregs", {
    school: School.shadow, durationMs: 10_000, dispel: Dispel.magic, ...look(113),
    effects: [aura(Aura.powerRegenerationPercent, SELF, 100), aura(Aura.manaWhileCasting, SELF, 50)],
  }),
  single(18789, "Sprite's legacy", {
    school: School.fire, durationMs: 1_800_000, prevention: Prevention.silence, maxRangeYards: 100,
    ...family(Family.warlock), ...look(1488, 5790),
    effects: [
      aura(Aura.damagePercent, SELF, 15, { misc: 4 }),
      aura(Aura.classScript, SELF, 1, { misc: 2228, item: 536870912 }),
    ],
  }),
  single(18093, 'Stunning embers', {
    ...magical, level: 35, school: School.fire, mechanic: Mechanic.stun, durationMs: 3000,
    maxRangeYards: 50000, attributes: flags(0, 0x88, 4), ...look(1137, 2816),
    effects: [aura(Aura.stun, ENEMY)],
  }),
  single(17941, 'Sudden dark', {
    ...instant, school: School.shadow, durationMs: 10_000, dispel: Dispel.magic, globalCooldownMs: 0,
    ...family(Family.warlock), ...look(164, 5219), effects: [scale(SpellModifier.castTime, -100, [1, 0])],
  }),
  single(18791, "Temptress's legacy", {
    ...magical, school: School.shadow, durationMs: 1_800_000, maxRangeYards: 100, ...family(Family.warlock),
    ...look(1488, 5791),
    effects: [
      aura(Aura.damagePercent, SELF, 15, { misc: 32 }),
      aura(Aura.classScript, SELF, 1, { misc: 2228, item: 536870912 }),
    ],
  }),
].flat();

export const WARLOCK_COURSES: Course[] = [
  [1, 348, 1374, 10], [1, 688, 1366, 10], [4, 172, 6221, 100], [4, 702, 1393, 100], [6, 695, 1381, 100],
  [6, 1454, 1476, 100], [8, 980, 1296, 200], [8, 5782, 5783, 200], [10, 696, 1383, 300], [10, 697, 1385, 300],
  [10, 707, 1375, 300], [10, 1120, 7662, 300], [10, 6201, 6203, 300], [12, 705, 1382, 600],
  [12, 755, 3704, 600], [12, 1108, 1394, 600], [14, 689, 1367, 900], [14, 704, 7650, 900],
  [14, 6222, 6224, 900], [16, 1455, 1477, 1200], [16, 5697, 5698, 1200], [18, 693, 1377, 1500],
  [18, 1014, 1297, 1500], [18, 5676, 2945, 1500], [20, 706, 1384, 2000], [20, 712, 1403, 2000],
  [20, 1088, 1406, 2000], [20, 1094, 1376, 2000], [20, 3698, 3705, 2000], [20, 5740, 5741, 2000],
  [22, 699, 1368, 2500], [22, 6202, 6204, 2500], [22, 6205, 6206, 2500], [24, 5138, 5139, 3000],
  [24, 6223, 6225, 3000], [24, 8288, 8290, 3000], [24, 18867, 18872, 150], [26, 1456, 1478, 4000],
  [26, 1714, 5736, 4000], [26, 17919, 18154, 4000], [28, 710, 7664, 5000], [28, 1106, 1407, 5000],
  [28, 3699, 3706, 5000], [28, 6217, 6218, 5000], [28, 7658, 7660, 5000], [30, 691, 1373, 6000],
  [30, 709, 1369, 6000], [30, 1086, 1404, 6000], [30, 1949, 5709, 6000], [30, 2941, 2942, 6000],
  [30, 20752, 20766, 6000], [32, 1490, 7666, 7000], [32, 6213, 6214, 7000], [32, 6229, 6232, 7000],
  [32, 7646, 7647, 7000], [32, 18868, 18875, 350], [34, 5699, 5700, 8000], [34, 6219, 6220, 8000],
  [34, 6226, 6227, 8000], [34, 7648, 7649, 8000], [34, 17920, 18155, 8000], [36, 3700, 3707, 9000],
  [36, 7641, 7642, 9000], [36, 11687, 11690, 9000], [38, 7651, 7652, 10000], [38, 8289, 8291, 10000],
  [38, 11711, 11714, 10000], [38, 18879, 18927, 500], [40, 5484, 5486, 11000], [40, 5784, 5785, 11000],
  [40, 11665, 11666, 11000], [40, 11733, 11736, 11000], [40, 18869, 18876, 550], [40, 20755, 20767, 11000],
  [42, 6789, 1572, 11000], [42, 7659, 7661, 11000], [42, 11683, 11685, 9900], [42, 11707, 11709, 11000],
  [42, 11739, 11741, 11000], [42, 17921, 18156, 11000], [44, 11659, 11662, 12000], [44, 11671, 11673, 12000],
  [44, 11693, 11696, 12000], [44, 11703, 11705, 12000], [44, 17862, 17865, 12000], [46, 11677, 11679, 13000],
  [46, 11688, 11691, 13000], [46, 11699, 11701, 13000], [46, 11721, 11723, 13000], [46, 11729, 5702, 13000],
  [46, 18647, 18648, 13000], [48, 6353, 1571, 14000], [48, 11712, 11715, 14000], [48, 18870, 18877, 700],
  [48, 18880, 18928, 700], [48, 18930, 18933, 700], [50, 11667, 11669, 15000], [50, 11719, 11720, 15000],
  [50, 11734, 11737, 15000], [50, 17922, 18157, 15000], [50, 17925, 18161, 15000], [50, 18937, 18939, 750],
  [50, 20756, 20768, 15000], [52, 11660, 11663, 18000], [52, 11675, 11676, 18000], [52, 11694, 11697, 18000],
  [52, 11708, 11710, 18000], [52, 11740, 11742, 18000], [54, 11672, 11674, 20000], [54, 11684, 11686, 18000],
  [54, 11700, 11702, 20000], [54, 11704, 11706, 20000], [54, 17928, 18169, 20000], [54, 18931, 18934, 1000],
  [56, 6215, 6216, 22000], [56, 11689, 11692, 22000], [56, 11717, 11718, 22000], [56, 17924, 18160, 22000],
  [56, 17937, 17938, 22000], [56, 18871, 18878, 22000], [58, 11678, 11680, 24000], [58, 11713, 11716, 24000],
  [58, 11730, 11731, 24000], [58, 17923, 18158, 24000], [58, 17926, 18162, 24000], [58, 18881, 18929, 1200],
  [60, 11661, 11664, 26000], [60, 11668, 11670, 26000], [60, 11695, 11698, 26000], [60, 11722, 11724, 26000],
  [60, 11735, 11738, 26000], [60, 18932, 18935, 1300], [60, 18938, 18940, 1300], [60, 20757, 20769, 26000],
  [60, 23161, 45006, 26000],
];
