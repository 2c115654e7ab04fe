import { Aura, Dispel, Effect, EffectTarget, Form } from '../../../../../src/atlas/spells.ts';
import {
  aura, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ANYONE, at, cast, Family, family, forms, instant, look, NOBODY, passive, proc, ranks, shared, single,
  variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const PRIEST_SPELLS = [
  ranks('Bind the dead', (level, cost, durationMs) => ({
    ...cast, level, school: School.holy, mechanic: Mechanic.shackle, forms: forms(Form.shadow), cost,
    castMs: 1500, durationMs, auraInterruptFlags: 2, dispel: Dispel.magic, targetTypes: 0x20,
    maxRangeYards: 30, attributes: flags(0x40110000, 0x40000, 0x80000), ...family(Family.priest, 0x40000000),
    ...look(27, 1507), effects: [aura(Aura.stun, ENEMY, 1)],
  }), [[9484, 20, 90, 30000], [9485, 40, 120, 40000], [10955, 60, 150, 50000]]),
  ranks('Chastise', (level, maxLevel, cost, castMs, low, high, perLevel, bonus) => ({
    ...cast, level, maxLevel, school: School.holy, barredForms: forms(Form.shadow), cost, castMs,
    maxRangeYards: 30, facesTarget: true, ...family(Family.priest, 0x80), ...look(237, 128),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus })],
  }), [
    [585, 1, 6, 20, 1500, 13, 17, 0.5, 0], [591, 6, 11, 30, 2000, 25, 31, 0.6, 0],
    [598, 14, 19, 60, 2500, 54, 62, 0.9, 0.714], [984, 22, 27, 95, 2500, 91, 105, 1.3, 0.714],
    [1004, 30, 35, 140, 2500, 150, 170, 1.6, 0.714], [6060, 38, 43, 185, 2500, 212, 240, 2, 0.714],
    [10933, 46, 51, 230, 2500, 287, 323, 2.3, 0.714], [10934, 54, 59, 280, 2500, 371, 415, 2.7, 0.714],
  ]),
  single(552, 'Drive out sickness', {
    ...cast, level: 32, school: School.holy, barredForms: forms(Form.shadow), costPercent: 15,
    durationMs: 20_000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30,
    attributes: flags(0x50800, 0x8000), ...family(Family.priest, 0x80000000, 1), ...look(264, 377),
    effects: [
      aura(Aura.periodicTrigger, FRIEND, 0, { periodMs: 5000, triggerSpell: 10872 }),
      effect(Effect.dispel, FRIEND, 1, { misc: 3 }),
    ],
  }),
  ranks('Go unnoticed', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.shadow, forms: forms(Form.shadow), cost, durationMs: 10_000,
    interruptFlags: 8, dispel: Dispel.magic, attributes: flags(0x50000, 0x400, 0x80000),
    ...family(Family.priest, 0x4000), ...shared(82, 30_000), ...look(331, 72),
    effects: [aura(Aura.totalThreat, SELF, points, { pointsPerLevel: -3 })],
  }), [
    [586, 8, 18, 40, -55], [9578, 20, 30, 75, -155], [9579, 30, 40, 125, -285], [9592, 40, 50, 175, -440],
    [10941, 50, 60, 225, -620], [10942, 60, 70, 275, -820],
  ]),
  ranks('Great mending', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    castMs: 3000, maxRangeYards: 40, attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x1000),
    ...look(241, 57),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel, multiplier: 1 })],
  }), [
    [2060, 40, 45, 370, 899, 1013, 5.1], [10963, 46, 51, 455, 1149, 1289, 5.8],
    [10964, 52, 57, 545, 1437, 1609, 6.6], [10965, 58, 63, 655, 1798, 2006, 7.5],
    [25314, 60, 65, 710, 1966, 2194, 8.1],
  ]),
  ranks('Holy armour', (level, cost, points) => ({
    ...cast, level, school: School.holy, forms: forms(Form.shadow), cost, durationMs: 600_000,
    interruptFlags: 8, dispel: Dispel.magic, attributes: flags(0x10000, 0, 0x80000),
    proc: proc(0x2a8, 100, 20), ...family(Family.priest, 2), ...look(51, 211),
    effects: [aura(Aura.resistance, SELF, points, { misc: 1 })],
  }), [
    [588, 12, 30, 315], [7128, 20, 65, 495], [602, 30, 105, 720], [1006, 40, 165, 945],
    [10951, 50, 235, 1170], [10952, 60, 315, 1395],
  ]),
  single(528, 'Lift sickness', {
    ...cast, level: 14, maxLevel: 32, school: School.holy, barredForms: forms(Form.shadow), costPercent: 15,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x50000),
    ...family(Family.priest, 0x80000000, 1), ...look(330, 377),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 3 })],
  }),
  ranks('Mending', (level, maxLevel, cost, icon, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    castMs: 3000, maxRangeYards: 40, attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x400),
    ...look(icon, 135),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel, multiplier: 1 })],
  }), [
    [2054, 16, 21, 155, 104, 295, 341, 2.4], [2055, 22, 27, 205, 104, 429, 491, 3.2],
    [6063, 28, 33, 255, 684, 566, 642, 4], [6064, 34, 39, 305, 684, 712, 804, 4.5],
  ]),
  ranks('Mending for all', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    castMs: 3000, attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x200), ...look(540, 194),
    effects: [
      effect(Effect.heal, at(EffectTarget.partyAroundCaster), [low, high], {
        pointsPerLevel: perLevel, radiusYards: 30,
      }),
    ],
  }), [
    [596, 30, 39, 410, 301, 321, 1.3], [996, 40, 49, 560, 444, 472, 1.6], [10960, 50, 59, 770, 657, 695, 2],
    [10961, 60, 69, 1030, 939, 991, 2.4], [25316, 60, 69, 1070, 1041, 1099, 2.5],
  ]),
  ranks('Mind blow', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.shadow, forms: forms(Form.shadow), cost, castMs: 1500,
    maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000), facesTarget: true,
    ...family(Family.priest, 0x2000), ...shared(19, 8000), ...look(95, 3057),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [8092, 10, 15, 50, 39, 43, 0.6], [8102, 16, 21, 80, 72, 78, 0.9], [8103, 22, 27, 110, 112, 120, 1.1],
    [8104, 28, 33, 150, 167, 177, 1.4], [8105, 34, 39, 185, 217, 231, 1.6],
    [8106, 40, 45, 225, 279, 297, 1.9], [10945, 46, 51, 265, 346, 366, 2.1],
    [10946, 52, 57, 310, 425, 449, 2.4], [10947, 58, 63, 350, 503, 531, 2.6],
  ]),
  ranks('Quick mending', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    castMs: 1500, maxRangeYards: 40, attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x800),
    ...look(242, 3077),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel, multiplier: 1 })],
  }), [
    [2061, 20, 25, 125, 193, 237, 1.9], [9472, 26, 31, 155, 258, 314, 2.2],
    [9473, 32, 37, 185, 327, 393, 2.5], [9474, 38, 43, 215, 400, 478, 2.8],
    [10915, 44, 49, 265, 518, 616, 3.3], [10916, 50, 55, 315, 644, 764, 3.7],
    [10917, 56, 61, 380, 812, 958, 4.2],
  ]),
  ranks('Raise', (level, points, misc) => ({
    ...cast, level, school: School.holy, barredForms: forms(Form.shadow), costPercent: 75, castMs: 10_000,
    targetFlags: 0x8000, maxRangeYards: 30, attributes: flags(0x10010000, 0x20000),
    ...family(Family.priest, 0x40000000), ...look(121, 41),
    effects: [effect(Effect.resurrectFlat, NOBODY, points, { misc })],
  }), [
    [2006, 10, 70, 135], [2010, 22, 160, 300], [10880, 34, 300, 520], [10881, 46, 500, 750],
    [20770, 58, 750, 1000],
  ]),
  ranks('Scald mana', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.shadow, forms: forms(Form.shadow), cost, castMs: 3000,
    maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000), facesTarget: true,
    ...family(Family.priest, 0x10), ...look(212, 3076),
    effects: [effect(Effect.powerBurn, ENEMY, [low, high], { pointsPerLevel: perLevel, multiplier: 0.5 })],
  }), [
    [8129, 24, 29, 95, 191, 203, 1.5], [8131, 32, 37, 140, 309, 329, 1.3],
    [10874, 40, 45, 185, 442, 468, 1.6], [10875, 48, 53, 225, 576, 610, 1.9],
    [10876, 56, 61, 270, 738, 780, 2.1],
  ]),
  single(27683, 'Shade ward for all', {
    ...cast, level: 56, school: School.holy, forms: forms(Form.shadow), cost: 1300, durationMs: 1_200_000,
    interruptFlags: 8, dispel: Dispel.magic, targetFlags: 0x100, maxRangeYards: 40,
    attributes: flags(0x10000, 0x20000, 0x80000), reagents: [{ id: 17029, count: 1 }],
    ...family(Family.priest, 0x100), ...look(1869, 27),
    effects: [
      aura(Aura.exclusiveResistance, at(EffectTarget.friendAndParty), 60, { radiusYards: 100, misc: 32 }),
    ],
  }),
  ranks('Shriek', (level, cost, maxTargets) => ({
    ...cast, level, school: School.shadow, mechanic: Mechanic.fear, forms: forms(Form.shadow), cost,
    durationMs: 8000, interruptFlags: 8, maxTargets, attributes: flags(0x50000, 0x88, 0x80000),
    proc: proc(0xa22a8, 100), ...family(Family.priest, 0x10000), ...shared(43, 30_000), ...look(1488, 247),
    effects: [
      aura(Aura.fear, ENEMIES_AROUND, 0, { radiusYards: 8 }),
      aura(Aura.increaseSpeed, ENEMIES_AROUND, 25, { radiusYards: 8 }),
    ],
  }), [[8122, 14, 100, 2], [8124, 28, 140, 3], [10888, 42, 180, 4], [10890, 56, 210, 5]]),
  ranks('Slow mending', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    durationMs: 15_000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 40,
    attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x40), ...look(321, 280),
    effects: [aura(Aura.periodicHeal, FRIEND, points, { periodMs: 3000 })],
  }), [
    [139, 8, 13, 30, 9], [6074, 14, 19, 65, 20], [6075, 20, 25, 105, 35], [6076, 26, 31, 140, 49],
    [6077, 32, 37, 170, 63], [6078, 38, 43, 205, 80], [10927, 44, 49, 250, 102], [10928, 50, 55, 305, 130],
    [10929, 56, 61, 365, 162], [25315, 60, 65, 410, 194],
  ]),
  ranks('Small mending', (level, maxLevel, cost, castMs, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(32), barredForms: forms(Form.shadow), cost,
    castMs, maxRangeYards: 40, attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x40000),
    ...look(682, 285),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel, multiplier: 1 })],
  }), [
    [2050, 1, 3, 30, 1500, 46, 56, 0.9], [2052, 4, 9, 45, 2000, 71, 85, 1.1],
    [2053, 10, 15, 75, 2500, 135, 157, 1.6],
  ]),
  single(27681, 'Spirit for all', {
    ...cast, level: 60, maxLevel: 70, school: School.holy, forms: forms(Form.shadow), cost: 1940,
    durationMs: 3_600_000, interruptFlags: 8, dispel: Dispel.magic, targetFlags: 0x100, maxRangeYards: 40,
    attributes: flags(0x10000, 0x20000, 0x80000), reagents: [{ id: 17029, count: 1 }],
    ...family(Family.priest, 0x80000000), ...look(1870, 193),
    effects: [aura(Aura.attribute, at(EffectTarget.friendAndParty), 40, { radiusYards: 100, misc: 4 })],
  }),
  ranks('Undo magic', (level, dispel, points) => ({
    ...cast, level, school: School.holy, forms: forms(Form.shadow), costPercent: 18, interruptFlags: 8,
    dispel, maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000),
    ...family(Family.priest, 0x80000000, 1), ...look(74, 86),
    effects: [effect(Effect.dispel, ANYONE, points, { misc: 1 })],
  }), [[527, 18, 1, 1], [988, 36, 0, 2]]),
  ranks('Vigour for all', (level, maxLevel, cost, reagent, points) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(Form.shadow), cost, durationMs: 3_600_000,
    interruptFlags: 8, dispel: Dispel.magic, targetFlags: 0x100, maxRangeYards: 40,
    attributes: flags(0x10000, 0x20000, 0x80000), reagents: [{ id: reagent, count: 1 }],
    ...family(Family.priest, 8), ...look(1669, 278),
    effects: [aura(Aura.attribute, at(EffectTarget.friendAndParty), points, { radiusYards: 100, misc: 2 })],
  }), [[21562, 48, 58, 2600, 17028, 43], [21564, 60, 70, 3400, 17029, 54]]),
  ranks('White flame', (level, maxLevel, cost, low, high, perLevel, points) => ({
    ...cast, level, maxLevel, school: School.holy, barredForms: forms(Form.shadow), cost, castMs: 3500,
    durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 30, facesTarget: true,
    ...family(Family.priest, 0x100000), ...look(156, 3400),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.5711 }),
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000, bonus: 0.024 }),
    ],
  }), [
    [14914, 20, 24, 85, 78, 98, 1.5, 6], [15262, 24, 30, 95, 96, 120, 1.7, 8],
    [15263, 30, 36, 125, 132, 166, 2, 11], [15264, 36, 42, 145, 165, 209, 2.2, 13],
    [15265, 42, 48, 170, 204, 258, 2.5, 17], [15266, 48, 54, 200, 254, 322, 2.9, 20],
    [15267, 54, 60, 230, 304, 386, 3.2, 25], [15261, 60, 66, 255, 355, 449, 3.4, 29],
  ]),
  ranks('Word against shadow', (level, cost, points) => ({
    ...cast, level, school: School.shadow, forms: forms(Form.shadow), cost, durationMs: 600_000,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000),
    ...family(Family.priest, 0x100), ...look(207, 27),
    effects: [aura(Aura.exclusiveResistance, FRIEND, points, { misc: 32 })],
  }), [[976, 30, 250, 30], [10957, 42, 450, 45], [10958, 56, 650, 60]]),
  ranks('Word of anguish', (level, cost, attributes, points) => ({
    ...cast, level, school: School.shadow, forms: forms(Form.shadow), cost, durationMs: 18_000,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(attributes, 0, 0x80000),
    ...family(Family.priest, 0x8000), ...look(234, 71),
    effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [
    [589, 4, 25, 0x50000, 5], [594, 10, 50, 0x50000, 11], [970, 18, 95, 0x50000, 22],
    [992, 26, 155, 0x50000, 39], [2767, 34, 230, 0x50000, 61], [10892, 42, 305, 0x50000, 85],
    [10893, 50, 385, 0x40000, 112], [10894, 58, 470, 0x50000, 142],
  ]),
  ranks('Word of vigour', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.holy, forms: forms(Form.shadow), cost, durationMs: 1_800_000,
    interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x20000, 0x80000),
    ...family(Family.priest, 8), ...look(685, 278),
    effects: [aura(Aura.attribute, FRIEND, points, { misc: 2 })],
  }), [
    [1243, 1, 10, 60, 3], [1244, 12, 22, 155, 8], [1245, 24, 34, 400, 20], [2791, 36, 46, 745, 32],
    [10937, 48, 58, 1170, 43], [10938, 60, 70, 1695, 54],
  ]),
  ranks('Word of warding', (level, maxLevel, cost, attributes, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, mechanic: Mechanic.shield, forms: forms(Form.shadow), cost,
    durationMs: 30_000, interruptFlags: 8, dispel: Dispel.magic, maxRangeYards: 40,
    attributes: flags(attributes, 0, 0x280000), ...family(Family.priest, 1), ...shared(56, 4000),
    ...look(566, 784),
    effects: [
      aura(Aura.absorb, at(EffectTarget.raidMember), points, { pointsPerLevel: perLevel, misc: 127 }),
    ],
  }), [
    [17, 6, 11, 45, 0x50800, 44, 0.8], [592, 12, 17, 80, 0x50000, 88, 1.2],
    [600, 18, 23, 130, 0x50000, 158, 1.6], [3747, 24, 29, 175, 0x50000, 234, 2],
    [6065, 30, 35, 210, 0x50000, 301, 2.3], [6066, 36, 41, 250, 0x50000, 381, 2.6],
    [10898, 42, 47, 300, 0x50000, 484, 3], [10899, 48, 53, 355, 0x50000, 605, 3.4],
    [10900, 54, 59, 425, 0x50000, 763, 3.9], [10901, 60, 65, 500, 0x50000, 942, 4.3],
  ]),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const PRIEST_EFFECTS = [
  single(10872, 'Drive out sickness', {
    level: 32, school: School.nature, attributes: flags(0x180), ...look(264),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 3 })],
  }),
  variants('Knitting wounds', () => ({
    school: School.holy, barredForms: forms(Form.moonkin), durationMs: 6000, dispel: Dispel.magic,
    globalCooldownMs: 1500, attributes: flags(0x10000), ...family(Family.druid, 0x10), ...look(1875, 7548),
    effects: [aura(Aura.periodicHeal, SELF, 1, { periodMs: 2000 })],
  }), [[27813], [27817], [27818]]),
  single(6788, 'Lately warded', {
    school: School.holy, mechanic: Mechanic.shield, forms: forms(Form.cat), durationMs: 15_000,
    maxRangeYards: 50000, attributes: flags(0x4000000, 0x30088, 4), ...family(Family.priest, 0x20000000),
    ...look(177), effects: [aura(Aura.mechanicImmunity, ANYONE, 0, { misc: 19 })],
  }),
  single(27827, 'Lingering soul', {
    school: School.holy, barredForms: forms(Form.shadow), durationMs: 10_000, auraInterruptFlags: 0x80c00,
    attributes: flags(0x810100, 0, 1, 0x100000), ...family(Family.priest), globalCooldownCategory: 133,
    ...look(241),
    effects: [
      effect(Effect.heal, SELF, 1),
      aura(Aura.waterBreathing, SELF),
      aura(Aura.shapeshift, SELF, 0, { misc: 32 }),
    ],
  }),
  single(27792, 'Lingering soul', {
    ...passive, attributes: flags(0x1c0, 0, 1), ...look(1),
    effects: [
      aura(Aura.unattackable, SELF),
      aura(Aura.schoolCostPercent, SELF, -100, { misc: 2 }),
      aura(Aura.root, SELF),
    ],
  }),
  single(27795, 'Lingering soul', {
    ...passive, attributes: flags(0x1c0), ...look(1),
    effects: [aura(Aura.pacify, SELF), aura(Aura.spiritOfRedemption, SELF), aura(Aura.interruptRegen, SELF)],
  }),
  single(25100, 'Lingering soul', {
    attributes: flags(0x100, 0x10000000), ...look(1, 7352),
    effects: [effect(Effect.dummy, at(EffectTarget.casterAsDestination))],
  }),
  single(27965, 'Passing on', {
    durationMs: 1000, attributes: flags(0x9000180, 0x20), ...look(153, 121),
    effects: [effect(Effect.instantKill, SELF), aura(Aura.dummy, SELF)],
  }),
  variants('Ring of light', (level, maxLevel, bits, low, high, perLevel) => ({
    ...instant, level, maxLevel, school: School.holy, barredForms: forms(Form.shadow), globalCooldownMs: 0,
    ...family(Family.priest, bits), ...look(1874, 6882),
    effects: [
      effect(Effect.heal, at(EffectTarget.partyAroundCaster), [low, high], {
        pointsPerLevel: perLevel, radiusYards: 10,
      }),
    ],
  }), [
    [23455, 20, 26, 0x8000000, 52, 60, 0.4], [23458, 28, 34, 0x8400000, 86, 98, 0.5],
    [23459, 36, 42, 0x8000000, 121, 139, 0.6], [27803, 44, 50, 0x8000000, 161, 187, 0.7],
    [27804, 52, 58, 0x8000000, 235, 271, 0.8], [27805, 60, 66, 0x8000000, 302, 350, 0.9],
  ]),
  single(15290, 'Shared feeding', {
    level: 1, school: School.shadow, maxRangeYards: 30, attributes: flags(0x8000000, 0, 0x10000000),
    ...look(150, 3542),
    effects: [effect(Effect.heal, at(EffectTarget.partyAroundCaster), 0, { radiusYards: 30 })],
  }),
].flat();

