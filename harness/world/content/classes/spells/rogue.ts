import { Aura, Dispel, Effect, Form } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, flags, Mechanic, School, SELF } from '../../spell-parts.ts';
import {
  ability, Family, family, forms, look, Power, passive, ranks, shared, single, strike, variants, weapons,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const ROGUE_SPELLS = [
  ranks('Body blow', (level, durationMs, maxDurationMs) => ({
    ...strike, level, mechanic: Mechanic.stun, powerType: Power.energy, cost: 25, durationMs, maxDurationMs,
    globalCooldownMs: 1000, attributes: [0x50010, 0x440200, 0, 0x400, 8], ...family(Family.rogue, 0x200000),
    ...shared(270, 20_000), ...look(499, 679),
    effects: [
      aura(Aura.stun, ENEMY),
      effect(Effect.dummy, SELF),
      aura(Aura.damageTakenPercent, ENEMY, 0, { misc: 127 }),
    ],
  }), [[408, 30, 0, 5000], [8643, 50, 1000, 6000]]),
  ranks('Bolt', (level, points) => ({
    level, powerType: Power.energy, durationMs: 15_000, attributes: flags(0x10010, 0x20),
    ...family(Family.rogue, 0x40), ...shared(44, 300_000), ...look(516, 6),
    effects: [aura(Aura.increaseSpeed, SELF, points)],
  }), [[2983, 10, 50], [8696, 34, 60], [11305, 58, 70]]),
  ranks('Boot', (level, points) => ({
    ...ability, level, damageClass: DamageClass.melee, powerType: Power.energy, cost: 25, durationMs: 5000,
    globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x50010, 0x8000200, 0, 8), facesTarget: true,
    ...family(Family.rogue, 0x10), ...shared(88, 10_000), ...look(246, 90),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points),
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
    ],
  }), [[1766, 12, 15], [1767, 26, 30], [1768, 42, 45], [1769, 58, 80]]),
  ranks('Busy blades', (level, points) => ({
    ...ability, level, powerType: Power.energy, cost: 25, durationMs: 6000, maxDurationMs: 21_000,
    globalCooldownMs: 1000, maxRangeYards: 100, attributes: [0x20050010, 0x400400, 4, 0x50040000, 0x10],
    ...family(Family.rogue, 0x40000), ...look(515, 254),
    effects: [effect(Effect.dummy, ENEMY), aura(Aura.meleeHaste, SELF, points)],
  }), [[5171, 10, 20], [6774, 42, 30]]),
  ranks('Cosh', (level, durationMs) => ({
    ...strike, level, mechanic: Mechanic.knockout, forms: forms(Form.stealth), powerType: Power.energy,
    cost: 65, durationMs, auraInterruptFlags: 2, targetTypes: 0x40, globalCooldownMs: 1000,
    attributes: flags(0x40370010, 0x8040100), ...family(Family.rogue, 0x80), ...look(249, 257),
    effects: [aura(Aura.stun, ENEMY)],
  }), [[6770, 10, 25000], [2070, 28, 35000], [11297, 48, 45000]]),
  ranks('Cut straps', (level, perCombo) => ({
    ...strike, level, powerType: Power.energy, cost: 25, durationMs: 30_000, globalCooldownMs: 1000,
    attributes: [0x50010, 0x100200, 0, 0x400, 8], ...family(Family.rogue, 0x80000), ...look(563, 3441),
    effects: [
      aura(Aura.resistance, ENEMY, 0, { misc: 1, pointsPerCombo: perCombo }),
      effect(Effect.dummy, SELF),
    ],
  }), [[8647, 14, -80], [8649, 26, -145], [8650, 36, -210], [11197, 46, -275], [11198, 56, -340]]),
  single(5277, 'Duck and weave', {
    level: 8, powerType: Power.energy, durationMs: 15_000, attributes: flags(0x10010),
    ...family(Family.rogue, 0x20), ...shared(66, 300_000), ...look(178, 72),
    effects: [aura(Aura.dodge, SELF, 50)],
  }),
  single(2094, 'Dust in the eyes', {
    ...ability, level: 34, school: School.nature, mechanic: Mechanic.confusion,
    damageClass: DamageClass.ranged, powerType: Power.energy, cost: 30, durationMs: 10_000,
    cooldownMs: 300_000, auraInterruptFlags: 2, dispel: Dispel.poison, globalCooldownMs: 1000,
    maxRangeYards: 10, attributes: flags(0x40110010), reagents: [{ id: 5530, count: 1 }],
    ...family(Family.rogue, 0x1000000), ...look(48, 3440),
    effects: [aura(Aura.decreaseSpeed, ENEMY, -60), aura(Aura.confuse, ENEMY)],
  }),
  ranks('Eye poke', (level, points) => ({
    ...strike, level, mechanic: Mechanic.knockout, powerType: Power.energy, cost: 45, durationMs: 4000,
    auraInterruptFlags: 2, globalCooldownMs: 1000, attributes: flags(0x150010, 0x8040000, 0, 0x408),
    ...family(Family.rogue, 8), ...shared(33, 10_000), ...look(245, 256),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points),
      effect(Effect.comboPoints, ENEMY, 1),
      aura(Aura.stun, ENEMY),
    ],
  }), [[1776, 6, 10], [1777, 18, 20], [8629, 32, 32], [11285, 46, 55], [11286, 60, 75]]),
  ranks('False move', (level, maxLevel, points) => ({
    ...ability, level, maxLevel, damageClass: DamageClass.melee, powerType: Power.energy, cost: 20,
    globalCooldownMs: 1000, maxRangeYards: 5, attributes: flags(0x50010, 0x8000000), facesTarget: true,
    ...family(Family.rogue, 0x8000000), ...shared(82, 10_000), ...look(539, 738),
    effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: -1 })],
  }), [
    [1966, 16, 26, -150], [6768, 28, 38, -240], [8637, 40, 50, -390], [11303, 52, 62, -600],
    [25302, 60, 70, -800],
  ]),
  ranks('Gutting cut', (level, low, high, perCombo) => ({
    ...strike, level, powerType: Power.energy, cost: 35, globalCooldownMs: 1000,
    attributes: [0x50010, 0x100200, 0, 0x400, 8], ...family(Family.rogue, 0x820000), ...look(514, 671),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerCombo: perCombo }),
      effect(Effect.dummy, SELF),
    ],
  }), [
    [2098, 1, 1, 5, 5], [6760, 8, 3, 11, 11], [6761, 16, 6, 20, 19], [6762, 24, 10, 30, 31],
    [8623, 32, 15, 45, 45], [8624, 40, 22, 66, 71], [11299, 48, 34, 102, 110], [11300, 56, 48, 144, 151],
    [31016, 60, 54, 162, 170],
  ]),
  ranks('Knife in the back', (level, points) => ({
    ...strike, level, powerType: Power.energy, cost: 60, globalCooldownMs: 1000,
    attributes: flags(0x50010, 0x8000200, 0x100000, 0x400), equipment: weapons(0x8000), fromBehind: true,
    ...family(Family.rogue, 0x800004), ...look(243, 155),
    effects: [
      effect(Effect.normalisedWeaponDamage, ENEMY, points),
      effect(Effect.weaponPercent, ENEMY, 150),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [
    [53, 4, 10], [2589, 12, 20], [2590, 20, 32], [2591, 28, 46], [8721, 36, 60], [11279, 44, 90],
    [11280, 52, 110], [11281, 60, 140], [25300, 60, 150],
  ]),
  single(1833, 'Low blow', {
    ...strike, level: 26, mechanic: Mechanic.stun, forms: forms(Form.stealth), powerType: Power.energy,
    cost: 60, durationMs: 4000, globalCooldownMs: 1000, attributes: flags(0x270010, 0x8040000, 0x100000),
    ...family(Family.rogue, 0x400), ...look(244, 266),
    effects: [aura(Aura.stun, ENEMY), effect(Effect.comboPoints, ENEMY, 2)],
  }),
  single(21184, 'Low profile', {
    ...passive, level: 1, attributes: flags(0x500d0), ...look(250),
    effects: [aura(Aura.threat, SELF, -29, { misc: 127 })],
  }),
  ranks('Slip away', (level, maxLevel, triggered) => ({
    level, maxLevel, powerType: Power.energy, auraInterruptFlags: 0x3c07,
    attributes: flags(0x8150010, 0x20, 2), reagents: [{ id: 5140, count: 1 }], ...family(Family.rogue, 0x800),
    ...shared(39, 300_000), ...look(252, 255),
    effects: [
      effect(Effect.trigger, SELF, 0, { triggerSpell: triggered }),
      effect(Effect.trigger, SELF, 0, { triggerSpell: 18461 }),
      effect(Effect.sanctuary, SELF),
    ],
  }), [[1856, 22, 41, 11327], [1857, 42, 61, 11329]]),
  ranks('Sly cut', (level, category, points) => ({
    ...strike, level, powerType: Power.energy, cost: 45, category, globalCooldownMs: 1000,
    attributes: flags(0x50010, 0x8000200, 0, 0x400), ...family(Family.rogue, 0x800002), ...look(130, 253),
    effects: [effect(Effect.normalisedWeaponDamage, ENEMY, points), effect(Effect.comboPoints, ENEMY, 1)],
  }), [
    [1752, 1, 0, 3], [1757, 6, 0, 6], [1758, 14, 0, 10], [1759, 22, 0, 15], [1760, 30, 40, 22],
    [8621, 38, 40, 33], [11293, 46, 40, 52], [11294, 54, 40, 68],
  ]),
  ranks('Sneak', (level, maxLevel, points, points2) => ({
    ...passive, level, maxLevel, auraInterruptFlags: 0x3c07, dispel: 5,
    attributes: flags(0x1a150010, 0x10, 0x200000), ...family(Family.rogue, 0x400000), ...shared(38, 10_000),
    ...look(250, 184),
    effects: [
      aura(Aura.shapeshift, SELF, 0, { misc: Form.stealth }),
      aura(Aura.stealth, SELF, points, { pointsPerLevel: 5 }),
      aura(Aura.decreaseSpeed, SELF, points2),
    ],
  }), [[1784, 1, 19, 5, -50], [1785, 20, 39, 100, -40], [1786, 40, 59, 200, -35], [1787, 60, 79, 300, -30]]),
  single(1860, 'Soft landing', {
    ...passive, level: 40, attributes: flags(0x40050), ...look(1658),
    effects: [aura(Aura.safeFall, SELF, 17)],
  }),
  ranks('Tear', (level, points, perCombo) => ({
    ...strike, level, mechanic: Mechanic.bleed, powerType: Power.energy, cost: 25, durationMs: 6000,
    maxDurationMs: 16_000, globalCooldownMs: 1000, attributes: [0x50010, 0x100200, 0, 0x400, 8],
    ...family(Family.rogue, 0x100000), ...look(500, 250),
    effects: [
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000, pointsPerCombo: perCombo }),
      effect(Effect.dummy, SELF),
    ],
  }), [
    [1943, 20, 8, 2], [8639, 28, 12, 3], [8640, 36, 18, 4], [11273, 44, 27, 5], [11274, 52, 37, 7],
    [11275, 60, 60, 8],
  ]),
  ranks('Waylay', (level, points) => ({
    ...strike, level, forms: forms(Form.stealth), powerType: Power.energy, cost: 60, globalCooldownMs: 1000,
    attributes: flags(0x270010, 0x8000200, 0x100000, 0x400), equipment: weapons(0x8000), fromBehind: true,
    ...family(Family.rogue, 0x800200), ...look(856, 155),
    effects: [
      effect(Effect.normalisedWeaponDamage, ENEMY, points),
      effect(Effect.weaponPercent, ENEMY, 250),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[8676, 18, 28], [8724, 26, 40], [8725, 34, 50], [11267, 42, 74], [11268, 50, 92], [11269, 58, 116]]),
  ranks('Wire', (level, points) => ({
    ...ability, level, mechanic: Mechanic.bleed, damageClass: DamageClass.melee, forms: forms(Form.stealth),
    powerType: Power.energy, cost: 50, durationMs: 18_000, globalCooldownMs: 1000, maxRangeYards: 5,
    attributes: flags(0x270010, 0x8000200, 0x100000), facesTarget: true, fromBehind: true,
    ...family(Family.rogue, 0x100), ...look(498, 757),
    effects: [
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 }),
      effect(Effect.comboPoints, ENEMY, 1),
    ],
  }), [[703, 14, 24], [8631, 22, 34], [8632, 30, 47], [8633, 38, 59], [11289, 46, 74], [11290, 54, 92]]),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const ROGUE_EFFECTS = [
  variants('Slip away', (level, maxLevel, points) => ({
    level, maxLevel, forms: forms(Form.stealth), powerType: Power.energy, durationMs: 10_000,
    auraInterruptFlags: 0x3c07, dispel: 5, attributes: flags(0xa150110, 0x20, 2),
    ...family(Family.rogue, 0x800), ...look(252, 255),
    effects: [
      aura(Aura.stealth, SELF, points, { pointsPerLevel: 5, slot: 1 }),
      aura(Aura.increaseSpeed, SELF, 0, { slot: 2 }),
    ],
  }), [[11327, 22, 41, 170], [11329, 42, 61, 270]]),
  single(18461, 'Slip free', {
    level: 1, durationMs: 1000, attributes: flags(0x40190, 0x10028000), ...family(Family.druid), ...look(252),
    effects: [
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 7 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 11 }),
    ],
  }),
  single(22482, 'Two at once', {
    level: 1, maxRangeYards: 100, attributes: flags(0x40010, 0, 0x20400080, 0x200), ...look(515, 3136),
    effects: [effect(Effect.schoolDamage, ENEMY)],
  }),
].flat();

