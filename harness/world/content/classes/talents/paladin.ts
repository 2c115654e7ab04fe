import { Aura, Dispel, Effect, EffectTarget, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMY, effect, FRIEND, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  ANYONE, armour, at, cast, Family, family, flat, instant, look, MELEE_WEAPON, magical, Prevention, passive,
  proc, ranks, scale, shared, single, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const PALADIN_TALENTS = trees(
  [
    talent(1450, 0, 1, ranks('Granted strength', (points) => ({
      ...passive, ...look(148), effects: [aura(Aura.totalAttributePercent, SELF, points)],
    }), [[20262, 2], [20263, 4], [20264, 6], [20265, 8], [20266, 10]])),
    talent(1449, 0, 2, ranks('Granted wit', (points) => ({
      ...passive, ...look(44), effects: [aura(Aura.totalAttributePercent, SELF, points, { misc: 3 })],
    }), [[20257, 2], [20258, 4], [20259, 6], [20260, 8], [20261, 10]])),
    talent(1432, 1, 1, ranks('Steady prayer', (points) => ({
      ...passive, ...family(Family.paladin), ...look(1499),
      effects: [scale(SpellModifier.pushBack, points, [0xc0000000, 0])],
    }), [[20205, 14], [20206, 28], [20207, 42], [20209, 56], [20208, 70]])),
    talent(1463, 1, 2, ranks('Better vow of smiting', (points) => ({
      ...passive, ...family(Family.paladin), ...look(25),
      effects: [scale(SpellModifier.points, points, [0x400, 0])],
    }), [[20224, 3], [20225, 6], [20330, 9], [20331, 12], [20332, 15]])),
    talent(1444, 2, 0, ranks('Fuller mercy', (points) => ({
      ...passive, ...family(Family.paladin), ...look(70),
      effects: [scale(SpellModifier.points, points, [0xc0000000, 0])],
    }), [[20237, 4], [20238, 8], [20239, 12]])),
    talent(1435, 2, 1, ranks('Hallowed ground', (level, cost, points) => ({
      ...instant, level, school: School.holy, cost, durationMs: 8000, attributes: flags(0x10000, 0x10000088),
      ...family(Family.paladin, 0x20), ...shared(932, 8000), ...look(51, 5600),
      effects: [
        effect(Effect.groundAura, at(EffectTarget.casterAsDestination, EffectTarget.enemiesAroundDestination), points, {
          aura: Aura.periodicDamage, radiusYards: 8, periodMs: 1000, bonus: 0.04,
        }),
      ],
    }), [
      [26573, 20, 135, 8], [20116, 30, 235, 15], [20922, 40, 320, 24], [20923, 50, 435, 35],
      [20924, 60, 565, 48],
    ]), { points: 1 }),
    talent(1443, 2, 2, ranks('Better last gift', (triggered, points) => ({
      ...passive, proc: proc(0x15550, 100, 0, { familyBits: [0x8000, 0] }), ...family(Family.paladin),
      ...look(79),
      effects: [
        aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered }),
        flat(SpellModifier.cooldown, points, [0x8000, 0]),
      ],
    }), [[20234, 20233, -600000], [20235, 20236, -1200000]])),
    talent(1628, 2, 3, ranks('Unshaken', (points) => ({
      ...passive, ...look(1823),
      effects: [
        aura(Aura.mechanicResistance, SELF, points, { misc: 5 }),
        aura(Aura.mechanicResistance, SELF, points, { misc: 2 }),
      ],
    }), [[9453, 5], [25836, 10]])),
    talent(1461, 3, 1, ranks('Mana returned', (attributes, percent) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, attributes),
      proc: proc(0x4400, percent, 0, { outcomes: 2, family: Family.paladin, familyBits: [0xc0200000, 0] }),
      ...family(Family.paladin), ...look(241),
      effects: [
        aura(Aura.procSpell, SELF, 0, { triggerSpell: 18350 }),
        aura(Aura.classScript, SELF, 0, { misc: 2689 }),
      ],
    }), [[20210, 0, 20], [20212, 0, 40], [20213, 0, 60], [20214, 0, 80], [20215, 0x4000000, 100]])),
    talent(1446, 3, 2, ranks('Better boon of mana', (points) => ({
      ...passive, ...family(Family.paladin), ...look(306),
      effects: [scale(SpellModifier.points, points, [0x10000, 0])],
    }), [[20244, 10], [20245, 20]])),
    talent(1433, 4, 1, single(20216, 'Sure mercy', {
      ...magical, school: School.holy, costPercent: 4, durationMs: -1, cooldownMs: 120_000,
      dispel: Dispel.magic, attributes: flags(0xa050000, 0, 0, 0x4000000), proc: proc(0x14000, 100, 1),
      ...family(Family.paladin), ...look(104, 7424),
      effects: [flat(SpellModifier.critical, 100, [0x206000, 0])],
    }), { requires: { talent: 1461, points: 5 } }),
    talent(1465, 4, 2, ranks('Long verdict', (points) => ({
      ...passive, ...family(Family.paladin), ...look(299),
      effects: [flat(SpellModifier.duration, points, [0x80000, 0])],
    }), [[20359, 10000], [20360, 20000], [20361, 30000]])),
    talent(1627, 5, 2, ranks('Keen faith', (points) => ({
      ...passive, ...look(1824), effects: [aura(Aura.schoolCritical, SELF, points, { misc: 2 })],
    }), [[5923, 1], [5924, 2], [5925, 3], [5926, 4], [25829, 5]])),
    talent(1502, 6, 1, ranks('Flare of faith', (level, cost) => ({
      ...instant, level, school: School.holy, damageClass: DamageClass.none, cost, maxRangeYards: 20,
      attributes: flags(0x50000), ...family(Family.paladin, 0x200000), ...shared(892, 30_000), ...look(156),
      effects: [effect(Effect.dummy, ANYONE)],
    }), [
      [20473, 40, 225], [20929, 48, 275], [20930, 56, 325],
    ]), { points: 1, requires: { talent: 1433, points: 1 } }),
  ],
  [
    talent(1422, 0, 1, ranks('Better halo of armour', (points) => ({
      ...passive, ...family(Family.paladin), ...look(291),
      effects: [scale(SpellModifier.points, points, [0x40, 0])],
    }), [[20138, 5], [20139, 10], [20140, 15], [20141, 20], [20142, 25]])),
    talent(1421, 0, 2, ranks('Braced shield', (triggered) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, 2), equipment: armour(0x40),
      proc: proc(0x222a8, 100, 0, { outcomes: 2 }), ...look(28),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[20127, 20128], [20130, 20131], [20135, 20132], [20136, 20133], [20137, 20134]])),
    talent(1630, 1, 0, ranks('True aim', (points) => ({
      ...passive, equipment: weapons(0x285f3), ...look(856), effects: [aura(Aura.hit, SELF, points)],
    }), [[20189, 1], [20192, 2], [20193, 3]])),
    talent(1425, 1, 1, ranks('Ready boons', (points, points2) => ({
      ...passive, ...family(Family.paladin), ...look(303),
      effects: [
        flat(SpellModifier.cooldown, points, [0x80, 0]),
        flat(SpellModifier.duration, points2, [0x10, 0]),
      ],
    }), [[20174, -60000, 3000], [20175, -120000, 6000]])),
    talent(1423, 1, 3, ranks('Hard wearing', (points) => ({
      ...passive, level: 1, ...look(52),
      effects: [aura(Aura.baseResistancePercent, SELF, points, { misc: 1 })],
    }), [[20143, 2], [20144, 4], [20145, 6], [20146, 8], [20147, 10]])),
    talent(1442, 2, 0, single(20217, 'Boon of plenty', {
      ...instant, level: 20, school: School.holy, costPercent: 8, durationMs: 300_000, dispel: Dispel.magic,
      maxRangeYards: 30, attributes: flags(0x50000), ...family(Family.paladin, 0x11000000),
      ...look(332, 5400), effects: [aura(Aura.totalAttributePercent, FRIEND, 10, { misc: -1 })],
    })),
    talent(1501, 2, 1, ranks('Better zeal', (points) => ({
      ...passive, ...family(Family.paladin), ...look(301),
      effects: [scale(SpellModifier.points, points, [1, 0])],
    }), [[20468, 16], [20469, 33], [20470, 50]])),
    talent(1424, 2, 2, ranks('Knack with shields', (points) => ({
      ...passive, level: 1, ...look(1463), effects: [aura(Aura.shieldBlockvaluePercent, SELF, points)],
    }), [[20148, 10], [20149, 20], [20150, 30]]), { requires: { talent: 1421, points: 5 } }),
    talent(1629, 2, 3, ranks('Wariness', (points) => ({
      ...passive, level: 1, ...look(331), effects: [aura(Aura.talentSkill, SELF, points, { misc: 95 })],
    }), [[20096, 2], [20097, 4], [20098, 6], [20099, 8], [20100, 10]])),
    talent(1521, 3, 1, ranks('Better gavel', (points) => ({
      ...passive, ...family(Family.paladin), ...look(302),
      effects: [flat(SpellModifier.cooldown, points, [0x800, 0])],
    }), [[20487, -5000], [20488, -10000], [20489, -15000]])),
    talent(1626, 3, 2, ranks('Better halo of calm', (points) => ({
      ...passive, ...family(Family.paladin), ...look(1487),
      effects: [flat(SpellModifier.points, points, [0x20000, 0])],
    }), [[20254, 5], [20255, 10], [20256, 15]])),
    talent(1431, 4, 1, ranks('Boon of guarding', (level, cost, points, points2) => ({
      ...instant, level, school: School.holy, cost, durationMs: 300_000, dispel: Dispel.magic,
      maxRangeYards: 30, attributes: flags(0x50000), proc: proc(0x28, 100, 0, { outcomes: 0x40 }),
      ...family(Family.paladin, 0x10000000), ...look(19, 7323),
      effects: [
        aura(Aura.damageTaken, FRIEND, points, { misc: 127 }),
        aura(Aura.procDamage, FRIEND, points2),
      ],
    }), [
      [20911, 30, 60, -10, 14], [20912, 40, 85, -14, 21], [20913, 50, 110, -19, 28],
      [20914, 60, 135, -24, 35],
    ]), { points: 1 }),
    talent(1426, 4, 2, ranks('Owed blows', (percent) => ({
      ...passive, proc: proc(0x222a8, percent, 0, { outcomes: 2 }), ...look(239),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 20178 })],
    }), [[20177, 20], [20179, 40], [20181, 60], [20180, 80], [20182, 100]])),
    talent(1429, 5, 2, ranks('Knack with one-handed weapons', (points) => ({
      ...passive, level: 1, equipment: weapons(0xa891), ...look(1461),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[20196, 2], [20197, 4], [20198, 6], [20199, 8], [20200, 10]])),
    talent(1430, 6, 1, ranks('Bright shield', (level, cost, threat, points) => ({
      ...instant, level, school: School.holy, cost, durationMs: 10_000, dispel: Dispel.magic,
      attributes: flags(0x50000, 0, 0, 2), equipment: armour(0x40),
      proc: proc(0x2a8, 100, 4, { outcomes: 0x40 }), threat, ...family(Family.paladin),
      ...shared(931, 10_000), ...look(453, 5620),
      effects: [aura(Aura.block, SELF, 30), aura(Aura.procDamage, SELF, points)],
    }), [
      [20925, 40, 150, 20, 65], [20927, 50, 195, 30, 95], [20928, 60, 240, 40, 130],
    ]), { points: 1, requires: { talent: 1431, points: 1 } }),
  ],
  [
    talent(1401, 0, 1, ranks('Better boon of strength', (points) => ({
      ...passive, ...family(Family.paladin), ...look(298),
      effects: [scale(SpellModifier.points, points, [2, 0])],
    }), [[20042, 4], [20045, 8], [20046, 12], [20047, 16], [20048, 20]])),
    talent(1407, 0, 2, ranks('Thrifty vows', (points) => ({
      ...passive, ...family(Family.paladin), ...look(101),
      effects: [scale(SpellModifier.cost, points, [0xa800200, 0])],
    }), [[20101, -3], [20102, -6], [20103, -9], [20104, -12], [20105, -15]])),
    talent(1631, 1, 0, ranks('Better verdict', (points) => ({
      ...passive, ...family(Family.paladin), ...look(205),
      effects: [flat(SpellModifier.cooldown, points, [0x800000, 0])],
    }), [[25956, -1000], [25957, -2000]])),
    talent(1464, 1, 1, ranks('Better vow of haste', (points) => ({
      ...passive, ...family(Family.paladin), ...look(237),
      effects: [
        scale(SpellModifier.attackPower, points, [0x200, 0]),
        scale(SpellModifier.points, points, [0x20000000, 0]),
      ],
    }), [[20335, 5], [20336, 10], [20337, 15]])),
    talent(1403, 1, 2, ranks('Turning blade', (points) => ({
      ...passive, ...look(558), effects: [aura(Aura.parry, SELF, points)],
    }), [[20060, 1], [20061, 2], [20062, 3], [20063, 4], [20064, 5]])),
    talent(1633, 2, 0, ranks('Humbling', (triggered) => ({
      ...passive, proc: proc(0x14, 100, 0, { perMinute: 3 }), ...look(1798),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[9452, 67], [26016, 26017], [26021, 26018]])),
    talent(1411, 2, 1, ranks('Sure hand', (points) => ({
      ...passive, level: 1, equipment: MELEE_WEAPON, ...look(204),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[20117, 1], [20118, 2], [20119, 3], [20120, 4], [20121, 5]])),
    talent(1481, 2, 2, ranks('Vow of force', (level, maxLevel, cost, points) => ({
      ...instant, level, maxLevel, school: School.holy, cost, durationMs: 30_000, dispel: Dispel.magic,
      attributes: flags(0x50000), proc: proc(4, 100, 0, { perMinute: 7, cooldownMs: 3000 }),
      ...family(Family.paladin, 0x2000000), ...look(561, 5622),
      effects: [
        aura(Aura.procSpell, SELF, 0, { triggerSpell: 20424 }),
        aura(Aura.dummy, SELF, points, { slot: 2 }),
      ],
    }), [
      [20375, 20, 28, 65, 20425], [20915, 30, 38, 110, 20962], [20918, 40, 48, 140, 20961],
      [20919, 50, 58, 180, 20967], [20920, 60, 68, 210, 20968],
    ]), { points: 1 }),
    talent(1634, 2, 3, ranks('Long stride', (points) => ({
      ...passive, proc: proc(0x14, 100), ...look(1797),
      effects: [aura(Aura.increaseSpeed, SELF, points), aura(Aura.mountedSpeedNotStack, SELF, points)],
    }), [[26022, 4], [26023, 8]])),
    talent(1632, 3, 0, ranks('Paid in kind', (points) => ({
      ...passive, proc: proc(0x20000, 100, 0, { outcomes: 2 }), ...look(1820),
      effects: [aura(Aura.dummy, SELF, points)],
    }), [[9799, 15], [25988, 30]])),
    talent(1405, 3, 2, ranks('Better halo of thorns', (points) => ({
      ...passive, ...family(Family.paladin), ...look(555),
      effects: [scale(SpellModifier.points, points, [8, 0])],
    }), [[20091, 25], [20092, 50]])),
    talent(1410, 4, 0, ranks('Knack with two-handed weapons', (points) => ({
      ...passive, level: 1, equipment: weapons(0x21562), ...look(1635),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 1 })],
    }), [[20111, 2], [20112, 4], [20113, 6]])),
    talent(1409, 4, 2, single(20218, 'Halo of faith', {
      ...instant, level: 30, school: School.holy, durationMs: -1, attributes: flags(0x9050000, 0, 0x10),
      ...family(Family.paladin, 0x4000000), ...look(502, 321),
      effects: [effect(Effect.partyAura, SELF, 10, { aura: Aura.damagePercent, radiusYards: 30, misc: 2 })],
    })),
    talent(1402, 5, 1, ranks('Mounting wrath', (triggered) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, 0x4000000), proc: proc(0x11154, 100, 0, { outcomes: 2 }),
      ...look(84), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [
      [20049, 20050], [20056, 20052], [20057, 20053], [20058, 20054], [20059, 20055],
    ]), { requires: { talent: 1411, points: 5 } }),
    talent(1441, 6, 1, single(20066, 'Remorse', {
      ...cast, level: 20, school: School.holy, mechanic: Mechanic.knockout, cost: 60, durationMs: 6000,
      cooldownMs: 60_000, interruptFlags: 8, auraInterruptFlags: 2, dispel: Dispel.magic, targetTypes: 0x40,
      maxRangeYards: 20, attributes: flags(0x110000, 0x40000), ...family(Family.paladin, 4),
      ...look(316, 5539), effects: [aura(Aura.stun, ENEMY, 1)],
    })),
  ],
);

