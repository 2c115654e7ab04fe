import { Aura, Dispel, Effect, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, SELF,
} from '../../spell-parts.ts';
import {
  ability, armour, Family, family, flat, forms, instant, look, MELEE_WEAPON, Power, Prevention, passive, proc,
  ranks, scale, shared, single, strike, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const WARRIOR_TALENTS = trees(
  [
    talent(124, 0, 0, ranks('Better heavy swing', (points) => ({
      ...passive, level: 1, attributes: flags(0x401d0), ...family(Family.warrior), ...look(856),
      effects: [flat(SpellModifier.cost, points, [0x40, 0])],
    }), [[12282, -10], [12663, -20], [12664, -30]])),
    talent(130, 0, 1, ranks('Turning blade', (points) => ({
      ...passive, ...look(558), effects: [aura(Aura.parry, SELF, points)],
    }), [[16462, 1], [16463, 2], [16464, 3], [16465, 4], [16466, 5]])),
    talent(127, 0, 2, ranks('Better gash', (points) => ({
      ...passive, level: 1, attributes: flags(0x401d0), ...family(Family.warrior), ...look(245),
      effects: [scale(SpellModifier.points, points, [0x20, 0])],
    }), [[12286, 15], [12658, 25], [12659, 35]])),
    talent(126, 1, 0, ranks('Better rush', (points) => ({
      ...passive, level: 1, attributes: flags(0x401d0), ...family(Family.warrior), ...look(457),
      effects: [flat(SpellModifier.points, points, [1, 0])],
    }), [[12285, 30], [12697, 60]])),
    talent(641, 1, 1, ranks('Kept temper', (misc) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(139),
      effects: [aura(Aura.classScript, SELF, 0, { misc, item: 8388608 })],
    }), [[12295, 831], [12676, 832], [12677, 833], [12678, 834], [12679, 835]])),
    talent(128, 1, 3, ranks('Better ground stamp', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(42),
      effects: [flat(SpellModifier.cost, points, [0x80, 0])],
    }), [[12287, -10], [12665, -20], [12666, -40]])),
    talent(131, 2, 0, ranks('Better press the opening', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(1464),
      effects: [flat(SpellModifier.critical, points, [4, 0])],
    }), [[12290, 25], [12963, 50]])),
    talent(137, 2, 1, single(12296, 'Slow burn', {
      ...passive, level: 1, attributes: flags(0x400d0), ...look(238),
      effects: [aura(Aura.powerRegeneration, SELF, 15, { misc: 1 })],
    }), { requires: { talent: 641, points: 5 } }),
    talent(121, 2, 2, ranks('Open wounds', (triggered) => ({
      ...passive, level: 1, equipment: MELEE_WEAPON, proc: proc(0x11154, 100, 0, { outcomes: 2 }),
      ...family(Family.warrior), ...look(243),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[12834, 12162], [12849, 12850], [12867, 12868]]), { requires: { talent: 127, points: 3 } }),
    talent(136, 3, 1, ranks('Knack with two-handed weapons', (points) => ({
      level: 1, attributes: flags(0x400d0), equipment: weapons(0x21562), ...look(366),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[12163, 1], [12711, 2], [12712, 3], [12713, 4], [12714, 5]])),
    talent(662, 3, 2, ranks('Run through', (points) => ({
      ...passive, ...family(Family.warrior), ...look(105),
      effects: [scale(SpellModifier.criticalBonus, points, [0xee604cee, 0])],
    }), [[16493, 10], [16494, 20]]), { requires: { talent: 121, points: 3 } }),
    talent(132, 4, 0, ranks('Knack with axes', (points) => ({
      ...passive, level: 1, attributes: flags(0x401d0), equipment: weapons(3), ...look(1474),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[12700, 1], [12781, 2], [12783, 3], [12784, 4], [12785, 5]])),
    talent(133, 4, 1, single(12292, 'Follow-through', {
      level: 1, forms: forms(Form.battleStance), powerType: Power.rage, cost: 300, durationMs: 20_000,
      cooldownMs: 30_000, attributes: flags(0x40010), proc: proc(0x14, 100, 5), ...look(515, 211),
      effects: [aura(Aura.dummy, SELF)],
    })),
    talent(125, 4, 2, ranks('Knack with maces', (percent, perMinute) => ({
      ...passive, level: 1, equipment: weapons(0x30),
      proc: proc(0x14, percent, 0, { perMinute, cooldownMs: 3000 }), ...look(367),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 5530 })],
    }), [
      [12284, 1, 0.33252], [12701, 2, 0.66504], [12702, 3, 0.99756], [12703, 4, 1.33008], [12704, 6, 1.6626],
    ])),
    talent(123, 4, 3, ranks('Knack with swords', (percent) => ({
      ...passive, level: 1, attributes: flags(0x1d0, 0, 0, 0x80000), equipment: weapons(0x180),
      proc: proc(0x14, percent), ...look(1462),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 16459 })],
    }), [[12281, 1], [12812, 2], [12813, 3], [12814, 4], [12815, 5]])),
    talent(134, 5, 0, ranks('Knack with polearms', (points) => ({
      ...passive, level: 1, equipment: weapons(0x20040), ...look(1459),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[12165, 1], [12830, 2], [12831, 3], [12832, 4], [12833, 5]])),
    talent(129, 5, 2, ranks('Better leg cut', (percent) => ({
      ...passive, level: 1, proc: proc(0x15550, percent, 0, { familyBits: [2, 0] }),
      ...family(Family.warrior), ...look(23),
      effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 23694 })],
    }), [[12289, 5], [12668, 10], [23695, 15]])),
    talent(135, 6, 1, ranks('Grievous blow', (level, points) => ({
      ...strike, level, powerType: Power.rage, cost: 300, durationMs: 10_000,
      attributes: flags(0x50010, 0x8000200, 0, 0x400), ...family(Family.warrior, 0x2000000),
      ...shared(971, 6000), ...look(564, 39),
      effects: [
        aura(Aura.healingTakenPercent, ENEMY, -50, { misc: 127 }),
        effect(Effect.normalisedWeaponDamage, ENEMY, points),
      ],
    }), [
      [12294, 40, 85], [21551, 48, 110], [21552, 54, 135], [21553, 60, 160],
    ]), { points: 1, requires: { talent: 133, points: 1 } }),
  ],
  [
    talent(158, 0, 1, ranks('Loud voice', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(47),
      effects: [
        scale(SpellModifier.duration, points, [0x30000, 0]),
        scale(SpellModifier.radius, points, [0x30000, 0]),
      ],
    }), [[12321, 10], [12835, 20], [12836, 30], [12837, 40], [12838, 50]])),
    talent(157, 0, 2, ranks('No mercy', (points) => ({
      ...passive, level: 1, equipment: MELEE_WEAPON, ...look(514),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[12320, 1], [12852, 2], [12853, 3], [12855, 4], [12856, 5]])),
    talent(161, 1, 1, ranks('Better cowing shout', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(282),
      effects: [scale(SpellModifier.points, points, [0x20000, 0])],
    }), [[12324, 8], [12876, 16], [12877, 24], [12878, 32], [12879, 40]])),
    talent(159, 1, 2, ranks('Short temper', (percent, perMinute) => ({
      ...passive, level: 1, equipment: MELEE_WEAPON,
      proc: proc(4, percent, 0, { perMinute, cooldownMs: 3000 }), ...look(689),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 12964 })],
    }), [[12322, 8, 2], [12999, 16, 4], [13000, 24, 6], [13001, 32, 8], [13002, 40, 10]])),
    talent(166, 2, 0, ranks('Better wide swing', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(277),
      effects: [scale(SpellModifier.points, points, [0x400000, 0])],
    }), [[12329, 40], [12950, 80], [20496, 120]])),
    talent(160, 2, 1, single(12323, 'Laming cry', {
      ...instant, level: 1, mechanic: Mechanic.snare, powerType: Power.rage, cost: 100, durationMs: 6000,
      attributes: flags(0x50010), ...family(Family.warrior), ...look(134, 2677),
      effects: [aura(Aura.decreaseSpeed, ENEMIES_AROUND, -50, { radiusYards: 10 })],
    })),
    talent(661, 2, 2, ranks('Closing wounds', (triggered) => ({
      ...passive, proc: proc(0x222a8, 100, 0, { outcomes: 2 }), ...look(215),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[16487, 16488], [16489, 16490], [16492, 16491]])),
    talent(154, 2, 3, ranks('Better rallying shout', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(456),
      effects: [scale(SpellModifier.points, points, [0x10000, 0])],
    }), [[12318, 5], [12857, 10], [12858, 15], [12860, 20], [12861, 25]])),
    talent(1581, 3, 0, ranks('Knack with two weapons', (points) => ({
      ...passive, ...family(Family.warrior), ...look(533), effects: [aura(Aura.offHandPercent, SELF, points)],
    }), [[23584, 5], [23585, 10], [23586, 15], [23587, 20], [23588, 25]])),
    talent(1542, 3, 1, ranks('Better last blow', (points) => ({
      ...passive, ...family(Family.warrior), ...look(1648),
      effects: [flat(SpellModifier.cost, points, [0x20000000, 0])],
    }), [[20502, -20], [20503, -50]])),
    talent(155, 3, 2, ranks('Rising anger', (triggered) => ({
      ...passive, level: 1, attributes: flags(0x400d0), proc: proc(0x222a8, 100, 0, { outcomes: 2 }),
      ...look(95), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[12317, 12880], [13045, 14201], [13046, 14202], [13047, 14203], [13048, 14204]])),
    talent(168, 4, 0, ranks('Better wound-up blow', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(559),
      effects: [flat(SpellModifier.castTime, points, [0x200000, 0])],
    }), [[12862, -100], [12330, -200], [20497, -300], [20498, -400], [20499, -500]])),
    talent(165, 4, 1, single(12328, 'All or nothing', {
      level: 1, powerType: Power.rage, cost: 100, durationMs: 30_000, cooldownMs: 180_000,
      globalCooldownMs: 1500, attributes: flags(0xc040010, 0x18000), ...look(169, 4599),
      effects: [
        aura(Aura.damagePercent, SELF, 20, { misc: 1 }),
        aura(Aura.mechanicImmunity, SELF, 100, { misc: 5 }),
        aura(Aura.resistancePercent, SELF, -20, { misc: 127 }),
      ],
    })),
    talent(1543, 4, 3, ranks('Better head off', (points) => ({
      ...passive, ...family(Family.warrior), ...look(516),
      effects: [flat(SpellModifier.cooldown, points, [0x40000000, 0])],
    }), [[20504, -5000], [20505, -10000]])),
    talent(1541, 5, 0, ranks('Better blind fury', (percent, triggered) => ({
      ...passive, proc: proc(0x15550, percent, 0, { family: Family.warrior, familyBits: [0x10000000, 0] }),
      ...family(Family.warrior), ...look(1465),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[20500, 100, 23690], [20501, 101, 23691]])),
    talent(156, 5, 2, ranks('Quick hands', (events, triggered) => ({
      ...passive, level: 1, attributes: flags(0x400c0), proc: proc(events, 100, 0, { outcomes: 2 }),
      ...look(108), effects: [aura(Aura.procSpell, SELF, 1, { triggerSpell: triggered })],
    }), [
      [12319, 0x15554, 12966], [12971, 0x15554, 12967], [12972, 0x15554, 12968], [12973, 0x15554, 12969],
      [12974, 0x1014, 12970],
    ]), { requires: { talent: 155, points: 5 } }),
    talent(167, 6, 1, ranks('Red hunger', (level) => ({
      ...ability, level, damageClass: DamageClass.melee, powerType: Power.rage, cost: 300, maxRangeYards: 5,
      attributes: flags(0x50010, 0x8000200), facesTarget: true, ...family(Family.warrior, 0x2000000),
      ...shared(971, 6000), ...look(38, 372), effects: [effect(Effect.schoolDamage, ENEMY, 45)],
    }), [
      [23881, 40], [23892, 48], [23893, 54], [23894, 60],
    ]), { points: 1, requires: { talent: 165, points: 1 } }),
  ],
  [
    talent(1601, 0, 1, ranks('Knack with shields', (percent, points) => ({
      ...passive, level: 1, proc: proc(0x2a8, percent, 0, { outcomes: 0x40 }), ...look(1463),
      effects: [aura(Aura.block, SELF, points), aura(Aura.procSpell, SELF, 0, { triggerSpell: 23602 })],
    }), [[12298, 20, 1], [12724, 40, 2], [12725, 60, 3], [12726, 80, 4], [12727, 100, 5]])),
    talent(138, 0, 2, ranks('Wariness', (points) => ({
      ...passive, level: 1, ...look(229), effects: [aura(Aura.talentSkill, SELF, points, { misc: 95 })],
    }), [[12297, 2], [12750, 4], [12751, 6], [12752, 8], [12753, 10]])),
    talent(142, 1, 0, ranks('Better hot blood', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.warrior), ...look(86),
      effects: [flat(SpellModifier.points, points, [0x100, 0])],
    }), [[12301, 20], [12818, 50]])),
    talent(140, 1, 2, ranks('Hard wearing', (points) => ({
      ...passive, level: 1, ...look(52),
      effects: [aura(Aura.baseResistancePercent, SELF, points, { misc: 1 })],
    }), [[12299, 2], [12761, 4], [12762, 6], [12763, 8], [12764, 10]])),
    talent(141, 1, 3, ranks('Stubbornness', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...look(332),
      effects: [
        aura(Aura.mechanicResistance, SELF, points, { misc: 1 }),
        aura(Aura.mechanicResistance, SELF, points, { misc: 12 }),
      ],
    }), [[12300, 3], [12959, 6], [12960, 9], [12961, 12], [12962, 15]])),
    talent(153, 2, 0, single(12975, 'Second wind', {
      level: 1, cooldownMs: 600_000, attributes: flags(0x40010), ...look(177),
      effects: [effect(Effect.dummy, SELF)],
    }), { requires: { talent: 142, points: 2 } }),
    talent(145, 2, 1, ranks('Better raised shield', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.warrior), ...look(28),
      effects: [
        flat(SpellModifier.charges, 1, [0x1000, 0]),
        flat(SpellModifier.duration, points, [0x1000, 0]),
      ],
    }), [[12945, 500], [12307, 1000], [12944, 2000]]), { requires: { talent: 1601, points: 5 } }),
    talent(147, 2, 2, ranks('Better return blow', (percent) => ({
      ...passive, level: 1, proc: proc(0x15550, percent, 0, { familyBits: [0x400, 0] }),
      ...family(Family.warrior), ...look(562),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 12798 })],
    }), [[12797, 15], [12799, 30], [12800, 45]])),
    talent(144, 2, 3, ranks('Insolence', (points) => ({
      ...passive, level: 1, forms: forms(Form.defensiveStance), ...look(561),
      effects: [aura(Aura.threat, SELF, points, { misc: 127 })],
    }), [[12303, 3], [12788, 6], [12789, 9], [12791, 12], [12792, 15]])),
    talent(146, 3, 0, ranks('Better split armour', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(565),
      effects: [flat(SpellModifier.cost, points, [0x4000, 0])],
    }), [[12308, -10], [12810, -20], [12811, -30]])),
    talent(151, 3, 1, ranks('Better wrest weapon', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(560),
      effects: [flat(SpellModifier.duration, points, [0x200, 0])],
    }), [[12313, 1000], [12804, 2000], [12807, 3000]])),
    talent(143, 3, 2, ranks('Better goad', (points) => ({
      ...passive, level: 1, ...family(Family.warrior), ...look(24),
      effects: [flat(SpellModifier.cooldown, points, [0x8000, 0])],
    }), [[12302, -1000], [12765, -2000]])),
    talent(150, 4, 0, ranks('Better bulwark', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.warrior), ...look(281),
      effects: [flat(SpellModifier.duration, points, [0x2000, 0])],
    }), [[12312, 3000], [12803, 5000]])),
    talent(152, 4, 1, single(12809, 'Stunning blow', {
      ...strike, level: 30, mechanic: Mechanic.stun, powerType: Power.rage, cost: 150, durationMs: 5000,
      cooldownMs: 45_000, globalCooldownMs: 0, attributes: flags(0x50010, 0x8000200, 0, 0x400),
      ...family(Family.warrior, 0x4200000), globalCooldownCategory: 133, ...look(25, 2719),
      effects: [aura(Aura.stun, ENEMY)],
    })),
    talent(149, 4, 2, ranks('Better shield jab', (percent) => ({
      ...passive, level: 1, attributes: flags(0x1d0, 0, 0, 0x80000),
      proc: proc(0x15550, percent, 0, { family: Family.warrior, familyBits: [0x800, 0] }),
      ...family(Family.warrior), ...look(280),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 18498 })],
    }), [[12311, 50], [12958, 100]])),
    talent(702, 5, 2, ranks('Knack with one-handed weapons', (points) => ({
      ...passive, level: 1, equipment: weapons(0xa891), ...look(1461),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[16538, 2], [16539, 4], [16540, 6], [16541, 8], [16542, 10]])),
    talent(148, 6, 1, ranks('Shield ram', (level, threat, low, high) => ({
      ...strike, level, powerType: Power.rage, cost: 200, attributes: flags(0x50010, 0x8000200),
      equipment: armour(0x40), threat, ...family(Family.warrior, 0x2000000, 1), ...shared(971, 6000),
      ...look(413, 42),
      effects: [
        effect(Effect.dispel, ENEMY, 1, { misc: 1 }),
        effect(Effect.schoolDamage, ENEMY, [low, high]),
      ],
    }), [
      [23922, 40, 160, 225, 235], [23923, 48, 190, 264, 276], [23924, 54, 220, 303, 317],
      [23925, 60, 250, 342, 358],
    ]), { points: 1, requires: { talent: 152, points: 1 } }),
  ],
);

