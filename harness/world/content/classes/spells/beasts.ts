import { Aura, Dispel, Effect, EffectTarget, Form } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ability, at, cast, Family, family, forms, instant, look, magical, Power, Prevention, passive, proc, ranks,
  shared, single, variants,
} from '../notation.ts';
import type { PetLine, Trick } from '../course.ts';

export const BEAST_SPELLS = [
  single(19615, 'Blood up', {
    level: 1, durationMs: 8000, ...look(1562, 6119), effects: [aura(Aura.meleeHaste, SELF, 30)],
  }),
  ranks('Bound', (level, points) => ({
    level, powerType: Power.focus, cost: 20, durationMs: 15_000, globalCooldownMs: 1500,
    attributes: flags(0, 0x20), ...shared(44, 30_000), ...look(959, 2276),
    effects: [aura(Aura.increaseSpeed, SELF, points)],
  }), [[23099, 30, 40], [23109, 40, 60], [23110, 50, 80]]),
  ranks('Crackling breath', (level, maxLevel, low, high, perLevel) => ({
    ...cast, level, maxLevel, school: School.nature, powerType: Power.focus, cost: 50, category: 2,
    interruptFlags: 5, channelInterruptFlags: 2, maxRangeYards: 20, proc: proc(0x28, 101, 1),
    facesTarget: true, ...family(Family.shaman), ...look(62, 173),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
  }), [
    [24844, 1, 7, 11, 13, 0.05], [25008, 12, 18, 21, 23, 0.092], [25009, 24, 30, 36, 40, 0.158],
    [25010, 36, 42, 51, 59, 0.229], [25011, 48, 54, 78, 90, 0.35], [25012, 60, 66, 99, 113, 0.442],
  ]),
  ranks('Heavy stamp', (level, maxLevel, low, high, perLevel) => ({
    ...instant, level, maxLevel, school: School.nature, powerType: Power.focus, cost: 60, cooldownMs: 60_000,
    prevention: Prevention.pacify, attributes: flags(0x50010, 0x88), ...family(Family.warrior, 0x80),
    ...look(1582, 7429),
    effects: [
      effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], { pointsPerLevel: perLevel, radiusYards: 8 }),
    ],
  }), [[26090, 30, 34, 67, 77, 0.75], [26187, 40, 44, 87, 99, 1], [26188, 50, 54, 115, 133, 2]]),
  ranks('Proof against fire', (level, attributes, points) => ({
    ...passive, level, attributes: flags(attributes), ...look(16),
    effects: [aura(Aura.resistance, SELF, points, { misc: 4 })],
  }), [[23992, 20, 0x40040, 30], [24439, 30, 0x40, 60], [24444, 40, 0x40, 90], [24445, 50, 0x40, 120]]),
  ranks('Proof against frost', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(501),
    effects: [aura(Aura.resistance, SELF, points, { misc: 16 })],
  }), [[24446, 20, 30], [24447, 30, 60], [24448, 40, 90], [24449, 50, 120]]),
  ranks('Proof against nature', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(197),
    effects: [aura(Aura.resistance, SELF, points, { misc: 8 })],
  }), [[24492, 20, 30], [24502, 30, 60], [24503, 40, 90], [24504, 50, 120]]),
  ranks('Proof against shadow', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(207),
    effects: [aura(Aura.resistance, SELF, points, { misc: 32 })],
  }), [[24488, 20, 30], [24505, 30, 60], [24506, 40, 90], [24507, 40, 120]]),
  ranks('Proof against sparks', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(225),
    effects: [aura(Aura.resistance, SELF, points, { misc: 64 })],
  }), [[24493, 20, 30], [24497, 30, 60], [24500, 40, 90], [24501, 50, 120]]),
  single(25076, 'Quick jaws', {
    ...passive, level: 10, school: School.nature, powerType: Power.focus, channelInterruptFlags: 2,
    proc: proc(0, 101, 1), ...family(Family.shaman), ...look(72), effects: [aura(Aura.attackSpeed, SELF, 30)],
  }),
  ranks('Rousing howl', (level, maxRangeYards, low, high) => ({
    ...ability, level, damageClass: DamageClass.melee, powerType: Power.focus, cost: 60, durationMs: 10_000,
    maxRangeYards, proc: proc(0x154, 101, 1), ...shared(55, 10_000), ...look(1573, 7299),
    effects: [
      aura(Aura.damageDone, at(EffectTarget.partyAroundCaster), [low, high], { radiusYards: 15, misc: 1 }),
    ],
  }), [[24604, 10, 0, 9, 11], [24605, 24, 0, 18, 22], [24603, 40, 0, 28, 34], [24597, 56, 30, 45, 57]]),
  ranks('Rush', (level, maxLevel, points, perLevel) => ({
    ...ability, level, maxLevel, powerType: Power.focus, cost: 35, durationMs: 4000, minRangeYards: 8,
    maxRangeYards: 25, attributes: flags(0x20050010, 0x400), proc: proc(0x14, 101, 1), ...shared(44, 25_000),
    ...look(1578, 519),
    effects: [
      effect(Effect.charge, ENEMY),
      aura(Aura.attackPower, SELF, points, { pointsPerLevel: perLevel }),
      effect(Effect.trigger, ENEMY, 0, { triggerSpell: 25999 }),
    ],
  }), [
    [7371, 1, 6, 50, 2], [26177, 12, 18, 100, 2], [26178, 24, 28, 180, 3], [26179, 36, 40, 250, 15],
    [26201, 48, 54, 390, 5], [27685, 60, 66, 550, 5],
  ]),
  single(25999, 'Rush', {
    ...magical, level: 20, mechanic: Mechanic.root, forms: forms(Form.bear, Form.direBear),
    powerType: Power.rage, durationMs: 1000, prevention: Prevention.pacify, minRangeYards: 8,
    maxRangeYards: 25, attributes: flags(0x40000, 0x200, 0x40400000), ...family(Family.druid),
    ...look(1578, 68), effects: [aura(Aura.root, ENEMY)],
  }),
  ranks('Scratch', (level, low, high) => ({
    ...ability, level, damageClass: DamageClass.melee, powerType: Power.focus, cost: 25, maxRangeYards: 5,
    attributes: flags(0x50010, 0x200), facesTarget: true, ...look(262, 6762),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high])],
  }), [
    [16827, 1, 4, 6], [16828, 8, 8, 12], [16829, 16, 12, 16], [16830, 24, 16, 22], [16831, 32, 21, 29],
    [16832, 40, 26, 36], [3010, 48, 35, 49], [3009, 56, 43, 59],
  ]),
  ranks('Shrill cry', (level, low, high, points) => ({
    ...ability, level, damageClass: DamageClass.melee, powerType: Power.focus, cost: 20, durationMs: 4000,
    category: 36, maxRangeYards: 5, attributes: flags(0x4050010), ...look(1577, 7302),
    effects: [
      effect(Effect.schoolDamage, ENEMY, [low, high]),
      aura(Aura.attackPower, ENEMIES_AROUND, points, { radiusYards: 5 }),
    ],
  }), [[24423, 8, 7, 9, -25], [24577, 24, 12, 16, -50], [24578, 48, 19, 25, -75], [24579, 56, 26, 46, -100]]),
  ranks('Shrink back', (level, maxLevel, points, perLevel) => ({
    ...ability, level, maxLevel, damageClass: DamageClass.melee, powerType: Power.focus, cost: 15,
    maxRangeYards: 5, attributes: flags(0x10000, 0, 0x4000000), facesTarget: true, ...shared(82, 5000),
    ...look(958), effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: perLevel })],
  }), [
    [1742, 5, 15, -30, -1.5], [1753, 15, 25, -55, -1.5], [1754, 25, 35, -85, -2], [1755, 35, 45, -125, -3],
    [1756, 45, 55, -175, -3], [16697, 55, 65, -225, -3],
  ]),
  ranks('Snap', (level, low, high) => ({
    ...ability, level, damageClass: DamageClass.melee, powerType: Power.focus, cost: 35, maxRangeYards: 5,
    attributes: flags(0x50010, 0x200), facesTarget: true, ...shared(19, 10_000), ...look(146, 376),
    effects: [effect(Effect.schoolDamage, ENEMY, [low, high])],
  }), [
    [17253, 1, 7, 9], [17255, 8, 16, 18], [17256, 16, 24, 28], [17257, 24, 31, 37], [17258, 32, 40, 48],
    [17259, 40, 49, 59], [17260, 48, 66, 80], [17261, 56, 81, 99],
  ]),
  ranks('Snarl', (level, maxLevel, points, perLevel) => ({
    ...magical, level, maxLevel, powerType: Power.focus, cost: 15, maxRangeYards: 5,
    attributes: flags(0x10000, 0x200, 0x4000000), threat: 415, ...shared(82, 5000), ...look(201, 34),
    effects: [effect(Effect.threat, ENEMY, points, { pointsPerLevel: perLevel })],
  }), [
    [2649, 1, 10, 50, 2], [14916, 10, 20, 65, 3], [14917, 20, 30, 110, 4], [14918, 30, 40, 170, 4],
    [14919, 40, 50, 240, 4], [14920, 50, 60, 320, 4], [14921, 60, 70, 415, 5],
  ]),
  ranks('Stalk', (level, maxLevel, auraInterruptFlags, points, points2, points3) => ({
    ...passive, level, maxLevel, powerType: Power.focus, cost: 40, auraInterruptFlags, dispel: 5,
    attributes: flags(0x1a150010, 0x10, 0x200000), proc: proc(0x3c, 101, 1), ...shared(38, 10_000),
    ...look(495, 184),
    effects: [
      aura(Aura.stealth, SELF, points, { pointsPerLevel: 5 }),
      aura(Aura.decreaseSpeed, SELF, points2),
      aura(Aura.damagePercent, SELF, points3, { misc: 1 }),
    ],
  }), [
    [24450, 30, 40, 0x23407, 150, -50, 20], [24452, 40, 50, 0x23007, 200, -45, 35],
    [24453, 50, 60, 0x23407, 250, -40, 50],
  ]),
  ranks('Stoutness', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(312),
    effects: [aura(Aura.attribute, SELF, points, { misc: 2 })],
  }), [
    [4187, 1, 3], [4188, 12, 5], [4189, 18, 7], [4190, 24, 10], [4191, 30, 13], [4192, 36, 17],
    [4193, 42, 21], [4194, 48, 26], [5041, 54, 32], [5042, 60, 40],
  ]),
  ranks('Swoop', (level, points) => ({
    level, powerType: Power.focus, cost: 20, durationMs: 15_000, globalCooldownMs: 1500,
    ...shared(44, 30_000), ...look(208, 2276), effects: [aura(Aura.increaseSpeed, SELF, points)],
  }), [[23145, 30, 40], [23147, 40, 60], [23148, 50, 80]]),
  ranks('Tail venom', (level, points) => ({
    ...ability, level, school: School.nature, damageClass: DamageClass.melee, powerType: Power.focus,
    cost: 30, durationMs: 10_000, dispel: Dispel.poison, maxStacks: 5, maxRangeYards: 5,
    attributes: flags(0x4050010, 0x200200), threat: 5, facesTarget: true, ...shared(19, 4000),
    ...look(163, 19),
    effects: [effect(Effect.threat, ENEMY, 5), aura(Aura.periodicDamage, ENEMY, points, { periodMs: 2000 })],
  }), [[24640, 8, 2], [24583, 24, 3], [24586, 40, 6], [24587, 56, 8]]),
  single(8875, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x2000000), ...look(1510),
    effects: [aura(Aura.damagePercent, SELF, 0, { misc: 127 })],
  }),
  variants('Tamed', (icon, points, points2, points3) => ({
    ...passive, attributes: flags(0x401d0), ...look(icon),
    effects: [
      aura(Aura.damagePercent, SELF, points, { misc: 1 }),
      aura(Aura.baseResistancePercent, SELF, points2, { misc: 1 }),
      aura(Aura.maxHealthPercent, SELF, points3),
    ],
  }), [
    [7000, 1578, -10, 9, 4], [17206, 1577, 7, 0, 0], [17208, 1559, -9, 5, 8], [17209, 1579, 0, 5, 0],
    [17210, 1563, 10, 0, -2], [17211, 1580, -5, 13, -4], [17212, 1581, 0, 10, -5], [17214, 1582, 2, 0, 4],
    [17215, 1565, 0, 5, 0], [17216, 1583, 7, 0, 0], [17217, 1584, 10, 3, -5], [17218, 1585, -6, 10, 0],
    [17219, 1586, 7, 0, 0], [17220, 1587, 0, 0, 5], [17221, 1588, -10, 13, 0], [17222, 1589, 7, 0, 0],
    [17223, 1573, 0, 5, 0],
  ]),
  single(19580, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x4000000), ...look(1510),
    effects: [aura(Aura.resistancePercent, SELF, 0, { misc: 1 })],
  }),
  single(19581, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x8000000), ...look(1510),
    effects: [aura(Aura.maxHealthPercent, SELF)],
  }),
  single(19582, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x10000000), ...look(1510),
    effects: [aura(Aura.increaseSpeed, SELF)],
  }),
  single(19589, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x20000000), ...look(1510),
    effects: [aura(Aura.powerRegenerationPercent, SELF, 0, { misc: 2 })],
  }),
  single(19591, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter, 0x40000000), ...look(1510),
    effects: [aura(Aura.critical, SELF), aura(Aura.spellCritical, SELF)],
  }),
  single(20782, 'Tamed', {
    ...passive, attributes: flags(0x401d0), ...family(Family.hunter), ...look(1510),
    effects: [aura(Aura.petDamageMulti, SELF, -46)],
  }),
  single(20784, 'Tamed', {
    ...passive, attributes: flags(0x401d0), proc: proc(0x11154, 0, 0, { outcomes: 2 }),
    ...family(Family.hunter, 0x80000000), ...look(1510),
    effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 19615 })],
  }),
  ranks('Thick coat', (level, points) => ({
    ...passive, level, attributes: flags(0x40), ...look(198),
    effects: [aura(Aura.resistance, SELF, points, { misc: 1 })],
  }), [
    [24545, 1, 50], [24549, 12, 100], [24550, 18, 160], [24551, 24, 240], [24552, 30, 330], [24553, 36, 430],
    [24554, 42, 550], [24555, 48, 675], [24629, 54, 810], [24630, 60, 1000],
  ]),
  single(26064, 'Withdraw', {
    level: 20, powerType: Power.focus, cost: 10, durationMs: 12_000, cooldownMs: 180_000,
    globalCooldownMs: 1500, attributes: flags(0x20000010), ...look(1588, 7425),
    effects: [aura(Aura.damageTakenPercent, SELF, -50, { misc: 127 }), aura(Aura.meleeHaste, SELF, -43)],
  }),
].flat();

