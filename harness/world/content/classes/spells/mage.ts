import { Aura, Dispel, Effect, EffectTarget } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  at, cast, Family, family, look, magical, passive, proc, ranks, shared, single, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const MAGE_SPELLS = [
  ranks('Ball of flame', (level, maxLevel, cost, castMs, durationMs, low, high, perLevel, bonus, points) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs, durationMs, speed: 24, maxRangeYards: 35,
    facesTarget: true, ...family(Family.mage, 0x40000001), ...look(185, 67),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus }),
      aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000 }),
    ],
  }), [
    [133, 1, 5, 30, 1500, 4000, 14, 22, 0.6, 0, 1], [143, 6, 10, 45, 2000, 6000, 31, 45, 0.8, 0, 1],
    [145, 12, 16, 65, 2500, 6000, 53, 73, 1, 0, 2], [3140, 18, 22, 95, 3000, 8000, 84, 116, 1.3, 0, 3],
    [8400, 24, 28, 140, 3500, 8000, 139, 187, 1.8, 1, 5],
    [8401, 30, 34, 185, 3500, 8000, 199, 265, 2.1, 1, 7],
    [8402, 36, 40, 220, 3500, 8000, 255, 335, 2.4, 1, 8],
    [10148, 42, 46, 260, 3500, 8000, 318, 414, 2.7, 1, 10],
    [10149, 48, 52, 305, 3500, 8000, 392, 506, 3, 1, 13],
    [10150, 54, 58, 350, 3500, 8000, 475, 609, 3.4, 1, 15],
    [10151, 60, 64, 395, 3500, 8000, 561, 715, 3.7, 1, 18],
    [25306, 60, 64, 410, 3500, 8000, 596, 760, 3.8, 1, 19],
  ]),
  ranks('Burst of flame', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, interruptFlags: 8, maxRangeYards: 20,
    facesTarget: true, ...family(Family.mage, 2), ...shared(19, 8000), ...look(12, 143),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [2136, 6, 11, 40, 24, 32, 0.6], [2137, 14, 19, 75, 57, 71, 1], [2138, 22, 27, 115, 103, 127, 1.4],
    [8412, 30, 35, 165, 168, 202, 1.8], [8413, 38, 43, 220, 242, 290, 2.2],
    [10197, 46, 51, 280, 332, 394, 2.6], [10199, 54, 59, 340, 431, 509, 3],
  ]),
  ranks('Coat of ice', (level, cost, points, points2) => ({
    ...cast, level, school: School.frost, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, proc: proc(0x28, 100), ...family(Family.mage, 0x2080000), ...look(181, 706),
    effects: [
      aura(Aura.resistance, SELF, points, { misc: 1 }),
      aura(Aura.procSpell, SELF, 0, { triggerSpell: 7321 }),
      aura(Aura.resistance, SELF, points2, { misc: 16 }),
    ],
  }), [
    [7302, 30, 240, 290, 6], [7320, 40, 320, 380, 9], [10219, 50, 410, 470, 12], [10220, 60, 500, 560, 15],
  ]),
  ranks('Coat of rime', (level, cost, points) => ({
    ...cast, level, school: School.frost, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, proc: proc(0x28, 100), ...family(Family.mage, 0x2080000), ...look(181, 124),
    effects: [
      aura(Aura.resistance, SELF, points, { misc: 1 }),
      aura(Aura.procSpell, SELF, 0, { triggerSpell: 6136 }),
    ],
  }), [[168, 1, 60, 30], [7300, 10, 110, 110], [7301, 20, 170, 200]]),
  ranks('Coat of runes', (level, cost, points) => ({
    ...cast, level, school: School.arcane, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, ...family(Family.mage, 0x10000000), ...look(1711, 284),
    effects: [aura(Aura.resistance, SELF, points, { misc: 126 }), aura(Aura.manaWhileCasting, SELF, 30)],
  }), [[6117, 34, 270, 5], [22782, 46, 380, 10], [22783, 58, 490, 15]]),
  single(2139, 'Cut short', {
    ...magical, level: 24, school: School.arcane, mechanic: Mechanic.interrupt, cost: 100, durationMs: 10_000,
    interruptFlags: 8, maxRangeYards: 30, threat: 300, ...family(Family.mage, 0x44000), ...shared(88, 30_000),
    ...look(17, 239), effects: [effect(Effect.interrupt, ENEMY)],
  }),
  single(12051, 'Gather mana', {
    ...cast, level: 20, school: School.arcane, damageClass: DamageClass.none, durationMs: 8000,
    cooldownMs: 480_000, interruptFlags: 1, channelInterruptFlags: 0x7c0c, attributes: flags(0x10000, 0x40),
    ...family(Family.mage, 0x4000000), ...look(47, 2756),
    effects: [aura(Aura.powerRegenerationPercent, SELF, 1500), aura(Aura.manaWhileCasting, SELF, 100)],
  }),
  ranks('Hailstorm', (level, maxLevel, cost, points, perLevel) => ({
    ...cast, level, maxLevel, school: School.frost, cost, durationMs: 8000, channelInterruptFlags: 0x7c0c,
    targetFlags: 0x40, maxRangeYards: 30, attributes: flags(0x10000, 0x1000008c, 0x400000),
    ...family(Family.mage, 0x80080), ...look(285, 259),
    effects: [
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, pointsPerLevel: perLevel, radiusYards: 8, periodMs: 1000,
      }),
    ],
  }), [
    [10, 20, 25, 320, 25, 0.1], [6141, 28, 33, 520, 44, 0.2], [8427, 36, 41, 720, 65, 0.2],
    [10185, 44, 49, 935, 90, 0.3], [10186, 52, 57, 1160, 117, 0.3], [10187, 60, 65, 1400, 149, 0.4],
  ]),
  ranks('Ice dart', (level, maxLevel, cost, castMs, durationMs, low, high, perLevel, bonus) => ({
    ...cast, level, maxLevel, school: School.frost, cost, castMs, durationMs, speed: 28, dispel: Dispel.magic,
    maxRangeYards: 30, facesTarget: true, ...family(Family.mage, 0x40180020), ...look(188, 13),
    effects: [
      aura(Aura.decreaseSpeed, ENEMY, -40, { mechanic: Mechanic.snare }),
      effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel, bonus }),
    ],
  }), [
    [116, 4, 8, 25, 1500, 5000, 18, 20, 0.5, 0], [205, 8, 12, 35, 1800, 6000, 31, 35, 0.7, 0],
    [837, 14, 18, 50, 2200, 6000, 51, 57, 0.9, 0], [7322, 20, 24, 65, 2600, 7000, 74, 82, 1.1, 0],
    [8406, 26, 30, 100, 3000, 7000, 126, 138, 1.5, 0.8143],
    [8407, 32, 36, 130, 3000, 8000, 174, 190, 1.7, 0.8143],
    [8408, 38, 42, 160, 3000, 8000, 227, 247, 2, 0.8143],
    [10179, 44, 48, 195, 3000, 9000, 292, 316, 2.3, 0.8143],
    [10180, 50, 54, 225, 3000, 9000, 353, 383, 2.6, 0.8143],
    [10181, 56, 60, 260, 3000, 9000, 429, 463, 2.9, 0.8143],
    [25304, 60, 64, 290, 3000, 9000, 515, 555, 3.2, 0.8143],
  ]),
  ranks('Icy breath', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.frost, cost, durationMs: 8000, interruptFlags: 8,
    dispel: Dispel.magic, attributes: flags(0x10000, 0x88), ...family(Family.mage, 0x180200),
    ...shared(50, 10_000), ...look(35, 1007),
    effects: [
      aura(Aura.decreaseSpeed, at(EffectTarget.enemiesInCone), -50, {
        radiusYards: 10, mechanic: Mechanic.snare,
      }),
      effect(Effect.schoolDamage, at(EffectTarget.enemiesInCone), [low, high], {
        pointsPerLevel: perLevel, radiusYards: 10, bonus: 0.1357,
      }),
    ],
  }), [
    [120, 26, 31, 210, 98, 108, 0.8], [8492, 34, 39, 290, 146, 160, 1], [10159, 42, 47, 380, 203, 223, 1.2],
    [10160, 50, 55, 465, 264, 290, 1.3], [10161, 58, 63, 555, 335, 365, 1.5],
  ]),
  single(475, 'Lift a hex', {
    ...cast, level: 18, school: School.arcane, costPercent: 10, interruptFlags: 8, maxRangeYards: 30,
    attributes: flags(0x50000), ...family(Family.mage, 0x80000000), ...look(195, 186),
    effects: [effect(Effect.dispel, FRIEND, 1, { misc: 2 })],
  }),
  ranks('Make a sheep', (level, cost, durationMs, points) => ({
    ...cast, level, school: School.arcane, mechanic: Mechanic.polymorph, cost, castMs: 1500, durationMs,
    auraInterruptFlags: 0x80002, dispel: Dispel.magic, targetTypes: 0xc1, maxRangeYards: 30,
    attributes: flags(0x40110000, 0x40000, 0x40), ...family(Family.mage, 0xc1040000), ...look(82, 131),
    effects: [
      aura(Aura.confuse, ENEMY),
      aura(Aura.transform, ENEMY, 0, { misc: 16372 }),
      effect(Effect.dispelMechanic, ENEMY, points, { misc: 21 }),
    ],
  }), [
    [118, 8, 60, 20000, 100], [12824, 20, 90, 30000, 10], [12825, 40, 120, 40000, 10],
    [12826, 60, 150, 50000, 10],
  ]),
  ranks('Muffle spells', (level, cost, points, points2) => ({
    ...cast, level, school: School.arcane, cost, durationMs: 600_000, interruptFlags: 8, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x10000, 0x20000), ...family(Family.mage, 0x2000), ...look(263, 970),
    effects: [
      aura(Aura.damageTaken, at(EffectTarget.raidMember), points, { misc: 126 }),
      aura(Aura.healingTaken, at(EffectTarget.raidMember), points2, { misc: 126 }),
    ],
  }), [
    [604, 12, 100, -10, -20], [8450, 24, 200, -20, -40], [8451, 36, 300, -40, -80],
    [10173, 48, 400, -60, -120], [10174, 60, 500, -90, -180],
  ]),
  ranks('Pillar of flame', (level, maxLevel, cost, low, high, perLevel, points) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 3000, durationMs: 8000, targetFlags: 0x40,
    maxRangeYards: 30, attributes: flags(0x10000, 0x10000088), ...family(Family.mage, 0x40000004),
    ...look(37, 33),
    effects: [
      effect(Effect.schoolDamage, at(EffectTarget.enemiesAroundDestination), [low, high], {
        pointsPerLevel: perLevel, radiusYards: 5, bonus: 0.2357,
      }),
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, radiusYards: 5, periodMs: 2000, bonus: 0.122,
      }),
    ],
  }), [
    [2120, 16, 21, 195, 52, 68, 0.6, 12], [2121, 24, 29, 330, 96, 122, 0.8, 22],
    [8422, 32, 37, 490, 154, 192, 1, 35], [8423, 40, 45, 650, 220, 272, 1.3, 49],
    [10215, 48, 53, 815, 291, 359, 1.5, 66], [10216, 56, 61, 990, 375, 459, 1.7, 85],
  ]),
  ranks('Ring of force', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.arcane, cost, interruptFlags: 8, dispel: Dispel.magic,
    attributes: flags(0x10000, 0x88), ...family(Family.mage, 0x41000), ...look(122, 965),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], { pointsPerLevel: perLevel, radiusYards: 10 }),
    ],
  }), [
    [1449, 14, 19, 75, 32, 36, 0.4], [8437, 22, 27, 120, 57, 63, 0.6], [8438, 30, 35, 185, 97, 105, 0.9],
    [8439, 38, 43, 250, 139, 151, 0.9], [10201, 46, 51, 315, 186, 202, 1.1],
    [10202, 54, 59, 390, 243, 263, 1.3],
  ]),
  ranks('Ring of ice', (level, maxLevel, cost, low, high) => ({
    ...cast, level, maxLevel, school: School.frost, cost, durationMs: 8000, interruptFlags: 8,
    dispel: Dispel.magic, attributes: flags(0x40010000, 0x88), proc: proc(0xa22a8, 100),
    ...family(Family.mage, 0x80040), ...shared(35, 25_000), ...look(193, 17),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], { pointsPerLevel: 0.5, radiusYards: 10 }),
      aura(Aura.root, ENEMIES_AROUND, 0, { radiusYards: 10, mechanic: Mechanic.root }),
    ],
  }), [
    [122, 10, 15, 55, 19, 21], [865, 26, 31, 85, 33, 37], [6131, 40, 45, 115, 52, 58],
    [10230, 54, 59, 145, 71, 79],
  ]),
  ranks('Screen against fire', (level, cost, points) => ({
    ...cast, level, school: School.fire, cost, durationMs: 30_000, interruptFlags: 8, dispel: Dispel.magic,
    ...family(Family.mage, 8), ...shared(56, 30_000), ...look(16, 290),
    effects: [
      aura(Aura.absorb, SELF, points, { misc: 4 }),
      aura(Aura.reflectSpellsSchool, SELF, 0, { misc: 4, multiplier: 1 }),
    ],
  }), [
    [543, 20, 85, 165], [8457, 30, 135, 290], [8458, 40, 195, 470], [10223, 50, 255, 675],
    [10225, 60, 320, 920],
  ]),
  ranks('Screen against frost', (level, cost, points) => ({
    ...cast, level, school: School.frost, cost, durationMs: 30_000, interruptFlags: 8, dispel: Dispel.magic,
    ...family(Family.mage, 0x80100), ...shared(56, 30_000), ...look(501, 291),
    effects: [
      aura(Aura.absorb, SELF, points, { misc: 16 }),
      aura(Aura.reflectSpellsSchool, SELF, 0, { misc: 16, multiplier: 1 }),
    ],
  }), [
    [6143, 22, 85, 165], [8461, 32, 135, 290], [8462, 42, 195, 470], [10177, 52, 255, 675],
    [28609, 60, 320, 920],
  ]),
  ranks('Screen of mana', (level, cost, points) => ({
    ...cast, level, school: School.arcane, cost, durationMs: 60_000, interruptFlags: 8, dispel: Dispel.magic,
    ...family(Family.mage, 0x8000), ...look(209, 968),
    effects: [aura(Aura.manaShield, SELF, points, { misc: 1, multiplier: 2 })],
  }), [
    [1463, 20, 40, 120], [8494, 28, 60, 210], [8495, 36, 80, 300], [10191, 44, 100, 390],
    [10192, 52, 120, 480], [10193, 60, 140, 570],
  ]),
  ranks('Sharpened wit', (level, maxLevel, cost, points) => ({
    ...cast, level, maxLevel, school: School.arcane, cost, durationMs: 1_800_000, interruptFlags: 8,
    dispel: Dispel.magic, maxRangeYards: 30, ...family(Family.mage, 0x400), ...look(125, 158),
    effects: [aura(Aura.attribute, FRIEND, points, { misc: 3 })],
  }), [
    [1459, 1, 10, 60, 2], [1460, 14, 24, 185, 7], [1461, 28, 38, 520, 15], [10156, 42, 52, 945, 22],
    [10157, 56, 66, 1510, 31],
  ]),
  ranks('Singe', (level, maxLevel, cost, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.fire, cost, castMs: 1500, maxRangeYards: 30, facesTarget: true,
    ...family(Family.mage, 0x40000010), ...look(816, 945),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [2948, 22, 26, 50, 53, 65, 0.9], [8444, 28, 32, 65, 77, 93, 1.1], [8445, 34, 38, 80, 100, 120, 1.3],
    [8446, 40, 44, 100, 133, 159, 1.5], [10205, 46, 50, 115, 162, 192, 1.7],
    [10206, 52, 56, 135, 200, 239, 1.9], [10207, 58, 62, 150, 233, 275, 2.1],
  ]),
  single(1953, 'Skip ahead', {
    ...cast, level: 20, school: School.arcane, costPercent: 35, durationMs: 1000, interruptFlags: 8,
    attributes: flags(0x10000, 0x8000), ...family(Family.mage, 0x10000), ...shared(44, 15_000),
    ...look(1499, 263),
    effects: [
      effect(Effect.leap, at(EffectTarget.caster, EffectTarget.locationCasterFrontLeap), 0, {
        radiusYards: 20,
      }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 12 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 7 }),
    ],
  }),
  ranks('Stream of sparks', (level, maxLevel, cost, durationMs, triggered) => ({
    ...cast, level, maxLevel, school: School.arcane, damageClass: DamageClass.none, cost, durationMs,
    channelInterruptFlags: 0x7c0c, maxRangeYards: 30, attributes: flags(0x20010100, 0x1000448c),
    facesTarget: true, ...family(Family.mage, 0x40800), ...look(225, 262),
    effects: [
      aura(Aura.periodicTrigger, SELF, 0, { periodMs: 1000, triggerSpell: triggered }),
      aura(Aura.dummy, ENEMY),
    ],
  }), [
    [5143, 8, 12, 85, 3000, 7268], [5144, 16, 20, 140, 4000, 7269], [5145, 24, 28, 235, 5000, 7270],
    [8416, 32, 36, 320, 5000, 8419], [8417, 40, 44, 410, 5000, 8418], [10211, 48, 52, 500, 5000, 10273],
    [10212, 56, 60, 595, 5000, 10274], [25345, 56, 60, 655, 5000, 25346],
  ]),
  ranks('Summon bread', (level, maxLevel, cost, icon, points, item) => ({
    ...cast, level, maxLevel, school: School.arcane, cost, castMs: 3000, attributes: flags(0x10000, 0x20000),
    ...family(Family.mage, 0xc0000000), ...look(icon, 563),
    effects: [effect(Effect.createItem, SELF, points, { pointsPerLevel: 2, item })],
  }), [
    [587, 6, 15, 60, 1437, 2, 5349], [597, 12, 21, 105, 374, 2, 1113], [990, 22, 31, 180, 259, 2, 1114],
    [6129, 32, 41, 285, 258, 2, 1487], [10144, 42, 51, 420, 260, 2, 8075],
    [10145, 52, 61, 585, 1512, 2, 8076], [28612, 60, 65, 705, 1911, 10, 22895],
  ]),
  ranks('Summon drink', (level, maxLevel, cost, icon, points, item) => ({
    ...cast, level, maxLevel, school: School.arcane, cost, castMs: 3000, attributes: flags(0x10000, 0x20000),
    ...family(Family.mage, 0xc0000000), ...look(icon, 564),
    effects: [effect(Effect.createItem, SELF, points, { pointsPerLevel: 2, item })],
  }), [
    [5504, 4, 13, 60, 1357, 2, 5350], [5505, 10, 19, 105, 1309, 2, 2288], [5506, 20, 29, 180, 1358, 2, 2136],
    [6127, 30, 39, 285, 1359, 2, 3772], [10138, 40, 49, 420, 1306, 2, 8077],
    [10139, 50, 59, 585, 1360, 2, 8078], [10140, 60, 65, 780, 1687, 10, 8079],
  ]),
  ranks('Summon mana chip', (level, cost, icon, item) => ({
    ...cast, level, school: School.arcane, cost, castMs: 3000, attributes: flags(0x10000, 0x20000),
    ...family(Family.mage, 0xc0000000), ...look(icon, 161),
    effects: [effect(Effect.createItem, SELF, 1, { item })],
  }), [
    [759, 28, 530, 1036, 5514], [3552, 38, 800, 1037, 5513], [10053, 48, 1130, 1038, 8007],
    [10054, 58, 1470, 1039, 8008],
  ]),
  ranks('Swell spells', (level, cost, points, points2) => ({
    ...cast, level, school: School.arcane, cost, durationMs: 600_000, interruptFlags: 8, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0x10000, 0x20000), ...family(Family.mage, 0x80002000),
    ...look(242, 969),
    effects: [
      aura(Aura.damageTaken, at(EffectTarget.raidMember), points, { misc: 126 }),
      aura(Aura.healingTaken, at(EffectTarget.raidMember), points2, { misc: 126 }),
    ],
  }), [
    [1008, 18, 150, 15, 30], [8455, 30, 250, 30, 60], [10169, 42, 350, 50, 100], [10170, 54, 450, 75, 150],
  ]),
  single(23028, 'Wit for all', {
    ...cast, level: 56, maxLevel: 66, school: School.arcane, cost: 3400, durationMs: 3_600_000,
    interruptFlags: 8, dispel: Dispel.magic, targetFlags: 0x100, maxRangeYards: 40,
    reagents: [{ id: 17020, count: 1 }], ...family(Family.mage, 0x400), ...look(1694, 158),
    effects: [aura(Aura.attribute, at(EffectTarget.friendAndParty), 31, { radiusYards: 100, misc: 3 })],
  }),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const MAGE_EFFECTS = [
  variants('Draw on a gem', (level, low, high) => ({
    level, damageClass: DamageClass.magic, ...shared(30, 60_000), ...look(283, 240),
    effects: [effect(Effect.energize, SELF, [low, high])],
  }), [[5405, 28, 375, 425], [10052, 38, 550, 650], [10057, 48, 775, 925], [10058, 58, 1000, 1200]]),
  single(12939, 'Grazing', {
    ...passive, level: 1, school: School.arcane, auraInterruptFlags: 0x480000, maxRangeYards: 50000,
    attributes: flags(0x190, 0x10000400, 4), ...look(82),
    effects: [aura(Aura.periodicHeal, SELF, 1, { periodMs: 1000 })],
  }),
  single(29077, 'Mana reclaimed', {
    level: 1, school: School.arcane, dispel: Dispel.magic, maxRangeYards: 50000, ...look(1920),
    effects: [effect(Effect.energize, SELF, 1)],
  }),
  variants('Numbed', (level) => ({
    ...magical, level, school: School.frost, mechanic: Mechanic.snare, durationMs: 5000, dispel: Dispel.magic,
    maxRangeYards: 30, attributes: flags(0, 0x488), ...family(Family.mage, 0x100000), ...look(181, 675),
    effects: [aura(Aura.meleeHaste, ENEMY, -25), aura(Aura.decreaseSpeed, ENEMY, -30)],
  }), [[6136, 1], [7321, 30]]),
  variants('Numbed', (level, points) => ({
    ...magical, level, school: School.frost, mechanic: Mechanic.snare, durationMs: 1500, maxRangeYards: 50000,
    attributes: flags(0x100, 0x88, 4), ...family(Family.mage, 0x100000), ...look(285, 2640),
    effects: [aura(Aura.decreaseSpeed, ENEMY, points)],
  }), [[12484, 1, -30], [12485, 10, -50], [12486, 10, -65]]),
  single(12654, 'Smoulder', {
    level: 1, school: School.fire, durationMs: 4000, dispel: Dispel.magic, maxStacks: 5, maxRangeYards: 50000,
    attributes: flags(0x800000, 0x88, 4), ...family(Family.mage, 0x8000000), ...look(937, 2638),
    effects: [aura(Aura.periodicDamage, ENEMY, 0, { periodMs: 2000 })],
  }),
  single(29442, 'Soak up spells', {
    ...look(459), effects: [effect(Effect.energize, SELF)],
  }),
  variants('Stream of sparks', (level, maxLevel, visual, points, perLevel) => ({
    ...magical, level, maxLevel, school: School.arcane, speed: 20, interruptFlags: 8, maxRangeYards: 30,
    attributes: flags(0x10000, 0, 0x400000, 0x200), facesTarget: true, ...family(Family.mage, 0x200000),
    ...look(225, visual),
    effects: [effect(Effect.schoolDamage, ENEMY, points, { pointsPerLevel: perLevel, bonus: 0.2857 })],
  }), [
    [7268, 8, 12, 268, 24, 0.3], [7269, 16, 20, 269, 36, 0.4], [7270, 24, 28, 270, 56, 0.5],
    [8419, 32, 36, 270, 83, 0.6], [8418, 40, 44, 270, 115, 0.7], [10273, 48, 52, 270, 151, 0.8],
    [10274, 56, 60, 270, 192, 0.9], [25346, 60, 64, 270, 230, 1],
  ]),
].flat();

