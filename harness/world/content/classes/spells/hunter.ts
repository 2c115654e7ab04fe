import { Aura, AuraState, Dispel, Effect, EffectTarget } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ANYONE, ability, at, cast, Family, family, instant, look, MELEE_WEAPON, magical, NOBODY, PET, passive, proc,
  RANGED_WEAPON, ranks, shared, single, strike, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const HUNTER_SPELLS = [
  ranks('Back off', (level, maxLevel, cost, points) => ({
    ...ability, level, maxLevel, damageClass: DamageClass.melee, cost, maxRangeYards: 5,
    attributes: flags(0x150000, 0, 0x4000000), equipment: MELEE_WEAPON, ...family(Family.hunter),
    ...shared(82, 5000), ...look(539, 738),
    effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: -3 })],
  }), [[781, 20, 30, 50, -140], [14272, 34, 44, 100, -280], [14273, 48, 58, 150, -405]]),
  ranks('Blast snare', (level, maxLevel, cost, misc) => ({
    ...cast, level, maxLevel, school: School.fire, damageClass: DamageClass.none, cost, durationMs: 60_000,
    interruptFlags: 1, attributes: flags(0x10010000), ...family(Family.hunter, 0x80), ...shared(411, 15_000),
    ...look(37, 3302),
    effects: [effect(Effect.trap, at(EffectTarget.locationCasterFront), 0, { radiusYards: 2, misc })],
  }), [[13813, 34, 40, 275, 164839], [14316, 44, 50, 395, 164879], [14317, 54, 60, 520, 164880]]),
  single(5116, 'Blunt shot', {
    ...strike, level: 8, school: School.arcane, mechanic: Mechanic.snare, damageClass: DamageClass.ranged,
    costPercent: 8, durationMs: 4000, cooldownMs: 12_000, speed: 40, dispel: Dispel.magic, minRangeYards: 8,
    maxRangeYards: 35, attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON,
    ...family(Family.hunter, 0x200), ...look(15, 3180), effects: [aura(Aura.decreaseSpeed, ENEMY, -50)],
  }),
  single(19801, 'Calming shot', {
    ...strike, level: 60, school: School.nature, damageClass: DamageClass.ranged, cost: 270,
    cooldownMs: 20_000, speed: 40, minRangeYards: 8, maxRangeYards: 35,
    attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x10000),
    ...look(155, 560), effects: [effect(Effect.dispel, ENEMY, 1, { misc: 9 })],
  }),
  ranks('Charmed shot', (level, cost, points) => ({
    ...strike, level, school: School.arcane, damageClass: DamageClass.ranged, cost, speed: 40,
    minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON,
    ...family(Family.hunter, 0x800), ...shared(2, 6000), ...look(218, 3299),
    effects: [effect(Effect.schoolDamage, ENEMY, points)],
  }), [
    [3044, 6, 25, 13], [14281, 12, 35, 21], [14282, 20, 50, 33], [14283, 28, 80, 59], [14284, 36, 105, 83],
    [14285, 44, 135, 115], [14286, 52, 160, 145], [14287, 60, 190, 183],
  ]),
  ranks('Fire snare', (level, maxLevel, cost, misc) => ({
    ...cast, level, maxLevel, school: School.fire, damageClass: DamageClass.none, cost, durationMs: 60_000,
    interruptFlags: 1, attributes: flags(0x10010000), ...family(Family.hunter, 0x80), ...shared(411, 15_000),
    ...look(678, 3302),
    effects: [effect(Effect.trap, at(EffectTarget.locationCasterFront), 0, { radiusYards: 2, misc })],
  }), [
    [13795, 16, 22, 50, 164638], [14302, 26, 32, 90, 164872], [14303, 36, 42, 135, 164873],
    [14304, 46, 52, 190, 164874], [14305, 56, 62, 245, 164875],
  ]),
  single(6991, 'Give food', {
    level: 10, targetFlags: 0x10, maxRangeYards: 10, attributes: flags(0x10010010, 0x20000),
    ...look(534, 3403), effects: [effect(Effect.feedPet, NOBODY, 35000, { triggerSpell: 1539 })],
  }),
  ranks('Goading shot', (level, maxLevel, cost, threat, points, perLevel) => ({
    ...strike, level, maxLevel, school: School.arcane, damageClass: DamageClass.ranged, cost, speed: 40,
    minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x10002, 0x20000, 0x20000),
    equipment: RANGED_WEAPON, threat, ...family(Family.hunter, 0x10000), ...shared(911, 8000),
    ...look(1499, 5794), effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: perLevel })],
  }), [
    [20736, 12, 19, 20, 100, 110, 1.5], [14274, 20, 29, 30, 200, 160, 2], [15629, 30, 39, 50, 300, 250, 2.5],
    [15630, 40, 49, 70, 400, 350, 3], [15631, 50, 59, 90, 500, 465, 3.5], [15632, 60, 69, 110, 600, 600, 4],
  ]),
  ranks('Ice snare', (level, cost, misc) => ({
    ...cast, level, school: School.frost, damageClass: DamageClass.none, cost, durationMs: 60_000,
    interruptFlags: 1, attributes: flags(0x10010000), ...family(Family.hunter, 0x80), ...shared(411, 15_000),
    ...look(180, 3302),
    effects: [effect(Effect.trap, at(EffectTarget.locationCasterFront), 0, { radiusYards: 2, misc })],
  }), [[1499, 20, 50, 2561], [14310, 40, 75, 164876], [14311, 60, 100, 164877]]),
  single(75, 'Keep shooting', {
    ...strike, level: 1, damageClass: DamageClass.ranged, speed: 40, interruptFlags: 1, globalCooldownMs: 0,
    minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x50012, 0, 0x20, 0x8000),
    equipment: RANGED_WEAPON, ...family(Family.hunter, 1), ...look(83),
    effects: [effect(Effect.weaponDamage, ENEMY)],
  }),
  ranks('Laming cut', (level, cost, points, points2) => ({
    ...strike, level, cost, durationMs: 10_000, attributes: flags(0x50000, 0x200, 0, 0x408),
    ...family(Family.hunter, 0x40), ...look(517, 556),
    effects: [
      aura(Aura.decreaseSpeed, ENEMY, points, { mechanic: Mechanic.snare }),
      effect(Effect.schoolDamage, ENEMY, points2),
    ],
  }), [[2974, 12, 40, -50, 5], [14267, 38, 60, -55, 25], [14268, 60, 80, -60, 50]]),
  single(5384, 'Play dead', {
    level: 30, cost: 80, durationMs: 360_000, cooldownMs: 30_000, interruptFlags: 0xf,
    auraInterruptFlags: 0x3c3c, attributes: flags(0x2150100, 0x60400), ...family(Family.hunter, 0x100),
    ...look(857, 149), effects: [aura(Aura.feignDeath, SELF)],
  }),
  ranks('Quarry', (level, cost, points) => ({
    level, school: School.arcane, cost, durationMs: 120_000, dispel: Dispel.magic, globalCooldownMs: 1500,
    maxRangeYards: 100, attributes: flags(0x4010000, 0x400, 0, 0x30001), ...family(Family.hunter, 0x400),
    ...look(538, 3239),
    effects: [
      aura(Aura.stalked, ANYONE, 0, { multiplier: 1 }),
      aura(Aura.rangedAttackPowerAgainst, ENEMY, points),
    ],
  }), [[1130, 6, 15, 20], [14323, 22, 30, 45], [14324, 40, 45, 75], [14325, 58, 60, 110]]),
  single(3045, 'Quick draw', {
    level: 26, school: School.arcane, cost: 100, durationMs: 15_000, speed: 40, dispel: Dispel.magic,
    attributes: flags(0x10000), ...family(Family.hunter, 0x20), ...shared(55, 300_000), ...look(537, 3301),
    effects: [aura(Aura.rangedHaste, SELF, 40)],
  }),
  ranks('Rain of arrows', (level, cost, points) => ({
    ...ability, level, school: School.arcane, damageClass: DamageClass.ranged, cost, castMs: 500,
    durationMs: 6000, speed: 30, interruptFlags: 9, channelInterruptFlags: 0x7c0c, targetFlags: 0x40,
    minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x10002, 0x10000004, 0x420000),
    equipment: RANGED_WEAPON, ...family(Family.hunter, 0x2000), ...shared(49, 60_000), ...look(126, 3300),
    effects: [
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, radiusYards: 8, periodMs: 1000,
      }),
    ],
  }), [[1510, 40, 350, 50], [14294, 50, 420, 65], [14295, 58, 490, 80]]),
  single(982, 'Rouse pet', {
    ...cast, level: 10, school: School.nature, costPercent: 100, castMs: 10_000,
    attributes: flags(0x10000, 0x20000, 0x40000), ...family(Family.hunter, 0x1000000), ...look(454, 3223),
    effects: [effect(Effect.revivePet, at(EffectTarget.locationCasterFront), 15, { radiusYards: 3 })],
  }),
  ranks('Sapping dart', (level, cost, points) => ({
    ...strike, level, school: School.nature, damageClass: DamageClass.ranged, cost, durationMs: 8000,
    speed: 40, dispel: Dispel.poison, minRangeYards: 8, maxRangeYards: 35,
    attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x10000),
    ...look(253, 3181), effects: [aura(Aura.periodicManaLeech, ENEMY, points, { periodMs: 2000 })],
  }), [[3034, 36, 135, 154], [14279, 46, 175, 212], [14280, 56, 215, 277]]),
  ranks('Savage swing', (level, cost, points) => ({
    ...strike, level, cost, globalCooldownMs: 0, attributes: flags(0x50404, 0, 0, 0x400),
    ...family(Family.hunter, 2), ...shared(40, 6000), ...look(26, 39),
    effects: [effect(Effect.weaponDamage, ENEMY, points)],
  }), [
    [2973, 1, 15, 5], [14260, 8, 25, 11], [14261, 16, 35, 21], [14262, 24, 45, 34], [14263, 32, 55, 50],
    [14264, 40, 70, 80], [14265, 48, 85, 110], [14266, 56, 100, 140],
  ]),
  single(2641, 'Send pet away', {
    level: 10, castMs: 5000, interruptFlags: 0xf, targetTypes: 1, globalCooldownMs: 1500, maxRangeYards: 10,
    attributes: flags(0x10010, 0x20400), ...look(67, 3402),
    effects: [effect(Effect.powerDrain, PET, 50000, { misc: 4 }), effect(Effect.dismissPet, PET)],
  }),
  single(13809, 'Sleet snare', {
    ...cast, level: 28, school: School.frost, damageClass: DamageClass.none, cost: 60, durationMs: 60_000,
    interruptFlags: 1, attributes: flags(0x10010000), ...family(Family.hunter, 0x80), ...shared(411, 15_000),
    ...look(56, 3302),
    effects: [
      effect(Effect.trap, at(EffectTarget.locationCasterFront), 0, { radiusYards: 2, misc: 164639 }),
    ],
  }),
  ranks('Snap back', (level, cost, points) => ({
    ...ability, level, damageClass: DamageClass.melee, cost, casterState: AuraState.defended,
    maxRangeYards: 5, attributes: [0x50000, 0x200, 0, 0, 0x200], facesTarget: true,
    ...family(Family.hunter, 2), ...shared(65, 5000), ...look(257, 342),
    effects: [effect(Effect.schoolDamage, ENEMY, points)],
  }), [[1495, 16, 30, 25], [14269, 30, 40, 45], [14270, 44, 50, 75], [14271, 58, 65, 115]]),
  ranks('Spread shot', (level, cost, points) => ({
    ...strike, level, damageClass: DamageClass.ranged, cost, castMs: 500, speed: 30, interruptFlags: 9,
    minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON,
    ...family(Family.hunter, 0x1000), ...shared(85, 10_000), ...look(85, 567),
    effects: [effect(Effect.normalisedWeaponDamage, ENEMY, points, { chainTargets: 3 })],
  }), [
    [2643, 18, 100, 0], [14288, 30, 140, 40], [14289, 42, 175, 80], [14290, 54, 210, 120],
    [25294, 60, 230, 150],
  ]),
  ranks('Startle beast', (level, cost, durationMs) => ({
    ...cast, level, school: School.nature, mechanic: Mechanic.fear, cost, castMs: 1500, durationMs,
    dispel: Dispel.magic, targetTypes: 1, maxRangeYards: 10, attributes: flags(0x40010000),
    proc: proc(0xa22a8, 100), ...shared(33, 30_000), ...look(958, 336),
    effects: [aura(Aura.fear, ENEMY), aura(Aura.increaseSpeed, ENEMY, 25)],
  }), [[1513, 14, 35, 10000], [14326, 30, 50, 15000], [14327, 46, 75, 20000]]),
  single(5149, 'Teach pet', {
    level: 10, attributes: flags(0x10010, 0x20000), brings: [1853, 14922], ...look(1511),
    effects: [effect(Effect.tradeSkill, NOBODY, 0, { misc: 1 })],
  }),
  ranks('Tend pet', (level, cost, points) => ({
    ...cast, level, school: School.nature, cost, durationMs: 5000, interruptFlags: 9,
    channelInterruptFlags: 0x7c0c, maxRangeYards: 20, attributes: flags(0x10000, 4),
    ...family(Family.hunter, 0x800000), ...look(267, 652),
    effects: [aura(Aura.periodicHeal, PET, points, { periodMs: 1000 })],
  }), [
    [136, 12, 50, 20], [3111, 20, 90, 38], [3661, 28, 155, 68], [3662, 36, 225, 103], [13542, 44, 300, 142],
    [13543, 52, 385, 189], [13544, 60, 480, 245],
  ]),
  ranks('Venom dart', (level, cost, points) => ({
    ...strike, level, school: School.nature, damageClass: DamageClass.ranged, cost, durationMs: 15_000,
    speed: 40, dispel: Dispel.poison, minRangeYards: 8, maxRangeYards: 35,
    attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x4000),
    ...look(536, 3179), effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [
    [1978, 4, 15, 4], [13549, 10, 30, 8], [13550, 18, 50, 16], [13551, 26, 80, 28], [13552, 34, 115, 42],
    [13553, 42, 150, 58], [13554, 50, 190, 77], [13555, 58, 230, 98], [25295, 60, 250, 111],
  ]),
  single(13163, 'Way of dodging', {
    ...instant, level: 4, school: School.nature, cost: 20, durationMs: -1, attributes: flags(0x50000),
    ...family(Family.hunter, 0x80000), ...look(1549, 3140), effects: [aura(Aura.dodge, SELF, 8)],
  }),
  single(5118, 'Way of running', {
    ...instant, level: 20, school: School.nature, cost: 40, durationMs: -1, auraInterruptFlags: 0x20000,
    attributes: flags(0x50800, 0x20000), proc: proc(0x222a8, 100), ...family(Family.hunter, 0x200000),
    ...look(1181, 3719),
    effects: [aura(Aura.increaseSpeed, SELF, 30), aura(Aura.procSpell, SELF, 0, { triggerSpell: 15571 })],
  }),
  ranks('Way of shooting', (level, cost, points) => ({
    ...instant, level, school: School.nature, cost, durationMs: -1, attributes: flags(0x50000),
    proc: proc(0x15550, 0), ...family(Family.hunter, 0x100000), ...look(112, 3161),
    effects: [
      aura(Aura.rangedAttackPower, SELF, points),
      aura(Aura.procSpell, SELF, 0, { triggerSpell: 6150 }),
    ],
  }), [
    [13165, 10, 20, 20], [14318, 18, 35, 35], [14319, 28, 50, 50], [14320, 38, 70, 70], [14321, 48, 90, 90],
    [14322, 58, 110, 110], [25296, 60, 120, 120],
  ]),
  single(13159, 'Way of the herd', {
    ...instant, level: 40, school: School.nature, cost: 100, durationMs: -1, auraInterruptFlags: 0x20000,
    attributes: flags(0x50800, 0x20000), proc: proc(0x222a8, 100), ...family(Family.hunter, 0x200000),
    ...look(916, 3405),
    effects: [
      effect(Effect.partyAura, SELF, 30, { aura: Aura.increaseSpeed, radiusYards: 30 }),
      effect(Effect.partyAura, SELF, 0, { aura: Aura.procSpell, radiusYards: 30, triggerSpell: 15571 }),
    ],
  }),
  ranks('Way of the woods', (level, cost, points) => ({
    ...instant, level, school: School.nature, cost, durationMs: -1, attributes: flags(0x50000),
    ...family(Family.hunter), ...look(266, 5522),
    effects: [
      effect(Effect.partyAura, SELF, points, { aura: Aura.exclusiveResistance, radiusYards: 30, misc: 8 }),
    ],
  }), [[20043, 46, 90, 45], [20190, 56, 115, 60]]),
  single(3043, 'Weakening dart', {
    ...strike, level: 22, school: School.nature, damageClass: DamageClass.ranged, cost: 70,
    durationMs: 20_000, speed: 40, dispel: Dispel.poison, minRangeYards: 8, maxRangeYards: 35,
    attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x8000),
    ...look(256, 3219),
    effects: [aura(Aura.attribute, ENEMY, -20), aura(Aura.attribute, ENEMY, -20, { misc: 1 })],
  }),
  variants('Weakening dart', (level, cost, points) => ({
    ...ability, level, school: School.nature, damageClass: DamageClass.ranged, cost, durationMs: 20_000,
    speed: 40, dispel: Dispel.poison, minRangeYards: 8, maxRangeYards: 35,
    attributes: flags(0x10002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x8000),
    ...look(256, 3219),
    effects: [aura(Aura.attribute, ENEMY, points), aura(Aura.attribute, ENEMY, points, { misc: 1 })],
  }), [[14275, 32, 90, -29], [14276, 42, 125, -45], [14277, 52, 165, -68]]),
  single(883, 'Whistle', {
    ...passive, level: 10, globalCooldownMs: 1500, attributes: flags(0x10010, 0x20000), ...look(455, 3401),
    effects: [effect(Effect.summonPet, at(EffectTarget.locationUnitMinionPosition), 1)],
  }),
  single(1515, 'Win a beast', {
    level: 10, school: School.nature, costPercent: 60, durationMs: 20_000, interruptFlags: 9,
    channelInterruptFlags: 0xbc0c, targetTypes: 1, globalCooldownMs: 1500, maxRangeYards: 30,
    attributes: flags(0x10000, 0x24004, 0x4010400), ...look(255, 411),
    effects: [
      effect(Effect.threat, ENEMY, 10),
      aura(Aura.periodicTrigger, ENEMY, 1, { periodMs: 20_000, triggerSpell: 13535 }),
      aura(Aura.resistancePercent, SELF, -100, { misc: 1 }),
    ],
  }),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const HUNTER_EFFECTS = [
  single(24406, 'Better tend pet', {
    level: 60, maxLevel: 60, school: School.nature, maxRangeYards: 100, ...family(Family.hunter),
    ...look(267, 7292), effects: [effect(Effect.dispel, PET, 1, { misc: 7 })],
  }),
  single(19486, 'Better weakening dart', {
    durationMs: 20_000, maxRangeYards: 50000, ...look(256),
    effects: [aura(Aura.attribute, ENEMY, 1, { misc: 2 })],
  }),
  ranks('Blast snare', (level, maxLevel, attributes, low, high, perLevel, points) => ({
    ...magical, level, maxLevel, school: School.fire, durationMs: 20_000, dispel: Dispel.magic,
    targetFlags: 0x40, attributes: flags(0, 0x88, 0, attributes), ...family(Family.hunter, 4),
    ...look(37, 7659),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], { pointsPerLevel: perLevel, radiusYards: 10 }),
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), points, {
        aura: Aura.periodicDamage, radiusYards: 10, periodMs: 2000,
      }),
    ],
  }), [
    [13812, 34, 40, 0x40, 100, 130, 0.8, 15], [14314, 44, 50, 0x40, 139, 187, 1, 24],
    [14315, 54, 60, 0x240, 201, 257, 1.2, 33],
  ]),
  ranks('Fire snare', (level, maxLevel, visual, points) => ({
    ...magical, level, maxLevel, school: School.fire, durationMs: 15_000, dispel: Dispel.magic,
    maxRangeYards: 10, ...family(Family.hunter, 4), ...look(678, visual),
    effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [
    [13797, 16, 22, 4500, 21], [14298, 26, 32, 46, 43], [14299, 36, 42, 46, 68], [14300, 46, 52, 46, 102],
    [14301, 56, 62, 46, 138],
  ]),
  single(1539, 'Give food', {
    durationMs: 20_000, auraInterruptFlags: 0x3c03, maxRangeYards: 50000,
    attributes: flags(0x10000000, 0x400), ...look(534, 3439),
    effects: [aura(Aura.periodicEnergize, PET, 10000, { periodMs: 2000, misc: 4 })],
  }),
  single(6150, 'Hurried shots', {
    durationMs: 12_000, attributes: flags(0x40010), ...look(561, 3301),
    effects: [aura(Aura.rangedHaste, SELF, 30)],
  }),
  variants('Ice snare', (level, durationMs) => ({
    ...magical, level, school: School.frost, mechanic: Mechanic.freeze, durationMs, auraInterruptFlags: 2,
    dispel: Dispel.magic, maxRangeYards: 10, attributes: flags(0x40000000, 0x40000),
    ...family(Family.hunter, 8), ...look(180, 4499), effects: [aura(Aura.stun, ENEMY)],
  }), [[3355, 20, 10000], [14308, 40, 15000], [14309, 60, 20000]]),
  variants('Off the leash', (attributes, misc, misc2, misc3) => ({
    level: 40, durationMs: 15_000, targetTypes: 1, maxRangeYards: 100, attributes: flags(0x10190, attributes),
    ...family(Family.hunter), globalCooldownCategory: 133, ...look(1680),
    effects: [
      aura(Aura.mechanicImmunity, SELF, 0, { misc }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: misc2 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: misc3 }),
    ],
  }), [[24395, 0x8000, 1, 5, 17], [24396, 0x8000, 14, 13, 24], [24397, 0x10008000, 7, 10, 11]]),
  single(26592, 'Off the leash', {
    level: 40, durationMs: 15_000, targetTypes: 1, maxRangeYards: 100, attributes: flags(0x10190, 0x10008000),
    ...family(Family.hunter), globalCooldownCategory: 133, ...look(1680),
    effects: [aura(Aura.mechanicImmunity, SELF, 0, { misc: 2 })],
  }),
  variants('Sleeping dart', (level, points) => ({
    level, school: School.nature, durationMs: 12_000, dispel: Dispel.poison, maxRangeYards: 50000,
    attributes: flags(0x9800000, 0x20, 4), ...family(Family.hunter, 0x10000), ...look(1721, 7206),
    effects: [aura(Aura.periodicDamage, ANYONE, points, { periodMs: 2000 })],
  }), [[24131, 40, 50], [24134, 50, 70], [24135, 60, 100]]),
  single(13810, 'Sleet', {
    level: 28, school: School.frost, mechanic: Mechanic.snare, damageClass: DamageClass.magic,
    durationMs: 30_000, dispel: Dispel.magic, targetFlags: 0x40, attributes: flags(0, 0x88, 0x10000000),
    ...family(Family.hunter, 0x10), ...look(193, 3759),
    effects: [
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), -60, {
        aura: Aura.decreaseSpeed, radiusYards: 10,
      }),
      effect(Effect.groundAura, at(EffectTarget.enemiesOnGround), 0, {
        aura: Aura.periodicTrigger, radiusYards: 10, periodMs: 2000, triggerSpell: 18350,
      }),
    ],
  }),
  single(13535, 'Win a beast', {
    school: School.nature, maxRangeYards: 30, attributes: flags(0x100), ...look(255),
    effects: [effect(Effect.dummy, SELF, 1)],
  }),
  single(13481, 'Win a beast', {
    level: 10, school: School.nature, targetTypes: 1, maxRangeYards: 30, ...look(255),
    effects: [effect(Effect.tame, ENEMY, 10, { pointsPerLevel: 1 })],
  }),
  single(15571, 'Winded', {
    level: 20, durationMs: 4000, attributes: flags(0x4000000), ...look(15, 84),
    effects: [aura(Aura.decreaseSpeed, SELF, -70)],
  }),
].flat();

