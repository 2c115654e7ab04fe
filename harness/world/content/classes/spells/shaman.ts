import { Aura, Dispel, Effect, EffectTarget, Form } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  at, cast, Family, family, instant, look, MELEE_WEAPON, magical, NOBODY, passive, proc, ranks, shared,
  single, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const SHAMAN_SPELLS = [
  ranks('Call of kin', (level, points, misc) => ({
    ...cast, level, school: School.nature, costPercent: 90, castMs: 10_000, targetFlags: 0x8000,
    maxRangeYards: 30, attributes: flags(0x10010000, 0x20000), ...family(Family.shaman), ...look(149, 344),
    effects: [effect(Effect.resurrectFlat, NOBODY, points, { misc })],
  }), [
    [2008, 12, 65, 120], [20609, 24, 150, 260], [20610, 36, 250, 420], [20776, 48, 400, 600],
    [20777, 60, 600, 800],
  ]),
  ranks('Crackling ward', (level, cost, points) => ({
    ...instant, level, school: School.nature, cost, durationMs: 600_000, dispel: Dispel.magic,
    attributes: flags(0x50000, 0x400), proc: proc(0x222a8, 100, 3, { cooldownMs: 3000 }),
    ...family(Family.shaman, 0x400), ...look(19, 37),
    effects: [aura(Aura.procSpell, SELF, points, { triggerSpell: 26545 })],
  }), [
    [324, 8, 45, 13], [325, 16, 80, 29], [905, 24, 125, 51], [945, 32, 180, 80], [8134, 40, 240, 114],
    [10431, 48, 305, 154], [10432, 56, 370, 198],
  ]),
  single(526, 'Draw venom', {
    ...instant, level: 16, school: School.nature, costPercent: 9, maxRangeYards: 30,
    ...family(Family.shaman, 0, 8), ...look(194, 187),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 4 })],
  }),
  ranks('Fire edge', (level, maxLevel, cost, misc) => ({
    ...instant, level, maxLevel, school: School.fire, cost, targetFlags: 0x10, attributes: flags(0x50200),
    ...look(679, 290), effects: [effect(Effect.temporaryEnchantment, NOBODY, 1800, { misc })],
  }), [
    [8024, 10, 16, 30, 5], [8027, 18, 24, 55, 4], [8030, 26, 34, 80, 3], [16339, 36, 44, 105, 523],
    [16341, 46, 54, 130, 1665], [16342, 56, 64, 155, 1666],
  ]),
  ranks('Fire jolt', (level, maxLevel, cost, points, perLevel, points2) => ({
    ...instant, level, maxLevel, school: School.fire, cost, durationMs: 12_000, dispel: Dispel.magic,
    maxRangeYards: 20, attributes: flags(0x50000), facesTarget: true, ...family(Family.shaman, 0x10000000),
    ...shared(19, 6000), ...look(678, 3445),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points, { pointsPerLevel: perLevel, bonus: 0.2142 }),
      aura(Aura.periodicDamage, ENEMY, points2, { periodMs: 3000, bonus: 0.1 }),
    ],
  }), [
    [8050, 10, 15, 55, 21, 0.8, 7], [8052, 18, 23, 95, 45, 1.2, 12], [8053, 28, 33, 160, 86, 1.7, 24],
    [10447, 40, 45, 250, 152, 2.3, 42], [10448, 52, 57, 345, 230, 2.9, 64],
    [29228, 60, 67, 410, 292, 3.5, 80],
  ]),
  ranks('Forked bolt', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, cost, castMs: 2500, maxRangeYards: 30, facesTarget: true,
    ...family(Family.shaman, 2), ...shared(85, 6000), ...look(165, 36),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], {
        pointsPerLevel: perLevel, chainTargets: 3, chainFactor: 0.7, bonus: 0.57,
      }),
    ],
  }), [
    [421, 32, 37, 280, 191, 217, 1.9], [930, 40, 45, 380, 277, 311, 2.3], [2860, 48, 53, 490, 378, 424, 2.7],
    [10605, 56, 61, 605, 493, 551, 3.1],
  ]),
  ranks('Forked mending', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, cost, castMs: 2500, maxRangeYards: 40,
    ...family(Family.shaman, 0x100), ...look(963, 3659),
    effects: [
      effect(Effect.heal, at(EffectTarget.friendChain), [low, high], {
        pointsPerLevel: perLevel, chainTargets: 3, chainFactor: 0.5,
      }),
    ],
  }), [
    [1064, 40, 45, 260, 320, 368, 2.5], [10622, 46, 51, 315, 405, 465, 2.8],
    [10623, 54, 59, 405, 551, 629, 3.3],
  ]),
  ranks('Gale edge', (level, maxLevel, cost, misc) => ({
    ...instant, level, maxLevel, school: School.nature, cost, targetFlags: 0x10, attributes: flags(0x50200),
    ...family(Family.shaman), ...look(220, 334),
    effects: [effect(Effect.temporaryEnchantment, NOBODY, 1800, { misc })],
  }), [
    [8232, 30, 38, 90, 283], [8235, 40, 48, 115, 284], [10486, 50, 58, 140, 525], [16362, 60, 68, 165, 1669],
  ]),
  single(131, 'Gills', {
    ...instant, level: 22, school: School.nature, cost: 50, durationMs: 600_000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x10000, 0x20000), reagents: [{ id: 17057, count: 1 }],
    ...look(545, 371), effects: [aura(Aura.waterBreathing, FRIEND)],
  }),
  ranks('Ice edge', (level, maxLevel, cost, misc) => ({
    ...instant, level, maxLevel, school: School.frost, cost, targetFlags: 0x10, attributes: flags(0x50200),
    ...look(681, 291), effects: [effect(Effect.temporaryEnchantment, NOBODY, 1800, { misc })],
  }), [
    [8033, 20, 26, 60, 2], [8038, 28, 36, 85, 12], [10456, 38, 46, 110, 524], [16355, 48, 56, 135, 1667],
    [16356, 58, 66, 160, 1668],
  ]),
  ranks('Ice jolt', (level, maxLevel, cost, low, high, perLevel) => ({
    ...instant, level, maxLevel, school: School.frost, cost, durationMs: 8000, dispel: Dispel.magic,
    maxRangeYards: 20, attributes: flags(0x50000), facesTarget: true, ...family(Family.shaman, 0x80000000),
    ...shared(19, 6000), ...look(976, 144),
    effects: [
      aura(Aura.decreaseSpeed, ENEMY, -50, { mechanic: Mechanic.snare }),
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.3858 }),
    ],
  }), [
    [8056, 20, 25, 115, 89, 95, 1.2], [8058, 34, 39, 225, 206, 220, 1.9], [10472, 46, 51, 325, 333, 353, 2.5],
    [10473, 58, 63, 430, 486, 514, 3],
  ]),
  single(2870, 'Lift sickness', {
    ...instant, level: 22, school: School.nature, costPercent: 9, maxRangeYards: 30,
    attributes: flags(0x50000), ...family(Family.shaman, 0, 8), ...look(196, 142),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 3 })],
  }),
  ranks('Mending ripple', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, cost, castMs: 1500, maxRangeYards: 40,
    ...family(Family.shaman, 0x80), ...look(964, 58),
    effects: [effect(Effect.heal, FRIEND, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [8004, 20, 25, 105, 162, 186, 1.7], [8008, 28, 33, 145, 247, 281, 2.1],
    [8010, 36, 41, 185, 337, 381, 2.5], [10466, 44, 49, 235, 458, 514, 3],
    [10467, 52, 57, 305, 631, 705, 3.6], [10468, 60, 65, 380, 832, 928, 4.2],
  ]),
  ranks('Mending tide', (level, maxLevel, cost, castMs, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, cost, castMs, maxRangeYards: 40,
    ...family(Family.shaman, 0x40), ...look(13, 58),
    effects: [
      effect(Effect.heal, at(EffectTarget.friendChain), [low, high], {
        pointsPerLevel: perLevel, chainFactor: 0.2,
      }),
    ],
  }), [
    [331, 1, 5, 25, 1500, 34, 44, 0.7], [332, 6, 11, 45, 2000, 64, 78, 1],
    [547, 12, 17, 80, 2500, 129, 155, 1.5], [913, 18, 23, 155, 3000, 268, 316, 2.3],
    [939, 24, 29, 200, 3000, 376, 440, 2.7], [959, 32, 37, 265, 3000, 536, 622, 3.3],
    [8005, 40, 45, 340, 3000, 740, 854, 3.9], [10395, 48, 53, 440, 3000, 1017, 1167, 4.7],
    [10396, 56, 61, 560, 3000, 1367, 1561, 5.5], [25357, 60, 65, 620, 3000, 1620, 1850, 5.5],
  ]),
  ranks('Post of arrow turning', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5178],
    ...family(Family.shaman, 0x20000000), ...look(174, 319),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc })],
  }), [[15107, 36, 115, 9687], [15111, 46, 170, 9688], [15112, 56, 225, 9689]]),
  ranks('Post of bursting fire', (level, cost, misc) => ({
    ...instant, level, school: School.fire, cost, durationMs: 5000, tools: [5176],
    ...family(Family.shaman, 0x28000000), ...shared(35, 15_000), ...look(33, 221),
    effects: [effect(Effect.fireTotem, at(EffectTarget.locationCasterFrontLeft), 5, { misc })],
  }), [
    [1535, 12, 95, 5879], [8498, 22, 170, 6110], [8499, 32, 280, 6111], [11314, 42, 395, 7844],
    [11315, 52, 520, 7845],
  ]),
  single(2484, 'Post of clinging earth', {
    ...instant, level: 6, school: School.nature, costPercent: 6, durationMs: 45_000, cooldownMs: 15_000,
    attributes: flags(0x10000, 0, 0x40000000), tools: [5175], ...family(Family.shaman, 0x20000000),
    ...look(686, 264),
    effects: [effect(Effect.earthTotem, at(EffectTarget.locationCasterFrontRight), 5, { misc: 2630 })],
  }),
  ranks('Post of decoy', (level, cost, points, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 15_000, tools: [5175],
    ...family(Family.shaman, 8), ...shared(45, 30_000), ...look(689, 362),
    effects: [
      effect(Effect.earthTotem, at(EffectTarget.locationCasterFrontRight), points, {
        pointsPerLevel: 3, misc,
      }),
    ],
  }), [
    [5730, 8, 15, 50, 3579], [6390, 18, 30, 150, 3911], [6391, 28, 55, 220, 3912], [6392, 38, 75, 280, 3913],
    [10427, 48, 105, 390, 7398], [10428, 58, 140, 480, 7399],
  ]),
  ranks('Post of hard skin', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5175],
    ...family(Family.shaman, 0x20000000), ...look(690, 319),
    effects: [effect(Effect.earthTotem, at(EffectTarget.locationCasterFrontRight), 5, { misc })],
  }), [
    [8071, 4, 30, 5873], [8154, 14, 60, 5919], [8155, 24, 90, 5920], [10406, 34, 115, 7366],
    [10407, 44, 160, 7367], [10408, 54, 210, 7368],
  ]),
  ranks('Post of lent agility', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5178],
    ...family(Family.shaman, 0x20000000), ...look(337, 319),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc })],
  }), [[8835, 42, 155, 7486], [10627, 56, 250, 7487], [25359, 60, 310, 15463]]),
  ranks('Post of lent fire', (level, cost, misc) => ({
    ...instant, level, school: School.fire, cost, durationMs: 120_000, tools: [5176],
    ...family(Family.shaman, 0x20000000), ...look(72, 221),
    effects: [effect(Effect.fireTotem, at(EffectTarget.locationCasterFrontLeft), 5, { misc })],
  }), [[8227, 28, 90, 5950], [8249, 38, 140, 6012], [10526, 48, 200, 7423], [16387, 58, 275, 10557]]),
  ranks('Post of lent gale', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5178],
    ...family(Family.shaman, 0x20000000), ...look(1397, 221),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc })],
  }), [[8512, 32, 115, 6112], [10613, 42, 175, 7483], [10614, 52, 250, 7484]]),
  ranks('Post of lent strength', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5175],
    ...family(Family.shaman, 0x20000000), ...look(691, 319),
    effects: [effect(Effect.earthTotem, at(EffectTarget.locationCasterFrontRight), 5, { misc })],
  }), [
    [8075, 10, 25, 5874], [8160, 24, 65, 5921], [8161, 38, 125, 5922], [10442, 52, 225, 7403],
    [25361, 60, 275, 15464],
  ]),
  ranks('Post of proof against fire', (level, cost, misc) => ({
    ...instant, level, school: School.frost, cost, durationMs: 120_000, tools: [5177],
    ...family(Family.shaman, 0x20000000), ...look(1712, 319),
    effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc })],
  }), [[8184, 28, 75, 5927], [10537, 42, 120, 7424], [10538, 58, 180, 7425]]),
  ranks('Post of proof against frost', (level, cost, misc) => ({
    ...instant, level, school: School.fire, cost, durationMs: 120_000, tools: [5176],
    ...family(Family.shaman, 0x20000000), ...look(1713, 319),
    effects: [effect(Effect.fireTotem, at(EffectTarget.locationCasterFrontLeft), 5, { misc })],
  }), [[8181, 24, 75, 5926], [10478, 38, 120, 7412], [10479, 54, 180, 7413]]),
  ranks('Post of proof against nature', (level, cost, misc) => ({
    ...instant, level, school: School.nature, cost, durationMs: 120_000, tools: [5178],
    ...family(Family.shaman, 0x20000000), ...look(1675, 319),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc })],
  }), [[10595, 30, 75, 7467], [10600, 44, 120, 7468], [10601, 60, 180, 7469]]),
  single(25908, 'Post of quiet air', {
    ...instant, level: 50, school: School.nature, costPercent: 8, durationMs: 120_000, tools: [5178],
    ...family(Family.shaman, 0x20000000), ...look(54, 319),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc: 15803 })],
  }),
  ranks('Post of seething fire', (level, cost, misc) => ({
    ...instant, level, school: School.fire, cost, durationMs: 20_000, tools: [5176],
    ...family(Family.shaman, 0x1000), ...look(37, 369),
    effects: [effect(Effect.fireTotem, at(EffectTarget.locationCasterFrontLeft), 5, { misc })],
  }), [[8190, 26, 230, 5929], [10585, 36, 360, 7464], [10586, 46, 500, 7465], [10587, 56, 650, 7466]]),
  single(8170, 'Post of sickness lifting', {
    ...instant, level: 38, school: School.nature, costPercent: 10, durationMs: 120_000, tools: [5177],
    ...family(Family.shaman, 0x20000000), ...look(1673, 319),
    effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc: 5924 })],
  }),
  single(8177, 'Post of spell catching', {
    ...instant, level: 30, school: School.nature, costPercent: 6, durationMs: 45_000, tools: [5178],
    ...family(Family.shaman, 0x20040000), ...shared(230, 15_000), ...look(1677, 319),
    effects: [effect(Effect.airTotem, at(EffectTarget.locationCasterBackLeft), 5, { misc: 5925 })],
  }),
  ranks('Post of spitting fire', (level, cost, durationMs, misc) => ({
    ...instant, level, school: School.fire, damageClass: DamageClass.none, cost, durationMs, tools: [5176],
    ...family(Family.shaman, 0x10), ...look(680, 221),
    effects: [effect(Effect.fireTotem, at(EffectTarget.locationCasterFrontLeft), 5, { misc })],
  }), [
    [3599, 10, 25, 30000, 2523], [6363, 20, 45, 35000, 3902], [6364, 30, 75, 40000, 3903],
    [6365, 40, 110, 45000, 3904], [10437, 50, 145, 50000, 7400], [10438, 60, 170, 55000, 7402],
  ]),
  ranks('Post of trickling health', (level, cost, misc) => ({
    ...instant, level, school: School.frost, cost, durationMs: 60_000, tools: [5177],
    ...family(Family.shaman, 0x80000), ...look(1647, 319),
    effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc })],
  }), [
    [5394, 20, 40, 3527], [6375, 30, 50, 3906], [6377, 40, 60, 3907], [10462, 50, 70, 3908],
    [10463, 60, 80, 3909],
  ]),
  ranks('Post of trickling mana', (level, cost, misc) => ({
    ...instant, level, school: School.frost, cost, durationMs: 60_000, tools: [5177],
    ...family(Family.shaman, 0x80000), ...look(338, 364),
    effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc })],
  }), [[5675, 26, 40, 3573], [10495, 36, 60, 7414], [10496, 46, 80, 7415], [10497, 56, 100, 7416]]),
  single(8166, 'Post of venom drawing', {
    ...instant, level: 22, school: School.nature, costPercent: 10, durationMs: 120_000, tools: [5177],
    ...family(Family.shaman, 0x20000000), ...look(1679, 319),
    effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc: 5923 })],
  }),
  single(8143, 'Post of waking', {
    ...instant, level: 18, school: School.nature, cost: 60, durationMs: 120_000, tools: [5175],
    ...family(Family.shaman, 0x20000000), ...look(1676, 319),
    effects: [effect(Effect.earthTotem, at(EffectTarget.locationCasterFrontRight), 5, { misc: 5913 })],
  }),
  single(20608, 'Rise again', {
    ...passive, level: 30, school: School.nature, attributes: flags(0x800040, 0, 0, 0x100000),
    reagents: [{ id: 17030, count: 1 }], ...family(Family.shaman, 0x200), ...shared(1161, 3_600_000),
    ...look(24), effects: [aura(Aura.dummy, SELF)],
  }),
  single(2645, 'Shape of a wolf', {
    ...cast, level: 20, school: School.nature, cost: 100, castMs: 3000, durationMs: -1, dispel: Dispel.magic,
    attributes: flags(0x18000, 0x20000, 2), ...family(Family.shaman, 0x800), ...look(67, 311),
    effects: [
      aura(Aura.shapeshift, SELF, 0, { misc: Form.ghostWolf, multiplier: 1 }),
      aura(Aura.increaseSpeed, SELF, 40, { multiplier: 1 }),
    ],
  }),
  ranks('Sky bolt', (level, maxLevel, cost, castMs, low, high, perLevel, bonus) => ({
    ...cast, level, maxLevel, school: School.nature, cost, castMs, speed: 20, maxRangeYards: 30,
    facesTarget: true, ...family(Family.shaman, 1), ...look(62, 173),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus })],
  }), [
    [403, 1, 6, 15, 1500, 13, 15, 0.4, 0], [529, 8, 13, 30, 2000, 26, 30, 0.5, 0],
    [548, 14, 19, 45, 2500, 45, 53, 0.7, 0], [915, 20, 25, 75, 3000, 83, 95, 1, 0.7143],
    [943, 26, 31, 105, 3000, 125, 143, 1.2, 0.7143], [6041, 32, 37, 135, 3000, 172, 194, 1.5, 0.7143],
    [10391, 38, 43, 165, 3000, 227, 255, 1.7, 0.7143], [10392, 44, 49, 195, 3000, 282, 316, 1.9, 0.7143],
    [15207, 50, 55, 230, 3000, 347, 389, 2.1, 0.7143], [15208, 56, 61, 265, 3000, 419, 467, 2.4, 0.7143],
  ]),
  ranks('Stone edge', (level, maxLevel, cost, misc) => ({
    ...instant, level, maxLevel, school: School.nature, cost, targetFlags: 0x10, attributes: flags(0x50200),
    ...look(688, 58), effects: [effect(Effect.temporaryEnchantment, NOBODY, 1800, { misc })],
  }), [
    [8017, 1, 6, 15, 29], [8018, 8, 14, 25, 6], [8019, 16, 22, 50, 1], [10399, 24, 32, 75, 503],
    [16314, 34, 42, 100, 1663], [16315, 44, 52, 125, 683], [16316, 54, 62, 150, 1664],
  ]),
  ranks('Stone jolt', (level, maxLevel, cost, low, high, perLevel) => ({
    ...instant, level, maxLevel, school: School.nature, cost, durationMs: 2000, maxRangeYards: 20,
    attributes: flags(0x50000), facesTarget: true, ...family(Family.shaman, 0x100000), ...shared(19, 6000),
    ...look(687, 3444),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus: 0.3858 }),
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
    ],
  }), [
    [8042, 4, 9, 30, 17, 19, 0.5], [8044, 8, 13, 50, 32, 34, 0.7], [8045, 14, 19, 85, 60, 64, 1],
    [8046, 24, 29, 145, 119, 127, 1.4], [10412, 36, 41, 240, 225, 239, 2],
    [10413, 48, 53, 345, 359, 381, 2.6], [10414, 60, 65, 450, 517, 545, 3.1],
  ]),
  ranks('Strip magic', (level, points) => ({
    ...instant, level, school: School.nature, costPercent: 10, maxRangeYards: 30, ...family(Family.shaman),
    ...look(47, 214), effects: [effect(Effect.dispel, ENEMY, points, { misc: 1 })],
  }), [[370, 12, 1], [8012, 32, 2]]),
  single(546, 'Tread water', {
    ...instant, level: 28, school: School.nature, cost: 95, durationMs: 600_000, auraInterruptFlags: 0x28002,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0x20000),
    reagents: [{ id: 17058, count: 1 }], ...look(101, 4483), effects: [aura(Aura.waterWalk, FRIEND)],
  }),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const SHAMAN_EFFECTS = [
  variants('Arrow turning', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x8000), ...look(174, 366),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.rangedDamageTaken, radiusYards: 20, misc: 1 }),
    ],
  }), [[15108, 36, -32], [15109, 46, -50], [15110, 56, -64]]),
  variants('Bursting fire', (level, maxLevel, triggered) => ({
    ...magical, level, maxLevel, school: School.fire, durationMs: -1, attributes: flags(0x10040),
    tools: [5176], ...family(Family.shaman, 0x20), ...look(33),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 4000, triggerSpell: triggered })],
  }), [
    [8443, 12, 17, 8349], [8504, 22, 27, 8502], [8505, 32, 37, 8503], [11310, 42, 47, 11306],
    [11311, 52, 57, 11307],
  ]),
  variants('Bursting fire', (level, maxLevel, low, high, perLevel) => ({
    ...magical, level, maxLevel, school: School.fire, attributes: flags(0x10000, 0x88, 0x40000000, 0x40),
    tools: [5176], ...family(Family.shaman, 0x40000000), ...look(33, 963),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], { pointsPerLevel: perLevel, radiusYards: 10 }),
    ],
  }), [
    [8349, 12, 17, 48, 56, 1.1], [8502, 22, 27, 102, 116, 1.6], [8503, 32, 37, 184, 208, 2.2],
    [11306, 42, 47, 281, 317, 2.8], [11307, 52, 57, 396, 442, 3.4],
  ]),
  variants('Bursting fire', (level, maxLevel, points) => ({
    level, maxLevel, school: School.fire, attributes: flags(0x10180, 0, 0x10000000), tools: [5176],
    ...look(33), effects: [effect(Effect.threat, ENEMIES_AROUND, points, { radiusYards: 10 })],
  }), [[8351, 12, 17, 7], [8506, 22, 27, 11], [8507, 32, 37, 17], [11308, 42, 47, 24], [11309, 52, 57, 32]]),
  single(3600, 'Clinging earth', {
    ...magical, level: 6, school: School.nature, mechanic: Mechanic.snare, durationMs: 5000,
    dispel: Dispel.magic, attributes: flags(0, 0x88, 0x10000000, 1), ...family(Family.shaman, 0, 1),
    ...look(686, 68), effects: [aura(Aura.decreaseSpeed, ENEMIES_AROUND, -50, { radiusYards: 10 })],
  }),
  single(26545, 'Crackling ward', {
    school: School.nature, damageClass: DamageClass.magic, maxRangeYards: 100,
    attributes: flags(0x1000180, 0, 0, 0x30000), ...family(Family.shaman), ...look(62),
    effects: [effect(Effect.dummy, ENEMY)],
  }),
  variants('Crackling ward', (level, points) => ({
    ...magical, level, school: School.nature, maxRangeYards: 100, attributes: flags(0x1000000, 0, 0x20000000),
    ...family(Family.shaman, 0x400), ...look(62),
    effects: [effect(Effect.schoolDamage, ENEMY, points, { bonus: 0.33 })],
  }), [
    [26364, 8, 13], [26365, 16, 29], [26366, 24, 51], [26367, 32, 80], [26369, 40, 114], [26370, 48, 154],
    [26363, 56, 198],
  ]),
  variants('Fire edge', (level, maxLevel, points, perLevel) => ({
    level, maxLevel, school: School.fire, maxRangeYards: 100, attributes: flags(0x40100),
    ...family(Family.shaman, 0x200000), ...look(679),
    effects: [effect(Effect.dummy, ENEMY, points, { pointsPerLevel: perLevel })],
  }), [
    [8026, 10, 16, 326, 19], [8028, 18, 24, 479, 29], [8029, 26, 34, 716, 42], [10445, 36, 44, 1144, 73],
    [16343, 46, 54, 1876, 62], [16344, 56, 64, 2498, 78],
  ]),
  variants('Fire edge', (icon, attributes, bits) => ({
    level: 1, school: School.fire, damageClass: DamageClass.magic, maxRangeYards: 50000,
    attributes: flags(0x40000, attributes), ...family(Family.shaman, bits), ...look(icon, 28),
    effects: [effect(Effect.schoolDamage, ENEMY, 1)],
  }), [[10444, 679, 0x88, 0x200000], [16368, 72, 0, 0x2000000]]),
  variants('Gale edge', (level, maxLevel, points, perLevel) => ({
    level, maxLevel, school: School.nature, durationMs: 1500, maxRangeYards: 100,
    attributes: flags(1, 0x10000000, 0x1000000), proc: proc(4, 100, 3), ...family(Family.shaman, 0x800000),
    ...look(220, 218),
    effects: [
      aura(Aura.attackPower, SELF, points, { pointsPerLevel: perLevel }),
      effect(Effect.extraAttacks, SELF, 2),
    ],
  }), [
    [8233, 30, 38, 46, 7.2], [8236, 40, 48, 119, 12.8], [10484, 50, 58, 249, 8.3], [16361, 60, 68, 333, 12.5],
  ]),
  variants('Hard skin', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x8000), ...look(690, 366),
    effects: [effect(Effect.partyAura, SELF, points, { aura: Aura.meleeDamageTaken, radiusYards: 20 })],
  }), [[8072, 4, -4], [8156, 14, -7], [8157, 24, -11], [10403, 34, -16], [10404, 44, -22], [10405, 54, -30]]),
  ranks('Ice edge', (level, maxLevel, points, perLevel) => ({
    level, maxLevel, school: School.frost, damageClass: DamageClass.magic, durationMs: 8000,
    maxRangeYards: 100, attributes: flags(0, 0x88, 0x1000000), proc: proc(0, 101, 0, { perMinute: 9 }),
    ...family(Family.shaman, 0x1000000), ...look(681, 13),
    effects: [
      aura(Aura.decreaseSpeed, ENEMY, -25, { mechanic: Mechanic.snare }),
      effect(Effect.schoolDamage, ENEMY, points, { pointsPerLevel: perLevel, bonus: 0.1 }),
    ],
  }), [
    [8034, 20, 26, 35, 2.1], [8037, 28, 36, 53, 3], [10458, 38, 46, 84, 5], [16352, 48, 56, 134, 4],
    [16353, 58, 66, 175, 5.6],
  ]),
  variants('Lent agility', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x20000), ...look(337, 366),
    effects: [effect(Effect.partyAura, SELF, points, { aura: Aura.attribute, radiusYards: 20, misc: 1 })],
  }), [[8836, 42, 43], [10626, 56, 67], [25360, 60, 77]]),
  variants('Lent strength', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x10000), ...look(691, 366),
    effects: [effect(Effect.partyAura, SELF, points, { aura: Aura.attribute, radiusYards: 20 })],
  }), [[8076, 10, 10], [8162, 24, 20], [8163, 38, 36], [10441, 52, 61], [25362, 60, 77]]),
  single(18848, 'Parrying', {
    ...magical, level: 1, attributes: flags(0x50), equipment: MELEE_WEAPON, ...look(558),
    effects: [effect(Effect.parry, NOBODY, [0, 6], { misc: 90, multiplier: 1 })],
  }),
  single(6474, 'Post of clinging earth', {
    ...magical, level: 6, school: School.nature, durationMs: -1, attributes: flags(0x140), ...look(686, 68),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 3000, triggerSpell: 3600 })],
  }),
  variants('Post of decoy', (level, triggered) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140), ...look(689),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 2000, triggerSpell: triggered })],
  }), [
    [5728, 8, 5729], [6397, 18, 6393], [6398, 28, 6394], [6399, 38, 6395], [10425, 48, 10423],
    [10426, 58, 10424],
  ]),
  variants('Post of decoy', (level, points) => ({
    ...magical, level, school: School.nature, attributes: flags(0x100, 0x88, 0x14000000), ...look(689, 370),
    effects: [effect(Effect.threat, ENEMIES_AROUND, points, { radiusYards: 8 })],
  }), [[5729, 8, 22], [6393, 18, 37], [6394, 28, 60], [6395, 38, 75], [10423, 48, 115], [10424, 58, 150]]),
  variants('Post of lent fire', (level, maxLevel, triggered) => ({
    ...magical, level, maxLevel, school: School.fire, durationMs: -1, attributes: flags(0x140), ...look(72),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 5000, triggerSpell: triggered })],
  }), [[8229, 28, 36, 8230], [8251, 38, 46, 8250], [10524, 48, 56, 10521], [16388, 58, 66, 15036]]),
  variants('Post of lent fire', (level, maxLevel, misc) => ({
    ...magical, level, maxLevel, school: School.fire, attributes: flags(0x100),
    ...family(Family.shaman, 0x4000000), ...look(72),
    effects: [
      effect(Effect.enchantHeldItem, at(EffectTarget.partyAroundCaster), 0, { radiusYards: 20, misc }),
    ],
  }), [[8230, 28, 36, 124], [8250, 38, 46, 285], [10521, 48, 56, 543], [15036, 58, 66, 1683]]),
  variants('Post of lent fire', (level, maxLevel, points) => ({
    level, maxLevel, school: School.fire, maxRangeYards: 100, attributes: flags(0x40100),
    ...family(Family.shaman, 0, 4), ...look(72), effects: [effect(Effect.dummy, ENEMY, points)],
  }), [[8253, 28, 36, 489], [8248, 38, 46, 697], [10523, 48, 56, 947], [16389, 58, 66, 1217]]),
  variants('Post of lent gale', (level, maxLevel, triggered) => ({
    ...magical, level, maxLevel, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...look(1397),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 5000, triggerSpell: triggered })],
  }), [[8515, 32, 40, 8514], [10609, 42, 50, 10607], [10612, 52, 60, 10611]]),
  variants('Post of lent gale', (level, maxLevel, misc) => ({
    ...magical, level, maxLevel, school: School.nature, attributes: flags(0x100),
    ...family(Family.shaman, 0x4000000), ...look(1397),
    effects: [
      effect(Effect.enchantHeldItem, at(EffectTarget.partyAroundCaster), 0, { radiusYards: 20, misc }),
    ],
  }), [[8514, 32, 40, 1783], [10607, 42, 50, 563], [10611, 52, 60, 564]]),
  variants('Post of lent gale', (level, maxLevel, points) => ({
    level, maxLevel, school: School.nature, durationMs: 1500, maxRangeYards: 100,
    attributes: flags(1, 0x10000000, 0x1000000), proc: proc(4, 100, 2), ...family(Family.shaman, 0, 2),
    ...look(1397, 218), effects: [aura(Aura.attackPower, SELF, points), effect(Effect.extraAttacks, SELF, 1)],
  }), [[8516, 32, 40, 122], [10608, 42, 50, 229], [10610, 52, 60, 315]]),
  variants('Post of seething fire', (level, triggered) => ({
    ...magical, level, school: School.fire, durationMs: -1, attributes: flags(0x1c0), ...look(37),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 2000, triggerSpell: triggered })],
  }), [[8188, 26, 8187], [10582, 36, 10579], [10583, 46, 10580], [10584, 56, 10581]]),
  variants('Post of seething fire', (level, points) => ({
    ...magical, level, school: School.fire, attributes: flags(0, 0x88, 0x40000000, 0x40),
    ...family(Family.shaman, 0x40000004), ...look(37, 2107),
    effects: [effect(Effect.schoolDamage, ENEMIES_AROUND, points, { radiusYards: 8 })],
  }), [[8187, 26, 22], [10579, 36, 37], [10580, 46, 54], [10581, 56, 75]]),
  single(8172, 'Post of sickness lifting', {
    ...passive, level: 38, school: School.nature, attributes: flags(0x10940), ...look(1673),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 5000, triggerSpell: 8171 })],
  }),
  single(8171, 'Post of sickness lifting', {
    level: 38, school: School.nature, attributes: flags(0x10180), ...family(Family.shaman, 0x4000000),
    ...look(1673),
    effects: [
      effect(Effect.dispel, at(EffectTarget.casterAsSource, EffectTarget.partyAoeAtSrcLoc), 1, {
        radiusYards: 20, misc: 3,
      }),
    ],
  }),
  single(8179, 'Post of spell catching', {
    ...passive, level: 30, school: School.nature, attributes: flags(0x10140), ...family(Family.shaman),
    ...look(1677), effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 10_000, triggerSpell: 8178 })],
  }),
  single(8178, 'Post of spell catching', {
    ...passive, level: 30, school: School.nature, attributes: flags(0x10100, 0, 0, 0x4000000),
    proc: proc(0x20000, 100, 1), ...family(Family.shaman, 0x4000000), ...look(1677),
    effects: [effect(Effect.partyAura, SELF, 0, { aura: Aura.spellMagnet, radiusYards: 20 })],
  }),
  single(8167, 'Post of venom drawing', {
    ...passive, level: 22, school: School.nature, attributes: flags(0x10940), ...look(1679),
    effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 5000, triggerSpell: 8168 })],
  }),
  single(8168, 'Post of venom drawing', {
    level: 22, school: School.nature, attributes: flags(0x10180), ...family(Family.shaman, 0x4000000),
    ...look(1679),
    effects: [
      effect(Effect.dispel, at(EffectTarget.casterAsSource, EffectTarget.partyAoeAtSrcLoc), 1, {
        radiusYards: 20, misc: 4,
      }),
    ],
  }),
  single(8145, 'Post of waking', {
    ...passive, level: 18, school: School.nature, attributes: flags(0x10940), ...family(Family.shaman),
    ...look(1676), effects: [aura(Aura.periodicTrigger, SELF, 0, { periodMs: 4000, triggerSpell: 8146 })],
  }),
  single(8146, 'Post of waking', {
    level: 18, school: School.nature, attributes: flags(0x900), ...family(Family.shaman, 0x4000000),
    ...look(1676),
    effects: [
      effect(Effect.dispelMechanic, at(EffectTarget.casterAsSource, EffectTarget.partyAoeAtSrcLoc), 1, {
        radiusYards: 30, misc: 1,
      }),
      effect(Effect.dispelMechanic, at(EffectTarget.casterAsSource, EffectTarget.partyAoeAtSrcLoc), 1, {
        radiusYards: 30, misc: 5,
      }),
      effect(Effect.dispelMechanic, at(EffectTarget.casterAsSource, EffectTarget.partyAoeAtSrcLoc), 1, {
        radiusYards: 30, misc: 10,
      }),
    ],
  }),
  variants('Proof against fire', (level, points) => ({
    ...magical, level, school: School.frost, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x4000000), ...look(1712, 366),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 20, misc: 4 }),
    ],
  }), [[8185, 28, 30], [10534, 42, 45], [10535, 58, 60]]),
  variants('Proof against frost', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x4000000), ...look(1713, 366),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 20, misc: 16 }),
    ],
  }), [[8182, 24, 30], [10476, 38, 45], [10477, 54, 60]]),
  variants('Proof against nature', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x4000000), ...look(1675, 366),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 20, misc: 8 }),
    ],
  }), [[10596, 30, 30], [10598, 44, 45], [10599, 60, 60]]),
  single(25909, 'Quiet air', {
    ...magical, level: 50, school: School.nature, durationMs: -1, attributes: flags(0x140),
    ...family(Family.shaman, 0x20000), ...look(54, 366),
    effects: [effect(Effect.partyAura, SELF, -20, { aura: Aura.threat, radiusYards: 20, misc: 127 })],
  }),
  variants('Rise again', (cooldownMs, category, sharedMs, points) => ({
    level: 30, school: School.nature, cooldownMs, attributes: flags(0x800000),
    reagents: [{ id: 17030, count: 1 }], ...family(Family.shaman, 0x200), ...shared(category, sharedMs),
    ...look(24, 344), effects: [effect(Effect.selfResurrect, NOBODY, points)],
  }), [[21169, 0, 1161, 3600000, 20], [27740, 3600000, 0, 0, 50]]),
  variants('Spat fire', (level, speed, bits, low, high, bonus) => ({
    ...magical, level, school: School.fire, castMs: 2200, speed, maxRangeYards: 20,
    ...family(Family.shaman, bits), ...look(680, 67),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { bonus })],
  }), [
    [22048, 10, 25, 0, 10, 10, 0], [6350, 20, 19, 0x40000000, 13, 17, 0.1667],
    [6351, 30, 19, 0x40000000, 19, 25, 0.1667], [6352, 40, 19, 0x40000000, 26, 34, 0.1667],
    [10435, 50, 19, 0x40000000, 33, 45, 0.1667], [10436, 60, 19, 0x40000000, 40, 54, 0.1667],
  ]),
  variants('Stone edge', (level, maxLevel, attributes, points, perLevel, triggered) => ({
    ...passive, level, maxLevel, school: School.nature, attributes: flags(attributes, 0, 0x1000000),
    proc: proc(0x14, 100), ...family(Family.shaman, 0x400000), ...look(688),
    effects: [
      aura(Aura.attackPower, SELF, points, { pointsPerLevel: perLevel }),
      aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered }),
    ],
  }), [
    [10400, 1, 6, 0x40080, 29, 4.1, 20860], [15567, 8, 14, 0x80, 58, 3.5, 20865],
    [15568, 16, 22, 0x80, 88, 5, 20866], [15569, 24, 32, 0x80, 129, 8.1, 20867],
    [16311, 34, 42, 0x80, 211, 18, 20868], [16312, 44, 52, 0x80, 393, 16.1, 20870],
    [16313, 54, 62, 0x80, 554, 16.5, 20871],
  ]),
  variants('Stone edge', (level, maxLevel, points) => ({
    level, maxLevel, maxRangeYards: 100, attributes: flags(0x40180), ...family(Family.shaman), ...look(688),
    effects: [effect(Effect.script, ENEMY, points)],
  }), [
    [20860, 1, 6, 6], [20865, 8, 14, 10], [20866, 16, 22, 16], [20867, 24, 32, 27], [20868, 34, 42, 41],
    [20870, 44, 52, 55], [20871, 54, 62, 72],
  ]),
  ranks('Trickling health', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x40),
    ...family(Family.shaman, 0x2000), ...look(1647, 366),
    effects: [
      effect(Effect.partyAura, SELF, points, {
        aura: Aura.periodicHeal, radiusYards: 20, periodMs: 2000, bonus: 0.045,
      }),
    ],
  }), [[5672, 20, 6], [6371, 30, 8], [6372, 40, 10], [10460, 50, 12], [10461, 60, 14]]),
  variants('Trickling mana', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x40),
    ...family(Family.shaman, 0x4000), ...look(338, 367),
    effects: [
      effect(Effect.partyAura, SELF, points, {
        aura: Aura.periodicEnergize, radiusYards: 20, periodMs: 2000,
      }),
    ],
  }), [[5677, 26, 4], [10491, 36, 6], [10493, 46, 8], [10494, 56, 10]]),
].flat();