/** What the talents set off. */
export const PALADIN_TALENT_EFFECTS = [
  variants('Braced shield', (points) => ({
    durationMs: 10_000, proc: proc(0x2a8, 100, 5, { outcomes: 0x40 }), ...look(28, 3442),
    effects: [aura(Aura.block, SELF, points)],
  }), [[20128, 6], [20131, 12], [20132, 18], [20133, 24], [20134, 30]]),
  variants('Humbling', (points) => ({
    ...magical, school: School.holy, durationMs: 10_000, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0, 0x88), ...look(1822, 6839),
    effects: [
      aura(Aura.totalAttributePercent, ENEMY, points),
      aura(Aura.totalAttributePercent, ENEMY, points, { misc: 1 }),
    ],
  }), [[67, -5], [26017, -10], [26018, -15]]),
  variants('Last gift', (points) => ({
    school: School.holy, durationMs: 120_000, dispel: Dispel.magic, ...look(79),
    effects: [aura(Aura.baseResistancePercent, FRIEND, points, { misc: 1 })],
  }), [[20233, 15], [20236, 30]]),
  single(18350, 'Marker', {
    maxRangeYards: 50000, attributes: flags(0x180, 0x10000000, 4), ...look(1),
    effects: [effect(Effect.dummy, ANYONE)],
  }),
  variants('Mounting wrath', (points) => ({
    durationMs: 8000, dispel: Dispel.magic, prevention: Prevention.pacify, ...look(84, 6597),
    effects: [
      aura(Aura.damagePercent, SELF, points, { misc: 1 }),
      aura(Aura.damagePercent, SELF, points, { misc: 2 }),
    ],
  }), [[20050, 3], [20052, 6], [20053, 9], [20054, 12], [20055, 15]]),
  single(20178, 'Owed blows', {
    ...look(239, 5561), effects: [effect(Effect.extraAttacks, SELF, 1)],
  }),
  variants('Verdict of force', (level, maxLevel, points) => ({
    ...magical, level, maxLevel, school: School.holy, dispel: Dispel.magic, maxRangeYards: 100,
    attributes: flags(0x50800, 0x80), ...family(Family.paladin), ...look(561),
    effects: [effect(Effect.dummy, ENEMY, points)],
  }), [
    [20425, 20, 28, 20467], [20962, 30, 38, 20963], [20961, 40, 48, 20964], [20967, 50, 58, 20965],
    [20968, 60, 68, 20966],
  ]),
  single(20424, 'Vow of force', {
    school: School.holy, damageClass: DamageClass.melee, maxRangeYards: 5,
    attributes: [0x40000, 0, 0, 0x200, 0x80], ...look(561, 39),
    effects: [effect(Effect.weaponPercent, ENEMY, 70)],
  }),
].flat();