export const PRIEST_COURSES: Course[] = [
  [1, 1243, 1255, 10], [4, 589, 1258, 100], [4, 2052, 2056, 100], [6, 17, 2851, 100], [6, 591, 1275, 100],
  [8, 139, 6073, 200], [8, 586, 1265, 200], [10, 594, 1259, 300], [10, 2006, 2013, 300],
  [10, 2053, 2057, 300], [10, 8092, 8093, 300], [12, 588, 1252, 800], [12, 592, 1277, 800],
  [12, 1244, 1256, 800], [14, 528, 1268, 1200], [14, 598, 1276, 1200], [14, 6074, 6079, 1200],
  [14, 8122, 8123, 1200], [16, 2054, 2058, 1600], [16, 8102, 8107, 1600], [18, 527, 1283, 2000],
  [18, 600, 1278, 2000], [18, 970, 1260, 2000], [20, 2061, 2066, 3000], [20, 6075, 6080, 3000],
  [20, 7128, 7130, 3000], [20, 9484, 1425, 3000], [20, 9578, 9580, 3000], [20, 14914, 27796, 3000],
  [22, 984, 1300, 4000], [22, 2010, 2016, 4000], [22, 2055, 2059, 4000], [22, 8103, 8108, 4000],
  [24, 1245, 1257, 5000], [24, 3747, 1298, 5000], [24, 8129, 8130, 5000], [24, 15262, 15452, 5000],
  [26, 992, 1261, 6000], [26, 6076, 6081, 6000], [26, 9472, 9475, 6000], [28, 6063, 6071, 8000],
  [28, 8104, 8109, 8000], [28, 8124, 8125, 8000], [28, 15430, 3046, 400], [28, 17311, 7378, 400],
  [30, 596, 1287, 10000], [30, 602, 1253, 10000], [30, 976, 1279, 10000], [30, 1004, 1301, 10000],
  [30, 6065, 6067, 10000], [30, 9579, 9581, 10000], [30, 15263, 15454, 10000], [32, 552, 1269, 11000],
  [32, 6077, 6082, 11000], [32, 8131, 8132, 11000], [32, 9473, 9476, 11000], [34, 2767, 2799, 12000],
  [34, 6064, 6072, 12000], [34, 8105, 8110, 12000], [34, 10880, 10882, 12000], [36, 988, 1284, 14000],
  [36, 2791, 2793, 14000], [36, 6066, 6068, 14000], [36, 15264, 15455, 14000], [36, 15431, 15434, 700],
  [36, 17312, 17316, 700], [38, 6060, 6062, 16000], [38, 6078, 6083, 16000], [38, 9474, 9477, 16000],
  [40, 996, 1288, 18000], [40, 1006, 1254, 18000], [40, 2060, 2065, 18000], [40, 8106, 8111, 18000],
  [40, 9485, 9486, 18000], [40, 9592, 9593, 18000], [40, 10874, 10877, 18000], [40, 14818, 6386, 900],
  [42, 10888, 10889, 22000], [42, 10892, 10895, 22000], [42, 10898, 10902, 22000], [42, 10957, 1280, 22000],
  [42, 15265, 15457, 22000], [44, 10915, 10918, 24000], [44, 10927, 10930, 24000], [44, 17313, 17317, 1200],
  [44, 27799, 27821, 1200], [46, 10881, 10883, 26000], [46, 10933, 10935, 26000], [46, 10945, 10948, 26000],
  [46, 10963, 2069, 26000], [48, 10875, 10878, 28000], [48, 10899, 10903, 28000], [48, 10937, 10939, 28000],
  [48, 15266, 15459, 28000], [50, 10893, 10896, 30000], [50, 10916, 10919, 30000], [50, 10928, 10931, 30000],
  [50, 10941, 10943, 30000], [50, 10951, 11025, 30000], [50, 10960, 2049, 30000], [50, 14819, 14820, 1500],
  [50, 27870, 27875, 1200], [52, 10946, 10949, 38000], [52, 10964, 2067, 38000], [52, 17314, 17318, 1900],
  [52, 27800, 27822, 1900], [54, 10900, 10904, 40000], [54, 10934, 10936, 40000], [54, 15267, 15460, 40000],
  [56, 10876, 10879, 42000], [56, 10890, 10891, 42000], [56, 10917, 10920, 42000], [56, 10929, 10932, 42000],
  [56, 10958, 10959, 42000], [58, 10894, 10897, 44000], [58, 10947, 10950, 44000], [58, 10965, 2068, 44000],
  [58, 20770, 20771, 44000], [60, 10901, 10905, 46000], [60, 10938, 10940, 46000], [60, 10942, 10944, 46000],
  [60, 10952, 11026, 46000], [60, 10955, 10956, 41400], [60, 10961, 10962, 46000], [60, 15261, 18806, 46000],
  [60, 18807, 18808, 2300], [60, 27681, 27845, 2300], [60, 27801, 27823, 2300], [60, 27841, 27843, 2300],
  [60, 27871, 27876, 1500],
];
