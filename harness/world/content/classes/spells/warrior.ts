import { Aura, AuraState, Effect, EffectTarget, Form } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, SELF,
} from '../../spell-parts.ts';
import {
  ability, armour, at, Family, family, forms, instant, look, MELEE_WEAPON, magical, Power, Prevention,
  passive, proc, ranks, shared, single, strike, variants,
} from '../notation.ts';
import type { Course } from '../course.ts';

export const WARRIOR_SPELLS = [
  single(1719, 'Abandon', {
    ...ability, level: 50, damageClass: DamageClass.melee, forms: forms(Form.berserkerStance),
    powerType: Power.rage, durationMs: 15_000, attributes: flags(0x50010, 0x38000),
    ...family(Family.warrior, 0x10), ...shared(132, 1_800_000), ...look(138, 236),
    effects: [
      aura(Aura.critical, SELF, 100),
      aura(Aura.damageTakenPercent, SELF, 20, { misc: 127 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 5 }),
    ],
  }),
  single(18499, 'Blind fury', {
    level: 32, forms: forms(Form.berserkerStance), powerType: Power.rage, durationMs: 10_000,
    cooldownMs: 30_000, globalCooldownMs: 1500, attributes: flags(0x50010, 0x8000), proc: proc(0x222a8, 100),
    ...family(Family.warrior, 0x10000000), ...look(1465, 47),
    effects: [
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 5 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 14 }),
    ],
  }),
  single(20230, 'Blow for blow', {
    ...ability, level: 20, damageClass: DamageClass.melee, forms: forms(Form.battleStance),
    powerType: Power.rage, durationMs: 15_000, attributes: flags(0x50010, 0x20000, 0, 0x200),
    proc: proc(0x28, 100, 30), ...shared(132, 1_800_000), ...look(278, 7395),
    effects: [aura(Aura.dummy, SELF)],
  }),
  single(871, 'Bulwark', {
    ...ability, level: 28, damageClass: DamageClass.melee, forms: forms(Form.defensiveStance),
    powerType: Power.rage, durationMs: 10_000, attributes: flags(0x50010, 0x20000), equipment: armour(0x40),
    ...family(Family.warrior, 0x2000), ...shared(132, 1_800_000), ...look(281, 345),
    effects: [aura(Aura.damageTakenPercent, SELF, -75, { misc: 127 })],
  }),
  ranks('Cowing shout', (level, maxLevel, points) => ({
    ...instant, level, maxLevel, powerType: Power.rage, cost: 100, durationMs: 30_000,
    attributes: flags(0x50010), threat: 43, ...family(Family.warrior, 0x20000), ...look(282, 210),
    effects: [aura(Aura.attackPower, ENEMIES_AROUND, points, { pointsPerLevel: -1, radiusYards: 10 })],
  }), [
    [1160, 14, 24, -35], [6190, 24, 34, -55], [11554, 34, 44, -70], [11555, 44, 54, -105],
    [11556, 54, 64, -140],
  ]),
  single(1161, 'Daring shout', {
    ...instant, level: 26, powerType: Power.rage, cost: 50, durationMs: 6000, cooldownMs: 600_000,
    attributes: flags(0x50010, 0, 0x4000000), ...family(Family.warrior, 0x80000), ...look(50, 209),
    effects: [aura(Aura.taunt, ENEMIES_AROUND, 0, { radiusYards: 10 })],
  }),
  single(5246, 'Dread shout', {
    ...instant, level: 22, mechanic: Mechanic.fear, powerType: Power.rage, cost: 250, durationMs: 8000,
    cooldownMs: 180_000, maxTargets: 5, maxRangeYards: 10, attributes: flags(0x50010, 0x88),
    proc: proc(0xa22a8, 100), ...family(Family.warrior, 0x40000), ...look(148, 247),
    effects: [
      effect(Effect.trigger, ENEMY, 0, { triggerSpell: 20511 }),
      aura(Aura.fear, ENEMIES_AROUND, 0, { radiusYards: 8 }),
      aura(Aura.increaseSpeed, ENEMIES_AROUND, 25, { radiusYards: 8 }),
    ],
  }),
  single(2457, 'Fighting stance', {
    ...passive, level: 1, damageClass: DamageClass.melee, powerType: Power.rage,
    prevention: Prevention.pacify, attributes: flags(0x9050010, 0x90000000, 1, 0x100000),
    ...family(Family.warrior, 0x800000), ...shared(47, 1000), ...look(279, 4052),
    effects: [aura(Aura.shapeshift, SELF, 0, { misc: Form.battleStance })],
  }),
  ranks('Gash', (level, durationMs, points) => ({
    ...strike, level, mechanic: Mechanic.bleed, forms: forms(Form.battleStance, Form.defensiveStance),
    powerType: Power.rage, cost: 100, durationMs, attributes: flags(0x50010, 0x8000200, 0, 0x400),
    ...family(Family.warrior, 0x20), ...look(245, 372),
    effects: [aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [
    [772, 4, 9000, 5], [6546, 10, 12000, 7], [6547, 20, 15000, 9], [6548, 30, 18000, 11],
    [11572, 40, 21000, 14], [11573, 50, 21000, 18], [11574, 60, 21000, 21],
  ]),
  single(355, 'Goad', {
    ...magical, level: 10, forms: forms(Form.defensiveStance), powerType: Power.rage, durationMs: 3000,
    maxRangeYards: 5, attributes: flags(0x50010, 0, 0x4000000), ...family(Family.warrior, 0x8000),
    ...shared(82, 10_000), ...look(24, 34), effects: [effect(Effect.taunt, ENEMY), aura(Aura.taunt, ENEMY)],
  }),
  ranks('Ground stamp', (level, durationMs, threat, points) => ({
    ...instant, level, forms: forms(Form.battleStance), powerType: Power.rage, cost: 200, durationMs,
    maxTargets: 4, attributes: flags(0x50010, 0x88), threat, ...family(Family.warrior, 0x80),
    ...shared(49, 4000), ...look(199, 145),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, points, { radiusYards: 8 }),
      aura(Aura.meleeHaste, ENEMIES_AROUND, -10, { radiusYards: 8 }),
    ],
  }), [
    [6343, 6, 10000, 17, 10], [8198, 18, 14000, 40, 23], [8204, 28, 18000, 64, 37], [8205, 38, 22000, 96, 55],
    [11580, 48, 26000, 143, 82], [11581, 58, 30000, 180, 103],
  ]),
  single(71, 'Guarded stance', {
    ...passive, level: 10, powerType: Power.rage, attributes: flags(0x9050010, 0x10000000, 0, 0x100000),
    ...family(Family.warrior, 0x800000), ...shared(47, 1000), ...look(276, 44),
    effects: [aura(Aura.shapeshift, SELF, 0, { misc: Form.defensiveStance })],
  }),
  ranks('Head off', (level, triggered) => ({
    level, forms: forms(Form.berserkerStance), powerType: Power.rage, cost: 100,
    prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 25, attributes: flags(0x20050010, 0x400),
    facesTarget: true, ...family(Family.warrior, 0x40000000), ...shared(872, 30_000), ...look(516, 29),
    effects: [effect(Effect.charge, ENEMY), effect(Effect.trigger, ENEMY, 0, { triggerSpell: triggered })],
  }), [[20252, 30, 20253], [20616, 42, 20614], [20617, 52, 20615]]),
  ranks('Heavy swing', (level, threat, points) => ({
    ...strike, level, powerType: Power.rage, cost: 150, globalCooldownMs: 0,
    attributes: flags(0x50014, 0x8000000, 0, 0x400), threat, ...family(Family.warrior, 0x40),
    ...look(856, 39), effects: [effect(Effect.weaponDamageNoSchool, ENEMY, points)],
  }), [
    [78, 1, 20, 11], [284, 8, 39, 21], [285, 16, 59, 32], [1608, 24, 78, 44], [11564, 32, 98, 58],
    [11565, 40, 118, 80], [11566, 48, 137, 111], [11567, 56, 145, 138], [25286, 60, 175, 157],
  ]),
  ranks('Hilt jab', (level, points) => ({
    ...ability, level, damageClass: DamageClass.melee, forms: forms(Form.berserkerStance),
    powerType: Power.rage, cost: 100, durationMs: 4000, maxRangeYards: 5,
    attributes: flags(0x50010, 0x8000200, 0, 8), facesTarget: true, ...family(Family.warrior),
    ...shared(88, 10_000), ...look(756, 1023),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points),
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
    ],
  }), [[6552, 38, 20], [6554, 58, 50]]),
  single(2687, 'Hot blood', {
    level: 10, powerType: Power.health, costPercent: 20, cooldownMs: 60_000, attributes: flags(0x50010),
    ...family(Family.warrior, 0x100), ...look(86),
    effects: [
      effect(Effect.energize, SELF, 100, { misc: 1 }),
      effect(Effect.trigger, SELF, 0, { triggerSpell: 29131 }),
    ],
  }),
  ranks('Jeering blow', (level, points) => ({
    ...strike, level, forms: forms(Form.battleStance), powerType: Power.rage, cost: 100, durationMs: 6000,
    attributes: flags(0x50010, 0x8000200, 0, 0x408), ...family(Family.warrior, 0x8000000),
    ...shared(40, 120_000), ...look(1477, 39),
    effects: [effect(Effect.schoolDamage, ENEMY, points), aura(Aura.taunt, ENEMY)],
  }), [[694, 16, 22], [7400, 26, 31], [7402, 36, 46], [20559, 46, 71], [20560, 56, 93]]),
  ranks('Last blow', (level, attributes, points, chainFactor) => ({
    ...strike, level, forms: forms(Form.battleStance, Form.berserkerStance), powerType: Power.rage, cost: 150,
    targetState: AuraState.dying, attributes: [0x50110, 0x8000200, 0, attributes, 0x200],
    ...family(Family.warrior, 0x20000000), ...look(1648, 250),
    effects: [
      effect(Effect.dummy, ENEMY, points, { chainFactor }),
      effect(Effect.trigger, SELF, 0, { triggerSpell: 26651 }),
    ],
  }), [
    [5308, 24, 0x400, 125, 0.3], [20658, 32, 0x400, 200, 0.6], [20660, 40, 0x400, 325, 0.9],
    [20661, 48, 0x400, 450, 1.2], [20662, 56, 0x30400, 600, 1.5],
  ]),
  ranks('Leg cut', (level, visual, threat, points, points2) => ({
    ...strike, level, forms: forms(Form.battleStance, Form.berserkerStance), powerType: Power.rage, cost: 100,
    durationMs: 15_000, attributes: flags(0x50010, 0x8000200, 0, 0x408), threat, ...family(Family.warrior, 2),
    ...look(23, visual),
    effects: [
      effect(Effect.schoolDamage, ENEMY, points),
      aura(Aura.decreaseSpeed, ENEMY, points2, { mechanic: Mechanic.snare }),
    ],
  }), [[1715, 8, 3443, 61, 5, -40], [7372, 32, 556, 101, 18, -45], [7373, 54, 556, 141, 45, -50]]),
  ranks('Press the opening', (level, points) => ({
    ...strike, level, forms: forms(Form.battleStance), powerType: Power.rage, cost: 50,
    attributes: [0x250010, 0x48100200, 0, 0, 0x200], ...family(Family.warrior, 4), ...shared(65, 5000),
    ...look(26, 39), effects: [effect(Effect.normalisedWeaponDamage, ENEMY, points)],
  }), [[7384, 12, 5], [7887, 28, 15], [11584, 44, 25], [11585, 60, 35]]),
  single(2565, 'Raised shield', {
    level: 16, forms: forms(Form.defensiveStance), powerType: Power.rage, cost: 100, durationMs: 5000,
    cooldownMs: 5000, attributes: flags(0x50010, 0, 0, 2), equipment: armour(0x40),
    proc: proc(0x2a8, 100, 1, { outcomes: 0x40 }), ...family(Family.warrior, 0x1000), ...look(28, 3442),
    effects: [aura(Aura.block, SELF, 75)],
  }),
  ranks('Rallying shout', (level, maxLevel, points, perLevel) => ({
    ...instant, level, maxLevel, powerType: Power.rage, cost: 100, durationMs: 120_000,
    attributes: flags(0x50010), threat: 60, ...family(Family.warrior, 0x10000), ...look(456, 246),
    effects: [
      aura(Aura.attackPower, at(EffectTarget.partyAroundCaster), points, {
        pointsPerLevel: perLevel, radiusYards: 20,
      }),
    ],
  }), [
    [6673, 1, 11, 15, 0.5], [5242, 12, 21, 35, 0.5], [6192, 22, 31, 55, 0.5], [11549, 32, 41, 85, 1],
    [11550, 42, 51, 130, 1], [11551, 52, 61, 185, 1], [25289, 60, 61, 232, 1],
  ]),
  ranks('Return blow', (level, threat, low, high) => ({
    ...strike, level, forms: forms(Form.defensiveStance), powerType: Power.rage, cost: 50,
    casterState: AuraState.defended, attributes: [0x50010, 0x8000200, 0, 0x400, 0x200], threat,
    ...family(Family.warrior, 0x400), ...shared(65, 5000), ...look(562, 342),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high])],
  }), [
    [6572, 14, 155, 12, 14], [6574, 24, 195, 18, 22], [7379, 34, 235, 25, 31], [11600, 44, 275, 43, 53],
    [11601, 54, 315, 64, 78], [25288, 60, 355, 81, 99],
  ]),
  ranks('Rush', (level, points) => ({
    level, forms: forms(Form.battleStance), powerType: Power.rage, prevention: Prevention.pacify,
    minRangeYards: 8, maxRangeYards: 25, attributes: flags(0x30050010, 0x400), facesTarget: true,
    ...family(Family.warrior, 1), ...shared(44, 15_000), ...look(457, 867),
    effects: [
      effect(Effect.charge, ENEMY),
      effect(Effect.energize, SELF, points, { misc: 1 }),
      effect(Effect.trigger, ENEMY, 0, { triggerSpell: 7922 }),
    ],
  }), [[100, 4, 90], [6178, 26, 120], [11578, 46, 150]]),
  ranks('Shield jab', (level, points) => ({
    ...strike, level, forms: forms(Form.battleStance, Form.defensiveStance), powerType: Power.rage, cost: 100,
    durationMs: 6000, attributes: flags(0x50010, 0x8000200, 0, 8), equipment: armour(0x40), threat: 180,
    ...family(Family.warrior, 0x800), ...shared(88, 12_000), ...look(280, 42),
    effects: [
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
      effect(Effect.schoolDamage, ENEMY, points),
    ],
  }), [[72, 12, 6], [1671, 32, 18], [1672, 52, 45]]),
  single(1680, 'Spinning blow', {
    ...ability, level: 36, damageClass: DamageClass.melee, forms: forms(Form.berserkerStance),
    powerType: Power.rage, cost: 250, maxTargets: 4, equipment: MELEE_WEAPON,
    ...family(Family.warrior, 0x80000000), ...shared(891, 10_000), ...look(83, 223),
    effects: [effect(Effect.normalisedWeaponDamage, ENEMIES_AROUND, 0, { radiusYards: 8 })],
  }),
  ranks('Split armour', (level, threat, points) => ({
    ...strike, level, powerType: Power.rage, cost: 150, durationMs: 30_000, maxStacks: 5,
    attributes: flags(0x50010, 0x8000200, 0, 0x400), threat, ...family(Family.warrior, 0x4000),
    ...look(565, 406), effects: [aura(Aura.resistance, ENEMY, points, { misc: 1 })],
  }), [
    [7386, 10, 100, -90], [7405, 22, 140, -180], [8380, 34, 180, -270], [11596, 46, 220, -360],
    [11597, 58, 261, -450],
  ]),
  ranks('Wide swing', (level, threat, points) => ({
    ...strike, level, powerType: Power.rage, cost: 200, globalCooldownMs: 0,
    attributes: flags(0x50014, 0x200, 0x1000, 0x400), threat, ...family(Family.warrior, 0x400000),
    ...look(277, 219), effects: [effect(Effect.weaponDamageNoSchool, ENEMY, points, { chainTargets: 2 })],
  }), [[845, 20, 10, 5], [7369, 30, 40, 10], [11608, 40, 60, 18], [11609, 50, 70, 32], [20569, 60, 100, 50]]),
  single(2458, 'Wild stance', {
    ...passive, level: 30, damageClass: DamageClass.melee, powerType: Power.rage,
    prevention: Prevention.pacify, attributes: flags(0x9050010, 0x10000000, 1, 0x100000),
    ...family(Family.warrior, 0x800000), ...shared(47, 1000), ...look(84, 4053),
    effects: [aura(Aura.shapeshift, SELF, 0, { misc: Form.berserkerStance })],
  }),
  ranks('Wound-up blow', (level, points) => ({
    ...strike, level, powerType: Power.rage, cost: 150, castMs: 1500, interruptFlags: 0xf,
    attributes: flags(0x50010, 0x8000200, 0, 0x400), ...family(Family.warrior, 0x200000), ...look(559, 1165),
    effects: [effect(Effect.weaponDamageNoSchool, ENEMY, points)],
  }), [[1464, 30, 32], [8820, 38, 43], [11604, 46, 68], [11605, 54, 87]]),
  single(676, 'Wrest weapon', {
    ...ability, level: 18, mechanic: Mechanic.disarm, damageClass: DamageClass.melee,
    forms: forms(Form.defensiveStance), powerType: Power.rage, cost: 200, durationMs: 10_000,
    maxRangeYards: 5, attributes: flags(0x50010, 0x8000200), facesTarget: true,
    ...family(Family.warrior, 0x200), ...shared(109, 60_000), ...look(560, 398),
    effects: [aura(Aura.disarm, ENEMY)],
  }),
].flat();

