import { Aura, Dispel, Effect, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  cast, chain, Family, family, flat, forms, instant, look, magical, NOBODY, Power, Prevention, passive, proc,
  ranks, scale, shared, single, trait, variants,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const DRUID_TALENTS = trees(
  [
    talent(762, 0, 0, ranks('Better green bolt', (points) => ({
      ...passive, ...family(Family.druid), ...look(263),
      effects: [flat(SpellModifier.castTime, points, [1, 0])],
    }), [[16814, -100], [16815, -200], [16816, -300], [16817, -400], [16818, -500]])),
    talent(761, 0, 1, ranks('Waiting vines', (level, cost, triggered) => ({
      ...cast, level, school: School.nature, forms: forms(Form.moonkin), cost, durationMs: 45_000,
      interruptFlags: 8, dispel: Dispel.magic, attributes: flags(0x18000, 0, 0x80000, 0x200000),
      proc: proc(0x28, 35, 1), ...family(Family.druid, 0x100000), ...shared(531, 60_000), ...look(168, 212),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered, slot: 1 })],
    }), [
      [16689, 10, 50, 19975], [16810, 18, 65, 19974], [16811, 28, 80, 19973], [16812, 38, 95, 19972],
      [16813, 48, 110, 19971], [17329, 58, 125, 19970],
    ]), { points: 1, requiredSpell: 339 }),
    talent(921, 0, 2, ranks('Better waiting vines', (points) => ({
      ...passive, ...family(Family.druid), ...look(168),
      effects: [flat(SpellModifier.chance, points, [0x100000, 0])],
    }), [[17245, 15], [17247, 30], [17248, 45], [17249, 65]]), { requires: { talent: 761, points: 1 } }),
    talent(787, 1, 0, ranks('Better grasping vines', (points) => ({
      ...passive, ...family(Family.druid), ...look(20),
      effects: [scale(SpellModifier.pushBack, points, [0x200, 0])],
    }), [[16918, 40], [16919, 70], [16920, 100]])),
    talent(763, 1, 1, ranks('Better pale flame', (points) => ({
      ...passive, ...family(Family.druid), ...look(225),
      effects: [flat(SpellModifier.critical, points, [2, 0]), scale(SpellModifier.points, points, [2, 0])],
    }), [[16821, 2], [16822, 4], [16823, 6], [16824, 8], [16825, 10]])),
    talent(791, 1, 2, ranks('Strong limbs', (points) => ({
      ...passive, ...look(598), effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[16902, 2], [16903, 4], [16904, 6], [16905, 8], [16906, 10]])),
    talent(781, 1, 3, ranks('Thrifty shapes', (durationMs, points) => ({
      ...trait, durationMs, ...family(Family.druid), ...look(122),
      effects: [scale(SpellModifier.cost, points, [0xe0000000, 0])],
    }), [[16833, -1, -10], [16834, 6000, -20], [16835, 6000, -30]])),
    talent(782, 2, 0, ranks('Better briar coat', (points) => ({
      ...passive, ...family(Family.druid), ...look(53),
      effects: [scale(SpellModifier.points, points, [0x100, 0])],
    }), [[16836, 25], [16839, 50], [16840, 75]])),
    talent(788, 2, 2, single(16864, 'Lucky blows', {
      ...instant, level: 20, maxLevel: 26, school: School.nature, forms: forms(Form.moonkin), cost: 120,
      durationMs: 600_000, dispel: Dispel.magic, attributes: flags(0x50000, 0, 0x80000),
      proc: proc(0x14, 100, 0, { perMinute: 2, cooldownMs: 3000 }), ...look(1754, 4040),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 16870 })],
    }), { requires: { talent: 791, points: 5 } }),
    talent(764, 2, 3, ranks('Far growth', (points) => ({
      ...passive, ...family(Family.druid), ...look(39),
      effects: [scale(SpellModifier.range, points, [0x400607, 0])],
    }), [[16819, 10], [16820, 20]])),
    talent(792, 3, 1, ranks('Mounting wrath', (points) => ({
      ...passive, ...family(Family.druid), ...look(47),
      effects: [scale(SpellModifier.criticalBonus, points, [7, 0])],
    }), [
      [16909, 20], [16910, 40], [16911, 60], [16912, 80], [16913, 100],
    ]), { requires: { talent: 763, points: 5 } }),
    talent(784, 3, 2, chain(
      variants('Better falling star', (percent, points) => ({
        ...passive, proc: proc(0x15550, percent, 0, { familyBits: [4, 0] }), ...family(Family.druid),
        ...look(1485),
        effects: [
          aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 16922 }),
          flat(SpellModifier.castTime, points, [4, 0]),
        ],
      }), [[16850, 3, -100], [16923, 6, -200], [16924, 9, -300], [16925, 12, -400]]),
      single(16926, 'Better falling star', {
        ...passive, proc: proc(0x15550, 15, 0, { familyBits: [4, 0] }), ...family(Family.druid),
        ...look(1485),
        effects: [
          aura(Aura.procSpell, SELF, 0, { triggerSpell: 16922 }),
          flat(SpellModifier.castTime, -500, [4, 0]),
        ],
      }),
    )),
    talent(789, 4, 1, single(16880, 'Quickened', {
      ...passive, attributes: flags(0x1d0, 0, 0, 0x80000), proc: proc(0x15550, 100, 0, { outcomes: 2 }),
      ...family(Family.druid), ...look(10), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 16886 })],
    })),
    talent(783, 4, 2, ranks('Thrifty stars', (points) => ({
      ...passive, ...family(Family.druid), ...look(310),
      effects: [scale(SpellModifier.cost, points, [0x77, 0])],
    }), [[16845, -3], [16846, -6], [16847, -9]])),
    talent(790, 5, 1, ranks('Brighter stars', (points) => ({
      ...passive, ...family(Family.druid), ...look(46),
      effects: [scale(SpellModifier.points, points, [7, 0])],
    }), [
      [16896, 2], [16897, 4], [16899, 6], [16900, 8], [16901, 10],
    ]), { requires: { talent: 789, points: 1 } }),
    talent(793, 6, 1, single(24858, 'Shape of an owl', {
      ...passive, level: 40, costPercent: 35, globalCooldownMs: 1500, attributes: flags(0x50010, 0x8000),
      ...family(Family.druid, 0x20000000), ...look(111, 653),
      effects: [
        aura(Aura.shapeshift, SELF, 0, { misc: Form.moonkin }),
        aura(Aura.mechanicImmunity, SELF, 0, { misc: 17 }),
        effect(Effect.trigger, SELF, 0, { triggerSpell: 24907 }),
      ],
    })),
  ],
  [
    talent(796, 0, 1, ranks('Keen fangs', (points, points2) => ({
      ...passive, ...family(Family.druid), ...look(1565),
      effects: [
        flat(SpellModifier.cost, points, [0x800, 0]),
        flat(SpellModifier.cost, points2, [0x1000, 0]),
      ],
    }), [[16934, -10, -1], [16935, -20, -2], [16936, -30, -3], [16937, -40, -4], [16938, -50, -5]])),
    talent(795, 0, 2, ranks('Harsh beast', (points, points2) => ({
      ...passive, ...family(Family.druid), ...look(960),
      effects: [
        scale(SpellModifier.points, points, [8, 0]),
        scale(SpellModifier.damage, points2, [0x800000, 0]),
      ],
    }), [[16858, 8, 3], [16859, 16, 6], [16860, 24, 9], [16861, 32, 12], [16862, 40, 15]])),
    talent(799, 1, 0, ranks("Beast's cunning", (points) => ({
      ...passive, forms: forms(Form.cat, Form.bear, Form.direBear), ...family(Family.druid), ...look(103),
      effects: [aura(Aura.stealthLevel, SELF, points), flat(SpellModifier.points, points, [0x2000000, 0])],
    }), [[16947, 3], [16948, 6], [16949, 9], [16950, 12], [16951, 15]])),
    talent(797, 1, 1, ranks('Longer stuns', (points) => ({
      ...passive, ...family(Family.druid), ...look(473),
      effects: [flat(SpellModifier.duration, points, [0x22000, 0])],
    }), [[16940, 500], [16941, 1000]])),
    talent(794, 1, 2, ranks('Tough skin', (points) => ({
      ...passive, ...look(1558), effects: [aura(Aura.baseResistancePercent, SELF, points, { misc: 1 })],
    }), [[16929, 2], [16930, 4], [16931, 6], [16932, 8], [16933, 10]])),
    talent(807, 2, 0, ranks('Fleet cat', (attributes, brings, points) => ({
      ...passive, forms: forms(Form.cat), attributes: flags(0x81d0, attributes), brings: [brings],
      ...family(Family.druid), ...look(67), effects: [aura(Aura.increaseSpeed, SELF, points)],
    }), [[17002, 0, 24867, 15], [24866, 0x80000000, 24864, 30]])),
    talent(804, 2, 1, single(16979, "Bear's rush", {
      level: 20, forms: forms(Form.bear, Form.direBear), powerType: Power.rage, cost: 50, cooldownMs: 15_000,
      prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 25,
      attributes: flags(0x20040010, 0x400), facesTarget: true, ...family(Family.druid, 0, 1),
      ...look(1559, 5162),
      effects: [effect(Effect.charge, ENEMY), effect(Effect.trigger, ENEMY, 0, { triggerSpell: 19675 })],
    })),
    talent(798, 2, 2, ranks('Keen claws', (points) => ({
      ...passive, forms: forms(Form.cat, Form.bear, Form.direBear), ...look(1561),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[16942, 2], [16943, 4], [16944, 6]])),
    talent(802, 3, 0, ranks('Better flense', (points) => ({
      ...passive, ...family(Family.druid), ...look(147),
      effects: [flat(SpellModifier.cost, points, [0x8000, 0])],
    }), [[16966, -6], [16968, -12]])),
    talent(803, 3, 1, ranks("Hunter's weight", (points) => ({
      ...passive, ...family(Family.druid), ...look(1563), effects: [aura(Aura.dummy, SELF, points)],
    }), [[16972, 50], [16974, 100], [16975, 150]])),
    talent(800, 3, 2, ranks("Cat's opening", (percent) => ({
      ...passive, forms: forms(Form.cat), attributes: flags(0x1d0, 0, 0, 0x80000),
      proc: proc(0x15550, percent, 0, { outcomes: 2, familyBits: [0x39000, 0x400] }), ...family(Family.druid),
      ...look(108), effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 16953 })],
    }), [[16952, 50], [16954, 100]]), { requires: { talent: 798, points: 3 } }),
    talent(801, 3, 3, ranks("Bear's temper", (percent) => ({
      ...passive, forms: forms(Form.bear, Form.direBear), proc: proc(0x15554, percent, 0, { outcomes: 2 }),
      ...look(146), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 16959 })],
    }), [[16958, 50], [16961, 100]]), { requires: { talent: 798, points: 3 } }),
    talent(805, 4, 0, ranks('Cruel claws', (points) => ({
      ...passive, ...family(Family.druid), ...look(1531),
      effects: [
        scale(SpellModifier.damage, points, [0x1800, 0]),
        aura(Aura.percentModifier, NOBODY, points, { misc: 22, affects: [0x1000, 0] }),
      ],
    }), [[16998, 10], [16999, 20]])),
    talent(1162, 4, 2, ranks("Beast's telltale glow", (level, points) => ({
      ...instant, level, school: School.nature, forms: forms(Form.cat, Form.bear, Form.direBear),
      powerType: Power.energy, durationMs: 40_000, dispel: Dispel.magic, globalCooldownMs: 1000,
      maxRangeYards: 30, attributes: flags(0x10, 0x18000), threat: 108, ...family(Family.druid, 0x400),
      ...shared(1133, 6000), ...look(109, 192),
      effects: [
        aura(Aura.resistance, ENEMY, points, { misc: 1 }),
        aura(Aura.dispelImmunity, ENEMY, 0, { misc: 6 }),
        aura(Aura.dispelImmunity, ENEMY, 0, { misc: 5 }),
      ],
    }), [[16857, 25, -175], [17390, 30, -285], [17391, 42, -395], [17392, 54, -505]]), { points: 1 }),
    talent(808, 5, 1, ranks('Wild blood', (points) => ({
      ...passive, ...look(240), effects: [aura(Aura.totalAttributePercent, SELF, points, { misc: 3 })],
    }), [
      [17003, 4], [17004, 8], [17005, 12], [17006, 16], [24894, 20],
    ]), { requires: { talent: 803, points: 3 } }),
    talent(809, 6, 1, single(17007, 'Head of the herd', {
      ...passive, ...family(Family.druid), ...look(312), effects: [aura(Aura.dummy, SELF)],
    })),
  ],
  [
    talent(821, 0, 1, ranks('Better woodland sign', (points) => ({
      ...passive, ...family(Family.druid), ...look(123),
      effects: [scale(SpellModifier.points, points, [0x40000, 0])],
    }), [[17050, 7], [17051, 14], [17053, 21], [17054, 28], [17055, 35]])),
    talent(822, 0, 2, ranks('Ready shapes', (points) => ({
      ...passive, ...family(Family.druid), ...look(238), effects: [aura(Aura.dummy, SELF, points)],
    }), [[17056, 20], [17058, 40], [17059, 60], [17060, 80], [17061, 100]])),
    talent(824, 1, 0, ranks('Better green mending', (points) => ({
      ...passive, ...family(Family.druid), ...look(962),
      effects: [flat(SpellModifier.castTime, points, [0x20, 0])],
    }), [[17069, -100], [17070, -200], [17071, -300], [17072, -400], [17073, -500]])),
    talent(823, 1, 1, ranks('Steady growth', (points) => ({
      ...passive, ...family(Family.druid), ...look(963),
      effects: [scale(SpellModifier.pushBack, points, [0xe0, 0])],
    }), [[17063, 14], [17065, 28], [17066, 42], [17067, 56], [17068, 70]])),
    talent(826, 1, 2, ranks('Better rising anger', (triggered) => ({
      ...passive, proc: proc(0x15550, 100, 0, { family: Family.druid, familyBits: [0x80000, 0] }),
      ...family(Family.druid), ...look(961),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[17079, 17080], [17082, 17081]])),
    talent(829, 2, 1, ranks('Calm grove', (points) => ({
      ...passive, ...look(101), effects: [aura(Aura.manaWhileCasting, SELF, points)],
    }), [[17106, 5], [17107, 10], [17108, 15]])),
    talent(827, 2, 2, ranks('Midges', (level, cost, points) => ({
      ...instant, level, school: School.nature, barredForms: forms(Form.moonkin), cost, durationMs: 12_000,
      dispel: Dispel.magic, maxRangeYards: 30, ...family(Family.druid, 0x200000), ...look(1771, 7333),
      effects: [
        aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000, bonus: 0.127 }),
        aura(Aura.hit, ENEMY, -2),
      ],
    }), [
      [5570, 20, 45, 11], [24974, 30, 85, 23], [24975, 40, 100, 29], [24976, 50, 140, 44],
      [24977, 60, 160, 54],
    ]), { points: 1 }),
    talent(841, 2, 3, ranks('Quiet growth', (points) => ({
      ...passive, ...family(Family.druid), ...look(49),
      effects: [scale(SpellModifier.threat, points, [0xf0, 0])],
    }), [[17118, -4], [17119, -8], [17120, -12], [17121, -16], [17122, -20]])),
    talent(843, 3, 1, ranks('Thrifty growth', (points) => ({
      ...passive, ...family(Family.druid), ...look(1714),
      effects: [scale(SpellModifier.cost, points, [0xa0, 0])],
    }), [[24968, -2], [24969, -4], [24970, -6], [24971, -8], [24972, -10]])),
    talent(830, 3, 3, ranks('Better rising sap', (points) => ({
      ...passive, ...family(Family.druid), ...look(64),
      effects: [scale(SpellModifier.points, points, [0x10, 0])],
    }), [[17111, 5], [17112, 10], [17113, 15]])),
    talent(831, 4, 0, single(17116, 'At once', {
      ...magical, level: 1, barredForms: forms(Form.moonkin), durationMs: -1, cooldownMs: 180_000,
      interruptFlags: 4, dispel: Dispel.magic, attributes: flags(0x2050000), proc: proc(0x15550, 100, 1),
      ...family(Family.druid), ...look(112, 4040),
      effects: [scale(SpellModifier.castTime, -100, [0x1000261, 0])],
    }), { requires: { talent: 824, points: 5 } }),
    talent(828, 4, 2, ranks('Fuller growth', (points) => ({
      ...passive, ...family(Family.druid), ...look(266),
      effects: [scale(SpellModifier.points, points, [0xf0, 0])],
    }), [
      [17104, 2], [24943, 4], [24944, 6], [24945, 8], [24946, 10],
    ]), { requires: { talent: 827, points: 1 } }),
    talent(842, 4, 3, ranks('Better still grove', (points) => ({
      ...passive, ...family(Family.druid), ...look(100),
      effects: [scale(SpellModifier.threat, points, [0x80, 0])],
    }), [[17123, -50], [17124, -100]])),
    talent(825, 5, 2, ranks('Better new shoots', (points) => ({
      ...passive, ...family(Family.druid), ...look(197),
      effects: [flat(SpellModifier.critical, points, [0x40, 0])],
    }), [[17074, 10], [17075, 20], [17076, 30], [17077, 40], [17078, 50]])),
    talent(844, 6, 1, single(18562, 'Sudden bloom', {
      ...instant, level: 1, school: School.nature, barredForms: forms(Form.moonkin), costPercent: 20,
      cooldownMs: 15_000, maxRangeYards: 40, ...family(Family.druid, 0, 2), ...look(1917, 3884),
      effects: [effect(Effect.heal, FRIEND, 1)],
    }), { requires: { talent: 843, points: 5 } }),
  ],
);

