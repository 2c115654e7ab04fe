import { Aura, Dispel, Effect, EffectTarget } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ANYONE, at, cast, Family, family, instant, look, magical, passive, proc, ranks, shared, single, variants,
} from '../notation.ts';
import type { Course, PetLine } from '../course.ts';

export const DEMON_SPELLS = [
  ranks('Beguile', (level, maxLevel, cost, maxRangeYards, points) => ({
    ...instant, level, maxLevel, school: School.shadow, cost, maxRangeYards,
    attributes: flags(0x40000, 0, 0x4000000), ...family(Family.warlock, 0x40000000), ...shared(82, 4000),
    ...look(694, 2577), effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: -1 })],
  }), [
    [6360, 22, 32, 30, 5, -45], [7813, 34, 44, 50, 10, -75], [11784, 46, 0, 75, 10, -127],
    [11785, 58, 68, 100, 10, -165],
  ]),
  ranks('Coat of cinders', (level, cost, points) => ({
    ...cast, level, school: School.fire, cost, durationMs: 180_000, interruptFlags: 8, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x10000, 0x80000), ...family(Family.warlock, 0x800000),
    ...look(16, 289), effects: [aura(Aura.damageShield, at(EffectTarget.partyMember), points)],
  }), [[2947, 14, 60, 5], [8316, 24, 90, 7], [8317, 34, 115, 9], [11770, 44, 140, 11], [11771, 54, 165, 13]]),
  ranks('Eat magic', (level, maxLevel, cost) => ({
    ...cast, level, maxLevel, school: School.shadow, cost, interruptFlags: 8, maxRangeYards: 30,
    ...family(Family.warlock), ...shared(12, 8000), ...look(47, 970),
    effects: [effect(Effect.dispel, ANYONE, 1, { misc: 1 })],
  }), [[19505, 30, 36, 100], [19731, 38, 44, 130], [19734, 46, 52, 170], [19736, 54, 60, 215]]),
  variants('Eat magic', (level, maxLevel, points, perLevel) => ({
    level, maxLevel, school: School.shadow, attributes: flags(0x180), ...look(47, 5363),
    effects: [effect(Effect.heal, SELF, points, { pointsPerLevel: perLevel })],
  }), [
    [19658, 30, 36, 234, 4], [19732, 38, 44, 319, 4.8], [19733, 46, 52, 438, 5.7], [19735, 54, 60, 579, 6.6],
  ]),
  single(6358, 'Entrance', {
    ...cast, level: 26, school: School.shadow, mechanic: Mechanic.charm, costPercent: 24, castMs: 1500,
    durationMs: 15_000, auraInterruptFlags: 2, channelInterruptFlags: 0x7c3c, dispel: Dispel.magic,
    targetTypes: 0x40, maxRangeYards: 30, attributes: flags(0x40010000, 0x4004),
    ...family(Family.warlock, 0x40000000), ...look(48, 2576), effects: [aura(Aura.stun, ENEMY)],
  }),
  ranks('Feed on dark', (level, maxLevel, cost, maxRangeYards, points, perLevel) => ({
    ...instant, level, maxLevel, school: School.shadow, cost, durationMs: 10_000,
    channelInterruptFlags: 0x7c1c, maxRangeYards, attributes: flags(0x10000000, 0x20040),
    ...family(Family.warlock, 0x2000000), ...look(207, 4779),
    effects: [aura(Aura.periodicHeal, SELF, points, { pointsPerLevel: perLevel, periodMs: 2000 })],
  }), [
    [17767, 18, 24, 85, 5, 62, 0.5], [17850, 26, 32, 150, 5, 111, 0.7], [17851, 34, 40, 215, 5, 163, 0.8],
    [17852, 42, 48, 285, 5, 220, 1], [17853, 50, 56, 380, 5, 299, 1.1], [17854, 58, 64, 480, 0, 386, 1.3],
  ]),
  ranks('Flicked fire', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 2000, speed: 16, globalCooldownMs: 1000,
    maxRangeYards: 30, ...family(Family.warlock, 0x1000), ...look(18, 67),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [3110, 1, 5, 10, 6, 8, 0.3], [7799, 8, 13, 20, 12, 14, 0.4], [7800, 18, 23, 35, 22, 26, 0.6],
    [7801, 28, 33, 50, 33, 37, 0.7], [7802, 38, 43, 70, 48, 54, 0.9], [11762, 48, 53, 95, 67, 75, 1],
    [11763, 58, 63, 115, 83, 93, 1.2],
  ]),
  ranks('Foul blood', (level, cost, triggered) => ({
    ...instant, level, school: School.shadow, cost, durationMs: 60_000, dispel: Dispel.magic,
    attributes: flags(0), proc: proc(0x28, 100), ...look(153, 799),
    effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
  }), [[19478, 32, 75, 19479], [19655, 40, 105, 19652], [19656, 48, 135, 19653], [19660, 56, 170, 19654]]),
  variants('Foul blood', (level, points) => ({
    level, school: School.shadow, damageClass: DamageClass.magic, durationMs: 10_000, dispel: Dispel.magic,
    maxStacks: 5, attributes: flags(0, 0x400), ...look(153, 338),
    effects: [aura(Aura.attackPower, ENEMY, points)],
  }), [[19479, 32, -17], [19652, 40, -23], [19653, 48, -32], [19654, 56, -40]]),
  ranks('Gag', (level, cost, durationMs) => ({
    ...cast, level, school: School.shadow, cost, durationMs, interruptFlags: 8, maxRangeYards: 30,
    attributes: flags(0x40000), ...family(Family.warlock), ...shared(88, 30_000), ...look(77, 5282),
    effects: [
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
      effect(Effect.trigger, ENEMY, 0, { triggerSpell: 24259, mechanic: Mechanic.silence }),
    ],
  }), [[19244, 36, 120, 6000], [19647, 52, 200, 8000]]),
  single(24259, 'Gag', {
    level: 36, school: School.shadow, mechanic: Mechanic.silence, durationMs: 3000, maxRangeYards: 30,
    attributes: flags(0x40000), ...family(Family.warlock), ...look(77), effects: [aura(Aura.silence, ENEMY)],
  }),
  ranks('Given life', (level, maxLevel, points, perLevel) => ({
    ...magical, level, maxLevel, school: School.shadow, durationMs: 30_000, dispel: Dispel.magic,
    maxRangeYards: 50000, attributes: flags(0, 0x20000, 4), ...family(Family.warlock, 0x2000000),
    ...look(693, 154),
    effects: [
      aura(Aura.absorb, at(EffectTarget.master), points, { pointsPerLevel: perLevel, misc: 127 }),
      effect(Effect.instantKill, SELF),
    ],
  }), [
    [7812, 16, 22, 305, 2.3], [19438, 24, 30, 510, 3.1], [19440, 32, 38, 770, 3.9],
    [19441, 40, 46, 1095, 4.7], [19442, 48, 54, 1470, 5.5], [19443, 56, 62, 1905, 6.4],
  ]),
  ranks('Needle', (level, maxLevel, cost, points) => ({
    ...instant, level, maxLevel, school: School.shadow, cost, maxRangeYards: 5,
    attributes: flags(0, 0, 0x4000000), threat: 395, ...family(Family.warlock, 0x2000000),
    ...shared(36, 5000), ...look(173, 71),
    effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: 2 })],
  }), [
    [3716, 10, 15, 20, 45], [7809, 20, 25, 40, 75], [7810, 30, 35, 65, 125], [7811, 40, 45, 90, 215],
    [11774, 50, 55, 115, 300], [11775, 60, 65, 145, 395],
  ]),
  ranks('Needle all', (level, maxLevel, cost, threat, points) => ({
    ...instant, level, maxLevel, school: School.shadow, cost, attributes: flags(0, 0x88, 0x4000000), threat,
    ...family(Family.warlock, 0x2000000), ...shared(84, 120_000), ...look(9, 71),
    effects: [effect(Effect.threat, ENEMIES_AROUND, points, { radiusYards: 10 })],
  }), [
    [17735, 24, 34, 150, 200, 150], [17750, 36, 46, 300, 300, 300], [17751, 48, 58, 450, 450, 450],
    [17752, 60, 70, 600, 600, 600],
  ]),
  single(4511, 'Out of reach', {
    ...passive, level: 12, cooldownMs: 10_000, auraInterruptFlags: 0x1000, attributes: flags(0x12000000),
    globalCooldownCategory: 133, ...look(211, 72), effects: [aura(Aura.unattackable, SELF)],
  }),
  ranks("Sprite's vigour", (level, maxLevel, maxRangeYards, points, perLevel) => ({
    ...passive, level, maxLevel, school: School.shadow, maxRangeYards, attributes: flags(0x10000),
    ...family(Family.warlock, 0x800000), ...look(541, 799),
    effects: [
      effect(Effect.partyAura, SELF, points, {
        aura: Aura.attribute, pointsPerLevel: perLevel, radiusYards: 30, misc: 2,
      }),
    ],
  }), [
    [6307, 4, 14, 0, 2, 0.1], [7804, 14, 24, 20, 7, 0.2], [7805, 26, 36, 20, 16, 0.3],
    [11766, 38, 48, 20, 27, 0.3], [11767, 50, 60, 20, 38, 0.4],
  ]),
  variants('Tamed', (icon) => ({
    ...passive, attributes: flags(0x401d0), ...family(Family.warlock, 0x4000000), ...look(icon),
    effects: [aura(Aura.damagePercent, SELF, 0, { misc: 1 })],
  }), [[18727, 217], [18728, 215], [18729, 216], [18730, 214]]),
  variants('Tamed', (icon) => ({
    ...passive, attributes: flags(0x401d0), ...family(Family.warlock, 0x8000000), ...look(icon),
    effects: [aura(Aura.maxHealthPercent, SELF)],
  }), [[18735, 217], [18736, 216], [18737, 215], [18738, 214]]),
  variants('Tamed', (icon) => ({
    ...passive, attributes: flags(0x401d0), ...family(Family.warlock, 0x10000000), ...look(icon),
    effects: [aura(Aura.maxPowerPercent, SELF)],
  }), [[18739, 214], [18740, 215], [18741, 216], [18742, 217]]),
  single(19007, 'Tamed', {
    ...passive, level: 30, attributes: flags(0x401d0), ...family(Family.warlock), ...look(214),
    effects: [aura(Aura.resistance, SELF, 60, { pointsPerLevel: 2, misc: 126 })],
  }),
  ranks('Whip', (level, cost, category, attributes, points) => ({
    ...instant, level, school: School.shadow, cost, maxRangeYards: 5, attributes: flags(0x40010, attributes),
    ...family(Family.warlock, 0x2000), ...shared(category, 12_000), ...look(596, 792),
    effects: [effect(Effect.schoolDamage, ENEMY, points)],
  }), [
    [7814, 20, 65, 73, 0x200, 33], [7815, 28, 80, 40, 0, 44], [7816, 36, 105, 40, 0, 60],
    [11778, 44, 125, 40, 0, 73], [11779, 52, 145, 40, 0, 87], [11780, 60, 160, 40, 0, 99],
  ]),
].flat();