/** Never learnt: other spells, items or the servers cast them. */
export const WARRIOR_EFFECTS = [
  single(20240, 'Blow for blow', {
    level: 1, damageClass: DamageClass.melee, powerType: Power.rage, cost: 1, prevention: Prevention.pacify,
    maxRangeYards: 5, attributes: flags(0x40000, 0, 0, 0x200), facesTarget: true,
    ...family(Family.warrior, 0x80000000), ...look(278, 39),
    effects: [effect(Effect.weaponDamageNoSchool, ENEMY)],
  }),
  single(20511, 'Dread shout', {
    level: 20, mechanic: Mechanic.fear, powerType: Power.rage, durationMs: 8000, auraInterruptFlags: 2,
    maxRangeYards: 10, ...family(Family.warrior, 0x40000), ...look(148, 7518),
    effects: [aura(Aura.stun, ENEMY)],
  }),
  single(21156, 'Fighting stance', {
    ...passive, level: 1, attributes: flags(0x500d0), ...look(279),
    effects: [aura(Aura.threat, SELF, -20, { misc: 127 })],
  }),
  single(12723, 'Follow-through', {
    level: 1, maxRangeYards: 100, attributes: flags(0x40010, 0, 0x20400080, 0x200), ...look(515, 3136),
    effects: [effect(Effect.schoolDamage, ENEMY, 1)],
  }),
  single(26654, 'Follow-through', {
    level: 1, damageClass: DamageClass.melee, maxRangeYards: 100,
    attributes: flags(0x40010, 0, 0x400080, 0x40200), ...look(515, 3136),
    effects: [effect(Effect.normalisedWeaponDamage, ENEMY)],
  }),
  single(7376, 'Guarded stance', {
    ...passive, level: 10, attributes: flags(0x500d0), ...look(276),
    effects: [
      aura(Aura.damageTakenPercent, SELF, -10, { misc: 127 }),
      aura(Aura.damagePercent, SELF, -10, { misc: 127 }),
      aura(Aura.threat, SELF, 30, { misc: 127 }),
    ],
  }),
  variants('Head off', (points) => ({
    ...magical, level: 1, mechanic: Mechanic.stun, forms: forms(Form.battleStance), powerType: Power.rage,
    durationMs: 3000, prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 25,
    attributes: flags(0x50010, 0x200, 0x40400000), ...look(15, 2816),
    effects: [aura(Aura.stun, ENEMY), effect(Effect.schoolDamage, ENEMY, points)],
  }), [[20253, 25], [20614, 45], [20615, 65]]),
  single(29131, 'Hot blood', {
    level: 10, powerType: Power.health, durationMs: 10_000, attributes: flags(0x50000),
    ...family(Family.warrior), ...look(86, 47),
    effects: [
      aura(Aura.periodicEnergize, SELF, 10, { periodMs: 1000, misc: 1 }),
      aura(Aura.interruptRegen, SELF),
    ],
  }),
  single(26651, 'Last blow', {
    forms: forms(Form.cat), durationMs: 1000, attributes: flags(0x180), ...family(Family.warrior),
    ...look(1833), effects: [aura(Aura.dummy, SELF, 1)],
  }),
  single(20647, 'Last blow', {
    level: 1, damageClass: DamageClass.melee, powerType: Power.rage, targetState: AuraState.dying,
    maxRangeYards: 100, attributes: flags(0x40010, 0x200, 0, 0x200), ...family(Family.warrior, 0x20000000),
    ...look(1648), effects: [effect(Effect.schoolDamage, ENEMY, 1)],
  }),
  single(12721, 'Open wound', {
    level: 1, mechanic: Mechanic.bleed, durationMs: 12_000, maxRangeYards: 50000,
    attributes: flags(0x10, 0, 4), ...look(243, 121),
    effects: [aura(Aura.periodicDamage, ENEMY, 1, { periodMs: 3000 })],
  }),
  variants('Red hunger', (level, points) => ({
    level, powerType: Power.rage, maxRangeYards: 5, attributes: flags(0x40010), ...family(Family.warrior),
    ...look(38), effects: [effect(Effect.heal, SELF, points)],
  }), [[23880, 40, 10], [23889, 48, 13], [23890, 60, 17], [23891, 60, 20]]),
  variants('Red hunger', (level, triggered) => ({
    level, powerType: Power.rage, durationMs: 8000, attributes: flags(0x40010), proc: proc(0x14, 100, 5),
    ...family(Family.warrior), ...look(38),
    effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
  }), [[23885, 40, 23880], [23886, 48, 23889], [23887, 54, 23890], [23888, 60, 23891]]),
  single(7922, 'Rush', {
    ...magical, level: 1, mechanic: Mechanic.stun, forms: forms(Form.battleStance), powerType: Power.rage,
    durationMs: 1000, prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 25,
    attributes: flags(0x50010, 0x200, 0x40400000), ...family(Family.warrior, 0x1000000), ...look(15, 2816),
    effects: [aura(Aura.stun, ENEMY)],
  }),
  single(12976, 'Second wind', {
    level: 1, durationMs: 20_000, ...look(177, 2758), effects: [aura(Aura.maxHealth, SELF)],
  }),
  single(7381, 'Wild stance', {
    ...passive, level: 30, powerType: Power.rage, attributes: flags(0x500d0), ...look(84),
    effects: [
      aura(Aura.critical, SELF, 3),
      aura(Aura.damageTakenPercent, SELF, 10, { misc: 127 }),
      aura(Aura.threat, SELF, -20, { misc: 127 }),
    ],
  }),
].flat();

