import { Aura, Dispel, Effect, EffectTarget, SpellModifier } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, FRIEND, flags, School, SELF } from '../../spell-parts.ts';
import {
  ability, at, Family, family, flat, instant, look, MELEE_WEAPON, magical, passive, proc, ranks, scale,
  shared, single, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const SHAMAN_TALENTS = trees(
  [
    talent(564, 0, 1, ranks('Thrifty bolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(122),
      effects: [scale(SpellModifier.cost, points, [0x90100003, 0])],
    }), [[16039, -2], [16109, -4], [16110, -6], [16111, -8], [16112, -10]])),
    talent(563, 0, 2, ranks('Heavy bolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(12),
      effects: [
        scale(SpellModifier.damage, points, [0x90100003, 0]),
        scale(SpellModifier.periodicPoints, points, [0x10000000, 0]),
      ],
    }), [[16035, 1], [16105, 2], [16106, 3], [16107, 4], [16108, 5]])),
    talent(572, 1, 0, ranks('Firm posts', (points, points2) => ({
      ...passive, ...family(Family.shaman), ...look(689),
      effects: [
        scale(SpellModifier.points, points, [8, 0]),
        scale(SpellModifier.radius, points2, [0x20000000, 0]),
      ],
    }), [[16043, 25, 10], [16130, 50, 20]])),
    talent(1640, 1, 1, ranks('Weatherproof', (points) => ({
      ...passive, ...family(Family.priest), ...look(198),
      effects: [aura(Aura.damageTakenPercent, SELF, points, { misc: 28 })],
    }), [[28996, -4], [28997, -7], [28998, -10]])),
    talent(561, 1, 2, ranks('Hotter posts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(31),
      effects: [scale(SpellModifier.damage, points, [0x40000000, 0])],
    }), [[16038, 5], [16160, 10], [16161, 15]])),
    talent(574, 2, 0, single(16164, 'Lucky flow', {
      ...passive, level: 1, proc: proc(0x15550, 10, 0, { schools: 0x1c }), ...family(Family.shaman),
      ...look(212), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 16246 })],
    })),
    talent(575, 2, 1, ranks('Ready jolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(501),
      effects: [flat(SpellModifier.cooldown, points, [0x90100000, 0])],
    }), [[16040, -200], [16113, -400], [16114, -600], [16115, -800], [16116, -1000]])),
    talent(562, 2, 2, ranks('Keen bolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(141),
      effects: [flat(SpellModifier.critical, points, [3, 0])],
    }), [[16041, 1], [16117, 2], [16118, 3], [16119, 4], [16120, 6]])),
    talent(567, 3, 0, ranks('Better fire posts', (points, points2) => ({
      ...passive, ...family(Family.shaman), ...look(33),
      effects: [
        flat(SpellModifier.period, points, [0x20, 0]),
        flat(SpellModifier.duration, points, [0x8000000, 0]),
        scale(SpellModifier.threat, points2, [4, 0]),
      ],
    }), [[16086, -1000, -25], [16544, -2000, -50]])),
    talent(1642, 3, 1, ranks('Calm centre', (percent) => ({
      ...passive, proc: proc(0x2a8, percent, 0, { outcomes: 2 }), ...look(1931),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 29063 })],
    }), [[29062, 33], [29064, 66], [29065, 100]])),
    talent(1645, 3, 3, ranks('Charged arms', (triggered) => ({
      ...passive, proc: proc(0x10000, 100, 0, { outcomes: 2 }), ...family(Family.shaman), ...look(1930),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[30160, 30165], [29179, 29177], [29180, 29178]])),
    talent(1641, 4, 0, ranks('Far bolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(1921),
      effects: [flat(SpellModifier.range, points, [3, 0])],
    }), [[28999, 3], [29000, 6]])),
    talent(565, 4, 1, single(16089, 'Violent weather', {
      ...passive, ...family(Family.shaman), ...look(1137),
      effects: [scale(SpellModifier.criticalBonus, 100, [0xd3300407, 4])],
    })),
    talent(721, 5, 2, ranks('Brisk bolts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(320),
      effects: [flat(SpellModifier.castTime, points, [3, 0])],
    }), [
      [16578, -200], [16579, -400], [16580, -600], [16581, -800], [16582, -1000],
    ]), { requires: { talent: 562, points: 5 } }),
    talent(573, 6, 1, single(16166, 'Perfect storm', {
      ...magical, level: 1, school: School.nature, durationMs: -1, cooldownMs: 180_000, interruptFlags: 8,
      dispel: Dispel.magic, attributes: flags(0x2040000), proc: proc(0x15550, 100, 1),
      ...family(Family.shaman), ...look(117, 290),
      effects: [
        flat(SpellModifier.critical, 100, [0x90100003, 0]),
        scale(SpellModifier.cost, -100, [0x90100003, 0]),
      ],
    }), { requires: { talent: 565, points: 1 } }),
  ],
  [
    talent(614, 0, 1, ranks('Old lore', (points) => ({
      ...passive, ...look(228), effects: [aura(Aura.maxPowerPercent, SELF, points)],
    }), [[17485, 1], [17486, 2], [17487, 3], [17488, 4], [17489, 5]])),
    talent(612, 0, 2, ranks('Knack with shields', (points, points2) => ({
      ...passive, level: 1, ...look(1463),
      effects: [aura(Aura.block, SELF, points), aura(Aura.shieldBlockvaluePercent, SELF, points2)],
    }), [[16253, 1, 5], [16298, 2, 10], [16299, 3, 15], [16300, 4, 20], [16301, 5, 25]])),
    talent(609, 1, 0, ranks('Guarding posts', (points, points2) => ({
      ...passive, ...family(Family.shaman), ...look(690),
      effects: [
        scale(SpellModifier.points, points, [0x8000, 0]),
        flat(SpellModifier.cooldown, points2, [0x40000, 0]),
      ],
    }), [[16258, 10, -1000], [16293, 20, -2000]])),
    talent(613, 1, 1, ranks('Keen blows', (points) => ({
      ...passive, level: 1, equipment: MELEE_WEAPON, ...look(25),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[16255, 1], [16302, 2], [16303, 3], [16304, 4], [16305, 5]])),
    talent(605, 1, 2, ranks('Better shape of a wolf', (points) => ({
      ...passive, ...family(Family.shaman), ...look(67),
      effects: [flat(SpellModifier.castTime, points, [0x800, 0])],
    }), [[16262, -1000], [16287, -2000]])),
    talent(607, 1, 3, ranks('Better crackling ward', (points) => ({
      ...passive, ...family(Family.shaman), ...look(19),
      effects: [scale(SpellModifier.points, points, [0x400, 0])],
    }), [[16261, 5], [16290, 10], [16291, 15]])),
    talent(610, 2, 0, ranks('Generous posts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(691),
      effects: [
        scale(SpellModifier.points, points, [0x10000, 0]),
        scale(SpellModifier.points, points, [0x20000, 0]),
      ],
    }), [[16259, 8], [16295, 15]])),
    talent(617, 2, 2, single(16269, 'Heavy arms', {
      attributes: flags(0x9840190, 0x80000000), ...look(1546, 107),
      effects: [
        effect(Effect.learnSpell, SELF, 0, { triggerSpell: 197 }),
        effect(Effect.learnSpell, SELF, 0, { triggerSpell: 199 }),
      ],
    })),
    talent(601, 2, 3, ranks('Wariness', (points) => ({
      ...passive, level: 1, ...look(229), effects: [aura(Aura.dodge, SELF, points)],
    }), [[16254, 1], [16271, 2], [16272, 3], [16273, 4], [16274, 5]])),
    talent(602, 3, 1, ranks('Quick hands', (triggered) => ({
      ...passive, level: 1, attributes: flags(0xd0), proc: proc(0x14, 100, 0, { outcomes: 2 }), ...look(108),
      effects: [aura(Aura.procSpell, SELF, 1, { triggerSpell: triggered })],
    }), [
      [16256, 16257], [16281, 16277], [16282, 16278], [16283, 16279], [16284, 16280],
    ]), { requires: { talent: 613, points: 5 } }),
    talent(615, 3, 2, ranks('Hard wearing', (points) => ({
      ...passive, level: 1, ...look(52),
      effects: [aura(Aura.baseResistancePercent, SELF, points, { misc: 1 })],
    }), [[16252, 2], [16306, 4], [16307, 6], [16308, 8], [16309, 10]])),
    talent(1647, 4, 0, ranks('Better weapon posts', (points, points2) => ({
      ...passive, ...family(Family.shaman), ...look(57),
      effects: [
        scale(SpellModifier.attackPower, points, [0x800000, 0]),
        scale(SpellModifier.points, points2, [0x200000, 0]),
      ],
    }), [[29192, 15, 6], [29193, 30, 12]])),
    talent(611, 4, 1, ranks('Sharper edges', (points, points2, points3) => ({
      ...passive, ...family(Family.shaman), ...look(679),
      effects: [
        scale(SpellModifier.attackPower, points, [0x400000, 0]),
        scale(SpellModifier.damage, points2, [0x1000000, 0]),
        scale(SpellModifier.attackPower, points3, [0x800000, 0]),
      ],
    }), [[16266, 7, 5, 13], [29079, 14, 10, 27], [29080, 20, 15, 40]])),
    talent(616, 4, 2, single(16268, 'Parrying', {
      attributes: flags(0x9840190, 0x80000000), ...look(558, 107),
      effects: [effect(Effect.learnSpell, SELF, [0, 6], { triggerSpell: 18848, multiplier: 1 })],
    })),
    talent(1643, 5, 2, ranks('Practised arms', (points) => ({
      ...passive, level: 1, equipment: weapons(0xac33), ...look(257),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[29082, 2], [29084, 4], [29086, 6], [29087, 8], [29088, 10]])),
    talent(901, 6, 1, single(17364, 'Charged blow', {
      ...ability, level: 40, damageClass: DamageClass.melee, costPercent: 21, durationMs: 12_000,
      cooldownMs: 20_000, dispel: Dispel.magic, maxRangeYards: 5,
      attributes: flags(0x10000, 0x200, 0, 0x4000000), proc: proc(0x222a8, 100, 2, { schools: 8 }),
      facesTarget: true, ...look(302, 7660),
      effects: [effect(Effect.weaponDamage, ENEMY), aura(Aura.damageTakenPercent, ENEMY, 20, { misc: 8 })],
    }), { requires: { talent: 611, points: 3 } }),
  ],
  [
    talent(586, 0, 1, ranks('Better mending tide', (points) => ({
      ...passive, ...family(Family.shaman), ...look(13),
      effects: [flat(SpellModifier.castTime, points, [0x40, 0])],
    }), [[16182, -100], [16226, -200], [16227, -300], [16228, -400], [16229, -500]])),
    talent(593, 0, 2, ranks('Thrifty tides', (points) => ({
      ...passive, ...family(Family.shaman), ...look(36),
      effects: [scale(SpellModifier.cost, points, [0x1c0, 0])],
    }), [[16179, -1], [16214, -2], [16215, -3], [16216, -4], [16217, -5]])),
    talent(589, 1, 0, ranks('Better rise again', (points, points2) => ({
      ...passive, ...family(Family.shaman), ...look(24),
      effects: [
        flat(SpellModifier.cooldown, points, [0x200, 0]),
        flat(SpellModifier.points, points2, [0x200, 0]),
      ],
    }), [[16184, -600000, 10], [16209, -1200000, 20]])),
    talent(581, 1, 1, ranks("Kin's care", (triggered) => ({
      ...passive, proc: proc(0x15550, 100, 0, { outcomes: 2, family: Family.shaman, familyBits: [0x1c0, 0] }),
      ...family(Family.shaman), ...look(200),
      effects: [aura(Aura.procSpell, FRIEND, 0, { triggerSpell: triggered })],
    }), [[16176, 16177], [16235, 16236], [16240, 16237]])),
    talent(595, 1, 2, ranks('Thrifty posts', (points) => ({
      ...passive, ...family(Family.shaman), ...look(46),
      effects: [scale(SpellModifier.cost, points, [0x20080000, 0])],
    }), [[16173, -5], [16222, -10], [16223, -15], [16224, -20], [16225, -25]])),
    talent(583, 2, 0, ranks('Guided hand', (points) => ({
      ...passive, ...family(Family.shaman), ...look(15),
      effects: [aura(Aura.hit, SELF, points), aura(Aura.spellHit, SELF, points)],
    }), [[16180, 1], [16196, 2], [16198, 3]])),
    talent(587, 2, 1, ranks('Steady mending', (points) => ({
      ...passive, ...family(Family.shaman), ...look(964),
      effects: [scale(SpellModifier.pushBack, points, [0x1c0, 0])],
    }), [[16181, 14], [16230, 28], [16232, 42], [16233, 56], [16234, 70]])),
    talent(582, 2, 2, single(16189, 'Far posts', {
      ...passive, level: 1, ...family(Family.shaman), ...look(65),
      effects: [flat(SpellModifier.radius, 10, [0x403e000, 0])],
    })),
    talent(1646, 2, 3, ranks('Quiet tides', (points) => ({
      ...passive, ...family(Family.shaman), ...look(962),
      effects: [scale(SpellModifier.threat, points, [0x1c0, 0])],
    }), [[29187, -5], [29189, -10], [29191, -15]])),
    talent(588, 3, 1, ranks('Fuller trickles', (points) => ({
      ...passive, ...family(Family.shaman), ...look(338),
      effects: [scale(SpellModifier.points, points, [0x6000, 0])],
    }), [[16187, 5], [16205, 10], [16206, 15], [16207, 20], [16208, 25]])),
    talent(594, 3, 2, ranks('Keen tides', (points) => ({
      ...passive, ...family(Family.shaman), ...look(100),
      effects: [flat(SpellModifier.critical, points, [0x5c3, 0])],
    }), [[16194, 1], [16218, 2], [16219, 3], [16220, 4], [16221, 5]])),
    talent(1648, 4, 0, ranks('Worn channel', (points) => ({
      ...passive, attributes: flags(0x1c0, 0, 0, 0x4000000), ...family(Family.shaman), ...look(1929),
      effects: [aura(Aura.targetTrigger, SELF, points, { triggerSpell: 29203, affects: [0x40, 0] })],
    }), [[29206, 33], [29205, 66], [29202, 100]])),
    talent(591, 4, 2, single(16188, 'At once', {
      ...magical, level: 1, durationMs: -1, cooldownMs: 180_000, interruptFlags: 4, dispel: Dispel.magic,
      attributes: flags(0x2050000), proc: proc(0x15550, 100, 1), ...family(Family.shaman), ...look(112, 4040),
      effects: [scale(SpellModifier.castTime, -100, [0x9c3, 0])],
    })),
    talent(592, 5, 2, ranks('Clear water', (points) => ({
      ...passive, ...family(Family.shaman), ...look(133),
      effects: [scale(SpellModifier.points, points, [0x1c0, 0])],
    }), [[16178, 2], [16210, 4], [16211, 6], [16212, 8], [16213, 10]])),
    talent(590, 6, 1, ranks('Post of flooding mana', (level, cost, misc) => ({
      ...instant, level, school: School.frost, cost, durationMs: 12_000, tools: [5177],
      ...family(Family.shaman, 0x20000000), ...shared(591, 300_000), ...look(94, 364),
      effects: [effect(Effect.waterTotem, at(EffectTarget.locationCasterBackRight), 5, { misc })],
    }), [
      [16190, 40, 20, 10467], [17354, 48, 40, 11100], [17359, 58, 60, 11101],
    ]), { points: 1, requires: { talent: 588, points: 5 } }),
  ],
);