export const DEMON_LINES: PetLine[] = [
  { skill: 188, innate: [3110, 18728, 18737, 18740], learns: [2947, 3110, 4511, 6307] },
  { skill: 189, innate: [18730, 18738, 18739, 19007, 19505], learns: [19244, 19478, 19505, 19658, 19732, 19733, 19735] },
  { skill: 204, innate: [3716, 18727, 18735, 18742], learns: [3716, 7812, 17735, 17767] },
  { skill: 205, innate: [7814, 18729, 18736, 18741], learns: [6358, 6360, 7814] },
];

/** Each is read from a book. */
export const DEMON_COURSES: Course[] = [
  [4, 6307, 20397, 100], [8, 7799, 20270, 200], [12, 4511, 20329, 600], [14, 2947, 20322, 900],
  [14, 7804, 20318, 900], [16, 7812, 20381, 1200], [18, 7800, 20312, 1500], [18, 17767, 20387, 1500],
  [20, 7809, 20317, 2000], [22, 6360, 20403, 2500], [24, 8316, 20323, 3000], [24, 17735, 20393, 3000],
  [24, 19438, 20382, 3000], [26, 6358, 20407, 4000], [26, 7805, 20319, 4000], [26, 17850, 20388, 4000],
  [28, 7801, 20313, 5000], [28, 7815, 20398, 5000], [30, 7810, 20377, 6000], [32, 19440, 20383, 7000],
  [32, 19478, 20429, 7000], [34, 7813, 20404, 8000], [34, 8317, 20324, 8000], [34, 17851, 20389, 8000],
  [36, 7816, 20399, 9000], [36, 17750, 20394, 9000], [36, 19244, 20433, 9000], [38, 7802, 20314, 10000],
  [38, 11766, 20320, 10000], [38, 19731, 20426, 10000], [40, 7811, 20378, 11000], [40, 19441, 20384, 11000],
  [40, 19655, 20430, 11000], [42, 17852, 20390, 11000], [44, 11770, 20326, 12000], [44, 11778, 20400, 12000],
  [46, 11784, 20405, 13000], [46, 19734, 20427, 13000], [48, 11762, 20315, 14000], [48, 17751, 20395, 14000],
  [48, 19442, 20385, 14000], [48, 19656, 20431, 14000], [50, 11767, 20321, 15000], [50, 11774, 20379, 15000],
  [50, 17853, 20391, 15000], [52, 11779, 20401, 18000], [52, 19647, 20434, 18000], [54, 11771, 20327, 20000],
  [54, 19736, 20428, 20000], [56, 19443, 20386, 22000], [56, 19660, 20432, 22000], [58, 11763, 20316, 24000],
  [58, 11785, 20406, 24000], [58, 17854, 20392, 24000], [60, 11775, 20380, 26000], [60, 11780, 20402, 26000],
  [60, 17752, 20396, 26000],
];