/** What the talents set off. */
export const DRUID_TALENT_EFFECTS = [
  single(19675, "Bear's rush", {
    level: 20, damageClass: DamageClass.magic, forms: forms(Form.bear, Form.direBear), powerType: Power.rage,
    durationMs: 4000, minRangeYards: 8, maxRangeYards: 25, attributes: flags(0x40000, 0x200),
    ...family(Family.druid), ...look(1559, 68),
    effects: [
      effect(Effect.interrupt, ENEMY, 0, { mechanic: Mechanic.interrupt }),
      aura(Aura.root, ENEMY, 0, { mechanic: Mechanic.root }),
    ],
  }),
  single(16959, "Bear's temper", {
    forms: forms(Form.bear, Form.direBear), ...look(146),
    effects: [effect(Effect.energize, SELF, 50, { misc: 1 })],
  }),
  variants('Better rising anger', (points) => ({
    attributes: flags(0x180), ...look(961), effects: [effect(Effect.energize, SELF, points, { misc: 1 })],
  }), [[17080, 50], [17081, 100]]),
  single(16953, "Cat's opening", {
    level: 1, forms: forms(Form.cat), maxStacks: 3, maxRangeYards: 5, attributes: flags(0x10, 0, 4),
    ...look(108, 121), effects: [effect(Effect.comboPoints, ENEMY, 1)],
  }),
  single(16922, 'Falling star', {
    mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 3000, ...look(1485, 4348),
    effects: [aura(Aura.stun, ENEMY)],
  }),
  single(16870, 'Free spell', {
    ...magical, level: 10, school: School.nature, durationMs: 15_000, dispel: Dispel.magic,
    maxRangeYards: 100, attributes: flags(0x40000), proc: proc(0x15550, 100, 1), ...family(Family.druid),
    ...look(212, 2736), effects: [scale(SpellModifier.cost, -100, [0x1f7bfff, 1])],
  }),
  variants('Grasping vines', (level, durationMs, points) => ({
    ...cast, level, school: School.nature, mechanic: Mechanic.root, castMs: 1500, durationMs,
    dispel: Dispel.magic, maxRangeYards: 30, attributes: flags(0x40010000), proc: proc(0xa22a8, 100),
    ...family(Family.druid, 0x200), ...look(20, 38),
    effects: [aura(Aura.root, ENEMY), aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 })],
  }), [
    [19975, 8, 12000, 5], [19974, 18, 15000, 10], [19973, 28, 18000, 15], [19972, 38, 21000, 20],
    [19971, 48, 24000, 25], [19970, 58, 27000, 30],
  ]),
  single(24907, "Owl's company", {
    ...passive, level: 40, maxLevel: 70, school: School.nature, forms: forms(Form.moonkin),
    attributes: flags(0x10), ...look(46),
    effects: [effect(Effect.partyAura, SELF, 3, { aura: Aura.spellCritical, radiusYards: 30 })],
  }),
  single(16886, 'Quickened', {
    ...magical, school: School.nature, durationMs: 15_000, dispel: Dispel.magic, proc: proc(0x15550, 100, 1),
    ...family(Family.druid), ...look(10), effects: [flat(SpellModifier.castTime, -500, [0x1000267, 0])],
  }),
].flat();