/** What the talents set off. */
export const SHAMAN_TALENT_EFFECTS = [
  variants('Charged arms', (points) => ({
    durationMs: 10_000, attributes: flags(0x10), ...family(Family.shaman), ...look(1930),
    effects: [aura(Aura.critical, SELF, points)],
  }), [[29177, 6], [29178, 9], [30165, 3]]),
  variants('Flooding mana', (level, points) => ({
    ...magical, level, school: School.nature, durationMs: -1, attributes: flags(0x40),
    ...family(Family.shaman, 0x4000000), ...look(94, 4279),
    effects: [
      effect(Effect.partyAura, SELF, points, {
        aura: Aura.periodicEnergize, radiusYards: 20, periodMs: 3000,
      }),
    ],
  }), [[16191, 40, 170], [17355, 48, 230], [17360, 58, 290]]),
  single(16246, 'Free spell', {
    ...magical, level: 10, school: School.arcane, durationMs: 15_000, dispel: Dispel.magic,
    maxRangeYards: 100, attributes: flags(0x50000), proc: proc(0x15550, 100, 1), ...family(Family.shaman),
    ...look(212, 2736), effects: [scale(SpellModifier.cost, -100, [0x90100003, 0])],
  }),
  variants("Kin's armour", (points) => ({
    school: School.holy, durationMs: 15_000, dispel: Dispel.magic, proc: proc(4, 100), ...look(200),
    effects: [aura(Aura.resistancePercent, FRIEND, points, { misc: 1 })],
  }), [[16177, 8], [16236, 16], [16237, 25]]),
  ranks('Quick hands', (points) => ({
    level: 1, durationMs: 15_000, proc: proc(4, 100, 3, { outcomes: 0x10000 }), ...look(108, 2759),
    effects: [aura(Aura.meleeHaste, SELF, points)],
  }), [[16257, 10], [16277, 15], [16278, 20], [16279, 25], [16280, 30]]),
  single(29063, 'Steadied', {
    ...magical, school: School.holy, durationMs: 6000, dispel: Dispel.magic, ...family(Family.shaman),
    ...look(1499, 7646), effects: [scale(SpellModifier.pushBack, 100, [0x9c3, 0])],
  }),
  single(29203, 'Worn channel', {
    ...magical, level: 1, school: School.holy, durationMs: 15_000, dispel: Dispel.magic, maxStacks: 3,
    maxRangeYards: 100, attributes: flags(0x50000, 0, 0, 0x40000), ...family(Family.paladin, 0x20000000),
    ...look(1929), effects: [aura(Aura.dummy, FRIEND, 6)],
  }),
].flat();