export const BEAST_LINES: PetLine[] = [
  { skill: 203, innate: [8875, 17219, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253] },
  { skill: 208, innate: [8875, 17223, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 23099, 24604] },
  { skill: 209, innate: [8875, 17210, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 17253, 23099, 24450] },
  { skill: 210, innate: [8875, 17208, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 17253] },
  { skill: 211, innate: [7000, 8875, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [7371, 17253, 23099] },
  { skill: 212, innate: [8875, 17212, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253] },
  { skill: 213, innate: [8875, 17209, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 17253, 23145, 24423] },
  { skill: 214, innate: [8875, 17211, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827] },
  { skill: 215, innate: [8875, 17214, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 26090] },
  { skill: 217, innate: [8875, 17217, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 17253, 25076] },
  { skill: 218, innate: [8875, 17220, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 23099] },
  { skill: 236, innate: [8875, 17218, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 24640] },
  { skill: 251, innate: [8875, 17221, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 26064] },
  { skill: 270, innate: [], learns: [1742, 2649, 4187, 19577, 23992, 24394, 24446, 24488, 24492, 24493, 24545] },
  { skill: 653, innate: [8875, 17206, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 23145, 24423] },
  { skill: 654, innate: [8875, 17215, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 23099] },
  { skill: 655, innate: [8875, 17216, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [16827, 23145, 24423] },
  { skill: 656, innate: [8875, 17222, 19580, 19581, 19582, 19589, 19591, 20782, 20784], learns: [17253, 23145, 24844] },
];

export const TRICKS: Trick[] = [
  [5, 1742, 1747, 8, 45008, 100], [15, 1753, 1748, 10, 45009, 1800], [25, 1754, 1749, 12, 45010, 7000],
  [35, 1755, 1750, 14, 45011, 14000], [45, 1756, 1751, 16, 45012, 26000],
  [55, 16697, 16698, 18, 45013, 46000], [1, 2649, 1853, 0], [10, 14916, 14922, 0],
  [20, 14917, 14923, 0, 15147, 440], [30, 14918, 14924, 0, 15148, 1440], [40, 14919, 14925, 0, 15149, 3240],
  [50, 14920, 14926, 0, 15150, 6480], [60, 14921, 14927, 0, 15151, 9000], [10, 4187, 4195, 5, 24533, 10],
  [12, 4188, 4196, 10, 24534, 120], [18, 4189, 4197, 15, 24535, 400], [24, 4190, 4198, 25, 24536, 1260],
  [30, 4191, 4199, 50, 24537, 1440], [36, 4192, 4200, 75, 24538, 2520], [42, 4193, 4201, 100, 24539, 4320],
  [48, 4194, 4202, 125, 24540, 5760], [54, 5041, 5048, 150, 24541, 7560], [60, 5042, 5049, 185, 24636, 9000],
  [1, 7371, 7370, 5, 45014, 10], [12, 26177, 26184, 9, 45015, 600], [24, 26178, 26185, 13, 45016, 7000],
  [36, 26179, 26186, 17, 45017, 14000], [48, 26201, 26202, 21, 45018, 32000],
  [60, 27685, 28343, 25, 45019, 50000], [1, 16827, 2980, 1, 45020, 10], [8, 16828, 2981, 4, 45021, 200],
  [16, 16829, 2982, 7, 45022, 1800], [24, 16830, 3667, 10, 45023, 7000], [32, 16831, 2975, 13, 45024, 10000],
  [40, 16832, 2976, 17, 45025, 18000], [48, 3010, 2977, 21, 45026, 32000], [56, 3009, 3666, 25, 45027, 46000],
  [1, 17253, 17254, 1, 45028, 10], [8, 17255, 17262, 4, 45029, 200], [16, 17256, 17263, 7, 45030, 1800],
  [24, 17257, 17264, 10, 45031, 7000], [32, 17258, 17265, 13, 45032, 10000],
  [40, 17259, 17266, 17, 45033, 18000], [48, 17260, 17267, 21, 45034, 32000],
  [56, 17261, 17268, 25, 45035, 46000], [30, 23099, 23100, 15, 45036, 8000],
  [40, 23109, 23111, 20, 45037, 18000], [50, 23110, 23112, 25, 45038, 36000],
  [30, 23145, 23146, 15, 45039, 8000], [40, 23147, 23149, 20, 45040, 18000],
  [50, 23148, 23150, 25, 45041, 36000], [20, 23992, 24440, 5, 24442, 440],
  [30, 24439, 24441, 15, 24468, 1440], [40, 24444, 24463, 45, 24470, 3240],
  [50, 24445, 24464, 90, 24472, 6480], [8, 24423, 24424, 10, 45042, 200], [24, 24577, 24580, 15, 45043, 7000],
  [40, 24578, 24581, 20, 45044, 18000], [56, 24579, 24582, 25, 45045, 46000],
  [20, 24446, 24475, 5, 24473, 440], [30, 24447, 24476, 15, 24481, 1440], [40, 24448, 24477, 45, 24484, 3240],
  [50, 24449, 24478, 90, 24485, 6480], [30, 24450, 24451, 15, 45046, 8000],
  [40, 24452, 24454, 20, 45047, 18000], [50, 24453, 24455, 25, 45048, 36000],
  [20, 24488, 24490, 5, 24518, 40], [30, 24505, 24514, 15, 24526, 1440], [40, 24506, 24515, 45, 24527, 3240],
  [50, 24507, 24516, 90, 24528, 6480], [20, 24492, 24494, 5, 24517, 440], [30, 24502, 24511, 15, 24523, 1440],
  [40, 24503, 24512, 45, 24524, 3240], [50, 24504, 24513, 90, 24525, 6480], [20, 24493, 24495, 5, 24519, 440],
  [30, 24497, 24508, 15, 24520, 1440], [40, 24500, 24509, 45, 24521, 3240],
  [50, 24501, 24510, 90, 24522, 6480], [10, 24545, 24547, 1, 24548, 10], [12, 24549, 24556, 5, 24563, 120],
  [18, 24550, 24557, 10, 24565, 400], [24, 24551, 24558, 15, 24566, 1260],
  [30, 24552, 24559, 25, 24567, 1440], [36, 24553, 24560, 50, 24568, 2520],
  [42, 24554, 24561, 75, 24569, 4320], [48, 24555, 24562, 100, 24570, 5760],
  [54, 24629, 24631, 125, 24633, 7560], [60, 24630, 24632, 150, 24634, 9000],
  [10, 24604, 24609, 10, 45049, 400], [24, 24605, 24608, 15, 45050, 7000],
  [40, 24603, 24607, 20, 45051, 18000], [56, 24597, 24599, 25, 45052, 46000],
  [8, 24640, 24641, 10, 45053, 200], [24, 24583, 24584, 15, 45054, 7000],
  [40, 24586, 24588, 20, 45055, 18000], [56, 24587, 24589, 25, 45056, 46000], [1, 24844, 24845, 1, 45057, 10],
  [12, 25008, 25013, 5, 45058, 600], [24, 25009, 25014, 10, 45059, 7000],
  [36, 25010, 25015, 15, 45060, 14000], [48, 25011, 25016, 20, 45061, 32000],
  [60, 25012, 25017, 25, 45062, 50000], [1, 25076, 25077, 0, 45063, 10], [20, 26064, 26065, 15, 45064, 2200],
  [30, 26090, 26094, 15, 45065, 8000], [40, 26187, 26189, 20, 45066, 18000],
  [50, 26188, 26190, 25, 45067, 36000],
];
