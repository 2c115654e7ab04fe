import { Aura, Dispel, Effect, EffectTarget, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  at, cast, Family, family, flat, forms, instant, look, magical, Prevention, passive, proc, ranks, scale,
  shared, single, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const PRIEST_TALENTS = trees(
  [
    talent(342, 0, 1, ranks('Firm mind', (points) => ({
      ...passive, ...look(332),
      effects: [
        aura(Aura.mechanicResistance, SELF, points, { misc: 12 }),
        aura(Aura.mechanicResistance, SELF, points, { misc: 5 }),
        aura(Aura.mechanicResistance, SELF, points, { misc: 9 }),
      ],
    }), [[14522, 3], [14788, 6], [14789, 9], [14790, 12], [14791, 15]])),
    talent(345, 0, 2, ranks('Knack with wands', (points) => ({
      ...passive, attributes: flags(0x400d0), equipment: weapons(0x80000), ...look(294),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 126 })],
    }), [[14524, 5], [14525, 10], [14526, 15], [14527, 20], [14528, 25]])),
    talent(352, 1, 0, ranks('Quiet prayer', (points) => ({
      ...passive, ...family(Family.priest), ...look(338),
      effects: [aura(Aura.threat, SELF, points, { misc: 98 })],
    }), [[14523, -4], [14784, -8], [14785, -12], [14786, -16], [14787, -20]])),
    talent(344, 1, 1, ranks('Better word of vigour', (points) => ({
      ...passive, ...family(Family.priest), ...look(685),
      effects: [scale(SpellModifier.points, points, [8, 0])],
    }), [[14749, 15], [14767, 30]])),
    talent(343, 1, 2, ranks('Better word of warding', (points) => ({
      ...passive, ...family(Family.priest), ...look(566),
      effects: [scale(SpellModifier.points, points, [1, 0])],
    }), [[14748, 5], [14768, 10], [14769, 15]])),
    talent(321, 1, 3, ranks('Steadied by pain', (percent, triggered) => ({
      ...passive, proc: proc(0x2a8, percent, 0, { outcomes: 2 }), ...look(100),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[14531, 50, 14743], [14774, 100, 27828]])),
    talent(348, 2, 1, single(14751, 'Free prayer', {
      ...magical, forms: forms(Form.shadow), durationMs: -1, cooldownMs: 180_000, dispel: Dispel.magic,
      attributes: flags(0x2050000, 0, 0x80000), proc: proc(0x15550, 100, 1), ...family(Family.priest),
      ...look(101, 4372),
      effects: [
        scale(SpellModifier.cost, -100, [0xc6f7ffdb, 0]),
        flat(SpellModifier.critical, 25, [0xc9543e90, 0]),
      ],
    })),
    talent(347, 2, 2, ranks('Calm mind', (points) => ({
      ...passive, ...look(44), effects: [aura(Aura.manaWhileCasting, SELF, points)],
    }), [[14521, 5], [14776, 10], [14777, 15]])),
    talent(346, 3, 0, ranks('Better holy armour', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(51),
      effects: [scale(SpellModifier.points, points, [2, 0])],
    }), [[14747, 10], [14770, 20], [14771, 30]])),
    talent(341, 3, 1, ranks('Thrifty words', (points) => ({
      ...passive, ...family(Family.priest), ...look(157),
      effects: [scale(SpellModifier.cost, points, [0x8241c14b, 0])],
    }), [[14520, -2], [14780, -4], [14781, -6], [14782, -8], [14783, -10]])),
    talent(350, 3, 3, ranks('Better scald mana', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(212),
      effects: [flat(SpellModifier.castTime, points, [0x10, 0])],
    }), [[14750, -250], [14772, -500]])),
    talent(1201, 4, 1, ranks('Deep mind', (points) => ({
      ...passive, ...look(139), effects: [aura(Aura.maxPowerPercent, SELF, points)],
    }), [[18551, 2], [18552, 4], [18553, 6], [18554, 8], [18555, 10]])),
    talent(351, 4, 2, ranks('Word of spirit', (level, maxLevel, cost, points) => ({
      ...instant, level, maxLevel, school: School.holy, forms: forms(Form.shadow), cost,
      durationMs: 1_800_000, dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x10000, 0, 0x80000),
      ...family(Family.priest, 0x80000000), ...look(1879, 193),
      effects: [aura(Aura.attribute, FRIEND, points, { misc: 4 })],
    }), [
      [14752, 30, 40, 285, 17], [14818, 40, 50, 420, 23], [14819, 50, 60, 785, 33], [27841, 60, 70, 970, 40],
    ]), { points: 1, requires: { talent: 347, points: 3 } }),
    talent(1202, 5, 2, ranks('Forceful mind', (points) => ({
      ...passive, ...family(Family.priest), ...look(340),
      effects: [
        flat(SpellModifier.critical, points, [0x8582090, 0]),
        scale(SpellModifier.damage, points, [0x582090, 0]),
        scale(SpellModifier.periodicPoints, points, [0xa08000, 0]),
      ],
    }), [[18544, 1], [18547, 2], [18548, 3], [18549, 4], [18550, 5]])),
    talent(322, 6, 1, single(10060, 'Lent power', {
      level: 40, school: School.holy, costPercent: 20, durationMs: 15_000, cooldownMs: 180_000,
      dispel: Dispel.magic, prevention: Prevention.silence, maxRangeYards: 30, attributes: flags(0x50000),
      ...family(Family.priest, 0x80000000), ...look(1872, 7553),
      effects: [
        aura(Aura.healingDonePercent, FRIEND, 20, { misc: 126 }),
        aura(Aura.damagePercent, FRIEND, 20, { misc: 126 }),
      ],
    }), { requires: { talent: 1201, points: 5 } }),
  ],
  [
    talent(410, 0, 0, ranks('Steady mending', (points) => ({
      ...passive, barredForms: forms(Form.shadow), attributes: flags(0x1c0), ...family(Family.priest),
      ...look(1871), effects: [scale(SpellModifier.pushBack, points, [0x41e00, 0])],
    }), [[14913, 35], [15012, 70]])),
    talent(406, 0, 1, ranks('Better slow mending', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(321),
      effects: [scale(SpellModifier.points, points, [0x40, 0])],
    }), [[14908, 5], [15020, 10], [17191, 15]])),
    talent(401, 0, 2, ranks('Keen prayer', (points) => ({
      ...passive, barredForms: forms(Form.shadow), attributes: flags(0x1c0), ...family(Family.priest),
      ...look(305), effects: [flat(SpellModifier.critical, points, [0x9541e80, 0])],
    }), [[14889, 1], [15008, 2], [15009, 3], [15010, 4], [15011, 5]])),
    talent(411, 1, 1, ranks('Thick soul', (points) => ({
      ...passive, ...family(Family.priest), ...look(1880),
      effects: [aura(Aura.damageTakenPercent, SELF, points, { misc: 126 })],
    }), [[27900, -2], [27901, -4], [27902, -6], [27903, -8], [27904, -10]])),
    talent(1181, 1, 2, ranks('Brisk prayer', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(307),
      effects: [flat(SpellModifier.castTime, points, [0x101480, 0])],
    }), [[18530, -100], [18531, -200], [18533, -300], [18534, -400], [18535, -500]])),
    talent(442, 2, 0, ranks('Ring of light', (level, maxLevel, cost, low, high, perLevel) => ({
      ...cast, level, maxLevel, school: School.holy, barredForms: forms(Form.shadow), cost, category: 431,
      interruptFlags: 8, attributes: flags(0x10000, 0x88), ...family(Family.priest, 0x400000),
      ...look(1874, 3643),
      effects: [
        effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], {
          pointsPerLevel: perLevel, radiusYards: 10, bonus: 0.1606,
        }),
      ],
    }), [
      [15237, 20, 26, 185, 28, 32, 0.2], [15430, 28, 34, 290, 50, 58, 0.4], [15431, 36, 42, 400, 76, 88, 0.6],
      [27799, 44, 50, 520, 106, 122, 0.8], [27800, 52, 58, 635, 140, 162, 1],
      [27801, 60, 66, 750, 181, 209, 1.2],
    ]), { points: 1 }),
    talent(1636, 2, 1, ranks('Knitting wounds', (points) => ({
      ...passive, proc: proc(0x2a8, 100, 0, { outcomes: 2 }), ...family(Family.priest), ...look(1875),
      effects: [aura(Aura.procSpell, SELF, points, { triggerSpell: 18350 })],
    }), [[27811, 8], [27815, 16], [27816, 25]])),
    talent(361, 2, 3, ranks('Heartening', (triggered) => ({
      ...passive, barredForms: forms(Form.shadow), attributes: flags(0x1c0),
      proc: proc(0x15550, 100, 0, { outcomes: 2, family: Family.priest, familyBits: [0x10001e00, 4] }),
      ...family(Family.priest), ...look(79),
      effects: [aura(Aura.procSpell, FRIEND, 0, { triggerSpell: triggered })],
    }), [[14892, 14893], [15362, 15357], [15363, 15359]])),
    talent(1635, 3, 0, ranks('Far prayer', (points) => ({
      ...passive, ...family(Family.priest), ...look(300),
      effects: [
        scale(SpellModifier.range, points, [0x100080, 0]),
        scale(SpellModifier.radius, points, [0x8400200, 0]),
      ],
    }), [[27789, 10], [27790, 20]])),
    talent(408, 3, 1, ranks('Better mendings', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(684),
      effects: [scale(SpellModifier.cost, points, [0x41400, 0])],
    }), [[14912, -5], [15013, -10], [15014, -15]])),
    talent(403, 3, 2, ranks('Hotter light', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(1868),
      effects: [
        scale(SpellModifier.damage, points, [0x100080, 0]),
        scale(SpellModifier.periodicPoints, points, [0x100080, 0]),
      ],
    }), [[14909, 5], [15017, 10]]), { requires: { talent: 1181, points: 5 } }),
    talent(413, 4, 0, ranks('Better mending for all', (points) => ({
      ...passive, barredForms: forms(Form.shadow), attributes: flags(0x1c0), ...family(Family.priest),
      ...look(540), effects: [scale(SpellModifier.cost, points, [0x200, 0])],
    }), [[14911, -10], [15018, -20]])),
    talent(1561, 4, 1, single(20711, 'Lingering soul', {
      ...passive, level: 30, barredForms: forms(Form.shadow), ...look(1654),
      effects: [aura(Aura.dummy, SELF)],
    })),
    talent(402, 4, 2, ranks('Led by spirit', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(1873),
      effects: [
        aura(Aura.spellDamageOfStatPercent, SELF, points, { misc: 126 }),
        aura(Aura.spellHealingOfStatPercent, SELF, points),
      ],
    }), [[14901, 5], [15028, 10], [15029, 15], [15030, 20], [15031, 25]])),
    talent(404, 5, 2, ranks('Fuller mending', (points) => ({
      ...passive, barredForms: forms(Form.shadow), ...family(Family.priest), ...look(46),
      effects: [aura(Aura.percentModifier, FRIEND, points, { misc: 8, affects: [0x9041e40, 0] })],
    }), [[14898, 2], [15349, 4], [15354, 6], [15355, 8], [15356, 10]])),
    talent(1637, 6, 1, ranks('Font', (level, maxLevel, cost, misc) => ({
      ...cast, level, maxLevel, school: School.holy, damageClass: DamageClass.none, cost, castMs: 1500,
      durationMs: 180_000, attributes: flags(0), ...family(Family.priest, 0x40000000),
      ...shared(1145, 600_000), ...look(1878, 7550),
      effects: [
        effect(Effect.placeObject, at(EffectTarget.casterAsSource, EffectTarget.locationCasterFront), 0, {
          radiusYards: 2, misc,
        }),
      ],
    }), [
      [724, 40, 46, 225, 181102], [27870, 50, 56, 295, 181105], [27871, 60, 66, 365, 181106],
    ]), { points: 1, requires: { talent: 1561, points: 1 } }),
  ],
  [
    talent(465, 0, 1, ranks('Last breath', (percent) => ({
      ...passive, proc: proc(2, percent), ...look(152),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 15271 })],
    }), [[15270, 20], [15335, 40], [15336, 60], [15337, 80], [15338, 100]])),
    talent(464, 0, 2, ranks('Swoon', (percent) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, 0x4000000),
      proc: proc(0x15550, percent, 0, { family: Family.priest, familyBits: [0x280a010, 0] }),
      ...family(Family.priest), ...look(173),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 15269 })],
    }), [[15268, 2], [15323, 4], [15324, 6], [15325, 8], [15326, 10]])),
    talent(466, 1, 0, ranks('Quiet shadows', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(178),
      effects: [scale(SpellModifier.threat, points, [0x68be100, 0])],
    }), [[15318, -8], [15272, -16], [15320, -25]])),
    talent(482, 1, 1, ranks('Better word of anguish', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(234),
      effects: [flat(SpellModifier.duration, points, [0x8000, 0])],
    }), [[15275, 3000], [15317, 6000]])),
    talent(463, 1, 2, ranks('Sure shadows', (points) => ({
      attributes: flags(0x1c0), ...family(Family.priest), ...look(208),
      effects: [flat(SpellModifier.hit, points, [0x68ba000, 0])],
    }), [[15260, 2], [15327, 4], [15328, 6], [15329, 8], [15330, 10]])),
    talent(542, 2, 0, ranks('Better shriek', (points) => ({
      ...passive, ...family(Family.priest), ...look(1488),
      effects: [flat(SpellModifier.cooldown, points, [0x10000, 0])],
    }), [[15392, -2000], [15448, -4000]])),
    talent(481, 2, 1, ranks('Better mind blow', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(95),
      effects: [flat(SpellModifier.cooldown, points, [0x2000, 0])],
    }), [[15273, -500], [15312, -1000], [15313, -1500], [15314, -2000], [15316, -2500]])),
    talent(501, 2, 2, ranks('Mind rack', (level, maxLevel, cost, points) => ({
      ...cast, level, maxLevel, school: School.shadow, forms: forms(Form.shadow), cost, durationMs: 3000,
      channelInterruptFlags: 0x7c0c, maxRangeYards: 20, attributes: flags(0x10000, 0x4004, 0x80000),
      facesTarget: true, ...family(Family.priest, 0x800000), ...look(548, 277),
      effects: [
        aura(Aura.periodicDamage, ENEMY, points, { periodMs: 1000, bonus: 0.19 }),
        aura(Aura.decreaseSpeed, ENEMY, -50, { mechanic: Mechanic.snare }),
      ],
    }), [
      [15407, 20, 28, 45, 25], [17311, 28, 36, 70, 42], [17312, 36, 44, 100, 62], [17313, 44, 52, 135, 87],
      [17314, 52, 60, 165, 110], [18807, 60, 68, 205, 142],
    ]), { points: 1 }),
    talent(483, 3, 1, ranks('Better go unnoticed', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(331),
      effects: [flat(SpellModifier.cooldown, points, [0x4000, 0])],
    }), [[15274, -3000], [15311, -6000]])),
    talent(881, 3, 2, ranks('Long shadows', (points) => ({
      ...passive, ...family(Family.priest), ...look(55),
      effects: [scale(SpellModifier.range, points, [0x280a000, 0])],
    }), [[17322, 6], [17323, 13], [17325, 20]])),
    talent(461, 3, 3, ranks('Gathering dark', (points) => ({
      ...passive, attributes: flags(0x1c0, 0, 0, 0x4000000), ...family(Family.priest), ...look(9),
      effects: [aura(Aura.targetTrigger, ENEMY, points, { triggerSpell: 15258, affects: [0x288a000, 0] })],
    }), [[15257, 20], [15331, 40], [15332, 60], [15333, 80], [15334, 100]])),
    talent(541, 4, 0, single(15487, 'Hush', {
      ...instant, school: School.shadow, mechanic: Mechanic.silence, forms: forms(Form.shadow), cost: 225,
      durationMs: 5000, cooldownMs: 45_000, dispel: Dispel.magic, maxRangeYards: 20,
      attributes: flags(0x10000, 0, 0x80000), ...family(Family.priest, 0x84000000), ...look(211, 179),
      effects: [aura(Aura.silence, ENEMY, 1)],
    }), { requires: { talent: 542, points: 2 } }),
    talent(484, 4, 1, single(15286, 'Shared feeding', {
      ...instant, level: 1, school: School.shadow, cost: 40, durationMs: 60_000, cooldownMs: 10_000,
      dispel: Dispel.curse, maxRangeYards: 30, attributes: flags(0, 0, 0, 0x4000000),
      proc: proc(0xa0000, 100, 0, { schools: 0x20 }), ...family(Family.priest, 0x84000004),
      ...look(150, 3582), effects: [aura(Aura.dummy, ENEMY, 20)],
    })),
    talent(1638, 4, 2, ranks('Better shared feeding', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.priest), ...look(1876),
      effects: [flat(SpellModifier.points, points, [4, 0])],
    }), [[27839, 5], [27840, 10]]), { requires: { talent: 484, points: 1 } }),
    talent(462, 5, 2, ranks('Deep shadows', (points) => ({
      ...passive, ...family(Family.priest), ...look(164),
      effects: [
        scale(SpellModifier.points, points, [0x2002000, 0]),
        scale(SpellModifier.periodicPoints, points, [0x808000, 0]),
        scale(SpellModifier.damage, points, [0x80000, 0]),
      ],
    }), [[15259, 2], [15307, 4], [15308, 6], [15309, 8], [15310, 10]])),
    talent(521, 6, 1, single(15473, 'Shape of shadow', {
      ...passive, school: School.shadow, costPercent: 40, globalCooldownMs: 1500,
      attributes: flags(0x2050000, 0x20000, 2), ...family(Family.priest, 0x80000000), ...shared(39, 1500),
      ...look(1552, 3619),
      effects: [
        aura(Aura.shapeshift, SELF, 0, { misc: Form.shadow }),
        aura(Aura.damagePercent, SELF, 15, { misc: 32 }),
        aura(Aura.damageTakenPercent, SELF, -15, { misc: 1 }),
      ],
    }), { requires: { talent: 484, points: 1 } }),
  ],
);