export const SHAMAN_COURSES: Course[] = [
  [1, 8017, 8020, 10], [4, 8042, 8043, 100], [4, 8071, 8073, 100], [6, 332, 1326, 100], [6, 2484, 2076, 100],
  [8, 324, 1303, 100], [8, 529, 1324, 100], [8, 5730, 5731, 100], [8, 8018, 8021, 100], [8, 8044, 8047, 100],
  [10, 3599, 2075, 400], [10, 8024, 8025, 400], [10, 8050, 8051, 400], [10, 8075, 8077, 400],
  [12, 370, 1333, 720], [12, 547, 1327, 800], [12, 1535, 8086, 800], [12, 2008, 2014, 800],
  [14, 548, 1325, 900], [14, 2870, 2874, 900], [14, 8045, 8048, 900], [14, 8154, 8158, 900],
  [16, 325, 1304, 1800], [16, 526, 1315, 1800], [16, 8019, 8022, 1800], [18, 913, 1354, 2000],
  [18, 6390, 6400, 2000], [18, 8027, 8031, 2000], [18, 8052, 8054, 2000], [18, 8143, 8144, 2000],
  [20, 915, 1357, 2200], [20, 2645, 5387, 2200], [20, 5394, 5396, 2200], [20, 6363, 6379, 2200],
  [20, 8004, 8007, 2200], [20, 8033, 8035, 2200], [20, 8056, 8057, 2200], [22, 131, 5386, 3000],
  [22, 8166, 8169, 3000], [22, 8498, 8500, 3000], [24, 905, 1305, 3500], [24, 939, 1355, 3500],
  [24, 8046, 8049, 3500], [24, 8155, 8159, 3500], [24, 8160, 8164, 3500], [24, 8181, 8183, 3500],
  [24, 10399, 10401, 3500], [24, 20609, 20778, 3500], [26, 943, 1358, 4000], [26, 5675, 5678, 4000],
  [26, 8030, 8032, 4000], [26, 8190, 8189, 4000], [28, 546, 1338, 6000], [28, 6391, 6401, 6000],
  [28, 8008, 8009, 6000], [28, 8038, 8039, 6000], [28, 8053, 8055, 6000], [28, 8184, 8186, 6000],
  [28, 8227, 8231, 6000], [30, 6364, 6380, 7000], [30, 6375, 6383, 7000], [30, 8177, 8180, 7000],
  [30, 8232, 8234, 7000], [30, 10595, 10597, 7000], [30, 20608, 20613, 7000], [32, 421, 1339, 8000],
  [32, 945, 1363, 8000], [32, 959, 1356, 8000], [32, 6041, 6043, 8000], [32, 8012, 8013, 7200],
  [32, 8499, 8501, 8000], [32, 8512, 8513, 8000], [34, 8058, 8059, 9000], [34, 10406, 10409, 9000],
  [34, 16314, 10402, 9000], [36, 8010, 8011, 10000], [36, 10412, 10415, 10000], [36, 10495, 10512, 10000],
  [36, 10585, 10588, 10000], [36, 15107, 15113, 10000], [36, 16339, 10446, 10000], [36, 20610, 20779, 10000],
  [38, 6392, 6402, 11000], [38, 8161, 8165, 11000], [38, 8170, 8173, 11000], [38, 8249, 8252, 11000],
  [38, 10391, 10393, 11000], [38, 10456, 10457, 11000], [38, 10478, 10480, 11000], [40, 930, 1340, 12000],
  [40, 1064, 1444, 12000], [40, 6365, 6381, 12000], [40, 6377, 6384, 12000], [40, 8005, 8006, 12000],
  [40, 8134, 8135, 12000], [40, 8235, 8237, 12000], [40, 8737, 8738, 12000], [40, 10447, 10449, 12000],
  [42, 8835, 8837, 16000], [42, 10537, 10540, 16000], [42, 10613, 10615, 16000], [42, 11314, 11316, 16000],
  [44, 10392, 10394, 18000], [44, 10407, 10410, 18000], [44, 10466, 10469, 18000], [44, 10600, 10602, 18000],
  [44, 16315, 16317, 18000], [46, 10472, 10474, 20000], [46, 10496, 10514, 20000], [46, 10586, 10589, 20000],
  [46, 10622, 10624, 20000], [46, 15111, 15115, 20000], [46, 16341, 16347, 20000], [48, 2860, 2862, 22000],
  [48, 10395, 10397, 22000], [48, 10413, 10416, 22000], [48, 10427, 10429, 22000], [48, 10431, 10433, 22000],
  [48, 10526, 10528, 22000], [48, 16355, 16357, 22000], [48, 17354, 17362, 55000], [48, 20776, 20780, 22000],
  [50, 10437, 10439, 24000], [50, 10462, 10464, 24000], [50, 10486, 10488, 24000], [50, 15207, 15209, 24000],
  [50, 25908, 25910, 24000], [52, 10442, 10443, 27000], [52, 10448, 10450, 27000], [52, 10467, 10470, 27000],
  [52, 10614, 10616, 27000], [52, 11315, 11317, 27000], [54, 10408, 10411, 29000], [54, 10479, 10481, 29000],
  [54, 10623, 10625, 29000], [54, 16316, 16318, 29000], [56, 10396, 10398, 30000], [56, 10432, 10434, 30000],
  [56, 10497, 10515, 30000], [56, 10587, 10590, 30000], [56, 10605, 2863, 30000], [56, 10627, 10628, 30000],
  [56, 15112, 15116, 30000], [56, 15208, 15210, 30000], [56, 16342, 16348, 30000], [58, 10428, 10430, 32000],
  [58, 10473, 10475, 32000], [58, 10538, 10541, 32000], [58, 16356, 16358, 32000], [58, 16387, 16394, 32000],
  [58, 17359, 17363, 80000], [60, 10414, 10417, 34000], [60, 10438, 10440, 34000], [60, 10463, 10465, 34000],
  [60, 10468, 10471, 34000], [60, 10601, 10603, 34000], [60, 16362, 16363, 34000], [60, 20777, 20781, 34000],
];