export const HUNTER_COURSES: Course[] = [
  [4, 1978, 2003, 100], [4, 13163, 13164, 100], [6, 1130, 5298, 100], [6, 3044, 3048, 100],
  [8, 3127, 3128, 200], [8, 5116, 5117, 200], [8, 14260, 14332, 200], [10, 883, 45004, 400],
  [10, 982, 1236, 400], [10, 1515, 45003, 400], [10, 2641, 5335, 400], [10, 5149, 45005, 400],
  [10, 6991, 1584, 400], [10, 13165, 6385, 400], [10, 13549, 13556, 400], [12, 136, 1117, 600],
  [12, 2974, 2979, 600], [12, 14281, 14352, 600], [12, 20736, 20738, 600], [14, 1513, 1567, 1200],
  [16, 1495, 1549, 1800], [16, 13795, 13799, 1800], [16, 14261, 14333, 1800], [18, 2643, 5338, 2000],
  [18, 13550, 13557, 2000], [18, 14318, 14374, 2000], [20, 674, 1424, 2200], [20, 781, 6791, 2200],
  [20, 1499, 1552, 2200], [20, 3111, 796, 2200], [20, 5118, 5131, 2200], [20, 14274, 14346, 2200],
  [20, 14282, 14353, 2200], [22, 3043, 3047, 6000], [22, 14323, 14431, 6000], [24, 14262, 14334, 7000],
  [26, 3045, 3049, 7000], [26, 13551, 13558, 7000], [26, 14302, 14364, 7000], [28, 3661, 3663, 8000],
  [28, 13809, 13811, 8000], [28, 14283, 14354, 8000], [28, 14319, 14375, 8000], [28, 20900, 20931, 400],
  [30, 5384, 5385, 8000], [30, 14269, 14341, 8000], [30, 14288, 6999, 8000], [30, 14326, 14445, 8000],
  [30, 15629, 15637, 8000], [32, 14263, 14335, 10000], [32, 14275, 14347, 10000], [34, 13552, 13559, 12000],
  [34, 13813, 13814, 12000], [34, 14272, 14344, 12000], [36, 3034, 2898, 14000], [36, 3662, 3664, 14000],
  [36, 14284, 14355, 14000], [36, 14303, 14365, 14000], [36, 20901, 20932, 700], [38, 14267, 14339, 16000],
  [38, 14320, 14376, 16000], [40, 1510, 1564, 18000], [40, 8737, 8738, 18000], [40, 13159, 13160, 18000],
  [40, 14264, 14336, 18000], [40, 14310, 14368, 18000], [40, 14324, 14432, 18000], [40, 15630, 15638, 18000],
  [42, 13553, 13560, 24000], [42, 14276, 14348, 24000], [42, 14289, 14359, 24000], [42, 20909, 20942, 1200],
  [44, 13542, 13545, 26000], [44, 14270, 14342, 26000], [44, 14285, 14356, 26000], [44, 14316, 14372, 26000],
  [44, 20902, 20933, 1300], [46, 14279, 14350, 28000], [46, 14304, 14366, 28000], [46, 14327, 14446, 28000],
  [46, 20043, 20044, 28000], [48, 14265, 14337, 32000], [48, 14273, 14345, 32000], [48, 14321, 14377, 32000],
  [50, 13554, 13561, 36000], [50, 14294, 14361, 36000], [50, 15631, 15639, 36000], [50, 20905, 1563, 1800],
  [50, 24132, 20940, 1800], [52, 13543, 13546, 40000], [52, 14277, 14349, 40000], [52, 14286, 14357, 40000],
  [52, 20903, 20934, 2000], [54, 14290, 14360, 42000], [54, 14317, 14373, 42000], [54, 20910, 20943, 2100],
  [56, 14266, 14338, 46000], [56, 14280, 14351, 46000], [56, 14305, 14367, 46000], [56, 20190, 20191, 46000],
  [58, 13555, 13562, 48000], [58, 14271, 14343, 48000], [58, 14295, 14362, 48000], [58, 14322, 14378, 48000],
  [58, 14325, 14434, 48000], [60, 13544, 13547, 50000], [60, 14268, 14340, 5000], [60, 14287, 14358, 50000],
  [60, 14311, 14370, 50000], [60, 15632, 15640, 50000], [60, 20904, 20935, 2500], [60, 20906, 20938, 2500],
  [60, 24133, 20941, 2500],
];