export const ROGUE_COURSES: Course[] = [
  [1, 1784, 1789, 10], [4, 53, 2592, 100], [6, 1757, 1762, 100], [6, 1776, 1780, 100], [8, 5277, 5278, 200],
  [8, 6760, 6763, 200], [10, 674, 1424, 300], [10, 2983, 2984, 300], [10, 5171, 5175, 300],
  [10, 6770, 652, 300], [12, 1766, 1771, 800], [12, 2589, 2593, 800], [12, 3127, 3128, 800],
  [14, 703, 6737, 1200], [14, 1758, 1763, 1200], [14, 8647, 8648, 1200], [16, 1966, 6734, 1800],
  [16, 6761, 6764, 1800], [18, 1777, 1781, 2900], [18, 8676, 8678, 2900], [20, 1785, 1790, 3000],
  [20, 1943, 6736, 3000], [20, 2590, 2594, 3000], [22, 1759, 1764, 4000], [22, 1856, 1858, 4000],
  [22, 8631, 8634, 4000], [24, 6762, 6765, 5000], [26, 1767, 1772, 6000], [26, 1833, 1838, 6000],
  [26, 8649, 8651, 6000], [26, 8724, 8727, 6000], [28, 2070, 6771, 8000], [28, 2591, 2595, 8000],
  [28, 6768, 6769, 8000], [28, 8639, 8641, 8000], [30, 408, 6735, 10000], [30, 1760, 1765, 10000],
  [30, 8632, 8635, 10000], [32, 8623, 8625, 12000], [32, 8629, 8630, 12000], [34, 2094, 6505, 14000],
  [34, 8696, 8697, 14000], [34, 8725, 8728, 14000], [36, 8640, 8642, 16000], [36, 8650, 8652, 16000],
  [36, 8721, 8723, 16000], [38, 8621, 8622, 18000], [38, 8633, 8636, 18000], [40, 1786, 1791, 20000],
  [40, 1860, 1862, 20000], [40, 8624, 8626, 20000], [40, 8637, 8638, 20000], [42, 1768, 1773, 27000],
  [42, 1857, 1859, 27000], [42, 6774, 6775, 27000], [42, 11267, 11270, 27000], [44, 11273, 11276, 29000],
  [44, 11279, 11282, 29000], [46, 11197, 11199, 31000], [46, 11285, 11287, 31000], [46, 11289, 11291, 31000],
  [46, 11293, 11295, 31000], [46, 17347, 6185, 7750], [48, 11297, 11298, 33000], [48, 11299, 11301, 33000],
  [50, 8643, 8644, 35000], [50, 11268, 11271, 35000], [52, 11274, 11277, 46000], [52, 11280, 11283, 46000],
  [52, 11303, 11304, 46000], [54, 11290, 11292, 48000], [54, 11294, 11296, 48000], [56, 11198, 11200, 50000],
  [56, 11300, 11302, 50000], [58, 1769, 1774, 52000], [58, 11269, 11272, 52000], [58, 11305, 11318, 52000],
  [58, 17348, 13027, 13000], [60, 1787, 1792, 54000], [60, 11275, 11278, 54000], [60, 11281, 11284, 54000],
  [60, 11286, 11288, 54000],
];
