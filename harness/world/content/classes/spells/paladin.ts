import { Aura, AuraState, Dispel, Effect, EffectTarget, Form } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  at, cast, chain, Family, family, forms, instant, look, magical, NOBODY, Power, Prevention, proc, ranks,
  shared, single, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const PALADIN_SPELLS = [
  ranks('Boon of given life', (level, cost, points) => ({
    ...instant, level, school: School.holy, cost, durationMs: 30_000, category: 25, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x50000, 0x80000), ...family(Family.paladin, 0x10000000),
    ...look(504, 299),
    effects: [aura(Aura.splitDamageFlat, at(EffectTarget.raidMember), points, { misc: 127, multiplier: 1 })],
  }), [[6940, 46, 80, 45], [20729, 54, 100, 55]]),
  ranks('Boon of healing', (level, cost, points, points2) => ({
    ...instant, level, school: School.holy, cost, durationMs: 300_000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x50000), ...family(Family.paladin, 0x10000000), ...look(540, 300),
    effects: [aura(Aura.dummy, FRIEND, points), aura(Aura.dummy, FRIEND, points2)],
  }), [[19977, 40, 85, 210, 60], [19978, 50, 110, 300, 85], [19979, 60, 135, 400, 115]]),
  single(1044, 'Boon of loosing', {
    ...instant, level: 18, school: School.holy, costPercent: 10, durationMs: 10_000, cooldownMs: 20_000,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x50000, 0x8000),
    ...family(Family.paladin, 0x10000010), ...look(80, 4050),
    effects: [
      aura(Aura.mechanicImmunity, FRIEND, 0, { misc: 7 }),
      aura(Aura.mechanicImmunity, FRIEND, 0, { misc: 11 }),
    ],
  }),
  ranks('Boon of mana', (level, cost, points) => ({
    ...instant, level, school: School.holy, cost, durationMs: 300_000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x50000, 0x400), ...family(Family.paladin, 0x10010000),
    ...look(306, 5400), effects: [aura(Aura.periodicEnergize, FRIEND, points, { periodMs: 5000 })],
  }), [
    [19742, 14, 30, 10], [19850, 24, 45, 15], [19852, 34, 65, 20], [19853, 44, 90, 25], [19854, 54, 115, 30],
    [25290, 60, 125, 33],
  ]),
  single(1038, 'Boon of quiet', {
    ...instant, level: 26, school: School.holy, costPercent: 8, durationMs: 300_000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x50000), ...family(Family.paladin, 0x10000100), ...look(305, 300),
    effects: [aura(Aura.threat, at(EffectTarget.raidMember), -30, { misc: 127 })],
  }),
  ranks('Boon of shelter', (level, cost, costPercent, durationMs) => ({
    ...instant, level, school: School.holy, mechanic: Mechanic.invulnerability, cost, costPercent, durationMs,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x50000, 0x8000, 0x200000),
    ...family(Family.paladin, 0x10000080), ...shared(20, 300_000), ...look(303, 302),
    effects: [
      aura(Aura.schoolImmunity, at(EffectTarget.raidMember), 0, { misc: 1 }),
      aura(Aura.pacify, at(EffectTarget.raidMember)),
    ],
  }), [[1022, 10, 25, 0, 6000], [5599, 24, 45, 0, 8000], [10278, 38, 0, 7, 10000]]),
  ranks('Boon of strength', (level, maxLevel, cost, points) => ({
    ...instant, level, maxLevel, school: School.holy, cost, durationMs: 300_000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x50000), ...family(Family.paladin, 0x10000002), ...look(298, 152),
    effects: [aura(Aura.attackPower, FRIEND, points)],
  }), [
    [19740, 4, 0, 20, 20], [19834, 12, 0, 30, 35], [19835, 22, 0, 45, 55], [19836, 32, 0, 60, 85],
    [19837, 42, 0, 85, 115], [19838, 52, 0, 110, 155], [25291, 60, 60, 130, 185],
  ]),
  ranks('Call back', (level, points, misc) => ({
    ...cast, level, school: School.holy, costPercent: 80, castMs: 10_000, targetFlags: 0x8000,
    maxRangeYards: 30, attributes: flags(0x10000000, 0x20000), ...look(121, 41),
    effects: [effect(Effect.resurrectFlat, NOBODY, points, { misc })],
  }), [
    [7328, 12, 65, 120], [10322, 24, 150, 260], [10324, 36, 250, 420], [20772, 48, 400, 600],
    [20773, 60, 600, 800],
  ]),
  single(13819, 'Call steed', {
    ...cast, level: 40, school: School.holy, mechanic: Mechanic.mount, cost: 100, castMs: 3000,
    durationMs: -1, auraInterruptFlags: 0x80, attributes: flags(0x10118000, 0x20000), ...look(115, 3339),
    effects: [
      aura(Aura.mounted, SELF, 0, { misc: 9158 }),
      aura(Aura.mountedSpeed, SELF, 60),
      effect(Effect.script, SELF),
    ],
  }),
  single(23214, 'Call swift steed', {
    ...cast, level: 60, school: School.holy, mechanic: Mechanic.mount, cost: 150, castMs: 3000,
    durationMs: -1, auraInterruptFlags: 0x80, attributes: flags(0x10118000, 0x20000), ...look(1716, 3339),
    effects: [
      aura(Aura.mounted, SELF, 0, { misc: 14565 }),
      aura(Aura.mountedSpeed, SELF, 100),
      effect(Effect.script, SELF),
    ],
  }),
  ranks('Cast out', (level, maxLevel, cost, low, high, perLevel) => ({
    ...instant, level, maxLevel, school: School.holy, cost, targetTypes: 0x24, maxRangeYards: 30,
    attributes: flags(0x50000), facesTarget: true, ...shared(19, 15_000), ...look(292, 324),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.15 })],
  }), [
    [879, 20, 25, 85, 84, 96, 1.2], [5614, 28, 33, 135, 152, 172, 1.6], [5615, 36, 41, 180, 217, 245, 2],
    [10312, 44, 49, 235, 304, 342, 2.4], [10313, 52, 57, 285, 393, 439, 2.8],
    [10314, 60, 65, 345, 505, 563, 3.2],
  ]),
  ranks('Gavel', (level, cost, durationMs) => ({
    ...instant, level, school: School.holy, mechanic: Mechanic.stun, cost, durationMs, dispel: Dispel.magic,
    maxRangeYards: 10, attributes: flags(0x50000, 0x40000), ...family(Family.paladin, 0x800),
    ...shared(32, 60_000), ...look(302, 322), effects: [aura(Aura.stun, ENEMY)],
  }), [[853, 8, 30, 3000], [5588, 24, 50, 4000], [5589, 40, 75, 5000], [10308, 54, 100, 6000]]),
  single(25899, 'Great boon of guarding', {
    ...instant, level: 60, school: School.holy, cost: 270, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000), reagents: [{ id: 21177, count: 1 }],
    proc: proc(0x28, 100, 0, { outcomes: 0x40 }), ...family(Family.paladin, 0x10000000), ...look(1804, 7323),
    effects: [
      aura(Aura.damageTaken, at(EffectTarget.raidAndClass), -24, { radiusYards: 100, misc: -1 }),
      aura(Aura.procDamage, at(EffectTarget.raidAndClass), 35, { radiusYards: 100 }),
    ],
  }),
  single(25890, 'Great boon of healing', {
    ...instant, level: 60, school: School.holy, cost: 260, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000), reagents: [{ id: 21177, count: 1 }],
    ...family(Family.paladin, 0x10000000), ...look(1801, 300),
    effects: [
      aura(Aura.dummy, at(EffectTarget.raidAndClass), 400, { radiusYards: 100 }),
      aura(Aura.dummy, at(EffectTarget.raidAndClass), 115, { radiusYards: 100 }),
    ],
  }),
  ranks('Great boon of mana', (level, cost, points) => ({
    ...instant, level, school: School.holy, cost, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000, 0x400), reagents: [{ id: 21177, count: 1 }],
    ...family(Family.paladin, 0x10010000), ...look(1805, 5400),
    effects: [
      aura(Aura.periodicEnergize, at(EffectTarget.raidAndClass), points, {
        radiusYards: 100, periodMs: 5000,
      }),
    ],
  }), [[25894, 54, 230, 30], [25918, 60, 250, 33]]),
  single(25898, 'Great boon of plenty', {
    ...instant, level: 60, school: School.holy, cost: 150, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000), reagents: [{ id: 21177, count: 1 }],
    ...family(Family.paladin, 0x11000000), ...look(1800, 5400),
    effects: [
      aura(Aura.totalAttributePercent, at(EffectTarget.raidAndClass), 10, { radiusYards: 100, misc: -1 }),
    ],
  }),
  single(25895, 'Great boon of quiet', {
    ...instant, level: 60, school: School.holy, costPercent: 16, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000), reagents: [{ id: 21177, count: 1 }],
    ...family(Family.paladin, 0x10000100), ...look(1803, 300),
    effects: [aura(Aura.threat, at(EffectTarget.raidAndClass), -30, { radiusYards: 100, misc: 127 })],
  }),
  ranks('Great boon of strength', (level, maxLevel, cost, points) => ({
    ...instant, level, maxLevel, school: School.holy, cost, durationMs: 900_000, dispel: Dispel.magic,
    maxRangeYards: 40, attributes: flags(0x50000), reagents: [{ id: 21177, count: 1 }],
    ...family(Family.paladin, 0x10000002), ...look(1802, 152),
    effects: [aura(Aura.attackPower, at(EffectTarget.raidAndClass), points, { radiusYards: 100 })],
  }), [[25782, 52, 0, 220, 155], [25916, 60, 60, 260, 185]]),
  ranks('Great mercy', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, cost, castMs: 2500, maxRangeYards: 40,
    ...family(Family.paladin, 0x80000000), ...look(70, 2936),
    effects: [effect(Effect.script, FRIEND, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [635, 1, 5, 35, 39, 47, 0.8], [639, 6, 11, 60, 76, 90, 1.1], [647, 14, 19, 110, 159, 187, 1.7],
    [1026, 22, 27, 190, 310, 356, 2.4], [1042, 30, 35, 275, 491, 553, 3.1],
    [3472, 38, 43, 365, 698, 780, 3.8], [10328, 46, 51, 465, 945, 1053, 4.6],
    [10329, 54, 59, 580, 1246, 1388, 5.2], [25292, 60, 65, 660, 1590, 1770, 5.8],
  ]),
  ranks('Halo against fire', (level, points) => ({
    ...instant, level, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 0x4000000), ...look(33, 321),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 30, misc: 4 }),
    ],
  }), [[19891, 36, 30], [19899, 48, 45], [19900, 60, 60]]),
  ranks('Halo against frost', (level, points) => ({
    ...instant, level, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 0x4000000), ...look(133, 321),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 30, misc: 16 }),
    ],
  }), [[19888, 32, 30], [19897, 44, 45], [19898, 56, 60]]),
  ranks('Halo against shadow', (level, points) => ({
    ...instant, level, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 0x4000000), ...look(140, 321),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 30, misc: 32 }),
    ],
  }), [[19876, 28, 30], [19895, 40, 45], [19896, 52, 60]]),
  ranks('Halo of armour', (level, maxLevel, points) => ({
    ...instant, level, maxLevel, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 0x40), ...look(291, 160),
    effects: [effect(Effect.partyAura, SELF, points, { aura: Aura.resistance, radiusYards: 30, misc: 1 })],
  }), [
    [465, 1, 9, 55], [10290, 10, 19, 160], [643, 20, 29, 275], [10291, 30, 39, 390], [1032, 40, 49, 505],
    [10292, 50, 59, 620], [10293, 60, 69, 735],
  ]),
  single(19746, 'Halo of calm', {
    ...instant, level: 22, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 0x20000), ...look(1487, 5139),
    effects: [
      effect(Effect.partyAura, SELF, 35, { aura: Aura.resistPushBack, radiusYards: 30, misc: 127 }),
      effect(Effect.partyAura, SELF, 0, { aura: Aura.mechanicResistance, radiusYards: 30, misc: 26 }),
      effect(Effect.partyAura, SELF, 0, { aura: Aura.mechanicResistance, radiusYards: 30, misc: 9 }),
    ],
  }),
  ranks('Halo of thorns', (level, points) => ({
    ...instant, level, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
    ...family(Family.paladin, 8), ...look(555, 682),
    effects: [effect(Effect.partyAura, SELF, points, { aura: Aura.damageShield, radiusYards: 30 })],
  }), [[7294, 16, 5], [10298, 26, 8], [10299, 36, 12], [10300, 46, 16], [10301, 56, 20]]),
  chain(
    single(633, 'Last gift', {
      ...instant, level: 10, school: School.holy, maxRangeYards: 40, attributes: flags(0x50000, 0x20002),
      ...family(Family.paladin, 0x8000), ...shared(56, 3_600_000), ...look(79, 132),
      effects: [effect(Effect.healFully, FRIEND)],
    }),
    variants('Last gift', (level, points) => ({
      ...instant, level, school: School.holy, maxRangeYards: 40, attributes: flags(0x50000, 0x20002),
      ...family(Family.paladin, 0x8000), ...shared(56, 3_600_000), ...look(79, 132),
      effects: [effect(Effect.healFully, FRIEND), effect(Effect.energize, FRIEND, points)],
    }), [[2800, 30, 250], [10310, 50, 550]]),
  ),
  ranks('Quick mercy', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, cost, castMs: 1500, maxRangeYards: 40,
    ...family(Family.paladin, 0x40000000), ...look(242, 6623),
    effects: [effect(Effect.script, FRIEND, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [19750, 20, 25, 35, 62, 72, 1], [19939, 26, 31, 50, 96, 110, 1.3], [19940, 34, 39, 70, 145, 163, 1.6],
    [19941, 42, 47, 90, 197, 221, 1.9], [19942, 50, 55, 115, 267, 299, 2.2],
    [19943, 58, 63, 140, 343, 383, 2.6],
  ]),
  ranks('Refuge', (level, cost, durationMs) => ({
    ...instant, level, school: School.holy, mechanic: Mechanic.invulnerability, cost, durationMs,
    attributes: flags(0x50000, 0x8000, 0x200000), ...shared(37, 300_000), ...look(73, 154),
    effects: [
      aura(Aura.pacify, SELF),
      aura(Aura.schoolImmunity, SELF, 0, { misc: 1 }),
      aura(Aura.schoolImmunity, SELF, 0, { misc: 126 }),
    ],
  }), [[498, 6, 15, 6000], [5573, 18, 35, 8000]]),
  ranks('Rout the dead', (level, cost, durationMs) => ({
    ...cast, level, school: School.nature, mechanic: Mechanic.turn, cost, castMs: 1500, durationMs,
    targetTypes: 0x20, maxRangeYards: 20, attributes: flags(0x40010000), proc: proc(0xa22a8, 100),
    ...shared(33, 30_000), ...look(309, 314),
    effects: [aura(Aura.fear, ENEMY), aura(Aura.increaseSpeed, ENEMY, 25)],
  }), [[2878, 24, 35, 10000], [5627, 38, 50, 15000], [10326, 52, 75, 20000]]),
  ranks('Scouring light', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, cost, castMs: 2000, speed: 20, targetTypes: 0x24,
    attributes: flags(0x10000, 0x88), ...shared(35, 60_000), ...look(158, 126),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], {
        pointsPerLevel: perLevel, radiusYards: 20, bonus: 0.07,
      }),
    ],
  }), [[2812, 50, 54, 645, 362, 428, 1.6], [10318, 60, 64, 805, 490, 576, 1.9]]),
  ranks('Thrown gavel', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.holy, damageClass: DamageClass.ranged, cost, castMs: 1000,
    speed: 35, targetState: AuraState.dying, globalCooldownMs: 1000, maxRangeYards: 30,
    attributes: [0x50000, 0, 0, 0, 0x200], facesTarget: true, ...family(Family.paladin),
    ...shared(1131, 6000), ...look(42, 7250),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.15 })],
  }), [
    [24275, 44, 49, 295, 304, 336, 2.4], [24274, 52, 57, 360, 399, 441, 2.7],
    [24239, 60, 65, 425, 504, 556, 3.1],
  ]),
  ranks('Untouchable', (level, cost, durationMs) => ({
    ...instant, level, school: School.holy, mechanic: Mechanic.invulnerability, cost, durationMs,
    attributes: flags(0x50000, 0x8000, 0x200000), ...shared(37, 300_000), ...look(81, 154),
    effects: [
      aura(Aura.schoolImmunity, SELF, 0, { misc: 1 }),
      aura(Aura.meleeHaste, SELF, -100),
      aura(Aura.schoolImmunity, SELF, 0, { misc: 126 }),
    ],
  }), [[642, 34, 75, 10000], [1020, 50, 110, 12000]]),
  single(20271, 'Verdict', {
    level: 4, school: School.holy, costPercent: 6, cooldownMs: 10_000, prevention: Prevention.silence,
    casterState: AuraState.sealed, maxRangeYards: 10, attributes: flags(0x50000, 0, 0x100000, 0x200),
    ...family(Family.paladin, 0x800000), ...look(205, 5651), effects: [effect(Effect.script, ENEMY)],
  }),
  single(20164, 'Vow of arrest', {
    ...instant, level: 22, school: School.holy, costPercent: 13, durationMs: 30_000, dispel: Dispel.magic,
    attributes: flags(0x50000), proc: proc(0x14, 100, 0, { perMinute: 5, cooldownMs: 3000 }),
    ...family(Family.paladin, 0x8000000), ...look(307, 5622),
    effects: [
      aura(Aura.procSpell, SELF, 0, { triggerSpell: 20170 }),
      aura(Aura.dummy, SELF, 20184, { slot: 2 }),
    ],
  }),
  ranks('Vow of haste', (level, maxLevel, cost, points, perLevel, points2) => ({
    ...instant, level, maxLevel, school: School.holy, cost, durationMs: 30_000, dispel: Dispel.magic,
    attributes: flags(0x50000), ...family(Family.paladin, 0x200), ...look(237, 5622),
    effects: [
      aura(Aura.attackPower, SELF, points, { pointsPerLevel: perLevel }),
      aura(Aura.attackSpeed, SELF, 40),
      aura(Aura.dummy, SELF, points2),
    ],
  }), [
    [21082, 6, 12, 25, 31, 0.7, 21183], [20162, 12, 20, 40, 51, 1.1, 20188],
    [20305, 22, 30, 65, 94, 1.7, 20300], [20306, 32, 40, 90, 145, 2, 20301],
    [20307, 42, 50, 125, 221, 2.2, 20302], [20308, 52, 60, 160, 306, 2.4, 20303],
  ]),
  ranks('Vow of healing', (level, cost, triggered, points) => ({
    ...instant, level, school: School.holy, cost, durationMs: 30_000, dispel: Dispel.magic,
    attributes: flags(0x50000), proc: proc(0x14, 100, 0, { perMinute: 20, cooldownMs: 3000 }),
    ...family(Family.paladin, 0x8000000), ...look(299, 5622),
    effects: [
      aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered }),
      aura(Aura.dummy, SELF, points, { slot: 2 }),
    ],
  }), [
    [20165, 30, 110, 20167, 20185], [20347, 40, 140, 20333, 20344], [20348, 50, 180, 20334, 20345],
    [20349, 60, 210, 20340, 20346],
  ]),
  ranks('Vow of mana', (level, cost, triggered, points) => ({
    ...instant, level, school: School.holy, cost, durationMs: 30_000, dispel: Dispel.magic,
    attributes: flags(0x50000), proc: proc(0x14, 100, 0, { perMinute: 20, cooldownMs: 3000 }),
    ...family(Family.paladin, 0x8000000), ...look(206, 5622),
    effects: [
      aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered }),
      aura(Aura.dummy, SELF, points, { slot: 2 }),
    ],
  }), [[20166, 38, 135, 20168, 20186], [20356, 48, 170, 20350, 20354], [20357, 58, 200, 20351, 20355]]),
  chain(
    single(20154, 'Vow of smiting', {
      ...instant, level: 1, maxLevel: 7, school: School.holy, cost: 20, durationMs: 30_000,
      dispel: Dispel.magic, attributes: flags(0x50000), proc: proc(4, 100),
      ...family(Family.paladin, 0x8000000), ...look(25, 5622),
      effects: [aura(Aura.dummy, SELF, 108, { pointsPerLevel: 18 })],
    }),
    variants('Vow of smiting', (level, maxLevel, cost, points, perLevel, points2) => ({
      ...instant, level, maxLevel, school: School.holy, cost, durationMs: 30_000, dispel: Dispel.magic,
      attributes: flags(0x50000), proc: proc(4, 100), ...family(Family.paladin, 0x8000000), ...look(25, 5622),
      effects: [
        aura(Aura.dummy, SELF, points, { pointsPerLevel: perLevel }),
        aura(Aura.dummy, SELF, points2, { slot: 2 }),
      ],
    }), [
      [21084, 1, 7, 20, 108, 18, 20187], [20287, 10, 16, 40, 216, 17, 20280],
      [20288, 18, 24, 60, 352, 23, 20281], [20289, 26, 32, 90, 541, 31, 20282],
      [20290, 34, 40, 120, 785, 37, 20283], [20291, 42, 48, 140, 1082, 41, 20284],
      [20292, 50, 56, 170, 1407, 47, 20285], [20293, 58, 64, 200, 1786, 47, 20286],
    ]),
  ),
  single(1152, 'Wash clean', {
    ...instant, level: 8, school: School.holy, costPercent: 8, maxRangeYards: 30, attributes: flags(0x50000),
    ...family(Family.paladin, 0, 2), ...look(300, 312),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 3 }), effect(Effect.dispel, FRIEND, 1, { misc: 4 })],
  }),
  single(4987, 'Wash pure', {
    ...instant, level: 42, school: School.holy, costPercent: 8, maxRangeYards: 30, attributes: flags(0x50000),
    ...family(Family.paladin, 0x1000, 2), ...look(321, 337),
    effects: [
      effect(Effect.dispel, FRIEND, 1, { misc: 4 }),
      effect(Effect.dispel, FRIEND, 1, { misc: 3 }),
      effect(Effect.dispel, FRIEND, 1, { misc: 1 }),
    ],
  }),
  single(25780, 'Zeal', {
    ...instant, level: 16, school: School.holy, costPercent: 30, durationMs: 1_800_000, dispel: Dispel.magic,
    attributes: flags(0x50000), ...family(Family.paladin, 1), ...look(301, 298),
    effects: [aura(Aura.threat, SELF, 60, { misc: 2 })],
  }),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const PALADIN_EFFECTS = [
  variants('Flare of faith', (level, low, high) => ({
    ...magical, level, school: School.holy, maxRangeYards: 20, attributes: flags(0x50000, 0, 0, 0x200),
    facesTarget: true, ...family(Family.paladin, 0x200000), globalCooldownCategory: 133, ...look(156, 128),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high])],
  }), [[25912, 40, 204, 220], [25911, 48, 279, 301], [25902, 56, 365, 395]]),
  variants('Flare of faith', (level, low, high) => ({
    ...magical, level, school: School.holy, maxRangeYards: 20, attributes: flags(0x50000, 0, 0, 0x200),
    ...family(Family.paladin, 0x200000), globalCooldownCategory: 133, ...look(156, 135),
    effects: [effect(Effect.heal, FRIEND, [low, high])],
  }), [[25914, 40, 204, 220], [25913, 48, 279, 301], [25903, 56, 365, 395]]),
  single(19968, 'Great mercy', {
    ...magical, level: 1, school: School.holy, castMs: 2500, maxRangeYards: 50000,
    attributes: flags(0x8000000, 0, 0, 0x200), ...family(Family.paladin, 0x4000), ...look(70),
    effects: [effect(Effect.heal, FRIEND, 1)],
  }),
  single(25771, 'Lately spared', {
    school: School.holy, mechanic: Mechanic.invulnerability, forms: forms(Form.cat), durationMs: 60_000,
    maxRangeYards: 50000, attributes: flags(0x24000000, 0x30088, 4), ...family(Family.paladin), ...look(236),
    effects: [aura(Aura.mechanicImmunity, FRIEND, 0, { misc: 25 })],
  }),
  single(20272, 'Mana returned', {
    ...look(241, 54), effects: [effect(Effect.energize, SELF)],
  }),
  single(25997, 'Paid in kind', {
    level: 1, school: School.holy, damageClass: DamageClass.magic, maxRangeYards: 100,
    attributes: flags(0x1850000), ...family(Family.paladin), ...look(1799, 7496),
    effects: [effect(Effect.schoolDamage, ENEMY, 1)],
  }),
  single(19993, 'Quick mercy', {
    level: 20, maxLevel: 25, school: School.holy, damageClass: DamageClass.magic, maxRangeYards: 50000,
    attributes: flags(0x8010000, 0, 0, 0x200), ...family(Family.paladin, 0x2000), ...look(242, 6622),
    effects: [effect(Effect.heal, FRIEND, 1)],
  }),
  single(20170, 'Reeling', {
    level: 22, school: School.holy, mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 2000,
    maxRangeYards: 100, attributes: flags(0x40000, 0x88), ...look(15, 2816),
    effects: [aura(Aura.stun, ENEMY)],
  }),
  single(20184, 'Verdict of arrest', {
    ...magical, level: 22, school: School.holy, durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0x40000, 0, 0, 0x40000), ...family(Family.paladin, 0x100000), ...look(307),
    effects: [aura(Aura.preventFleeing, ENEMY)],
  }),
  variants('Verdict of force', (level, maxLevel, low, high, perLevel) => ({
    level, maxLevel, school: School.holy, damageClass: DamageClass.melee, maxRangeYards: 50000,
    attributes: flags(0x200000, 0, 0, 0x40200), ...look(561),
    // Without the family, vMaNGOS does not halve it for a target that is not stunned.
    ...family(Family.paladin, 0),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [20467, 20, 28, 93, 101, 5.6], [20963, 30, 38, 146, 160, 6.1], [20964, 40, 48, 204, 224, 5.6],
    [20965, 50, 58, 261, 287, 6.1], [20966, 60, 68, 339, 373, 6.1],
  ]),
  variants('Verdict of haste', (level, points) => ({
    ...magical, level, school: School.holy, durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0x50000, 0, 0, 0x40000), ...family(Family.paladin, 0x20000000), ...look(237),
    effects: [aura(Aura.damageTaken, ENEMY, points, { misc: 2 })],
  }), [
    [21183, 6, 20], [20188, 12, 30], [20300, 22, 50], [20301, 32, 80], [20302, 42, 110], [20303, 52, 140],
  ]),
  variants('Verdict of healing', (level) => ({
    ...magical, level, school: School.holy, durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0x50800, 0, 0, 0x40000), proc: proc(0x28, 50), ...family(Family.paladin, 0x80000),
    ...look(299), effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 5373 })],
  }), [[20185, 30], [20344, 40], [20345, 50], [20346, 60]]),
  single(5373, 'Verdict of healing', {
    level: 1, maxRangeYards: 100, attributes: flags(0x180), ...look(237),
    effects: [effect(Effect.dummy, ENEMY, 0, { radiusYards: 100 })],
  }),
  variants('Verdict of healing', (level, points) => ({
    level, school: School.holy, maxRangeYards: 100, attributes: flags(0x20040010, 0, 0x20000000),
    ...family(Family.paladin), ...look(299, 5560), effects: [effect(Effect.heal, SELF, points)],
  }), [[20267, 30, 25], [20341, 40, 34], [20342, 50, 49], [20343, 60, 61]]),
  variants('Verdict of mana', (level) => ({
    ...magical, level, school: School.holy, durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0x50800, 0, 0, 0x40000), proc: proc(0x222a8, 50), ...family(Family.paladin, 0x80000),
    ...look(206), effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 1826 })],
  }), [[20186, 38], [20354, 48], [20355, 58]]),
  single(1826, 'Verdict of mana', {
    level: 99, powerType: Power.energy, maxRangeYards: 100, attributes: flags(0x180), ...look(262),
    effects: [effect(Effect.dummy, ENEMY, 0, { radiusYards: 100 })],
  }),
  variants('Verdict of mana', (level, points) => ({
    level, school: School.holy, maxRangeYards: 100, attributes: flags(0x20040000, 0, 0x20000000),
    ...look(206, 5560), effects: [effect(Effect.energize, SELF, points)],
  }), [[20268, 38, 33], [20352, 48, 46], [20353, 58, 59]]),
  variants('Verdict of smiting', (level, maxLevel, low, high, perLevel, points, perLevel2) => ({
    ...magical, level, maxLevel, school: School.holy, maxRangeYards: 100,
    attributes: flags(0x50000, 0, 0, 0x200), ...family(Family.paladin, 0x400), ...look(25),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel }),
      effect(Effect.dummy, NOBODY, points, { pointsPerLevel: perLevel2, slot: 2 }),
    ],
  }), [
    [20187, 1, 7, 15, 15, 1.8, 108, 18], [20280, 10, 16, 25, 27, 1.9, 216, 17],
    [20281, 18, 24, 39, 43, 2.4, 352, 23], [20282, 26, 32, 57, 63, 2.8, 541, 31],
    [20283, 34, 40, 78, 86, 3.1, 785, 37], [20284, 42, 48, 102, 112, 3.8, 1082, 41],
    [20285, 50, 56, 131, 143, 4.1, 1407, 47], [20286, 58, 64, 162, 178, 4.1, 1786, 47],
  ]),
  variants('Vow of healing', (level, points) => ({
    level, school: School.holy, attributes: flags(0x40000, 0, 0x20000000), ...family(Family.paladin, 0x40000),
    ...look(299, 5560), effects: [effect(Effect.heal, SELF, points)],
  }), [[20167, 30, 39], [20333, 40, 53], [20334, 50, 76], [20340, 60, 94]]),
  variants('Vow of mana', (level, points) => ({
    level, school: School.holy, attributes: flags(0x40000, 0, 0x20000000), ...family(Family.paladin, 0x40000),
    ...look(206, 5560), effects: [effect(Effect.energize, SELF, points)],
  }), [[20168, 38, 50], [20350, 48, 71], [20351, 58, 90]]),
  variants('Vow of smiting', () => ({
    level: 1, school: School.holy, damageClass: DamageClass.melee, maxRangeYards: 50000,
    attributes: flags(0x240000, 0, 0x20000000, 0x40000), ...family(Family.paladin), ...look(25),
    effects: [effect(Effect.schoolDamage, ENEMY, 1)],
  }), [[25713], [25735], [25736], [25737], [25738], [25739], [25740], [25741], [25742]]),
].flat();