/** What the talents set off. */
export const PRIEST_TALENT_EFFECTS = [
  variants("Font's mending", (level, points) => ({
    level, school: School.holy, durationMs: 10_000, auraInterruptFlags: 2, dispel: Dispel.magic,
    maxRangeYards: 5, attributes: flags(0x40000, 0x400), ...look(1878, 7551),
    effects: [aura(Aura.periodicHeal, FRIEND, points, { periodMs: 2000 })],
  }), [[7001, 40, 160], [27873, 50, 233], [27874, 60, 320]]),
  variants('Heartening', (points) => ({
    school: School.holy, durationMs: 15_000, dispel: Dispel.magic, ...look(1463),
    effects: [aura(Aura.resistancePercent, FRIEND, points, { misc: 1 })],
  }), [[14893, 8], [15357, 16], [15359, 25]]),
  single(15271, 'Last breath', {
    school: School.shadow, durationMs: 15_000, dispel: Dispel.magic, ...look(152),
    effects: [
      aura(Aura.totalAttributePercent, SELF, 100, { misc: 4 }),
      aura(Aura.manaWhileCasting, SELF, 50),
    ],
  }),
  single(15258, 'Open to shadow', {
    school: School.shadow, damageClass: DamageClass.magic, durationMs: 15_000, dispel: Dispel.magic,
    maxStacks: 5, maxRangeYards: 100, ...family(Family.priest, 0x4000000), ...look(9),
    effects: [aura(Aura.damageTakenPercent, ENEMY, 3, { misc: 32 })],
  }),
  variants('Steadied', (points) => ({
    ...magical, school: School.holy, durationMs: 6000, dispel: Dispel.magic, ...family(Family.priest),
    ...look(1499, 7645),
    effects: [
      scale(SpellModifier.pushBack, 100, [0x44b63e90, 0]),
      aura(Aura.mechanicResistance, SELF, points, { misc: 26 }),
    ],
  }), [[14743, 10], [27828, 20]]),
  single(15269, 'Swoon', {
    school: School.shadow, mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 3000,
    dispel: Dispel.magic, maxRangeYards: 100, attributes: flags(0, 0x88), ...look(173, 2816),
    effects: [aura(Aura.stun, ENEMY)],
  }),
].flat();