export const MAGE_COURSES: Course[] = [
  [1, 1459, 1472, 10], [4, 116, 1142, 100], [4, 5504, 5507, 100], [6, 143, 1173, 100], [6, 587, 1249, 100],
  [6, 2136, 2141, 100], [8, 118, 1168, 200], [8, 205, 1191, 200], [8, 5143, 5146, 200], [10, 122, 1194, 400],
  [10, 5505, 5565, 400], [10, 7300, 1174, 400], [12, 145, 1198, 600], [12, 597, 1250, 600],
  [12, 604, 1266, 600], [14, 837, 1211, 900], [14, 1449, 1467, 900], [14, 1460, 1473, 900],
  [14, 2137, 2142, 900], [16, 2120, 2124, 1500], [16, 5144, 5147, 1500], [18, 475, 1176, 1800],
  [18, 1008, 1267, 1800], [18, 3140, 3142, 1800], [20, 10, 1196, 2000], [20, 543, 1035, 2000],
  [20, 1463, 1481, 2000], [20, 1953, 5499, 2000], [20, 5506, 5566, 2000], [20, 7301, 1200, 2000],
  [20, 7322, 7323, 2000], [20, 12051, 28403, 2000], [20, 12824, 12827, 2000], [22, 990, 1251, 3000],
  [22, 2138, 2143, 3000], [22, 2948, 1811, 3000], [22, 6143, 6144, 3000], [22, 8437, 8440, 3000],
  [24, 2121, 2125, 4000], [24, 2139, 3576, 4000], [24, 5145, 5148, 4000], [24, 8400, 8403, 4000],
  [24, 8450, 8452, 4000], [24, 12505, 1830, 200], [26, 120, 1241, 5000], [26, 865, 1225, 5000],
  [26, 8406, 8409, 5000], [28, 759, 1210, 7000], [28, 1461, 1474, 7000], [28, 6141, 6142, 7000],
  [28, 8444, 8447, 7000], [28, 8494, 8496, 7000], [30, 6127, 6128, 8000], [30, 7302, 1214, 8000],
  [30, 8401, 8404, 8000], [30, 8412, 8414, 8000], [30, 8438, 8441, 8000], [30, 8455, 8456, 8000],
  [30, 8457, 8459, 8000], [30, 12522, 13011, 400], [32, 6129, 6130, 10000], [32, 8407, 8410, 10000],
  [32, 8416, 8420, 10000], [32, 8422, 8425, 10000], [32, 8461, 8463, 10000], [34, 6117, 6121, 13000],
  [34, 8445, 8448, 12000], [34, 8492, 8493, 12000], [36, 8402, 8405, 13000], [36, 8427, 8428, 13000],
  [36, 8451, 8453, 15000], [36, 8495, 8497, 13000], [36, 12523, 13012, 650], [36, 13018, 13023, 650],
  [38, 3552, 3553, 14000], [38, 8408, 8411, 14000], [38, 8413, 8415, 14000], [38, 8439, 8442, 14000],
  [40, 6131, 6132, 15000], [40, 7320, 1228, 15000], [40, 8417, 8421, 15000], [40, 8423, 8426, 15000],
  [40, 8446, 8449, 15000], [40, 8458, 8460, 15000], [40, 10138, 10141, 15000], [40, 12825, 12828, 15000],
  [42, 8462, 8464, 18000], [42, 10144, 10146, 22750], [42, 10148, 10152, 22750], [42, 10156, 1475, 22750],
  [42, 10159, 10162, 22750], [42, 10169, 10171, 18000], [42, 12524, 13014, 900], [44, 10179, 10182, 23000],
  [44, 10185, 10188, 23000], [44, 10191, 10194, 23000], [44, 13019, 13024, 1150], [46, 10197, 10198, 26000],
  [46, 10201, 10203, 26000], [46, 10205, 10208, 26000], [46, 13031, 13037, 6500], [46, 22782, 22784, 28000],
  [48, 10053, 10055, 28000], [48, 10149, 10153, 28000], [48, 10173, 10175, 28000], [48, 10211, 10213, 28000],
  [48, 10215, 10217, 28000], [48, 12525, 13015, 900], [50, 10139, 10142, 32000], [50, 10160, 10163, 32000],
  [50, 10180, 10183, 32000], [50, 10219, 10221, 32000], [50, 10223, 10224, 32000], [52, 10145, 10147, 35000],
  [52, 10177, 10178, 35000], [52, 10186, 10189, 35000], [52, 10192, 10195, 35000], [52, 10206, 10209, 35000],
  [52, 13020, 13025, 1750], [52, 13032, 13038, 8750], [54, 10150, 10154, 36000], [54, 10170, 10172, 36000],
  [54, 10199, 10200, 36000], [54, 10202, 10204, 36000], [54, 10230, 10231, 36000], [54, 12526, 13016, 1800],
  [56, 10157, 10158, 38000], [56, 10181, 10184, 38000], [56, 10212, 10214, 38000], [56, 10216, 10218, 38000],
  [58, 10054, 10056, 40000], [58, 10161, 10164, 40000], [58, 10207, 10210, 40000], [58, 13033, 13039, 9000],
  [58, 22783, 22785, 40000], [60, 10140, 10143, 42000], [60, 10151, 10155, 42000], [60, 10174, 10176, 42000],
  [60, 10187, 10190, 42000], [60, 10193, 10196, 42000], [60, 10220, 10222, 42000], [60, 10225, 10226, 42000],
  [60, 12826, 12829, 42000], [60, 13021, 13026, 2100], [60, 18809, 13017, 1890],
];