export const PALADIN_COURSES: Course[] = [
  [1, 465, 1875, 10], [4, 19740, 19741, 100], [4, 20271, 10321, 100], [4, 21084, 21085, 100],
  [6, 498, 5572, 100], [6, 639, 1873, 100], [6, 21082, 21083, 100], [8, 853, 5584, 100], [8, 1152, 1937, 100],
  [8, 3127, 3128, 100], [10, 633, 1878, 300], [10, 1022, 1911, 300], [10, 10290, 10294, 300],
  [10, 20287, 20437, 300], [12, 7328, 7329, 1000], [12, 19834, 19839, 1000], [12, 20162, 20444, 1000],
  [14, 647, 1874, 2000], [14, 19742, 19743, 2000], [16, 7294, 7296, 3000], [16, 25780, 20450, 3000],
  [18, 1044, 1909, 3500], [18, 5573, 5574, 3500], [18, 20288, 20438, 3500], [20, 643, 1876, 4000],
  [20, 879, 5613, 4000], [20, 19750, 19751, 4000], [22, 1026, 1913, 4000], [22, 19746, 19747, 4000],
  [22, 19835, 19840, 4000], [22, 20164, 20462, 4000], [22, 20305, 20445, 4000], [24, 2878, 5253, 5000],
  [24, 5588, 5590, 5000], [24, 5599, 5600, 5000], [24, 10322, 10323, 5000], [24, 19850, 19855, 5000],
  [26, 1038, 1912, 6000], [26, 10298, 10302, 6000], [26, 19939, 19944, 6000], [26, 20289, 20439, 6000],
  [28, 5614, 5616, 9000], [28, 19876, 19892, 9000], [30, 1042, 1914, 11000], [30, 2800, 2804, 11000],
  [30, 10291, 10295, 11000], [30, 20116, 26574, 200], [30, 20165, 20455, 11000], [30, 20915, 20944, 200],
  [32, 19836, 19841, 12000], [32, 19888, 19893, 12000], [32, 20306, 20446, 12000], [34, 642, 1897, 13000],
  [34, 19852, 19856, 13000], [34, 19940, 19945, 13000], [34, 20290, 20440, 13000], [36, 5615, 5617, 14000],
  [36, 10299, 10303, 14000], [36, 10324, 10325, 14000], [36, 19891, 19894, 14000], [38, 3472, 3473, 16000],
  [38, 5627, 5629, 16000], [38, 10278, 10279, 16000], [38, 20166, 20459, 16000], [40, 750, 7109, 20000],
  [40, 1032, 1877, 20000], [40, 5589, 5591, 20000], [40, 13819, 45001, 20000], [40, 19895, 19904, 20000],
  [40, 19977, 19995, 20000], [40, 20347, 20456, 20000], [40, 20912, 20949, 900], [40, 20918, 20945, 1000],
  [40, 20922, 20952, 1000], [42, 4987, 4990, 21000], [42, 19837, 19842, 21000], [42, 19941, 19946, 21000],
  [42, 20291, 20441, 21000], [42, 20307, 20447, 21000], [44, 10312, 10315, 22000], [44, 19853, 19857, 22000],
  [44, 19897, 19906, 22000], [44, 24275, 24276, 22000], [46, 6940, 6941, 24000], [46, 10300, 10304, 24000],
  [46, 10328, 10330, 24000], [48, 19899, 19908, 26000], [48, 20356, 20460, 26000], [48, 20772, 20774, 26000],
  [48, 20929, 20958, 1170], [50, 1020, 1898, 28000], [50, 2812, 685, 28000], [50, 10292, 10296, 28000],
  [50, 10310, 10311, 28000], [50, 19942, 19947, 28000], [50, 19978, 19996, 28000], [50, 20292, 20442, 28000],
  [50, 20348, 20457, 28000], [50, 20913, 20950, 1260], [50, 20919, 20946, 1260], [50, 20923, 20953, 1400],
  [50, 20927, 20956, 1260], [52, 10313, 10316, 34000], [52, 10326, 10327, 34000], [52, 19838, 19843, 34000],
  [52, 19896, 19905, 34000], [52, 20308, 20448, 34000], [52, 24274, 24277, 34000], [52, 25782, 25915, 46000],
  [54, 10308, 10309, 40000], [54, 10329, 10331, 40000], [54, 19854, 19858, 40000], [54, 20729, 20730, 40000],
  [54, 25894, 25919, 40000], [56, 10301, 10305, 42000], [56, 19898, 19907, 42000], [56, 20930, 20960, 2100],
  [58, 19943, 19948, 44000], [58, 20293, 20443, 44000], [58, 20357, 20461, 44000], [60, 10293, 10297, 46000],
  [60, 10314, 10317, 46000], [60, 10318, 10320, 46000], [60, 19900, 19909, 46000], [60, 19979, 19997, 46000],
  [60, 20349, 20458, 46000], [60, 20773, 20775, 46000], [60, 20914, 20951, 2070], [60, 20920, 20947, 2070],
  [60, 20924, 20954, 2300], [60, 20928, 20957, 2070], [60, 23214, 45002, 46000], [60, 24239, 24278, 46000],
  [60, 25890, 25948, 46000], [60, 25895, 25939, 46000], [60, 25898, 25946, 2070], [60, 25899, 25951, 2070],
  [60, 25916, 25917, 41400], [60, 25918, 25920, 46000],
];