export const WARRIOR_COURSES: Course[] = [
  [1, 6673, 6674, 10], [4, 100, 1738, 100], [4, 772, 1423, 100], [6, 3127, 3128, 100], [6, 6343, 1343, 100],
  [8, 284, 1606, 200], [8, 1715, 1716, 200], [10, 71, 1612, 600], [10, 355, 3196, 600], [10, 2687, 2688, 600],
  [10, 6546, 6549, 600], [10, 7386, 7404, 600], [12, 72, 1675, 1000], [12, 5242, 5243, 1000],
  [12, 7384, 7385, 1000], [14, 1160, 1065, 1500], [14, 6572, 6573, 1500], [16, 285, 1607, 2000],
  [16, 694, 7382, 2000], [16, 2565, 2570, 2000], [18, 676, 1646, 3000], [18, 8198, 1344, 3000],
  [20, 674, 1424, 4000], [20, 845, 797, 4000], [20, 5246, 5247, 6000], [20, 6547, 6550, 4000],
  [20, 20230, 20724, 4000], [22, 6192, 6193, 6000], [22, 7405, 7406, 6000], [24, 1608, 1610, 8000],
  [24, 5308, 5283, 8000], [24, 6190, 6191, 8000], [24, 6574, 6575, 8000], [26, 1161, 798, 10000],
  [26, 6178, 6180, 10000], [26, 7400, 7401, 10000], [28, 871, 1055, 11000], [28, 7887, 7889, 11000],
  [28, 8204, 8206, 11000], [30, 1464, 1482, 12000], [30, 2458, 2468, 12000], [30, 6548, 6551, 12000],
  [30, 7369, 3433, 12000], [30, 20252, 20611, 12000], [32, 1671, 1676, 14000], [32, 7372, 7374, 14000],
  [32, 11549, 6543, 14000], [32, 11564, 1611, 14000], [32, 18499, 18556, 14000], [32, 20658, 6176, 14000],
  [34, 7379, 7380, 16000], [34, 8380, 8381, 16000], [34, 11554, 11557, 16000], [36, 1680, 1685, 18000],
  [36, 7402, 7403, 18000], [38, 6552, 6553, 20000], [38, 8205, 8207, 20000], [38, 8820, 8821, 20000],
  [40, 750, 7109, 22000], [40, 11565, 6158, 22000], [40, 11572, 11575, 22000], [40, 11608, 3434, 22000],
  [40, 20660, 6177, 22000], [42, 11550, 11552, 32000], [42, 20616, 20621, 32000], [44, 11555, 11558, 34000],
  [44, 11584, 11586, 34000], [44, 11600, 11602, 34000], [46, 11578, 11579, 36000], [46, 11596, 11598, 36000],
  [46, 11604, 11606, 36000], [46, 20559, 20561, 36000], [48, 11566, 11570, 40000], [48, 11580, 11582, 40000],
  [48, 20661, 20703, 40000], [48, 21551, 21555, 200], [48, 23892, 23898, 2000], [48, 23923, 23926, 200],
  [50, 1719, 1722, 42000], [50, 11573, 11576, 42000], [50, 11609, 3435, 42000], [52, 1672, 1677, 54000],
  [52, 11551, 11553, 54000], [52, 20617, 20622, 54000], [54, 7373, 7375, 56000], [54, 11556, 11559, 56000],
  [54, 11601, 11603, 56000], [54, 11605, 11607, 56000], [54, 21552, 21557, 2800], [54, 23893, 23899, 2800],
  [54, 23924, 23927, 2800], [56, 11567, 11571, 58000], [56, 20560, 20562, 58000], [56, 20662, 20704, 58000],
  [58, 6554, 6556, 60000], [58, 11581, 11583, 60000], [58, 11597, 11599, 60000], [60, 11574, 11577, 62000],
  [60, 11585, 11587, 62000], [60, 20569, 20571, 62000], [60, 21553, 21558, 3100], [60, 23894, 23900, 3100],
  [60, 23925, 23928, 3100],
];