/** What the talents set off. */
export const WARRIOR_TALENT_EFFECTS = [
  single(23694, 'Better leg cut', {
    mechanic: Mechanic.root, durationMs: 5000, prevention: Prevention.pacify, maxRangeYards: 50000,
    ...look(23, 5288), effects: [aura(Aura.root, ENEMY)],
  }),
  variants('Blind fury', (points) => ({
    ...look(1), effects: [effect(Effect.energize, SELF, points, { misc: 1 })],
  }), [[23690, 50], [23691, 100]]),
  variants('Closing wounds', (periodMs) => ({
    durationMs: 6000, attributes: flags(0x10), ...look(215),
    effects: [aura(Aura.periodicHealPercent, SELF, 1, { periodMs })],
  }), [[16488, 6000], [16490, 3000], [16491, 2000]]),
  single(23602, 'Knack with shields', {
    level: 1, attributes: flags(0x40010), proc: proc(0x14, 100), ...look(689),
    effects: [effect(Effect.energize, SELF, 10, { misc: 1 })],
  }),
  single(16459, 'Knack with swords', {
    ...look(1462, 6560), effects: [effect(Effect.extraAttacks, SELF, 1)],
  }),
  variants('Open wounds', () => ({
    level: 1, mechanic: Mechanic.bleed, maxRangeYards: 50000, attributes: flags(0x40190, 0, 4),
    ...look(243, 121), effects: [effect(Effect.dummy, ENEMY)],
  }), [[12162], [12850], [12868]]),
  ranks('Quick hands', (points) => ({
    level: 1, durationMs: 15_000, attributes: flags(0x40000), proc: proc(4, 100, 3, { outcomes: 0x10000 }),
    ...look(108, 2759), effects: [aura(Aura.meleeHaste, SELF, points)],
  }), [[12966, 10], [12967, 15], [12968, 20], [12969, 25], [12970, 30]]),
  single(12798, 'Return blow', {
    level: 10, mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 3000, maxRangeYards: 100,
    attributes: flags(0x4000000, 0x88), ...look(562, 2816), effects: [aura(Aura.stun, ENEMY, 100)],
  }),
  single(5530, 'Ringing head', {
    mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 3000, attributes: flags(0, 0x40088),
    ...look(15, 2816), effects: [aura(Aura.stun, ENEMY, 1)],
  }),
  ranks('Rising anger', (points) => ({
    level: 1, durationMs: 12_000, category: 21, proc: proc(0x14, 100, 12, { outcomes: 0x10000 }),
    ...look(95, 2817), effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
  }), [[12880, 5], [14201, 10], [14202, 15], [14203, 20], [14204, 25]]),
  single(18498, 'Shield jab', {
    mechanic: Mechanic.silence, forms: forms(Form.shadow), powerType: Power.energy, durationMs: 3000,
    dispel: Dispel.magic, prevention: Prevention.silence, maxRangeYards: 50000, ...family(Family.rogue),
    ...look(280), effects: [aura(Aura.silence, ENEMY, 1)],
  }),
  single(12964, 'Short temper', {
    level: 1, attributes: flags(0x40010), ...look(689),
    effects: [effect(Effect.energize, SELF, 10, { misc: 1 })],
  }),
].flat();
